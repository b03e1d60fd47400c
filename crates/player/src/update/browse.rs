use chest_model::Pasted;

use super::turn::Turn;
use crate::event::{Event, Key};
use crate::state::{Browse, Screen, Walk};

pub(super) fn update(browse: &mut Browse, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
    match (event, event.key()) {
        (Event::Search(text), _) => *browse = Browse { region: browse.region, ..Browse::searching(text) },
        (_, Some(Key::Enter)) if !browse.text.trim().is_empty() => return first_found(browse, turn),
        _ => {}
    }
    None
}

fn first_found(browse: &Browse, turn: &Turn<'_>) -> Option<Screen> {
    match (browse.found(turn.env).first(), turn.env.catalogue.read_pasted(&browse.text)) {
        (None, Pasted::Lock(lock)) => Some(Screen::Walk(Walk::of_lock(lock, turn.env, &turn.profile))),
        (Some(first), Pasted::Lock(_) | Pasted::Chest { .. }) if first.is_sure() => {
            Some(Screen::Walk(Walk::of_chest(first.chest, &turn.profile)))
        }
        (first, _) => Some(Screen::chest(first?.chest)),
    }
}
