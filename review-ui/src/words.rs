//! The interface's texts, in Fluent files: one for each language, with its own plural rules.

use std::sync::LazyLock;

use chest_text::Lang;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// In the order of [`Lang::ALL`].
const SOURCES: [&str; 4] = [
    include_str!("../locales/ru.ftl"),
    include_str!("../locales/en.ftl"),
    include_str!("../locales/de.ftl"),
    include_str!("../locales/uk.ftl"),
];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 4]> = LazyLock::new(|| {
    Lang::ALL.map(|lang| {
        let mut bundle = FluentBundle::new_concurrent(lang.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let source = SOURCES[lang as usize].to_owned();
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(read, _)| read));
        bundle
    })
});

/// The texts in one language.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Words(pub(crate) Lang);

impl Words {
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
        let bundle = &BUNDLES[self.0 as usize];
        match bundle.get_message(key).and_then(|message| message.value()) {
            Some(text) => {
                bundle.format_pattern(text, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into()
            }
            None => key.to_owned(),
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

    #[test]
    fn the_four_languages_have_the_same_keys_and_variables() {
        for source in SOURCES {
            assert!(FluentResource::try_new(source.to_owned()).is_ok());
            assert_eq!(messages(source), messages(SOURCES[Lang::En as usize]));
        }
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
        let keys = messages(SOURCES[Lang::En as usize]);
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
        let presses = |lang, n| Words(lang).count("presses", n);
        assert_eq!(
            [1, 3, 11, 21].map(|n| presses(Lang::Ru, n)),
            ["1 нажатие", "3 нажатия", "11 нажатий", "21 нажатие"]
        );
        assert_eq!([1, 21].map(|n| presses(Lang::En, n)), ["1 press", "21 presses"]);
    }
}
