//! `--export`: the database for a reader that knows no skills.

use std::path::PathBuf;

use anyhow::Context;
use chest_cli::{counted, say};
use chest_model::{Database, Skill};
use chest_store::{Paths, files};

pub(crate) struct Export {
    skill: Skill,
    file: PathBuf,
}

impl Export {
    pub(crate) fn new(arguments: &[String], paths: &Paths) -> anyhow::Result<Self> {
        let [skill, file] = arguments else { anyhow::bail!("give --export once, with a skill and a file") };
        let known = Skill::ALL.into_iter().find(|known| known.name() == skill);
        let skill =
            known.with_context(|| format!("`{skill}` is no skill; write untrained, trained or master"))?;
        paths.check_export(file.as_ref())?;
        Ok(Self { skill, file: file.into() })
    }

    pub(crate) fn write(&self, database: &Database) -> anyhow::Result<()> {
        let export = database.at_skill(self.skill);
        files::write(&self.file, export.render())?;
        let entries = counted(export.entries.len(), "entry", "entries");
        say!(Good: "{} has {entries} for a player who is {}", self.file.display(), self.skill);
        Ok(())
    }
}
