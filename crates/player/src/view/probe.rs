//! The wizard's question, with all that it takes to answer it on one screen.

use askama::Template;
use chest_model::Chest;
use lock_key::Lock;
use lock_solver::wizard::{self, Wizard};
use lock_solver::{Keystroke, Step};

use super::cards::Card;
use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html};
use super::pictures::{MOST_HOLES_DRAWN, Scene};
use super::walk::{Broke, Slipped};
use crate::state::{Probe, Screen, Setup, Walk};
use crate::words::Words;

#[derive(Template)]
#[template(path = "probe.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    probe: &'a Probe,
    wizard: &'a Wizard,
    question: Option<Question>,
    known: usize,
    contradiction: Option<String>,
    /// The chests that have the links found so far.
    chests: Html,
    edit: String,
}

struct Question {
    asked: wizard::Probe,
    prepare: Option<Html>,
    press: Html,
    risk: usize,
}

impl Page<'_> {
    /// A plate's two buttons, each with its direction's letter and whether it is on. They compare it with the pressed
    /// plate, since players disagree on whether it is the plate or the pin that goes left.
    fn marks(&self, asked: &wizard::Probe, plate: usize) -> [(&'static str, char, bool); 2] {
        [("same", asked.direction), ("opposite", asked.direction.opposite())]
            .map(|(kind, way)| (kind, Keystroke::Press(way).letter(), self.probe.marks[plate] == Some(way)))
    }
}

/// Whether, at some skill, each plate that is known has just the links that were found.
fn fits(wizard: &Wizard, chest: &Chest) -> bool {
    let (found, unknown) = (wizard.lock(), wizard.unknown_plates());
    let agrees =
        |lock: &Lock, from| (0..found.plates()).all(|to| lock.shift(from, to) == found.shift(from, to));
    let known = || (0..found.plates()).filter(|plate| !unknown.contains(plate));
    chest.entries().iter().any(|entry| known().all(|from| agrees(entry.lock(), from)))
}

pub(super) fn draw(v: &View<'_>, probe: &Probe) -> Drawn {
    let (t, start, title) = (v.t, &probe.start, &v.t.get("wizard"));
    if let Some(slip) = &probe.new_pins {
        return Drawn::new(title, Slipped::new(v, title, start.holes(), slip));
    } else if probe.is_broken {
        return Drawn::new(title, Broke { t, scene: Scene::new(start.holes(), start.pins(), None) });
    }
    let wizard = &probe.wizard(v.profile);
    let press = |asked: &wizard::Probe| Step { plate: asked.plate, direction: asked.direction, presses: 1 };
    let question = wizard.suggest().map(|asked| Question {
        prepare: (!asked.prepare.is_empty()).then(|| v.small_steps(&asked.prepare, None)),
        press: v.large_step(&press(&asked), None),
        risk: (asked.risk * 100.0).ceil() as usize,
        asked,
    });
    let speech = question.as_ref().map(|Question { asked, .. }| {
        let steps = asked.prepare.iter().copied().chain([press(asked)]);
        steps.map(|step| v.move_of(&step).words).collect::<Vec<_>>().join(". ")
    });
    let contradiction = wizard.contradiction().map(|it| {
        t.with("wizard-contradiction", vec![("n", (it.plate + 1).into()), ("what", (it.jam + 1).into())])
    });
    let from_here = |chest| {
        let walk = Walk::of_chest(chest, v.profile).picked_up_at(Some(wizard.pins().to_vec()), v.env);
        Card::playable(v, chest).leading_to(v.link(Screen::Walk(walk))).because(t.get("fits-so-far"))
    };
    let namesakes = crate::derived::chests_starting_with(start.pins(), v.catalogue);
    let page = Page {
        v,
        t,
        probe,
        wizard,
        question,
        known: start.plates() - wizard.unknown_plates().len(),
        contradiction,
        chests: v.cards(namesakes.into_iter().filter(|chest| fits(wizard, chest)).map(from_here)),
        edit: v.link(Screen::Setup(Setup { is_linking: true, ..Setup::of(wizard.lock()) })),
    };
    Drawn { speech, ..Drawn::new(title, page) }
}
