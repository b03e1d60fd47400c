//! The maintainer's answers on staged texts, from the page and from the command alike.

use std::collections::HashMap;

use chest_db::{Act, Build, Editor, Provenance, Stage};
use chest_text::TextFault;
use indexmap::IndexMap;

use super::staged::{NUMBER_SIGN, Staged, replacement, title};
use crate::verdict::Decided;
use crate::{Flag, Glossary, limits};

/// What to do with a staged text. Findings go by their [names](Staged::flags).
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Save,
    /// Let it through whatever its flags.
    Approve,
    Discard,
    Fix(Vec<String>),
    Dismiss(Vec<String>),
}

#[derive(Debug, Clone)]
pub struct Answer {
    /// The text's [id](Staged::id), and the [version](Staged::version) of it that was seen.
    pub id: String,
    pub version: String,
    /// The text as edited. It is saved whatever the reply, short of a discard.
    pub typed: Option<String>,
    pub reply: Reply,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that text has changed or been answered since it was listed, so nothing was saved")]
    Changed,
    #[error("the text is empty, so nothing was saved; type a translation, or discard it")]
    Emptied,
    #[error("nothing was saved, as {0}")]
    BadText(TextFault),
    #[error("that finding has no sure fix; edit the text")]
    NoFix,
    #[error("its source has changed or gone; discard it, and export again")]
    Stale,
    #[error("its gap has since been filled, and a translation never replaces a text; discard it")]
    Filled,
}

impl Reply {
    fn act(&self) -> Act {
        match self {
            Self::Save | Self::Fix(_) => Act::Edit,
            Self::Approve => Act::Approve,
            Self::Discard => Act::Drop,
            Self::Dismiss(_) => Act::Dismiss,
        }
    }
}

/// All of `answers`, which are on different texts of `all`, as one verdict; or none of them.
pub fn answer<'a>(
    build: &'a Build,
    glossary: &Glossary,
    all: &[Staged],
    answers: &[Answer],
) -> Result<Decided<'a>, Refusal> {
    let by_id: HashMap<String, &Staged> = all.iter().map(|staged| (staged.id(), staged)).collect();
    let (mut editor, mut answered) = (Editor::new(build), Vec::new());
    for answer in answers {
        let staged = *by_id.get(&answer.id).ok_or(Refusal::Changed)?;
        if staged.version() != answer.version {
            return Err(Refusal::Changed);
        }

        let outcome = outcome(staged, answer, glossary)?;
        let is_same_text = outcome.as_ref().is_some_and(|(text, _)| *text == staged.text);
        if !is_same_text && let Some(gap) = &staged.source {
            let note = format!("replaced in staging: {}", title(&[staged]));
            editor.settle(&replacement(gap, &staged.slot.code, &staged.text), &note);
        }
        let outcome = outcome.as_ref().map(|(text, about)| (text.as_str(), about.clone()));
        editor.translate(Stage::Pending, &staged.key, &staged.slot, outcome);
        answered.push(staged);
    }
    let act = answers.first().map_or(Act::Edit, |answer| answer.reply.act());
    Ok(Decided { editor, act, subject: title(&answered) })
}

/// The text that is staged after `answer`, and what has been decided on it. `None` if it is discarded.
fn outcome(
    staged: &Staged,
    answer: &Answer,
    glossary: &Glossary,
) -> Result<Option<(String, Provenance)>, Refusal> {
    if answer.reply == Reply::Discard {
        return Ok(None);
    }
    if let Reply::Fix(names) | Reply::Dismiss(names) = &answer.reply
        && names.iter().any(|name| !staged.flags.contains_key(name))
    {
        return Err(Refusal::Changed);
    }

    let mut about = staged.about.clone();
    let mut text = match &answer.typed {
        Some(typed) => checked(staged, typed)?,
        None => staged.text.clone(),
    };
    if text != staged.text {
        about.approved = false;
    }
    let mut fixed_names: &[String] = &[];
    match &answer.reply {
        Reply::Save | Reply::Discard => {}
        Reply::Approve if staged.source.is_none() => return Err(Refusal::Stale),
        Reply::Approve if staged.filled_with.is_some() => return Err(Refusal::Filled),
        Reply::Approve => about.approved = true,
        Reply::Dismiss(names) => about.dismissed.extend(names.iter().cloned()),
        Reply::Fix(names) => {
            text = fixed(staged, text, names, glossary)?;
            (about.approved, fixed_names) = (false, names);
        }
    }

    if text != staged.text {
        let mut before = staged.check(&staged.text, glossary);
        before.retain(|name, _| !fixed_names.contains(name));
        about.dismissed = renumbered(&about.dismissed, &before, &staged.check(&text, glossary));
    }
    Ok(Some((text, about)))
}

/// `text`, which may have been typed over the staged one, with the fixes of the flags that have these `names`.
fn fixed(
    staged: &Staged,
    mut text: String,
    names: &[String],
    glossary: &Glossary,
) -> Result<String, Refusal> {
    let (seen, typed) = (staged.check(&staged.text, glossary), staged.check(&text, glossary));
    // From the last to the first, so that each flag is still at its place among those with its code.
    for (name, flag) in seen.iter().rev().filter(|(name, _)| names.contains(name)) {
        if flag.fix.is_none() {
            return Err(Refusal::NoFix);
        }
        let Some(place) = place_among_alike(name, &seen, &typed) else { continue };
        // A fix is a whole text, so it is worked out anew over the typing and the other fixes.
        let mut alike =
            staged.check(&text, glossary).into_values().filter(|other| other.code() == flag.code());
        text = alike.nth(place).and_then(|flag| flag.fix).unwrap_or(text);
    }
    Ok(text)
}

/// `dismissed` with the names that its flags have `after` an edit. One that can no longer be told apart is open again.
fn renumbered(
    dismissed: &[String],
    before: &IndexMap<String, Flag>,
    after: &IndexMap<String, Flag>,
) -> Vec<String> {
    let mut renumbered = Vec::new();
    for name in dismissed {
        if !name.contains(NUMBER_SIGN) {
            renumbered.push(name.clone());
        } else if let Some(place) = place_among_alike(name, before, after) {
            renumbered.push(names_with_code(after, &before[name].code())[place].clone());
        }
    }
    renumbered
}

/// Which of the flags with its code `name` is in `before`, if `after` has as many of them.
fn place_among_alike(
    name: &str,
    before: &IndexMap<String, Flag>,
    after: &IndexMap<String, Flag>,
) -> Option<usize> {
    let code = before.get(name)?.code();
    let alike = names_with_code(before, &code);
    if alike.len() != names_with_code(after, &code).len() {
        return None;
    }
    alike.iter().position(|other| *other == name)
}

fn names_with_code<'a>(flags: &'a IndexMap<String, Flag>, code: &str) -> Vec<&'a String> {
    flags.iter().filter(|(_, flag)| flag.code() == code).map(|(name, _)| name).collect()
}

fn checked(staged: &Staged, typed: &str) -> Result<String, Refusal> {
    let text = typed.trim().replace("\r\n", "\n");
    if text.is_empty() {
        return Err(Refusal::Emptied);
    }
    if text != staged.text {
        let source = staged.source.as_ref().map_or("", |gap| &gap.source);
        limits::check_translation(staged.slot.field, source, &text).map_err(Refusal::BadText)?;
    }
    Ok(text)
}
