//! The numbers of findings. A number means what the last listing showed, whatever has happened since.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;
use chest_cli::note;
use chest_review::Flag;
use chest_review::staging::{Refusal, Staged};
use chest_store::{Paths, files};
use chest_text::fingerprint;

/// Something that holds a text back.
#[derive(Clone, Copy)]
pub(crate) struct Finding<'a> {
    pub(crate) text: &'a Staged,
    /// `None` for a stale text.
    pub(crate) flag: Option<&'a Flag>,
}

impl Finding<'_> {
    fn fingerprint(&self) -> String {
        let (code, found) = self.flag.map(|flag| (flag.code(), flag.found.clone())).unwrap_or_default();
        fingerprint([self.text.id(), self.text.version(), code, found])
    }
}

pub(crate) fn findings(staged: &[Staged]) -> Vec<Finding<'_>> {
    let held = staged.iter().filter(|text| !text.is_ready());
    held.flat_map(|text| {
        let flags = text.flags.iter().map(Some).chain(text.source.is_none().then_some(None));
        flags.map(move |flag| Finding { text, flag })
    })
    .collect()
}

fn listing(paths: &Paths) -> PathBuf {
    paths.in_db("cache/findings.txt")
}

/// A check must work in a folder that is read-only, so failing to remember is only a warning.
pub(crate) fn remember(paths: &Paths, listed: &[Finding<'_>]) {
    let lines: String = listed.iter().map(|finding| finding.fingerprint() + "\n").collect();
    if (!lines.is_empty() || listing(paths).exists())
        && let Err(error) = files::write(&listing(paths), lines)
    {
        note!(Warning: "warning: these numbers are not remembered: {error}");
    }
}

/// Numbers of findings. `None` is all of them.
#[derive(Clone)]
pub(crate) struct Selection(Option<Vec<RangeInclusive<usize>>>);

impl FromStr for Selection {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let range = first.trim().parse().ok().filter(|&first| first > 0)?..=last.trim().parse().ok()?;
            Some(range).filter(|range| !range.is_empty())
        };
        let ranges =
            || text.split(',').map(range).collect::<Option<_>>().ok_or("give numbers like 1,4-6, or all");
        Ok(Self(if text == "all" { None } else { Some(ranges()?) }))
    }
}

impl Selection {
    /// The chosen ones among the `present` findings, each with its number.
    pub(crate) fn among<'a>(
        &self,
        paths: &Paths,
        present: &[Finding<'a>],
    ) -> anyhow::Result<Vec<(usize, Finding<'a>)>> {
        let Some(ranges) = &self.0 else { return Ok((1..).zip(present.iter().copied()).collect()) };
        let listed: Vec<String> = if listing(paths).exists() {
            files::read_text(&listing(paths))?.lines().map(str::to_owned).collect()
        } else {
            present.iter().map(Finding::fingerprint).collect()
        };
        if let Some(range) = ranges.iter().find(|range| *range.end() > listed.len()) {
            anyhow::bail!("there is no finding {}; --check lists them", range.end());
        }
        let present: HashMap<String, Finding<'a>> =
            present.iter().map(|&found| (found.fingerprint(), found)).collect();
        let chosen = |number: usize| {
            let found = present.get(&listed[number - 1]).with_context(|| {
                format!("finding {number}: {}; --check lists what is left", Refusal::Changed)
            })?;
            Ok((number, *found))
        };
        ranges.iter().cloned().flatten().collect::<BTreeSet<usize>>().into_iter().map(chosen).collect()
    }
}
