//! What the commands ask of git.

use std::path::Path;
use std::process::Command;

use anyhow::Context;
use chest_store::{Revision, Unmerged};

/// Runs git in `folder`, and gives what it printed.
pub fn run(folder: &Path, arguments: &[&str]) -> anyhow::Result<Vec<u8>> {
    let output = Command::new("git").arg("-C").arg(folder).args(arguments).output();
    let output = output.context("cannot run git; install it, or put it on the PATH")?;
    anyhow::ensure!(output.status.success(), "git: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}

/// The versions of a file that git is waiting to have merged. `None` if it is not waiting.
///
/// Only the index can tell. When a merge driver is missing or fails, git leaves our version with no markers in it.
pub fn unmerged(path: &Path) -> anyhow::Result<Option<Unmerged>> {
    let (folder, name) = folder_and_name(path);
    if !is_in_a_repository(path)? {
        return Ok(None);
    }
    let listing = run(folder, &["ls-files", "--unmerged", "--", &name])?;
    if listing.is_empty() {
        return Ok(None);
    }

    let listing = String::from_utf8_lossy(&listing);
    let read = |version: &str| run(folder, &["cat-file", "--filters", &format!("{version}:./{name}")]);
    let stage = |number: u8, side: &str| {
        // A stage is absent where that side has no such file.
        let is_listed = listing.contains(&format!(" {number}\t"));
        let bytes = if is_listed { read(&format!(":{number}"))? } else { Vec::new() };
        anyhow::Ok(Revision { name: format!("{} in {side}", path.display()).into(), bytes })
    };
    Ok(Some(Unmerged {
        base: stage(1, "the base")?,
        ours: stage(2, "our branch")?,
        theirs: stage(3, "their branch")?,
        as_git_left_it: read("AUTO_MERGE").ok(),
    }))
}

/// Tells git that the file is merged.
pub fn add(path: &Path) -> anyhow::Result<()> {
    let (folder, name) = folder_and_name(path);
    run(folder, &["add", "--", &name])?;
    Ok(())
}

fn is_in_a_repository(path: &Path) -> anyhow::Result<bool> {
    Ok(std::path::absolute(path)?.ancestors().any(|folder| folder.join(".git").exists()))
}

fn folder_and_name(path: &Path) -> (&Path, String) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    (path.parent().unwrap_or(path), name.into_owned())
}
