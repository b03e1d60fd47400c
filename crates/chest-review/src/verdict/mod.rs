//! Verdicts. The pages and the command line both come through here.
//!
//! Whatever is shown as a result is read from a [trial](Editor::trial): the verdict applied to a copy, and built.

mod chests;
mod decided;
mod edits;
mod error;

use chest_db::{Act, Build, Editor, Patch};
use chest_model::TextField;

pub use chests::{edit_aliases, move_text};
pub use decided::Decided;
pub use edits::{add, drop_entry, patch};
pub use error::VerdictError;

use crate::action::Action;
use crate::{Context, Item, Kind, Offer, Shown, Target};
use edits::{apply_patch, check_lock, owners_after_move};

/// What accepting one of an item's choices gives, and the build that it is in. An item with no choices gives its
/// entry as it is. `None` if there is no one entry or chest to show.
pub fn result(
    context: &Context<'_>,
    item: &Item,
    choice: usize,
) -> Result<Option<(Shown, Build)>, VerdictError> {
    let Some(target) = item.target(choice) else { return Ok(None) };
    let mut editor = Editor::new(context.build);
    if let Some(choice) = item.choices.get(choice) {
        choice.action.apply(&mut editor, context.glossary);
    }
    let after = editor.trial()?;
    Ok(target.in_build(&after).map(|shown| (shown, after)))
}

/// One of the verdicts that `item` [offers](Item::offers), with a patch to its [`result`].
pub fn rule<'a>(
    context: &Context<'a>,
    item: &Item,
    offer: Offer,
    choice: usize,
    patch: &Patch,
) -> Result<Decided<'a>, VerdictError> {
    let mut editor = Editor::new(context.build);
    let offer = item.offers().find(|own| own.verb() == offer.verb()).ok_or(VerdictError::NotApplicable)?;
    match offer {
        Offer::Accept => accept(context, &mut editor, item, choice, patch)?,
        Offer::Correct => correct(context, &mut editor, item, choice, patch)?,
        _ => item.carry_out(&item.action_of(offer), offer.act(), &mut editor, context.glossary),
    }
    Ok(Decided { editor, act: offer.act(), subject: item.label() })
}

fn accept(
    context: &Context<'_>,
    editor: &mut Editor<'_>,
    item: &Item,
    choice: usize,
    patch: &Patch,
) -> Result<(), VerdictError> {
    let action = &item.choices.get(choice).ok_or(VerdictError::NotApplicable)?.action;
    if patch.is_empty() {
        item.carry_out(action, Act::Accept, editor, context.glossary);
        return Ok(());
    }
    let mut target = item.target(choice).ok_or(VerdictError::NotApplicable)?;
    match (action, &patch.lock, &mut target) {
        // A correction goes straight to the edited lock, and does not pass through the proposed one.
        (Action::Correct { from, .. }, Some(lock), Target::Entry { key, .. }) => {
            check_lock(lock)?;
            editor.correct(from, lock);
            key.clone_from(lock.key());
            let (seen, _) = result(context, item, choice)?.ok_or(VerdictError::NotApplicable)?;
            owners_after_move(editor, &seen.entry.with_lock(lock), &seen.entry, patch)?;
        }
        _ => action.apply(editor, context.glossary),
    }
    // On a chest the name is safe in its row. Elsewhere the duplicates that a correction makes would outbid it.
    if let (Action::Correct { .. }, Target::Entry { key, .. }) = (action, &target)
        && !context.build.is_of_a_chest(key)
    {
        for ((field, _), new) in &patch.texts {
            if *field == TextField::Name && !new.text.is_empty() {
                editor.mark_name_as_typed(&new.text);
            }
        }
    }
    // The edit may leave the item's cause in place, and it has had its verdict.
    if action.needs_settling() || item.is_settled_by_an_edit {
        item.settle(editor, Act::Accept);
    }
    apply_patch(editor, &target, patch)
}

fn correct(
    context: &Context<'_>,
    editor: &mut Editor<'_>,
    item: &Item,
    choice: usize,
    patch: &Patch,
) -> Result<(), VerdictError> {
    let lock = match &patch.lock {
        Some(typed) => typed.clone(),
        None => {
            let (shown, _) = result(context, item, choice)?.ok_or(VerdictError::SameLock)?;
            shown.entry.lock().clone()
        }
    };
    if *lock.key() == item.key {
        return Err(VerdictError::SameLock);
    }

    let mut texts = patch.clone();
    texts.lock = None;
    if !texts.is_empty() && !item.correction_saves_texts() {
        return Err(VerdictError::TextsWouldBeLost);
    }

    check_lock(&lock)?;
    editor.correct(&item.key, &lock);
    if !texts.is_empty()
        && let Some(entry) = item.entry()
    {
        let moved = entry.with_lock(&lock);
        owners_after_move(editor, &moved, entry, &texts)?;
        apply_patch(editor, &Target::of(&moved), &texts)?;
    }
    Ok(())
}

/// Refuses to accept all of a kind's `items` when the files that they come from are more likely wrong than right.
pub fn check_accept_all(context: &Context<'_>, kind: Kind, items: usize) -> Result<(), VerdictError> {
    /// A few orphans come with any export.
    const USUAL_ORPHANS: usize = 10;

    let decisions = &context.build.decisions;
    let on_records = decisions.overrides.len() + decisions.corrections.len() + decisions.drops.len();
    match kind {
        Kind::Game | Kind::Retired if context.has_outdated_snapshot && items == 0 => {
            Err(VerdictError::OutdatedSnapshot)
        }
        Kind::Orphan if items > USUAL_ORPHANS && items * 10 > on_records => {
            Err(VerdictError::ManyOrphans(items))
        }
        _ => Ok(()),
    }
}

/// Accepts, as one verdict, the proposal of each of `items` that has one. Also gives how many that is.
pub fn accept_all<'a, 'i>(
    context: &Context<'a>,
    kind: Kind,
    items: impl IntoIterator<Item = &'i Item>,
) -> (Decided<'a>, usize) {
    let (mut editor, mut count) = (Editor::new(context.build), 0);
    for item in items.into_iter().filter(|item| item.has_proposal()) {
        item.carry_out(&item.choices[0].action, Act::Accept, &mut editor, context.glossary);
        count += 1;
    }
    (Decided { editor, act: Act::Accept, subject: format!("{kind} × {count}") }, count)
}
