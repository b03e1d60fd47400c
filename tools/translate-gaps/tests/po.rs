//! PO files as translators' tools write them, and what a new export makes of them.
#![cfg(test)]

use std::sync::Arc;

use chest_db::{Build, Decisions, Solutions};
use chest_review::Glossary;
use chest_review::gaps::gaps;
use chest_text::Language;
use serde_json::json;
use translate_gaps::resolve::resolve;
use translate_gaps::{Problem, by_source, po};

/// Entries by id and English name.
fn database(names: &[(&str, &str)]) -> Build {
    let entry =
        |(&(id, name), pin)| json!({ "id": id, "name": { "en": name }, "rules": "", "pos": [pin, 2] });
    let decisions = json!({ "additions": names.iter().zip(0..).map(entry).collect::<Vec<_>>() });
    Build::new(Arc::default(), Decisions::parse(decisions.to_string()).unwrap().into(), &Solutions::default())
}

fn export(build: &Build, language: Language, earlier: &str) -> String {
    po::write(language, &by_source(gaps(build, language)), &Glossary::built_in(), earlier).unwrap()
}

/// `id: text` for each gap that `file` fills, and the lines that are left out.
fn import(build: &Build, file: &str) -> (Vec<String>, Vec<Problem>) {
    let translations = po::read(file, Language::DE).unwrap().translations;
    let resolved = resolve(build, Language::DE, &translations).unwrap();
    let filled = resolved.translated.iter().map(|(gap, text)| format!("{}: {text}", gap.entry.id));
    (filled.collect(), resolved.left_out)
}

fn message(id: &str, source: &str, text: &str) -> String {
    format!("msgctxt \"name of {id}\"\nmsgid \"{source}\"\nmsgstr \"{text}\"\n\n")
}

fn header(fields: &str) -> String {
    format!("msgid \"\"\nmsgstr \"Language: de_DE\\n{fields}\\n\"\n\n")
}

#[test]
fn every_spelling_of_a_message_reads_alike() {
    let door = |text| message("x", "Door", text);
    for file in [
        door("Tür"),
        header("Plural-Forms: ") + &door("Tür"),
        header("Plural-Forms: nplurals = 2 ; plural = (n != 1) ;") + &door("Tür"),
        door(r"T\303\274r"),
        door(r"T\xc3\xbc\162"),
        header("Content-Type: text/plain; charset=ISO-8859-1").replace("\\nContent", "\\n\" \"Content")
            + &door(r"T\374r"),
        "msgctxt \"name of x\"\nmsgid   \"Do\"\n        \"or\"\nmsgstr  \"T\"\n\n        \"ür\"".into(),
        "msgid\"Door\" msgstr\n\"T\" \"ür\" # checked\n#, fuzzy\n#~ msgid \"Gate\"\n#~ msgstr \"Tor\"".into(),
    ] {
        assert_eq!(import(&database(&[("x", "Door")]), &file), (vec!["x: Tür".into()], vec![]), "{file}");
    }
}

#[test]
fn a_damaged_file_is_refused_by_line() {
    for (file, problem) in [
        ("msgid \"Door\"\nmsgstr \"Tür", Problem::PoSyntax(2)),
        ("msgid \"Door\"\nmsgstr \"die \"Tür\"\"", Problem::PoSyntax(2)),
        ("msgid \"Door\"\nmsgstr \"T\\374r\"", Problem::PoSyntax(2)),
        ("msgid \"Door\"\nmsgstr \"Tür\"\nmsgstr \"Tor\"", Problem::PoSyntax(3)),
        ("msgid \"Door\"\nmsgstr \"Tür\"\nmsgid \"Gate\"", Problem::PoSyntax(3)),
        ("msgid \"Door\"\nmsgstr \"Tür\"\nmsgid \"Door\"\nmsgstr \"Tor\"", Problem::RepeatedMessage(3)),
    ] {
        assert_eq!(po::read(file, Language::DE).unwrap_err(), problem, "{file}");
    }
}

#[test]
fn messages_that_differ_only_in_context_each_reach_their_own_entry() {
    let build = database(&[("x", "Lock"), ("y", "Lock"), ("z", "Lock")]);
    let file = message("y", "Lock", "Schleuse") + &message("x", "Lock", "Riegel");
    assert_eq!(import(&build, &file).0, ["x: Riegel", "y: Schleuse", "z: Schleuse"]);
    assert_eq!(import(&build, &export(&build, Language::DE, &file)).0[..2], ["x: Riegel", "y: Schleuse"]);

    let stray = file + &message("nobody", "Lock", "Locke");
    assert_eq!(import(&build, &stray).1, [Problem::NoPlaceLeft(10)]);
}

#[test]
fn a_reworded_source_costs_only_its_own_line() {
    let file = message("x", "Door", "Tür") + &message("y", "Gate", "Tor");
    let imported = import(&database(&[("x", "Red door"), ("y", "Gate")]), &file);
    assert_eq!(imported, (vec!["y: Tor".into()], vec![Problem::SourceChanged(2)]));
}

#[test]
fn an_export_keeps_all_of_a_translator_s_work() {
    let earlier = [
        "# German names\n",
        &header("Last-Translator: Translator\\nX-Generator: Poedit"),
        "# Not Pforte\n#, no-wrap\n",
        &message("x", "Door", "Tür"),
        "# Ask first\n",
        &message("y", "Gate", "Tor"),
        &message("gone", "Well", "Brunnen"),
        "#~ msgid \"Mill\"\n#~ msgstr \"Mühle\"\n\n#~ msgid \"Barn\"\n#~ msgstr \"Scheune\"\n# The end\n",
    ];
    let build = database(&[("x", "Door"), ("y", "Old gate"), ("z", "Barn")]);
    let file = export(&build, Language::DE, &earlier.concat());
    for kept in [
        "# German names\nmsgid \"\"",
        "\"Last-Translator: Translator\\n\"\n\"X-Generator: Poedit\\n\"",
        "# Not Pforte\n",
        "#, no-wrap\nmsgctxt \"name of x\"",
        "# Ask first\n",
        "#, fuzzy\n#| msgid \"Gate\"\nmsgctxt \"name of y\"\nmsgid \"Old gate\"\nmsgstr \"Tor\"",
        "#~ msgid \"Well\"\n#~ msgstr \"Brunnen\"",
        "#~ msgid \"Mill\"\n#~ msgstr \"Mühle\"",
        "# The end",
    ] {
        assert!(file.contains(kept), "no {kept:?} in\n{file}");
    }
    assert_eq!(import(&build, &file).0, ["x: Tür", "z: Scheune"]);

    let messages = |file: &str| file.split_once("\n\n").unwrap().1.to_owned();
    assert_eq!(messages(&export(&build, Language::DE, &file)), messages(&file));
}

#[test]
fn control_characters_in_a_source_do_not_break_its_export() {
    let build = database(&[("x", "Door\u{1b}[2J\0a\u{202e}b\u{2028}\"c\"\rd\\")]);
    let file = export(&build, Language::DE, "");
    assert!(file.chars().all(|c| c == '\n' || c.is_ascii_graphic() || c == ' '), "{file}");
    assert_eq!(import(&build, &format!("{file}\"Tür\"")).0, ["x: Tür"]);
}

#[test]
fn a_text_is_limited_however_many_lines_it_takes() {
    let build = database(&[("x", "Door")]);
    let import = |lines| {
        let file = message("x", "Door", "") + &format!("\"{}\"\n", "a".repeat(100)).repeat(lines);
        resolve(&build, Language::DE, &po::read(&file, Language::DE).unwrap().translations)
    };
    assert_eq!(import(3).unwrap().translated[0].1.len(), 300);
    assert_eq!(import(11).unwrap_err(), [Problem::BadText(2, chest_text::TextFault::TooLong(1000))]);
}

#[test]
fn a_file_states_its_language_and_that_language_s_plurals() {
    for (code, stated, plurals) in [
        ("pl", "pl", "nplurals=3; plural=(n==1 ?"),
        ("pt-br", "pt_BR", "(n > 1)"),
        ("de", "de", "(n != 1)"),
        ("es-419", "es_419", "(n != 1)"),
        ("zh-Hans", "zh_Hans", "nplurals=1"),
        ("sr-Latn", "sr@latin", "nplurals=3"),
    ] {
        let language: Language = code.parse().unwrap();
        let file = export(&database(&[("x", "Door")]), language, "");
        assert!(file.contains(&format!("Language: {stated}\\n")) && file.contains(plurals), "{file}");
        assert_eq!(po::read(&file, language).unwrap().unfinished, 1);
        assert_eq!(po::read(&file, Language::RU).unwrap_err(), Problem::OtherLanguage(stated.into()));
    }
}
