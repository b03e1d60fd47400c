//! A file that is added to the starter is embedded by the next build.

fn main() {
    println!("cargo::rerun-if-changed=starter");
}
