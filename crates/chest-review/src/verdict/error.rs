use chest_model::json::JsonError;
use lock_key::LockError;
use lock_solver::SolveError;

use crate::form::Clash;
use crate::limits::BadText;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum VerdictError {
    #[error("this has already changed, so nothing was saved; look at it again")]
    AlreadyChanged,
    #[error("that verdict does not apply here")]
    NotApplicable,
    #[error("the lock was not saved: {0}")]
    Unsolvable(#[from] SolveError),
    #[error("the lock is as it was; change a pin or a link first")]
    SameLock,
    #[error("every pin is in the centre, so the lock is open already; set the pins as the game shows them")]
    AlreadyOpen,
    #[error("the id `{0}` is empty or belongs to another entry; choose another")]
    BadId(String),
    #[error("this entry is made from the game's list, so only its texts can change")]
    FromGame,
    #[error("the database already has this lock, as `{0}`")]
    AlreadyThere(String),
    #[error("the database holds only locks with 7 holes and links of one step")]
    NotStandard,
    #[error("a field that was edited has been changed by someone else too; compare the two, and save again")]
    Clash(Vec<Clash>),
    #[error("it would have no name; give it one in some language")]
    NoName,
    #[error(transparent)]
    BadText(#[from] BadText),
    #[error("two chests have this lock, and each has its own texts; edit them one at a time")]
    Twins,
    #[error("a correction saves only the lock, and texts were edited too; accepting saves both")]
    TextsWouldBeLost,
    #[error("with that lock it has other texts, which were not shown; save the lock first, then edit them")]
    OtherTexts,
    #[error(
        "your snapshot is older than the game's facts that are accepted, and would take a patch back; \
         sync first, from the present ModKit. If the game itself has gone back, sync with --force"
    )]
    OutdatedSnapshot,
    #[error(
        "{0} orphans at once are more often a cut-off ini than news, so nothing was saved; \
         check that the ini is whole, or run `review-db accept orphan --force`"
    )]
    ManyOrphans(usize),
    #[error("nothing was moved; choose another chest to move it to")]
    NoOtherChest,
    #[error("`{0}` has no letters, so a search for it would be taken for pins; nothing was saved")]
    AliasWithoutLetters(String),
    #[error(transparent)]
    Lock(#[from] LockError),
    #[error("the verdict could not be tried out: {0}")]
    Trial(#[from] JsonError),
}
