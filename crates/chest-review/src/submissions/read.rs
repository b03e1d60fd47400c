//! What one piece of a text says.

use chest_ini::{Cause, Field, IniError, Record};
use chest_model::{Catalogue, Entry, Pasted, written_readings};
use lock_key::Lock;

use super::cut::{Piece, without_times};
use super::{Fate, Fault, Reading, Submission, one_line};
use crate::limits::check_entry;

/// A message says where its chest is in far fewer characters.
const LONGEST_MESSAGE: usize = 300;

/// A submission, or the fate of a piece that makes none.
pub(super) type Read = Result<Submission, Fate>;

/// Blocks that lack their headers are several in one piece.
pub(super) fn read(catalogue: &Catalogue, piece: &Piece) -> Vec<Read> {
    if piece.is_ini { block(catalogue, &piece.text) } else { vec![message(catalogue, &piece.text)] }
}

fn sure(lock: &Lock) -> Vec<Reading> {
    vec![Reading { lock: lock.key().clone(), counted_from: None }]
}

fn message(catalogue: &Catalogue, written: &str) -> Read {
    let text = without_times(written);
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
    let guess = |(lock, first): (&Lock, u8)| Reading { lock: lock.key().clone(), counted_from: Some(first) };
    let readings = match written_readings(&text) {
        Some(both) if both.contains(&lock) => both.iter().zip(0..).map(guess).collect(),
        _ => sure(&lock),
    };
    let said = one_line(written).chars().take(LONGEST_MESSAGE).collect();
    Ok(Submission { readings, said: Some(said), ..Submission::default() })
}

fn block(catalogue: &Catalogue, text: &str) -> Vec<Read> {
    let value = |line: &str, key: &str| {
        let (_, value) = line.split_once('=').filter(|(own, _)| own.trim().eq_ignore_ascii_case(key))?;
        Some(value.trim_matches(['"', ' ']).to_owned())
    };
    let chest = text.lines().find_map(|line| catalogue.chest(&value(line, "chest")?));
    let mut parsed = chest_ini::parse(text.as_bytes());
    // A chest's id says which lock it is, and at master that may have no links, which the ini would refuse.
    if let (Err(IniError::AllRejected(rejection)), Some(chest)) = (&parsed, chest)
        && matches!(rejection.cause, Cause::Missing(Field::Rules | Field::Pins))
    {
        let is_text =
            |line: &&str| ["rules", "start_pos", "cells"].iter().all(|key| value(line, key).is_none());
        let (texts, lock) =
            (text.lines().filter(is_text).collect::<Vec<_>>().join("\n"), chest.first().lock());
        parsed = chest_ini::parse(
            format!("{texts}\nrules={}\nstart_pos={}", lock.rules(), lock.pin_digits()).as_bytes(),
        );
    }
    let unreadable = |cause| {
        Err(Fate::Unreadable(match cause {
            Cause::Lock(error) => Fault::Lock(error),
            Cause::Missing(Field::Rules) => Fault::NoLinks,
            Cause::Missing(Field::Pins) | Cause::Placeholder => Fault::NoPins,
            other => Fault::Record(other),
        }))
    };
    let submission = |record: Record| {
        // With some other lock it is no name for that chest, but a correction or a mix-up.
        let chest = chest.filter(|chest| chest.entries().iter().any(|entry| *entry.lock() == record.lock));
        check_entry(&Entry::from(&record)).map_err(|bad| Fate::Unreadable(Fault::Text(bad.1)))?;
        let Record { lock, name, desc, tags, .. } = record;
        let chest = chest.map(|chest| chest.id().to_owned());
        Ok(Submission { readings: sure(&lock), chest, name, desc, tags, ..Submission::default() })
    };
    match parsed {
        Ok(ini) => {
            let rejected = ini.rejections.into_iter().map(|rejection| unreadable(rejection.cause));
            ini.records.into_iter().map(submission).chain(rejected).collect()
        }
        Err(IniError::AllRejected(rejection)) => vec![unreadable(rejection.cause)],
        Err(_) => vec![Err(Fate::Unreadable(Fault::NoLock))],
    }
}
