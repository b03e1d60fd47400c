//! The round trip through a translator.

use journeys::{Ran, Root, Server, record};
use serde_json::json;

use crate::{DECISIONS, INI, column};

const EXPORT: &str = "db/gaps/gaps-de.txt";
const TRANSLATED: &str = "db/gaps/gaps-de.translated.txt";
const GERMAN: [&str; 3] = ["Grüne Tür", "Große Truhe", "Große Truhe"];

fn exported() -> Root {
    let names = [("Green door", "123 A:B+"), ("Big chest", "456 A:B+"), ("Big chest", "111 A:B+")];
    let root = Root::with_ini(&names.map(|(name, lock)| record(name, &format!("EN: {name}"), lock, "")));
    root.ok("translate-gaps --export").says("de: names 0/3, descriptions 0/0; 2 texts to translate");
    root
}

fn in_german(text: &str) -> String {
    text.replace("Green door", GERMAN[0]).replace("Big chest", GERMAN[1])
}

fn lines(root: &Root) -> Vec<String> {
    in_german(&root.read(EXPORT)).lines().map(str::to_owned).collect()
}

fn import(root: &Root, contents: impl AsRef<[u8]>) -> Ran {
    root.write(TRANSLATED, contents);
    root.run("translate-gaps --import de")
}

fn finalized(root: &Root, pointer: &str) -> Vec<String> {
    root.ok("translate-gaps --finalize");
    column(&root.build(), pointer)
}

/// One chest whose name is translated as given, and staged.
fn staged(source: &str, lang: &str, translated: &str) -> Root {
    let root = Root::with_ini(&[record("chest", source, "123 A:B+", "")]);
    root.ok("translate-gaps --export");
    root.write("out.txt", translated);
    root.ok(&format!("translate-gaps --import {lang} out.txt"));
    root
}

#[test]
fn the_starter_s_round_trip_leaves_no_gap() {
    let root = Root::starter();
    root.ok("translate-gaps --export");
    let camps = [
        ["Old Camp", "Старый лагерь", "Altes Lager", "Старий табір"],
        ["New Camp", "Новый лагерь", "Neues Lager", "Новий табір"],
    ];
    let people = [
        ["Gomez", "Гомез", "Gomez", "Гомез"],
        ["Huno", "Хуно", "Huno", "Хуно"],
        ["Lares", "Ларес", "Lares", "Ларес"],
        ["Saturas", "Сатурас", "Saturas", "Сатурас"],
        ["Thorus", "Торус", "Thorus", "Торус"],
        ["Milten", "Мильтен", "Milten", "Мільтен"],
    ];
    for (at, (lang, chest)) in
        [("en", "chest"), ("ru", "сундук"), ("de", "Truhe"), ("uk", "скриня")].into_iter().enumerate()
    {
        let translate = |line: &str| {
            let known =
                camps.iter().chain(&people).filter(|forms| forms.iter().any(|form| line.contains(form)));
            format!(
                "{} {}, {chest}\n",
                line.split(' ').next().unwrap(),
                known.map(|forms| forms[at]).collect::<Vec<_>>().join(", ")
            )
        };
        root.write(
            "out.txt",
            root.read(&format!("db/gaps/gaps-{lang}.txt")).lines().map(translate).collect::<String>(),
        );
        root.ok(&format!("translate-gaps --import {lang} out.txt"));
    }
    root.ok("translate-gaps --check");
    root.ok("translate-gaps --finalize").says("0 held back");
    assert!(root.build().iter().all(|entry| entry["name"].as_object().unwrap().len() == 4));
    assert_eq!(root.ok("translate-gaps --export").stdout.matches("no gaps").count(), 4);
}

#[test]
fn swapped_lines_and_mangled_markers_reach_the_right_entries() {
    let root = exported();
    let [door, chest] = &lines(&root)[..] else { panic!() };
    import(
        &root,
        format!(
            "{}\n{}",
            chest.replace('[', "【 ").replace(']', " 】"),
            door.replace(['[', ']'], "").replace('-', " – ")
        ),
    )
    .exits(0);
    assert_eq!(finalized(&root, "/name/de"), GERMAN);
    root.ok("review-db undo");
    assert_eq!(column(&root.build(), "/name/de"), [""; 3]);
}

#[test]
fn dropped_merged_or_repeated_lines_are_refused_by_line_and_nothing_is_staged() {
    let root = exported();
    let [door, chest] = &lines(&root)[..] else { panic!() };
    for (text, message) in [
        (door.clone(), "line 2 of the export"),
        (format!("{door} {chest}"), "line 1: it has a marker in its middle"),
        (format!("{door}\n{chest}\n{door}"), "line 3: its marker is on an earlier line"),
        (format!("{door}\nrest of it\n{chest}"), "line 2: it has no marker"),
        (GERMAN.join("\n"), "3 lines for the export's 2"),
    ] {
        import(&root, text).exits(2).says(message);
    }
    assert!(!root.files().contains_key(DECISIONS));
}

#[test]
fn a_stale_file_is_refused_and_a_stale_translation_is_a_gap_again() {
    let root = exported();
    let old = lines(&root).join("\n");
    import(&root, &old).exits(0);
    assert_eq!(finalized(&root, "/name/de"), GERMAN);
    root.replace(INI, "EN: Green door", "EN: Red door");
    assert_eq!(column(&root.build(), "/name/de"), ["", GERMAN[1], GERMAN[2]]);
    import(&root, &old).exits(2).says("line 1: stale: its source text has changed");
    root.ok("translate-gaps --export");
    assert!(root.read(EXPORT).ends_with("-1] Red door\n"));
    import(&root, &old).exits(2).says("stale: it is from an earlier export");
}

#[test]
fn any_usual_encoding_reads_as_the_clean_file() {
    let saves: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("```text\n{text}\n```\n").into(),
        |text| text.replace(' ', "\u{a0}").into(),
        |text| format!("\u{feff}{}\r\n\r\n\r\n", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(|c| c as u8).collect(),
    ];
    for save in saves {
        let root = exported();
        import(&root, save(&lines(&root).join("\n"))).exits(0);
        assert_eq!(finalized(&root, "/name/de"), GERMAN);
    }
    let root = exported();
    let windows_1251 = "Зеленая дверь\nБольшой сундук"
        .chars()
        .map(|c| if c.is_ascii() { c as u8 } else { (c as u32 - 0x350) as u8 });
    root.write("ru.txt", windows_1251.collect::<Vec<u8>>());
    root.ok("translate-gaps --import ru ru.txt").says("taken in order");
    assert_eq!(finalized(&root, "/name/ru"), ["Зеленая дверь", "Большой сундук", "Большой сундук"]);
}

#[test]
fn the_node_tool_s_map_still_imports() {
    let root = exported();
    let map = json!([{ "key": "4,5,6|1>2+", "id": "big-chest", "field": "name" }, { "key": "1,2,3|1>2+", "id": "green-door", "field": "name" }]);
    root.write("db/gaps/gaps-de.map.json", map.to_string());
    import(&root, "Große Truhe\nGrüne Tür\n").exits(0);
    assert_eq!(finalized(&root, "/name/de"), [GERMAN[0], GERMAN[1], ""]);
}

#[test]
fn a_node_export_may_have_records_that_we_reject() {
    let root = exported();
    let line = |key, id| json!({ "key": key, "id": id, "field": "name" });
    let map = json!([line("1,7,9|1>2+", "wide"), line("1,2,3|1>2+", "green-door"), line("1,2|1>0+", "odd")]);
    root.write("db/gaps/gaps-de.map.json", map.to_string());
    let imported = import(&root, "Weit\nGrüne Tür\nSeltsam\n").exits(0);
    imported.says("line 1: left out: `wide`").says("line 3: left out: `odd`").says("Staged 1 text");
    assert_eq!(finalized(&root, "/name/de"), [GERMAN[0], "", ""]);
}

#[test]
fn parts_fit_their_limit_and_come_back_one_at_a_time() {
    let root = exported();
    root.ok("translate-gaps --export --max-chars 25").says("in 2 parts");
    for part in [2, 1] {
        let text = root.read(&format!("db/gaps/gaps-de.{part}.txt"));
        assert!(text.chars().count() <= 25);
        import(&root, in_german(&text)).exits(0);
    }
    assert_eq!(finalized(&root, "/name/de"), GERMAN);
}

fn with_long_description() -> Root {
    let root = Root::with_ini(&[record("other", "DE: Andere", "456 A:B+", "")]);
    let entry = json!({ "id": "x", "name": {}, "desc": { "en": "Green door ¶\n\n\"Big chest\" in the Old Camp\\" }, "rules": "", "pos": [1, 2] });
    root.write(DECISIONS, json!({ "additions": [entry] }).to_string());
    root
}

#[test]
fn a_description_of_several_lines_survives_both_formats() {
    let translate = |text: &str| in_german(text).replace("in the Old Camp", "im Alten Lager");
    let expected = ["", "Grüne Tür ¶\n\n\"Große Truhe\" im Alten Lager\\"];
    let root = with_long_description();
    root.ok("translate-gaps --export");
    import(&root, translate(&root.read(EXPORT))).exits(0);
    assert_eq!(finalized(&root, "/desc/de"), expected);

    let root = with_long_description();
    root.ok("translate-gaps --export --format po");
    let po = root.read("db/gaps/gaps-de.po");
    assert!(po.contains("Glossary: Old Camp = Altes Lager") && po.contains("msgctxt \"desc of x\""));
    let (head, _) = po.rsplit_once("msgstr").unwrap();
    root.write(
        "db/gaps/gaps-de.po",
        format!("{head}msgstr{}", translate(head.rsplit("msgid").next().unwrap())),
    );
    root.ok("translate-gaps --export --format po");
    root.ok("translate-gaps --import de --format po");
    assert_eq!(finalized(&root, "/desc/de"), expected);
}

#[test]
#[ignore = "needs gettext"]
fn msgfmt_accepts_the_po_files() {
    for root in [Root::starter(), with_long_description()] {
        root.ok("translate-gaps --add-language pl");
        root.ok("translate-gaps --export --format po");
        for lang in ["ru", "en", "de", "uk", "pl"] {
            let arguments = ["--check", "-o", "out.mo", &format!("db/gaps/gaps-{lang}.po")];
            let checked =
                Ran::of(std::process::Command::new("msgfmt").args(arguments).current_dir(root.path()), b"");
            assert_eq!(checked.exits(0).stderr, "");
        }
    }
}

#[test]
fn a_flagged_text_is_named_and_held_back() {
    let root = staged("EN: Raven's Tower, chest", "de", "Rabenturm, Truhe");
    root.run("translate-gaps --check").exits(1).says("1. wrong-form").says("fix Ravens Turm, Truhe");
    root.ok("translate-gaps --finalize").says("held back: name").says("Finalized 0");
}

#[test]
fn findings_are_answered_on_the_command_line_or_on_the_page() {
    let (source, wrong) = ("RU: Замок, дверь", "Schloss, Tür");
    for (answer, button, result) in [
        ("dismiss", "dismiss wrong-form Burg", wrong),
        ("approve", "approve", wrong),
        ("fix", "fix wrong-form Burg", "Burg, Tür"),
        ("discard", "discard", ""),
    ] {
        let root = staged(source, "de", wrong);
        root.ok(&format!("translate-gaps --{answer} 1"));
        assert_eq!(finalized(&root, "/name/de"), [result]);

        let root = staged(source, "de", wrong);
        let server = Server::start(&root);
        let form =
            server.get("/translations").shows("Замок, дверь").shows("should be “Burg”").form(".staged");
        server.submit(&form, &[("answer", button)]).shows("Saved.");
        assert_eq!(finalized(&root, "/name/de"), [result]);
    }
}

#[test]
fn the_page_edits_in_place_and_a_translation_never_replaces_an_explicit_text() {
    let root = staged("EN: Green door", "de", "Green door");
    let server = Server::start(&root);
    let form = server.get("/translations").form(".staged");
    let page = server.submit(&form, &[("answer", "save"), ("text", "Grüne Tür")]);
    server.submit(&form, &[("answer", "save"), ("text", "Zu spät")]).has_status(409).shows("Zu spät");
    server.submit(&page.form("[action$=finalize]"), &[]).shows("0 staged");
    assert_eq!(column(&root.build(), "/name/de"), ["Grüne Tür"]);
    root.replace(INI, "EN: Green door", "EN: Green door; DE: Eigene Tür");
    assert_eq!(column(&root.build(), "/name/de"), ["Eigene Tür"]);
}
