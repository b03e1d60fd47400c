//! The interface's texts: a Fluent file in `locales/` for each language, with its own plural rules.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use chest_text::Language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

fn sources() -> impl Iterator<Item = (Language, &'static str)> {
    let source = |file: &'static File<'_>| {
        Some((file.path().to_str()?.strip_suffix(".ftl")?.parse().ok()?, file.contents_utf8()?))
    };
    LOCALES.files().filter_map(source)
}

static BUNDLES: LazyLock<BTreeMap<Language, FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let bundle = |(language, source): (Language, &str)| {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle
            .add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(read, _)| read));
        (language, bundle)
    };
    sources().map(bundle).collect()
});

/// The texts in one language. What its file lacks is in English.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Words(pub(crate) Language);

impl Words {
    pub(crate) const ENGLISH: Self = Self(Language::EN);

    /// One for each message file.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        BUNDLES.keys().copied().map(Self)
    }

    pub(crate) fn get(self, key: &str) -> String {
        self.with(key, [])
    }

    /// One of a family of texts, such as `kind-dedup`.
    pub(crate) fn of(self, family: &str, member: impl std::fmt::Display) -> String {
        self.get(&format!("{family}-{member}"))
    }

    /// A text about `$n` things.
    pub(crate) fn count(self, key: &str, n: impl std::borrow::Borrow<usize>) -> String {
        self.with(key, [("n", (*n.borrow()).into())])
    }

    pub(crate) fn with<const N: usize>(self, key: &str, values: [(&str, FluentValue<'_>); N]) -> String {
        let values = FluentArgs::from_iter(values);
        let text = |language| {
            let bundle = BUNDLES.get(&language)?;
            Some(
                bundle
                    .format_pattern(bundle.get_message(key)?.value()?, Some(&values), &mut Vec::new())
                    .into(),
            )
        };
        // The journeys fail on any page with these brackets.
        text(self.0).or_else(|| text(Language::EN)).unwrap_or_else(|| format!("⟦{key}⟧"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    use super::*;

    fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
        let name = |inline: &InlineExpression<&'a str>| match inline {
            InlineExpression::VariableReference { id } => Some(id.name),
            _ => None,
        };
        let of_element = |element: &PatternElement<&'a str>| match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                name(inline).into_iter().collect()
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                variants.iter().flat_map(|variant| variables(&variant.value)).chain(name(selector)).collect()
            }
            PatternElement::TextElement { .. } => Vec::new(),
        };
        pattern.elements.iter().flat_map(of_element).collect()
    }

    /// Each key, with the variables of its text.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (_, source) = sources().find(|&(of, _)| of == language).unwrap();
        let mut all = BTreeMap::new();
        for entry in
            fluent_syntax::parser::parse(source).map_err(|(_, errors)| (language, errors)).unwrap().body
        {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            assert!(
                all.insert(key, variables(&message.value.unwrap())).is_none(),
                "{language} has {key} twice"
            );
        }
        all
    }

    #[test]
    fn every_file_has_the_keys_and_variables_of_the_english_one() {
        assert_eq!(Words::all().count(), LOCALES.entries().len());
        let english = messages(Language::EN);
        for Words(language) in Words::all() {
            let own = messages(language);
            let differing: BTreeSet<_> =
                own.keys().chain(english.keys()).filter(|&key| own.get(key) != english.get(key)).collect();
            assert!(differing.is_empty(), "{language}.ftl differs in {differing:?}");
        }
    }

    #[test]
    fn a_language_with_no_file_reads_english_and_an_unknown_key_stands_out() {
        let french = Words("fr".parse().unwrap());
        assert_eq!([french.get("undo"), french.get("no-such-key")], ["Undo", "⟦no-such-key⟧"]);
    }

    fn all_code(folder: &Path) -> String {
        let read =
            |path: &Path| if path.is_dir() { all_code(path) } else { std::fs::read_to_string(path).unwrap() };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn every_key_that_is_asked_for_exists_and_every_key_is_asked_for() {
        let code = ["src", "templates"]
            .map(|name| all_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(name)))
            .concat();
        let keys = messages(Language::EN);
        for call in ["get", "count", "with"] {
            for rest in [" t", "(t", "&t", ".t", "self"]
                .iter()
                .flat_map(|on| code.split(format!("{on}.{call}(\"").as_str()).skip(1).collect::<Vec<_>>())
            {
                let key = rest.split('"').next().unwrap();
                assert!(keys.contains_key(key), "there is no text for {key}");
            }
        }
        for key in keys.keys() {
            let family = key.split('-').next().unwrap();
            let uses = [format!("\"{key}\""), format!("of(\"{family}\""), format!("\"{family}-{{")];
            assert!(uses.iter().any(|text| code.contains(text)), "nothing uses {key}");
        }
    }

    #[test]
    fn counts_take_their_own_language_s_plural() {
        let presses = |code: &str, n| Words(code.parse().unwrap()).count("presses", n);
        assert_eq!(
            [1, 3, 11, 21].map(|n| presses("ru", n)),
            ["1 нажатие", "3 нажатия", "11 нажатий", "21 нажатие"]
        );
        assert_eq!([1, 21].map(|n| presses("en", n)), ["1 press", "21 presses"]);
    }
}
