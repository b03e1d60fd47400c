//! Random patches, exports and undos. No chest's texts change without a verdict on them.

use std::collections::{BTreeMap, HashSet};

use chest_review::verdict;
use chest_review::{Kind, Offer};
use fastrand::Rng;
use serde_json::Value;

use crate::desk::{Desk, record};
use crate::world::{BODIES, OWNERS, World, owner_s_record, texts_by_object, village};

/// So few that twins come and go all the time. One is another's trained puzzle.
fn any_body(rng: &mut Rng) -> String {
    let others = ["01256 A:B+;D:E+", "01256 D:E+;A:B+;C:D-", "0605 A:B+;C:D-;B:D+", "12 A:B+"];
    rng.choice([&BODIES[..], &others].concat()).unwrap().to_owned()
}

pub(crate) fn random_patch(world: &mut World, rng: &mut Rng, step: usize) {
    let ids: Vec<String> = world.locks.keys().cloned().collect();
    let [one, other] = [0; 2].map(|_| rng.choice(&ids).unwrap().clone());
    let objects: Vec<u32> = world.objects.keys().copied().collect();
    let [first, second] = [0; 2].map(|_| *rng.choice(&objects).unwrap());
    let fresh = format!("NC_Chest_{step}_{}_Lock", rng.u32(..));
    match rng.u8(..9) {
        0 => world.locks[&one] = any_body(rng),
        1 => world.locks[&one] = world.locks[&other].clone(),
        2 => {
            (world.locks[&one], world.locks[&other]) =
                (world.locks[&other].clone(), world.locks[&one].clone())
        }
        3 => world.rename(&one, &fresh),
        4 => world
            .objects
            .extend([(first, world.objects[&second].clone()), (second, world.objects[&first].clone())]),
        5 => _ = world.objects.insert(first, one),
        6 if objects.len() > 3 => {
            let lock = world.objects.remove(&first).unwrap();
            if rng.bool() && !world.objects.values().any(|other| *other == lock) {
                world.locks.shift_remove(&lock);
            }
        }
        // An object comes back, is new, or gets a lock of its own.
        _ => {
            world.locks.insert(fresh.clone(), any_body(rng));
            world.objects.insert(rng.u32(1..9), fresh);
        }
    }
}

struct Run {
    desk: Desk,
    world: World,
    rng: Rng,
    records: Vec<String>,
    /// What each object's chest said when it was last seen, or after the last verdict on its texts.
    expected: BTreeMap<u32, Value>,
    /// The decisions and the expected texts before each verdict.
    earlier: Vec<(String, BTreeMap<u32, Value>)>,
}

impl Run {
    fn export(&mut self, step: usize) {
        let at = self.rng.usize(..self.records.len());
        match self.rng.u8(..4) {
            0 if self.records.len() > 1 => drop(self.records.remove(at)),
            1 => self.records[at] = self.records[at].replace("A:B+", "A:B-"),
            2 => self.records[at] = self.records[at].replace("EN: ", "EN: Right "),
            _ => {
                let name = format!("EN: Loft {step} of the {}", self.rng.choice(OWNERS).unwrap());
                self.records.push(record(
                    &format!("new{step}"),
                    &name,
                    &any_body(&mut self.rng),
                    "tags=dusty",
                ));
            }
        }
        self.desk.ini = self.records.concat();
    }

    fn verdict(&mut self, decide: impl FnOnce(&mut Desk)) {
        let before = self.desk.decisions.text().to_owned();
        decide(&mut self.desk);
        if before != self.desk.decisions.text() {
            self.earlier.push((before, self.expected.clone()));
        }
    }

    /// Takes a patch in, all at once or an item at a time. Where a person is asked, it is another chest.
    fn accept_patch(&mut self) {
        self.world.sync(&mut self.desk);
        let mut kinds = [Kind::Game, Kind::Retired];
        self.rng.shuffle(&mut kinds);
        for kind in kinds {
            if self.rng.bool() {
                self.verdict(|desk| desk.accept(&[kind]));
            }
            while let Some(item) =
                self.rng.choice(Vec::from_iter(self.desk.items().into_iter().filter(|it| it.kind == kind)))
            {
                let choice = item.choices.len() - 1;
                self.verdict(|desk| {
                    desk.decide(|context, _| {
                        verdict::rule(context, &item, Offer::Accept, choice, &Default::default())
                    })
                    .unwrap();
                });
                self.check(&[]);
            }
        }
    }

    /// `decided` are the objects whose texts have just had a verdict.
    fn check(&mut self, decided: &[u32]) {
        for (object, texts) in texts_by_object(&self.desk) {
            match self.expected.insert(object, texts.clone()) {
                Some(expected) if !decided.contains(&object) => {
                    assert_eq!(texts, expected, "object {object}")
                }
                _ => {}
            }
        }
        let database = self.desk.database();
        let ids: HashSet<&str> = database.entries.iter().map(|entry| entry.id()).collect();
        assert_eq!(ids.len(), database.entries.len());
    }

    fn object_of(&self, chest: &str) -> Vec<u32> {
        let build = self.desk.build();
        build
            .chest(chest)
            .unwrap()
            .last_object()
            .iter()
            .flat_map(|facts| &facts.loot)
            .map(|loot| loot.count)
            .collect()
    }

    fn step(&mut self, step: usize) {
        let mut decided = Vec::new();
        match self.rng.u8(..10) {
            0..=3 => {
                for _ in 0..self.rng.u8(1..4) {
                    random_patch(&mut self.world, &mut self.rng, step);
                }
                self.accept_patch();
                assert!(texts_by_object(&self.desk).keys().eq(self.world.objects.keys()));
            }
            4..=5 => self.export(step),
            6 => {
                let ids: Vec<String> =
                    self.desk.build().chests().map(|chest| chest.id().to_owned()).collect();
                let on_objects = ids.into_iter().filter(|id| {
                    self.desk.database().chests.iter().any(|it| it.id == *id && it.facts.at.is_some())
                });
                let id = self.rng.choice(Vec::from_iter(on_objects)).unwrap();
                decided = self.object_of(&id);
                self.verdict(|desk| desk.edit(&id, &[("name.en", &format!("Typed {step}"))]));
            }
            7 => {
                // Only the records change: the chests that they speak to get items of their own.
                let kind = self.rng.choice([Kind::Orphan, Kind::Unknown]).unwrap();
                self.verdict(|desk| desk.accept(&[kind]));
            }
            _ => {
                for _ in 0..self.rng.usize(..3) {
                    let Some((text, expected)) = self.earlier.pop() else { break };
                    self.desk.undo();
                    assert_eq!(
                        self.desk.decisions.text().parse::<Value>().unwrap(),
                        text.parse::<Value>().unwrap()
                    );
                    self.expected = expected;
                }
            }
        }
        self.check(&decided);
    }
}

#[test]
fn no_series_of_patches_exports_and_undos_changes_a_text_without_a_verdict_on_it() {
    let seeds = std::env::var("SEEDS").map_or(12, |count| count.parse().unwrap());
    let (start, world) = village();
    let mut verdicts = 0;
    for seed in 0..seeds {
        println!("seed {seed}");
        let (desk, world, rng) = (start.clone(), world.clone(), Rng::with_seed(seed));
        let (records, expected) = ((0..6).map(owner_s_record).collect(), texts_by_object(&desk));
        let mut run = Run { desk, world, rng, records, expected, earlier: Vec::new() };
        for step in 0..24 {
            run.step(step);
        }
        verdicts += run.earlier.len() as u64;
    }
    assert!(verdicts > seeds * 8, "{verdicts}");
}
