use axum::http::StatusCode;
use chest_db::UndoError;
use chest_review::staging::Refusal;
use chest_review::verdict::VerdictError;
use chest_store::StoreError;
use lock_key::LockError;
use lock_solver::SolveError;
use lock_solver::wizard::WizardError;

/// Why a request was not carried out. [`Words::failure`](crate::words::Words::failure) puts it into words.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Verdict(#[from] VerdictError),
    #[error(transparent)]
    Staging(#[from] Refusal),
    #[error(transparent)]
    Lock(#[from] LockError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error(transparent)]
    Wizard(#[from] WizardError),
    #[error(transparent)]
    Render(#[from] askama::Error),
    #[error("the request is over the limit of {0} bytes")]
    TooLarge(usize),
    #[error("the upload is no picture that can be read")]
    NoPicture,
    #[error("the picture is too large")]
    PictureTooLarge,
    #[error("no tag is ticked, or no new one is typed")]
    NoTags,
    #[error("there is no such page")]
    NotFound,
    #[error("every solver is busy")]
    Busy,
}

impl Failure {
    pub(crate) const CHANGED: Self = Self::Verdict(VerdictError::AlreadyChanged);

    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Verdict(VerdictError::AlreadyChanged | VerdictError::Clash(_))
            | Self::Staging(Refusal::Changed)
            | Self::Store(
                StoreError::ChangedUnderneath(_)
                | StoreError::Loss { .. }
                | StoreError::Undo { error: UndoError::Nothing | UndoError::EditedSince(_), .. },
            ) => StatusCode::CONFLICT,
            Self::Store(StoreError::TooManySubmissions(_)) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Store(_) | Self::Render(_) => StatusCode::INTERNAL_SERVER_ERROR,
            Self::TooLarge(_) | Self::PictureTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }
}
