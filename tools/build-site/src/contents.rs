//! All that a site holds. Its pages are nearly all of its bytes, so each is drawn only when it is needed.

use std::borrow::Cow;
use std::collections::BTreeMap;

use player::{Player, Request};

/// What static hosts show for an address that the site does not have.
pub(crate) const NOT_FOUND_PAGE: &str = "404.html";

/// By their paths, with `/`.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

pub(crate) struct Contents {
    /// Everything but the player's pages.
    pub(crate) files: Files,
    /// The address of each page, by the path of its file.
    pages: BTreeMap<String, String>,
    player: Player,
}

impl Contents {
    pub(crate) fn new(files: Files, player: Player) -> Self {
        let mut pages = BTreeMap::from([("index.html".to_owned(), String::new())]);
        for address in player.addresses() {
            pages.insert(format!("{address}index.html"), address);
        }
        Self { files, pages, player }
    }

    pub(crate) fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &String> {
        self.files.keys().chain(self.pages.keys())
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.files.contains_key(path) || self.pages.contains_key(path)
    }

    pub(crate) fn bytes(&self, path: &str) -> anyhow::Result<Cow<'_, [u8]>> {
        if let Some(bytes) = self.files.get(path) {
            return Ok(bytes.into());
        }
        match self.pages.get(path).map(|address| self.player.document(Request::open(address))) {
            Some(Ok(html)) => Ok(html.into_bytes().into()),
            _ => anyhow::bail!("the page {path} could not be made; please report this"),
        }
    }
}
