//! `RandomLockPools.as`, whose switch can give each chest a random lock of its tier.

use std::sync::LazyLock;

use regex::Regex;

use crate::origin::Origin;
use crate::script::{Script, pattern};
use crate::{Problem, SyncError};

const PATH: &str = "Script/InteractiveObjects/RandomLockPools.as";

static SWITCH: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bbRandomLocksEnabled = (true|false) ;"));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RandomLocks {
    On,
    Off,
    /// The script is there, but its switch is not.
    Unclear,
}

/// `None` if the ModKit has no such script.
pub(crate) fn read(origin: &Origin) -> Result<Option<RandomLocks>, SyncError> {
    origin.get(PATH)?.map(|file| file.parse(parse)).transpose()
}

/// The switch is declared with its value, and any line may set it again.
fn parse(text: &str) -> Result<RandomLocks, Vec<Problem>> {
    let script = Script::parse(text);
    let mut state = RandomLocks::Unclear;
    for statement in script.classes.iter().flat_map(|class| &class.body).chain(&script.loose) {
        match SWITCH.captures(&statement.text) {
            Some(found) if &found[1] == "true" => return Ok(RandomLocks::On),
            Some(_) => state = RandomLocks::Off,
            None => {}
        }
    }
    Ok(state)
}
