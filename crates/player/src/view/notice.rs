use crate::state::Notice;
use crate::words::Words;

pub(super) fn in_words(t: Words<'_>, notice: Notice) -> String {
    match notice {
        Notice::LinkDamaged => t.get("link-damaged"),
        Notice::Imported => t.get("imported"),
        Notice::ImportFailed => t.get("import-failed"),
        Notice::NoSuchHole { holes } => t.count("holes-count", usize::from(holes)),
        Notice::PinMissing { plate } => t.count("pin-missing", plate + 1),
        Notice::ChooseOne => t.get("choose-one"),
        Notice::SelectedMissing => t.get("selected-missing"),
        Notice::Kept => t.get("kept"),
        Notice::PressJams { plate } => t.count("press-jams", plate + 1),
        Notice::ImpossibleJam => t.get("wizard-impossible-jam"),
        Notice::ImpossibleMove { plate } => t.count("wizard-impossible-move", plate + 1),
    }
}
