//! The languages of a database.

use chest_cli::{Status, note, say};
use chest_db::{Act, Editor};
use chest_review::verdict::Decided;
use chest_store::{Store, StoreError};
use chest_text::Language;

pub(crate) fn add(store: &Store, language: Language) -> anyhow::Result<Status> {
    let is_new = store.decide::<StoreError>(|state| {
        let mut editor = Editor::new(&state.build);
        editor.add_language(language);
        Ok(Decided { editor, act: Act::Add, subject: language.into() })
    })?;
    let added = if is_new { format!("Added {language}") } else { format!("{language} is there already") };
    say!("{added}. The languages are {}", listed(&store.build()?.decisions.languages()));
    note!(
        "Next: `review-db accept game` for the names that the glossary composes, then translate-gaps --export"
    );
    Ok(Status::Done)
}

/// A mistyped code must not start a language.
pub(crate) fn parse_known(store: &Store, code: &str) -> anyhow::Result<Language> {
    let (language, known) = (code.parse()?, store.build()?.decisions.languages());
    anyhow::ensure!(
        known.contains(&language),
        "`{code}` is not one of {}; check it, or run translate-gaps --add-language {language}",
        listed(&known)
    );
    Ok(language)
}

fn listed(languages: &[Language]) -> String {
    languages.iter().map(Language::code).collect::<Vec<_>>().join(", ")
}
