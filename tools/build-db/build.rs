//! Lists the starter's files for `--init` to embed. They are those of the workspace's `db/`, behind the link
//! `starter`, which packaging replaces with a copy.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // Git on Windows makes no links.
    let link = if Path::new("starter").is_dir() { "starter" } else { "../../db" };
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(link);
    let mut list = String::new();
    // The ini is last: until it is there, nothing takes a folder for a whole database.
    for part in ["samples", "db-decisions.json", "chests.ini"].map(|part| folder.join(part)) {
        println!("cargo::rerun-if-changed={}", part.display());
        for file in walkdir::WalkDir::new(part).into_iter().flatten().filter(|file| file.path().is_file()) {
            list +=
                &format!("({:?}, include_bytes!({:?})),", file.path().strip_prefix(&folder)?, file.path());
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("starter.rs"), format!("&[{list}]"))?)
}
