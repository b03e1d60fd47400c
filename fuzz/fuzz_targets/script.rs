//! A script gives some locks or some problems, and each problem is on one of its lines.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    match chest_modkit::parse_script(text) {
        Ok(locks) => assert!(!locks.is_empty() && locks.values().all(|game| game.lock.is_standard())),
        Err(problems) => {
            let lines = 1..=text.lines().count().max(1);
            assert!(!problems.is_empty() && problems.iter().all(|problem| lines.contains(&problem.line)));
        }
    }
});
