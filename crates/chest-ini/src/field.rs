use strum::Display;

/// A key of the ini.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display)]
#[strum(serialize_all = "lowercase")]
pub enum Field {
    Name,
    Desc,
    Cells,
    Rules,
    #[strum(serialize = "start_pos")]
    Pins,
    Tags,
    Img,
}

impl Field {
    pub(crate) fn named(key: &str) -> Option<Self> {
        Some(match key.to_lowercase().replace(['_', '-', ' '], "").as_str() {
            "name" => Self::Name,
            "desc" | "description" => Self::Desc,
            "cells" => Self::Cells,
            "rules" => Self::Rules,
            "startpos" | "pos" | "pins" => Self::Pins,
            "tags" => Self::Tags,
            "img" => Self::Img,
            _ => return None,
        })
    }

    pub(crate) fn defines_lock(self) -> bool {
        matches!(self, Self::Cells | Self::Rules | Self::Pins)
    }
}
