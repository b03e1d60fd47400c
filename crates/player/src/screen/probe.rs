//! The wizard. It is deterministic, so the starting lock and the answers are its whole state.

use lock_key::Lock;
use lock_solver::wizard::{Answer, Observation, Wizard, WizardError};
use lock_solver::{Direction, Keystroke};

use super::{Screen, Slip, Walk};
use crate::event::{Key, Said};
use crate::query::{Query, read_position, write_pins};
use crate::respond::Turn;
use crate::{Event, address_code};

/// Far more than any lock takes.
const MOST_ANSWERS: usize = 100;

#[derive(Clone)]
pub(crate) struct Probe {
    /// The starting pins, and the links that the player had entered.
    pub(crate) start: Lock,
    pub(crate) answers: Vec<Answer>,
    /// The way that each plate slid, for the answer to come.
    pub(crate) marks: Vec<Option<Direction>>,
    /// Whether the player has said that the pick broke, and not yet where the pins are.
    pub(crate) is_broken: bool,
    /// The pins that the game gave after that, while they are being entered.
    pub(crate) new_pins: Option<Slip>,
}

fn write_marks(marks: &[Option<Direction>]) -> String {
    marks.iter().map(|mark| mark.map_or('_', |way| Keystroke::Press(way).letter())).collect()
}

fn read_marks(text: &str, plates: usize) -> Option<Vec<Option<Direction>>> {
    let mark = |letter| match letter {
        'A' => Some(Some(Direction::Left)),
        'D' => Some(Some(Direction::Right)),
        '_' => Some(None),
        _ => None,
    };
    text.chars().map(mark).collect::<Option<Vec<_>>>().filter(|marks| marks.len() == plates)
}

impl Probe {
    pub(crate) fn new(start: Lock) -> Self {
        Self {
            marks: vec![None; start.plates()],
            start,
            answers: Vec::new(),
            is_broken: false,
            new_pins: None,
        }
    }

    /// Answers are `J` for a jam, `B` and any new pins for a broken pick, or else the marks.
    pub(super) fn read(start: Lock, query: &Query) -> Self {
        let answer = |text: &str| match text.strip_prefix('B') {
            Some(pins) => Some(Answer::PickBroke { new_pins: read_position(pins, &start) }),
            None if text == "J" => Some(Answer::Saw(Observation::Jammed)),
            None => Some(Answer::Saw(Observation::Moved(read_marks(text, start.plates())?))),
        };
        Self {
            answers: query.text("wizard").split('-').map_while(answer).take(MOST_ANSWERS).collect(),
            marks: read_marks(query.text("marks"), start.plates()).unwrap_or(vec![None; start.plates()]),
            is_broken: query.text("help") == "broke",
            new_pins: Slip::read(query, &start),
            start,
        }
    }

    pub(super) fn query(&self) -> Query {
        let answer = |answer: &Answer| match answer {
            Answer::Saw(Observation::Jammed) => "J".to_owned(),
            Answer::Saw(Observation::Moved(marks)) => write_marks(marks),
            Answer::PickBroke { new_pins } => {
                format!("B{}", new_pins.as_deref().map(write_pins).unwrap_or_default())
            }
        };
        let answers: Vec<String> = self.answers.iter().map(answer).collect();
        let query = (Query::default().with("lock", Some(address_code(&self.start))))
            .flag("wizard", answers.is_empty())
            .with("wizard", Some(answers.join("-")))
            .with("marks", self.marks.iter().any(Option::is_some).then(|| write_marks(&self.marks)))
            .with("help", self.is_broken.then_some("broke"));
        if let Some(slip) = &self.new_pins { slip.add_to(query) } else { query }
    }

    /// The wizard after every answer. One that is impossible, as a damaged link may have, is passed over.
    pub(crate) fn wizard(&self, turn: &Turn<'_>) -> Wizard {
        let mut wizard = Wizard::knowing(&self.start);
        if let Some(skill) = turn.profile.skill {
            wizard = wizard.with_pick(skill.pick_durability());
        }
        for answer in &self.answers {
            let _passed_over = wizard.answer(answer);
        }
        wizard
    }

    pub(super) fn update(&mut self, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
        let (asked, plates) = (self.answers.len(), self.start.plates());
        let is_asking = !self.is_broken && self.new_pins.is_none();
        let settled = Self { is_broken: false, new_pins: None, ..self.clone() };
        let next = match (event, event.key()) {
            (Event::FromHere, _) | (_, Some(Key::Enter)) if self.new_pins.is_some() => {
                let new_pins = self.new_pins.clone().map(|slip| slip.pins);
                self.answered(Answer::PickBroke { new_pins }, turn)?
            }
            (Event::StartOver, _) if !is_asking => {
                self.answered(Answer::PickBroke { new_pins: None }, turn)?
            }
            (Event::Resume, _) | (_, Some(Key::Escape)) if !is_asking => settled,
            (Event::Slipped, _) if self.is_broken => Self {
                new_pins: Some(Slip { pins: self.start.pins().to_vec(), plate: 0, typed: 0 }),
                ..settled
            },
            _ if !is_asking => {
                let lock = self.wizard(turn).lock().clone();
                self.new_pins.as_mut()?.update(event, &lock, turn);
                return None;
            }
            (&Event::Mark(plate, way), _) if plate < plates => {
                self.marks[plate] = Some(way).filter(|&way| self.marks[plate] != Some(way));
                return None;
            }
            (_, Some(Key::Digit(digit))) => {
                let (asked, mark) =
                    (self.wizard(turn).suggest()?, self.marks.get_mut(usize::from(digit).checked_sub(1)?)?);
                let cycle = [None, Some(asked.direction), Some(asked.direction.opposite()), None];
                *mark = *cycle.iter().skip_while(|one| *one != mark).nth(1)?;
                return None;
            }
            (_, Some(Key::Enter)) => {
                let is_over = self.wizard(turn).suggest().is_none();
                return self.update(
                    &if is_over { Event::FromHere } else { Event::Answer(asked, Said::Moved) },
                    turn,
                );
            }
            (&Event::Answer(number, Said::Moved), _) if number == asked => {
                self.answered(Answer::Saw(Observation::Moved(self.marks.clone())), turn)?
            }
            (&Event::Answer(number, Said::Jammed), _) if number == asked => {
                let next = self.answered(Answer::Saw(Observation::Jammed), turn)?;
                // If the player's picks are sturdier than we think, they can say that it is still whole.
                Self { is_broken: next.wizard(turn).jams_left() == Some(0), ..next }
            }
            (Event::Broke, _) => Self { is_broken: true, ..settled },
            (Event::Back, _) | (_, Some(Key::Backspace)) => {
                Self { answers: self.answers.split_last()?.1.to_vec(), ..Self::new(self.start.clone()) }
            }
            (Event::FromHere, _) => {
                let wizard = self.wizard(turn);
                let walk = Walk::of_lock(wizard.lock().clone(), turn);
                return Some(Screen::Walk(walk.picked_up_at(Some(wizard.pins().to_vec()), turn)));
            }
            _ => return None,
        };
        Some(Screen::Probe(next))
    }

    /// `None`, and a word on why, if the answer cannot be true.
    fn answered(&self, answer: Answer, turn: &mut Turn<'_>) -> Option<Self> {
        turn.notice = self.wizard(turn).answer(&answer).err().map(|error| match error {
            WizardError::ImpossibleMove(plate) => turn.t.count("wizard-impossible-move", plate + 1),
            _ => turn.t.get("wizard-impossible-jam"),
        });
        let answers = self.answers.iter().cloned().chain([answer]).collect();
        turn.notice.is_none().then(|| Self { answers, ..Self::new(self.start.clone()) })
    }
}
