use chest_model::Skill;
use chest_text::Language;
use lock_solver::random::Difficulty;
use lock_solver::{Direction, Fewest};
use serde::Deserialize;

use crate::state::{Saw, Theme};

/// What the player did. A control names its event in JSON, as in `data-send='{"pin":[0,3]}'`.
///
/// Plates and pins count from 0. An event that does not fit the screen does nothing, so a late one does no harm.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The address was opened, reloaded or gone back to.
    #[default]
    Open,
    /// Another tab has changed the profile.
    Refresh,
    /// A key, by the browser's name for it in lower case.
    Key(String),
    Paste(String),
    Find,

    Skill(Skill),
    Language(Language),
    Theme(Theme),
    Fewest(Fewest),
    Controller(bool),
    Swap(bool),
    Speak(bool),
    Pace(String),
    Awake(bool),

    Plates(usize),
    Holes(String),
    Plate(usize),
    Pin(usize, u16),
    Link(usize, usize),
    EditLinks,
    Random(Difficulty),
    Solve,
    Wizard,

    Next,
    Back,
    Step(usize),
    Run(bool),
    /// The time for a step has passed.
    Tick,
    /// Saves what was guessed about the player's skill and sides.
    Keep,

    /// News from the reader of pictures, shared windows and the camera.
    Saw(Saw),

    /// Something went wrong. The next three say what.
    Trouble,
    Jammed,
    Broke,
    /// The pins are not where they should be.
    Differs,
    Press(Direction),
    /// This plate is the selected one.
    Select(usize),
    /// The lock stands as entered.
    FromHere,
    /// The lock has these pins, as the player counts them.
    Picture(String),
    /// Which of the chests and pictures shown is the lock.
    Identify(usize),
    WayOut,
    /// The way out has been taken.
    Reset,
    Resume,
    StartOver,

    /// What was said of this plate was wrong.
    Recheck(usize),
    Retry,
    Mark(usize, Direction),
    /// The wizard's question of this number is answered, so that a second tap answers nothing.
    Answer(usize, Said),

    Search(String),
    Name(String),
    Opened(bool),
    Region(String),
    Tier(String),
    Loot(String),
    Unopened(bool),
    Sort(String),
    Choose(String),
    /// The chest with this id is ticked as opened, or its tick is taken back.
    Check(String, bool),
    /// The player is at the chest or landmark with this id.
    Here(String),
    PlanRound,
    SkipStop(String),
    EndRound,
    Export,
    Import(String),
    Forget,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Said {
    Moved,
    Jammed,
}

/// A key of the keyboard, by what it means on every screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Digit(u16),
    Up,
    Down,
    Side(Direction),
    Enter,
    Space,
    Backspace,
    Escape,
}

impl Event {
    pub(crate) fn shortcut(&self) -> Option<Shortcut> {
        let Self::Key(name) = self else { return None };
        Some(match name.as_str() {
            "w" | "arrowup" => Shortcut::Up,
            "s" | "arrowdown" => Shortcut::Down,
            "a" | "arrowleft" => Shortcut::Side(Direction::Left),
            "d" | "arrowright" => Shortcut::Side(Direction::Right),
            "enter" => Shortcut::Enter,
            " " => Shortcut::Space,
            "backspace" => Shortcut::Backspace,
            "escape" => Shortcut::Escape,
            digit => Shortcut::Digit(digit.parse().ok()?),
        })
    }
}
