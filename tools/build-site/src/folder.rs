//! Writing the site into a folder that may hold other files too.
//!
//! A list in the folder names every file that a build has written, or was about to, with its hash. Each file is put
//! in place whole. So wherever a build is stopped, the next one can tell its files from the user's, and removes no
//! others.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use chest_store::files::{Locked, MAX_JSON_BYTES, read_optional};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::contents::{Contents, NOT_FOUND_PAGE};

/// A line for each file: its hash and its path.
const LIST: &str = ".build-site";
/// Where each file is written before it is moved to its place.
const TEMPORARY: &str = ".site.chests.tmp";
/// How many files are in memory at a time.
const BATCH: usize = 500;

/// Each listed file, with the hashes that builds have given it.
type Listed<'a> = BTreeMap<&'a str, HashSet<&'a str>>;

/// The folder of a site, which no other build writes to while this is held.
pub(crate) struct Folder {
    path: PathBuf,
    list: Locked,
}

impl Folder {
    /// Waits for any other build to end.
    pub(crate) fn lock(path: &Path) -> anyhow::Result<Self> {
        Ok(Self { path: path.to_owned(), list: Locked::new(&path.join(LIST))? })
    }

    /// Makes `contents` the folder's site. Gives the number of files that were written or removed.
    pub(crate) fn write(self, contents: &Contents) -> anyhow::Result<usize> {
        let old_list = String::from_utf8_lossy(&self.read(LIST)?.unwrap_or_default()).into_owned();
        let earlier = parse_list(&old_list);
        let mut names = self.names_to_write(contents, &earlier)?;
        // A browser takes the service worker as the sign that the rest is there.
        names.sort_by_key(|name| *name == "sw.js");

        let (mut new_list, mut changed) = (String::new(), 0);
        for batch in names.chunks(BATCH) {
            let made: anyhow::Result<Vec<_>> = batch.par_iter().map(|name| contents.bytes(name)).collect();
            let files: Vec<_> = batch.iter().zip(made?).collect();
            for (name, bytes) in &files {
                new_list += &format!("{} {name}\n", hash(bytes));
            }
            // Both builds' files are listed until the end.
            self.list.write(format!("{new_list}{old_list}").as_bytes())?;

            for (name, bytes) in &files {
                if self.read(name)?.as_deref() != Some(bytes) {
                    let written = self.put(name, bytes);
                    written.with_context(|| format!("cannot write {}", self.path.join(name).display()))?;
                    changed += 1;
                }
            }
        }

        for (name, hashes) in &earlier {
            if !contents.has(name) && self.remove_if_unchanged(name, hashes)? {
                changed += 1;
            }
        }
        let _absent = fs::remove_file(self.path.join(TEMPORARY));
        self.list.write(new_list.as_bytes())?;
        Ok(changed)
    }

    /// Refuses, before anything is written, to replace a file of the user's.
    fn names_to_write<'a>(
        &self,
        contents: &'a Contents,
        earlier: &Listed<'_>,
    ) -> anyhow::Result<Vec<&'a str>> {
        let mut names = Vec::new();
        for name in contents.paths() {
            let unlisted = if earlier.contains_key(name.as_str()) { None } else { self.read(name)? };
            match unlisted {
                None => names.push(name.as_str()),
                Some(present) if present == *contents.bytes(name)? => names.push(name.as_str()),
                // The site works with any page for a wrong address, so the user's own may stay.
                Some(_) if name == NOT_FOUND_PAGE => {}
                Some(_) => anyhow::bail!(
                    "{} is not from build-site, and would be replaced; move it away, or pass another --out",
                    self.path.join(name).display()
                ),
            }
        }
        Ok(names)
    }

    fn read(&self, name: &str) -> anyhow::Result<Option<Vec<u8>>> {
        Ok(read_optional(&self.path.join(name), MAX_JSON_BYTES)?)
    }

    /// It does not wait for the disk, since a site has thousands of files and can be built again.
    fn put(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (path, temporary) = (self.path.join(name), self.path.join(TEMPORARY));
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        fs::write(&temporary, bytes)?;
        fs::rename(&temporary, &path)
    }

    /// A file that has been changed since is no longer only ours. One that a power cut has left empty still is.
    fn remove_if_unchanged(&self, name: &str, hashes: &HashSet<&str>) -> anyhow::Result<bool> {
        let path = self.path.join(name);
        let is_ours =
            self.read(name)?.is_some_and(|bytes| bytes.is_empty() || hashes.contains(&*hash(&bytes)));
        if is_ours {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }

        // A build that was stopped may have made the folders and not the file.
        for folder in path.ancestors().skip(1).take_while(|folder| *folder != self.path) {
            let _not_empty = fs::remove_dir(folder);
        }
        Ok(is_ours)
    }
}

fn hash(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}

/// Leaves out any path that leads out of the folder.
fn parse_list(list: &str) -> Listed<'_> {
    let mut files = Listed::new();
    for line in list.lines() {
        if let Some((hash, name)) = line.split_once(' ')
            && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        {
            files.entry(name).or_default().insert(hash);
        }
    }
    files
}
