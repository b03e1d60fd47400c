//! The numbered findings on staged texts, the answers to them, and finalizing.

use chest_cli::{Status, counted, note, say};
use chest_review::Flag;
use chest_review::staging::{self, Answer, Refusal, Reply, Staged};
use chest_store::{Store, StoreError};
use indexmap::IndexMap;
use translate_gaps::one_line;

use crate::findings::{Finding, Selection, findings, remember};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Job {
    Fix,
    Dismiss,
    Approve,
    Discard,
}

impl Job {
    /// Why it cannot be done to `finding`.
    fn obstacle(self, finding: Finding<'_>) -> Option<Refusal> {
        match (self, finding.flag) {
            (Self::Discard, _) => None,
            (_, None) => Some(Refusal::Stale),
            (Self::Fix, Some(Flag { fix: None, .. })) => Some(Refusal::NoFix),
            _ => None,
        }
    }

    fn answer(self, findings: &[Finding<'_>]) -> Answer {
        let codes = findings.iter().filter_map(|finding| Some(finding.flag?.code())).collect();
        let reply = match self {
            Self::Fix => Reply::Fix(codes),
            Self::Dismiss => Reply::Dismiss(codes),
            Self::Approve => Reply::Approve,
            Self::Discard => Reply::Discard,
        };
        Answer { id: findings[0].text.id(), version: findings[0].text.version(), typed: None, reply }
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
    let staged = staging::staged(&state.build, &state.glossary);
    let findings = findings(&staged);
    remember(&store.paths, &findings);
    for (number, &Finding { text, flag }) in (1..).zip(&findings) {
        match flag {
            Some(flag) => say!(Warning: "{number}. {}: {}", flag.check.name(), one_line(&flag.to_string())),
            None => say!(Warning: "{number}. stale: {}", Refusal::Stale),
        }
        say!("   {}", place(text));
        text.source.iter().for_each(|gap| say!("   {:<3} {}", one_line(&gap.from), one_line(&gap.source)));
        say!("   {:<3} {}", one_line(&text.slot.code), one_line(&text.text));
        flag.iter().flat_map(|flag| &flag.fix).for_each(|fix| say!(Good: "   fix {}", one_line(fix)));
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

pub(crate) fn answer(store: &Store, job: Job, selection: &Selection) -> anyhow::Result<Status> {
    let (mut report, mut changed) = (Vec::new(), 0);
    store.decide::<anyhow::Error>(|state| {
        let staged = staging::staged(&state.build, &state.glossary);
        let mut by_text: IndexMap<String, Vec<Finding<'_>>> = IndexMap::new();
        for (number, finding) in selection.among(&store.paths, &findings(&staged))? {
            let named = format!("{number}, {}: {}", place(finding.text), one_line(&finding.text.text));
            if let Some(obstacle) = job.obstacle(finding) {
                report.push(format!("Left {named} ({obstacle})"));
            } else {
                report.push(format!("{} {named}", job.done()));
                by_text.entry(finding.text.id()).or_default().push(finding);
            }
        }
        let answers: Vec<Answer> = by_text.values().map(|findings| job.answer(findings)).collect();
        changed = answers.len();
        Ok(staging::answer(&state.build, &state.glossary, &staged, &answers)?)
    })?;
    report.iter().for_each(|line| say!("{line}"));
    say!("{} {}. What is left, numbered anew:", job.done(), counted(changed, "text", "texts"));
    list(store).map(|_| Status::Done)
}

pub(crate) fn finalize(store: &Store) -> anyhow::Result<Status> {
    let mut staged = Vec::new();
    let is_saved = store.decide::<StoreError>(|state| {
        staged = staging::staged(&state.build, &state.glossary);
        Ok(staging::finalize(&state.build, &staged))
    })?;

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
