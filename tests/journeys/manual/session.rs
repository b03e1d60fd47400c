//! Follows a page from top to bottom, as a reader at a terminal would.

use std::path::PathBuf;
use std::process::Command;

use journeys::{Ran, Root, binary, data};
use regex::Regex;

use super::page::{Page, Part};

enum Step {
    Write { file: String, text: String },
    Run { line: usize, command: String, shown: Vec<String> },
}

fn steps(page: &Page) -> Vec<Step> {
    let mut steps = Vec::new();
    for (first_line, part) in &page.parts {
        match part {
            Part::Prose(text) => {
                if let Some(hidden) = text.trim().strip_prefix("<!-- run: ") {
                    let command = hidden.trim_end_matches("-->").to_owned();
                    steps.push(Step::Run { line: *first_line, command, shown: vec!["...".to_owned()] });
                }
            }
            Part::Block { info, lines } if info == "console" => {
                for (line, text) in (first_line + 1..).zip(lines) {
                    if let Some(command) = text.strip_prefix("$ ") {
                        steps.push(Step::Run { line, command: command.to_owned(), shown: Vec::new() });
                    } else if let Some(Step::Run { shown, .. }) = steps.last_mut() {
                        shown.push(text.clone());
                    }
                }
            }
            Part::Block { info, lines } => {
                if let Some((_, file)) = info.split_once("file=") {
                    steps.push(Step::Write { file: file.to_owned(), text: lines.join("\n") + "\n" });
                }
            }
        }
    }
    steps
}

/// A shell that remembers its folder from one command to the next.
struct Terminal {
    /// The root is a folder within this, so a page may put a clone beside it.
    home: Root,
    folder: PathBuf,
    has_real_data: bool,
}

impl Terminal {
    fn in_a_starter(has_real_data: bool) -> Self {
        let home = Root::empty();
        home.ok("build-db --init --root my-locks");
        home.write(".gitconfig", "[user]\nname=test\nemail=test@localhost\n[init]\ndefaultBranch=main\n");
        Self { folder: home.path().join("my-locks"), home, has_real_data }
    }

    fn run(&mut self, command: &str) -> Ran {
        let script = format!("exec 2>&1\n{command}\ncode=$?\npwd > \"$HOME/.folder\"\nexit $code");
        let tools = binary("build-db").parent().unwrap().display().to_string();
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).current_dir(&self.folder).env_clear();
        shell.env("PATH", format!("{tools}:{}", std::env::var("PATH").unwrap()));
        shell.env("HOME", self.home.path()).env("GIT_CONFIG_NOSYSTEM", "1").env("LC_ALL", "C.UTF-8");
        shell.env("PICTURES", journeys::workspace().join(".github"));
        if self.has_real_data {
            shell.env("CHEST_DATA", data(""));
        }

        let ran = Ran::of(&mut shell, b"");
        self.folder = self.home.read(".folder").trim_end().into();
        ran
    }
}

/// A line `...` stands for any lines, and `[..]` for any text within a line.
fn is_as_shown(printed: &str, shown: &[String]) -> bool {
    let mut pattern = String::new();
    for line in shown.join("\n").trim_end().lines() {
        if line == "..." {
            pattern.push_str(r"(.*\n)*");
        } else {
            pattern.push_str(&regex::escape(line.trim_end()).replace(r"\[\.\.\]", ".*"));
            pattern.push('\n');
        }
    }
    let printed: String = printed.trim_end().lines().map(|line| format!("{}\n", line.trim_end())).collect();
    Regex::new(&format!(r"\A{pattern}\z")).unwrap().is_match(&printed)
}

/// Gives a message for each command that does not do what the page shows.
pub fn run(page: &Page) -> Vec<String> {
    let steps = steps(page);
    if steps.is_empty() {
        return Vec::new();
    }

    let mut terminal = Terminal::in_a_starter(page.needs_real_data());
    let mut faults = Vec::new();
    for step in steps {
        match step {
            Step::Write { file, text } => {
                let path = terminal.folder.join(file);
                std::fs::create_dir_all(path.parent().unwrap()).unwrap();
                std::fs::write(path, text).unwrap();
            }
            Step::Run { line, command, shown } => {
                let code = command.split_once("# exits ").map_or(0, |(_, code)| code.trim().parse().unwrap());
                let ran = terminal.run(&command);
                if ran.code != Some(code) || !is_as_shown(&ran.stdout, &shown) {
                    let code = ran.code.unwrap_or(-1);
                    faults.push(format!(
                        "{}:{line}: `{command}` exits {code} and prints:\n{}",
                        page.name, ran.stdout
                    ));
                }
            }
        }
    }
    faults
}
