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
        Self::files_in(&LOCALES)
    }

    /// Each `CODE.ftl` of a folder.
    pub fn files_in(folder: &'static Dir<'_>) -> impl Iterator<Item = (Language, String)> {
        folder.files().filter_map(|file| {
            let language = file.path().to_str()?.strip_suffix(".ftl")?.parse().ok()?;
            Some((language, file.contents_utf8()?.to_owned()))
        })
    }

    /// Of two files for one language, the later has the last word.
    pub fn new(files: impl IntoIterator<Item = (Language, String)>) -> Self {
        let bundle = |(language, source): (Language, String)| {
            let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(read, _)| read));
            (language, bundle)
        };
        Self(files.into_iter().map(bundle).collect())
    }

    pub fn words(&self, language: Language) -> Words<'_> {
        Words { phrasebook: self, language }
    }

    /// What a language calls itself, or else its code.
    pub(crate) fn name_of(&self, language: Language) -> String {
        self.format(language, "language-name", &FluentArgs::new()).unwrap_or_else(|| language.into())
    }

    fn format(&self, language: Language, key: &str, values: &FluentArgs<'_>) -> Option<String> {
        for (own, bundle) in self.0.iter().rev() {
            if *own == language
                && let Some(pattern) = bundle.get_message(key).and_then(|message| message.value())
            {
                return Some(bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into());
            }
        }
        None
    }
}

/// The texts in one language. One that it lacks is given in English.
#[derive(Clone, Copy)]
pub struct Words<'a> {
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

    pub fn with(self, key: &str, values: Vec<(&str, FluentValue<'_>)>) -> String {
        let values = FluentArgs::from_iter(values);
        let text = |language| self.phrasebook.format(language, key, &values);
        // The tests fail on any page with these brackets.
        text(self.language).or_else(|| text(Language::EN)).unwrap_or_else(|| format!("⟦{key}⟧"))
    }

    /// What a skill takes away from a lock, if anything.
    pub fn removed_links(self, links: &[Link]) -> Option<String> {
        let link = |link: &Link| {
            let way = self.get(if link.shift > 0 { "link-same" } else { "link-opposite" });
            format!("{}→{} ({way})", link.from + 1, link.to + 1)
        };
        let all: Vec<String> = links.iter().map(link).collect();
        if all.is_empty() { None } else { Some(self.about("links-removed", all.join(", "))) }
    }

    /// `19 presses · 7 steps`, or why there are none.
    pub fn outcome(self, outcome: Result<&Solution, &SolveError>) -> String {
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
    use super::*;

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
            [1, 3, 11, 21].map(|n| t("ru").count("presses", n)),
            ["1 нажатие", "3 нажатия", "11 нажатий", "21 нажатие"]
        );
        assert_eq!(
            [t("fr").get("plates"), t("fr").get("loot"), t("it").get("loot"), t("de").get("no-such-key")],
            ["Plaques", "Loot", "Loot", "⟦no-such-key⟧"]
        );
    }
}
