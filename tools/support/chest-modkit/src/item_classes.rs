//! The scripts that define the items: each one's value and type.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use crate::origin::Origin;
use crate::script::{Script, pattern, unless};
use crate::{Cause, Problem, SyncError};

const FILES: [&str; 17] = [
    "Script/Items/GenericItems/AmuletsGeneric.as",
    "Script/Items/GenericItems/FoodGeneric.as",
    "Script/Items/GenericItems/HerbsGeneric.as",
    "Script/Items/GenericItems/KeysGeneric.as",
    "Script/Items/GenericItems/MaterialsGeneric.as",
    "Script/Items/GenericItems/MiscGeneric.as",
    "Script/Items/GenericItems/PotionsGeneric.as",
    "Script/Items/GenericItems/RangedGeneric.as",
    "Script/Items/GenericItems/RecipesLearningGeneric.as",
    "Script/Items/GenericItems/RingsGeneric.as",
    "Script/Items/GenericItems/RuneGeneric.as",
    "Script/Items/GenericItems/ScrollGeneric.as",
    "Script/Items/GenericItems/WeaponsOneHandedGeneric.as",
    "Script/Items/GenericItems/WeaponsTwoHandedGeneric.as",
    "Script/Items/GenericItems/WritingsGeneric.as",
    "Script/Items/Runes.as",
    "Script/Items/Scrolls.as",
];

/// A longer line of parents is a circle.
const MOST_PARENTS: usize = 16;

static OURS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^default\s+(?:m_Value|SetItemType)\b"));
static VALUE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^default\s+m_Value = ([0-9]{1,9})(?:\.[0-9]*f?)? ;$"));
static TYPE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^default\s+SetItemType \( GameplayTag :: ([A-Za-z0-9_]{1,100}) \) ;$"));

/// What one class says itself.
struct ItemClass {
    /// In lower case, as the ids are.
    parent: String,
    value: Option<u32>,
    item_type: Option<String>,
}

/// By their ids in lower case.
#[derive(Default)]
pub(crate) struct ItemClasses(HashMap<String, ItemClass>);

impl ItemClasses {
    /// From those of the files that are there. The paths of the others come with them.
    pub(crate) fn read(origin: &Origin) -> Result<(Self, Vec<&'static str>), SyncError> {
        let (mut classes, mut missing) = (Self::default(), Vec::new());
        for path in FILES {
            match origin.get(path)? {
                Some(file) => classes.0.extend(file.parse(parse)?),
                None => missing.push(path),
            }
        }
        Ok((classes, missing))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.0.contains_key(&id.to_lowercase())
    }

    pub(crate) fn value_of(&self, id: &str) -> Option<u32> {
        self.lineage(id).find_map(|class| class.value)
    }

    pub(crate) fn type_of(&self, id: &str) -> Option<String> {
        self.lineage(id).find_map(|class| class.item_type.clone())
    }

    /// The class of `id`, then its parent, and so on.
    fn lineage(&self, id: &str) -> impl Iterator<Item = &ItemClass> {
        std::iter::successors(self.0.get(&id.to_lowercase()), |class| self.0.get(&class.parent))
            .take(MOST_PARENTS)
    }
}

fn parse(text: &str) -> Result<Vec<(String, ItemClass)>, Vec<Problem>> {
    let Script { classes, mut problems, .. } = Script::parse(text);
    let mut read = Vec::new();
    for class in classes {
        let parent = class.parent.strip_prefix('U').unwrap_or(&class.parent).to_lowercase();
        let mut item = ItemClass { parent, value: None, item_type: None };
        for statement in &class.body {
            if let Some(found) = VALUE.captures(&statement.text) {
                item.value = found[1].parse().ok();
            } else if let Some(found) = TYPE.captures(&statement.text) {
                item.item_type = Some(found[1].to_owned());
            } else if OURS.is_match(&statement.text) {
                problems.push(statement.problem(Cause::NotUnderstood));
            }
        }
        read.push((class.id.to_lowercase(), item));
    }
    unless(problems, read)
}
