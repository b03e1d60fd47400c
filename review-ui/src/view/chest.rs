//! What a chest's page offers besides its texts: its entries, and moving a text to another chest.

use askama::Template;
use chest_db::{Build, BuiltChest, Movable};
use chest_model::Skill;
use chest_review::Role;
use chest_text::fingerprint;

use crate::visit::entry_address;
use crate::words::Words;

/// A text is cut to this in the list to choose from.
const MOST_CHARS: usize = 60;

#[derive(Template)]
#[template(path = "chest.html")]
pub(crate) struct ChestTools {
    t: Words,
    row_name: String,
    entries: Vec<EntryLink>,
    /// The options of the two lists, each as its value and its label.
    movables: Vec<(String, String)>,
    other_chests: Vec<(String, String)>,
}

struct EntryLink {
    /// Its skill, or that it is of an earlier lock.
    when: String,
    lock: String,
    origin: String,
    address: String,
}

impl ChestTools {
    pub(crate) fn new(t: Words, build: &Build, chest: &BuiltChest) -> Self {
        let movable = |what: &Movable| (movable_name(chest, what), movable_label(t, chest, what));
        Self {
            t,
            row_name: chest.row_name.clone(),
            entries: entry_links(t, build, chest),
            movables: Movable::all_of(chest).iter().map(movable).collect(),
            other_chests: other_chests(t, build, chest),
        }
    }
}

fn entry_links(t: Words, build: &Build, chest: &BuiltChest) -> Vec<EntryLink> {
    let mut entries = Vec::new();
    for (at, (skill, key)) in Skill::ALL.into_iter().zip(&chest.keys).enumerate() {
        if !chest.keys[..at].contains(key) {
            entries.extend(build.group(key).into_iter().map(|built| (t.of("skill", skill), built)));
        }
    }
    for built in build.records_of(chest) {
        if build.is_superseded(built.key()) {
            entries.push((t.get("chest-earlier-lock"), built));
        }
    }

    let mut links = Vec::new();
    for (when, built) in entries {
        let (lock, origin) = (built.stored.lock().to_string(), t.role(Role::Ours(built.origin)));
        links.push(EntryLink { when, lock, origin, address: entry_address(&built.published.id) });
    }
    links
}

/// Names `what` in a form. It changes with the text, so a page that is out of date moves nothing.
pub(crate) fn movable_name(chest: &BuiltChest, what: &Movable) -> String {
    match what {
        Movable::Text(field) => format!("{field}-{}", fingerprint(chest.texts().texts(*field).values())),
        Movable::Alias(alias) => format!("alias-{}", fingerprint([alias])),
        Movable::Tag(tag) => format!("tag-{}", fingerprint([tag])),
        Movable::Picture(picture) => format!("img-{}", fingerprint([picture.to_string()])),
    }
}

fn movable_label(t: Words, chest: &BuiltChest, what: &Movable) -> String {
    let (label, text) = match what {
        Movable::Text(field) => {
            (t.of("field", field), t.0.pick(chest.texts().texts(*field)).unwrap_or_default().to_owned())
        }
        Movable::Alias(alias) => (t.get("field-aliases"), alias.clone()),
        Movable::Tag(tag) => (t.get("field-tags"), tag.clone()),
        Movable::Picture(picture) => {
            (t.get("field-img"), picture.as_str().map_or_else(|| picture.to_string(), str::to_owned))
        }
    };
    let ellipsis = if text.chars().count() > MOST_CHARS { "…" } else { "" };
    format!("{label}: {}{ellipsis}", text.chars().take(MOST_CHARS).collect::<String>())
}

/// By name, but a twin first: that is where a text most often goes astray.
fn other_chests(t: Words, build: &Build, chest: &BuiltChest) -> Vec<(String, String)> {
    let mut others: Vec<&BuiltChest> = build.chests().filter(|other| other.id() != chest.id()).collect();
    others.sort_by_cached_key(|other| {
        (other.keys[0] != chest.keys[0], other.published.title(t.0).to_lowercase())
    });
    let option = |other: &BuiltChest| {
        (other.row_name.clone(), format!("{} · {}", other.published.title(t.0), other.id()))
    };
    others.into_iter().map(option).collect()
}
