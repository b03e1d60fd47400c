//! Why a picture gave no pins.

/// The reason for "not sure".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("the picture is black")]
    Black,
    #[error("no lock was found")]
    NoLock,
    #[error("the lock is cut by the picture's edge")]
    Cut,
    #[error("a plate is sliding")]
    Sliding,
    #[error("a part of the lock is hidden or unclear")]
    Unclear,
    #[error("the lock seems to have more plates than the {seen} that can be seen")]
    HiddenPlate { seen: usize },
    #[error("the lock is upside down")]
    UpsideDown,
    #[error("there is more than one lock")]
    SeveralLocks,
}
