//! As much of AngelScript as the ModKit's data needs: classes, and the statements in them.

use std::sync::LazyLock;

use regex::Regex;

use crate::{Cause, Problem};

/// A file with this many problems is some other file.
const MOST_PROBLEMS: usize = 20;

/// A space in `text` stands for any amount of it.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(&text.replace(' ', r"\s*")).expect("a valid pattern")
}

/// Ends at `;`, a brace or the end of its line.
pub(crate) struct Statement {
    pub(crate) line: usize,
    pub(crate) text: String,
}

impl Statement {
    pub(crate) fn problem(&self, cause: fn(String) -> Cause) -> Problem {
        Problem { line: self.line, cause: cause(self.text.chars().take(80).collect()) }
    }
}

pub(crate) struct Class {
    pub(crate) header: Statement,
    /// Its name, less the `U`.
    pub(crate) id: String,
    pub(crate) parent: String,
    pub(crate) body: Vec<Statement>,
}

#[derive(Default)]
pub(crate) struct Script {
    pub(crate) classes: Vec<Class>,
    /// The statements that are in no class.
    pub(crate) loose: Vec<Statement>,
    pub(crate) problems: Vec<Problem>,
}

impl Script {
    pub(crate) fn parse(text: &str) -> Self {
        static HEADER: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^(?:UCLASS \(.*\) )?class\s+U?(\w+) (?:: (\w+))?$"));
        let mut script = Self::default();
        let (mut open, mut depth): (Option<Class>, usize) = (None, 0);
        for statement in statements(text, &mut script.problems) {
            if let Some(found) = HEADER.captures(&statement.text) {
                let (id, parent) =
                    (found[1].to_owned(), found.get(2).map_or("", |name| name.as_str()).to_owned());
                script.report_unclosed(open.replace(Class {
                    header: statement,
                    id,
                    parent,
                    body: Vec::new(),
                }));
                depth = 0;
                continue;
            }
            match (&mut open, statement.text.as_str()) {
                (Some(_), "{") => depth += 1,
                (Some(_), "}") if depth > 1 => depth -= 1,
                (Some(_), "}") => script.classes.extend(open.take()),
                (_, ";") => {}
                (Some(class), _) => class.body.push(statement),
                (None, text) if text.starts_with("UCLASS") && text.ends_with(')') => {}
                (None, _) => script.loose.push(statement),
            }
        }
        script.report_unclosed(open);
        script
    }

    fn report_unclosed(&mut self, class: Option<Class>) {
        if let Some(class) = class {
            self.problems.push(Problem { line: class.header.line, cause: Cause::Unclosed(class.id) });
        }
    }
}

/// `read` if there are no `problems`, or else the first of them.
pub(crate) fn unless<T>(mut problems: Vec<Problem>, read: T) -> Result<T, Vec<Problem>> {
    problems.sort_by_key(|problem| problem.line);
    problems.truncate(MOST_PROBLEMS);
    if problems.is_empty() { Ok(read) } else { Err(problems) }
}

fn statements(text: &str, problems: &mut Vec<Problem>) -> Vec<Statement> {
    // Whichever starts first hides the others: the banners have `/*` after `//`, and paths have `//` in quotes.
    static TOKEN: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#""(?:[^"\\\n]|\\.)*"|//.*|/\*(?s:.*?)(?:\*/|\z)|[^"/;{}\n]+|(?s:.)"#));
    let (mut all, mut line, mut code) = (Vec::new(), 1, String::new());
    let mut end = |code: &mut String, line| {
        if !code.trim().is_empty() {
            all.push(Statement { line, text: code.trim().to_owned() });
        }
        code.clear();
    };
    for token in TOKEN.find_iter(text).map(|token| token.as_str()) {
        let is_comment = token.starts_with("//") || token.starts_with("/*");
        if token.strip_prefix("/*").is_some_and(|rest| !rest.ends_with("*/")) {
            problems.push(Problem { line, cause: Cause::Unclosed("this comment".into()) });
        }
        if matches!(token, "{" | "}") {
            end(&mut code, line);
        }
        code.push_str(if is_comment { " " } else { token });
        if matches!(token, ";" | "{" | "}") || token.contains('\n') {
            end(&mut code, line);
        }
        line += token.matches('\n').count();
    }
    end(&mut code, line);
    all
}
