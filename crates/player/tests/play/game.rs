//! The game's lock, by its published rules. It shares no code with the player or the solver.

const HOLES: i32 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    Jam,
    Break,
}

pub(crate) struct Game {
    start: Vec<i32>,
    /// Pressing the first plate moves the second, the same way (1) or the opposite (-1).
    links: Vec<(usize, usize, i32)>,
    /// 0 for untrained, 1 for trained and 2 for master.
    skill: usize,
    pub(crate) pins: Vec<i32>,
    pub(crate) selected: usize,
    pub(crate) wear: usize,
}

impl Game {
    /// `lock` is as this player meets it, like `040615 A:C-;B:C+,D-`.
    pub(crate) fn new(lock: &str, skill: usize) -> Self {
        let (pins, rules) = lock.split_once(' ').unwrap_or((lock, ""));
        let start: Vec<i32> = pins.bytes().map(|digit| i32::from(digit - b'0')).collect();
        let plate = |text: &str| usize::from(text.as_bytes()[0] - b'A');
        let mut links = Vec::new();
        for (from, targets) in rules.split(';').filter_map(|rule| rule.split_once(':')) {
            for to in targets.split(',') {
                links.push((plate(from), plate(to), if to.ends_with('+') { 1 } else { -1 }));
            }
        }
        Self { pins: start.clone(), start, links, skill, selected: 0, wear: 0 }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.pins.iter().all(|&pin| pin == HOLES / 2)
    }

    /// The jam on which a pick snaps.
    pub(crate) fn durability(&self) -> usize {
        2 + 2 * self.skill
    }

    pub(crate) fn strike(&mut self, key: char) -> Effect {
        match key {
            _ if self.is_open() => {}
            'W' => self.selected = (self.selected + 1).min(self.pins.len() - 1),
            'S' => self.selected = self.selected.saturating_sub(1),
            'R' => self.pins.clone_from(&self.start),
            'A' => return self.press(1),
            'D' => return self.press(-1),
            _ => panic!("the game has no key {key}"),
        }
        Effect::None
    }

    fn press(&mut self, way: i32) -> Effect {
        let mut pins = self.pins.clone();
        pins[self.selected] += way;
        for &(from, to, sign) in &self.links {
            if from == self.selected {
                pins[to] += way * sign;
            }
        }
        if pins.iter().all(|pin| (0..HOLES).contains(pin)) {
            self.pins = pins;
            return Effect::None;
        }

        self.wear += 1;
        if self.wear < self.durability() {
            return Effect::Jam;
        }
        (self.wear, self.selected) = (0, 0);
        if self.skill == 0 {
            self.pins.clone_from(&self.start);
        }
        Effect::Break
    }
}
