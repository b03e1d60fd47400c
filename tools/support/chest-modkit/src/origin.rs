//! Where a ModKit is, and getting one file from there.

use std::path::{Path, PathBuf};

use chest_fetch::{Fetcher, Url};
use chest_store::StoreError;
use chest_store::files::{self, MAX_TEXT_BYTES};

use crate::{Problem, SyncError};

/// Deep enough for the ModKit inside the folder of an unpacked archive.
const DEEPEST: usize = 10;

pub(crate) enum Origin {
    Folder(PathBuf),
    /// `base` is the address above `Script/`, with a `/` at its end.
    Address {
        base: Url,
        fetcher: Fetcher,
    },
}

pub(crate) struct File {
    name: &'static str,
    /// Its path or address, for messages.
    pub(crate) place: String,
    pub(crate) bytes: Vec<u8>,
}

impl Origin {
    /// The file at `path` in the ModKit. `None` if it is not there.
    pub(crate) fn get(&self, path: &'static str) -> Result<Option<File>, SyncError> {
        match self {
            Self::Folder(folder) => locate(folder, path).map(|found| File::open(&found, path)).transpose(),
            Self::Address { base, fetcher } => match File::download(fetcher, &below(base, path), path) {
                Err(SyncError::Fetch(error)) if error.is_not_found() => Ok(None),
                downloaded => downloaded.map(Some),
            },
        }
    }
}

impl File {
    /// `path` is where the ModKit has it.
    pub(crate) fn open(found: &Path, path: &'static str) -> Result<Self, SyncError> {
        let bytes = files::read(found, MAX_TEXT_BYTES)?;
        Ok(Self { name: file_name(path), place: found.display().to_string(), bytes })
    }

    pub(crate) fn download(fetcher: &Fetcher, url: &Url, path: &'static str) -> Result<Self, SyncError> {
        let bytes = fetcher.get_file(url, MAX_TEXT_BYTES).map_err(SyncError::Fetch)?;
        Ok(Self { name: file_name(path), place: url.to_string(), bytes })
    }

    pub(crate) fn parse<T>(&self, parse: fn(&str) -> Result<T, Vec<Problem>>) -> Result<T, SyncError> {
        let text = chest_text::decode_lines(&self.bytes)
            .map_err(|error| StoreError::Decode { path: self.place.clone().into(), error })?;
        parse(&text).map_err(|problems| SyncError::Script {
            file: self.name,
            place: self.place.clone(),
            problems,
        })
    }
}

/// `path` under `base`, with the query of `base`, which may hold a token.
pub(crate) fn below(base: &Url, path: &str) -> Url {
    let mut url = base.clone();
    url.set_path(&format!("{}{path}", base.path()));
    url
}

fn file_name(path: &'static str) -> &'static str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Every file under `folder`, in the order of their names.
pub(crate) fn files_below(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = walkdir::WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| !entry.file_type().is_dir()).map(walkdir::DirEntry::into_path)
}

/// At its own path or else, as in an unpacked archive or a folder of copies, anywhere below.
fn locate(folder: &Path, path: &'static str) -> Option<PathBuf> {
    let own = folder.join(path);
    if own.is_file() {
        return Some(own);
    }
    files_below(folder)
        .find(|file| file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(file_name(path))))
}
