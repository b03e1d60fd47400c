//! The screens for when something has gone wrong. A solution and the wizard share them.

use askama::Template;
use game_model::{Advice, Game, Report, Sight, Symptom};
use serde_json::json;

use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html, html};
use super::pictures::Scene;
use super::steps::KeyRun;
use crate::query::write_pins;
use crate::state::{Aside, PinForm, Play};
use crate::words::Words;

#[derive(Template)]
#[template(path = "trouble.html")]
struct Trouble<'a> {
    t: Words<'a>,
    title: &'a str,
    /// Whether every step has been done.
    is_at_end: bool,
}

#[derive(Template)]
#[template(path = "returning.html")]
struct Returning<'a> {
    t: Words<'a>,
    title: &'a str,
    scene: Scene,
    selected: Option<usize>,
    /// The wizard keeps its answers, so its lock is put back and not begun anew.
    is_wizard: bool,
}

#[derive(Template)]
#[template(path = "pick-check.html")]
struct PickCheck<'a> {
    t: Words<'a>,
}

#[derive(Template)]
#[template(path = "pin-form.html")]
struct Entering<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    form: &'a PinForm,
    grid: Html,
    /// The plate that the arrows start from.
    pad_plate: usize,
    /// Other ways in which the lock may stand.
    pictures: Html,
}

#[derive(Template)]
#[template(path = "way-out.html")]
struct WayOut<'a> {
    t: Words<'a>,
    keys: Html,
    plates: usize,
    has_broken: bool,
    scene: Scene,
}

#[derive(Template)]
#[template(path = "look.html")]
struct Look<'a> {
    t: Words<'a>,
    title: &'a str,
    question: String,
    about: String,
    /// The switch of skills, if a tap on it has led here.
    skills: Option<Html>,
    pictures: Html,
}

#[derive(Template)]
#[template(path = "pictures.html")]
struct Pictures<'a> {
    pictures: Vec<Picture<'a>>,
}

struct Picture<'a> {
    scene: Scene,
    /// What a tap on it sends.
    event: String,
    chest: Option<&'a str>,
}

/// `None` if the play has no aside, and the model no question.
pub(super) fn draw(v: &View<'_>, title: &str, play: &Play, game: &Game<'_>) -> Option<Drawn> {
    let (t, lock) = (v.t, game.lock());
    Some(match &play.aside {
        Some(Aside::Trouble) => {
            Drawn::new(title, Trouble { t, title, is_at_end: game.advice() == Advice::Open })
        }
        Some(Aside::Return) => {
            let Sight { pins, selected } = game.sight();
            Drawn::new(
                title,
                Returning {
                    t,
                    title,
                    scene: Scene::new(lock.holes(), &pins, None),
                    selected,
                    is_wizard: game.wizard().is_some(),
                },
            )
        }
        Some(Aside::PickCheck) => Drawn::new(title, PickCheck { t }),
        Some(Aside::PinForm(form)) => Drawn::new(title, entering(v, form, game)),
        Some(Aside::WayOut(symptom)) => {
            let page = WayOut {
                t,
                keys: v.keys(&[KeyRun::reset(), KeyRun::to_first_plate(lock.plates())]),
                plates: lock.plates(),
                has_broken: *symptom == Some(Symptom::Break),
                scene: Scene::new(lock.holes(), lock.pins(), None),
            };
            Drawn::new(title, page)
        }
        None if matches!(game.advice(), Advice::Look | Advice::Identify) => {
            let page = look(v, title, play, game);
            Drawn { speech: Some(page.question.clone()), ..Drawn::new(title, page) }
        }
        None | Some(Aside::Arrival) => return None,
    })
}

fn entering<'a>(v: &'a View<'a>, form: &'a PinForm, game: &Game<'_>) -> Entering<'a> {
    let holes = game.lock().holes();
    let pins: Vec<Option<u16>> = form.pins.iter().copied().map(Some).collect();
    let pad_plate = form.selected.or(game.sight().selected).unwrap_or(0);
    let active = if form.cursor > 0 { form.cursor } else { pad_plate };

    let mut others = game.likely_pins(form.symptom);
    others.retain(|pins| *pins != form.pins);
    Entering {
        v,
        t: v.t,
        form,
        grid: v.grid(holes, &pins, Some(active)),
        pad_plate,
        pictures: pictures(holes, &others),
    }
}

fn look<'a>(v: &View<'a>, title: &'a str, play: &Play, game: &Game<'_>) -> Look<'a> {
    let (t, lock) = (v.t, game.lock());
    let has_just_chosen = matches!(play.reports.last(), Some(Report::Chose(_)));
    let skills = if has_just_chosen { Some(v.skills(game.choices().skill)) } else { None };
    if game.advice() == Advice::Identify {
        let (question, about) = (t.get("identify-title"), t.get("identify-about"));
        return Look { t, title, question, about, skills, pictures: likenesses(t, game) };
    }

    let mut possible = game.likely_pins(None);
    if possible.is_empty() {
        possible.push(game.sight().pins);
    }
    let should_be_open = game.sight().pins.iter().all(|&pin| pin == lock.centre());
    let (question, about) = if should_be_open {
        (t.get("look-open-title"), t.get("look-open-about"))
    } else {
        (t.get("look-title"), t.get("look-about"))
    };
    Look { t, title, question, about, skills, pictures: pictures(lock.holes(), &possible) }
}

/// Nothing at all, if there are none.
fn pictures(holes: u16, all: &[Vec<u16>]) -> Html {
    let mut pictures = Vec::new();
    for pins in all {
        let event = json!({ "picture": write_pins(pins) }).to_string();
        pictures.push(Picture { scene: Scene::new(holes, pins, None), event, chest: None });
    }
    html(Pictures { pictures })
}

fn likenesses(t: Words<'_>, game: &Game<'_>) -> Html {
    let mut pictures = Vec::new();
    for (place, likeness) in game.likenesses().into_iter().enumerate() {
        pictures.push(Picture {
            scene: Scene::new(game.lock().holes(), &likeness.pins, None),
            event: json!({ "identify": place }).to_string(),
            chest: likeness.chest.map(|chest| chest.title(t.language)),
        });
    }
    html(Pictures { pictures })
}
