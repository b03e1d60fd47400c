/// Something that is said once, over the page. Plates count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notice {
    /// The address names a lock that cannot be read, or a chest that is not there.
    LinkDamaged,
    Imported,
    ImportFailed,
    /// A digit was typed that is none of this many holes.
    NoSuchHole {
        holes: u16,
    },
    PinMissing {
        plate: usize,
    },
    /// Several chests fit, and the player has not said which.
    ChooseOne,
    /// The wizard needs to know which plate is selected.
    SelectedMissing,
    /// A guess about the player has been saved.
    Kept,
    /// A press that the player repeated would have jammed on this plate.
    PressJams {
        plate: usize,
    },
    ImpossibleJam,
    ImpossibleMove {
        plate: usize,
    },
}
