//! Why a solution jammed, and the way on from each cause.

use askama::Template;
use chest_model::Cause;
use lock_key::Lock;

use super::context::View;
use super::pictures::Scene;
use crate::derived::Route;
use crate::state::{Aside, Screen, Slip, Subject, Walk};
use crate::words::Words;

/// A longer list of plates or steps narrows nothing down.
const MOST_NAMED: usize = 3;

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
        link: v.link(Screen::Walk(walk.picked_up_at(Some(now.pins().to_vec()), v.env))),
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
        // Its picture is often the untouched lock, which fits other causes too, so the button says what it does.
        Cause::SidesSwapped { now } => {
            let setting = format!(r#"{{"swap":{}}}"#, !v.profile.is_swapped);
            Suspect {
                action: t.get("swap"),
                ..going_on(t.get("jam-sides"), walk.clone(), &now, Some(setting))
            }
        }
        Cause::PlatesReversed { now } => going_on(t.get("jam-plates"), walk.clone(), &now, None),
        Cause::Miscount { expected, tight_plates, steps } => {
            let listed = |key, all: &[usize]| {
                let numbers: Vec<String> = all.iter().map(|at| (at + 1).to_string()).collect();
                (1..=MOST_NAMED)
                    .contains(&all.len())
                    .then(|| t.about(key, numbers.join(&format!(" {} ", t.get("jam-or")))))
            };
            let parts = [
                Some(t.get(if walk.done < route.length() { "jam-miscount" } else { "jam-otherwise" })),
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
    Page { t, suspects: walk.causes(v.env).into_iter().map(suspect).collect() }
}
