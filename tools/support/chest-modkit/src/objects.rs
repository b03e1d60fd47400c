//! `ChestsLibrary.as` and `TriggerSpaces.as`: the things that have a lock or hold items.

use std::sync::LazyLock;

use chest_model::{HolderKind, Loot};

use regex::Regex;

use crate::script::{Class, Script, Statement, pattern, unless};
use crate::{Cause, Problem};

/// The "key" of what no key opens.
const NO_KEY: &str = "Permalocked";

/// A chest, a door or a corpse. Its ids are spelt as its class spells them.
pub(crate) struct Object {
    /// The name of its spot on the map.
    pub(crate) name: String,
    pub(crate) holds_as: HolderKind,
    pub(crate) lock: Option<String>,
    pub(crate) tier: Option<u8>,
    pub(crate) keys: Vec<String>,
    pub(crate) loot: Vec<Loot>,
}

static OURS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^[^"]*\b(?:m_Lock|m_LockDifficulty|m_Keys|AddToInventory)\b"#));
static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r#"m_UniqueName = n"(?<name>[^"]+)""#,
        r#"m_Lock = n"(?<lock>[^"]*)""#,
        r"m_LockDifficulty = (?<tier>-?[0-9]+)",
        r#"m_Keys \. Add \( n"(?<key>[^"]+)" \)"#,
        r"AddToInventory \( U(?<item>\w+) :: StaticClass \( \) , (?<count>-?[0-9]+) \)",
    ];
    pattern(&format!(r"^default\s+(?:{}) ;$", forms.join("|")))
});

pub(crate) fn parse(text: &str) -> Result<Vec<Object>, Vec<Problem>> {
    let Script { classes, loose, mut problems } = Script::parse(text);
    let strays = loose.iter().filter(|statement| OURS.is_match(&statement.text));
    problems.extend(strays.map(|statement| statement.problem(Cause::NotUnderstood)));
    let objects: Vec<Object> = classes.iter().map(|class| read(class, &mut problems)).collect();
    if problems.is_empty() && objects.iter().all(|object| object.lock.is_none()) {
        problems.push(Problem { line: 1, cause: Cause::NothingLocked });
    }
    unless(problems, objects)
}

fn read(class: &Class, problems: &mut Vec<Problem>) -> Object {
    let is_corpse = class.id.to_lowercase().contains("corpse") || class.parent == "UIoLootDefault";
    let mut object = Object {
        name: class.id.clone(),
        holds_as: if is_corpse { HolderKind::Corpse } else { HolderKind::Chest },
        lock: None,
        tier: None,
        keys: Vec::new(),
        loot: Vec::new(),
    };
    let mut bad_tier: Option<&Statement> = None;
    for statement in &class.body {
        let Some(found) = FIELD.captures(&statement.text) else {
            if OURS.is_match(&statement.text) {
                problems.push(statement.problem(Cause::NotUnderstood));
            }
            continue;
        };
        let field = |name| found.name(name).map(|value| value.as_str().to_owned());
        if let Some(name) = field("name") {
            object.name = name;
        } else if let Some(lock) = field("lock") {
            object.lock = Some(lock).filter(|lock| !lock.is_empty() && lock != "None");
        } else if let Some(tier) = field("tier") {
            object.tier = tier.parse().ok().filter(|tier| (1..=7).contains(tier));
            bad_tier = if object.tier.is_none() { Some(statement) } else { None };
        } else if let Some(item) = field("item") {
            match found["count"].parse() {
                Ok(count) => object.loot.push(Loot { item, count }),
                Err(_) => problems.push(statement.problem(Cause::OutOfRange)),
            }
        } else if let Some(key) = field("key")
            && !key.eq_ignore_ascii_case(NO_KEY)
        {
            object.keys.push(key);
        }
    }
    // With no lock, the tier means nothing.
    if let Some(statement) = bad_tier
        && object.lock.is_some()
    {
        problems.push(statement.problem(Cause::OutOfRange));
    }
    object
}
