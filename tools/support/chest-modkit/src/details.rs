//! The *details*: what the ModKit says beyond its four main files. They are the items' values and types, who carries
//! them, and whether locks are random. A sync goes on without them, keeps what was known, and says so.

use std::collections::HashSet;
use std::path::Path;

use chest_cli::counted;
use chest_model::{Category, GameItem, Holder, HolderKind, Landmark};
use chest_review::{Glossary, WorldSnapshot};
use chest_text::Texts;
use indexmap::IndexMap;

use crate::SyncError;
use crate::character_files::{CharacterFiles, Unavailable};
use crate::characters::{carriers, holder};
use crate::item_classes::ItemClasses;
use crate::origin::Origin;
use crate::random_locks::{self, RandomLocks};
use crate::spots::Spots;

/// What more people than this carry is too common to list them for, unless it is a key.
const MOST_CARRIERS: usize = 8;

/// What the maintainer is told about the details.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("There are no item files, so what is known of values and types stays as it is")]
    NoItemFiles,
    #[error("{}, so what is known of their items stays as it is: {}", counted(.0.len(), "item file is missing", "item files are missing"), .0.join(", "))]
    MissingItemFiles(Vec<&'static str>),
    #[error("The characters were not read, so what is known of who carries the keys stays as it is: {0}")]
    NoCharacters(String),
    #[error(
        "The game has switched on its random locks (RandomLockPools.as). A chest now gets any lock of its tier, so \
         pins still give the right solution, but no longer name a chest"
    )]
    RandomLocksOn,
    #[error(
        "RandomLockPools.as no longer has its switch; read it to see whether chests now get random locks"
    )]
    RandomLocksUnclear,
}

pub(crate) struct Details<'a> {
    pub(crate) origin: &'a Origin,
    pub(crate) spots: &'a Spots,
    /// The folder for downloaded characters.
    pub(crate) cache: &'a Path,
    /// Tells this version of the ModKit from others.
    pub(crate) kit_version: String,
    /// The items as they were last synced or accepted.
    pub(crate) known: IndexMap<String, GameItem>,
}

impl Details<'_> {
    pub(crate) fn add_to(&self, world: &mut WorldSnapshot) -> Result<Vec<Remark>, SyncError> {
        let mut remarks = Vec::from_iter(self.add_values(&mut world.items)?);
        match self.carriers_of_each(world) {
            Ok(carriers) => {
                for (item, carriers) in world.items.values_mut().zip(carriers) {
                    item.holders.extend(carriers);
                }
            }
            Err(cause) => {
                self.keep_carriers(&mut world.items);
                remarks.push(Remark::NoCharacters(cause.to_string()));
            }
        }

        match random_locks::read(self.origin)? {
            Some(RandomLocks::On) => remarks.push(Remark::RandomLocksOn),
            Some(RandomLocks::Unclear) => remarks.push(Remark::RandomLocksUnclear),
            Some(RandomLocks::Off) | None => {}
        }
        Ok(remarks)
    }

    fn add_values(&self, items: &mut IndexMap<String, GameItem>) -> Result<Option<Remark>, SyncError> {
        let (classes, missing) = ItemClasses::read(self.origin)?;
        for (id, item) in items {
            item.value = classes.value_of(id);
            item.item_type = classes.type_of(id);
            // A file that is cut between two classes, or is missing, must not take away what is known.
            if let Some(known) = self.known.get(id)
                && (!missing.is_empty() || !classes.has(id))
            {
                item.value = item.value.or(known.value);
                item.item_type = item.item_type.take().or(known.item_type.clone());
            }
        }

        if classes.is_empty() {
            Ok(Some(Remark::NoItemFiles))
        } else if missing.is_empty() {
            Ok(None)
        } else {
            Ok(Some(Remark::MissingItemFiles(missing)))
        }
    }

    /// In the order of the items. It is all or nothing, since a character who is missing would look empty-handed.
    fn carriers_of_each(&self, world: &WorldSnapshot) -> Result<Vec<Vec<Holder>>, Unavailable> {
        let files = CharacterFiles::list(self.origin, self.cache, &self.kit_version)?;
        let carriers = carriers(&files)?;
        let keys: HashSet<&String> = world.facts.values().flat_map(|facts| &facts.keys).collect();

        let mut all = Vec::new();
        for (id, item) in &world.items {
            let mut ids = carriers.get(&id.to_lowercase()).map_or(&[][..], Vec::as_slice);
            let is_key = keys.contains(id) || item.category() == Some(Category::Keys);
            if !is_key && ids.len() > MOST_CARRIERS {
                ids = &[];
            }
            all.push(ids.iter().map(|id| holder(id, &files, self.spots)).collect::<Result<_, _>>()?);
        }
        Ok(all)
    }

    fn keep_carriers(&self, items: &mut IndexMap<String, GameItem>) {
        for (id, item) in items {
            let holders = self.known.get(id).into_iter().flat_map(|known| &known.holders);
            for carrier in holders.filter(|holder| holder.kind == HolderKind::Character) {
                item.holders.push(Holder { name: Texts::new(), ..carrier.clone() });
            }
        }
    }
}

/// Those of the glossary's landmarks whose spots the game has. A verdict gives them their names.
pub(crate) fn landmarks(glossary: &Glossary, spots: &Spots) -> Vec<Landmark> {
    let landmark = |id: &str| {
        let at = spots.position_of(id)?;
        Some(Landmark { id: id.to_owned(), name: Texts::new(), at, extra: Default::default() })
    };
    glossary.landmark_spots().filter_map(landmark).collect()
}
