//! Edits to a chest that its form of texts has no field for.

use chest_db::{Act, Build, BuiltChest, Editor, Movable};
use chest_text::Language;

use super::{Decided, VerdictError};
use crate::form::Field;
use crate::limits;

fn decided<'a>(editor: Editor<'a>, chest: &BuiltChest) -> Decided<'a> {
    Decided { editor, act: Act::Edit, subject: chest.published.title(Language::EN).to_owned() }
}

/// Changes a chest's aliases from `shown` to `typed`. One that came or went meanwhile is left as it is now.
pub fn edit_aliases<'a>(
    build: &'a Build,
    id: &str,
    shown: &[&str],
    typed: &[&str],
) -> Result<Decided<'a>, VerdictError> {
    let chest = build.chest(id).ok_or(VerdictError::AlreadyChanged)?;
    let mut aliases = chest.aliases();
    aliases.retain(|alias| typed.contains(alias) || !shown.contains(alias));
    for alias in typed.iter().filter(|alias| !shown.contains(alias)) {
        limits::check(Field::Tags, alias)?;
        if !alias.contains(char::is_alphabetic) {
            return Err(VerdictError::AliasWithoutLetters((*alias).to_owned()));
        }
        aliases.push(alias);
    }

    let mut editor = Editor::new(build);
    if aliases != chest.aliases() {
        editor.set_aliases(chest, &Vec::from_iter(aliases.into_iter().map(str::to_owned)));
    }
    Ok(decided(editor, chest))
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
    Ok(decided(editor, giver))
}
