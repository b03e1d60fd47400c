//! The maintainer's answers on staged texts, from the page and from the command alike.

use std::collections::HashMap;

use chest_db::{Act, Build, Editor};
use chest_text::TextFault;

use super::{Remedy, Staged, subject};
use crate::verdict::Decided;
use crate::{Glossary, limits};

/// What to do with a staged text. Findings go by their [codes](crate::Flag::code).
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Save,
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

/// All of `answers`, which are on different texts of `staged`, as one verdict; or none of them.
pub fn answer<'a>(
    build: &'a Build,
    glossary: &Glossary,
    staged: &[Staged],
    answers: &[Answer],
) -> Result<Decided<'a>, Refusal> {
    let by_id: HashMap<String, &Staged> = staged.iter().map(|text| (text.id(), text)).collect();
    let (mut editor, mut answered) = (Editor::new(build), Vec::new());
    for answer in answers {
        let text = by_id.get(&answer.id).filter(|text| text.version() == answer.version);
        let text = *text.ok_or(Refusal::Changed)?;
        text.apply_all(&mut editor, remedies(text, answer, glossary)?);
        answered.push(text);
    }
    let act = answers.first().map_or(Act::Edit, |answer| answer.reply.act());
    Ok(Decided { editor, act, subject: subject(&answered) })
}

fn remedies(staged: &Staged, answer: &Answer, glossary: &Glossary) -> Result<Vec<Remedy>, Refusal> {
    if answer.reply == Reply::Discard {
        return Ok(vec![Remedy::Discard]);
    }
    let mut text = answer.typed.as_ref().map_or(Ok(staged.text.clone()), |typed| checked(staged, typed))?;
    let flag = |code: &String| staged.flags.iter().find(|flag| flag.code() == *code).ok_or(Refusal::Changed);
    let mut then = None;
    match &answer.reply {
        Reply::Save | Reply::Discard => {}
        Reply::Approve if staged.source.is_none() => return Err(Refusal::Stale),
        Reply::Approve => then = Some(Remedy::Approve),
        Reply::Dismiss(codes) => {
            codes.iter().try_for_each(|code| flag(code).map(drop))?;
            then = Some(Remedy::Dismiss(codes.clone()));
        }
        Reply::Fix(codes) => {
            for code in codes {
                flag(code)?;
                if staged.flags.iter().all(|flag| flag.code() != *code || flag.fix.is_none()) {
                    return Err(Refusal::NoFix);
                }
                // A fix is a whole text, so it is worked out anew over the typing and the fixes before it.
                let mut again = staged.check(&text, glossary).into_iter().filter(|flag| flag.code() == *code);
                text = again.find_map(|flag| flag.fix).unwrap_or(text);
            }
        }
    }
    Ok((text != staged.text).then_some(Remedy::Edit(text)).into_iter().chain(then).collect())
}

fn checked(staged: &Staged, typed: &str) -> Result<String, Refusal> {
    let text = typed.trim().replace("\r\n", "\n");
    let source = staged.source.as_ref().map_or("", |gap| &gap.source);
    match limits::check_translation(staged.slot.field, source, &text) {
        _ if text.is_empty() => Err(Refusal::Emptied),
        Err(fault) if text != staged.text => Err(Refusal::BadText(fault)),
        _ => Ok(text),
    }
}
