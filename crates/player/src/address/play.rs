//! The fields that a solution and the wizard share: the choices, the reports, and the aside.

use chest_model::Skill;
use game_model::{Choices, Report, Sight, Symptom};
use lock_key::Lock;
use lock_solver::Fewest;

use super::reports::{self, MOST_REPORTS, read_sight, sides_name, write_sight};
use crate::query::Query;
use crate::state::{Aside, PinForm, Play};

/// `field` holds the reports, and `defaults` are for the choices that the address leaves out.
pub(super) fn read(query: &Query, field: &str, lock: &Lock, defaults: Choices) -> Play {
    let choices = Choices {
        skill: query.choice("skill", &Skill::ALL, Skill::name).or(defaults.skill),
        is_swapped: query.choice("sides", &[false, true], sides_name).unwrap_or(defaults.is_swapped),
        fewest: query.choice("fewest", &Fewest::ALL, Fewest::name).unwrap_or(defaults.fewest),
    };
    Play { choices, reports: read_reports(query, field, lock), aside: read_aside(query, lock) }
}

fn read_reports(query: &Query, field: &str, lock: &Lock) -> Vec<Report> {
    let mut reports = reports::read(query.text(field), lock);
    let steps_done = query.parse::<usize>("step").unwrap_or(1).saturating_sub(1).min(MOST_REPORTS);
    reports.resize(reports.len() + steps_done, Report::Done);
    reports
}

fn read_aside(query: &Query, lock: &Lock) -> Option<Aside> {
    let symptom = query.choice("after", &[Symptom::Jam, Symptom::Break], symptom_name);
    match query.text("help") {
        "ask" => Some(Aside::Arrival),
        "back" => Some(Aside::Return),
        "pick" => Some(Aside::PickCheck),
        "out" => Some(Aside::WayOut(symptom)),
        // Earlier releases had a screen for each of the last two.
        "what" | "jam" | "broke" => Some(Aside::Trouble),
        _ => {
            let Sight { pins, selected } = read_sight(query.text("now"), lock)?;
            let cursor = query.parse::<usize>("next").unwrap_or(1).clamp(1, lock.plates()) - 1;
            Some(Aside::PinForm(PinForm { symptom, pins, selected, cursor }))
        }
    }
}

pub(super) fn write(play: &Play, field: &str, mut query: Query) -> Query {
    let Choices { skill, is_swapped, fewest } = play.choices;
    query = query.with("skill", skill).with("sides", Some(sides_name(is_swapped)));
    query = query.with("fewest", Some(fewest.name()));

    let steps_done = play.steps_at_end();
    query = query.with(field, Some(reports::write(&play.reports[..play.reports.len() - steps_done])));
    if steps_done > 0 {
        query = query.with("step", Some(steps_done + 1));
    }

    match &play.aside {
        None => query,
        Some(Aside::Arrival) => query.with("help", Some("ask")),
        Some(Aside::Return) => query.with("help", Some("back")),
        Some(Aside::Trouble) => query.with("help", Some("what")),
        Some(Aside::PickCheck) => query.with("help", Some("pick")),
        Some(Aside::WayOut(symptom)) => {
            query.with("help", Some("out")).with("after", symptom.map(symptom_name))
        }
        Some(Aside::PinForm(form)) => {
            let sight = Sight { pins: form.pins.clone(), selected: form.selected };
            query =
                query.with("now", Some(write_sight(&sight))).with("after", form.symptom.map(symptom_name));
            query.with("next", Some(form.cursor + 1))
        }
    }
}

fn symptom_name(symptom: Symptom) -> &'static str {
    match symptom {
        Symptom::Jam => "jam",
        Symptom::Break => "break",
    }
}
