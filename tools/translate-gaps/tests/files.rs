//! Out to a translator's text file and back, whatever the source holds.
#![cfg(test)]

use std::sync::Arc;

use chest_db::{Build, Decisions, Solutions};
use chest_review::gaps::gaps;
use chest_text::Language;
use serde_json::json;
use translate_gaps::manifest::Manifest;
use translate_gaps::{by_source, marked};

fn with_name(name: &str) -> Build {
    let decisions =
        json!({ "additions": [{ "id": "x", "name": { "en": name }, "rules": "", "pos": [1, 2] }] });
    Build::new(Arc::default(), Decisions::parse(decisions.to_string()).unwrap().into(), &Solutions::default())
}

#[test]
fn markers_and_control_characters_in_a_source_do_not_break_its_export() {
    for (source, exported) in [
        ("[12345-1] Door [54321-2]", "[12345-1] Door [54321-2]"),
        ("Door\u{1b}[2J\0a\u{202e}b\u{2028}[12345-2] c\rd", "Door [2J a b ¶ [12345-2] c ¶ d"),
    ] {
        let manifest = Manifest::new(Language::DE, &by_source(gaps(&with_name(source), Language::DE)));
        let line = marked::write_line(&manifest.marker(0), source);
        assert_eq!(line, format!("[{}] {exported}\n", manifest.marker(0)));
        assert_eq!(marked::read(&line, &manifest).unwrap()[0].text, exported.replace(" ¶ ", "\n"));
        assert!(marked::is_untouched(&line, &manifest));
        assert!(!marked::is_untouched(&line.replace("Door", "Tür"), &manifest));
    }
}

#[test]
fn an_export_never_takes_a_number_that_its_sources_hold() {
    let most: String = (10_000..99_990).map(|number| format!("[{number}-1]")).collect();
    let mut texts = by_source(gaps(&with_name("Door"), Language::DE));
    texts[0][0].source = most;
    assert!(Manifest::new(Language::DE, &texts).export.unwrap().starts_with("9999"));
}
