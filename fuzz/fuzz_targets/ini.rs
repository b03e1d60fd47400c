//! Any bytes parse or are refused, and line ends change nothing.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(ini) = chest_ini::parse(bytes) else { return };
    assert!(ini.records.iter().all(|record| !record.id.is_empty() && record.lock.is_standard()));
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains(['\r', '\0'])) {
        let saved_on_windows = chest_ini::parse(text.replace('\n', "\r\n").as_bytes());
        assert_eq!(saved_on_windows.map(|ini| ini.records).ok(), Some(ini.records));
    }
});
