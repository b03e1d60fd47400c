//! The numbered findings on staged texts, the answers to them, and finalizing.

use std::ops::RangeInclusive;
use std::str::FromStr;

use chest_cli::{Status, counted, note, say};
use chest_db::{Act, Editor};
use chest_review::Flag;
use chest_review::staging::{self, Remedy, Staged};
use chest_review::verdict::Decided;
use chest_store::Store;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Fix,
    Dismiss,
    Approve,
    Discard,
}

/// Numbers of findings. `None` is all of them.
#[derive(Clone)]
pub(crate) struct Selection(Option<Vec<RangeInclusive<usize>>>);

impl FromStr for Selection {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            Some(first.trim().parse().ok().filter(|&first| first > 0)?..=last.trim().parse().ok()?)
        };
        let ranges =
            || text.split(',').map(range).collect::<Option<_>>().ok_or("give numbers like 1,4-6, or all");
        Ok(Self(if text == "all" { None } else { Some(ranges()?) }))
    }
}

/// The findings that hold a text back, in the order of their numbers. A stale text has one, with no flag.
fn findings(staged: &[Staged]) -> Vec<(&Staged, Option<&Flag>)> {
    let held = staged.iter().filter(|staged| !staged.is_ready());
    held.flat_map(|staged| {
        staged
            .flags
            .iter()
            .map(Some)
            .chain(staged.source.is_none().then_some(None))
            .map(move |flag| (staged, flag))
    })
    .collect()
}

fn place(staged: &Staged) -> String {
    let id = staged.source.as_ref().map(|gap| gap.entry.id.as_str()).or(staged.slot.id.as_deref());
    format!("{} of {}", staged.slot.field.place(&staged.slot.code), id.unwrap_or(staged.key.as_str()))
}

fn load(store: &Store) -> anyhow::Result<Vec<Staged>> {
    let state = store.load()?;
    Ok(staging::staged(&state.build, &state.glossary))
}

pub(crate) fn list(store: &Store) -> anyhow::Result<Status> {
    let staged = load(store)?;
    let findings = findings(&staged);
    for (number, (text, flag)) in (1..).zip(&findings) {
        match flag {
            Some(flag) => say!(Warning: "{number}. {}: {flag}", flag.check.name()),
            None => {
                say!(Warning: "{number}. stale: its source has changed or gone; discard it, or export again")
            }
        }
        say!("   {}", place(text));
        text.source.iter().for_each(|gap| say!("   {:<4}{}", gap.from, gap.source));
        say!("   {:<4}{}", text.slot.code, text.text);
        flag.iter().flat_map(|flag| &flag.fix).for_each(|fix| say!(Good: "   fix {fix}"));
    }
    let ready = staged.iter().filter(|staged| staged.is_ready()).count();
    say!(Strong: "{} staged: {ready} ready, {}", counted(staged.len(), "text", "texts"), counted(findings.len(), "finding", "findings"));
    if !findings.is_empty() {
        note!(
            "Answer them with --fix, --dismiss, --approve or --discard, or on review-db's Translations page"
        );
    }
    Ok(Status::failed_if(!findings.is_empty()))
}

pub(crate) fn answer(store: &Store, answer: Answer, Selection(ranges): &Selection) -> anyhow::Result<Status> {
    let transaction = store.begin()?;
    let state = store.load()?;
    let staged = staging::staged(&state.build, &state.glossary);
    let all = findings(&staged);
    if let Some(range) = ranges.iter().flatten().find(|range| *range.end() > all.len()) {
        anyhow::bail!("there is no finding {}; --check lists them", range.end());
    }
    let is_chosen = |number: &usize| {
        ranges.as_ref().is_none_or(|ranges| ranges.iter().any(|range| range.contains(number)))
    };
    let chosen: Vec<_> =
        (1..).zip(all).filter(|(number, _)| is_chosen(number)).map(|(_, finding)| finding).collect();

    let (mut editor, mut changed) = (Editor::new(&state.build), 0);
    for findings in chosen.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
        let mut flags = findings.iter().filter_map(|(_, flag)| *flag).peekable();
        let remedy = match answer {
            Answer::Discard => Some(Remedy::Discard),
            _ if flags.peek().is_none() => None,
            // A fix is a whole text, so a second one in the same text stays listed.
            Answer::Fix => flags.find_map(|flag| flag.fix.clone()).map(Remedy::Edit),
            Answer::Dismiss => Some(Remedy::Dismiss(flags.map(Flag::code).collect())),
            Answer::Approve => Some(Remedy::Approve),
        };
        changed += remedy.map(|remedy| findings[0].0.apply(&mut editor, remedy)).map_or(0, |()| 1);
    }
    let (act, done) = match answer {
        Answer::Fix => (Act::Edit, "Fixed"),
        Answer::Dismiss => (Act::Dismiss, "Dismissed findings on"),
        Answer::Approve => (Act::Approve, "Approved"),
        Answer::Discard => (Act::Drop, "Discarded"),
    };
    transaction.commit(Decided { editor, act, subject: format!("translations × {changed}") })?;
    say!("{done} {}. What is left, numbered anew:", counted(changed, "text", "texts"));
    list(store).map(|_| Status::Done)
}

pub(crate) fn finalize(store: &Store) -> anyhow::Result<Status> {
    let transaction = store.begin()?;
    let state = store.load()?;
    let staged = staging::staged(&state.build, &state.glossary);
    let is_saved = transaction.commit(staging::finalize(&state.build, &staged))?;

    let held: Vec<&Staged> = staged.iter().filter(|staged| !staged.is_ready()).collect();
    for text in &held {
        let checks: Vec<&str> = text.flags.iter().map(|flag| flag.check.name()).collect();
        say!(Warning: "held back: {}: {}", place(text), if checks.is_empty() { "stale".to_owned() } else { checks.join(", ") });
    }
    say!(Strong: "Finalized {}; {} held back", counted(staged.len() - held.len(), "text", "texts"), held.len());
    if is_saved {
        note!("Next: build-db. `review-db undo` takes this back");
    }
    Ok(Status::Done)
}
