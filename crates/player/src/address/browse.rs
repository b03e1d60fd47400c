use chest_model::Skill;

use super::filter;
use crate::environment::Environment;
use crate::query::Query;
use crate::state::{Browse, Sort};

pub(super) fn read(query: &Query, env: Environment<'_>) -> Browse {
    Browse {
        filter: filter::read(query, env),
        skill: query.choice("skill", &Skill::ALL, Skill::name),
        sort: query.parse("sort"),
        page: query.parse::<u16>("page").map_or(0, |page| page.saturating_sub(1).into()),
        ..Browse::searching(query.text("q"))
    }
}

/// Without its region, which the site has in the path.
pub(super) fn write(browse: &Browse) -> Query {
    let page = (browse.page > 0).then_some(browse.page + 1);
    let query = filter::write(&browse.filter, Query::default().with("q", Some(&browse.text)));
    query.with("skill", browse.skill).with("sort", browse.sort.map(Sort::name)).with("page", page)
}
