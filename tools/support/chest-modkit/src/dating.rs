//! The time that a snapshot carries, by which an old one is kept from taking a patch back.

use chest_db::Decisions;
use chest_review::{Dated, GameSnapshot, WorldSnapshot};
use chest_store::State;

/// Reading the same ModKit again makes it no newer, so its snapshots then keep the time of the `last` ones.
pub(crate) fn date(
    game: &mut GameSnapshot,
    world: Option<&mut WorldSnapshot>,
    last: Option<&State>,
    decisions: &Decisions,
) {
    let last_game = last.and_then(|last| last.snapshots.game.as_deref());
    let last_world = last.and_then(|last| last.world.as_deref());
    let game_time = time_if_same(game, last_game);
    let world_time = world.as_deref().map(|world| time_if_same(world, last_world));

    // This computer's clock may be behind that of whoever accepted the last patch.
    let now = chest_store::now().max(decisions.last_taken().unwrap_or_default());

    let is_same_kit = game_time.is_some() && world_time.as_ref().is_none_or(Option::is_some);
    let time = |last: Option<String>| if is_same_kit { last } else { Some(now.clone()) };
    game.taken = time(game_time);
    if let Some(world) = world {
        world.taken = time(world_time.flatten());
    }
}

fn time_if_same<S: Dated>(new: &S, last: Option<&S>) -> Option<String> {
    last.filter(|last| last.fingerprint() == new.fingerprint())?.taken().map(str::to_owned)
}
