use lock_key::{Key, LockError};

use crate::field::Field;

/// A record that is left out, because its lock cannot be trusted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: [{section}] {cause}")]
pub struct Rejection {
    pub line: usize,
    pub section: String,
    /// The record's key with its signless links left out, by which a decision can name it.
    pub key: Option<Key>,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it has no {0}; add them")]
    Missing(Field),
    #[error(transparent)]
    Lock(#[from] LockError),
    #[error("the pins are all zero, which is a placeholder; enter the real pins")]
    Placeholder,
    #[error("{0} is given twice, differently; keep the right one")]
    Ambiguous(Field),
    #[error("this line looks like more of its {0}; join it to the {0}= line")]
    Split(Field),
}

/// Something that was skipped or put right, at no cost to any lock.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct Warning {
    pub line: usize,
    pub kind: WarningKind,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WarningKind {
    #[error("`{0}` was read as a header; write it as [name]")]
    BrokenHeader(String),
    #[error("a record starts here with no header; add a [name] line above it")]
    MissingHeader,
    #[error("`{0}` is not a key=value line and was skipped; join it to the line above, or start it with ;")]
    StrayLine(String),
    #[error(
        "the key `{0}` is unknown and was skipped; the keys are name, desc, cells, rules, start_pos, tags, img"
    )]
    UnknownKey(String),
    #[error("{0} is repeated, and the first was used; remove one")]
    RepeatedKey(Field),
    #[error("a quote is not closed; add the missing \"")]
    UnbalancedQuote,
    #[error(
        "what looks like a comment was kept as part of {0}; move it to a line of its own, or quote the value"
    )]
    CommentInText(Field),
    #[error("[{0}] is a template and was skipped")]
    Template(String),
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(80).collect()
}
