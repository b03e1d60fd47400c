//! What drawing gives.

use askama::Template;
use askama::filters::Safe;

/// Markup that a template has already escaped.
pub(super) type Html = Safe<String>;

/// A whole screen.
#[derive(Default)]
pub(crate) struct Drawn {
    pub(crate) title: String,
    pub(crate) description: String,
    pub(crate) html: String,
    /// What to say aloud.
    pub(crate) speech: Option<String>,
    /// What to say once, to a player whose game is being watched.
    pub(crate) announcement: Option<String>,
    /// The milliseconds after which the steps go on by themselves.
    pub(crate) tick: Option<u32>,
}

impl Drawn {
    pub(super) fn new(title: impl Into<String>, page: impl Template) -> Self {
        Self { title: title.into(), html: html(page).0, ..Self::default() }
    }
}

pub(super) fn nothing() -> Html {
    Safe(String::new())
}

/// Writing to a string cannot fail, and no template calls anything that can.
pub(super) fn html(template: impl Template) -> Html {
    Safe(template.render().unwrap_or_default())
}
