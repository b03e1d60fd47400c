//! The address of a solution. The reports are in `told`, but for the last run of steps, which is `step`.

use chest_model::Reading;
use game_model::Counting;
use lock_key::Lock;

use super::play;
use super::reports::{read_sight, write_sight};
use crate::environment::Environment;
use crate::query::{Query, address_code};
use crate::state::{Aside, ChestOrLock, Profile, Walk, typed_name};

/// `walk` at the place that `query` gives.
pub(super) fn read(mut walk: Walk, query: &Query, env: Environment<'_>, profile: &Profile) -> Walk {
    let lock = match (&walk.chest_or_lock, walk.chest(env)) {
        (ChestOrLock::Own(lock), _) => lock.clone(),
        (ChestOrLock::Chest(_), Some(chest)) => chest.first().lock().clone(),
        (ChestOrLock::Chest(_), None) => return walk,
    };

    let was_asking = walk.play.aside == Some(Aside::Arrival);
    walk.play = play::read(query, "told", &lock, walk.play.choices);
    walk.from = read_sight(query.text("from"), &lock);
    walk.counting = query.choice("recounted", &Counting::ALL[1..], name_of).unwrap_or_default();
    walk.is_running = query.has("run");
    walk.name = typed_name(query.text("name"));

    if was_asking || is_foreign(&walk, &lock, env, profile) {
        walk.play.aside = Some(Aside::Arrival);
    }
    walk
}

/// Whether the address has a place or choices that this device knows nothing of.
fn is_foreign(walk: &Walk, lock: &Lock, env: Environment<'_>, profile: &Profile) -> bool {
    let was_played_here = match &walk.chest_or_lock {
        ChestOrLock::Chest(id) => profile.progress.recent.contains(id),
        // By its pins, since its links are corrected once it has opened.
        ChestOrLock::Own(lock) => {
            let has_its_pins = |code: &String| code.parse().is_ok_and(|own: Lock| own.pins() == lock.pins());
            profile.progress.own.iter().any(has_its_pins)
        }
    };
    let left_halfway = Query::read(profile.unfinished.as_deref().unwrap_or_default());
    let comes_from_wizard = walk.from.is_some() && left_halfway.has("wizard");
    if was_played_here || comes_from_wizard {
        return false;
    }

    let choices = walk.play.choices;
    let has_other_skill = walk.is_of_game(env) && choices.skill != profile.skill;
    // The starting pins with no selected plate hold for anyone.
    let has_moved =
        walk.from.as_ref().is_some_and(|from| from.pins != lock.pins() || from.selected.is_some());
    has_other_skill || choices.is_swapped != profile.is_swapped || has_moved || !walk.play.reports.is_empty()
}

/// What names the lock and nothing else, to give to someone who may have another skill.
pub(crate) fn chest_or_lock_query(walk: &Walk) -> Query {
    match &walk.chest_or_lock {
        ChestOrLock::Chest(id) => Query::default().with("chest", Some(id)),
        ChestOrLock::Own(lock) => Query::default().with("lock", Some(address_code(lock))).flag("solve", true),
    }
}

/// That, and where it stands before the first step.
pub(crate) fn start_query(walk: &Walk) -> Query {
    chest_or_lock_query(walk).with("from", walk.from.as_ref().map(write_sight))
}

pub(super) fn write(walk: &Walk) -> Query {
    let query = start_query(walk).with("recounted", Some(name_of(walk.counting)));
    play::write(&walk.play, "told", query).flag("run", walk.is_running).with("name", Some(&walk.name))
}

/// What `recounted` holds for a chest that was found by this reading of its pins.
pub(crate) fn counting_name(reading: Reading) -> Option<&'static str> {
    match reading {
        Reading::Reversed | Reading::ReversedLinksOnly => Some(name_of(Counting::REVERSED)),
        Reading::Mirrored => Some(name_of(Counting::MIRRORED)),
        Reading::ReversedAndMirrored => Some(name_of(Counting::BOTH)),
        _ => None,
    }
}

fn name_of(counting: Counting) -> &'static str {
    match (counting.is_reversed, counting.is_mirrored) {
        (false, false) => "",
        (true, false) => "plates",
        (false, true) => "holes",
        (true, true) => "both",
    }
}
