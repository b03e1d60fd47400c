//! Joins the locks, the objects and the spots. Letter case drifts in every kind of id, so all joins ignore it.

use std::collections::HashMap;

use chest_model::{ChestKind, Facts, GameItem, GameLock, Holder, Loot};
use chest_review::WorldSnapshot;
use indexmap::{IndexMap, IndexSet};

use crate::backdrop;
use crate::objects::Object;
use crate::spots::Spots;

/// Something in the ModKit that does not join up.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Oddity {
    #[error("{object} names the lock {lock}, which the game does not define")]
    UndefinedLock { object: String, lock: String },
    #[error(
        "{object} has the lock {lock}, which {other} has too; both are kept, and {object} is the chest {id}"
    )]
    SharedLock { object: String, lock: String, other: String, id: String },
}

/// The one spelling of each item: that of its class, where some chest holds it.
struct Spellings<'a>(HashMap<String, &'a String>);

impl<'a> Spellings<'a> {
    fn of(objects: &[(ChestKind, &'a Object)]) -> Self {
        let held = objects.iter().flat_map(|(_, object)| &object.loot).map(|loot| &loot.item);
        let keys = objects.iter().flat_map(|(_, object)| &object.keys);
        Self(held.chain(keys).rev().map(|id| (id.to_lowercase(), id)).collect())
    }

    fn spell(&self, id: &String) -> String {
        self.0.get(&id.to_lowercase()).copied().unwrap_or(id).clone()
    }

    /// With an item that is added twice counted once.
    fn loot(&self, object: &Object) -> Vec<Loot> {
        let mut counts: IndexMap<String, u32> = IndexMap::new();
        for Loot { item, count } in object.loot.iter().filter(|loot| loot.count > 0) {
            let sum = counts.entry(self.spell(item)).or_default();
            *sum = sum.saturating_add(*count);
        }
        counts.into_iter().map(|(item, count)| Loot { item, count }).collect()
    }
}

/// Of two objects with one lock, the one that is `accepted` with it keeps its id.
pub(crate) fn join(
    locks: &IndexMap<String, GameLock>,
    chests: &[Object],
    doors: &[Object],
    spots: &Spots,
    accepted: &IndexMap<String, Facts>,
) -> (WorldSnapshot, Vec<Oddity>) {
    let objects: Vec<(ChestKind, &Object)> = [(ChestKind::Chest, chests), (ChestKind::Door, doors)]
        .into_iter()
        .flat_map(|(kind, objects)| objects.iter().map(move |object| (kind, object)))
        .collect();
    let spellings = Spellings::of(&objects);
    let lock_ids: HashMap<String, &String> = locks.keys().map(|id| (id.to_lowercase(), id)).collect();
    let lock_of = |object: &Object| lock_ids.get(&object.lock.as_ref()?.to_lowercase()).copied();
    let at = |object: &Object| spots.position_of(&object.name);

    let unused = Facts { kind: Some(ChestKind::Unused), ..Facts::default() };
    let mut facts: IndexMap<String, Facts> = locks.keys().map(|id| (id.clone(), unused.clone())).collect();
    let (mut oddities, mut chest_ids) = (Vec::new(), HashMap::new());
    let is_accepted = |object: &Object| {
        let Some(known) = lock_of(object).and_then(|id| accepted.get(id)) else { return false };
        match &known.object {
            Some(name) => name.eq_ignore_ascii_case(&object.name),
            None => known.at.is_some() && known.at == at(object),
        }
    };
    let mut in_turn = objects.clone();
    in_turn.sort_by_key(|(_, object)| !is_accepted(object));
    for (kind, object) in in_turn {
        let Some(lock) = object.lock.clone() else { continue };
        let Some(lock_id) = lock_of(object) else {
            oddities.push(Oddity::UndefinedLock { object: object.name.clone(), lock });
            continue;
        };
        let keys: IndexSet<String> = object.keys.iter().map(|key| spellings.spell(key)).collect();
        let mut own = Facts {
            kind: Some(kind),
            tier: object.tier,
            keys: keys.into_iter().collect(),
            loot: spellings.loot(object),
            at: at(object),
            object: Some(object.name.clone()),
            shares_lock: None,
        };

        let mut id = lock_id.clone();
        if let Some(other) = facts.get(lock_id).and_then(|first| first.object.clone()) {
            let mut number = 1;
            while facts.contains_key(&id) {
                number += 1;
                id = format!("{lock_id}~{number}");
            }
            own.shares_lock = Some(lock_id.clone());
            oddities.push(Oddity::SharedLock { object: object.name.clone(), lock, other, id: id.clone() });
        }
        chest_ids.insert(&object.name, id.clone());
        facts.insert(id, own);
    }

    let mut holders: HashMap<&String, Vec<Holder>> =
        facts.values().flat_map(|facts| &facts.keys).map(|key| (key, Vec::new())).collect();
    for &(_, object) in &objects {
        for loot in spellings.loot(object) {
            let Some(holders) = holders.get_mut(&loot.item) else { continue };
            let (id, chest) = (object.name.clone(), chest_ids.get(&object.name).cloned());
            holders.push(Holder { id, kind: object.holds_as, chest, name: IndexMap::new(), at: at(object) });
        }
    }
    let item = |id: &String| GameItem {
        holders: holders.get(id).cloned().unwrap_or_default(),
        ..GameItem::default()
    };
    let mut items: IndexMap<String, GameItem> =
        facts.values().flat_map(Facts::items).map(|id| (id.clone(), item(id))).collect();
    items.sort_keys();
    let backdrop = backdrop::of(&spots.positions);
    (WorldSnapshot { facts, items, backdrop, ..WorldSnapshot::default() }, oddities)
}
