//! A miniature game, and the things that a patch does to it.

use std::collections::BTreeMap;

use chest_model::{ChestKind, Facts, GameLock, Loot};
use chest_review::{GameSnapshot, Item, Kind, Offer, WorldSnapshot};
use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::desk::{Desk, record};

pub(crate) const OWNERS: [&str; 6] = ["Miller", "Smith", "Baker", "Brewer", "Tanner", "Cooper"];
/// The baker's and the brewer's are twins.
pub(crate) const BODIES: [&str; 6] = [
    "01256 C:D-;A:B+;D:E+",
    "654 B:A-;A:C+",
    "1111 A:B+;B:C+;C:D-",
    "1111 A:B+;B:C+;C:D-",
    "222 A:B-;A:C+",
    "50505 A:E+;B:A-;C:D+",
];
pub(crate) const SAFE: [Kind; 6] =
    [Kind::Game, Kind::Retired, Kind::Fix, Kind::Dedup, Kind::Text, Kind::Chest];

pub(crate) fn id(owner: &str) -> String {
    format!("OC_Chest_{owner}_Lock")
}

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) locks: IndexMap<String, String>,
    /// The lock of each object, by its number, which also gives its place and its loot.
    pub(crate) objects: BTreeMap<u32, String>,
    syncs: usize,
}

impl World {
    pub(crate) fn new() -> Self {
        let locks = OWNERS.iter().zip(BODIES).map(|(owner, body)| (id(owner), body.to_owned())).collect();
        Self { locks, objects: (1..).zip(OWNERS.map(id)).collect(), syncs: 0 }
    }

    pub(crate) fn rename(&mut self, from: &str, to: &str) {
        let body = self.locks.shift_remove(from).unwrap();
        self.locks.insert(to.to_owned(), body);
        for lock in self.objects.values_mut().filter(|lock| *lock == from) {
            to.clone_into(lock);
        }
    }

    pub(crate) fn sync(&mut self, desk: &mut Desk) {
        self.syncs += 1;
        let taken = Some(format!("2026-01-01T00:00:00.{:03}Z", self.syncs));
        let unused = Facts { kind: Some(ChestKind::Unused), ..Facts::default() };
        let mut facts: IndexMap<String, Facts> =
            self.locks.keys().map(|id| (id.clone(), unused.clone())).collect();
        for (&number, lock) in &self.objects {
            let is_second = facts[lock].object.is_some();
            let own = Facts {
                kind: Some(ChestKind::Chest),
                loot: vec![Loot { item: "ItFo_Cheese".into(), count: number }],
                at: Some([number as i32 * 1000, 0, 0]),
                object: Some(format!("IO_{number}")),
                shares_lock: is_second.then(|| lock.clone()),
                ..Facts::default()
            };
            facts.insert(if is_second { format!("{lock}~{number}") } else { lock.clone() }, own);
        }
        let lock = |body: &str| json!({ "lock": body });
        let locks = self
            .locks
            .iter()
            .map(|(id, body)| (id.clone(), serde_json::from_value::<GameLock>(lock(body)).unwrap()));
        let game = GameSnapshot { locks: locks.collect(), taken: taken.clone(), ..GameSnapshot::default() };
        desk.snapshots.game = Some(game.into());
        desk.world = Some(WorldSnapshot { facts, taken, ..WorldSnapshot::default() }.into());
    }

    /// Takes in what the game says, and no texts. Where a person is asked, it is another chest.
    pub(crate) fn accept_patch(&mut self, desk: &mut Desk) {
        self.sync(desk);
        for kind in [Kind::Game, Kind::Retired] {
            desk.accept(&[kind]);
            while let Some(item) = desk.items().into_iter().find(|item| item.kind == kind) {
                desk.rule(kind, Offer::Accept, item.choices.len() - 1, &[]);
            }
        }
    }

    /// What `review-db setup` does.
    pub(crate) fn set_up(&mut self, desk: &mut Desk) {
        self.sync(desk);
        // Working the queue out is most of a test's time, so the kinds that it lacks are skipped.
        while let Some(kind) = desk.look(|_, queue| {
            SAFE.into_iter().find(|&kind| queue.of_kind(kind).iter().any(Item::has_proposal))
        }) {
            let before = desk.decisions.clone();
            desk.accept(&[kind]);
            assert_ne!(before.text(), desk.decisions.text());
        }
    }
}

pub(crate) fn owner_s_record(at: usize) -> String {
    let (owner, lower) = (OWNERS[at], OWNERS[at].to_lowercase());
    let name = format!("EN: Behind the {owner} workshop; DE: Hinter der Werkstatt {owner}");
    record(&lower, &name, BODIES[at], &format!("desc=Ask the {owner}\ntags=near {lower}"))
}

/// Every chest has a record, and all is accepted.
pub(crate) fn village() -> (Desk, World) {
    let (mut desk, mut world) = (Desk::new(&Vec::from_iter((0..6).map(owner_s_record))), World::new());
    world.set_up(&mut desk);
    assert_eq!(desk.kinds(), []);
    (desk, world)
}

/// The texts of each object's chest, by the object's number as its loot tells it.
pub(crate) fn texts_by_object(desk: &Desk) -> BTreeMap<u32, Value> {
    let mut texts = BTreeMap::new();
    for chest in desk.database().chests {
        if let Some(loot) = chest.facts.loot.first() {
            let own = json!([chest.name, chest.desc, chest.tags, chest.img, chest.aliases, chest.region]);
            assert!(texts.insert(loot.count, own).is_none());
        }
    }
    texts
}
