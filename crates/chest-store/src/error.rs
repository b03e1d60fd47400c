use std::io;
use std::path::PathBuf;

use chest_db::{Loss, MergeError, UndoError};
use chest_ini::IniError;
use chest_model::json::JsonError;
use chest_text::DecodeError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("no database in {0} or above it; pass --root DIR, or set one up here with `build-db --init`")]
    NoRoot(PathBuf),
    #[error("{0} does not exist; check the path")]
    Missing(PathBuf),
    #[error("{0} does not exist; put your ini there, or see `build-db --help` for --init and --bootstrap")]
    MissingIni(PathBuf),
    #[error("{0} does not exist; run build-db to make it")]
    NotBuilt(PathBuf),
    #[error("cannot read {path}: {error}; check the path and its permissions")]
    Read { path: PathBuf, error: io::Error },
    #[error(
        "cannot write {path}: {error}; it is as it was, so check the folder's permissions and free space, and try again"
    )]
    Write { path: PathBuf, error: io::Error },
    #[error("{path} is over the limit of {} MiB; check that it is the right file", limit >> 20)]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("{path} is over the limit of {limit} values; check that it is the right file")]
    TooManyValues { path: PathBuf, limit: usize },
    #[error("{path}: {error}")]
    Decode { path: PathBuf, error: DecodeError },
    #[error("{path}: {error}")]
    Ini { path: PathBuf, error: IniError },
    #[error("{path}: {error}")]
    Json { path: PathBuf, error: JsonError },
    #[error("{path}: {error}")]
    Undo { path: PathBuf, error: UndoError },
    #[error("{path}: {error}")]
    Merge { path: PathBuf, error: MergeError },
    #[error(
        "{0}. Nothing was merged: run `git merge --abort`, mend the file on that branch, and merge again"
    )]
    DamagedBranch(Box<StoreError>),
    #[error(
        "{0} still has conflict markers, and may have been edited among them, so it was left as it is. Take out \
         the rest of the markers, or drop the edits with `git checkout --ours {0}`; then run this again"
    )]
    EditedAmongMarkers(PathBuf),
    #[error("{0} has conflicts from a merge; `review-db merge` lists them, and its --keep settles them")]
    Unsettled(PathBuf),
    #[error("{path} was not written: {loss}")]
    Loss { path: PathBuf, loss: Loss },
    #[error("{path}: {error}. To replace it whatever it holds, run build-db --force")]
    DamagedOutput { path: PathBuf, error: JsonError },
    #[error(
        "{0} is given both as an input and as an output, so nothing was written; name another file, or check the order of the arguments"
    )]
    Overlap(PathBuf),
    #[error(transparent)]
    TooManySubmissions(#[from] chest_review::submissions::TooMany),
    #[error("{0} was changed by something else just now, so nothing was saved; try again")]
    ChangedUnderneath(PathBuf),
}
