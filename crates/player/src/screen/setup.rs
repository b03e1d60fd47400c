//! Entering a lock. A pin is unset until the player sets it, so nothing is ever left over from another lock.

use chest_model::{Catalogue, Chest};
use lock_key::{GAME_HOLES, Link, Lock, MAX_PLATES, MIN_PLATES};
use lock_solver::random::generate;

use super::{Probe, Screen, Walk};
use crate::event::Key;
use crate::order::sorted_by;
use crate::query::{Query, read_pins, write_pins};
use crate::respond::Turn;
use crate::{Event, address_code};

const USUAL_PLATES: usize = 6;
/// No lock of the game has fewer plates.
const FEWEST_IN_GAME: usize = 4;

#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) holes: u16,
    /// One for each row on the screen.
    pub(crate) pins: Vec<Option<u16>>,
    /// Whether the number of plates is settled. Until then it is the number of pins entered.
    pub(crate) is_counted: bool,
    pub(crate) links: Vec<Link>,
    /// The plate that the next digit is for. With none, a digit takes the first unset plate, or starts a new lock.
    pub(crate) cursor: Option<usize>,
    /// Whether the link matrix is open.
    pub(crate) is_linking: bool,
}

impl Default for Setup {
    fn default() -> Self {
        let pins = vec![None; USUAL_PLATES];
        Self {
            holes: GAME_HOLES,
            pins,
            is_counted: false,
            links: Vec::new(),
            cursor: None,
            is_linking: false,
        }
    }
}

impl Setup {
    pub(crate) fn of(lock: &Lock) -> Self {
        let (holes, links) = (lock.holes(), lock.links().to_vec());
        Self {
            holes,
            is_linking: !links.is_empty() || holes != GAME_HOLES,
            links,
            ..Self::of_pins(lock.pins())
        }
    }

    pub(crate) fn of_pins(pins: &[u16]) -> Self {
        Self { pins: pins.iter().copied().map(Some).collect(), is_counted: true, ..Self::default() }
    }

    /// This setup with what `query` adds to a lock.
    pub(super) fn placed(mut self, query: &Query) -> Self {
        let pins = read_pins(query.text("pins"), self.holes);
        if (MIN_PLATES..=MAX_PLATES).contains(&pins.len()) {
            self.resize(pins.len());
            (self.pins, self.is_counted) = (pins, !query.has("more"));
        }
        let rows = self.pins.len() + usize::from(!self.is_counted);
        self.cursor = query.parse::<usize>("at").and_then(|at| at.checked_sub(1)).filter(|&at| at < rows);
        self.is_linking |= query.has("links");
        self
    }

    pub(super) fn query(&self) -> Query {
        let is_plain = self.links.is_empty() && self.holes == GAME_HOLES;
        let padded = self.pins.iter().map(|pin| pin.unwrap_or(self.holes / 2)).collect();
        let lock = Lock::with_holes(self.holes, padded, self.links.clone()).ok().filter(|_| !is_plain);
        let is_blank = !self.is_counted && self.pins.iter().all(Option::is_none);
        let has_own_pins = if is_plain { !is_blank } else { !self.is_counted || self.pins.contains(&None) };
        Query::default()
            .with("lock", lock.as_ref().map(address_code))
            .with("pins", has_own_pins.then(|| write_pins(&self.pins)))
            .flag("more", has_own_pins && !self.is_counted)
            .with("at", self.cursor.map(|at| at + 1))
            .flag("links", self.is_linking && is_plain)
    }

    /// The pins, less the rows at the end that only wait for more.
    pub(crate) fn entered(&self) -> &[Option<u16>] {
        let last = self.pins.iter().rposition(|pin| pin.is_some() || self.is_counted);
        &self.pins[..last.map_or(0, |last| last + 1)]
    }

    /// `None` while a pin is missing.
    pub(crate) fn lock(&self) -> Option<Lock> {
        let pins = self.entered().iter().copied().collect::<Option<_>>()?;
        Lock::with_holes(self.holes, pins, self.links.clone()).ok()
    }

    /// The plate that a digit would set.
    pub(crate) fn active(&self) -> Option<usize> {
        self.cursor.or_else(|| self.pins.iter().position(Option::is_none))
    }

    /// The chests that agree with every pin and link entered, those with the fewest plates first.
    pub(crate) fn fitting<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Chest> {
        let entered = self.entered();
        let fits = |chest: &&Chest| {
            let lock = chest.first().lock();
            (lock.plates() == entered.len() || (lock.plates() > entered.len() && !self.is_counted))
                && entered.iter().zip(lock.pins()).all(|(pin, own)| pin.is_none_or(|pin| pin == *own))
                && self.links.iter().all(|link| lock.links().contains(link))
        };
        let is_begun = self.holes == GAME_HOLES && entered.iter().any(Option::is_some);
        sorted_by(catalogue.chests().iter().filter(|_| is_begun).filter(fits), |chest| {
            chest.first().lock().plates()
        })
    }

    /// Those of the fitting chests that have just these pins.
    pub(crate) fn exact<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Chest> {
        let lock = self.lock();
        let mut chests = self.fitting(catalogue);
        chests.retain(|chest| lock.as_ref().is_some_and(|lock| lock.pins() == chest.first().lock().pins()));
        chests
    }

    /// A shorter lock that was copied from the top row down leaves the lowest rows empty.
    pub(crate) fn without_rows_below(&self) -> &[Option<u16>] {
        let run = &self.entered()[self.entered().iter().take_while(|pin| pin.is_none()).count()..];
        if !self.is_counted && run.len() >= FEWEST_IN_GAME && !run.contains(&None) {
            run
        } else {
            self.entered()
        }
    }

    /// The chests that fit if the player has miscounted the plates by one, or begun in the wrong row.
    pub(crate) fn with_another_count<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Chest> {
        let run = self.without_rows_below();
        let fits = |chest: &&Chest| {
            let pins = chest.first().lock().pins();
            let agreeing = run.iter().zip(pins).take_while(|(pin, own)| **pin == Some(**own)).count();
            pins.len().abs_diff(run.len()) <= 1 && agreeing >= FEWEST_IN_GAME.max(pins.len().min(run.len()))
        };
        catalogue
            .chests()
            .iter()
            .filter(|_| self.holes == GAME_HOLES && self.links.is_empty())
            .filter(fits)
            .collect()
    }

    pub(super) fn update(&mut self, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
        let rows = self.pins.len();
        match (event, event.key()) {
            (&Event::Pin(plate, pin), _) if plate < rows && pin < self.holes => {
                return self.tap(plate, pin, turn);
            }
            (&Event::Plate(plate), _) if plate < rows => self.cursor = Some(plate),
            (&Event::Plates(count), _) if (MIN_PLATES..=MAX_PLATES).contains(&count) => self.resize(count),
            (Event::Holes(holes), _) => self.set_holes(holes.parse().ok()?),
            (&Event::Link(from, to), _) if from != to && from.max(to) < rows => self.cycle_link(from, to),
            (Event::EditLinks, _) => return Some(Screen::Setup(self.linking())),
            (&Event::Random(level), _) => {
                return Some(Screen::Setup(Self::of(&generate(level, turn.seed.into()))));
            }
            (Event::Wizard, _) => return Some(Screen::Probe(Probe::new(self.whole_lock(turn)?))),
            (Event::Solve, _) | (_, Some(Key::Enter)) => return self.solve(turn),
            (_, Some(Key::Digit(digit))) => return self.type_digit(digit, turn),
            (_, Some(Key::Backspace)) => self.take_back(),
            (_, Some(Key::Escape)) if !self.entered().is_empty() => return Some(Screen::start()),
            (_, Some(Key::Up)) => self.cursor = Some(self.active().map_or(0, |at| at + 1).min(rows - 1)),
            (_, Some(Key::Down)) => self.cursor = Some(self.active().unwrap_or(rows).saturating_sub(1)),
            (_, Some(Key::Side(direction))) => {
                let plate = self.active().unwrap_or(0).min(rows - 1);
                let pin = i32::from(self.pins[plate].unwrap_or(self.holes / 2)) + direction.sign();
                (self.pins[plate], self.cursor) =
                    (Some(pin.clamp(0, i32::from(self.holes) - 1) as u16), Some(plate));
            }
            _ => {}
        }
        None
    }

    /// The last pin of just one chest opens it. A typed one does not, as the Enter after it would skip a step.
    fn tap(&mut self, plate: usize, pin: u16, turn: &Turn<'_>) -> Option<Screen> {
        (self.pins[plate], self.cursor) = (Some(pin), None);
        let is_whole = !self.is_linking && !self.pins.contains(&None);
        match (&self.fitting(turn.catalogue)[..], &self.exact(turn.catalogue)[..]) {
            ([_], [chest]) if is_whole => Some(Screen::Walk(Walk::of_chest(chest, turn))),
            _ => None,
        }
    }

    pub(super) fn type_digit(&mut self, digit: u16, turn: &mut Turn<'_>) -> Option<Screen> {
        let Some(pin) = digit.checked_sub(1).filter(|&pin| pin < self.holes) else {
            turn.notice = Some(turn.t.count("holes-count", usize::from(self.holes)));
            return None;
        };
        let Some(plate) = self.active() else {
            let mut next = Self::default();
            next.type_digit(digit, turn);
            return Some(Screen::Setup(next));
        };
        if plate < MAX_PLATES {
            self.pins.resize(self.pins.len().max(plate + 1), None);
            self.pins[plate] = Some(pin);
            self.cursor = Some(plate + 1).filter(|&next| next < self.pins.len() || !self.is_counted);
        }
        None
    }

    fn take_back(&mut self) {
        let after_last = || self.pins.iter().rposition(Option::is_some).map(|last| last + 1);
        let Some(plate) = self.cursor.or_else(after_last).and_then(|at| at.checked_sub(1)) else { return };
        (self.pins[plate], self.cursor) = (None, Some(plate));
        if !self.is_counted {
            self.pins.truncate(self.entered().len().max(USUAL_PLATES));
            self.cursor = Some(plate.min(self.pins.len()));
        }
    }

    fn resize(&mut self, count: usize) {
        self.pins.resize(count, None);
        self.links.retain(|link| link.from.max(link.to) < count);
        (self.is_counted, self.cursor) = (true, None);
    }

    /// Each pin keeps its distance from the centre, as far as its plate allows.
    fn set_holes(&mut self, holes: u16) {
        if Lock::with_holes(holes, vec![0; MIN_PLATES], []).is_ok() {
            let by = (i32::from(holes) - i32::from(self.holes)) / 2;
            for pin in self.pins.iter_mut().flatten() {
                *pin = (i32::from(*pin) + by).clamp(0, i32::from(holes) - 1) as u16;
            }
            self.holes = holes;
        }
    }

    /// None, the same way, the opposite way, and round again.
    fn cycle_link(&mut self, from: usize, to: usize) {
        let at = self.links.iter().position(|link| (link.from, link.to) == (from, to));
        match at.map(|at| self.links.remove(at).shift) {
            None => self.links.push(Link { from, to, shift: 1 }),
            Some(1..) => self.links.push(Link { from, to, shift: -1 }),
            Some(_) => {}
        }
        self.resize(self.pins.len());
    }

    /// With the matrix open, which needs a number of plates.
    fn linking(&self) -> Self {
        let mut next = Self { is_linking: true, ..self.clone() };
        next.resize(self.lock().map_or(self.pins.len(), |lock| lock.plates()));
        next
    }

    /// The lock, or else a word on the pin that it lacks.
    fn whole_lock(&self, turn: &mut Turn<'_>) -> Option<Lock> {
        let missing = self.pins.iter().position(Option::is_none).filter(|_| self.lock().is_none());
        turn.notice = missing.map(|plate| turn.t.count("pin-missing", plate + 1));
        self.lock()
    }

    fn solve(&self, turn: &mut Turn<'_>) -> Option<Screen> {
        let exact = self.exact(turn.catalogue);
        let meant = if exact.is_empty() && !self.is_linking { self.fitting(turn.catalogue) } else { exact };
        match meant[..] {
            _ if !self.links.is_empty() => Some(Screen::Walk(Walk::of_lock(self.whole_lock(turn)?, turn))),
            [chest] => Some(Screen::Walk(Walk::of_chest(chest, turn))),
            [_, ..] => {
                turn.say("choose-one");
                None
            }
            [] if self.is_linking => Some(Screen::Walk(Walk::of_lock(self.whole_lock(turn)?, turn))),
            [] => self.whole_lock(turn).map(|_| Screen::Setup(self.linking())),
        }
    }
}
