use super::turn::Turn;
use crate::event::Event;
use crate::state::Map;

pub(super) fn update(map: &mut Map, event: &Event, turn: &Turn<'_>) {
    match event {
        Event::Region(name) => {
            map.region = turn.env.regions().into_iter().find(|region| region.name() == name);
        }
        Event::Tier(tier) => map.tier = tier.parse().ok(),
        Event::Loot(item) => map.loot.clone_from(item),
        Event::Choose(id) => map.chosen.clone_from(id),
        _ => return,
    }
    if !turn.env.catalogue.chest(&map.chosen).is_some_and(|chest| map.shows(chest)) {
        map.chosen.clear();
    }
}
