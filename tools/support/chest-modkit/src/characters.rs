//! What the characters carry, and where to find them.

use std::collections::HashMap;
use std::sync::LazyLock;

use chest_model::{Holder, HolderKind, Position};
use chest_text::Texts;
use regex::Regex;

use crate::character_files::{CharacterFiles, Unavailable};
use crate::script::{Script, pattern};
use crate::spots::Spots;

/// A character is shown where their routine has them at this hour.
const MIDDAY: u32 = 12;

static CARRIED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^default\s+AddToInventory \( U(\w+) :: StaticClass \( \) , 0*[1-9]"));
static SCHEDULED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^default\s+Schedule \( ([0-9]+) ,.*\bn"([^"]+)""#));

fn script_of(id: &str, bytes: &[u8]) -> Result<Script, Unavailable> {
    match chest_text::decode_lines(bytes).map(|text| Script::parse(&text)) {
        Ok(script) if script.problems.is_empty() => Ok(script),
        _ => Err(Unavailable::Damaged(id.to_owned())),
    }
}

/// The ids of those who carry each item, by its id in lower case.
pub(crate) fn carriers<'a>(
    files: &'a CharacterFiles<'_>,
) -> Result<HashMap<String, Vec<&'a str>>, Unavailable> {
    let mut carriers: HashMap<String, Vec<&str>> = HashMap::new();
    for (id, bytes) in files.definitions()? {
        for statement in script_of(id, &bytes)?.classes.iter().flat_map(|class| &class.body) {
            let Some(found) = CARRIED.captures(&statement.text) else { continue };
            let known = carriers.entry(found[1].to_lowercase()).or_default();
            if !known.contains(&id) {
                known.push(id);
            }
        }
    }
    Ok(carriers)
}

pub(crate) fn holder(id: &str, files: &CharacterFiles<'_>, spots: &Spots) -> Result<Holder, Unavailable> {
    let mut at = None;
    if let Some(bytes) = files.routine_of(id)? {
        at = place_at_midday(&script_of(id, &bytes)?, spots);
    }
    let at = at.or_else(|| bed_of(id, spots));
    Ok(Holder { id: id.to_owned(), kind: HolderKind::Character, chest: None, name: Texts::new(), at })
}

/// By the routine that the game starts with. The others are for later turns of the story.
fn place_at_midday(routines: &Script, spots: &Spots) -> Option<Position> {
    let start = routines.classes.iter().find(|class| class.id.to_lowercase().ends_with("_start"))?;
    let mut stays: Vec<(u32, Position)> = Vec::new();
    for found in start.body.iter().filter_map(|statement| SCHEDULED.captures(&statement.text)) {
        if let (Ok(hour), Some(at)) = (found[1].parse(), spots.position_of(&found[2])) {
            stays.push((hour, at));
        }
    }
    // A stay lasts until the next begins, perhaps past midnight.
    let hours_before_midday = |&(hour, _): &(u32, Position)| (24 + MIDDAY - hour % 24) % 24;
    stays.into_iter().min_by_key(hours_before_midday).map(|(_, at)| at)
}

/// The bed of `OC_STT_Fisk_311` is the spot `IO_OC_BED_FISK`, perhaps with more after the name.
fn bed_of(id: &str, spots: &Spots) -> Option<Position> {
    let mut parts = id.split('_');
    let (region, _guild, name) = (parts.next()?, parts.next()?, parts.next()?);
    spots.first_named_after(&format!("IO_{region}_BED_{name}"))
}
