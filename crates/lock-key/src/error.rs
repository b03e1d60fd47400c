use crate::{MAX_NOTATION_BYTES, MAX_PLATES, MIN_PLATES, Notation};

/// Why some text or figures are not a lock. Plates are named by their letters.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LockError {
    #[error("a lock has {MIN_PLATES} to {MAX_PLATES} plates, and this has {0}")]
    PlateCount(usize),
    #[error("a plate has an odd number of holes, 3 or more, and this has {0}")]
    HoleCount(u16),
    #[error("the pin of plate {plate} is {pin}, and pins go from {first} to {last}")]
    PinOutOfRange { plate: char, pin: i64, first: u16, last: u16 },
    #[error("the pins `{0}` are not one digit for each plate; write them like 1,2,3 or 123")]
    PinSyntax(String),
    #[error("cells is `{cells}`, but there are {pins} pins; correct one of them")]
    CellCount { cells: String, pins: usize },
    #[error("the link {from}:{to} has no sign; write {from}:{to}+ or {from}:{to}-")]
    NoSign { from: char, to: char },
    #[error("plate {0} is linked to itself; remove that link")]
    SelfLink(char),
    #[error("a link names plate {plate}, and the lock has only {plates} plates")]
    MissingPlate { plate: char, plates: usize },
    #[error("the link {from}:{to} is given in two different ways; keep one")]
    Contradiction { from: char, to: char },
    #[error("the link {from}:{to} must move its plate by 1 to 65535 holes")]
    LinkSteps { from: char, to: char },
    #[error("the rules make no sense at `{0}`; write them like A:B+,C-;D:E-")]
    RuleSyntax(String),
    #[error("`{0}` is not a canonical key; one looks like 1,2,3|1>2+;3>1-")]
    KeySyntax(String),
    #[error("not valid {notation} notation: {problem}")]
    Malformed { notation: Notation, problem: String },
    #[error("the code is cut off: {0}; copy the whole of it again")]
    CutOff(String),
    #[error("the other solver's link is damaged: {0}; copy it again")]
    DamagedLink(&'static str),
    #[error("the text is over {MAX_NOTATION_BYTES} bytes, too long for a lock")]
    TooLong,
    #[error("not a lock in any known notation; write one like `040615 A:C-;B:C+,D-`, or give its link")]
    UnknownNotation,
}

impl Notation {
    pub(crate) fn malformed(self, problem: impl std::fmt::Display) -> LockError {
        LockError::Malformed { notation: self, problem: problem.to_string() }
    }
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
