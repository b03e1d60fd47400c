use chest_fetch::{FetchError, Shrinkage};
use chest_review::limits::BadText;
use chest_store::StoreError;
use lock_key::LockError;

/// Why a sync saved nothing.
#[derive(Debug, thiserror::Error)]
pub enum SyncError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("nothing was saved (--from also reads a downloaded copy): {0}")]
    Fetch(FetchError),
    #[error(
        "there is no {file} under {from}; give the ModKit's folder or address, or the lock script itself"
    )]
    Missing { file: &'static str, from: String },
    #[error(
        "nothing was saved; check that this is the ModKit's {file}, and mend these lines in a copy{}",
        problems.iter().map(|problem| format!("\n{place}: {problem}")).collect::<String>()
    )]
    Script { file: &'static str, place: String, problems: Vec<Problem> },
    #[error("{0} has no positions, so nothing was saved; check that it is the ModKit's file")]
    NoPositions(String),
    #[error(r#"{0} names none of the game's items, so nothing was saved; write it like {{"itfo_cheese": {{"en": "Cheese"}}}}"#)]
    NoNames(String),
    #[error(
        "--names needs the game's items, which the lock script does not have; give --from the whole ModKit"
    )]
    NoItems,
    #[error("nothing was saved; mend `{0}` in a copy of the ModKit or of the names: {1}")]
    BadText(String, BadText),
    #[error(
        "{undefined} of the {of} locked objects name locks that are not defined, so nothing was saved; \
         check that LockPickGeneric.as is whole, or pass --force"
    )]
    UndefinedLocks { undefined: usize, of: usize },
    #[error(transparent)]
    Shrinkage(#[from] Shrinkage),
}

/// A line of a script that cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Problem {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("`{0}` is not understood here")]
    NotUnderstood(String),
    #[error("`{0}` has a number out of range")]
    OutOfRange(String),
    #[error("`{0}` repeats an earlier line")]
    Repeated(String),
    #[error("the pieces of {0} are not numbered 0, 1, 2 and so on")]
    MissingPiece(String),
    #[error("{0} is not a valid lock: {1}")]
    Lock(String, LockError),
    #[error("{0} is never closed; the file may be cut short")]
    Unclosed(String),
    #[error("the file defines no locks")]
    Empty,
    #[error("nothing in the file has a lock")]
    NothingLocked,
}
