//! A message file that is added to the folder is embedded by the next build.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
