//! Finds the ModKit's four main files in a folder or under an address.

use std::path::Path;

use chest_cli::note;
use chest_fetch::{Fetcher, Url};

use crate::SyncError;
use crate::origin::{File, Origin};

/// The ModKit's own repository.
pub const OFFICIAL: &str = "https://raw.githubusercontent.com/AlkimiaInteractive/G1R-Modkit/HEAD/";

const LOCKS: &str = "Script/Items/GenericItems/LockPickGeneric.as";
/// The chests, the doors and the spots.
const WORLD: [&str; 3] = [
    "Script/InteractiveObjects/ChestsLibrary.as",
    "Script/InteractiveObjects/TriggerSpaces.as",
    "Script/Map/MainMap/InteractionSpots.json",
];

pub(crate) struct ModKit {
    pub(crate) locks: File,
    /// The files of [`WORLD`], and where to get the rest. With only some of them, a lock on a door would look unused.
    pub(crate) world: Option<([File; 3], Origin)>,
}

impl ModKit {
    pub(crate) fn read(from: &str) -> Result<Self, SyncError> {
        match Url::parse(from) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Self::download(from, &raw(url)),
            _ if Path::new(from).is_dir() => Self::gather(from, Origin::Folder(from.into())),
            _ => Ok(Self { locks: File::open(Path::new(from), LOCKS)?, world: None }),
        }
    }

    fn gather(from: &str, origin: Origin) -> Result<Self, SyncError> {
        let missing = |file| SyncError::Missing { file, from: from.to_owned() };
        let locks = origin.get(LOCKS)?.ok_or_else(|| missing(LOCKS))?;
        match [origin.get(WORLD[0])?, origin.get(WORLD[1])?, origin.get(WORLD[2])?] {
            [Some(chests), Some(doors), Some(spots)] => {
                Ok(Self { locks, world: Some(([chests, doors, spots], origin)) })
            }
            [None, None, None] => Ok(Self { locks, world: None }),
            some => Err(missing(WORLD[some.iter().take_while(|file| file.is_some()).count()])),
        }
    }

    fn download(from: &str, url: &Url) -> Result<Self, SyncError> {
        note!("Downloading {url}");
        let fetcher =
            || Fetcher::new(concat!("sync-game/", env!("CARGO_PKG_VERSION"))).map_err(SyncError::Fetch);
        let script_alone = || Ok(Self { locks: File::download(&fetcher()?, url, LOCKS)?, world: None });
        if url.path().to_lowercase().ends_with(".as") {
            return script_alone();
        }

        let mut base = url.clone();
        base.set_path(&format!("{}/", url.path().trim_end_matches('/').trim_end_matches("/Script")));
        match Self::gather(from, Origin::Address { base, fetcher: fetcher()? }) {
            // A copy of the script can be under any name.
            Err(SyncError::Missing { file: LOCKS, .. }) if !url.path().ends_with('/') => script_alone(),
            gathered => gathered,
        }
    }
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
