use super::filter;
use super::turn::Turn;
use crate::derived::plan_round;
use crate::event::Event;
use crate::state::Map;

pub(super) fn update(map: &mut Map, event: &Event, turn: &mut Turn<'_>) {
    let env = turn.env;
    if filter::update(&mut map.filter, event, env) {
        if map.chests(env, &turn.profile).iter().all(|chest| chest.id() != map.chosen) {
            map.chosen.clear();
        }
        return;
    }

    match event {
        Event::Choose(id) => {
            map.chosen = env.chest(id).map(|chest| chest.id().to_owned()).unwrap_or_default()
        }
        Event::PlanRound => {
            turn.profile.progress.round = plan_round(map.chests(env, &turn.profile), env, &turn.profile);
            map.chosen.clear();
        }
        _ => {}
    }
}
