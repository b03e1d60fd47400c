//! Finds the ModKit's files in a folder or under an address.

use std::path::{Path, PathBuf};

use chest_cli::note;
use chest_fetch::{Fetcher, Url};
use chest_store::StoreError;
use chest_store::files::{self, MAX_TEXT_BYTES};

use crate::{Problem, SyncError};

/// The ModKit's own repository.
pub const OFFICIAL: &str = "https://raw.githubusercontent.com/AlkimiaInteractive/G1R-Modkit/HEAD/";

pub(crate) const LOCKS: &str = "Script/Items/GenericItems/LockPickGeneric.as";
/// The chests, the doors and the spots.
pub(crate) const WORLD: [&str; 3] = [
    "Script/InteractiveObjects/ChestsLibrary.as",
    "Script/InteractiveObjects/TriggerSpaces.as",
    "Script/Map/MainMap/InteractionSpots.json",
];

pub(crate) struct File {
    name: &'static str,
    /// Its path or address, for messages.
    pub(crate) place: String,
    pub(crate) bytes: Vec<u8>,
}

impl File {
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

pub(crate) struct ModKit {
    pub(crate) locks: File,
    /// As in [`WORLD`]. With only some of them, a lock on a door would look unused.
    pub(crate) world: Option<[File; 3]>,
}

fn file_name(path: &'static str) -> &'static str {
    path.rsplit('/').next().unwrap_or(path)
}

impl ModKit {
    pub(crate) fn read(from: &str) -> Result<Self, SyncError> {
        match Url::parse(from).ok().filter(|url| matches!(url.scheme(), "http" | "https")) {
            Some(url) => Self::download(from, raw(url)),
            None if Path::new(from).is_dir() => Self::gather(from, |path| {
                locate(Path::new(from), path).map(|found| open(&found, path)).transpose()
            }),
            None => Ok(Self { locks: open(Path::new(from), LOCKS)?, world: None }),
        }
    }

    fn gather(
        from: &str,
        get: impl Fn(&'static str) -> Result<Option<File>, SyncError>,
    ) -> Result<Self, SyncError> {
        let missing = |file| SyncError::Missing { file, from: from.to_owned() };
        let locks = get(LOCKS)?.ok_or_else(|| missing(LOCKS))?;
        match [get(WORLD[0])?, get(WORLD[1])?, get(WORLD[2])?] {
            [Some(chests), Some(doors), Some(spots)] => {
                Ok(Self { locks, world: Some([chests, doors, spots]) })
            }
            [None, None, None] => Ok(Self { locks, world: None }),
            some => Err(missing(WORLD[some.iter().take_while(|file| file.is_some()).count()])),
        }
    }

    fn download(from: &str, url: Url) -> Result<Self, SyncError> {
        let fetcher =
            Fetcher::new(concat!("sync-game/", env!("CARGO_PKG_VERSION"))).map_err(SyncError::Fetch)?;
        let get = |url: &Url, path| {
            note!("Downloading {url}");
            let bytes = fetcher.get_file(url, MAX_TEXT_BYTES)?;
            Ok(File { name: file_name(path), place: url.to_string(), bytes })
        };
        let alone = || Ok(Self { locks: get(&url, LOCKS).map_err(SyncError::Fetch)?, world: None });
        if url.path().to_lowercase().ends_with(".as") {
            return alone();
        }
        let base = url.path().trim_end_matches('/').trim_end_matches("/Script");
        let gathered = Self::gather(from, |path| {
            let mut url = url.clone();
            url.set_path(&format!("{base}/{path}"));
            get(&url, path).map(Some).or_else(|error: chest_fetch::FetchError| {
                if error.is_not_found() { Ok(None) } else { Err(SyncError::Fetch(error)) }
            })
        });
        match gathered {
            // A copy of the script can be under any name.
            Err(SyncError::Missing { file: LOCKS, .. }) if !url.path().ends_with('/') => alone(),
            gathered => gathered,
        }
    }
}

fn open(found: &Path, path: &'static str) -> Result<File, SyncError> {
    Ok(File {
        name: file_name(path),
        place: found.display().to_string(),
        bytes: files::read(found, MAX_TEXT_BYTES)?,
    })
}

/// At its own path or else, as in an unpacked archive or a folder of copies, anywhere below.
fn locate(folder: &Path, path: &'static str) -> Option<PathBuf> {
    Some(folder.join(path)).filter(|file| file.is_file()).or_else(|| {
        let mut entries =
            walkdir::WalkDir::new(folder).max_depth(6).sort_by_file_name().into_iter().flatten();
        entries
            .find(|entry| entry.file_name().eq_ignore_ascii_case(file_name(path)))
            .map(walkdir::DirEntry::into_path)
    })
}

/// The address that a browser shows on GitHub is that of a page about the file, the folder or the repository.
fn raw(mut url: Url) -> Url {
    let path = match url.path().trim_matches('/').splitn(4, '/').collect::<Vec<_>>()[..] {
        _ if url.host_str() != Some("github.com") => return url,
        [owner, name] => format!("{owner}/{}/raw/HEAD/", name.trim_end_matches(".git")),
        [owner, name, "blob" | "tree", rest] => format!("{owner}/{name}/raw/{rest}"),
        _ => return url,
    };
    url.set_path(&path);
    url
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_page_on_github_stands_for_its_files() {
        for (given, raw) in [
            ("github.com/a/kit.git", "github.com/a/kit/raw/HEAD/"),
            ("github.com/a/kit/tree/main/Script", "github.com/a/kit/raw/main/Script"),
            ("github.com/a/kit/blob/main/Locks.as", "github.com/a/kit/raw/main/Locks.as"),
            ("site.example/a/kit", "site.example/a/kit"),
        ] {
            assert_eq!(
                super::raw(format!("https://{given}").parse().unwrap()).as_str(),
                format!("https://{raw}")
            );
        }
    }
}
