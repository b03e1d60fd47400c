//! The texts that a language lacks, and what to translate each from.

use std::sync::Arc;

use chest_db::{Build, Built};
use chest_model::{Entry, TextField};
use chest_text::Language;

use crate::Coverage;
use crate::checks::fits_script;

#[derive(Debug, Clone)]
pub struct Gap {
    pub entry: Arc<Entry>,
    pub field: TextField,
    /// The language of the source.
    pub from: String,
    pub source: String,
}

pub fn gaps(build: &Build, lang: Language) -> Vec<Gap> {
    let gap = |built: &Built, field| {
        if built.published.text(field, lang.code()).is_some() {
            return None;
        }
        let (from, source) = best_source(built, field, lang)?;
        Some(Gap { entry: built.published.clone(), field, from: from.to_owned(), source: source.to_owned() })
    };
    build.text_owners().flat_map(|built| TextField::ALL.map(|field| gap(built, field))).flatten().collect()
}

/// A text that is in the language that it claims, then one that is not itself a translation, then the nearest.
pub(crate) fn best_source(built: &Built, field: TextField, lang: Language) -> Option<(&str, &str)> {
    let texts = built.published.all_texts().filter(|&(of, code, _)| of == field && code != lang.code());
    texts.map(|(_, code, text)| (code, text)).min_by_key(|&(code, text)| {
        let is_misfiled = code.parse().is_ok_and(|claimed| !fits_script(text, claimed));
        let is_translated = built.filled.iter().any(|slot| slot.field == field && slot.code == code);
        let nearness = lang.by_nearness().position(|near| near.code() == code).unwrap_or(usize::MAX);
        (is_misfiled, is_translated, nearness)
    })
}

/// How many of the entries that have a field at all have it in `lang`.
pub fn language_coverage(build: &Build, field: TextField, lang: Language) -> Coverage {
    let with_field =
        || build.text_owners().filter(|built| built.published.all_texts().any(|(of, ..)| of == field));
    Coverage {
        have: with_field().filter(|built| built.published.text(field, lang.code()).is_some()).count(),
        of: with_field().count(),
    }
}
