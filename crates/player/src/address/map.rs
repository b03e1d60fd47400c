use chest_model::{Chest, Region};

use super::filter;
use crate::environment::Environment;
use crate::query::Query;
use crate::state::{Map, Sort};

pub(super) fn read(query: &Query, env: Environment<'_>) -> Map {
    let chosen = env.chest(query.text("chest")).map_or("", Chest::id).to_owned();
    Map { filter: filter::read(query, env), chosen, sort: query.parse("sort") }
}

pub(super) fn write(map: &Map) -> Query {
    let query = Query::default().with("region", map.filter.region.map(Region::name));
    filter::write(&map.filter, query).with("chest", Some(&map.chosen)).with("sort", map.sort.map(Sort::name))
}
