//! Edits to a chest that are no patch to its texts.

use chest_db::{Act, Build, BuiltChest, Editor, Movable};
use chest_text::Language;
use indexmap::IndexSet;

use super::{Decided, VerdictError};
use crate::form::Field;
use crate::limits;

/// Changes a chest's aliases from the lines `shown` to those `typed`. One that came or went meanwhile stays as it is.
pub fn edit_aliases(
    editor: &mut Editor<'_>,
    chest: &BuiltChest,
    shown: &str,
    typed: &str,
) -> Result<(), VerdictError> {
    let [shown, typed] = [shown, typed].map(|text| IndexSet::<&str>::from_iter(text.lines().map(str::trim)));
    let removed: Vec<&str> = shown.difference(&typed).copied().filter(|alias| !alias.is_empty()).collect();
    let added: Vec<&str> = typed.difference(&shown).copied().filter(|alias| !alias.is_empty()).collect();
    for alias in &added {
        limits::check(Field::Tags, alias)?;
        if !alias.contains(char::is_alphabetic) {
            return Err(VerdictError::AliasWithoutLetters((*alias).to_owned()));
        }
    }
    editor.change_aliases(chest, &removed, &added);
    Ok(())
}

/// Gives something that the chest `from` has to the chest `to`.
pub fn move_text<'a>(
    build: &'a Build,
    what: &Movable,
    from: &str,
    to: &str,
) -> Result<Decided<'a>, VerdictError> {
    let giver = build.chest(from).filter(|chest| Movable::all_of(chest).contains(what));
    let giver = giver.ok_or(VerdictError::AlreadyChanged)?;
    let taker = build.chest(to).filter(|chest| chest.id() != from).ok_or(VerdictError::NoOtherChest)?;
    let mut editor = Editor::new(build);
    editor.move_text(what, giver, taker);
    let [from, to] = [giver, taker].map(|chest| chest.published.title(Language::EN));
    Ok(Decided { editor, act: Act::Edit, subject: format!("{from} → {to}") })
}
