use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::Display;

/// One member of the decisions file: a list of rows, or an object whose members are its rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Section {
    Drops,
    Overrides,
    Additions,
    Translations,
    TranslationsPending,
    Corrections,
    GameLocks,
    Distinct,
    Settled,
    Settings,
    History,
    GameFacts,
    GameItems,
    Chests,
    Withdrawn,
    Conflicts,
    /// One that a later release has written.
    #[serde(other)]
    Unknown,
}

impl Section {
    pub(crate) fn named(name: &str) -> Option<Self> {
        serde_json::from_value(name.into()).ok().filter(|&section| section != Self::Unknown)
    }

    pub fn name(self) -> String {
        self.to_string()
    }

    pub(super) fn is_list(self) -> bool {
        matches!(
            self,
            Self::Drops
                | Self::Overrides
                | Self::Additions
                | Self::History
                | Self::Withdrawn
                | Self::Conflicts
        )
    }

    /// The Node toolchain expects these even when they are empty.
    pub(super) fn is_always_written(self) -> bool {
        matches!(self, Self::Drops | Self::Overrides | Self::Additions | Self::Translations)
    }
}

pub(super) fn by_section<T>(
    items: impl IntoIterator<Item = T>,
    section_of: impl Fn(&T) -> Section,
) -> BTreeMap<Section, Vec<T>> {
    let mut grouped: BTreeMap<Section, Vec<T>> = BTreeMap::new();
    for item in items {
        grouped.entry(section_of(&item)).or_default().push(item);
    }
    grouped
}
