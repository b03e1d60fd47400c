//! The message files of the player, and those of the maintainer's pages, which may use the player's too.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use fluent_syntax::ast::Entry;
use journeys::workspace;
use regex::Regex;

const PLAYER: &str = "crates/player";
const REVIEW: &str = "review-ui";

fn files(package: &str, folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let all = walkdir::WalkDir::new(workspace().join(package).join(folder)).into_iter().flatten();
    all.filter_map(|file| Some((file.path().to_owned(), std::fs::read_to_string(file.path()).ok()?)))
}

/// Each key, with the variables of its text.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (variable, mut all) = (Regex::new(r"\$[\w-]+").unwrap(), BTreeMap::new());
    for entry in fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let key = message.id.name.to_owned();
        let text = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        let variables = variable.find_iter(&text).map(|found| found.as_str().to_owned());
        assert!(all.insert(key.clone(), variables.collect()).is_none(), "{key} is there twice");
    }
    all
}

fn english(package: &str) -> BTreeMap<String, BTreeSet<String>> {
    messages(&files(package, "locales/en.ftl").next().unwrap().1)
}

/// Without its tests.
fn code(package: &str) -> String {
    let all = files(package, "src").chain(files(package, "templates"));
    all.map(|(_, text)| text.split("#[cfg(test)]").next().unwrap().to_owned()).collect()
}

#[test]
fn every_file_has_the_keys_and_variables_of_the_english_one() {
    for package in [PLAYER, REVIEW] {
        let english = english(package);
        for (path, source) in files(package, "locales") {
            assert!(path.file_stem().unwrap().to_str().unwrap().parse::<chest_text::Language>().is_ok());
            let own = messages(&source);
            let differing: BTreeSet<_> =
                own.keys().chain(english.keys()).filter(|&key| own.get(key) != english.get(key)).collect();
            assert!(differing.is_empty(), "{} differs in {differing:?}", path.display());
        }
    }
}

#[test]
fn every_key_that_is_asked_for_exists_and_every_key_is_asked_for() {
    let call = Regex::new(r#"\b(?:t|self)\s*\.(?:get|count|part|about|with)\(\s*"([^"]+)""#).unwrap();
    let players = english(PLAYER);
    for package in [PLAYER, REVIEW] {
        let (code, keys) = (code(package), english(package));
        let asked: Vec<&str> = call.captures_iter(&code).map(|found| found.extract::<1>().1[0]).collect();
        assert!(asked.len() > 100, "{package}");
        for key in asked {
            assert!(keys.contains_key(key) || players.contains_key(key), "there is no text for {key}");
        }
        for key in keys.keys() {
            let family = key.split('-').next().unwrap();
            let uses = [format!("\"{key}\""), format!("of(\"{family}\""), format!("\"{family}-{{")];
            assert!(uses.iter().any(|text| code.contains(text)), "nothing in {package} uses {key}");
        }
    }
}

#[test]
fn every_kind_of_item_has_a_name_and_an_explanation() {
    let keys = english(REVIEW);
    for kind in chest_review::Kind::ALL {
        for key in [format!("kind-{kind}"), format!("about-{kind}")] {
            assert!(keys.contains_key(&key), "there is no text for {key}");
        }
    }
}
