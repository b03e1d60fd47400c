use chest_text::Texts;
use lock_key::{GAME_HOLES, Key, Lock, LockError, parse_pins, signed_links};

use crate::diagnostic::{Cause, Rejection, excerpt};
use crate::field::Field;
use crate::fields::Fields;
use crate::id::{UniqueIds, base_id};
use crate::names::by_language;

/// A block of the ini with a valid lock.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub line: usize,
    /// Unique within the file.
    pub id: String,
    pub name: Texts,
    pub desc: Texts,
    pub lock: Lock,
    pub tags: Vec<String>,
    pub img: Vec<String>,
}

/// Reads a list with commas between its items.
pub fn split_tags(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|tag| !tag.is_empty()).map(str::to_owned).collect()
}

pub(crate) fn read(fields: &Fields, ids: &mut UniqueIds) -> Result<Record, Box<Rejection>> {
    let name = by_language(fields.text(Field::Name));
    let pins = parse_pins(fields.text(Field::Pins)).ok();
    // A rejected record takes its id too, so mending it does not rename its namesakes.
    let first_name = name.values().next().map(String::as_str);
    let id = ids.claim(&base_id(&fields.section, first_name, pins.as_deref().unwrap_or_default()));
    let lock = lock(fields).map_err(|(line, cause)| {
        let links = signed_links(fields.text(Field::Rules)).ok();
        let key = pins.zip(links).map(|(pins, links)| Key::from_parts(GAME_HOLES, &pins, &links));
        Rejection { line, section: excerpt(&fields.section), key, cause }
    })?;
    Ok(Record {
        line: fields.line,
        id,
        name,
        desc: by_language(fields.text(Field::Desc)),
        lock,
        tags: split_tags(fields.text(Field::Tags)),
        img: split_tags(fields.text(Field::Img)),
    })
}

fn lock(fields: &Fields) -> Result<Lock, (usize, Cause)> {
    if let Some(doubt) = &fields.doubt {
        return Err(doubt.clone());
    }
    let required = |field| match fields.get(field) {
        Some((line, text)) if !text.is_empty() => Ok((line, text)),
        other => Err((other.map_or(fields.line, |(line, _)| line), Cause::Missing(field))),
    };
    let (pins_line, pins) = required(Field::Pins)?;
    let pins = parse_pins(pins).map_err(|error| (pins_line, error.into()))?;

    let cells = fields.text(Field::Cells).trim_end_matches([',', ';', ' ']);
    if !cells.is_empty() && cells.replace(',', ".").parse() != Ok(pins.len() as f64) {
        return Err((pins_line, LockError::CellCount { cells: excerpt(cells), pins: pins.len() }.into()));
    }
    if pins.iter().all(|&pin| pin == 0) {
        return Err((pins_line, Cause::Placeholder));
    }

    let (rules_line, rules) = required(Field::Rules)?;
    match Lock::from_rules(pins, rules) {
        Ok(lock) if lock.links().is_empty() => Err((rules_line, Cause::Missing(Field::Rules))),
        Ok(lock) => Ok(lock),
        Err(error @ (LockError::PlateCount(_) | LockError::PinOutOfRange { .. })) => {
            Err((pins_line, error.into()))
        }
        Err(error) => Err((rules_line, error.into())),
    }
}

impl From<&Record> for chest_model::Entry {
    fn from(record: &Record) -> Self {
        let mut entry = Self::new(record.id.clone(), record.lock.clone());
        entry.name = record.name.clone();
        entry.desc = record.desc.clone();
        entry.tags = record.tags.clone();
        entry.img = record.img.iter().map(|image| image.as_str().into()).collect();
        entry
    }
}
