use chest_model::{Region, Skill};

use crate::environment::Environment;
use crate::query::Query;
use crate::state::Browse;

pub(super) fn read(query: &Query, env: Environment<'_>) -> Browse {
    Browse {
        region: query.choice("region", &env.regions(), Region::name),
        skill: query.choice("skill", &Skill::ALL, Skill::name),
        page: query.parse::<u16>("page").map_or(0, |page| page.saturating_sub(1).into()),
        ..Browse::searching(query.text("q"))
    }
}

/// Without its region, which the site has in the path.
pub(super) fn write(browse: &Browse) -> Query {
    let page = (browse.page > 0).then_some(browse.page + 1);
    Query::default().with("q", Some(&browse.text)).with("skill", browse.skill).with("page", page)
}
