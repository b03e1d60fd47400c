//! The limits on a text and an id. All that comes from a form, a translator, a player or a sync passes here. What the
//! maintainer's own files hold does not, so that every file which has opened still opens.

use chest_db::Patch;
use chest_model::{Entry, TextField};
use chest_text::{TextFault, TextKind};

use crate::form::Field;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}: {1}")]
pub struct BadText(pub Field, pub TextFault);

pub fn check(field: Field, text: &str) -> Result<(), BadText> {
    let kind = match field {
        Field::Id => TextKind::Id,
        Field::Text(TextField::Desc, _) => TextKind::Prose,
        _ => TextKind::Line,
    };
    kind.check(text).map_err(|fault| BadText(field, fault))
}

pub(crate) fn check_patch(patch: &Patch) -> Result<(), BadText> {
    for ((field, code), new) in &patch.texts {
        check(Field::Text(*field, code.clone()), &new.text)?;
    }
    for tag in patch.tags.iter().flatten() {
        check(Field::Tags, tag)?;
    }
    for picture in patch.img.iter().flatten() {
        if let Some(address) = picture.as_str() {
            check(Field::Pictures, address)?;
        }
    }
    if let Some(id) = &patch.id {
        check(Field::Id, id)?;
    }
    Ok(())
}

pub fn check_entry(entry: &Entry) -> Result<(), BadText> {
    check_patch(&Patch::between(&Entry::new(String::new(), entry.lock().clone()), entry))
}

/// A name that has several lines against the rule may be translated in kind.
pub fn check_translation(field: TextField, source: &str, text: &str) -> Result<(), TextFault> {
    let field = if source.contains('\n') { TextField::Desc } else { field };
    check(Field::Text(field, String::new()), text).map_err(|BadText(_, fault)| fault)
}
