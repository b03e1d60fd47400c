//! One request: who is reading, and what they asked for.

use std::convert::Infallible;
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::{FromRequestParts, OriginalUri};
use axum::http::request::Parts;
use axum::response::Response;
use chest_db::Patch;
use chest_model::Catalogue;
use chest_review::Shown;
use chest_review::verdict::Decided;
use chest_store::{State, Store};
use indexmap::IndexMap;
use player::Theme;

use crate::app::App;
use crate::failure::Failure;
use crate::preferences::Preferences;
use crate::words::Words;

pub(crate) type Answer = Result<Response, Failure>;

/// The fields of a query. One that is missing reads as empty.
#[derive(Debug, Clone, Default)]
pub(crate) struct Query(pub(crate) IndexMap<String, String>);

impl Query {
    pub(crate) fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub(crate) fn parse<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name).parse().ok()
    }
}

/// `path` with those of `pairs` that have a value.
pub(crate) fn address<'a>(path: &str, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let pairs = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
}

pub(crate) fn entry_address(id: &str) -> String {
    address("/entry", [("id", id)])
}

/// What has just been done, as told to the page that follows.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Notice {
    Saved,
    /// Saved, but a chest's name was typed with a note on skill, which it did not keep.
    #[strum(serialize = "without-skill")]
    SavedWithoutSkill,
    Unchanged,
    #[strum(serialize = "only-skill")]
    UnchangedWithoutSkill,
    /// Saved, and with its new lock the entry is on no chest.
    #[strum(serialize = "left-chest")]
    LeftChest,
    Undone,
}

impl Notice {
    /// Tells of a note on skill that `patch` had, if what it edited is a chest.
    pub(crate) fn after_edit(self, edited: &Shown, patch: &Patch) -> Self {
        if edited.chests.is_empty() || patch.without_skill_notes() == *patch {
            return self;
        }
        if self == Self::Saved { Self::SavedWithoutSkill } else { Self::UnchangedWithoutSkill }
    }
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone)]
pub(crate) struct Visit {
    pub(crate) app: Arc<App>,
    pub(crate) t: Words,
    pub(crate) query: Query,
    pub(crate) path: String,
    pub(crate) theme: Theme,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let query = Query(pairs.into_owned().collect());
        let Preferences { lang, theme } = Preferences::of(&parts.headers);
        Ok(Self {
            app: app.clone(),
            t: Words(query.parse("lang").unwrap_or(lang)),
            query,
            path: parts.extensions.get().map_or(&parts.uri, |OriginalUri(uri)| uri).path().to_owned(),
            theme,
        })
    }
}

impl Visit {
    pub(crate) fn store(&self) -> &Store {
        &self.app.store
    }

    /// The end of the path: an item's id, or a kind.
    pub(crate) fn last_of_path(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// The entries as a build would give them now. A player may have only `chests.json`, so that will do too.
    pub(crate) fn catalogue(&self) -> Result<Arc<Catalogue>, Failure> {
        self.store().load().map(|state| state.catalogue().clone()).or_else(|error| {
            let database = chest_store::read_database(&self.store().paths.out).map_err(|_| error)?;
            Ok(Catalogue::of(&database).into())
        })
    }

    /// Makes a verdict on the state as it is under the lock, and saves it.
    pub(crate) fn commit(
        &self,
        decide: impl FnOnce(&State) -> Result<Decided<'_>, Failure>,
    ) -> Result<Notice, Failure> {
        Ok(if self.store().decide(decide)? { Notice::Saved } else { Notice::Unchanged })
    }

    /// This page's address with one field of its query changed.
    pub(crate) fn address_with(&self, name: &str, value: &str) -> String {
        let others = self.query.0.iter().filter(|(key, _)| ![name, "notice", "at"].contains(&key.as_str()));
        address(&self.path, others.map(|(key, value)| (key.as_str(), value.as_str())).chain([(name, value)]))
    }
}
