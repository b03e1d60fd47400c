//! The lock that the player has left halfway: noting it, and coming back to it.

use super::turn::Turn;
use super::walk;
use crate::address::{self, chest_or_lock_query};
use crate::query::Query;
use crate::state::{Aside, Screen, Walk};

pub(super) fn screen(turn: &Turn<'_>) -> Option<Screen> {
    address::read_solver(&Query::read(turn.profile.unfinished.as_deref()?), turn.env, &turn.profile)
}

/// The solution that was left halfway, if it is of the same lock as `walk`.
fn of_same_lock(walk: &Walk, turn: &Turn<'_>) -> Option<Walk> {
    let Screen::Walk(left) = screen(turn)? else { return None };
    if chest_or_lock_query(&left).write() == chest_or_lock_query(walk).write() { Some(left) } else { None }
}

/// A link starts a solution from its first step, which would jam a lock that is half done. So the player is asked.
pub(super) fn come_back(screen: &mut Screen, turn: &Turn<'_>) {
    if let Screen::Walk(walk) = screen
        && !walk.is_begun()
        && walk.play.aside.is_none()
        && let Some(left) = of_same_lock(walk, turn)
    {
        *walk = left;
        walk.is_running = false;
        walk.play.aside = Some(Aside::Return);
    }
}

/// Notes what is being played, for the first screen to offer again.
pub(super) fn note(screen: &Screen, turn: &mut Turn<'_>) {
    let is_halfway = match screen {
        Screen::Walk(walk) if walk.is_asking(turn.env) => return,
        Screen::Walk(walk) => {
            let is_halfway = walk::note_in_progress(walk, turn);
            // A look at another chest's first step gives nothing up.
            if !walk.is_begun() && of_same_lock(walk, turn).is_none() {
                return;
            }
            is_halfway
        }
        Screen::Probe(probe) => !probe.play.reports.is_empty(),
        _ => return,
    };
    turn.profile.unfinished = None;
    if is_halfway {
        let query = address::query_of(screen).write();
        turn.profile.unfinished = Some(query.trim_start_matches('?').to_owned());
    }
}
