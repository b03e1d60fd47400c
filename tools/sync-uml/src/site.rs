//! The site's pages, and the folders that hold them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Context;
use chest_fetch::MAX_PAGE_BYTES;
use chest_store::files;
use chest_text::Language;
use regex::Regex;

/// It becomes a folder's name.
const LONGEST_SLUG: usize = 100;

/// The site has every page in two languages. The Russian one is the original, and is read first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Edition {
    Russian,
    English,
}

impl Edition {
    pub(crate) fn language(self) -> Language {
        match self {
            Self::Russian => Language::RU,
            Self::English => Language::EN,
        }
    }
}

/// A page's place on the site. The catalogue has an empty slug.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address {
    pub(crate) slug: String,
    pub(crate) edition: Edition,
}

impl Address {
    pub(crate) fn catalogues() -> [Self; 2] {
        [Edition::Russian, Edition::English].map(|edition| Self { slug: String::new(), edition })
    }

    /// From a URL, a file in the site's layout, or the Node tool's `SLUG.ru.html`.
    /// The pattern keeps a slug from leading out of the cache, and the URL's host is never used.
    pub(crate) fn parse(path: &str) -> Option<Self> {
        static FORMS: LazyLock<Regex> = LazyLock::new(|| {
            let nested = r"(?:^|/)(?<en>en/)?locks/(?:(?<slug>[\w-]+)(?:/|$))?(?:index\.html)?$";
            Regex::new(&format!(r"{nested}|^(?<flat>[\w-]+)\.(?:ru|(?<flat_en>en))\.html$"))
                .expect("a valid pattern")
        });
        let found = FORMS.captures(path.trim())?;
        let slug = found.name("slug").or(found.name("flat")).map_or("", |slug| slug.as_str()).to_owned();
        let is_english = found.name("en").or(found.name("flat_en")).is_some();
        let edition = if is_english { Edition::English } else { Edition::Russian };
        if slug.chars().count() > LONGEST_SLUG {
            return None;
        }
        Some(Self { slug, edition })
    }

    /// From the site's root, with a `/` at its end.
    pub(crate) fn path(&self) -> String {
        let prefix = if self.edition == Edition::English { "en/" } else { "" };
        format!("{prefix}locks/{}{}", self.slug, if self.slug.is_empty() { "" } else { "/" })
    }
}

#[derive(Default)]
pub(crate) struct Site {
    pub(crate) pages: BTreeMap<Address, Vec<u8>>,
}

/// The files under `folder` that are pages of the site.
fn page_files(folder: &Path) -> anyhow::Result<Vec<(Address, PathBuf)>> {
    let mut pages = Vec::new();
    for entry in walkdir::WalkDir::new(folder).max_depth(4).follow_links(true).sort_by_file_name() {
        let entry =
            entry.map_err(|error| anyhow::anyhow!("cannot read the pages: {error}; check the folder"))?;
        let relative = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if entry.file_type().is_file()
            && let Some(address) = Address::parse(&relative)
        {
            pages.push((address, entry.into_path()));
        }
    }
    Ok(pages)
}

impl Site {
    pub(crate) fn read(folder: &Path) -> anyhow::Result<Self> {
        let mut pages = BTreeMap::new();
        for (address, file) in page_files(folder)? {
            pages.insert(address, files::read(&file, MAX_PAGE_BYTES)?);
        }
        anyhow::ensure!(
            !pages.is_empty(),
            "{} has no pages like locks/SLUG/index.html or SLUG.ru.html; check the folder",
            folder.display()
        );
        Ok(Self { pages })
    }

    /// The Russian catalogue is written last, so a first download that was cut short does not count.
    pub(crate) fn is_saved_in(folder: &Path) -> bool {
        folder.join("locks").join("index.html").is_file()
    }

    pub(crate) fn save(&self, folder: &Path) -> anyhow::Result<()> {
        for (address, bytes) in self.pages.iter().rev() {
            files::write(&folder.join(address.path()).join("index.html"), bytes)?;
        }
        for (address, file) in page_files(folder)? {
            if self.pages.contains_key(&address) {
                continue;
            }
            std::fs::remove_file(&file)
                .with_context(|| format!("cannot remove {}, which has left the site", file.display()))?;
        }
        Ok(())
    }
}
