//! Writing the site into a folder that may hold other files too. A list of what it wrote is all that it ever removes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path};

use anyhow::Context;
use chest_store::files::{MAX_JSON_BYTES, read_optional};
use xxhash_rust::xxh3::xxh3_64;

use crate::files::Files;

/// A line for each file: its hash and its path.
const LIST: &str = ".build-site";

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{:016x} {name}", xxh3_64(bytes))
}

/// Gives the number of files that were written or removed.
pub(crate) fn write(out: &Path, files: &Files) -> anyhow::Result<usize> {
    let read = |name: &str| read_optional(&out.join(name), MAX_JSON_BYTES);
    let list = String::from_utf8_lossy(&read(LIST)?.unwrap_or_default()).into_owned();
    let old: BTreeSet<&str> = list.lines().collect();
    let is_inside =
        |name: &&str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    let ours: BTreeSet<&str> =
        old.iter().filter_map(|line| Some(line.split_once(' ')?.1)).filter(is_inside).collect();

    let mut changed = Vec::new();
    for (name, bytes) in files {
        match read(name)? {
            Some(present) if present == *bytes => {}
            Some(_) if !ours.contains(name.as_str()) => anyhow::bail!(
                "{} is not from build-site, and would be replaced; move it away, or pass another --out",
                out.join(name).display()
            ),
            _ => changed.push((name, bytes)),
        }
    }

    // Both builds' files are listed until the end, so a build that is cut short can be run again.
    let new: String = files.iter().map(|(name, bytes)| line(name, bytes) + "\n").collect();
    chest_store::files::write(&out.join(LIST), format!("{new}{list}"))?;
    // A browser takes the service worker as the sign that the rest is there.
    changed.sort_by_key(|(name, _)| *name == "sw.js");
    for (name, bytes) in &changed {
        let path = out.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(out)).and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut removed = 0;
    for name in ours.into_iter().filter(|name| !files.contains_key(*name)) {
        // One that has been changed since is no longer only ours.
        if read(name)?.is_some_and(|present| old.contains(line(name, &present).as_str())) {
            remove(out, name)?;
            removed += 1;
        }
    }
    chest_store::files::write(&out.join(LIST), new)?;
    Ok(changed.len() + removed)
}

/// With the folders that this leaves empty.
fn remove(out: &Path, name: &str) -> anyhow::Result<()> {
    let path = out.join(name);
    fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    let mut folders = path.ancestors().skip(1).take_while(|folder| *folder != out);
    let _until_one_is_not_empty = folders.try_for_each(fs::remove_dir);
    Ok(())
}
