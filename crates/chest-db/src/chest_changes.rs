//! What changed between two versions of the database, chest by chest.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use chest_model::{Database, Entry, GameChest, GameItem, Skill};
use chest_text::{Language, Texts, printable};
use serde_json::{Value, json};

use crate::compare::FieldChange;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Happened {
    Added,
    Removed,
    Changed,
}

/// What has happened to one chest, or to one item of its loot.
#[derive(Debug, Clone, PartialEq)]
pub struct ChestChange {
    pub happened: Happened,
    pub id: String,
    pub name: Texts,
    /// Empty unless it was changed.
    pub fields: Vec<FieldChange>,
}

/// A line for the chest, and one for each field with its two values.
impl fmt::Display for ChestChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.happened {
            Happened::Added => '+',
            Happened::Removed => '-',
            Happened::Changed => '~',
        };
        write!(f, "{sign} {}", printable(&self.id))?;
        if let Some(name) = Language::EN.pick(&self.name) {
            write!(f, " ({})", printable(name))?;
        }
        for change in &self.fields {
            write!(f, "\n    {}: {:?} -> {:?}", printable(&change.field), change.before, change.after)?;
        }
        Ok(())
    }
}

/// The chests that differ, and then the items that do.
pub fn compare_chests(old: &Database, new: &Database) -> Vec<ChestChange> {
    let (old_entries, new_entries) = (entries_by_id(old), entries_by_id(new));
    let pairs: HashMap<usize, usize> =
        pair_chests(&old.chests, &new.chests).into_iter().map(|(before, after)| (after, before)).collect();
    let mut changes = Vec::new();
    let mut note = |happened, id: &str, name: &Texts, fields| {
        changes.push(ChestChange { happened, id: id.to_owned(), name: name.clone(), fields });
    };

    for (at, after) in new.chests.iter().enumerate() {
        let Some(before) = pairs.get(&at).map(|&at| &old.chests[at]) else {
            note(Happened::Added, &after.id, &after.name, Vec::new());
            continue;
        };
        let mut fields = lock_change((before, &old_entries), (after, &new_entries));
        if before != after {
            fields.extend(FieldChange::between(Some(&summary(before)), Some(&summary(after))));
        }
        if !fields.is_empty() {
            note(Happened::Changed, &after.id, &after.name, fields);
        }
    }

    let kept: HashSet<&usize> = pairs.values().collect();
    for (at, before) in old.chests.iter().enumerate() {
        if !kept.contains(&at) {
            note(Happened::Removed, &before.id, &before.name, Vec::new());
        }
    }

    // An item comes and goes with some chest's loot, which is listed already.
    for (id, after) in &new.items {
        if let Some(before) = old.items.get(id).filter(|&before| before != after) {
            note(
                Happened::Changed,
                id,
                &after.name,
                FieldChange::between(Some(&item_summary(before)), Some(&item_summary(after))),
            );
        }
    }
    changes
}

/// The places in `old` and in `new` of each chest that both have, whatever has become of its id.
pub(crate) fn pair_chests(old: &[Arc<GameChest>], new: &[Arc<GameChest>]) -> Vec<(usize, usize)> {
    let first_id = |chest: &GameChest| chest.former_ids.first().unwrap_or(&chest.id).clone();
    let mut unpaired: HashMap<String, Vec<usize>> = HashMap::new();
    for (at, chest) in old.iter().enumerate() {
        unpaired.entry(first_id(chest)).or_default().push(at);
    }

    // A new chest may have the id that a renamed one has left, so the renamed choose first.
    let mut order: Vec<usize> = (0..new.len()).collect();
    order.sort_by_key(|&at| new[at].former_ids.is_empty());
    let mut pairs = Vec::new();
    for at in order {
        let Some(namesakes) = unpaired.get_mut(&first_id(&new[at])).filter(|all| !all.is_empty()) else {
            continue;
        };
        let same_id = namesakes.iter().position(|&before| old[before].id == new[at].id);
        pairs.push((namesakes.swap_remove(same_id.unwrap_or(0)), at));
    }
    pairs
}

type EntriesById<'a> = HashMap<&'a str, &'a Entry>;

fn entries_by_id(database: &Database) -> EntriesById<'_> {
    database.valid_entries().map(|entry| (entry.id.as_str(), &**entry)).collect()
}

/// The lock at the lowest skill at which it differs. A patch that only reorders the links shows at a higher one.
fn lock_change(
    before: (&GameChest, &EntriesById<'_>),
    after: (&GameChest, &EntriesById<'_>),
) -> Vec<FieldChange> {
    for skill in Skill::ALL {
        let [before, after] = [before, after].map(|(chest, entries)| {
            chest.entries.get(&skill).and_then(|id| entries.get(id.as_str())).map(|entry| entry.lock())
        });
        if before != after {
            let [before, after] =
                [before, after].map(|lock| lock.map(ToString::to_string).unwrap_or_default());
            let field = if skill == Skill::Untrained { "lock".to_owned() } else { format!("lock.{skill}") };
            return vec![FieldChange { field, before, after }];
        }
    }
    Vec::new()
}

/// What a maintainer would want to be told of. The hint only follows the other chests.
fn summary(chest: &GameChest) -> Value {
    let facts = &chest.facts;
    let loot: Vec<String> = facts.loot.iter().map(|loot| format!("{} ×{}", loot.item, loot.count)).collect();
    let mut summary = json!({
        "id": chest.id,
        "kind": facts.kind,
        "tier": facts.tier,
        "keys": facts.keys,
        "loot": loot,
        "place": facts.at,
        "name": chest.name,
        "desc": chest.desc,
        "tags": chest.tags,
        "img": chest.img,
        "aliases": chest.aliases.join(" · "),
        "entries": chest.entries.values().collect::<Vec<_>>(),
    });
    if let Some(fields) = summary.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    summary
}

/// Its holders are one line, so that one who goes does not shift all the others.
fn item_summary(item: &GameItem) -> Value {
    let mut holders = Vec::new();
    for holder in &item.holders {
        let id = holder.chest.as_ref().unwrap_or(&holder.id);
        holders.push(match holder.at {
            Some([x, y, z]) => format!("{id} ({x}, {y}, {z})"),
            None => id.clone(),
        });
    }
    let mut summary = json!(item);
    summary["holders"] = json!(holders);
    summary
}
