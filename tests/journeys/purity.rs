//! Only the store and the tools touch files, the clock, the network or the terminal.

use journeys::workspace;
use regex::Regex;

/// The libraries that a pure crate may use, besides the other pure crates. A new one is added here on purpose.
const PURE_LIBRARIES: &str = "askama base64 chardetng encoding_rs fastrand fluent-bundle form_urlencoded \
    include_dir indexmap language-tags mime_guess percent-encoding png rayon regex rust-ini rustc-hash serde \
    serde_json strsim strum thiserror unicode-normalization xxhash-rust";

/// The standard library's ways out, and those of the libraries above: a generator seeded by the clock, an ini's file.
const WAYS_OUT: &str = concat!(
    r"\b(fs|net|process|env|time)::|std::(\{[^}]*)?\b(fs|net|process|env|time)\b|\b(stdin|stdout|stderr)\(",
    r"|\b(e?print(ln)?|dbg)!|Rng::new|fastrand::[a-z]|(load_from|write_to)_file",
);

#[test]
fn the_other_crates_are_pure() {
    let folders = std::fs::read_dir(workspace().join("crates")).unwrap().flatten();
    let names: Vec<String> = folders.map(|folder| folder.file_name().into_string().unwrap()).collect();
    let ways_out = Regex::new(WAYS_OUT).unwrap();
    let way_out = |name: &str| {
        let folder = workspace().join("crates").join(name);
        let manifest = std::fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let listed = manifest.split("\n[dependencies]\n").nth(1).unwrap().split("\n[").next().unwrap();
        let libraries = listed.lines().filter_map(|line| line.split(['.', ' ']).next());
        let mut libraries = libraries.filter(|&library| !matches!(library, "" | "#"));
        let is_pure = |library: &str| {
            PURE_LIBRARIES.split(' ').chain(names.iter().map(String::as_str)).any(|pure| pure == library)
        };
        let files = walkdir::WalkDir::new(folder.join("src")).into_iter().flatten();
        let in_source = files.filter(|file| file.file_type().is_file()).find_map(|file| {
            let text = std::fs::read_to_string(file.path()).unwrap();
            let found = ways_out.find(text.split("#[cfg(test)]").next()?)?;
            Some(format!("{} has {}", file.path().display(), found.as_str()))
        });
        (libraries.find(|library| !is_pure(library)).map(str::to_owned), in_source)
    };
    assert!(matches!(way_out("chest-store"), (Some(_), Some(_))), "the store shows that the check can fail");
    for name in names.iter().filter(|&name| name != "chest-store") {
        assert_eq!(way_out(name), (None, None), "{name}");
    }
}
