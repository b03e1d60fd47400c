//! Out to a translator's file and back, whatever the source holds.
#![cfg(test)]

use std::sync::Arc;

use chest_db::{Build, Decisions, Solutions};
use chest_review::Glossary;
use chest_review::gaps::gaps;
use chest_text::Language;
use serde_json::json;
use translate_gaps::manifest::Manifest;
use translate_gaps::resolve::{Of, resolve};
use translate_gaps::{Problem, by_source, marked, po};

fn with_name(name: &str) -> Build {
    let decisions =
        json!({ "additions": [{ "id": "x", "name": { "en": name }, "rules": "", "pos": [1, 2] }] });
    Build::new(Arc::default(), Decisions::parse(decisions.to_string()).unwrap().into(), &Solutions::default())
}

fn po_file(build: &Build, code: &str) -> String {
    let language: Language = code.parse().unwrap();
    String::from_utf8(
        po::write(language, &by_source(gaps(build, language)), &Glossary::built_in(), &[]).unwrap(),
    )
    .unwrap()
}

#[test]
fn markers_and_control_characters_in_a_source_do_not_break_its_export() {
    for (source, exported) in [
        ("[12345-1] Door [54321-2]", "[12345-1] Door [54321-2]"),
        ("Door\u{1b}[2J\0a\u{202e}b\u{2028}[12345-2] c\rd", "Door [2J a b ¶ [12345-2] c ¶ d"),
    ] {
        let build = with_name(source);
        let manifest = Manifest::new(Language::DE, &by_source(gaps(&build, Language::DE)));
        let line = marked::write_line(&manifest.marker(0), source);
        assert_eq!(line, format!("[{}] {exported}\n", manifest.marker(0)));
        assert_eq!(marked::read(&line, &manifest).unwrap()[0].text, exported.replace(" ¶ ", "\n"));

        let file = po_file(&build, "de");
        assert!(file.chars().all(|c| c == '\n' || c.is_ascii_graphic() || c == ' '), "{file}");
        let units = po::read(&file, Language::DE).unwrap().into_iter();
        let resolved =
            resolve(&build, Language::DE, units.map(|unit| (1, Of::Source(unit.hash), "Tür".into())));
        assert_eq!(resolved.unwrap().translated[0].0.source, source);
    }
}

#[test]
fn an_export_never_takes_a_number_that_its_sources_hold() {
    let most: String = (10_000..99_990).map(|number| format!("[{number}-1]")).collect();
    let mut texts = by_source(gaps(&with_name("Door"), Language::DE));
    texts[0][0].source = most;
    assert!(Manifest::new(Language::DE, &texts).export.unwrap().starts_with("9999"));
}

#[test]
fn a_po_text_is_limited_however_many_lines_it_takes() {
    let file = po_file(&with_name("Door"), "de");
    let continued =
        |lines| format!("{}\n{}", file.trim_end(), format!("\"{}\"\n", "a".repeat(100)).repeat(lines));
    let import = |lines| {
        let units = po::read(&continued(lines), Language::DE).unwrap().into_iter();
        resolve(&with_name("Door"), Language::DE, units.map(|unit| (7, Of::Source(unit.hash), unit.text)))
    };
    assert_eq!(import(3).unwrap().translated[0].1.len(), 300);
    assert_eq!(import(11).unwrap_err(), [Problem::BadText(7, chest_text::TextFault::TooLong(1000))]);
}

#[test]
fn a_po_file_states_its_language_and_that_language_s_plurals() {
    for (code, stated, plurals) in
        [("pl", "pl", "nplurals=3; plural=(n==1 ?"), ("pt-br", "pt_BR", "(n > 1)"), ("de", "de", "(n != 1)")]
    {
        let file = po_file(&with_name("Door"), code);
        assert!(file.contains(&format!("Language: {stated}\\n")) && file.contains(plurals), "{file}");
        assert_eq!(po::read(&file, code.parse::<Language>().unwrap()).unwrap().len(), 1);
        assert_eq!(po::read(&file, Language::RU), Err(Problem::OtherLanguage(stated.into())));
    }
}
