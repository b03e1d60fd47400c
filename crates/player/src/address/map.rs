use chest_model::{Chest, Region};

use crate::environment::Environment;
use crate::query::Query;
use crate::state::Map;

pub(super) fn read(query: &Query, env: Environment<'_>) -> Map {
    Map {
        region: query.choice("region", &env.regions(), Region::name),
        tier: query.parse("tier"),
        loot: query.text("loot").to_owned(),
        chosen: env.chest(query.text("chest")).map_or("", Chest::id).to_owned(),
    }
}

pub(super) fn write(map: &Map) -> Query {
    let query = Query::default().with("region", map.region.map(Region::name)).with("tier", map.tier);
    query.with("loot", Some(&map.loot)).with("chest", Some(&map.chosen))
}
