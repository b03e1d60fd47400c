//! The starter data and the files of a data repository, embedded so that an installed `build-db` has them.

use std::path::PathBuf;

use chest_cli::note;
use chest_store::{Paths, files, git_attributes};
use include_dir::{Dir, include_dir};

static STARTER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/starter");
const WORKFLOW: &str = include_str!("../repository/chests.yml");

const IGNORED_IN_DB: &str = "/sources/\n/cache/\n/gaps/\n/report.txt\n.chests.*\n";
const IGNORED_IN_ROOT: [&str; 2] = ["/site/", ".chests.*"];

fn files_in(folder: &'static Dir<'static>) -> Vec<(String, &'static str)> {
    let own =
        folder.files().filter_map(|file| Some((file.path().to_str()?.to_owned(), file.contents_utf8()?)));
    own.chain(folder.dirs().flat_map(files_in)).collect()
}

/// Replaces nothing. A file that already holds the starter's text is fine, so an interrupted run can be repeated.
pub(crate) fn write_starter(paths: &Paths) -> anyhow::Result<()> {
    let generated =
        [(".gitignore".into(), IGNORED_IN_DB), ("glossary.json".into(), chest_review::EMPTY_GLOSSARY)];
    let all = generated.into_iter().chain(files_in(&STARTER));
    let mut all: Vec<_> = all.map(|(name, text)| (paths.in_db(&name), text)).collect();
    // The ini is last: until it is there, nothing takes the folder for a whole database.
    all.sort_by_key(|(path, _)| (*path == paths.ini(), *path == paths.decisions()));
    let is_foreign = |(path, text): &&(PathBuf, &str)| {
        path.exists() && files::read_text(path).ok().as_deref() != Some(text)
    };
    let foreign =
        all.iter().find(is_foreign).map(|(path, _)| path).or(Some(&paths.out).filter(|out| out.exists()));
    if let Some(path) = foreign {
        anyhow::bail!("{} already exists, and --init replaces nothing; use an empty folder", path.display());
    }
    write_repository(paths)?;
    all.iter().try_for_each(|(path, text)| files::write(path, text))?;
    note!("Wrote the starter data to {}", paths.root.join("db").display());
    Ok(())
}

/// The folder may be a repository already, so its own lines and its own workflow stay.
fn write_repository(paths: &Paths) -> anyhow::Result<()> {
    files::add_lines(&paths.root.join(".gitignore"), &IGNORED_IN_ROOT)?;
    files::add_lines(&paths.root.join(".gitattributes"), &git_attributes())?;
    let workflow = paths.root.join(".github").join("workflows").join("chests.yml");
    if !workflow.exists() {
        files::write(&workflow, WORKFLOW)?;
    }
    note!(
        "For a git repository: run `review-db merge --set-up` in each clone, and read {}",
        workflow.display()
    );
    Ok(())
}
