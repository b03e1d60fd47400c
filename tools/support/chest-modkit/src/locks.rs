//! `LockPickGeneric.as`: each lock's pins, and its links in their order.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use chest_model::GameLock;
use indexmap::IndexMap;
use lock_key::{GAME_HOLES, Link, Lock};
use regex::Regex;

use crate::script::{Class, Script, Statement, pattern, unless};
use crate::{Cause, Problem};

static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^default\s+m_UniqueName = n"[^"]*" ;$"#));
static CALL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^default\s+(AddPiece|AddConnection) \(([^()]*)\) ;$"));

/// Every lock by its id, in the script's order.
pub fn parse_script(text: &str) -> Result<IndexMap<String, GameLock>, Vec<Problem>> {
    let Script { classes, loose, mut problems } = Script::parse(text);
    let (ours, others): (Vec<Class>, _) =
        classes.into_iter().partition(|class| class.parent == "UGothicLockConfig");
    let is_of_a_lock = |statement: &&Statement| {
        ["AddPiece", "AddConnection"].iter().any(|call| statement.text.contains(call))
    };
    let strays = others.iter().flat_map(|class| &class.body).filter(is_of_a_lock).chain(&loose);
    problems.extend(strays.map(|statement| statement.problem(Cause::NotUnderstood)));

    let (mut locks, mut seen) = (IndexMap::new(), HashSet::new());
    for class in ours {
        if !seen.insert(class.id.to_lowercase()) {
            problems.push(class.header.problem(Cause::Repeated));
        }
        match read(&class) {
            Ok(lock) => locks.extend([(class.id, GameLock::new(lock))]),
            Err(found) => problems.extend(found),
        }
    }
    if locks.is_empty() && problems.is_empty() {
        problems.push(Problem { line: 1, cause: Cause::Empty });
    }
    unless(problems, locks)
}

fn read(class: &Class) -> Result<Lock, Vec<Problem>> {
    let mut parts = Parts::default();
    let calls = class.body.iter().filter(|statement| !NAME.is_match(&statement.text));
    let problems = calls.filter_map(|call| Some(call.problem(parts.add(&call.text).err()?))).collect();
    let Parts { pins, links } = unless(problems, parts)?;
    let whole = |cause| vec![Problem { line: class.header.line, cause }];
    if !pins.keys().copied().eq(0..pins.len()) {
        return Err(whole(Cause::MissingPiece(class.id.clone())));
    }
    Lock::new(pins.into_values().collect(), links)
        .map_err(|error| whole(Cause::Lock(class.id.clone(), error)))
}

#[derive(Default)]
struct Parts {
    pins: BTreeMap<usize, u16>,
    links: Vec<Link>,
}

impl Parts {
    fn add(&mut self, call: &str) -> Result<(), fn(String) -> Cause> {
        let Some((_, [function, arguments])) = CALL.captures(call).map(|found| found.extract()) else {
            return Err(Cause::NotUnderstood);
        };
        let numbers: Option<Vec<i32>> =
            arguments.split(',').map(|number| number.trim().parse().ok()).collect();
        let centre = i32::from(GAME_HOLES / 2);
        let is_new = match (function, numbers.unwrap_or_default().as_slice()) {
            ("AddPiece", &[plate @ 0..8, offset @ -3..=3]) => {
                self.pins.insert(plate as usize, (centre + offset) as u16).is_none()
            }
            // A repeated link would shift which ones a skill takes away.
            ("AddConnection", &[from @ 0..8, to @ 0..8, shift @ (-1 | 1)]) => {
                let link = Link { from: from as usize, to: to as usize, shift };
                let is_new = !self.links.contains(&link);
                if is_new {
                    self.links.push(link);
                }
                is_new
            }
            ("AddPiece", [_, _]) | ("AddConnection", [_, _, _]) => return Err(Cause::OutOfRange),
            _ => return Err(Cause::NotUnderstood),
        };
        if is_new { Ok(()) } else { Err(Cause::Repeated) }
    }
}
