//! Gettext files, for Poedit and Weblate. They need no manifest, because each holds its source texts.

use std::collections::HashMap;
use std::io::BufWriter;
use std::sync::LazyLock;

use chest_review::Glossary;
use chest_review::gaps::Gap;
use chest_text::{Language, fingerprint};
use indexmap::IndexMap;
use polib::catalog::Catalog;
use polib::message::{Message, MessageFlags};
use polib::metadata::{CatalogMetadata, MetadataParseError};
use regex::Regex;

use crate::plurals::plural_forms;
use crate::{Problem, one_line, plain};

/// A message of a PO file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unit {
    pub line: usize,
    /// The fingerprint of its source.
    pub hash: String,
    pub text: String,
    pub is_fuzzy: bool,
}

/// `earlier` is the file that this one replaces. Its translations are carried over, so that no work is lost.
pub fn write(
    lang: Language,
    texts: &IndexMap<String, Vec<Gap>>,
    glossary: &Glossary,
    earlier: &[Unit],
) -> std::io::Result<Vec<u8>> {
    let mut catalog = Catalog::new(header(lang).map_err(std::io::Error::other)?);
    let earlier: HashMap<&str, &Unit> = earlier.iter().map(|unit| (unit.hash.as_str(), unit)).collect();
    for gaps in texts.values() {
        let Some(Gap { entry, field, from, source }) = gaps.first() else { continue };
        let places = gaps
            .iter()
            .take(5)
            .map(|gap| format!("The {} of {} ({})", gap.field, gap.entry.id, gap.entry.lock()));
        let terms = from
            .parse::<Language>()
            .map(|from| (from, glossary.terms_of(source, from)))
            .into_iter()
            .flat_map(|(from, terms)| {
                terms.into_iter().filter_map(move |term| {
                    Some(format!("Glossary: {} = {}", term.text(from)?, term.text(lang)?))
                })
            });
        let comments: Vec<String> = places
            .chain([format!("Source language: {from}")])
            .chain(terms)
            .map(|line| one_line(&line))
            .collect();
        let source = plain(source);
        let kept = earlier.get(fingerprint([&source]).as_str());
        let mut flags = MessageFlags::new();
        kept.iter().filter(|unit| unit.is_fuzzy).for_each(|_| flags.add_flag("fuzzy"));
        let mut message = Message::build_singular();
        message.with_extracted_comments(comments.join("\n")).with_flags(flags);
        message.with_msgctxt(format!("{field} of {}", one_line(&entry.id))).with_msgid(source);
        catalog.append_or_update(
            message.with_msgstr(kept.map(|unit| unit.text.clone()).unwrap_or_default()).done(),
        );
    }
    let mut writer = BufWriter::new(Vec::new());
    polib::po_file::write(&catalog, &mut writer)?;
    Ok(writer.into_inner()?)
}

fn header(language: Language) -> Result<CatalogMetadata, MetadataParseError> {
    let now = jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M+0000").to_string();
    Ok(CatalogMetadata {
        project_id_version: "chests.json".into(),
        pot_creation_date: now.clone(),
        po_revision_date: now,
        last_translator: "Automatically generated".into(),
        language_team: "none".into(),
        mime_version: "1.0".into(),
        content_type: "text/plain; charset=UTF-8".into(),
        content_transfer_encoding: "8bit".into(),
        language: match language.code().split_once('-') {
            Some((code, country)) => format!("{code}_{}", country.to_uppercase()),
            None => language.into(),
        },
        ..CatalogMetadata::parse(&format!("Plural-Forms: {}", plural_forms(language)))?
    })
}

pub fn looks_like_po(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with("msgid \""))
}

pub fn read(text: &str, lang: Language) -> Result<Vec<Unit>, Problem> {
    let (clean, lines) = checked(text)?;
    let catalog = polib::po_file::parse_from_reader(clean.as_bytes())
        .map_err(|error| Problem::Po(error.to_string()))?;
    // An editor may add a country: de_DE is de.
    let stated = catalog.metadata.language.as_str();
    let without_country = stated.split(['_', '-']).next().unwrap_or_default();
    if !stated.is_empty() && stated.parse() != Ok(lang) && without_country.parse() != Ok(lang) {
        return Err(Problem::OtherLanguage(stated.to_owned()));
    }
    if catalog.count() + 1 != lines.len() {
        return Err(Problem::Po("it has no header, or has a message twice".into()));
    }
    let unit = |(message, &line): (&dyn polib::message::MessageView, &usize)| Unit {
        line,
        hash: fingerprint([message.msgid()]),
        text: message.msgstr().unwrap_or_default().trim().to_owned(),
        is_fuzzy: message.is_fuzzy(),
    };
    Ok(catalog.messages().zip(&lines[1..]).map(unit).collect())
}

/// polib skips a line that it does not know, panics on a cut one, and splits messages only at blank lines.
/// So it gets only lines that are checked, laid out as it expects. Also gives the line of each `msgid`.
fn checked(text: &str) -> Result<(String, Vec<usize>), Problem> {
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^(?:(msgctxt|msgid|msgstr)\s*)?("(?:[^"\\]|\\.)*")$"#).expect("a valid pattern")
    });
    let (mut clean, mut lines, mut last, mut flags) = (String::new(), Vec::new(), "msgstr", "");
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        if line.starts_with('#') {
            if line.starts_with("#,") && line.contains("fuzzy") {
                flags = "#, fuzzy\n";
            } else if line.starts_with("#~") {
                flags = "";
            }
            continue;
        }
        let found = LINE.captures(line).ok_or(Problem::PoSyntax(number))?;
        let keyword = found.get(1).map(|keyword| keyword.as_str());
        match (last, keyword) {
            (_, None) if !clean.is_empty() => {}
            ("msgstr", Some("msgctxt" | "msgid")) => clean.extend(["\n", std::mem::take(&mut flags)]),
            ("msgctxt", Some("msgid")) | ("msgid", Some("msgstr")) => {}
            _ => return Err(Problem::PoSyntax(number)),
        }
        lines.extend((keyword == Some("msgid")).then_some(number));
        clean.extend(keyword.into_iter().flat_map(|keyword| [keyword, " "]).chain([&found[2], "\n"]));
        last = keyword.unwrap_or(last);
    }
    Ok((clean, lines))
}
