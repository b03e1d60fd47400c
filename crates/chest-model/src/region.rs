use chest_text::Language;

use crate::phrases::phrase;

/// A part of the game's world, by its English name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(&'static str);

impl Region {
    pub const ELSEWHERE: Self = Self("Elsewhere");

    /// The region that a game id's prefix stands for.
    pub fn of(game_id: &str) -> Self {
        Self(match game_id.split('_').next().unwrap_or_default().to_ascii_uppercase().as_str() {
            "AM" => "Abandoned Mine",
            "AMR" => "Monastery Ruins",
            "BC" => "Outlaw Camp",
            "BT" => "Broken tower",
            "CR" => "Old Citadel",
            "CV" => "Cavalorn's surroundings",
            "EF" => "East forest",
            "EZ" => "Exchange Zone",
            "FM" | "FME" => "Free Mine",
            "IWML" => "Weed mixers",
            "MF" => "Mountain Fortress",
            "NC" => "New Camp",
            "OA" => "Orc arena",
            "OC" | "OCS" => "Old Camp",
            "OG" => "Orc graveyard",
            "OM" => "Old Mine",
            "OTOWN" => "Orc Enclave",
            "OTT" => "Orc Territory",
            "SC" => "Swamp Camp",
            "SNT" => "Sunken tower",
            "SW" => "Shipwreck",
            "TST" => "Sleeper Temple",
            "XT" => "Xardas' tower",
            _ => return Self::ELSEWHERE,
        })
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn title(self, language: Language) -> &'static str {
        phrase(self.0, language)
    }
}
