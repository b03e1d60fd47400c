//! The wizard's question, with all that it takes to answer it on one screen.

use askama::Template;
use chest_model::{Chest, Skill};
use game_model::{Advice, Game, Instruction};
use lock_key::Lock;
use lock_solver::wizard::Wizard;
use lock_solver::{Direction, Keystroke};

use super::cards::Card;
use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html};
use super::pictures::{MOST_HOLES_DRAWN, Scene};
use super::steps::KeyRun;
use super::trouble;
use crate::derived::chests_starting_with;
use crate::query::write_pins;
use crate::state::{Correction, Probe, Screen, Setup, Walk};
use crate::words::Words;

#[derive(Template)]
#[template(path = "probe.html")]
struct Page<'a> {
    t: Words<'a>,
    probe: &'a Probe,
    stage: Stage,
    scene: Scene,
    /// The plates whose links are known.
    known: Vec<usize>,
    jams_left: Option<usize>,
    contradiction: Option<String>,
    /// The chests that have the links found so far.
    chests: Html,
    edit: String,
}

enum Stage {
    /// A safe step that makes room.
    Prepare(Html),
    Question(Question),
    WhichPlate(Html),
    /// With the link that adds the lock to the database, for its maintainer.
    Found(Option<String>),
    /// With why.
    Stuck(String),
}

struct Question {
    press: Html,
    plate: usize,
    direction: Direction,
    /// In hundredths.
    risk: usize,
    before: Vec<u16>,
    /// As the player's marks have them.
    after: Vec<u16>,
}

impl Question {
    fn was_at(&self, plate: usize, hole: u16) -> bool {
        self.before[plate] == hole
    }

    fn new(v: &View<'_>, probe: &Probe, instruction: &Instruction, risk: f64, before: Vec<u16>) -> Self {
        let step = instruction.step;
        let mut after = before.clone();
        for (plate, pin) in after.iter_mut().enumerate() {
            let way = if plate == step.plate { Some(step.direction) } else { probe.marks[plate] };
            let shift = way.map_or(0, Direction::sign);
            *pin = (i32::from(*pin) + shift).clamp(0, i32::from(probe.start.holes()) - 1) as u16;
        }
        Self {
            press: if probe.correction.is_some() {
                v.past_step(instruction)
            } else {
                v.large_step(instruction)
            },
            plate: step.plate,
            direction: step.direction,
            risk: (risk * 100.0).ceil() as usize,
            before,
            after,
        }
    }
}

impl Page<'_> {
    fn end_plates(&self) -> Vec<usize> {
        vec![0, self.probe.start.plates() - 1]
    }

    /// A plate's two buttons, each with its direction's letter and whether it is on. They compare it with the pressed
    /// plate, since players disagree on whether it is the plate or the pin that goes left.
    fn marks(&self, question: &Question, plate: usize) -> [(&'static str, char, bool); 2] {
        [("same", question.direction), ("opposite", question.direction.opposite())]
            .map(|(kind, way)| (kind, Keystroke::Press(way).letter(), self.probe.marks[plate] == Some(way)))
    }
}

pub(super) fn draw(v: &View<'_>, probe: &Probe) -> Drawn {
    let (t, game) = (v.t, probe.game(v.env));
    let title = &t.get("wizard");
    if let Some(drawn) = trouble::draw(v, title, &probe.play, &game) {
        return drawn;
    }
    let Some(wizard) = game.wizard() else { return Drawn::default() };

    let (advice, pins, plates) = (game.advice(), game.sight().pins, probe.start.plates());
    let next = match &advice {
        Advice::Step(instruction) | Advice::Probe { instruction, .. } => Some(*instruction),
        _ => None,
    };
    let stage = match &advice {
        Advice::Step(instruction) => Stage::Prepare(v.large_step(instruction)),
        Advice::Probe { instruction, risk } => {
            Stage::Question(Question::new(v, probe, instruction, *risk, pins.clone()))
        }
        Advice::WhichPlate => Stage::WhichPlate(v.keys(&[KeyRun::to_first_plate(plates)])),
        Advice::Found { lock, .. } => Stage::Found(v.add_link(lock)),
        Advice::Unsolvable(_) => Stage::Stuck(t.get("wizard-unsolvable")),
        _ => Stage::Stuck(t.get("wizard-stuck")),
    };

    let unknown = wizard.unknown_plates();
    let page = Page {
        t,
        probe,
        stage,
        scene: Scene::new(probe.start.holes(), &pins, next.as_ref().map(|instruction| &instruction.step)),
        known: (0..plates).filter(|plate| !unknown.contains(plate)).collect(),
        jams_left: game.choices().skill.map(|skill| game.jams_left(skill) as usize),
        contradiction: wizard.contradiction().map(|it| t.count("wizard-contradiction", it.plate + 1)),
        chests: fitting_chests(v, probe, &game, wizard),
        edit: v.link(Screen::Setup(Setup { is_linking: true, ..Setup::of(wizard.lock()) })),
    };
    let speech = match next {
        Some(instruction) if probe.correction.is_none() => {
            Some(v.move_of(instruction.step, instruction.is_swapped).words)
        }
        _ => None,
    };
    Drawn { speech, ..Drawn::new(title, page) }
}

/// The chests that start like this lock and fit all that has been found, each to be solved from here.
fn fitting_chests(v: &View<'_>, probe: &Probe, game: &Game<'_>, wizard: &Wizard) -> Html {
    let mut cards = Vec::new();
    // While an answer is being corrected, the pins are not where the model has them.
    // Until some plate is known, they are only those that the player has just passed over.
    if probe.correction.is_none() && wizard.unknown_plates().len() < probe.start.plates() {
        for chest in chests_starting_with(probe.start.pins(), v.catalogue) {
            if let Some(walk) = walk_if_fitting(v, chest, game, wizard, !probe.play.reports.is_empty()) {
                let link = v.link(Screen::Walk(walk));
                cards.push(Card::playable(v, chest).leading_to(link).because(v.t.get("fits-so-far")));
            }
        }
    }
    v.cards(cards)
}

/// `None` unless, at some skill, each plate that is known has just the links that were found.
fn walk_if_fitting(
    v: &View<'_>,
    chest: &Chest,
    game: &Game<'_>,
    wizard: &Wizard,
    has_begun: bool,
) -> Option<Walk> {
    let (found, unknown) = (wizard.lock(), wizard.unknown_plates());
    let plate_fits =
        |lock: &Lock, from| (0..found.plates()).all(|to| lock.shift(from, to) == found.shift(from, to));
    let fits =
        |lock: &Lock| (0..found.plates()).all(|plate| unknown.contains(&plate) || plate_fits(lock, plate));
    let fits_at = |skill: &Skill| chest.at(*skill).is_some_and(|entry| fits(entry.lock()));

    let mut walk = Walk::of_chest(chest, v.profile);
    if chest.region().is_none() {
        if !fits(chest.first().lock()) {
            return None;
        }
    } else if !v.profile.skill.as_ref().is_some_and(fits_at) {
        // The links overrule the player's skill. One who has given none is still asked.
        let fitting_skill = Skill::ALL.into_iter().find(fits_at)?;
        if v.profile.skill.is_some() {
            walk.play.choices.skill = Some(fitting_skill);
        }
    }
    if has_begun {
        walk.from = Some(game.sight());
    }
    Some(walk)
}
