use chest_model::{Pasted, Reading};

use super::filter;
use super::turn::Turn;
use crate::derived::plan_round;
use crate::event::{Event, Shortcut};
use crate::state::{Browse, Map, Screen, Walk};

pub(super) fn update(browse: &mut Browse, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
    if filter::update(&mut browse.filter, event, turn.env) {
        browse.page = 0;
        return None;
    }

    match (event, event.shortcut()) {
        (Event::Search(text), _) => {
            *browse = Browse { filter: browse.filter.clone(), sort: browse.sort, ..Browse::searching(text) };
        }
        (Event::Sort(name), _) => {
            browse.sort = name.parse().ok();
            browse.page = 0;
        }
        (Event::Check(id, true), _) => browse.just_ticked = Some(id.clone()),
        (Event::PlanRound, _) => {
            let listed =
                browse.listing(turn.env, &turn.profile).found.iter().map(|found| found.chest).collect();
            turn.profile.progress.round = plan_round(listed, turn.env, &turn.profile);
            return turn.env.has_map().then(|| Screen::Map(Map::of_list(browse)));
        }
        (_, Some(Shortcut::Enter)) if browse.is_searching() => return first_found(browse, turn),
        _ => {}
    }
    None
}

/// Where Enter leads: to the solution of what was pasted, or else to the first chest.
fn first_found(browse: &Browse, turn: &Turn<'_>) -> Option<Screen> {
    let found = browse.listing(turn.env, &turn.profile).found;
    match (found.first(), turn.env.catalogue.read_pasted(&browse.text)) {
        (None, Pasted::Lock(lock)) => Some(Screen::Walk(Walk::of_lock(lock, turn.env, &turn.profile))),
        (Some(first), Pasted::Lock(_) | Pasted::Chest { .. }) if first.is_sure() => {
            Some(Screen::Walk(Walk::of_chest(first.chest, &turn.profile)))
        }
        (Some(first), _) if first.reading != Reading::SimilarId => Some(Screen::chest(first.chest)),
        _ => None,
    }
}
