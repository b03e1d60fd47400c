use lock_key::Lock;
use lock_solver::wizard::{Answer, Observation};
use lock_solver::{Direction, Keystroke};

use super::slip;
use crate::query::{Query, address_code, read_position, write_pins};
use crate::state::Probe;

/// Far more than any lock takes.
const MOST_ANSWERS: usize = 100;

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

/// Answers are `J` for a jam, `B` and any new pins for a broken pick, or else the marks.
pub(super) fn read(start: Lock, query: &Query) -> Probe {
    let answer = |text: &str| match text.strip_prefix('B') {
        Some(pins) => Some(Answer::PickBroke { new_pins: read_position(pins, &start) }),
        None if text == "J" => Some(Answer::Saw(Observation::Jammed)),
        None => Some(Answer::Saw(Observation::Moved(read_marks(text, start.plates())?))),
    };
    Probe {
        answers: query.text("wizard").split('-').map_while(answer).take(MOST_ANSWERS).collect(),
        marks: read_marks(query.text("marks"), start.plates()).unwrap_or(vec![None; start.plates()]),
        is_broken: query.text("help") == "broke",
        new_pins: slip::read(query, &start),
        start,
    }
}

pub(super) fn write(probe: &Probe) -> Query {
    let answer = |answer: &Answer| match answer {
        Answer::Saw(Observation::Jammed) => "J".to_owned(),
        Answer::Saw(Observation::Moved(marks)) => write_marks(marks),
        Answer::PickBroke { new_pins } => {
            format!("B{}", new_pins.as_deref().map(write_pins).unwrap_or_default())
        }
    };
    let answers: Vec<String> = probe.answers.iter().map(answer).collect();
    let query = (Query::default().with("lock", Some(address_code(&probe.start))))
        .flag("wizard", answers.is_empty())
        .with("wizard", Some(answers.join("-")))
        .with("marks", probe.marks.iter().any(Option::is_some).then(|| write_marks(&probe.marks)))
        .with("help", probe.is_broken.then_some("broke"));
    if let Some(slip) = &probe.new_pins { slip::add_to(slip, query) } else { query }
}
