//! Giving a text that is on the wrong chest to the right one.

use chest_model::{Entry, TextField};
use chest_text::fingerprint;
use serde_json::Value;

use super::Editor;
use super::chests::texts_of;
use crate::chests::{BuiltChest, blank, gather};
use crate::decisions::ChestRow;

/// Something of a chest that can move to another. A name and a description move in all their languages.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Movable {
    Text(TextField),
    Alias(String),
    Tag(String),
    Picture(Value),
}

impl Movable {
    pub fn all_of(chest: &BuiltChest) -> Vec<Self> {
        let texts = chest.texts();
        let fields = TextField::ALL.into_iter().filter(|&field| !texts.texts(field).is_empty());
        let mut all: Vec<Self> = fields.map(Self::Text).collect();
        all.extend(chest.aliases().into_iter().map(|alias| Self::Alias(alias.to_owned())));
        all.extend(texts.tags.iter().cloned().map(Self::Tag));
        all.extend(texts.img.iter().cloned().map(Self::Picture));
        all
    }
}

impl Editor<'_> {
    /// A name replaces that of `to`, which stays as an alias. Anything else is added to what `to` has.
    pub fn move_text(&mut self, what: &Movable, from: &BuiltChest, to: &BuiltChest) {
        let giver = self.chest_row(from);
        let mut left = texts_of(&giver, from);
        let mut moving = blank(from.id(), &from.lock);
        match what {
            Movable::Text(field) => {
                for (code, text) in left.texts(*field).clone() {
                    moving.set_text(*field, &code, &text, left.source(*field, &code));
                    left.set_text(*field, &code, "", None);
                }
            }
            Movable::Alias(_) => {}
            Movable::Tag(tag) => {
                left.tags.retain(|own| own != tag);
                moving.tags.push(tag.clone());
            }
            Movable::Picture(picture) => {
                left.img.retain(|own| own != picture);
                moving.img.push(picture.clone());
            }
        }

        self.change_chest(from, |row| {
            row.set_texts(&left);
            match what {
                Movable::Text(field) => forget_origin(row, *field),
                Movable::Alias(alias) => {
                    row.aliases.retain(|own| own != alias);
                    row.mark_seen(fingerprint([alias]));
                }
                Movable::Tag(_) | Movable::Picture(_) => {}
            }
        });
        self.change_chest(to, |row| match what {
            Movable::Text(field) => receive_text(row, to, *field, &moving, &giver),
            Movable::Alias(alias) => row.add_alias(alias),
            Movable::Tag(_) | Movable::Picture(_) => {
                let mut texts = texts_of(row, to);
                gather(&mut texts, &moving);
                row.set_texts(&texts);
            }
        });
    }
}

/// The field no longer has translations, and is as a verdict left it.
fn forget_origin(row: &mut ChestRow, field: TextField) {
    row.translated.retain(|place, _| !place.starts_with(&field.place("")));
    row.provisional.retain(|&provisional| provisional != field);
}

fn receive_text(row: &mut ChestRow, chest: &BuiltChest, field: TextField, moving: &Entry, giver: &ChestRow) {
    let mut texts = texts_of(row, chest);
    let old_name = texts.name.clone();
    let is_joined = field == TextField::Desc && !texts.desc.is_empty();
    if field == TextField::Name {
        for code in old_name.keys() {
            texts.set_text(field, code, "", None);
        }
        for (code, name) in &moving.name {
            texts.set_text(field, code, name, moving.source(field, code));
        }
    }
    gather(&mut texts, moving);
    row.set_texts(&texts);
    for name in old_name.values() {
        row.add_alias(name);
    }

    // Two descriptions that are joined are no translation of any one text.
    forget_origin(row, field);
    for (place, original) in &giver.translated {
        if place.starts_with(&field.place("")) && !is_joined {
            row.translated.insert(place.clone(), original.clone());
        }
    }
}
