//! A solution, and the screens for when it goes wrong.

use askama::Template;
use chest_model::{Chest, Skill};
use lock_key::Lock;
use lock_solver::Fewest;

use super::cards::Card;
use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html};
use super::pictures::Scene;
use crate::derived::{Route, Stop};
use crate::query::write_pins;
use crate::state::PACES;
use crate::state::{Aside, Screen, Setup, Slip, Subject, Walk};
use crate::words::Words;

/// The milliseconds that it takes to read or hear a step, at any pace.
const TIME_TO_LISTEN: u32 = 2400;

#[derive(Template)]
#[template(path = "walk.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    walk: &'a Walk,
    title: &'a str,
    chest: Option<&'a Chest>,
    /// With its starting pins.
    lock: &'a Lock,
    scene: Scene,
    route: Option<&'a Route>,
    /// The length of the solution, or why there is none.
    summary: String,
    step: Option<Html>,
    warning: Option<String>,
    /// The chests that have the pins of a lock that the player entered.
    namesakes: Html,
    removed: Option<String>,
    edit: String,
    shared: String,
}

#[derive(Template)]
#[template(path = "ask-skill.html")]
struct AskSkill<'a> {
    t: Words<'a>,
    title: &'a str,
}

#[derive(Template)]
#[template(path = "slip.html")]
pub(super) struct Slipped<'a> {
    t: Words<'a>,
    title: &'a str,
    grid: Html,
}

impl<'a> Slipped<'a> {
    pub(super) fn new(v: &View<'a>, title: &'a str, holes: u16, slip: &Slip) -> Self {
        let pins: Vec<_> = slip.pins.iter().copied().map(Some).collect();
        Self { t: v.t, title, grid: v.grid(holes, &pins, Some(slip.plate)) }
    }
}

#[derive(Template)]
#[template(path = "broke.html")]
pub(super) struct Broke<'a> {
    pub(super) t: Words<'a>,
    pub(super) scene: Scene,
}

pub(super) fn title(v: &View<'_>, walk: &Walk) -> String {
    match &walk.subject {
        Subject::Chest(_) => walk.chest(v.env).map_or("", |chest| chest.title(v.t.language)).to_owned(),
        Subject::Own(lock) => v.t.about("own-lock", write_pins(lock.pins())),
    }
}

pub(super) fn draw(v: &View<'_>, walk: &Walk) -> Drawn {
    let (t, chest, route) = (v.t, walk.chest(v.env), walk.route(v.env));
    let Some(shape) = walk.shape(v.env) else { return Drawn::default() };
    let title = &title(v, walk);
    let summary = match (&route, &walk.aside) {
        (Err(Stop::SkillUnasked), _) => return Drawn::new(title, AskSkill { t, title }),
        (_, Some(Aside::Slip(slip))) => {
            return Drawn::new(title, Slipped::new(v, title, shape.holes(), slip));
        }
        (_, Some(Aside::Broke)) => {
            return Drawn::new(title, Broke { t, scene: Scene::new(shape.holes(), shape.pins(), None) });
        }
        (Ok(route), Some(Aside::Jam)) => return Drawn::new(title, super::jam::page(v, walk, route)),
        (Ok(route), None) => v.length(Ok(&route.solution), walk.fewest),
        (Err(Stop::NoneAt(skill)), _) => t.about("none-at-skill", t.of("skill", skill)),
        (Err(Stop::Unsolvable(error)), _) => t.outcome(Err(error)),
    };

    let route = route.as_ref().ok();
    let (lock, steps) = route.map_or((&shape, &[][..]), |route| (&route.lock, route.steps()));
    let step = steps.get(walk.done);
    // The game starts on the first plate. After a slip, nobody knows which is chosen.
    let chosen = walk.done.checked_sub(1).map(|last| steps[last].plate).or(walk.from.is_none().then_some(0));
    let namesakes = crate::derived::chests_starting_with(lock.pins(), v.catalogue)
        .into_iter()
        .filter(|_| chest.is_none());
    let entry = chest.zip(walk.skill).and_then(|(chest, skill)| chest.at(skill));
    let page = Page {
        v,
        t,
        walk,
        title,
        chest,
        lock,
        scene: Scene::new(lock.holes(), &walk.pins(v.env), step),
        route,
        summary,
        step: step.map(|step| v.large_step(step, chosen)),
        warning: warning(v, walk, chest),
        namesakes: v.cards(namesakes.map(|chest| Card::playable(v, chest).because(t.get("same-pins")))),
        removed: chest.zip(entry).and_then(|(chest, entry)| t.removed_links(&chest.links_removed(entry))),
        edit: v.link(Screen::Setup(Setup { is_linking: true, ..Setup::of(lock) })),
        shared: format!(
            "{}{}",
            if v.is_review() { v.start_link() } else { v.root.clone() },
            crate::address::subject_query(walk).write()
        ),
    };
    let keys = step.map(|step| step.presses as usize + step.plate.abs_diff(chosen.unwrap_or(step.plate)));
    Drawn {
        speech: step.map(|step| v.move_of(step).words).or_else(|| route.map(|_| t.get("open"))),
        tick: keys
            .filter(|_| walk.is_running)
            .map(|keys| TIME_TO_LISTEN + keys as u32 * PACES[v.profile.pace]),
        ..Drawn::new(title, page)
    }
}

fn warning(v: &View<'_>, walk: &Walk, chest: Option<&Chest>) -> Option<String> {
    match (&walk.subject, v.profile.skill) {
        (Subject::Own(lock), _) if lock.pins().iter().all(|&pin| pin == lock.centre()) => None,
        (Subject::Own(lock), _) => {
            Some(v.t.get(if lock.links().is_empty() { "unlinked" } else { "not-in-database" }))
        }
        _ if chest?.region().is_none() => Some(v.t.get("not-confirmed")),
        (_, Some(own)) if walk.skill != Some(own) => Some(v.t.about("other-skill", v.t.of("skill", own))),
        _ => None,
    }
}
