//! Whatever reads as a lock comes back the same from every notation that can hold it.
#![no_main]

use lock_key::{Lock, Notation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(lock) = text.parse::<Lock>() else { return };
    let written = Notation::ALL.into_iter().filter_map(|notation| notation.write(&lock).ok());
    for text in written.chain([lock.key().to_string()]) {
        assert_eq!(text.parse().as_ref(), Ok(&lock), "{text}");
    }
});
