//! The data that the static site downloads.

use std::collections::HashMap;
use std::sync::Arc;

use chest_model::{Catalogue, Database, Entry, GameChest, Skill, Stored};
use chest_text::{Language, Texts};
use serde::{Deserialize, Serialize};

use crate::environment::{Host, Site};
use crate::respond::{Player, Resources};
use crate::words::Phrasebook;

#[derive(Serialize, Deserialize)]
pub struct Bundle {
    site: Site,
    /// The one language of a brief bundle.
    brief_in: Option<Language>,
    messages: Vec<(Language, String)>,
    database: Database,
}

impl Bundle {
    /// Leaves out what no page shows, and what an entry only repeats from its chest.
    pub fn new(database: &Database, site: Site) -> Self {
        let mut database = database.clone();
        database.extra.clear();
        database.entries.retain(|entry| entry.valid().is_some());
        edit_listed(&mut database, |entry, chest| {
            entry.name.retain(|code, name| {
                let plain = Skill::unmark(name, code.parse().unwrap_or(Language::EN));
                chest.name.get(code).is_none_or(|own| own != plain)
            });
            entry.tags.retain(|tag| !chest.tags.contains(tag));
            (entry.desc, entry.img, entry.sources, entry.extra) = Default::default();
        });
        let languages = database.languages();
        let messages = Phrasebook::built_in().filter(|(language, _)| languages.contains(language)).collect();
        Self { site, brief_in: None, messages, database }
    }

    /// Only what it takes to get from the pins to a solution in one language, for a first visit to start with.
    pub fn brief(&self, language: Language) -> Self {
        let mut database = self.database.clone();
        (database.items, database.landmarks, database.backdrop) = Default::default();
        // Long ids compress badly, and none is shown unless its chest has no name.
        let mut numbers: HashMap<String, String> = HashMap::new();
        edit_listed(&mut database, |entry, chest| {
            (entry.name, entry.tags) = Default::default();
            if let Some(label) = &mut entry.in_game {
                label.ids.clear();
            }
            if !chest.name.is_empty() {
                let number = format!("#{}", numbers.len());
                numbers.insert(std::mem::replace(&mut entry.id, number.clone()), number);
            }
        });
        for chest in database.chests.iter_mut().map(Arc::make_mut) {
            let mut brief = GameChest::default();
            let renumbered = |(skill, id): (&Skill, &String)| (*skill, numbers.get(id).unwrap_or(id).clone());
            brief.entries = chest.entries.iter().map(renumbered).collect();
            let name = language.pick(&chest.name).map(|name| (language.into(), name.to_owned()));
            (brief.id, brief.name) = (chest.id.clone(), Texts::from_iter(name));
            (brief.facts.kind, brief.facts.at) = (chest.facts.kind, chest.facts.at);
            brief.former_ids.clone_from(&chest.former_ids);
            brief.earlier_locks.clone_from(&chest.earlier_locks);
            *chest = brief;
        }
        let mut messages = self.messages.clone();
        // A language's file has every message, so English is needed only where there is none.
        let has_own_file = messages.iter().any(|(other, _)| *other == language);
        let kept = if has_own_file { language } else { Language::EN };
        for (other, file) in &mut messages {
            if *other != kept {
                // The menu still names it.
                *file = file.lines().filter(|line| line.starts_with("language-name")).collect();
            }
        }
        Self { site: self.site.clone(), brief_in: Some(language), messages, database }
    }

    /// Names the site's folder of styles and scripts, which may depend on the rest of this bundle.
    pub fn keep_assets_in(&mut self, folder: &str) {
        folder.clone_into(&mut self.site.assets);
    }

    pub fn into_player(self) -> Player {
        let resources = Resources::new(Phrasebook::new(self.messages));
        let mut player =
            Player::new(Catalogue::of(&self.database).into(), Host::Site(self.site), resources.into());
        player.brief_in = self.brief_in;
        player
    }
}

/// Edits each entry that a row of `chests` names. The others are chests of their own.
fn edit_listed(database: &mut Database, mut edit: impl FnMut(&mut Entry, &GameChest)) {
    let chests: HashMap<&String, &Arc<GameChest>> =
        database.chests.iter().flat_map(|chest| chest.entries.values().map(move |id| (id, chest))).collect();
    for stored in &mut database.entries {
        if let Stored::Valid(entry) = stored
            && let Some(chest) = chests.get(&entry.id)
        {
            edit(Arc::make_mut(entry), chest);
        }
    }
}
