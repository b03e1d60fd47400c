//! What an unknown plate's links may be.

/// The odds of a link of one given sign against no link. About a third of the game's pairs are linked.
const LINK_ODDS: f64 = 0.25;

/// The plates whose pins are at the end that a press moves towards, and those at the other end.
pub(super) type Walls = (u8, u8);

/// Two answers about `plate` that cannot both be true, by their places among all the answers, from 0. The wizard
/// goes on from the later one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Contradiction {
    pub plate: usize,
    /// The answer that it jammed.
    pub jam: usize,
    pub later: usize,
}

/// The plates that follow a pressed plate, itself among them, and those that go against it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Guess {
    pub(super) same: u8,
    pub(super) opposite: u8,
}

impl Guess {
    fn jams(self, (ahead, behind): Walls) -> bool {
        self.same & ahead != 0 || self.opposite & behind != 0
    }

    fn odds(self) -> f64 {
        let links = (self.same | self.opposite).count_ones() - 1;
        LINK_ODDS.powi(links as i32)
    }
}

/// All that is known of a plate that has not moved yet: its jams.
#[derive(Debug, Clone)]
pub(super) struct Unknown {
    plate: usize,
    plates: usize,
    /// Each with the number of the answer that told of it.
    jams: Vec<(usize, Walls)>,
}

impl Unknown {
    pub(super) fn new(plate: usize, plates: usize) -> Self {
        Self { plate, plates, jams: Vec::new() }
    }

    /// Every guess that explains the jams.
    fn guesses(&self) -> Vec<Guess> {
        let mut guesses = vec![Guess { same: 1 << self.plate, opposite: 0 }];
        for other in (0..self.plates).filter(|&other| other != self.plate) {
            let mut with_other = Vec::new();
            for guess in guesses {
                with_other.push(guess);
                with_other.push(Guess { same: guess.same | 1 << other, ..guess });
                with_other.push(Guess { opposite: guess.opposite | 1 << other, ..guess });
            }
            guesses = with_other;
        }
        guesses.retain(|guess| self.jams.iter().all(|&(_, walls)| guess.jams(walls)));
        guesses
    }

    /// The chance that a press jams.
    pub(super) fn risk(&self, walls: Walls) -> f64 {
        let (mut jamming, mut all) = (0.0, 0.0);
        for guess in self.guesses() {
            all += guess.odds();
            if guess.jams(walls) {
                jamming += guess.odds();
            }
        }
        jamming / all
    }

    /// Whether any links at all would make a press jam.
    pub(super) fn can_jam(&self, (ahead, behind): Walls) -> bool {
        let others_behind = behind & !(1 << self.plate);
        ahead != 0 || others_behind != 0
    }

    /// Takes in a jam. If no links explain it along with the earlier ones, the oldest of those give way.
    pub(super) fn jammed(&mut self, answer: usize, walls: Walls) -> Option<Contradiction> {
        self.jams.push((answer, walls));
        let mut contradiction = None;
        while self.jams.len() > 1 && self.guesses().is_empty() {
            contradiction =
                Some(Contradiction { plate: self.plate, jam: self.jams.remove(0).0, later: answer });
        }
        contradiction
    }

    /// The first jam that would not have happened with the links that were then `seen`.
    pub(super) fn unexplained_by(&self, answer: usize, seen: Guess) -> Option<Contradiction> {
        let &(jam, _) = self.jams.iter().find(|&&(_, walls)| !seen.jams(walls))?;
        Some(Contradiction { plate: self.plate, jam, later: answer })
    }
}
