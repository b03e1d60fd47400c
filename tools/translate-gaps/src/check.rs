//! The numbered findings on staged texts, the answers to them, and finalizing.

use std::collections::HashMap;

use chest_cli::{Status, counted, note, say};
use chest_review::Flag;
use chest_review::staging::{self, Answer, Refusal, Reply, Staged};
use chest_store::{Store, StoreError};
use indexmap::IndexMap;
use translate_gaps::one_line;

use crate::findings::{Cause, Finding, Selection, causes, findings, remember};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Job {
    Fix,
    Dismiss,
    Approve,
    Discard,
}

impl Job {
    /// Why it cannot be done to a finding with this cause.
    fn obstacle(self, cause: Cause<'_>) -> Option<Refusal> {
        match (self, cause) {
            (Self::Discard, _) => None,
            (_, Cause::Stale) => Some(Refusal::Stale),
            (_, Cause::Filled(_)) => Some(Refusal::Filled),
            (Self::Fix, Cause::Flag(_, Flag { fix: None, .. })) => Some(Refusal::NoFix),
            (_, Cause::Flag(..)) => None,
        }
    }

    /// `findings` are all on one text.
    fn answer(self, findings: &[Finding<'_>]) -> Answer {
        let mut names = Vec::new();
        for finding in findings {
            if let Cause::Flag(name, _) = finding.cause {
                names.push(name.to_owned());
            }
        }
        let reply = match self {
            Self::Fix => Reply::Fix(names),
            Self::Dismiss => Reply::Dismiss(names),
            Self::Approve => Reply::Approve,
            Self::Discard => Reply::Discard,
        };
        let staged = findings[0].staged;
        Answer { id: staged.id(), version: staged.version(), typed: None, reply }
    }

    fn done(self) -> &'static str {
        match self {
            Self::Fix => "Fixed",
            Self::Dismiss => "Dismissed findings on",
            Self::Approve => "Approved",
            Self::Discard => "Discarded",
        }
    }
}

fn place(staged: &Staged) -> String {
    let id = staged.source.as_ref().map(|gap| gap.entry.id.as_str()).or(staged.slot.id.as_deref());
    let place = staged.slot.field.place(&staged.slot.code);
    one_line(&format!("{place} of {}", id.unwrap_or(staged.key.as_str())))
}

pub(crate) fn list(store: &Store) -> anyhow::Result<Status> {
    let state = store.load()?;
    let all = staging::staged(&state.build, &state.glossary);
    let findings = findings(&all);
    remember(&store.paths, &findings);

    for (number, &Finding { staged, cause }) in (1..).zip(&findings) {
        say!(Warning: "{number}. {}: {}", cause.label(), one_line(&cause.describe()));
        say!("   {}", place(staged));
        if let Some(gap) = &staged.source {
            say!("   {:<3} {}", one_line(&gap.from), one_line(&gap.source));
        }
        say!("   {:<3} {}", one_line(&staged.slot.code), one_line(&staged.text));
        if let Cause::Flag(_, Flag { fix: Some(fix), .. }) = cause {
            say!(Good: "   fix {}", one_line(fix));
        }
    }

    let ready = all.iter().filter(|staged| staged.is_ready()).count();
    say!(Strong: "{} staged: {ready} ready, {}", counted(all.len(), "text", "texts"), counted(findings.len(), "finding", "findings"));
    if !findings.is_empty() {
        note!(
            "Answer them with --fix, --dismiss, --approve or --discard, or on review-db's Translations page"
        );
    }
    Ok(Status::failed_if(!findings.is_empty()))
}

pub(crate) fn answer(store: &Store, job: Job, selection: &Selection) -> anyhow::Result<Status> {
    // Each chosen finding's number, its text as it was, and why it was left, if it was.
    let mut outcomes: Vec<(usize, Staged, Option<Refusal>)> = Vec::new();
    let mut answered = 0;
    store.decide::<anyhow::Error>(|state| {
        let all = staging::staged(&state.build, &state.glossary);
        let mut by_text: IndexMap<String, Vec<Finding<'_>>> = IndexMap::new();
        for (number, finding) in selection.among(&store.paths, &findings(&all))? {
            let obstacle = job.obstacle(finding.cause);
            if obstacle.is_none() {
                by_text.entry(finding.staged.id()).or_default().push(finding);
            }
            outcomes.push((number, finding.staged.clone(), obstacle));
        }
        let answers: Vec<Answer> = by_text.values().map(|findings| job.answer(findings)).collect();
        answered = answers.len();
        Ok(staging::answer(&state.build, &state.glossary, &all, &answers)?)
    })?;

    let state = store.load()?;
    let all = staging::staged(&state.build, &state.glossary);
    let texts_now: HashMap<String, &String> = all.iter().map(|staged| (staged.id(), &staged.text)).collect();
    for (number, before, obstacle) in &outcomes {
        let text = texts_now.get(&before.id()).copied().unwrap_or(&before.text);
        let named = format!("{number}, {}: {}", place(before), one_line(text));
        match obstacle {
            Some(obstacle) => say!("Left {named} ({obstacle})"),
            None => say!("{} {named}", job.done()),
        }
    }
    say!("{} {}. What is left, numbered anew:", job.done(), counted(answered, "text", "texts"));
    list(store)?;
    Ok(Status::Done)
}

pub(crate) fn finalize(store: &Store) -> anyhow::Result<Status> {
    let mut all = Vec::new();
    let is_saved = store.decide::<StoreError>(|state| {
        all = staging::staged(&state.build, &state.glossary);
        Ok(staging::finalize(&state.build, &all))
    })?;

    let held: Vec<&Staged> = all.iter().filter(|staged| !staged.is_ready()).collect();
    for staged in &held {
        let reason = match causes(staged)[..] {
            [filled @ Cause::Filled(_)] => one_line(&filled.describe()),
            ref causes => causes.iter().map(|cause| cause.label()).collect::<Vec<_>>().join(", "),
        };
        say!(Warning: "held back: {}: {reason}", place(staged));
    }
    say!(Strong: "Finalized {}; {} held back", counted(all.len() - held.len(), "text", "texts"), held.len());
    if is_saved {
        note!("Next: build-db. `review-db undo` takes this back");
    }
    Ok(Status::Done)
}
