//! The kinds of loot that a player looks for.

use chest_text::Language;
use strum::{IntoStaticStr, VariantArray};

use crate::phrases::phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Category {
    Amulets,
    Rings,
    Weapons,
    /// Runes and scrolls.
    Spells,
    Potions,
    Recipes,
    Keys,
}

impl Category {
    pub const ALL: [Self; 7] = *Self::VARIANTS.as_array().unwrap();

    /// The category of one of the game's types, such as `Item_Weapon_Bow`.
    pub(crate) fn of(item_type: &str) -> Option<Self> {
        let mut parts = item_type.split('_').skip(1);
        Some(match (parts.next()?, parts.next()) {
            ("Amulet", _) => Self::Amulets,
            ("Ring", _) => Self::Rings,
            // To the game, all that is held in the hand is a weapon.
            ("Weapon", Some("Rune" | "Scroll")) => Self::Spells,
            ("Weapon", Some("Torch")) => return None,
            ("Weapon", _) => Self::Weapons,
            ("Potion", _) => Self::Potions,
            ("Recipe", _) => Self::Recipes,
            ("Key", _) => Self::Keys,
            _ => return None,
        })
    }

    /// As an address has it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self, language: Language) -> &'static str {
        let english = match self {
            Self::Amulets => "Amulets",
            Self::Rings => "Rings",
            Self::Weapons => "Weapons",
            Self::Spells => "Runes and scrolls",
            Self::Potions => "Potions",
            Self::Recipes => "Recipes",
            Self::Keys => "Keys",
        };
        phrase(english, language)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rune_or_a_torch_is_no_weapon_and_a_lockpick_is_no_key() {
        for (item_type, category) in [
            ("Item_Weapon_Sword_OneHand", Some(Category::Weapons)),
            ("Item_Weapon_Rune_StormFist", Some(Category::Spells)),
            ("Item_Weapon_Scroll_Heal", Some(Category::Spells)),
            ("Item_Recipe_Forge", Some(Category::Recipes)),
            ("Item_Weapon_Torch_OneHand", None),
            ("Item_Lockpick", None),
            ("", None),
        ] {
            assert_eq!(Category::of(item_type), category, "{item_type}");
        }
    }
}
