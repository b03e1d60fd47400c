//! The interface's texts, in Fluent files: one for each language, with its own plural rules.

use std::borrow::Borrow;
use std::fmt::Display;

use chest_text::Language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use lock_key::Link;
use lock_solver::{MAX_STATES, Solution, SolveError};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The messages of every language that has a file.
pub struct Phrasebook(Vec<(Language, FluentBundle<FluentResource>)>);

impl Phrasebook {
    /// The files in `locales/`. The site gets them as data, so a changed text needs no new module.
    pub fn built_in() -> impl Iterator<Item = (Language, String)> {
        LOCALES.files().filter_map(|file| {
            Some((
                file.path().to_str()?.strip_suffix(".ftl")?.parse().ok()?,
                file.contents_utf8()?.to_owned(),
            ))
        })
    }

    pub fn new(files: impl IntoIterator<Item = (Language, String)>) -> Self {
        let bundle = |(language, source): (Language, String)| {
            let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(read, _)| read));
            (language, bundle)
        };
        Self(files.into_iter().map(bundle).collect())
    }

    pub(crate) fn words(&self, language: Language) -> Words<'_> {
        Words { phrasebook: self, language }
    }

    /// What a language calls itself, or else its code.
    pub(crate) fn name_of(&self, language: Language) -> String {
        self.format(language, "language-name", &FluentArgs::new()).unwrap_or_else(|| language.into())
    }

    fn format(&self, language: Language, key: &str, values: &FluentArgs<'_>) -> Option<String> {
        let (_, bundle) = self.0.iter().find(|(own, _)| *own == language)?;
        Some(bundle.format_pattern(bundle.get_message(key)?.value()?, Some(values), &mut Vec::new()).into())
    }
}

/// The texts in one language. One that it lacks is given in English.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    phrasebook: &'a Phrasebook,
    pub(crate) language: Language,
}

impl Words<'_> {
    pub(crate) fn get(self, key: &str) -> String {
        self.with(key, Vec::new())
    }

    /// One of a family of texts, such as `skill-master`.
    pub(crate) fn of(self, family: &str, member: impl Display) -> String {
        self.get(&format!("{family}-{member}"))
    }

    /// A text about the number `$n`.
    pub(crate) fn count(self, key: &str, n: impl Borrow<usize>) -> String {
        self.with(key, vec![("n", (*n.borrow()).into())])
    }

    /// A text about `$n` out of `$all`.
    pub(crate) fn part(self, key: &str, n: impl Borrow<usize>, all: impl Borrow<usize>) -> String {
        self.with(key, vec![("n", (*n.borrow()).into()), ("all", (*all.borrow()).into())])
    }

    /// A text about `$what`.
    pub(crate) fn about(self, key: &str, what: impl Display) -> String {
        self.with(key, vec![("what", what.to_string().into())])
    }

    pub(crate) fn with(self, key: &str, values: Vec<(&str, FluentValue<'_>)>) -> String {
        let values = FluentArgs::from_iter(values);
        let text = |language| self.phrasebook.format(language, key, &values);
        text(self.language).or_else(|| text(Language::EN)).unwrap_or_else(|| key.to_owned())
    }

    pub(crate) fn removed_links(self, links: &[Link]) -> Option<String> {
        let link = |link: &Link| {
            let way = self.get(if link.shift > 0 { "link-same" } else { "link-opposite" });
            format!("{}→{} ({way})", link.from + 1, link.to + 1)
        };
        let all: Vec<String> = links.iter().map(link).collect();
        (!links.is_empty()).then(|| self.about("links-removed", all.join(", ")))
    }

    /// `19 presses · 7 steps`, or why there are none.
    pub(crate) fn outcome(self, outcome: Result<&Solution, &SolveError>) -> String {
        match outcome {
            Ok(solution) if solution.steps().is_empty() => self.get("already-open"),
            Ok(solution) => {
                let presses = self.count("presses", solution.presses() as usize);
                format!("{presses} · {}", self.count("steps", solution.steps().len()))
            }
            Err(SolveError::NoCombination) => self.get("no-combination"),
            Err(SolveError::Blocked) => self.get("blocked"),
            Err(SolveError::TooManyStates { .. }) => self.count("too-many-states", MAX_STATES),
            Err(other) => other.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each key, with the variables of its text.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut all, mut key) = (BTreeMap::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(" =").next().unwrap();
                assert!(all.insert(key, BTreeSet::new()).is_none(), "{key} is there twice");
            }
            for variable in line.split('$').skip(1) {
                all.get_mut(key).unwrap().insert(variable.split(' ').next().unwrap());
            }
        }
        all
    }

    fn english() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        messages(LOCALES.get_file("en.ftl").unwrap().contents_utf8().unwrap())
    }

    #[test]
    fn every_file_has_english_s_variables_and_the_shipped_ones_are_whole() {
        let english = english();
        for (code, source) in Phrasebook::built_in() {
            assert!(FluentResource::try_new(source.to_string()).is_ok(), "{code}");
            let own = messages(&source);
            own.iter()
                .for_each(|(key, variables)| assert_eq!(english.get(key), Some(variables), "{code} {key}"));
            let missing: Vec<_> = english.keys().filter(|key| !own.contains_key(*key)).collect();
            assert!(
                missing.is_empty() || !["de", "pl", "ru", "uk"].contains(&code.code()),
                "{code}: {missing:?}"
            );
        }
    }

    fn all_code(folder: &Path) -> String {
        let read =
            |path: &Path| if path.is_dir() { all_code(path) } else { std::fs::read_to_string(path).unwrap() };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn every_key_that_is_asked_for_exists_and_every_key_is_asked_for() {
        let code =
            ["src", "templates"].map(|name| all_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(name)));
        let (code, keys) = (code.concat(), english());
        for call in ["get", "count", "part", "about", "with"] {
            for on in [" t", "(t", "&t", ".t"] {
                for rest in code.split(&format!("{on}.{call}(\"")).skip(1) {
                    let key = rest.split('"').next().unwrap();
                    assert!(keys.contains_key(key), "there is no text for {key}");
                }
            }
        }
        for key in keys.keys() {
            let family = key.split('-').next().unwrap();
            let uses = [format!("\"{key}\""), format!("of(\"{family}\"")];
            assert!(uses.iter().any(|text| code.contains(text)), "nothing uses {key}");
        }
    }

    #[test]
    fn counts_take_their_language_s_plural_and_a_missing_text_is_english() {
        let partial = ("fr".parse().unwrap(), "plates = Plaques".to_owned());
        let phrasebook = Phrasebook::new(Phrasebook::built_in().chain([partial]));
        let t = |code: &str| phrasebook.words(code.parse().unwrap());
        assert_eq!(
            [1, 3, 12, 22].map(|n| t("pl").count("steps", n)),
            ["1 krok", "3 kroki", "12 kroków", "22 kroki"]
        );
        assert_eq!(
            [t("fr").get("plates"), t("fr").get("loot"), t("it").get("loot")],
            ["Plaques", "Loot", "Loot"]
        );
    }
}
