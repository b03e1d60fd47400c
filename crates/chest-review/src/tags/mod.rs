//! Tags across the whole database: who has each, and changing one everywhere.

pub(crate) mod spelling;

use std::sync::Arc;

use chest_db::{Act, Build, Built, Editor};
use chest_model::Entry;
use indexmap::IndexMap;

use crate::action::update;
use crate::form::Field;
use crate::limits;
use crate::merge::drop_repeated_tags;
use crate::verdict::{Decided, VerdictError};

/// Each tag, with the chests and the entries of no chest that have it.
pub type Uses<'a> = IndexMap<&'a str, Vec<&'a Built>, rustc_hash::FxBuildHasher>;

pub fn uses(build: &Build) -> Uses<'_> {
    let mut uses = Uses::default();
    for built in build.text_owners() {
        for tag in &built.published.tags {
            uses.entry(tag).or_default().push(built);
        }
    }
    uses
}

/// Puts the tags `to` wherever any of `from` is, as one verdict: a rename, a merge or, with none, a deletion.
pub fn replace<'a>(build: &'a Build, from: &[String], to: &[String]) -> Result<Decided<'a>, VerdictError> {
    for tag in to {
        limits::check(Field::Tags, tag)?;
    }

    let (uses, mut editor) = (uses(build), Editor::new(build));
    let mut tagged = Vec::new();
    for tag in from {
        let all = uses.get(tag.as_str()).ok_or(VerdictError::AlreadyChanged)?;
        tagged.extend(all.iter().map(|built| built.translated.clone()));
    }
    retag(&mut editor, &tagged, from, to);

    let named = |tags: &[String]| tags.iter().map(|tag| format!("#{tag}")).collect::<Vec<_>>().join(", ");
    let (act, subject) = match to {
        [] => (Act::Drop, named(from)),
        _ => (Act::Edit, format!("{} → {}", named(from), named(to))),
    };
    Ok(Decided { editor, act, subject: subject.chars().take(200).collect() })
}

pub(crate) fn retag(editor: &mut Editor<'_>, tagged: &[Arc<Entry>], from: &[String], to: &[String]) {
    for seen in tagged {
        update(editor, seen, |entry| retagged(entry, from, to));
    }
}

fn retagged(entry: &Entry, from: &[String], to: &[String]) -> Entry {
    let mut retagged = entry.clone();
    retagged.tags.clear();
    for tag in &entry.tags {
        if from.contains(tag) {
            retagged.tags.extend_from_slice(to);
        } else {
            retagged.tags.push(tag.clone());
        }
    }
    if retagged.tags == entry.tags {
        return retagged;
    }

    // The new spelling must win over one that differs from it only in case.
    for tag in &mut retagged.tags {
        if let Some(new) = to.iter().find(|new| new.to_lowercase() == tag.to_lowercase()) {
            tag.clone_from(new);
        }
    }
    drop_repeated_tags(&mut retagged);
    retagged
}
