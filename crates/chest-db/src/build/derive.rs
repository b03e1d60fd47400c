//! Labels the entries that are game locks, and makes an entry for each puzzle that has none.

use std::sync::Arc;

use chest_ini::{UniqueIds, slug};
use chest_text::{Lang, fold};

use super::{Build, Built, Origin};
use crate::{Configuration, Entry, GameLock, InGame, Skill, TextField, configurations};

/// Parts of words by which players note their skill in a name, misspellings included. Model-labelled.
const SKILL_NOTES: [&str; 15] = [
    "навык",
    "наык",
    "взлом",
    "обучен",
    "мастер)",
    "навичк",
    "злам",
    "майстер)",
    "skill",
    "master",
    "trained",
    "lockpick",
    "meister",
    "fertigkeit",
    "geübt",
];

pub(super) fn label_and_derive(build: &mut Build, ids: &mut UniqueIds) {
    let decisions = build.decisions.clone();
    let game = &decisions.game_locks;
    for built in &mut build.built {
        // A stored label stands only for locks that the accepted list knows nothing of.
        if built.entry.in_game.as_ref().is_some_and(|label| label.ids.iter().any(|id| game.contains_key(id)))
        {
            Arc::make_mut(&mut built.entry).in_game = None;
        }
    }
    let mut derived = Vec::new();
    for (key, configuration) in configurations(game) {
        let locks: Vec<&GameLock> = configuration.ids.iter().map(|id| &game[id]).collect();
        let label = InGame { ids: configuration.ids.clone(), skill: configuration.skill };
        let Some(places) = build.by_key.get(&key) else {
            let mut entry = derive(build, &configuration, &locks);
            (entry.id, entry.in_game) = (ids.claim(&entry.id), Some(label));
            derived.push(Built {
                entry: entry.into(),
                origin: Origin::Derived,
                translated: Vec::new(),
                renamed: false,
            });
            continue;
        };
        for &at in places {
            let entry = Arc::make_mut(&mut build.built[at].entry);
            entry.in_game = Some(label.clone());
            if entry.name.is_empty() {
                entry.name = Lang::ALL
                    .map(|lang| (lang.code().to_owned(), composed_name(&locks, &label.ids, lang)))
                    .into();
            }
        }
    }
    build.built.extend(derived);
}

fn derive(build: &Build, configuration: &Configuration, locks: &[&GameLock]) -> Entry {
    let keys =
        Skill::ALL.into_iter().flat_map(|skill| locks.iter().map(move |lock| lock.at(skill).key().clone()));
    let siblings: Vec<&Entry> = keys.flat_map(|key| build.group(&key)).map(|built| &*built.entry).collect();
    let id = format!("{}-{}", slug(&configuration.ids[0].replace("_Lock", "")), configuration.skill);
    let mut entry = Entry::new(id, configuration.lock.clone());

    for lang in Lang::ALL {
        let lends = |sibling: &&&Entry| {
            can_lend_name(sibling) && sibling.text(TextField::Name, lang.code()).is_some()
        };
        let lender = siblings.iter().find(lends);
        let name = match lender {
            Some(lender) => Skill::strip_from(&lender.name[lang.code()], lang).to_owned(),
            None => composed_name(locks, &configuration.ids, lang),
        };
        let source = lender.and_then(|lender| lender.source(TextField::Name, lang.code()));
        entry.set_text(
            TextField::Name,
            lang.code(),
            &format!("{name} ({})", configuration.skill.word(lang)),
            source,
        );
    }
    for sibling in siblings {
        for (field, code, text) in sibling.all_texts() {
            if field == TextField::Desc && entry.text(field, code).is_none() {
                entry.set_text(field, code, text, sibling.source(field, code));
            }
        }
        if entry.tags.is_empty() {
            entry.tags = sibling.tags.iter().filter(|tag| !notes_skill(tag)).cloned().collect();
        }
    }
    entry
}

/// A name of digits says nothing, and one that notes a skill would be wrong for the other two.
fn can_lend_name(entry: &Entry) -> bool {
    entry.name.iter().all(|(code, name)| {
        let name = code.parse().map_or(name.as_str(), |lang| Skill::strip_from(name, lang));
        name.contains(char::is_alphabetic) && !notes_skill(name)
    })
}

fn notes_skill(text: &str) -> bool {
    let text = fold(text);
    SKILL_NOTES.iter().any(|note| text.contains(note))
}

fn composed_name(locks: &[&GameLock], ids: &[String], lang: Lang) -> String {
    let names: Vec<&str> =
        locks.iter().zip(ids).map(|(lock, id)| lang.pick(&lock.name).unwrap_or(id)).collect();
    names.join(" / ")
}
