//! What `find` says about a chest.

use chest_model::{Catalogue, Chest, ChestKind, Found, Holder, Loot, Pasted, Reading};
use chest_text::Language;
use serde_json::Value;

/// A line break in a name must not pass for a line of ours.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Why `query` can be no chest at all, if it is a damaged lock, or an id or a link that the database does not have.
pub(crate) fn refusal(catalogue: &Catalogue, query: &str) -> Option<String> {
    match catalogue.read_pasted(query) {
        Pasted::Faulty(fault) => Some(format!("That lock cannot be read: {fault}")),
        Pasted::UnknownLink => Some(
            "That is an unknown link: it holds no lock, and no sync has read its page. Give the chest's name or pins"
                .to_owned(),
        ),
        Pasted::UnknownChest(id) => {
            let similar: Vec<&str> = catalogue.look_up(query).iter().map(|found| found.chest.id()).collect();
            let advice = match similar[..] {
                [] => "Give its name or pins".to_owned(),
                _ => format!("Ids like it: {}", one_line(&similar.join(", "))),
            };
            Some(format!("No such chest: {id}. {advice}"))
        }
        _ => None,
    }
}

/// How the query was bent to fit the chest, if it was.
pub(crate) fn reading(found: &Found<'_>) -> Option<String> {
    let how = match found.reading {
        Reading::SomeWords => return Some("has only some of the words".to_owned()),
        Reading::SimilarId => return Some("only has an id like that one".to_owned()),
        _ if found.is_sure() => return None,
        Reading::Id | Reading::Words | Reading::Exact => "has those pins".to_owned(),
        Reading::Partial => "fits as far as the query goes".to_owned(),
        Reading::Reversed => "fits with the plates counted from the other end".to_owned(),
        Reading::Mirrored => "fits with the holes counted from the other end".to_owned(),
        Reading::ReversedAndMirrored => {
            "fits with the plates and the holes counted from the other end".to_owned()
        }
        Reading::OtherCount => "fits with a plate more or less".to_owned(),
        Reading::PinOff { plate } => format!("fits but for the pin of plate {}", plate + 1),
        Reading::LinksOnly => "has those links, but other pins".to_owned(),
        Reading::ReversedLinksOnly => {
            "has those links with the plates counted from the other end, but other pins".to_owned()
        }
    };
    let links = match found.wrong_links {
        0 => String::new(),
        wrong => format!(", and not {wrong} of the links"),
    };
    let pins = found.chest.first().lock().pins().iter();
    let numbers: Vec<String> =
        pins.map(|&pin| found.counted_from.saturating_add_unsigned(pin).to_string()).collect();
    let digits = numbers.join(if found.counted_from < 0 { "," } else { "" });
    Some(format!("{how}{links}; we count its pins as {digits}, from {}", found.counted_from))
}

/// A label and a text for each thing that is known.
pub(crate) fn facts(catalogue: &Catalogue, chest: &Chest, language: Language) -> Vec<(&'static str, String)> {
    let facts = chest.facts();
    let kind = facts.kind.map(|kind| match kind {
        ChestKind::Chest => "chest",
        ChestKind::Door => "door",
        ChestKind::Unused => "on nothing in the game",
    });
    let tier = facts.tier.map(|tier| format!("tier {tier}"));
    let place = [chest.region().map(|region| region.title(language)), kind, tier.as_deref()];

    let holder = |holder: &Holder| format!("{} ({})", catalogue.holder_name(holder, language), holder.kind);
    let key = |id: &String| {
        let holders: Vec<String> =
            catalogue.item(id).iter().flat_map(|key| &key.holders).map(holder).collect();
        let held = if holders.is_empty() { "" } else { ", held by " };
        format!("{}{held}{}", catalogue.item_name(id, language), holders.join(" or "))
    };
    let loot = |Loot { item, count }: &Loot| match count {
        1 => catalogue.item_name(item, language).to_owned(),
        _ => format!("{count} × {}", catalogue.item_name(item, language)),
    };

    let mut lines = vec![("place", place.into_iter().flatten().collect::<Vec<_>>().join(", "))];
    lines.push(("hint", chest.hint(language).unwrap_or_default().to_owned()));
    lines.extend(facts.keys.iter().map(|id| ("key", key(id))));
    lines.push(("loot", catalogue.best_loot(chest).into_iter().map(loot).collect::<Vec<_>>().join(", ")));
    if catalogue.worth(chest) > 0 {
        lines.push(("worth", format!("{} ore", catalogue.worth(chest))));
    }
    lines.extend(
        chest.about().img.iter().filter_map(Value::as_str).map(|address| ("picture", address.to_owned())),
    );
    lines.retain(|(_, text)| !text.is_empty());
    lines
}
