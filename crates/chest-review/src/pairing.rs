//! Which of the game's chests is which of ours. A patch may rename a lock, or put it on another object.
//!
//! A chest is its object, so that is asked first. A rename and a swap of two locks are then the same thing: an object
//! whose lock has another id.

use std::collections::HashMap;

use chest_db::{Build, BuiltChest};
use chest_model::{Facts, GameLock, Position, Skill};
use indexmap::IndexMap;
use lock_key::Key;

/// A chest as the last sync saw it.
pub(crate) struct Pair<'a> {
    pub(crate) id: &'a str,
    pub(crate) lock: &'a GameLock,
    /// `None` if only the lock script was read.
    pub(crate) facts: Option<&'a Facts>,
    /// The chest of ours that it is, which may be a retired one.
    pub(crate) known: Option<&'a BuiltChest>,
}

impl Pair<'_> {
    /// Whether only the lock says that the two are one chest, while their objects differ in name and in place.
    pub(crate) fn is_doubtful(&self) -> bool {
        let (Some(now), Some(before)) = (self.facts, self.known.and_then(BuiltChest::last_object)) else {
            return false;
        };
        [Sign::Object, Sign::Place].into_iter().all(|sign| {
            match (sign.of_facts(before), sign.of_facts(now)) {
                (Some(before), Some(now)) => before != now,
                _ => false,
            }
        })
    }
}

pub(crate) struct Pairing<'a> {
    /// In the game's order.
    pub(crate) pairs: Vec<Pair<'a>>,
    /// Our chests that the game no longer has.
    pub(crate) gone: Vec<&'a BuiltChest>,
}

/// What a chest can be known by.
#[derive(Clone, Copy)]
enum Sign {
    Object,
    /// Earlier releases stored no object's name.
    Place,
    Id,
    /// For a renamed lock whose object is not known.
    Puzzles,
}

#[derive(PartialEq, Eq, Hash)]
enum Mark {
    /// In lower case, since the game's letter case drifts.
    Name(String),
    Place(Position),
    Puzzles([Key; 3]),
}

impl Sign {
    /// The surest first.
    const ALL: [Self; 4] = [Self::Object, Self::Place, Self::Id, Self::Puzzles];

    fn of(self, id: &str, lock: &GameLock, facts: Option<&Facts>) -> Option<Mark> {
        match self {
            Self::Object | Self::Place => self.of_facts(facts?),
            Self::Id => Some(Mark::Name(id.to_lowercase())),
            Self::Puzzles => Some(Mark::Puzzles(Skill::ALL.map(|skill| lock.at(skill).key().clone()))),
        }
    }

    fn of_facts(self, facts: &Facts) -> Option<Mark> {
        match self {
            Self::Object => Some(Mark::Name(facts.object.as_ref()?.to_lowercase())),
            Self::Place => Some(Mark::Place(facts.at?)),
            Self::Id | Self::Puzzles => None,
        }
    }
}

pub(crate) fn pair<'a>(
    build: &'a Build,
    locks: &'a IndexMap<String, GameLock>,
    facts: Option<&'a IndexMap<String, Facts>>,
) -> Pairing<'a> {
    let mut pairs = Vec::new();
    for (id, lock) in locks {
        pairs.push(Pair { id, lock, facts: facts.and_then(|all| all.get(id)), known: None });
    }

    let (mut retired, mut in_game): (Vec<&BuiltChest>, Vec<&BuiltChest>) =
        build.chests_and_retired().iter().partition(|chest| chest.is_retired());
    for sign in Sign::ALL {
        pair_by(sign, &mut pairs, &mut in_game);
        pair_by(sign, &mut pairs, &mut retired);
    }
    Pairing { pairs, gone: in_game }
}

/// Pairs those that are alone with their mark on both sides, and takes them out of `ours`.
fn pair_by<'a>(sign: Sign, pairs: &mut [Pair<'a>], ours: &mut Vec<&'a BuiltChest>) {
    let mut sides: HashMap<Mark, (Vec<usize>, Vec<usize>)> = HashMap::new();
    for (at, chest) in ours.iter().enumerate() {
        if let Some(mark) = sign.of(chest.id(), &chest.lock, chest.last_object()) {
            sides.entry(mark).or_default().0.push(at);
        }
    }
    if sides.is_empty() {
        return;
    }
    for (at, pair) in pairs.iter().enumerate().filter(|(_, pair)| pair.known.is_none()) {
        if let Some(mark) = sign.of(pair.id, pair.lock, pair.facts) {
            sides.entry(mark).or_default().1.push(at);
        }
    }

    let mut left: Vec<Option<&BuiltChest>> = ours.iter().copied().map(Some).collect();
    for (known, synced) in sides.values() {
        if let ([known], [synced]) = (&known[..], &synced[..]) {
            pairs[*synced].known = left[*known].take();
        }
    }
    *ours = left.into_iter().flatten().collect();
}
