//! The accepted game locks as chests: each labels its entries, gains those that it lacks, and gives them its texts.

use std::sync::Arc;

use chest_ini::{UniqueIds, slug};
use chest_model::{Configuration, Entry, GameLock, InGame, Skill, TextField, configurations, spaced};
use chest_text::{Language, Texts, fold, words};
use indexmap::{IndexMap, IndexSet};
use lock_key::Key;

use super::face::{Claim, as_chest_would_have, face, gather};
use super::{Build, Built, Home, Origin};
use crate::ChestTexts;

/// A game lock with its texts.
#[derive(Debug, Clone)]
pub struct BuiltChest {
    /// The texts that people gave it, as an entry with its game id and its untrained lock.
    pub face: Built,
    /// The face with the name composed from its id in each language that has no other.
    pub shown: Arc<Entry>,
    /// The face's name, in the languages where that is not just the composed one written down.
    pub real_name: Texts,
    /// Its puzzle at each skill.
    pub keys: [Key; 3],
    /// Its entries' other names.
    pub aliases: Vec<String>,
    /// Whether another chest has the same entries, so that their names may be either's.
    pub is_twin: bool,
    /// What its entries say, and it does not, that no verdict has shown.
    pub unseen: Vec<Claim>,
    pub(crate) claims: Vec<Claim>,
}

impl BuiltChest {
    pub fn id(&self) -> &str {
        &self.shown.id
    }
}

impl Build {
    /// How a chest would be [shown](BuiltChest::shown) if `decided` were all that is decided of it.
    pub fn chest_with(&self, id: &str, decided: Option<&ChestTexts>) -> Option<Arc<Entry>> {
        let game = &self.decisions.game_locks;
        let neighbours = self.chest(id)?.keys.iter().flat_map(|key| self.chests_at(key));
        let neighbours = neighbours.map(|chest| (chest.id().to_owned(), game[chest.id()].clone())).collect();
        Some(chest(self, id, &game[id], decided, &configurations(&neighbours)).shown)
    }
}

pub(super) fn make(build: &mut Build, ids: &mut UniqueIds) {
    let decisions = build.decisions.clone();
    let (game, puzzles) = (&decisions.game_locks, configurations(&decisions.game_locks));
    for built in &mut build.built {
        // A stored label stands only for locks that the accepted list knows nothing of.
        let is_known = |label: &InGame| label.ids.iter().any(|id| game.contains_key(id));
        if built.own.in_game.as_ref().is_some_and(is_known) {
            Arc::make_mut(&mut built.own).in_game = None;
            built.entry = built.own.clone();
        }
    }
    build.chests = game
        .iter()
        .map(|(id, lock)| (id.clone(), chest(build, id, lock, decisions.chests.get(id), &puzzles)))
        .collect();
    build.chests.sort_unstable_keys();
    for (at, chest) in build.chests.values().enumerate() {
        for key in IndexSet::<&Key>::from_iter(&chest.keys) {
            build.chests_by_key.entry(key.clone()).or_default().push(at);
        }
    }
    for (key, Configuration { lock, ids: chest_ids, skill }) in puzzles {
        let places = build.by_key.get(&key).cloned().unwrap_or_else(|| {
            let id = ids.claim(&format!("{}-{skill}", slug(&chest_ids[0].replace("_Lock", ""))));
            build.built.push(Built::new(Entry::new(id, lock).into(), Origin::Derived, Home::Game));
            vec![build.built.len() - 1]
        });
        let chests: Vec<&Entry> = chest_ids.iter().map(|id| &*build.chests[id].shown).collect();
        for at in places {
            let built = &mut build.built[at];
            Arc::make_mut(&mut built.own).in_game = Some(InGame { ids: chest_ids.clone(), skill });
            built.entry = with_texts_of(&built.own, &chests, skill).into();
        }
    }
}

fn chest(
    build: &Build,
    id: &str,
    lock: &GameLock,
    decided: Option<&ChestTexts>,
    puzzles: &IndexMap<Key, Configuration>,
) -> BuiltChest {
    let decisions = &build.decisions;
    let keys = Skill::ALL.map(|skill| lock.at(skill).key().clone());
    let distinct_keys: IndexSet<&Key> = keys.iter().collect();
    let mut members: Vec<&Built> = distinct_keys.iter().flat_map(|key| build.group(key)).collect();
    let sharers = |key: &Key| puzzles.get(key).map_or(&[][..], |puzzle| &puzzle.ids);
    let is_shared = |key: &Key| sharers(key) != [id];
    let owner_of = |built: &Built| owner(&built.own, sharers(built.own.key()));
    members.retain(|built| owner_of(built).is_none_or(|owner| owner == id));
    let mut namers: Vec<&Built> = members.iter().copied().filter(|built| owner_of(built).is_some()).collect();
    namers.sort_by_key(|built| matches!(built.origin, Origin::Ini { .. }));

    let mut blank = Entry::new(id.to_owned(), lock.lock.sorted());
    blank.in_game = Some(InGame { ids: vec![id.to_owned()], skill: Skill::Untrained });
    let translations: Vec<_> =
        distinct_keys.iter().filter_map(|&key| decisions.translations.get(key)).collect();
    let face = face(blank, &members, &namers, decided, &translations);

    let mut shown = Entry::clone(&face.own);
    for (code, name) in lock.name.iter().filter(|(code, _)| face.own.text(TextField::Name, code).is_none()) {
        shown.name.insert(code.clone(), name.clone());
    }
    if shown.name.is_empty() {
        shown.name.insert(Language::EN.into(), id.to_owned());
    }
    let mut real_name = face.own.name.clone();
    real_name.retain(|code, name| lock.name.get(code) != Some(name));
    let names = members.iter().flat_map(|built| as_chest_would_have(&built.own).name.into_values());
    let aliases = decided.into_iter().flat_map(|decided| decided.aliases.clone()).chain(names);
    let is_alias =
        |name: &String| name.contains(char::is_alphabetic) && shown.name.values().all(|own| own != name);
    let claims: IndexSet<Claim> = members.iter().flat_map(|built| Claim::all_in(&built.written)).collect();
    let is_unseen = |claim: &&Claim| {
        !claim.is_made_by(&shown)
            && decided.is_none_or(|decided| !decided.seen.contains(&claim.fingerprint()))
    };
    BuiltChest {
        aliases: aliases.filter(is_alias).collect::<IndexSet<_>>().into_iter().collect(),
        unseen: claims.iter().filter(is_unseen).cloned().collect(),
        claims: claims.into_iter().collect(),
        is_twin: is_shared(&keys[0]),
        shown: shown.into(),
        real_name,
        face,
        keys,
    }
}

/// Which of the chests that have its lock an entry describes. Of twins, it is the one whose id it names.
fn owner<'a>(entry: &Entry, ids: &'a [String]) -> Option<&'a str> {
    if let [only] = ids {
        return Some(only);
    }
    let set = |text: &str| words(&fold(text)).map(str::to_owned).collect::<IndexSet<_>>();
    let named: IndexSet<String> = entry.all_texts().flat_map(|(.., text)| set(text)).collect();
    let fit = |id: &String| set(&spaced(id)).intersection(&named).count();
    ids.iter().find(|id| ids.iter().all(|other| other == *id || fit(other) < fit(id))).map(String::as_str)
}

/// `entry` with the texts of its chest, or of both twins, and its skill in its name.
fn with_texts_of(entry: &Entry, chests: &[&Entry], skill: Skill) -> Entry {
    let mut dressed = entry.clone();
    (dressed.name, dressed.desc, dressed.tags, dressed.img) = Default::default();
    dressed.sources.retain(|place, _| !place.starts_with("name.") && !place.starts_with("desc."));
    for code in chests.iter().flat_map(|chest| chest.name.keys()) {
        let language = code.parse().unwrap_or(Language::EN);
        let names: IndexSet<&str> = chests
            .iter()
            .map(|chest| chest.name.get(code).map_or(chest.title(language), String::as_str))
            .collect();
        let name = skill.mark(&Vec::from_iter(names).join(" / "), language);
        dressed.set_text(TextField::Name, code, &name, chests[0].source(TextField::Name, code));
    }
    chests.iter().for_each(|chest| gather(&mut dressed, chest));
    dressed
}
