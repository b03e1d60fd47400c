use strum::{Display, IntoStaticStr, VariantArray};

/// The longest text that is tried as a lock.
pub const MAX_NOTATION_BYTES: usize = 64 * 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// `040615 A:B-,C+;D:E-`
    Gothic,
    /// `3.531.saaoaa`
    Dotted,
    /// unlockmyloot's code, such as `HU1Cg`.
    ByteArray,
    /// An array of plates. The only one with any number of holes and links of several steps.
    Json,
}

impl Notation {
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}
