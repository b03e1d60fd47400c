//! Edits to any entry or chest, queued or not.

use chest_db::{Act, Build, BuiltChest, Editor, Origin, Patch};
use chest_model::{Entry, TextField};
use chest_text::Language;
use lock_key::Lock;

use super::{Decided, VerdictError};
use crate::form::Field;
use crate::limits::{check_entry, check_patch};
use crate::{Shown, Target};

/// Changes the fields that `patch` names. The texts of a game lock are its chest's, and reach all its entries.
pub fn patch<'a>(build: &'a Build, target: &Target, patch: &Patch) -> Result<Decided<'a>, VerdictError> {
    let shown = target.in_build(build).ok_or(VerdictError::AlreadyChanged)?;
    let mut editor = Editor::new(build);
    patch_shown(&mut editor, build, shown.clone(), patch)?;
    let act = if patch.lock.is_some() { Act::Correct } else { Act::Edit };
    let saved = if shown.chests.is_empty() { patch.clone() } else { patch.without_skill_notes() };
    Ok(Decided { editor, act, subject: saved.apply(&shown.entry).title(Language::EN).to_owned() })
}

/// [`patch`], after the changes that `editor` has already.
pub(super) fn apply_patch(
    editor: &mut Editor<'_>,
    target: &Target,
    patch: &Patch,
) -> Result<(), VerdictError> {
    let present = editor.trial()?;
    patch_shown(editor, &present, target.in_build(&present).ok_or(VerdictError::AlreadyChanged)?, patch)
}

fn patch_shown(
    editor: &mut Editor<'_>,
    present: &Build,
    shown: Shown,
    patch: &Patch,
) -> Result<(), VerdictError> {
    let edited = patch.apply(&shown.entry);
    check_patch(patch)?;
    if edited.name.is_empty() && patch.texts.keys().any(|(field, _)| *field == TextField::Name) {
        return Err(VerdictError::NoName);
    }
    let (texts, identity) = patch.split();
    let (key, id) = (shown.entry.key(), &shown.entry.id);
    let mut chests = shown.chests;
    if edited.id != *id || edited.key() != key {
        if shown.origin == Origin::Derived {
            return Err(VerdictError::FromGame);
        }
        if edited.id != *id {
            check_id(present, &edited.id)?;
        }
        if edited.key() != key {
            check_lock(edited.lock())?;
        }
        editor.patch(key, &shown.stored_id, &identity);
    }
    if texts.is_empty() {
        return Ok(());
    }
    if edited.key() != key {
        chests = owners_after_move(editor, &edited, &shown.entry, &texts)?;
    }
    match &chests[..] {
        [] => editor.patch(edited.key(), patch.id.as_ref().unwrap_or(&shown.stored_id), &texts),
        [_] if is_only_a_skill_note(&texts) => return Err(VerdictError::NoName),
        [chest] => editor.patch_chest(chest, &texts),
        _ => return Err(VerdictError::Twins),
    }
    Ok(())
}

/// Whether a name was typed of which nothing is left once its note on skill is off.
fn is_only_a_skill_note(patch: &Patch) -> bool {
    let plain = patch.without_skill_notes();
    patch
        .texts
        .values()
        .zip(plain.texts.values())
        .any(|(typed, kept)| kept.text.is_empty() && !typed.text.is_empty())
}

/// With a new lock an entry may be another chest's, or nobody's. `texts` must not replace any that were not `seen`.
pub(super) fn owners_after_move(
    editor: &Editor<'_>,
    moved: &Entry,
    seen: &Entry,
    texts: &Patch,
) -> Result<Vec<BuiltChest>, VerdictError> {
    let Shown { entry, chests, .. } =
        Target::of(moved).in_build(&editor.trial()?).ok_or(VerdictError::AlreadyChanged)?;
    let present = chests.first().map_or(&entry, |chest| &chest.given_texts.translated);
    let lists = [texts.tags.as_ref().map(|_| Field::Tags), texts.img.as_ref().map(|_| Field::Pictures)];
    let mut fields = texts
        .texts
        .keys()
        .map(|(field, code)| Field::Text(*field, code.clone()))
        .chain(lists.into_iter().flatten());
    let is_unseen = |field: Field| !field.read(present).is_empty() && field.read(present) != field.read(seen);
    if fields.any(is_unseen) { Err(VerdictError::OtherTexts) } else { Ok(chests) }
}

/// Takes an entry out. If it is a game lock, a derived entry replaces it, and the chest keeps its texts.
pub fn drop_entry<'a>(build: &'a Build, shown: &Shown) -> Result<Decided<'a>, VerdictError> {
    if shown.origin == Origin::Derived {
        return Err(VerdictError::FromGame);
    }
    let mut editor = Editor::new(build);
    editor.remove(shown.entry.key(), &shown.stored_id);
    Ok(Decided { editor, act: Act::Drop, subject: shown.entry.title(Language::EN).to_owned() })
}

/// Adds a lock that the database lacks.
pub fn add(build: &Build, entry: Entry) -> Result<Decided<'_>, VerdictError> {
    if let Some(known) = build.group(entry.key()).first() {
        return Err(VerdictError::AlreadyThere(known.published.id.clone()));
    }
    // It would only become one more record of that chest, and not be published.
    if let Some(chest) = build.text_owners_at(entry.key()).first() {
        return Err(VerdictError::AlreadyThere(chest.published.id.clone()));
    }
    check_lock(entry.lock())?;
    if entry.lock().pins().iter().all(|&pin| pin == entry.lock().centre()) {
        return Err(VerdictError::AlreadyOpen);
    }
    check_entry(&entry)?;
    if entry.name.is_empty() {
        return Err(VerdictError::NoName);
    }
    check_id(build, &entry.id)?;
    let (mut editor, subject) = (Editor::new(build), entry.title(Language::EN).to_owned());
    editor.add(entry);
    Ok(Decided { editor, act: Act::Add, subject })
}

pub(super) fn check_lock(lock: &Lock) -> Result<(), VerdictError> {
    if !lock.is_standard() {
        return Err(VerdictError::NotStandard);
    }
    Ok(lock_solver::solve(lock).map(drop)?)
}

fn check_id(build: &Build, id: &str) -> Result<(), VerdictError> {
    let is_taken = build.by_id(id).is_some() || build.chest(id).is_some();
    if is_taken || id.trim().is_empty() { Err(VerdictError::BadId(id.to_owned())) } else { Ok(()) }
}
