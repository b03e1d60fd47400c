//! Telling a build from sources that were cut short from one that only has less to say.

use std::collections::HashSet;

use chest_model::Database;
use lock_key::Key;

use crate::build::Build;
use crate::entries::Origin;

/// More locks gone than a build may lose without being told to.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "this build would lose {} of the {of} locks, or their records, and no decision accounts for that; \
     check that the ini and the decisions are whole, or run build-db --force",
    lost.len()
)]
pub struct Loss {
    pub lost: Vec<Key>,
    pub of: usize,
}

/// Whether `build` loses over a tenth of the locks of `old`, besides those that a decision or `allowed` names.
///
/// A chest has its entries whatever the ini holds, so the locks that lose only their records are counted apart.
pub fn loss(old: &Database, build: &Build, allowed: &HashSet<Key>) -> Option<Loss> {
    let before: HashSet<&Key> = old.valid_entries().map(|entry| entry.key()).collect();
    let allowed: HashSet<&Key> = allowed.iter().chain(&build.decisions.withdrawn).collect();
    let new_ids: HashSet<&String> = build.all_entries().iter().map(|built| &built.published.id).collect();
    let has_records = |key: &Key| build.group(key).iter().any(|built| built.origin != Origin::Derived);

    let (mut gone, mut without_records) = (HashSet::new(), HashSet::new());
    for entry in old.valid_entries().filter(|entry| !allowed.contains(entry.key())) {
        let key = entry.key();
        if !build.accounts_for(key) {
            gone.insert(key);
            continue;
        }
        let is_decided = build.dropped.contains(key) || build.decisions.corrections.contains_key(key);
        let had_records = build.override_of(key).is_some() || !new_ids.contains(&entry.id);
        let is_in_game = !build.chests_at(key).is_empty();
        if is_in_game
            && had_records
            && !has_records(key)
            && !build.ini_records.contains_key(key)
            && !is_decided
        {
            without_records.insert(key);
        }
    }

    let lost: Vec<Key> = gone.iter().chain(&without_records).map(|&key| key.clone()).collect();
    if gone.len() * 10 > before.len() {
        return Some(Loss { lost, of: before.len() });
    }

    // A record with a mistyped pin is still there, as a new lock of no chest.
    let recorded: Vec<&Key> = build.keys().filter(|key| has_records(key)).collect();
    let strays = recorded.iter().filter(|key| !build.is_of_a_chest(key) && !before.contains(*key)).count();
    let of = recorded.len() + lost.len();
    if without_records.len().saturating_sub(strays) * 10 > of { Some(Loss { lost, of }) } else { None }
}
