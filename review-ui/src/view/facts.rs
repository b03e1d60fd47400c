//! What the game knows of a chest, beside the form that edits its texts.

use askama::Template;
use chest_db::Build;
use chest_model::{Catalogue, Chest};
use chest_review::Shown;

use crate::visit::entry_address;
use crate::words::Words;

type Labelled = Vec<(String, String)>;

#[derive(Template)]
#[template(path = "facts.html")]
pub(crate) struct FactsCard {
    t: Words,
    /// Each chest's name, its address, and its facts.
    chests: Vec<(String, String, Labelled)>,
    pictures: Vec<String>,
}

impl FactsCard {
    pub(crate) fn new(t: Words, shown: &Shown, build: &Build) -> Self {
        let catalogue =
            if shown.chests.is_empty() { Catalogue::default() } else { Catalogue::of(&build.database()) };
        let card = |chest: &Chest| {
            (chest.title(t.0).to_owned(), entry_address(chest.id()), rows(t, &catalogue, chest))
        };
        let addresses = shown.entry.img.iter().filter_map(|picture| picture.as_str());
        Self {
            t,
            chests: shown.chests.iter().filter_map(|chest| catalogue.chest(chest.id())).map(card).collect(),
            pictures: addresses
                .filter(|it| it.starts_with("https://") || it.starts_with("http://"))
                .map(Into::into)
                .collect(),
        }
    }
}

fn rows(t: Words, catalogue: &Catalogue, chest: &Chest) -> Labelled {
    let facts = chest.facts();
    let key = |id: &String| {
        let holders = catalogue.item(id).into_iter().flat_map(|item| &item.holders);
        let holders: Vec<&str> = holders.map(|holder| catalogue.holder_name(holder, t.0)).collect();
        let name = catalogue.item_name(id, t.0);
        if holders.is_empty() { name.to_owned() } else { format!("{name} ← {}", holders.join("; ")) }
    };
    let loot =
        facts.loot.iter().map(|loot| format!("{} ×{}", catalogue.item_name(&loot.item, t.0), loot.count));
    let earlier_locks: Vec<String> =
        chest.about().earlier_locks.iter().map(|earlier| earlier.lock.to_string()).collect();
    let all = [
        ("ids", chest.id().to_owned()),
        ("kind", facts.kind.map(|kind| t.of("object", kind)).unwrap_or_default()),
        ("tier", facts.tier.map(|tier| tier.to_string()).unwrap_or_default()),
        ("at", chest.hint(t.0).unwrap_or_default().to_owned()),
        ("keys", facts.keys.iter().map(key).collect::<Vec<_>>().join("\n")),
        ("loot", loot.collect::<Vec<_>>().join(", ")),
        ("former-ids", chest.about().former_ids.join(", ")),
        ("earlier-locks", earlier_locks.join("\n")),
    ];
    all.into_iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(name, text)| (t.of("field", name), text))
        .collect()
}
