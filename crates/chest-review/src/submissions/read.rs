//! What one piece of a text says.

use chest_ini::{Cause, Field, Ini, IniError, Record, WarningKind};
use chest_model::{Catalogue, Chest, Entry, Pasted, written_readings};
use lock_key::Lock;

use super::cut::Piece;
use super::submission::{Fate, Fault, Reading, Submission};
use super::wrapping::{is_cut_short, without_times};
use crate::limits::check_entry;

/// A message says where its chest is in far fewer characters.
const LONGEST_MESSAGE: usize = 300;

/// A submission, or the fate of a piece that makes none.
pub(super) type Read = Result<Submission, Fate>;

/// Blocks that lack their headers are several in one piece.
pub(super) fn read(catalogue: &Catalogue, piece: &Piece) -> Vec<Read> {
    if piece.is_ini && piece.text.contains("rules=3D") {
        return vec![Err(Fate::Unreadable(Fault::MailSource))];
    }
    if piece.is_ini { block(catalogue, piece) } else { vec![message(catalogue, piece)] }
}

/// The start of `text`, fit to be shown in a line of a list.
pub(super) fn on_one_line(text: &str, most_chars: usize) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    chest_text::printable(&words.join(" ")).chars().take(most_chars).collect()
}

fn sure(lock: &Lock) -> Vec<Reading> {
    vec![Reading { lock: lock.key().clone(), counted_from: None }]
}

fn message(catalogue: &Catalogue, piece: &Piece) -> Read {
    let text = without_times(&piece.text);
    let lock = match catalogue.read_pasted(&text) {
        Pasted::Lock(lock) if lock.is_standard() => lock,
        Pasted::Lock(_) => return Err(Fate::Unreadable(Fault::NotStandard)),
        Pasted::Chest { chest, .. } => return Err(Fate::Known(chest.id().to_owned())),
        Pasted::Pins(_) => {
            let found = catalogue.look_up(&text);
            let known =
                found.iter().find(|found| found.is_sure() && found.reading == chest_model::Reading::Exact);
            return Err(
                known.map_or(Fate::Unreadable(Fault::NoLinks), |found| Fate::Known(found.chest.id().into()))
            );
        }
        Pasted::Links(_) => return Err(Fate::Unreadable(Fault::NoPins)),
        Pasted::Faulty(error) => return Err(Fate::Unreadable(Fault::Lock(error))),
        Pasted::NoLock | Pasted::UnknownChest(_) | Pasted::UnknownLink => {
            return Err(Fate::Unreadable(Fault::NoLock));
        }
    };
    if (piece.is_followed_by_links || is_cut_short(&text)) && catalogue.by_key(lock.key()).is_none() {
        return Err(Fate::Unreadable(Fault::CutShort));
    }

    let guess = |(lock, first): (&Lock, u8)| Reading { lock: lock.key().clone(), counted_from: Some(first) };
    let readings = match written_readings(&text) {
        Some(both) if both.contains(&lock) => both.iter().zip(0..).map(guess).collect(),
        _ => sure(&lock),
    };
    Ok(Submission {
        readings,
        said: Some(on_one_line(&piece.text, LONGEST_MESSAGE)),
        ..Submission::default()
    })
}

fn block(catalogue: &Catalogue, piece: &Piece) -> Vec<Read> {
    let chest = piece.text.lines().find_map(|line| catalogue.chest(value_of("chest", line)?));
    let ini = match parse_block(&piece.text, chest) {
        Ok(ini) => ini,
        Err(IniError::AllRejected(rejection)) => return vec![Err(unreadable(rejection.cause))],
        Err(_) => return vec![Err(Fate::Unreadable(Fault::NoLock))],
    };

    let mut rules = piece.text.lines().filter_map(|line| value_of("rules", line));
    let is_cut = piece.is_followed_by_links || rules.any(is_cut_short);
    let has_comment =
        ini.warnings.iter().any(|warning| matches!(warning.kind, WarningKind::CommentInText(_)));
    let is_joined_on_a_guess = piece.is_joined_on_a_guess || has_comment;
    let mut all = Vec::new();
    for record in ini.records {
        if is_cut && catalogue.by_key(record.lock.key()).is_none() {
            all.push(Err(Fate::Unreadable(Fault::CutShort)));
            continue;
        }
        let read = submission(record, chest);
        all.push(read.map(|sent| Submission { is_joined_on_a_guess, ..sent }));
    }
    for rejection in ini.rejections {
        all.push(Err(unreadable(rejection.cause)));
    }
    all
}

/// A chest's id says which lock it is, and at master that may have no links, which the ini would refuse.
fn parse_block(text: &str, chest: Option<&Chest>) -> Result<Ini, IniError> {
    let parsed = chest_ini::parse(text.as_bytes());
    let lacks_its_lock = matches!(
        &parsed,
        Err(IniError::AllRejected(rejection)) if matches!(rejection.cause, Cause::Missing(Field::Rules | Field::Pins))
    );
    let (true, Some(chest)) = (lacks_its_lock, chest) else { return parsed };

    let is_of_the_lock =
        |line| ["rules", "start_pos", "cells"].iter().any(|key| value_of(key, line).is_some());
    let texts: Vec<&str> = text.lines().filter(|&line| !is_of_the_lock(line)).collect();
    let lock = chest.first().lock();
    let completed = format!("{}\nrules={}\nstart_pos={}", texts.join("\n"), lock.rules(), lock.pin_digits());
    chest_ini::parse(completed.as_bytes())
}

fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (own_key, value) = line.split_once('=')?;
    if own_key.trim().eq_ignore_ascii_case(key) { Some(value.trim_matches(['"', ' '])) } else { None }
}

fn submission(record: Record, named_chest: Option<&Chest>) -> Read {
    check_entry(&Entry::from(&record)).map_err(|bad| Fate::Unreadable(Fault::Text(bad.1)))?;
    let Record { lock, name, desc, tags, .. } = record;
    // With some other lock it is no name for that chest, but a correction or a mix-up.
    let chest = named_chest.filter(|chest| chest.entries().iter().any(|entry| *entry.lock() == lock));
    let chest = chest.map(|chest| chest.id().to_owned());
    Ok(Submission { readings: sure(&lock), chest, name, desc, tags, ..Submission::default() })
}

fn unreadable(cause: Cause) -> Fate {
    Fate::Unreadable(match cause {
        Cause::Lock(error) => Fault::Lock(error),
        Cause::Missing(Field::Rules) => Fault::NoLinks,
        Cause::Missing(Field::Pins) | Cause::Placeholder => Fault::NoPins,
        other => Fault::Record(other),
    })
}
