//! What two branches changed in different ways. The file keeps both values until a verdict chooses.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{IntoStaticStr, VariantArray};

use crate::decisions::fields::present;
use crate::decisions::section::Section;

/// The row has our value. A side that has removed the field is left out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a conflict")]
pub struct Conflict {
    pub section: Section,
    /// The row's name or, in a list, its key, or its id and lock.
    pub row: String,
    /// A JSON pointer into the row. Empty for the whole of it.
    pub path: String,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub ours: Option<Value>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub theirs: Option<Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Branch {
    Ours,
    Theirs,
}

impl Branch {
    pub const BOTH: [Self; 2] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Where it is, as in `chests OC_Chest_Diego_Lock name.en`.
impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.replacen('/', " ", 1).replace('/', ".");
        write!(f, "{} {}{path}", self.section.name(), self.row)
    }
}
