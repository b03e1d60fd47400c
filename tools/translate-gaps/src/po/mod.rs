//! Gettext files, for Poedit and Weblate. They need no manifest, because each holds its source texts.

mod header;
mod syntax;
mod update;

use std::collections::HashSet;
use std::sync::LazyLock;

use chest_review::Glossary;
use chest_review::gaps::Gap;
use chest_text::{Language, fingerprint};
use encoding_rs::{Encoding, UTF_8};
use indexmap::IndexMap;
use regex::bytes::Regex;

use crate::plain::{one_line, plain};
use crate::problem::Problem;
use crate::resolve::{Of, Translation, context_of};
use syntax::{File, Message};
use update::Wanted;

const MOST_PLACES_NAMED: usize = 5;

/// What a PO file has to import.
#[derive(Debug, Default)]
pub struct Contents {
    pub translations: Vec<Translation<'static>>,
    /// How many messages are untranslated or fuzzy.
    pub unfinished: usize,
}

pub fn looks_like_po(text: &str) -> bool {
    static MSGID: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?m)^\s*msgid\s*""#).expect("a valid pattern"));
    MSGID.is_match(text.as_bytes())
}

/// The charset that a PO file's header names, or else UTF-8.
pub fn declared_encoding(bytes: &[u8]) -> &'static Encoding {
    static CHARSET: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?i-u)"Content-Type:[^"]*charset=([\w-]+)"#).expect("a valid pattern")
    });
    CHARSET.captures(bytes).and_then(|found| Encoding::for_label(&found[1])).unwrap_or(UTF_8)
}

pub fn read(text: &str, language: Language) -> Result<Contents, Problem> {
    let mut contents = Contents::default();
    for message in parse(text, language)?.messages {
        if message.is_header() || message.is_obsolete {
            continue;
        }
        let text = chest_text::plain_spaces(message.text().trim().into()).into_owned();
        if text.is_empty() || message.is_fuzzy() {
            contents.unfinished += 1;
            continue;
        }
        let of = Of::Source { hash: fingerprint([&message.source]), context: message.context };
        contents.translations.push(Translation { line: message.line, of, text });
    }
    Ok(contents)
}

/// `earlier` is the text of the file that this one replaces, or empty.
pub fn write(
    language: Language,
    texts: &IndexMap<String, Vec<Gap>>,
    glossary: &Glossary,
    earlier: &str,
) -> Result<String, Problem> {
    let File { messages, last_comments } = parse(earlier, language)?;
    let (headers, earlier): (Vec<Message>, Vec<Message>) = messages.into_iter().partition(Message::is_header);

    let mut wanted = Vec::new();
    for gaps in texts.values() {
        let Some(first) = gaps.first() else { continue };
        let contexts = gaps.iter().map(context_of).collect();
        wanted.push(Wanted {
            source: plain(&first.source),
            contexts,
            hints: hints(gaps, language, glossary),
        });
    }

    let mut messages = vec![header::updated(headers.first(), language)];
    messages.extend(update::update(&wanted, &earlier));
    Ok(File { messages, last_comments }.to_string())
}

/// Where the source of `gaps` stands, its language, and the terms to use for it.
fn hints(gaps: &[Gap], language: Language, glossary: &Glossary) -> Vec<String> {
    let mut hints = Vec::new();
    for gap in gaps.iter().take(MOST_PLACES_NAMED) {
        hints.push(format!("The {} of {} ({})", gap.field, gap.entry.id, gap.entry.lock()));
    }

    let Gap { from, source, .. } = &gaps[0];
    hints.push(format!("Source language: {from}"));
    if let Ok(from) = from.parse::<Language>() {
        for term in glossary.terms_of(source, from) {
            if let (Some(in_source), Some(wanted)) = (term.text(from), term.text(language)) {
                hints.push(format!("Glossary: {in_source} = {wanted}"));
            }
        }
    }
    hints.iter().map(|hint| one_line(hint)).collect()
}

fn parse(text: &str, language: Language) -> Result<File, Problem> {
    let file = syntax::parse(text, declared_encoding(text.as_bytes()))?;
    let mut seen = HashSet::new();
    for message in file.messages.iter().filter(|message| !message.is_obsolete) {
        if !seen.insert((&message.context, &message.source)) {
            return Err(Problem::RepeatedMessage(message.line));
        }
        let stated = header::field(message, "Language");
        if message.is_header() && !stated.is_empty() && !is_the_language(stated, language) {
            return Err(Problem::OtherLanguage(stated.to_owned()));
        }
    }
    Ok(file)
}

/// An editor may add a country: `de_DE` is `de`, and `sr_RS@latin` is `sr@latin`.
fn is_the_language(stated: &str, language: Language) -> bool {
    stated.parse::<Language>().is_ok_and(|stated| stated.is_within(language))
}
