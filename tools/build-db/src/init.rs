//! The starter data, embedded so that an installed `build-db` has it.

use chest_cli::note;
use chest_store::{Paths, files};

macro_rules! starter {
    ($($path:literal,)*) => { [$(($path, include_str!(concat!("../starter/", $path))),)*] };
}

/// The ini is last: until it is there, nothing takes the folder for a whole database.
const STARTER: [(&str, &str); 8] = starter![
    "samples/unlockmyloot/locks/diego/index.html",
    "samples/unlockmyloot/locks/fingers/index.html",
    "samples/unlockmyloot/locks/xardas/index.html",
    "samples/unlockmyloot/en/locks/diego/index.html",
    "samples/unlockmyloot/en/locks/fingers/index.html",
    "samples/unlockmyloot/en/locks/xardas/index.html",
    "db-decisions.json",
    "chests.ini",
];

const IGNORED: &str = "/sources/\n/cache/\n/gaps/\n/report.txt\n.chests.*\n";

/// Replaces nothing. A file that already holds the starter's text is fine, so an interrupted run can be repeated.
pub(crate) fn write_starter(paths: &Paths) -> anyhow::Result<()> {
    let all =
        [(".gitignore", IGNORED), ("glossary.json", chest_review::EMPTY_GLOSSARY)].into_iter().chain(STARTER);
    let all: Vec<_> = all.map(|(name, text)| (paths.in_db(name), text)).collect();
    let is_foreign = |(path, text): &&(std::path::PathBuf, &str)| {
        path.exists() && files::read_text(path).ok().as_deref() != Some(text)
    };
    let foreign =
        all.iter().find(is_foreign).map(|(path, _)| path).or(Some(&paths.out).filter(|out| out.exists()));
    if let Some(path) = foreign {
        anyhow::bail!("{} already exists, and --init replaces nothing; use an empty folder", path.display());
    }
    all.iter().try_for_each(|(path, text)| files::write(path, text))?;
    note!("Wrote the starter data to {}", paths.root.join("db").display());
    Ok(())
}
