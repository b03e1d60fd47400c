//! The starter data and the files of a data repository, embedded so that an installed `build-db` has them.

use std::path::PathBuf;

use chest_cli::note;
use chest_db::Decisions;
use chest_store::{Paths, files, git_attributes};

const STARTER: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/starter.rs"));
const WORKFLOW: &str = include_str!("../repository/chests.yml");

const IGNORED_IN_DB: &str = "/sources/\n/cache/\n/gaps/\n/report.txt\n.chests.*\n";
const IGNORED_IN_ROOT: [&str; 2] = ["/site/", ".chests.*"];

/// The checkout's `db/` was embedded as it stood, so any verdicts that were made there are taken back.
fn starter() -> anyhow::Result<Vec<(&'static str, String)>> {
    anyhow::ensure!(
        STARTER.last().is_some_and(|(_, ini)| ini.starts_with(b"; The starter")),
        "this build-db was compiled in a checkout whose db/ is no longer the starter; install it with `cargo install --git`"
    );
    let mut all =
        vec![(".gitignore", IGNORED_IN_DB.into()), ("glossary.json", chest_review::EMPTY_GLOSSARY.into())];
    for &(name, bytes) in STARTER {
        let text = chest_text::decode(bytes)?.into_owned();
        all.push((name, if name == "db-decisions.json" { without_verdicts(text)? } else { text }));
    }
    Ok(all)
}

fn without_verdicts(text: String) -> anyhow::Result<String> {
    let mut decisions = Decisions::parse(text)?;
    while let Ok((_, earlier)) = decisions.undo() {
        decisions = Decisions::parse(earlier)?;
    }
    Ok(decisions.with_withdrawn(&[])?)
}

/// Replaces nothing. A file that already holds the starter's text is fine, so an interrupted run can be repeated.
pub(crate) fn write_starter(paths: &Paths) -> anyhow::Result<()> {
    let all: Vec<_> = starter()?.into_iter().map(|(name, text)| (paths.in_db(name), text)).collect();
    let is_foreign = |(path, text): &&(PathBuf, String)| {
        path.exists() && files::read_text(path).ok().as_ref() != Some(text)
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

#[cfg(test)]
mod tests {
    use chest_db::{Act, Build, Editor};

    use super::*;

    #[test]
    fn verdicts_made_in_the_checkout_are_no_part_of_the_starter() {
        let (_, clean) =
            starter().unwrap().into_iter().find(|(name, _)| *name == "db-decisions.json").unwrap();
        let mut decisions = Decisions::parse(clean.clone()).unwrap();
        for name in ["one", "two"] {
            let build = Build::new(Default::default(), decisions.into(), &Default::default());
            let mut editor = Editor::new(&build);
            editor.settle(name, "");
            decisions = Decisions::parse(editor.finish(Act::Reject, name, "now").unwrap().unwrap()).unwrap();
        }
        let used = decisions.with_withdrawn(&["1,2|1>2+".parse().unwrap()]).unwrap();
        assert_eq!(without_verdicts(used).unwrap(), clean);
    }
}
