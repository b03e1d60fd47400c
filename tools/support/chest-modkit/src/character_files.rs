//! Getting the characters' files, of which there are some 600. From an address they are listed once, fetched a few
//! at a time, and cached, so that a sync that is broken off goes on where it was.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use chest_cli::{note, progress};
use chest_fetch::{FetchError, Fetcher, Url};
use chest_store::StoreError;
use chest_store::files::{self, MAX_TEXT_BYTES};
use chest_text::fingerprint;
use rayon::prelude::*;
use regex::Regex;
use serde::Deserialize;

use crate::origin::{Origin, below, files_below};

const FOLDER: &str = "Script/AI/AIAgent/Human/Config";
const DEFINITION: &str = "CharacterDefinition_";
const ROUTINE: &str = "DailyRoutine_";
const AT_ONCE: usize = 4;
const MOST_CHARACTERS: usize = 5000;

/// Why the characters are not known.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unavailable {
    #[error("there is no {FOLDER} with their files")]
    NoFiles,
    #[error("their list has more than the limit of {MOST_CHARACTERS}")]
    TooMany,
    #[error(transparent)]
    Fetch(#[from] FetchError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("the file of {0} is damaged or cut short")]
    Damaged(String),
}

/// Where one file is.
enum Place<'a> {
    OnDisk(PathBuf),
    Remote { url: Url, fetcher: &'a Fetcher, cached: PathBuf },
}

/// The files, by their names.
pub(crate) struct CharacterFiles<'a>(BTreeMap<String, Place<'a>>);

impl<'a> CharacterFiles<'a> {
    /// `kit_version` tells one version of the ModKit from another, for a host that gives its files no versions.
    pub(crate) fn list(origin: &'a Origin, cache: &Path, kit_version: &str) -> Result<Self, Unavailable> {
        let mut places = BTreeMap::new();
        match origin {
            Origin::Folder(folder) => {
                // A whole ModKit also defines animals and orcs, elsewhere.
                let own = folder.join(FOLDER);
                for path in files_below(if own.is_dir() { &own } else { folder }) {
                    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                    places.insert(name, Place::OnDisk(path));
                }
            }
            Origin::Address { base, fetcher } => {
                for Listed { path, sha } in listing(base, fetcher)? {
                    let cached = cache.join(fingerprint([&path, sha.as_deref().unwrap_or(kit_version)]));
                    let url = below(base, &format!("{FOLDER}/{path}"));
                    let name = path.rsplit('/').next().unwrap_or_default().to_owned();
                    places.insert(name, Place::Remote { url, fetcher, cached });
                }
                drop_outdated(cache, &places);
            }
        }
        Ok(Self(places))
    }

    /// Each character's id, with the file that defines them.
    pub(crate) fn definitions(&self) -> Result<Vec<(&str, Vec<u8>)>, Unavailable> {
        let mut wanted: Vec<(&str, &Place<'_>)> = Vec::new();
        for (name, place) in &self.0 {
            if let Some(id) = name.strip_prefix(DEFINITION).and_then(|rest| rest.strip_suffix(".as")) {
                wanted.push((id, place));
            }
        }
        if wanted.len() > MOST_CHARACTERS {
            return Err(Unavailable::TooMany);
        }
        let to_fetch = wanted.iter().filter(|(_, place)| place.needs_fetching()).count();
        if to_fetch > 0 {
            note!("Downloading {to_fetch} of the {} characters' files, {AT_ONCE} at a time", wanted.len());
        }

        let bar = progress("Characters", wanted.len());
        let read = |&(id, place): &(_, &Place<'_>)| {
            let bytes = place.read()?;
            bar.inc(1);
            Ok(bytes.map(|bytes| (id, bytes)))
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(AT_ONCE).build()?;
        let files: Result<Vec<_>, Unavailable> = pool.install(|| wanted.par_iter().map(read).collect());
        let files: Vec<_> = files?.into_iter().flatten().collect();
        if files.is_empty() { Err(Unavailable::NoFiles) } else { Ok(files) }
    }

    pub(crate) fn routine_of(&self, id: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        self.0.get(&format!("{ROUTINE}{id}.as")).map_or(Ok(None), Place::read)
    }
}

impl Place<'_> {
    fn needs_fetching(&self) -> bool {
        matches!(self, Self::Remote { cached, .. } if !cached.is_file())
    }

    /// `None` if the host has no such file.
    fn read(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        match self {
            Self::Remote { url, fetcher, cached } if self.needs_fetching() => match fetcher.get(url) {
                Ok(bytes) => {
                    files::write(cached, &bytes)?;
                    Ok(Some(bytes))
                }
                Err(error) if error.is_not_found() => Ok(None),
                Err(error) => Err(error.into()),
            },
            Self::OnDisk(path) | Self::Remote { cached: path, .. } => {
                Ok(Some(files::read(path, MAX_TEXT_BYTES)?))
            }
        }
    }
}

/// Keeps the cache from growing with every patch.
fn drop_outdated(cache: &Path, places: &BTreeMap<String, Place<'_>>) {
    let mut current = HashSet::new();
    for place in places.values() {
        if let Place::Remote { cached, .. } = place {
            current.insert(cached);
        }
    }
    for file in files_below(cache).filter(|file| !current.contains(file)) {
        // One that stays only takes room.
        let _ = std::fs::remove_file(file);
    }
}

/// A file under [`FOLDER`], as GitHub lists it.
#[derive(Debug, PartialEq, Deserialize)]
struct Listed {
    path: String,
    /// The hash of its contents.
    sha: Option<String>,
}

fn listing(base: &Url, fetcher: &Fetcher) -> Result<Vec<Listed>, Unavailable> {
    let address = github_tree(base).unwrap_or_else(|| below(base, &format!("{FOLDER}/")));
    match fetcher.get(&address) {
        Ok(bytes) => Ok(parse_listing(&bytes)),
        Err(error) if error.is_not_found() => Err(Unavailable::NoFiles),
        Err(error) => Err(error.into()),
    }
}

/// GitHub has no index pages for raw files, but lists a whole folder in one call.
fn github_tree(base: &Url) -> Option<Url> {
    let parts: Vec<&str> = base.path().trim_matches('/').split('/').collect();
    let (owner, name, revision) = match (base.host_str()?, &parts[..]) {
        ("raw.githubusercontent.com", [owner, name, revision @ ..])
        | ("github.com", [owner, name, "raw", revision @ ..]) => (owner, name, revision.join("/")),
        _ => return None,
    };
    Url::parse(&format!(
        "https://api.github.com/repos/{owner}/{name}/git/trees/{revision}:{FOLDER}?recursive=1"
    ))
    .ok()
}

/// GitHub's tree, or a web server's index of the folder, which has a link to each character's own folder.
fn parse_listing(bytes: &[u8]) -> Vec<Listed> {
    #[derive(Deserialize)]
    struct Tree {
        tree: Vec<Listed>,
    }
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"href="(?:[^"]*/)?(\w+)/""#).expect("a valid pattern"));

    if let Ok(Tree { tree }) = serde_json::from_slice(bytes) {
        return tree;
    }
    let mut listed = Vec::new();
    for link in LINK.captures_iter(&String::from_utf8_lossy(bytes)) {
        let id = &link[1];
        listed.extend(
            [DEFINITION, ROUTINE].map(|kind| Listed { path: format!("{id}/{kind}{id}.as"), sha: None }),
        );
    }
    listed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn github_is_asked_for_one_tree_and_its_hashes_are_read() {
        let tree = |base: &str| github_tree(&base.parse().unwrap()).map(String::from);
        let expected = format!("https://api.github.com/repos/a/kit/git/trees/HEAD:{FOLDER}?recursive=1");
        assert_eq!(tree("https://raw.githubusercontent.com/a/kit/HEAD/").unwrap(), expected);
        assert_eq!(tree("https://github.com/a/kit/raw/HEAD/").unwrap(), expected);
        assert_eq!(tree("https://site.example/a/kit/HEAD/"), None);

        let listed =
            parse_listing(br#"{"sha": "0", "tree": [{"path": "A/B.as", "type": "blob", "sha": "f1"}]}"#);
        assert_eq!(listed, [Listed { path: "A/B.as".into(), sha: Some("f1".into()) }]);
    }
}
