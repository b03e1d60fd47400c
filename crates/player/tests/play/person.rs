//! Someone who presses only the keys shown, answers truthfully and takes the main button, but for their mishaps.
//!
//! One who counts from the other end never learns better, except while a question spells out "nearest" and "left".
//! A chest is known by its name, where the test gives one. Whether they say which plate is selected, and whether they
//! take the way out in place of entering the pins, is left to chance.

use fastrand::Rng;
use player::Player;

use crate::game::{Effect, Game};
use crate::tab::{Tab, between};

pub(crate) const SKILLS: [&str; 3] = ["untrained", "trained", "master"];
const MOST_TURNS: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mishap {
    WrongPlate,
    WrongDirection,
    PressTooMany,
    PressTooFew,
    BreakFreshPick,
    BreakWornPick,
    WrongSkill,
    PlatesFromFarEnd,
    HolesFromRight,
    /// In the wizard: a plate is marked wrongly, and the answer then corrected.
    CorrectedAnswer,
    /// Likewise, but it goes unnoticed.
    WrongAnswer,
}

impl Mishap {
    pub(crate) const OF_HANDS: [Self; 6] = [
        Self::WrongPlate,
        Self::WrongDirection,
        Self::PressTooMany,
        Self::PressTooFew,
        Self::BreakFreshPick,
        Self::BreakWornPick,
    ];
    pub(crate) const OF_MIND: [Self; 3] = [Self::WrongSkill, Self::PlatesFromFarEnd, Self::HolesFromRight];
}

#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub(crate) is_open: bool,
    /// The jams on presses that were made as shown, after the pins had been reported. The wizard's presses with a
    /// stated risk are not among them.
    pub(crate) jams_by_advice: usize,
    pub(crate) jams_at_stated_risk: usize,
    pub(crate) questions: usize,
    /// The lock that the page offered to send, once it was open.
    pub(crate) offered: Option<String>,
}

pub(crate) struct Person<'a> {
    tab: Tab<'a>,
    game: Game,
    rng: Rng,
    said_skill: usize,
    is_reversed: bool,
    is_mirrored: bool,
    /// The mishaps to come, each with the instructions that are followed before it.
    pending: Vec<(Mishap, usize)>,
    has_reported: bool,
    /// Whether they have slipped since they last said how the lock stands.
    has_slipped: bool,
    outcome: Outcome,
}

impl<'a> Person<'a> {
    /// Each mishap comes within the first `span` instructions.
    pub(crate) fn new(
        player: &'a Player,
        lock: &str,
        skill: usize,
        mishaps: &[Mishap],
        span: usize,
        seed: u64,
    ) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut pending = Vec::new();
        for &mishap in mishaps.iter().filter(|mishap| !Mishap::OF_MIND.contains(mishap)) {
            pending.push((mishap, rng.usize(..span.max(1))));
        }
        Self {
            tab: Tab::open(player, "en/"),
            game: Game::new(lock, skill),
            said_skill: if mishaps.contains(&Mishap::WrongSkill) {
                (skill + rng.usize(1..3)) % 3
            } else {
                skill
            },
            is_reversed: mishaps.contains(&Mishap::PlatesFromFarEnd),
            is_mirrored: mishaps.contains(&Mishap::HolesFromRight),
            pending,
            rng,
            has_reported: false,
            has_slipped: false,
            outcome: Outcome::default(),
        }
    }

    /// Enters every pin, and takes the first chest or else the wizard. Gives the last address too.
    pub(crate) fn play(mut self, chest: &str, uses_wizard: bool) -> (Outcome, String) {
        self.tab.tap(SKILLS[self.said_skill]);
        let digits = self.digits();
        self.tab.go(&format!("en/?pins={}_", &digits[..digits.len() - 1]));
        self.enter_pins();
        if uses_wizard {
            self.tab.tap("start-wizard");
        } else if self.tab.has("setup") {
            // Of chests with the same pins, they know theirs by its name.
            let has_namesakes = between(self.tab.from("summary"), ">", "<").contains("the same pins");
            let own = format!("?chest={chest}");
            let link = if has_namesakes && self.tab.from("matches").contains(&own) { &own } else { "" };
            self.tab.follow("matches", link);
        }

        for _ in 0..MOST_TURNS {
            if self.game.is_open() || !self.take_turn(chest) {
                break;
            }
        }
        self.outcome.is_open = self.game.is_open();
        if self.tab.has("submission") && self.tab.from("step").starts_with(" id=\"step\" class=\"open\"") {
            self.outcome.offered = Some(between(self.tab.from("submission"), "<pre>", "</pre>").to_owned());
        }
        (self.outcome, self.tab.address)
    }

    /// False at a dead end.
    fn take_turn(&mut self, chest: &str) -> bool {
        let tab = &mut self.tab;
        if tab.has("entry") {
            self.report_pins();
        } else if tab.has("look") && tab.from("look").contains("{\"identify\"") {
            self.identify(chest);
        } else if tab.has("look") {
            self.choose_picture();
        } else if tab.has("press") {
            self.answer_probe();
        } else if tab.has("which-plate") {
            let keys = tab.keys("which-plate");
            self.strike(&keys);
            self.tab.tap(&format!("select-{}", self.selected_number()));
        } else if tab.has("forward") {
            let id = if tab.has("prepare") { "prepare" } else { "step" };
            match self.follow(id) {
                Effect::None => self.tab.tap("forward"),
                effect => {
                    self.count_jam(false);
                    self.report_trouble(effect);
                }
            }
        } else if let Some(main) = ["from-here", "retry"].into_iter().find(|id| tab.has(id)) {
            tab.tap(main);
        } else if tab.has("step") {
            // It says that the lock is open.
            self.report_trouble(Effect::None);
        } else {
            return false;
        }
        true
    }

    /// The pins by this person's numbers, from 0.
    fn pins(&self) -> Vec<i32> {
        let mut pins: Vec<i32> =
            self.game.pins.iter().map(|&pin| if self.is_mirrored { 6 - pin } else { pin }).collect();
        if self.is_reversed {
            pins.reverse();
        }
        pins
    }

    fn digits(&self) -> String {
        self.pins().iter().map(|pin| (pin + 1).to_string()).collect()
    }

    fn selected_number(&self) -> usize {
        if self.is_reversed { self.game.pins.len() - self.game.selected } else { self.game.selected + 1 }
    }

    /// Until the first jam.
    fn strike(&mut self, keys: &str) -> Effect {
        keys.chars()
            .map(|key| self.game.strike(key))
            .find(|effect| *effect != Effect::None)
            .unwrap_or(Effect::None)
    }

    /// Takes the first of `kinds` that is due.
    fn due(&mut self, kinds: &[Mishap]) -> Option<Mishap> {
        let place = self.pending.iter().position(|(mishap, wait)| *wait == 0 && kinds.contains(mishap))?;
        Some(self.pending.remove(place).0)
    }

    /// Does the instruction in the element with this id, or slips.
    fn follow(&mut self, id: &str) -> Effect {
        let mut keys = self.tab.keys(id);
        let is_step = keys.contains(['A', 'D']);
        if is_step
            && let Some((_, rest)) =
                between(self.tab.from(id), "class=\"what\"", "class=\"keys\"").split_once("Select plate ")
        {
            let number: usize = rest[..1].parse().unwrap();
            self.strike(&"S".repeat(self.game.pins.len()));
            while self.selected_number() != number {
                self.game.strike('W');
            }
        }
        if !is_step {
            return self.strike(&keys);
        }

        let mishap = self.due(&Mishap::OF_HANDS);
        for (_, wait) in &mut self.pending {
            *wait = wait.saturating_sub(1);
        }
        let Some(mishap) = mishap else { return self.strike(&keys) };

        self.has_slipped = true;
        let presses = keys.split_off(keys.find(['A', 'D']).unwrap());
        self.strike(&keys);
        let (key, opposite) = if presses.starts_with('A') { ("A", "D") } else { ("D", "A") };
        match mishap {
            Mishap::WrongPlate => {
                let can_go_on = self.game.selected + 1 < self.game.pins.len();
                self.game.strike(if self.game.selected == 0 || (can_go_on && self.rng.bool()) {
                    'W'
                } else {
                    'S'
                });
                self.strike(&presses)
            }
            Mishap::WrongDirection => self.strike(&opposite.repeat(presses.len())),
            Mishap::PressTooMany => self.strike(&key.repeat(presses.len() + 1)),
            Mishap::PressTooFew => self.strike(&presses[1..]),
            _ => {
                if mishap == Mishap::BreakWornPick {
                    self.game.wear = self.game.durability() - 1;
                }
                while !self.game.is_open() && self.strike(opposite) != Effect::Break {}
                Effect::Break
            }
        }
    }

    fn count_jam(&mut self, was_risk_stated: bool) {
        if was_risk_stated && !self.has_slipped {
            self.outcome.jams_at_stated_risk += 1;
        } else if self.has_reported && !self.has_slipped {
            self.outcome.jams_by_advice += 1;
        }
    }

    fn report_trouble(&mut self, effect: Effect) {
        self.tab.tap("trouble");
        self.tab.tap(match effect {
            Effect::None => "differs",
            Effect::Jam => "jammed",
            Effect::Break => "broke",
        });
        if !self.has_reported && self.rng.u8(..8) == 0 {
            self.tab.tap("way-out");
            let keys = self.tab.keys("resetting");
            self.strike(&keys);
            self.tab.tap("reset");
            self.has_slipped = false;
        }
    }

    fn enter_pins(&mut self) {
        for (plate, pin) in self.pins().into_iter().enumerate() {
            if self.tab.has("pins")
                && between(self.tab.from("pins"), "data-pins=\"", "\"")[plate..=plate]
                    != (pin + 1).to_string()
            {
                assert!(self.tab.tap_event(&format!("{{\"pin\":[{plate},{pin}]}}")));
            }
        }
    }

    fn report_pins(&mut self) {
        self.enter_pins();
        if self.tab.address.contains("wizard") || self.rng.bool() {
            self.tab.tap(&format!("select-{}", self.selected_number()));
        }
        self.tab.tap("from-here");
        (self.has_reported, self.has_slipped) = (true, false);
    }

    fn identify(&mut self, chest: &str) {
        self.outcome.questions += 1;
        let digits: String = self.game.pins.iter().map(|pin| (pin + 1).to_string()).collect();
        let is_own = |choice: &str| {
            let is_other_chest = choice.contains("<b>") && !between(choice, "<b>", "</b>").contains(chest);
            !is_other_chest && between(choice, "data-pins=\"", "\"") == digits
        };
        let choices: Vec<&str> = self.tab.from("look").split("{\"identify\"").skip(1).collect();
        let own: Vec<usize> = (0..choices.len()).filter(|&place| is_own(choices[place])).collect();
        match own[..] {
            [place] => assert!(self.tab.tap_event(&format!("{{\"identify\":{place}}}"))),
            _ => self.tab.tap("differs"),
        }
    }

    fn choose_picture(&mut self) {
        self.outcome.questions += 1;
        let mut pictures: Vec<&str> = self.tab.from("look").split("{\"picture\":\"").skip(1).collect();
        pictures = pictures.into_iter().map(|rest| rest.split('"').next().unwrap()).collect();
        assert!((1..pictures.len()).all(|at| !pictures[..at].contains(&pictures[at])), "{pictures:?}");

        if self.tab.tap_event(&format!("{{\"picture\":\"{}\"}}", self.digits())) {
            (self.has_reported, self.has_slipped) = (true, false);
        } else {
            self.tab.tap("differs");
        }
    }

    /// Marks what slid. If the page's rows or its blue plate are then not the game's, something went wrong.
    fn answer_probe(&mut self) {
        let number: usize = between(self.tab.from("press"), "data-code=\"", "\"")[..1].parse().unwrap();
        let has_risk = between(self.tab.from("press"), "data-risk=\"", "\"") != "0";
        let shown =
            |tab: &Tab<'_>, name: &str| between(tab.from("marks"), &format!("{name}=\""), "\"").to_owned();
        let before = self.pins();
        let effect = self.follow("press");
        if self.game.is_open() {
            return;
        }

        let is_right_plate = self.selected_number() == number;
        if effect != Effect::None {
            self.count_jam(has_risk);
            let stood_as_shown = shown(&self.tab, "data-before")
                == before.iter().map(|pin| (pin + 1).to_string()).collect::<String>();
            let is_as_asked =
                stood_as_shown && (effect == Effect::Break || (is_right_plate && self.pins() == before));
            if !is_as_asked {
                return self.report_trouble(effect);
            }
            self.tab.tap("jammed");
            if self.tab.has("pick-check") {
                self.tab.tap(if effect == Effect::Break { "broke" } else { "resume" });
            } else if effect == Effect::Break {
                self.tab.tap("resume");
                self.report_trouble(effect);
            }
            return;
        }

        let slid: Vec<i32> =
            self.pins().iter().zip(&before).map(|(now, before)| (now - before).signum()).collect();
        for plate in (0..slid.len()).filter(|&plate| plate != number - 1 && slid[plate] != 0) {
            let kind = if slid[plate] == slid[number - 1] { "same" } else { "opposite" };
            self.tab.tap(&format!("mark-{plate}-{kind}"));
        }
        if !is_right_plate || slid[number - 1] == 0 || shown(&self.tab, "data-pins") != self.digits() {
            return self.report_trouble(Effect::None);
        }
        self.confirm_marks(number - 1, &slid);
    }

    fn confirm_marks(&mut self, pressed: usize, slid: &[i32]) {
        let Some(mishap) = self.due(&[Mishap::CorrectedAnswer, Mishap::WrongAnswer]) else {
            return self.tab.tap("moved");
        };

        // One stray tap marks a plate that stood still, or clears the mark of one that slid.
        let plate = (pressed + self.rng.usize(1..slid.len())) % slid.len();
        let stray =
            format!("mark-{plate}-{}", if slid[plate] == -slid[pressed] { "opposite" } else { "same" });
        let answered = |tab: &Tab<'_>| between(tab.from("wizard"), "data-answered=\"", "\"").to_owned();
        let asked = answered(&self.tab);
        self.tab.tap(&stray);
        self.tab.tap("moved");

        let was_refused = answered(&self.tab) == asked;
        if !was_refused && mishap == Mishap::WrongAnswer {
            self.has_slipped = true;
            return;
        }
        if !was_refused {
            self.tab.tap("back");
            assert!(
                self.tab.has("correcting")
                    && !between(self.tab.from("press"), ">", "id=\"marks\"").contains("<kbd")
            );
        }
        self.tab.tap(&stray);
        self.tab.tap("moved");
    }
}
