use crate::environment::Environment;
use crate::event::Event;
use crate::state::{Filter, Wanted};

/// Whether `event` was one for the filter.
pub(super) fn update(filter: &mut Filter, event: &Event, env: Environment<'_>) -> bool {
    match event {
        Event::Region(name) => filter.region = env.regions().into_iter().find(|region| region.name() == name),
        Event::Tier(tier) => filter.tier = tier.parse().ok(),
        Event::Loot(name) => filter.loot = Wanted::named(name),
        Event::Unopened(is_on) => filter.is_unopened_only = *is_on,
        _ => return false,
    }
    true
}
