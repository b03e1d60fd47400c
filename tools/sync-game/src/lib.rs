//! Reads the ModKit's lock script, for the `sync-game` command.
//!
//! The game's list is what every entry is judged by, so the reader is strict: one line that it does not
//! understand fails the whole script.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use chest_db::GameLock;
use indexmap::IndexMap;
use lock_key::{GAME_HOLES, Link, Lock, LockError};
use regex::Regex;

/// A file with this many problems is some other file.
const MOST_PROBLEMS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Problem {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("`{0}` is not understood here")]
    NotUnderstood(String),
    #[error("`{0}` has a number out of range")]
    OutOfRange(String),
    #[error("`{0}` repeats an earlier line")]
    Repeated(String),
    #[error("the pieces of {0} are not numbered 0, 1, 2 and so on")]
    MissingPiece(String),
    #[error("{0} is not a valid lock: {1}")]
    Lock(String, LockError),
    #[error("{0} is never closed; the file may be cut short")]
    Unclosed(String),
    #[error("the file defines no locks")]
    Empty,
}

#[derive(Default)]
struct Class {
    line: usize,
    id: String,
    pins: BTreeMap<usize, u16>,
    links: Vec<Link>,
}

/// Every lock by its id, in the script's order.
pub fn parse_script(text: &str) -> Result<IndexMap<String, GameLock>, Vec<Problem>> {
    let mut script = Script::default();
    let (mut problems, mut comment_start) = (Vec::new(), None);
    for (line, raw) in (1..).zip(text.lines()) {
        let code = without_comments(raw, line, &mut comment_start);
        for statement in
            code.split_inclusive([';', '{', '}']).map(str::trim).filter(|statement| !statement.is_empty())
        {
            problems.extend(script.read(statement, line).err().map(|cause| Problem { line, cause }));
        }
        if problems.len() >= MOST_PROBLEMS {
            problems.truncate(MOST_PROBLEMS);
            return Err(problems);
        }
    }
    problems.extend(script.open.map(|class| Problem { line: class.line, cause: Cause::Unclosed(class.id) }));
    problems
        .extend(comment_start.map(|line| Problem { line, cause: Cause::Unclosed("this comment".into()) }));
    if script.locks.is_empty() && problems.is_empty() {
        problems.push(Problem { line: 1, cause: Cause::Empty });
    }
    if problems.is_empty() { Ok(script.locks) } else { Err(problems) }
}

/// A `//` comment hides a `/*`: the script's banners have both.
fn without_comments(mut rest: &str, line: usize, comment_start: &mut Option<usize>) -> String {
    let mut code = String::new();
    loop {
        if comment_start.is_some() {
            let Some((_, after)) = rest.split_once("*/") else { return code };
            (rest, *comment_start) = (after, None);
        }
        let live = rest.split("//").next().unwrap_or_default();
        let Some((before, _)) = live.split_once("/*") else { return code + live };
        code.extend([before, " "]);
        (rest, *comment_start) = (&rest[before.len() + 2..], Some(line));
    }
}

#[derive(Default)]
struct Script {
    locks: IndexMap<String, GameLock>,
    open: Option<Class>,
}

fn pattern(text: &str) -> Regex {
    Regex::new(&text.replace(' ', r"\s*")).expect("a valid pattern")
}

static CLASS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:UCLASS \( \) )?class\s+U([A-Za-z0-9_]+) : UGothicLockConfig \{?$"));
static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^default\s+m_UniqueName = n"[^"]*" ;$"#));
static CALL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^default\s+(AddPiece|AddConnection) \(([^()]*)\) ;$"));

impl Script {
    fn read(&mut self, statement: &str, line: usize) -> Result<(), Cause> {
        let quoted = || statement.chars().take(80).collect::<String>();
        if let Some((_, [id])) = CLASS.captures(statement).map(|found| found.extract()) {
            return match self.open.replace(Class { line, id: id.to_owned(), ..Class::default() }) {
                Some(unclosed) => Err(Cause::Unclosed(unclosed.id)),
                None if self.locks.contains_key(id) => Err(Cause::Repeated(quoted())),
                None => Ok(()),
            };
        }
        let Some(class) = &mut self.open else {
            let is_harmless = matches!(statement.replace(' ', "").as_str(), "UCLASS()" | ";");
            return if is_harmless { Ok(()) } else { Err(Cause::NotUnderstood(quoted())) };
        };
        if let Some((_, [function, arguments])) = CALL.captures(statement).map(|found| found.extract()) {
            let numbers: Option<Vec<i32>> =
                arguments.split(',').map(|number| number.trim().parse().ok()).collect();
            return class.call(function, &numbers.unwrap_or_default()).map_err(|cause| cause(quoted()));
        }
        match statement {
            "}" => self.close(),
            _ if statement == "{" || NAME.is_match(statement) => Ok(()),
            _ => Err(Cause::NotUnderstood(quoted())),
        }
    }

    fn close(&mut self) -> Result<(), Cause> {
        let Class { id, pins, links, .. } = self.open.take().unwrap_or_default();
        if !pins.keys().copied().eq(0..pins.len()) {
            return Err(Cause::MissingPiece(id));
        }
        let lock =
            Lock::new(pins.into_values().collect(), links).map_err(|error| Cause::Lock(id.clone(), error))?;
        self.locks.insert(id, GameLock::new(lock));
        Ok(())
    }
}

impl Class {
    fn call(&mut self, function: &str, numbers: &[i32]) -> Result<(), fn(String) -> Cause> {
        let centre = i32::from(GAME_HOLES / 2);
        let is_new = match (function, numbers) {
            ("AddPiece", &[plate @ 0..8, offset @ -3..=3]) => {
                self.pins.insert(plate as usize, (centre + offset) as u16).is_none()
            }
            // A repeated link would shift which ones a skill takes away.
            ("AddConnection", &[from @ 0..8, to @ 0..8, shift @ (-1 | 1)]) => {
                let link = Link { from: from as usize, to: to as usize, shift };
                let is_new = !self.links.contains(&link);
                self.links.push(link);
                is_new
            }
            ("AddPiece", [_, _]) | ("AddConnection", [_, _, _]) => return Err(Cause::OutOfRange),
            _ => return Err(Cause::NotUnderstood),
        };
        if is_new { Ok(()) } else { Err(Cause::Repeated) }
    }
}
