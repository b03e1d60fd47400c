//! The time that a snapshot carries, by which an old one is kept from taking a patch back.

use chest_db::Decisions;
use chest_review::{Dated, GameSnapshot, WorldSnapshot};
use chest_store::State;

/// Reading the same ModKit again makes it no newer, so its snapshots then keep the time that they had. With `force`, it
/// is new whatever it says.
pub(crate) fn date(
    game: &mut GameSnapshot,
    world: Option<&mut WorldSnapshot>,
    last: Option<&State>,
    decisions: &Decisions,
    force: bool,
) {
    let last_game = last.and_then(|last| last.snapshots.game.as_deref());
    let last_world = last.and_then(|last| last.world.as_deref());
    let game_time = time_if_known(game, last_game, decisions);
    let world_time = world.as_deref().map(|world| time_if_known(world, last_world, decisions));

    // This computer's clock may be behind that of whoever accepted the last patch.
    let now = chest_store::now().max(decisions.last_taken().unwrap_or_default());

    let is_same_kit = !force && game_time.is_some() && world_time.as_ref().is_none_or(Option::is_some);
    let time = |last: Option<String>| if is_same_kit { last } else { Some(now.clone()) };
    game.taken = time(game_time);
    if let Some(world) = world {
        world.taken = time(world_time.flatten());
    }
}

fn time_if_known<S: Dated>(new: &S, last: Option<&S>, decisions: &Decisions) -> Option<String> {
    let fingerprint = new.fingerprint();
    if let Some(last) = last {
        if last.fingerprint() == fingerprint {
            return last.taken().map(str::to_owned);
        }
        // Whoever had the present ModKit, and now has another, has been given a patch.
        if !last.is_outdated(decisions) {
            return None;
        }
    }

    // A new clone has no snapshot to compare with, but its decisions say which ones were accepted.
    let accepted = decisions.taken(S::SYNCED).into_iter().chain(decisions.taken_earlier(S::SYNCED));
    accepted.filter(|taken| taken.fingerprint == fingerprint).map(|taken| taken.at).max()
}
