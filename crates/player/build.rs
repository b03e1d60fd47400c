//! A file that is added to an embedded folder is embedded by the next build.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=static");
}
