//! Why a solution jammed, and the way on from each cause.

use askama::Template;
use chest_model::Cause;
use lock_key::Lock;

use super::View;
use super::pictures::Scene;
use crate::query::write_pins;
use crate::screen::{Aside, Route, Screen, Slip, Subject, Walk};
use crate::words::Words;

#[derive(Template)]
#[template(path = "jam.html")]
pub(super) struct Page<'a> {
    t: Words<'a>,
    suspects: Vec<Suspect>,
}

struct Suspect {
    text: String,
    /// How the lock would stand, which the player can check against the game.
    scene: Scene,
    action: String,
    link: String,
    /// The setting that following the link also changes, as an event.
    setting: Option<String>,
}

pub(super) fn page<'a>(v: &View<'a>, walk: &Walk, route: &Route) -> Page<'a> {
    let (t, lock) = (v.t, &route.lock);
    let going_on = |text, walk: Walk, now: &Lock, setting| Suspect {
        text,
        scene: Scene::new(now.holes(), now.pins(), None),
        action: t.get("jam-go-on"),
        link: v.link(Screen::Walk(walk.picked_up_at(Some(now.pins().to_vec()), v.turn))),
        setting,
    };
    let suspect = |cause| match cause {
        Cause::OtherSkill { skill, now } => {
            let (text, walk) =
                (t.about("jam-skill", t.of("skill", skill)), Walk { skill: Some(skill), ..walk.clone() });
            going_on(text, walk, &now, Some(format!(r#"{{"skill":"{skill}"}}"#)))
        }
        Cause::TwinPins { chest, entry, now } => {
            let skill = entry.in_game.as_ref().map(|label| label.skill);
            let twin = Walk { subject: Subject::Chest(chest.id().to_owned()), skill, ..walk.clone() };
            going_on(t.about("jam-twin", chest.title(t.language)), twin, &now, None)
        }
        Cause::SidesSwapped { now } => going_on(
            t.get("jam-sides"),
            walk.clone(),
            &now,
            Some(format!(r#"{{"swap":{}}}"#, !v.profile.is_swapped)),
        ),
        Cause::PlatesReversed { now } => going_on(t.get("jam-plates"), walk.clone(), &now, None),
        Cause::Miscount { expected, tight_plates, steps } => {
            let listed = |key, all: &[usize]| {
                let numbers: Vec<String> = all.iter().map(|at| (at + 1).to_string()).collect();
                (!all.is_empty()).then(|| t.about(key, numbers.join(", ")))
            };
            let parts = [
                Some(t.about("jam-miscount", write_pins(&expected))),
                listed("jam-tight", &tight_plates),
                listed("jam-steps", &steps),
            ];
            let slip = Slip { pins: expected.clone(), plate: 0, typed: 0 };
            Suspect {
                text: parts.into_iter().flatten().collect::<Vec<_>>().join(" "),
                scene: Scene::new(lock.holes(), &expected, None),
                action: t.get("broke-elsewhere"),
                link: v.link(Screen::Walk(Walk { aside: Some(Aside::Slip(slip)), ..walk.clone() })),
                setting: None,
            }
        }
    };
    let solved = walk.from.clone().and_then(|pins| lock.with_pins(pins).ok());
    let causes = v.catalogue.explain_jam(solved.as_ref().unwrap_or(lock), route.steps(), walk.done);
    Page { t, suspects: causes.into_iter().map(suspect).collect() }
}
