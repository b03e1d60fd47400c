//! The numbers of findings. A number means what the last listing showed, whatever has happened since.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use chest_cli::note;
use chest_review::Flag;
use chest_review::staging::{Refusal, Staged};
use chest_store::{Paths, files};
use chest_text::fingerprint;

/// Something that holds a text back.
#[derive(Clone, Copy)]
pub(crate) struct Finding<'a> {
    pub(crate) staged: &'a Staged,
    pub(crate) cause: Cause<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Cause<'a> {
    /// A check's flag, with its name among those of the text.
    Flag(&'a str, &'a Flag),
    Stale,
    /// Its gap has been filled with this text.
    Filled(&'a str),
}

impl Cause<'_> {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Flag(_, flag) => flag.check.name(),
            Self::Stale => "stale",
            Self::Filled(_) => "filled",
        }
    }

    pub(crate) fn describe(self) -> String {
        match self {
            Self::Flag(_, flag) => flag.to_string(),
            Self::Stale => Refusal::Stale.to_string(),
            Self::Filled(text) => {
                format!("its gap has since been filled with “{text}”, which stays; discard this text")
            }
        }
    }
}

impl Finding<'_> {
    fn fingerprint(&self) -> String {
        let (name, found) = match self.cause {
            Cause::Flag(name, flag) => (name, flag.found.as_str()),
            Cause::Stale | Cause::Filled(_) => ("", ""),
        };
        fingerprint([&self.staged.id(), &self.staged.version(), name, found])
    }
}

/// Why a text is held back. There is no cause if it is ready.
pub(crate) fn causes(staged: &Staged) -> Vec<Cause<'_>> {
    if staged.is_ready() {
        Vec::new()
    } else if staged.source.is_none() {
        vec![Cause::Stale]
    } else if let Some(text) = &staged.filled_with {
        vec![Cause::Filled(text)]
    } else {
        staged.flags.iter().map(|(name, flag)| Cause::Flag(name, flag)).collect()
    }
}

pub(crate) fn findings(all: &[Staged]) -> Vec<Finding<'_>> {
    let mut findings = Vec::new();
    for staged in all {
        for cause in causes(staged) {
            findings.push(Finding { staged, cause });
        }
    }
    findings
}

fn listing(paths: &Paths) -> PathBuf {
    paths.in_db("cache/findings.txt")
}

/// A check must work in a folder that is read-only, so failing to remember is only a warning.
pub(crate) fn remember(paths: &Paths, listed: &[Finding<'_>]) {
    if listed.is_empty() && !listing(paths).exists() {
        return;
    }
    let lines: String = listed.iter().map(|finding| finding.fingerprint() + "\n").collect();
    if let Err(error) = files::write(&listing(paths), lines) {
        note!(Warning: "warning: these numbers are not remembered: {error}");
    }
}

#[derive(Clone)]
pub(crate) enum Selection {
    All,
    Numbers(Vec<RangeInclusive<usize>>),
}

impl FromStr for Selection {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "all" {
            return Ok(Self::All);
        }
        let mut ranges = Vec::new();
        for part in text.split(',') {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            match (first.trim().parse(), last.trim().parse()) {
                (Ok(first @ 1..), Ok(last)) if first <= last => ranges.push(first..=last),
                _ => return Err("give numbers like 1,4-6, or all"),
            }
        }
        Ok(Self::Numbers(ranges))
    }
}

impl Selection {
    /// The chosen ones among the `present` findings, each with its number.
    pub(crate) fn among<'a>(
        &self,
        paths: &Paths,
        present: &[Finding<'a>],
    ) -> anyhow::Result<Vec<(usize, Finding<'a>)>> {
        let Self::Numbers(ranges) = self else { return Ok((1..).zip(present.iter().copied()).collect()) };
        let listed: Vec<String> = if listing(paths).exists() {
            files::read_text(&listing(paths))?.lines().map(str::to_owned).collect()
        } else {
            present.iter().map(Finding::fingerprint).collect()
        };
        if let Some(range) = ranges.iter().find(|range| *range.end() > listed.len()) {
            anyhow::bail!("there is no finding {}; --check lists them", range.end());
        }

        let present: HashMap<String, Finding<'a>> =
            present.iter().map(|&finding| (finding.fingerprint(), finding)).collect();
        let numbers: BTreeSet<usize> = ranges.iter().cloned().flatten().collect();
        let mut chosen = Vec::new();
        for number in numbers {
            let Some(&finding) = present.get(&listed[number - 1]) else {
                anyhow::bail!("finding {number}: {}; --check lists what is left", Refusal::Changed);
            };
            chosen.push((number, finding));
        }
        Ok(chosen)
    }
}
