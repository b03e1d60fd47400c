use chest_model::Region;

use crate::environment::Environment;
use crate::query::Query;
use crate::state::{Filter, Wanted};

pub(super) fn read(query: &Query, env: Environment<'_>) -> Filter {
    Filter {
        region: query.choice("region", &env.regions(), Region::name),
        tier: query.parse("tier"),
        loot: Wanted::named(query.text("loot")),
        is_unopened_only: query.has("unopened"),
    }
}

/// Without its region, which the site's list has in the path.
pub(super) fn write(filter: &Filter, query: Query) -> Query {
    let query = query.with("tier", filter.tier).with("loot", filter.loot.as_ref().map(Wanted::name));
    query.flag("unopened", filter.is_unopened_only)
}
