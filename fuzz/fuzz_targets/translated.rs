//! A translated file of either format is read or refused, and no two of its lines get one place.
#![no_main]

use std::collections::HashSet;
use std::sync::LazyLock;

use translate_gaps::manifest::Manifest;
use translate_gaps::{marked, po};

static MANIFEST: LazyLock<Manifest> = LazyLock::new(|| {
    let line = r#"{"key": "1,2|", "field": "name"}"#;
    Manifest::parse(&format!(r#"{{"export": "12345", "lines": [{line}, {line}, {line}]}}"#)).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = chest_text::decode_lines(bytes) else { return };
    let _read_or_refused = po::read(&text, chest_text::Language::DE);
    if let Ok(lines) = marked::read(&text, &MANIFEST) {
        assert_eq!(lines.iter().map(|line| line.index).collect::<HashSet<_>>(), HashSet::from([0, 1, 2]));
    }
});
