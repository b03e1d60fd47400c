//! The manual stays true: its commands print what it shows, its flags exist, and its links lead somewhere.
//!
//! docs/development.md says how to write a page for these tests.

mod page;
mod session;

use std::collections::{BTreeSet, HashMap};

use journeys::{Root, workspace};
use regex::Regex;

use page::Page;

const TOOLS: [&str; 8] = [
    "build-db",
    "build-site",
    "lockpick",
    "review-db",
    "sync-game",
    "sync-uml",
    "translate-gaps",
    "verify-db",
];

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// `PAGE=review` runs only the pages with that in their name.
fn run_pages(needs_real_data: bool) {
    let wanted = std::env::var("PAGE").unwrap_or_default();
    let mut faults = Vec::new();
    for page in Page::all() {
        if page.needs_real_data() == needs_real_data && page.name.contains(&wanted) {
            faults.extend(session::run(&page));
        }
    }
    assert_none(&faults);
}

#[test]
fn the_commands_print_what_the_pages_show() {
    run_pages(false);
}

#[test]
#[ignore = "needs the real data"]
fn the_commands_print_what_the_pages_show_on_the_real_data() {
    run_pages(true);
}

#[test]
fn a_page_that_is_wrong_about_an_output_or_an_exit_code_fails() {
    let faults =
        |block: &str| session::run(&Page::new("sample.md", &format!("```console\n{block}\n```\n"))).len();
    assert_eq!(faults("$ cd db\n$ ls chests.ini && echo two && echo three\nchests.[..]\n...\nthree"), 0);
    assert_eq!(faults("$ lockpick solve '12 A:B+;B:A+'  # exits 1\nno solution[..]"), 0);
    assert_eq!(faults("$ lockpick solve '12 A:B+;B:A+'\n..."), 1);
    assert_eq!(faults("$ lockpick solve 23\n2 presses[..]"), 1);
    assert_eq!(faults("$ lockpick solve 23"), 1);
}

fn flags_in(text: &str) -> BTreeSet<String> {
    let flag = Regex::new(r"(?:^|[^\w-])(--[a-z][a-z-]*)").unwrap();
    flag.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// The help of each tool and of each of its subcommands, by a name such as `lockpick find`.
fn all_help() -> HashMap<String, String> {
    let root = Root::empty();
    let mut all = HashMap::new();
    for tool in TOOLS {
        let help = root.ok(&format!("{tool} --help")).stdout;
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        for line in listed.take_while(|line| !line.is_empty()) {
            let subcommand = line.split_whitespace().next().unwrap();
            if subcommand != "help" {
                let name = format!("{tool} {subcommand}");
                all.insert(name.clone(), root.ok(&format!("{name} --help")).stdout);
            }
        }
        all.insert(tool.to_owned(), help);
    }
    all
}

#[test]
fn every_command_and_flag_that_a_page_mentions_exists() {
    let help = all_help();
    let command = Regex::new(&format!(
        r"(?:^|[|&] |cargo run --bin )({})(?: --)?(?: ([a-z]+))?(?: ([^|&#]*)|$)",
        TOOLS.join("|")
    ))
    .unwrap();

    let mut faults = Vec::new();
    for page in Page::all() {
        for code in page.commands_not_run() {
            for found in command.captures_iter(&code) {
                let mut name = found[1].to_owned();
                let has_subcommands = help[&name].contains("\nCommands:");
                if has_subcommands && let Some(subcommand) = found.get(2) {
                    name = format!("{name} {}", subcommand.as_str());
                }
                let flags = flags_in(found.get(3).map_or("", |rest| rest.as_str()));
                if !help.get(&name).is_some_and(|help| flags.is_subset(&flags_in(help))) {
                    faults.push(format!("{}: `{code}` is no command", page.name));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn the_reference_has_every_command_and_flag() {
    let reference = std::fs::read_to_string(workspace().join("docs/commands.md")).unwrap();
    let mut faults = Vec::new();
    for (name, help) in all_help() {
        if !reference.contains(&name) {
            faults.push(format!("docs/commands.md lacks `{name}`"));
        }
        for flag in flags_in(&help).difference(&flags_in(&reference)) {
            faults.push(format!("docs/commands.md lacks `{name} {flag}`"));
        }
    }
    assert_none(&faults);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut faults = Vec::new();
    for page in Page::all() {
        let own_path = workspace().join(&page.name);
        for link in page.links().iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { own_path.clone() } else { own_path.with_file_name(file) };
            if !path.exists() {
                faults.push(format!("{}: there is no {file}", page.name));
            } else if !anchor.is_empty() {
                let target = Page::new(file, &std::fs::read_to_string(path).unwrap());
                if !target.anchors().contains(&anchor.to_owned()) {
                    faults.push(format!("{}: there is no heading for {link}", page.name));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn the_readme_links_to_every_page() {
    let pages = Page::all();
    let links = pages.iter().find(|page| page.name == "README.md").unwrap().links();
    for page in pages.iter().filter(|page| page.name.starts_with("docs/")) {
        assert!(links.contains(&page.name), "{}", page.name);
    }
}
