use chest_model::Skill;
use lock_solver::Fewest;

use super::slip;
use crate::environment::Environment;
use crate::query::{Query, address_code, read_position, write_pins};
use crate::state::{Aside, Subject, Walk, typed_name};

/// This walk at the place that `query` gives.
pub(super) fn read(mut walk: Walk, query: &Query, env: Environment<'_>) -> Walk {
    walk.skill = query.choice("skill", &Skill::ALL, Skill::name).or(walk.skill);
    walk.fewest = query.choice("fewest", &Fewest::ALL, Fewest::name).unwrap_or(walk.fewest);
    let Some(shape) = walk.shape(env) else { return walk };
    walk.from = read_position(query.text("from"), &shape);
    walk.aside = match query.text("help") {
        "jam" => Some(Aside::Jam),
        "broke" => Some(Aside::Broke),
        _ => slip::read(query, &shape).map(Aside::Slip),
    };
    let steps = walk.route(env).map_or(0, |route| route.length());
    walk.done = query.parse::<usize>("step").unwrap_or(1).saturating_sub(1).min(steps);
    walk.left = query.choice("left", &Skill::ALL, Skill::name).zip(query.parse("done"));
    walk.is_recounted = query.has("recounted");
    (walk.is_running, walk.name) = (query.has("run"), typed_name(query.text("name")));
    walk
}

/// What names the lock and nothing else, to give to someone who may have another skill.
pub(crate) fn subject_query(walk: &Walk) -> Query {
    match &walk.subject {
        Subject::Chest(id) => Query::default().with("chest", Some(id)),
        Subject::Own(lock) => Query::default().with("lock", Some(address_code(lock))).flag("solve", true),
    }
}

pub(super) fn write(walk: &Walk) -> Query {
    let query = (subject_query(walk).with("skill", walk.skill))
        .with("fewest", Some(walk.fewest.name()))
        .with("from", walk.from.as_deref().map(write_pins))
        .with("step", (walk.done > 0).then_some(walk.done + 1))
        .with("left", walk.left.map(|(skill, _)| skill))
        .with("done", walk.left.map(|(_, done)| done))
        .flag("recounted", walk.is_recounted)
        .flag("run", walk.is_running)
        .with("name", Some(&walk.name));
    match &walk.aside {
        Some(Aside::Slip(slip)) => slip::add_to(slip, query),
        Some(Aside::Jam) => query.with("help", Some("jam")),
        Some(Aside::Broke) => query.with("help", Some("broke")),
        None => query,
    }
}
