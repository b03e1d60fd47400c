//! Ticking chests, saying where one is, and following a round. These work on every screen that shows a chest.

use super::turn::Turn;
use crate::event::Event;

pub(super) fn update(event: &Event, turn: &mut Turn<'_>) {
    let progress = &mut turn.profile.progress;
    match event {
        Event::Check(id, is_opened) => {
            if let Some(chest) = turn.env.chest(id) {
                progress.mark(chest, *is_opened);
            }
        }
        Event::Here(id) => progress.move_to(id),
        Event::SkipStop(id) => progress.round.retain(|stop| stop != id),
        Event::EndRound => progress.round.clear(),
        _ => {}
    }
}
