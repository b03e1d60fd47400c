use lock_solver::wizard::{Answer, Observation, WizardError};

use super::turn::Turn;
use crate::event::{Event, Key, Said};
use crate::state::{Notice, Probe, Screen, Slip, Walk};

pub(super) fn update(probe: &mut Probe, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
    probe.update(event, turn)
}

impl Probe {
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
                let lock = self.wizard(&turn.profile).lock().clone();
                self.new_pins.as_mut()?.update(event, &lock, turn);
                return None;
            }
            (&Event::Mark(plate, way), _) if plate < plates => {
                self.marks[plate] = Some(way).filter(|&way| self.marks[plate] != Some(way));
                return None;
            }
            (_, Some(Key::Digit(digit))) => {
                let (asked, mark) = (
                    self.wizard(&turn.profile).suggest()?,
                    self.marks.get_mut(usize::from(digit).checked_sub(1)?)?,
                );
                let cycle = [None, Some(asked.direction), Some(asked.direction.opposite()), None];
                *mark = *cycle.iter().skip_while(|one| *one != mark).nth(1)?;
                return None;
            }
            (_, Some(Key::Enter)) => {
                let is_over = self.wizard(&turn.profile).suggest().is_none();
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
                Self { is_broken: next.wizard(&turn.profile).jams_left() == Some(0), ..next }
            }
            (Event::Broke, _) => Self { is_broken: true, ..settled },
            (Event::Back, _) | (_, Some(Key::Backspace)) => {
                Self { answers: self.answers.split_last()?.1.to_vec(), ..Self::new(self.start.clone()) }
            }
            (Event::FromHere, _) => {
                let wizard = self.wizard(&turn.profile);
                let walk = Walk::of_lock(wizard.lock().clone(), turn.env, &turn.profile);
                return Some(Screen::Walk(walk.picked_up_at(Some(wizard.pins().to_vec()), turn.env)));
            }
            _ => return None,
        };
        Some(Screen::Probe(next))
    }

    /// `None`, and a word on why, if the answer cannot be true.
    fn answered(&self, answer: Answer, turn: &mut Turn<'_>) -> Option<Self> {
        turn.notice = self.wizard(&turn.profile).answer(&answer).err().map(|error| match error {
            WizardError::ImpossibleMove(plate) => Notice::ImpossibleMove { plate },
            _ => Notice::ImpossibleJam,
        });
        let answers = self.answers.iter().cloned().chain([answer]).collect();
        turn.notice.is_none().then(|| Self { answers, ..Self::new(self.start.clone()) })
    }
}
