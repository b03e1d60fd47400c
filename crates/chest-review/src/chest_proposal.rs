//! What a chest's texts become when a verdict takes in what its records say.

use chest_db::{BuiltChest, Claim};
use chest_model::{Entry, TextField};
use chest_text::Texts;

use crate::form::is_mostly_the_same;
use crate::merge::drop_repeated_tags;

/// `texts`, which are the chest's, with `name`, and with what its records have gained since it was last decided.
pub(crate) fn proposal(chest: &BuiltChest, texts: &Entry, name: &Texts, records: &[Entry]) -> Entry {
    let mut result = texts.clone();
    let is_renamed = *name != result.name;
    if is_renamed {
        for code in texts.name.keys() {
            result.set_text(TextField::Name, code, "", None);
        }
        for (code, text) in name {
            let giver = records.iter().chain([texts]).find(|entry| entry.name.get(code) == Some(text));
            result.set_text(
                TextField::Name,
                code,
                text,
                giver.and_then(|entry| entry.source(TextField::Name, code)),
            );
        }
    }

    for record in records.iter().filter(|record| chest.has_not_seen(record, TextField::Desc)) {
        for (code, text) in &record.desc {
            match result.desc.get_mut(code) {
                None => result.set_text(TextField::Desc, code, text, record.source(TextField::Desc, code)),
                Some(desc) if chest.is_provisional(TextField::Desc) => *desc = with_paragraph(desc, text),
                Some(_) => {}
            }
        }
    }

    for claim in &chest.unseen {
        match claim {
            Claim::Text { .. } => {}
            Claim::Translation { field: TextField::Name, .. } if is_renamed => {}
            Claim::Translation { field, code, text } => {
                result.texts_mut(*field).entry(code.clone()).or_insert_with(|| text.clone());
            }
            Claim::Tag(tag) => result.tags.push(tag.clone()),
            Claim::Picture(picture) => result.img.push(picture.clone()),
        }
    }
    drop_repeated_tags(&mut result);
    result
}

/// `text` replaces the paragraph that it is a rewording of, or else comes last.
fn with_paragraph(desc: &str, text: &str) -> String {
    if desc.contains(text) {
        return desc.to_owned();
    }
    let mut paragraphs: Vec<&str> = desc.split("\n\n").collect();
    match paragraphs.iter().position(|paragraph| is_mostly_the_same(paragraph, text)) {
        Some(at) => paragraphs[at] = text,
        None => paragraphs.push(text),
    }
    paragraphs.join("\n\n")
}
