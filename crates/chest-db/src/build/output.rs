//! A build as the contents of `chests.json`.

use std::collections::HashMap;
use std::sync::Arc;

use chest_model::{Database, Entry, GameChest, Offset, Position, Region, Skill, Stored, spaced};
use chest_text::{Language, Texts, words};
use indexmap::IndexSet;

use super::{Build, BuiltChest};

/// A name with fewer words than this, such as "Old Camp, chest", places nothing.
const WORDS_THAT_PLACE: usize = 4;
/// Farther than this, in metres, a chest of another region is no help.
const NEARBY: f64 = 60.0;

impl Build {
    /// The contents of `chests.json`, with no date.
    pub fn database(&self) -> Database {
        let decisions = &self.decisions;
        let landmarks: Vec<(&BuiltChest, Position)> = self
            .chests()
            .filter(|chest| is_described(chest) || has_telling_id(chest))
            .filter_map(|c| Some((c, self.position(c)?)))
            .collect();
        let mut database = Database::default();
        database.added_languages = decisions.added_languages().collect();
        database.entries = self.entries().cloned().map(Stored::Valid).collect();
        database.chests = self.chests().map(|chest| self.row(chest, &landmarks).into()).collect();
        let items: IndexSet<&String> = database.chests.iter().flat_map(|chest| chest.facts.items()).collect();
        database.items = items
            .into_iter()
            .filter_map(|id| Some((id.clone(), decisions.game_items.get(id)?.clone())))
            .collect();
        database.items.sort_unstable_keys();
        database.backdrop = decisions.backdrop();
        database
    }

    /// [`database`](Self::database) as the next version of `old`, whose fields that no source gives it keeps.
    pub fn database_after(&self, old: &Database, now: &str) -> Database {
        let mut new = self.database();
        let mut by_lock: HashMap<_, Vec<&Entry>> = HashMap::new();
        old.valid_entries().for_each(|entry| by_lock.entry(entry.key()).or_default().push(entry));
        for stored in &mut new.entries {
            let Stored::Valid(entry) = stored else { continue };
            let Some(same) = by_lock.get(entry.key()) else { continue };
            let before = same.iter().find(|old| old.id == entry.id).unwrap_or(&same[0]);
            if before.has_unknown_fields() {
                Arc::make_mut(entry).keep_unknown_fields(before);
            }
        }
        let keep = |new: &mut serde_json::Map<_, _>, old: &serde_json::Map<String, serde_json::Value>| {
            old.iter().for_each(|(name, value)| _ = new.entry(name).or_insert_with(|| value.clone()));
        };
        for before in old.chests.iter().filter(|chest| !chest.extra.is_empty()) {
            let same = new.chests.iter_mut().filter(|chest| chest.id == before.id);
            same.for_each(|chest| keep(&mut Arc::make_mut(chest).extra, &before.extra));
        }
        for (id, item) in &mut new.items {
            old.items.get(id).inspect(|before| keep(&mut item.extra, &before.extra));
        }
        new.extra.clone_from(&old.extra);
        new.following(old, now)
    }

    fn position(&self, chest: &BuiltChest) -> Option<Position> {
        self.decisions.game_facts.get(chest.id())?.at
    }

    fn row(&self, chest: &BuiltChest, landmarks: &[(&BuiltChest, Position)]) -> GameChest {
        let (id, shown) = (chest.id(), Entry::clone(&chest.shown));
        let entry_at = |(skill, key)| {
            let entry = self.group(key).first().filter(|_| self.solves(key))?.entry.id.clone();
            Some((skill, entry))
        };
        let mut row = GameChest::default();
        (row.id, row.region) = (id.to_owned(), Region::of(id).name().to_owned());
        (row.name, row.desc, row.tags, row.img) = (shown.name, shown.desc, shown.tags, shown.img);
        (row.sources, row.aliases) = (shown.sources, chest.aliases.clone());
        row.entries = Skill::ALL.into_iter().zip(&chest.keys).filter_map(entry_at).collect();
        row.facts = self.decisions.game_facts.get(id).cloned().unwrap_or_default();
        row.hint = self.hint(chest, landmarks).unwrap_or_default();
        row.extra = self.decisions.chests.get(id).map(|decided| decided.extra.clone()).unwrap_or_default();
        row
    }

    /// The way to a chest from the nearest one that a player can find. One that a player has named needs that only if
    /// its id is a mere number, as a digger's is, and gains nothing from a landmark that is as vague.
    fn hint(&self, chest: &BuiltChest, landmarks: &[(&BuiltChest, Position)]) -> Option<Texts> {
        let is_named = is_described(chest);
        let needs_one = chest.face.own.desc.is_empty() && !(is_named && has_telling_id(chest));
        let at = self.position(chest).filter(|_| needs_one)?;
        // Two chests that have nothing but a telling id would each be placed by the other.
        let is_vague = !has_telling_id(chest);
        let is_better = |other: &BuiltChest| other.id() != chest.id() && (is_vague || is_described(other));
        let others = landmarks.iter().filter(|(other, _)| is_better(other));
        let ways = others.map(|&(other, from)| (other, Offset::between(from, at)));
        let helps = |(other, way): &(&BuiltChest, Offset)| match is_named {
            true => way.distance() < NEARBY && has_telling_id(other),
            false => way.distance() < NEARBY || Region::of(other.id()) == Region::of(chest.id()),
        };
        let nearer = |a: &(_, Offset), b: &(_, Offset)| a.1.distance().total_cmp(&b.1.distance());
        let any = || ways.clone().filter(|_| !is_named).min_by(nearer);
        let (from, way) = ways.clone().filter(helps).min_by(nearer).or_else(any)?;
        let line =
            |language: Language| (language.into(), way.from_place(from.shown.title(language), language));
        Some(self.decisions.languages().into_iter().map(line).collect())
    }
}

fn is_described(chest: &BuiltChest) -> bool {
    let places = |name: &String| words(name).count() >= WORDS_THAT_PLACE;
    !chest.face.own.desc.is_empty() || chest.real_name.values().any(places)
}

/// Whether its id names a person or a room.
fn has_telling_id(chest: &BuiltChest) -> bool {
    let id = spaced(chest.id());
    let rest: Vec<&str> =
        words(&id).skip(1).filter(|word| !["Chest", "Door", "Lock"].contains(word)).collect();
    // Three digits number a nameless person, and two the chests of one place.
    let is_number = |word: &&str| word.starts_with(char::is_numeric);
    !rest.iter().all(is_number) && !rest.iter().any(|word| is_number(word) && word.len() > 2)
}
