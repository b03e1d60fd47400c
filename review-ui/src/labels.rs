//! The names of fields, in a reader's words.

use crate::words::Words;

/// The fields that have a label. Any other is someone's own, and goes by its name.
const LABELLED: [&str; 18] = [
    "name", "desc", "tags", "img", "id", "pos", "pins", "rules", "lock", "ids", "skill", "kind", "tier",
    "keys", "loot", "at", "aliases", "holders",
];

/// A path such as `name.de` or `inGame.skill`, in words.
pub(crate) fn label(t: Words, path: &str) -> String {
    let path = path.strip_prefix("inGame.").unwrap_or(path);
    match path.split_once('.').unwrap_or((path, "")) {
        (field @ ("name" | "desc"), code) => format!("{} {}", t.of("field", field), code.to_uppercase()),
        ("lock", skill @ ("trained" | "master")) => {
            format!("{}, {}", t.get("field-lock"), t.of("skill", skill))
        }
        ("place", _) => t.get("field-at"),
        ("entries", _) => t.get("chest-entries"),
        (field, _) if LABELLED.contains(&field) => t.of("field", field),
        _ => path.to_owned(),
    }
}
