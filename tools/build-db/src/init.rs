//! The starter data and the files of a data repository, embedded so that an installed `build-db` has them.

use chest_cli::note;
use chest_db::Decisions;
use chest_store::{Paths, files, git_attributes};

use crate::workflow;

const STARTER: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/starter.rs"));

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
    let starter = starter()?;
    let mut in_the_way = Vec::new();
    for (name, text) in &starter {
        let path = paths.in_db(name);
        if path.exists() && files::read_text(&path).ok().as_ref() != Some(text) {
            in_the_way.push(path);
        }
    }
    if paths.out.exists() {
        in_the_way.push(paths.out.clone());
    }
    if let Some(path) = in_the_way.first() {
        anyhow::bail!("{} already exists, and --init replaces nothing; use an empty folder", path.display());
    }

    write_repository(paths)?;
    for (name, text) in &starter {
        files::write(&paths.in_db(name), text)?;
    }
    note!("Wrote the starter data to {}", paths.root.join("db").display());
    Ok(())
}

/// The folder may be a repository already, so its own lines and its own workflow stay.
fn write_repository(paths: &Paths) -> anyhow::Result<()> {
    files::add_lines(&paths.root.join(".gitignore"), &IGNORED_IN_ROOT)?;
    files::add_lines(&paths.root.join(".gitattributes"), &git_attributes())?;
    let path = paths.root.join(".github").join("workflows").join("chests.yml");
    if !path.exists() {
        workflow::write(&path)?;
    }
    note!("For a git repository, run `review-db merge --set-up` in each clone");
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
