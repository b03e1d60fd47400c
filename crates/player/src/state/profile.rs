//! What a device remembers. It never leaves that device, unless the player exports it.

use std::collections::BTreeSet;

use chest_model::{Catalogue, Chest, Skill};
use chest_text::Language;
use game_model::Choices;
use lock_solver::Fewest;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

const MOST_RECENT: usize = 8;
const MOST_OWN: usize = 100;
/// The milliseconds that each pace allows for a key, from the slowest.
pub(crate) const PACES: [u32; 5] = [1500, 1100, 800, 550, 350];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub language: Option<Language>,
    pub theme: Theme,
    pub(crate) skill: Option<Skill>,
    pub(crate) fewest: Fewest,
    pub(crate) has_controller: bool,
    /// Whether left and right are the other way round in the player's game.
    pub(crate) is_swapped: bool,
    pub(crate) is_spoken: bool,
    /// A place in [`PACES`].
    pub(crate) pace: usize,
    pub(crate) keeps_awake: bool,
    /// The query of the solution or the wizard that was left halfway.
    pub(crate) unfinished: Option<String>,
    /// Those of other locks that were left so before it, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) left_earlier: Vec<String>,
    pub(crate) progress: Progress,
}

/// What the player has opened. This is what an export holds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) opened: BTreeSet<String>,
    /// Ids of chests, the latest first.
    #[serde(default)]
    pub(crate) recent: Vec<String>,
    /// Codes of locks that are not in the database, the latest first.
    #[serde(default)]
    pub(crate) own: Vec<String>,
    /// The id of the chest or landmark that the player is at. It is empty if they have chosen not to say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) here: Option<String>,
    /// Where they were before they opened that chest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    was_at: Option<String>,
    /// The ids of the chests on the player's round, in order, with those that are opened by now.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) round: Vec<String>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Auto,
            skill: None,
            fewest: Fewest::Keys,
            has_controller: false,
            is_swapped: false,
            is_spoken: false,
            pace: PACES.len() / 2,
            keeps_awake: true,
            unfinished: None,
            left_earlier: Vec::new(),
            progress: Progress::default(),
        }
    }
}

impl Profile {
    /// What a new lock is begun with.
    pub(crate) fn choices(&self) -> Choices {
        Choices { skill: self.skill, is_swapped: self.is_swapped, fewest: self.fewest }
    }
}

/// A profile that cannot be read is a new one: the player must work whatever the storage holds.
pub(crate) fn or_new<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Profile, D::Error> {
    Ok(serde_json::from_str(&String::deserialize(deserializer)?).unwrap_or_default())
}

fn put_first(list: &mut Vec<String>, item: &str, most: usize) {
    list.retain(|other| other != item);
    list.insert(0, item.to_owned());
    list.truncate(most);
}

impl Progress {
    pub(crate) fn export(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(crate) fn visit(&mut self, id: &str) {
        put_first(&mut self.recent, id, MOST_RECENT);
    }

    pub(crate) fn keep_own(&mut self, code: &str) {
        put_first(&mut self.own, code, MOST_OWN);
    }

    /// A player who opens a chest is at it, and one who takes that back is where they were.
    pub(crate) fn mark(&mut self, chest: &Chest, is_opened: bool) {
        let id = Chest::present_id(chest.id());
        let is_here = self.here.as_deref() == Some(id);
        if is_opened {
            self.opened.insert(id.to_owned());
            if chest.facts().at.is_some() && !is_here {
                self.was_at = Some(self.here.replace(id.to_owned()).unwrap_or_default());
            }
        } else {
            self.opened.remove(id);
            if is_here && self.was_at.is_some() {
                self.here = self.was_at.take();
            }
        }
    }

    pub(crate) fn move_to(&mut self, id: &str) {
        (self.here, self.was_at) = (Some(id.to_owned()), None);
    }

    /// A chest stays opened when a game patch gives it another id.
    pub(crate) fn follow_renames(&mut self, catalogue: &Catalogue) {
        for former in catalogue.former_ids() {
            if let Some(chest) = catalogue.chest(former)
                && self.opened.remove(former)
            {
                self.opened.insert(chest.id().to_owned());
            }
        }
    }

    /// Adds another device's progress, and loses none of this one's opened chests.
    pub(crate) fn take_in(&mut self, other: Self) {
        self.opened.extend(other.opened);
        self.here = self.here.take().or(other.here);
        if self.round.is_empty() {
            self.round = other.round;
        }
        for id in other.recent.iter().rev() {
            self.visit(id);
        }
        for code in other.own.iter().rev() {
            self.keep_own(code);
        }
    }
}
