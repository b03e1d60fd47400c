//! A build in words.

use std::fmt;

use chest_db::{Build, EntryChange, Fate, Finding, Happened};
use chest_text::printable;

use crate::{Paths, Rebuild};

pub(crate) const TITLE: &str = "Build report";

/// How many entries a build has, and how many findings of each kind.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub entries: usize,
    pub dropped: usize,
    pub rejected: usize,
    pub unsolvable: usize,
    pub duplicate_groups: usize,
    pub orphans: usize,
    pub other: usize,
}

impl From<&Build> for Tally {
    fn from(build: &Build) -> Self {
        let mut tally = Self { entries: build.published_entries().count(), ..Self::default() };
        for finding in &build.findings {
            *match finding {
                Finding::Dropped { .. } => &mut tally.dropped,
                Finding::Unsolvable { .. } | Finding::UnsolvableInGame(_) => &mut tally.unsolvable,
                Finding::Duplicates { .. } => &mut tally.duplicate_groups,
                Finding::Orphan { .. } => &mut tally.orphans,
                _ if finding.fails_strict() => &mut tally.rejected,
                _ => &mut tally.other,
            } += 1;
        }
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { entries, dropped, rejected, unsolvable, duplicate_groups, orphans, other } = self;
        writeln!(f, "{entries} {}, solved and replayed", if *entries == 1 { "entry" } else { "entries" })?;
        write!(f, "{dropped} dropped, {rejected} rejected, {unsolvable} unsolvable, ")?;
        write!(f, "{duplicate_groups} REVIEW-NEEDED (duplicate groups), {orphans} orphaned")?;
        if *other > 0 { write!(f, ", {other} to note") } else { Ok(()) }
    }
}

impl Paths {
    /// A finding on one line, with the file that its line number is in.
    pub fn describe(&self, finding: &Finding) -> String {
        let file = if finding.is_in_ini() { format!("{}: ", self.ini().display()) } else { String::new() };
        format!("{} {file}{}", finding.label(), printable(&finding.to_string()))
    }
}

impl Rebuild {
    /// The numbers of entries added, removed and changed.
    pub fn counts(&self) -> [usize; 3] {
        EntryChange::count(&self.changes)
    }

    /// How many of the ini's records are new, merged, queued, rejected and dropped.
    pub fn records(&self) -> String {
        count_fates(&self.build.fates())
    }

    /// As in `1 added, 0 removed, 2 changed`. `None` if no chest has changed.
    pub fn chest_headline(&self) -> Option<String> {
        let count = |what| self.chest_changes.iter().filter(|change| change.happened == what).count();
        let [added, removed, changed] = [Happened::Added, Happened::Removed, Happened::Changed].map(count);
        if self.chest_changes.is_empty() {
            return None;
        }
        Some(format!("{added} added, {removed} removed, {changed} changed"))
    }

    pub fn headline(&self) -> String {
        match self.counts() {
            _ if self.is_up_to_date() => "no change".to_owned(),
            [0, 0, 0] if self.old.entries == self.new.entries => "the same entries".to_owned(),
            [0, 0, 0] => "the same entries, in another order".to_owned(),
            [added, removed, changed] => format!("{added} added, {removed} removed, {changed} changed"),
        }
    }
}

fn count_fates(fates: &[(usize, Fate, String)]) -> String {
    let count = |fate| format!("{} {fate}", fates.iter().filter(|one| one.1 == fate).count());
    [Fate::New, Fate::Merged, Fate::Queued, Fate::Rejected, Fate::Dropped].map(count).join(", ")
}

pub(crate) fn render(rebuild: &Rebuild, paths: &Paths) -> String {
    let mut lines = vec![format!("{TITLE}\n\n{}", Tally::from(&*rebuild.build))];
    let mut findings: Vec<&Finding> = rebuild.build.findings.iter().collect();
    findings.sort_by_key(|finding| (!finding.fails_strict(), finding.label()));
    for kind in findings.chunk_by(|a, b| a.label() == b.label()) {
        lines.push(String::new());
        lines.extend(kind.iter().map(|finding| paths.describe(finding)));
    }
    lines.push(format!("\nAgainst the file that it replaced: {}", rebuild.headline()));
    if let Some(headline) = rebuild.chest_headline() {
        lines.push(format!("Chests and their items: {headline}"));
        lines.extend(rebuild.chest_changes.iter().map(ToString::to_string));
    }
    for change in rebuild.other_entry_changes() {
        lines.push(change.to_string());
        if let EntryChange::Changed { fields, .. } = change {
            lines.extend(
                fields
                    .iter()
                    .map(|field| format!("    {}: {:?} -> {:?}", field.field, field.before, field.after)),
            );
        }
    }
    let fates = rebuild.build.fates();
    lines.push(format!("\nThe records of {}: {}", paths.ini().display(), count_fates(&fates)));
    let fate = |(line, fate, id): &(usize, Fate, String)| format!("{fate:<8} line {line} {}", printable(id));
    lines.extend(fates.iter().map(|one| fate(one).trim_end().to_owned()));
    lines.join("\n") + "\n"
}
