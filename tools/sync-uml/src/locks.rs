//! Joins the pages of both languages into a list of locks.

use chest_review::limits::check_entry;
use chest_review::{SAMPLE_SOURCE, UmlLock};
use chest_text::Texts;
use indexmap::IndexMap;
use lock_key::{Lock, Notation};

use crate::page::{self, Page, PageError};
use crate::site::{Address, Site};

pub(crate) struct Reading {
    pub(crate) locks: Vec<UmlLock>,
    pub(crate) problems: Vec<Problem>,
}

#[derive(Debug, thiserror::Error)]
#[error("{path} was left out: {error}")]
pub(crate) struct Problem {
    pub(crate) slug: String,
    path: String,
    error: PageError,
}

impl Problem {
    /// Whether something else came in the page's place, such as a bot check.
    pub(crate) fn is_other_page(&self) -> bool {
        self.error == PageError::Missing(page::LOCK_LINK)
    }
}

/// `origin` is what a page's path follows in the source that its texts record.
pub(crate) fn read(site: &Site, origin: &str) -> Reading {
    let mut locks: IndexMap<String, UmlLock> = IndexMap::new();
    let mut problems = Vec::new();
    let mut listed = Vec::new();
    let mut report =
        |slug: &str, path: String, error| problems.push(Problem { slug: slug.to_owned(), path, error });
    for (address, bytes) in &site.pages {
        match page::parse(bytes) {
            Ok(Page::Lock { lock, name, desc, is_sample }) => {
                let known = locks.entry(address.slug.clone()).or_insert_with(|| empty(&address.slug, &lock));
                if known.lock != lock {
                    report(&address.slug, address.path(), PageError::OtherLanguage);
                }
                let origin = if is_sample { SAMPLE_SOURCE } else { origin };
                if let Err(error) = add_texts(known, address, origin, name, desc) {
                    report(&address.slug, address.path(), error);
                }
            }
            Ok(Page::List(items)) => listed.extend(items.into_iter().map(|item| (address, item))),
            Ok(Page::Redirect) => {}
            Err(error) => report(&address.slug, address.path(), error),
        }
    }

    // A lock with no page of its own is only in the catalogue, whose link has its code.
    let mut pageless: IndexMap<String, UmlLock> = IndexMap::new();
    for (address, item) in listed.into_iter().filter(|(_, item)| item.url.contains("lock=")) {
        match item.url.parse::<Lock>() {
            Ok(lock) if locks.values().any(|known| known.lock == lock) => {}
            Ok(lock) => {
                let slug =
                    format!("uml-{}", Notation::ByteArray.write(&lock).unwrap_or_else(|_| lock.pin_digits()));
                let known = pageless.entry(lock.key().to_string()).or_insert_with(|| empty(&slug, &lock));
                if let Err(error) = add_texts(known, address, origin, item.name, item.desc) {
                    report(&slug, format!("{slug} in {}", address.path()), error);
                }
            }
            Err(error) => report("", format!("“{}” in {}", item.name, address.path()), error.into()),
        }
    }

    let is_usable =
        |known: &UmlLock| known.lock.is_standard() && problems.iter().all(|one| one.slug != known.slug);
    let locks = locks.into_values().chain(pageless.into_values()).filter(is_usable).collect();
    Reading { locks, problems }
}

fn empty(slug: &str, lock: &Lock) -> UmlLock {
    UmlLock {
        slug: slug.to_owned(),
        lock: lock.clone(),
        name: Texts::new(),
        desc: Texts::new(),
        sources: Texts::new(),
    }
}

fn add_texts(
    lock: &mut UmlLock,
    address: &Address,
    origin: &str,
    name: String,
    desc: String,
) -> Result<(), PageError> {
    let source = format!("{origin}{}", address.path());
    for (texts, text) in [(&mut lock.name, name), (&mut lock.desc, desc), (&mut lock.sources, source)] {
        if !text.is_empty() {
            texts.insert(address.edition.language().to_string(), text);
        }
    }
    let entry = (&*lock).into();
    Ok(check_entry(&entry)?)
}
