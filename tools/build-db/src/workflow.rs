//! The GitHub workflow of a data repository, which builds these tools from the commit that was installed.
//!
//! The address is in the file, since a pull request from a fork gets none of the repository's variables.

use std::path::Path;

use chest_cli::note;
use chest_store::files;
use url::Url;

const TEMPLATE: &str = include_str!("../repository/chests.yml");

/// Where `cargo install --git` got this program.
#[derive(Debug, PartialEq)]
struct Source {
    url: Url,
    revision: String,
}

impl Source {
    /// Cargo lists what it has installed in `.crates.toml`, beside the `bin` folder.
    fn of_this_program() -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        let list = program.parent()?.parent()?.join(".crates.toml");
        Self::in_list(&files::read_text(&list).ok()?)
    }

    /// From the line `"build-db 0.1.0 (git+URL#REVISION)" = [...]`.
    fn in_list(list: &str) -> Option<Self> {
        let line = list.lines().find(|line| line.starts_with("\"build-db "))?;
        let (_, rest) = line.split_once("(git+")?;
        let (address, _) = rest.split_once(")\"")?;
        let mut url = Url::parse(address).ok()?;

        // GitHub cannot reach a folder or use an SSH key of this computer, and a password must not be committed.
        if url.scheme() != "https" || !url.username().is_empty() || url.password().is_some() {
            return None;
        }
        let revision = url.fragment()?.to_owned();
        url.set_fragment(None);
        url.set_query(None);
        Some(Self { url, revision })
    }

    fn workflow(&self) -> String {
        TEMPLATE
            .replace("TOOLS_URL: \"\"", &format!("TOOLS_URL: \"{}\"", self.url))
            .replace("TOOLS_REV: \"\"", &format!("TOOLS_REV: \"{}\"", self.revision))
    }
}

pub(crate) fn write(path: &Path) -> anyhow::Result<()> {
    match Source::of_this_program() {
        Some(source) => files::write(path, source.workflow())?,
        None => {
            files::write(path, TEMPLATE)?;
            note!("To publish from GitHub, fill in TOOLS_URL and TOOLS_REV in {}", path.display());
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn installed_from(source: &str) -> Option<Source> {
        let other = "\"build-db-gui 1.0.0 (git+https://other.example/gui#ffff)\" = [\"gui\"]";
        Source::in_list(&format!("[v1]\n{other}\n\"build-db 0.1.0 ({source})\" = [\"build-db\"]\n"))
    }

    #[test]
    fn the_workflow_has_the_installed_address_and_commit() {
        let workflow =
            installed_from("git+https://git.example/me/tools?branch=main#0123abcd").unwrap().workflow();
        assert!(
            workflow.contains("  TOOLS_URL: \"https://git.example/me/tools\"\n  TOOLS_REV: \"0123abcd\"\n")
        );
        assert!(!workflow.contains("vars."));
    }

    #[test]
    fn an_address_that_is_private_or_out_of_reach_is_not_written() {
        for source in [
            "path+file:///tools",
            "git+file:///tools#0123abcd",
            "git+ssh://git@git.example/me/tools#0123abcd",
            "git+https://token@git.example/me/tools#0123abcd",
        ] {
            assert_eq!(installed_from(source), None, "{source}");
        }
    }
}
