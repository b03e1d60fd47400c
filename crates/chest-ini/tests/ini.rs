#![cfg(test)]

use chest_ini::{Cause, Field, Ini, IniError, Record, WarningKind, parse, slug};
use lock_key::LockError;

const CLEAN: &str = "[first]\nname=\"Сундук Горна\"\ncells=3\nrules=\"A:B+;B:C-\"\nstart_pos=\"1,2,3\"\ntags=\"a, b\"\n\
                     [second]\nname=Door\nrules=B:A-\nstart_pos=45\n";

fn read(text: &str) -> Ini {
    parse(text.as_bytes()).unwrap()
}

fn records(bytes: &[u8]) -> Vec<Record> {
    let ini = parse(bytes).unwrap();
    assert_eq!(ini.rejections, []);
    ini.records.into_iter().map(|record| Record { line: 0, ..record }).collect()
}

fn as_csv(text: &str, after_cell: &str) -> String {
    let cell = |block: &str| format!("\"[{}\"{after_cell}\n", block.trim_end().replace('"', "\"\""));
    text.split('[').skip(1).map(cell).collect()
}

/// Puts a record with `lines` between the two clean ones, where its header is line 7.
fn between(lines: &str) -> Ini {
    let ini = read(&CLEAN.replace("[second]", &format!("{lines}\n[second]")));
    let neighbours =
        [&ini.records[0], ini.records.last().unwrap()].map(|record| Record { line: 0, ..record.clone() });
    assert_eq!(neighbours[..], records(CLEAN.as_bytes()), "{lines}");
    ini
}

fn named(section: &str, name: &str) -> Record {
    let block = format!("[{section}]\nname={name}\nrules=A:B+\nstart_pos=123\n");
    if !block[1..].contains('[') {
        assert_eq!(records(block.as_bytes()), records(as_csv(&block, "").as_bytes()));
    }
    read(&block).records.remove(0)
}

#[test]
fn a_file_as_people_save_it_reads_like_the_clean_one() {
    let csv = as_csv(CLEAN, "");
    let texts = [
        format!("\u{feff}{}", csv.replace('\n', "\r\n")),
        format!("Locks of the colony\n\n; a comment\n# another\n{}", csv.replace('\n', "\n\n")),
        as_csv(CLEAN, ";;") + ";;\n\"\"\n",
        csv.replace("\"[first]", "\"\n[\"\" first \"\"]"),
        csv.replace("b\"\"\"", "b\"\""),
        CLEAN.replace("name=", "  Name = ").replace("cells=3", "CELLS=3 ; three plates"),
        CLEAN.replace("[first]", "[first] ; checked").replace("a, b\"", "a, b\" # note"),
        CLEAN.lines().map(|line| format!("\"{}\"\n", line.replace('"', "\"\""))).collect(),
        CLEAN.replace("A:B+;B:C-", "а: в+, b:с– ;").replace("1,2,3", "1 2 3"),
        csv.clone(),
    ];
    let utf16 = [0xff, 0xfe].into_iter().chain(csv.encode_utf16().flat_map(u16::to_le_bytes)).collect();
    let legacy = encoding_rs::WINDOWS_1251.encode(&csv).0.into_owned();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, legacy]) {
        assert_eq!(records(&bytes), records(CLEAN.as_bytes()), "{}", String::from_utf8_lossy(&bytes));
    }
    assert_eq!(read(&csv).warnings, []);
}

#[test]
fn text_stays_intact() {
    for name in [r"a; b # c: d = e \", "the \"big\" one", "Chest [2]", r"C:\new\table", "it's 'fine'"] {
        assert_eq!(named("abc", name).name["en"], name);
        assert_eq!(named("abc", &format!("\"{name}\"")).name["en"], name);
    }
    assert_eq!(named("a]bc", "x").id, "abc");
    let ini = between("[first]\nname=Twin\ndesc=Under the bed\nrules=A:B+\nstart_pos=12");
    assert_eq!(
        (ini.records[1].id.as_str(), ini.records[1].desc["en"].as_str()),
        ("first-2", "Under the bed")
    );
}

#[test]
fn odd_lines_are_reported_and_cost_no_record() {
    for (lines, line, kind) in [
        ("def]\nname=x\nrules=A:B+\nstart_pos=12", 7, WarningKind::BrokenHeader("def]".into())),
        ("[def\nname=x\nrules=A:B+\nstart_pos=12", 7, WarningKind::BrokenHeader("[def".into())),
        ("name=x\nrules=A:B+\nstart_pos=12", 7, WarningKind::MissingHeader),
        ("[def]\nname=x\nwhat now\nrules=A:B+\nstart_pos=12", 9, WarningKind::StrayLine("what now".into())),
        ("[def]\nname=x\nname=y\nrules=A:B+\nstart_pos=12", 9, WarningKind::RepeatedKey(Field::Name)),
        ("[def]\nname=x\nrules=A:B+\nstart_pos=12\nloot=ore", 11, WarningKind::UnknownKey("loot".into())),
        ("[def]\nname=\"x\nrules=A:B+\nstart_pos=12", 8, WarningKind::UnbalancedQuote),
    ] {
        let ini = between(lines);
        assert_eq!(ini.warnings, [chest_ini::Warning { line, kind }]);
        assert_eq!(
            (ini.records[1].name["en"].as_str(), ini.records[1].lock.to_string()),
            ("x", "12 A:B+".into())
        );
    }
}

#[test]
fn a_doubtful_lock_is_rejected_with_its_line_and_cause() {
    let out_of_range = || LockError::PinOutOfRange { plate: 'B', pin: 7, first: 0, last: 6 }.into();
    for (lines, line, cause) in [
        ("rules=A:B+\nstart_pos=179", 9, out_of_range()),
        ("rules=A:B+\nstart_pos=1,7,9", 9, out_of_range()),
        ("rules=A:B+\nstart_pos=123\ncells=4", 9, LockError::CellCount { cells: "4".into(), pins: 3 }.into()),
        ("rules=A:B+\nstart_pos=0,0,0", 9, Cause::Placeholder),
        ("rules=A:B+\nstart_pos=0-3,1-2", 9, LockError::PinSyntax("0-3,1-2".into()).into()),
        ("rules=A:B,C+\nstart_pos=123", 8, LockError::NoSign { from: 'A', to: 'B' }.into()),
        ("rules=A:A+\nstart_pos=123", 8, LockError::SelfLink('A').into()),
        ("rules=A:F+\nstart_pos=123", 8, LockError::MissingPlate { plate: 'F', plates: 3 }.into()),
        ("rules=A:B+,B-\nstart_pos=123", 8, LockError::Contradiction { from: 'A', to: 'B' }.into()),
        ("rules=\nstart_pos=123", 8, Cause::Missing(Field::Rules)),
        ("rules=A:B+", 7, Cause::Missing(Field::Pins)),
        ("rules=A:B+\nrules=A:B-\nstart_pos=123", 9, Cause::Ambiguous(Field::Rules)),
        ("rules=A:B+;\nB:C-\nstart_pos=123", 9, Cause::Split(Field::Rules)),
        ("rules=A:B+;\nB:C-; (and) C:A+\nstart_pos=123", 9, Cause::Split(Field::Rules)),
        ("rules=A:B+\nstart_pos=1, 2,\n3", 10, Cause::Split(Field::Pins)),
    ] {
        let ini = between(&format!("[bad]\n{lines}"));
        assert_eq!(ini.records.len(), 2);
        assert_eq!((ini.rejections[0].line, &ini.rejections[0].cause), (line, &cause));
    }
}

#[test]
fn a_rejected_record_has_a_key_without_its_signless_links() {
    let ini = between("[bad]\nrules=A:B,C+;B:B-\nstart_pos=123");
    assert_eq!(ini.rejections[0].key.as_ref().unwrap().as_str(), "1,2,3|1>3+;2>2-");
}

#[test]
fn names_go_to_their_languages() {
    let both = vec![("ru", "Сундук"), ("en", "Chest")];
    for (value, expected) in [
        (r#"RU: "Сундук"; EN: "Chest""#, both.clone()),
        (r#""RU: "Сундук"; EN: "Chest"""#, both.clone()),
        ("RU: Сундук; EN: Chest", both.clone()),
        ("Сундук EN: Chest", both),
        ("ua: Скриня; PL: Skrzynia", vec![("uk", "Скриня"), ("pl", "Skrzynia")]),
        ("Old Mine, chest", vec![("en", "Old Mine, chest")]),
        ("Truhe von Diego", vec![("de", "Truhe von Diego")]),
        ("Скриня Горна", vec![("uk", "Скриня Горна")]),
        ("Loot in it: ore", vec![("en", "Loot in it: ore")]),
    ] {
        let name = named("abc", value).name;
        assert_eq!(
            name.iter().map(|(code, text)| (code.as_str(), text.as_str())).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn ids_follow_the_node_builder() {
    assert_eq!(slug("ru:_Старый_лагерь,_(дом)__Горна!_"), "старый-лагерь-дом-горна");
    assert_eq!(slug(&"я".repeat(70)).chars().count(), 64);
    for section in ["EN", "12345", "ab"] {
        assert_eq!(named(section, "Gorn's chest").id, "gorns-chest");
    }
    let nameless = named("abc", "");
    assert_eq!((nameless.id.as_str(), nameless.name.len()), ("lock-123", 0));
}

#[test]
fn a_template_is_skipped_and_reported() {
    let ini = between("[Template_copy_me]\nname=\nrules=\nstart_pos=000");
    assert_eq!((ini.records.len(), ini.rejections.len()), (2, 0));
    assert_eq!(ini.warnings[0].kind, WarningKind::Template("Template_copy_me".into()));
}

#[test]
fn a_file_with_nothing_to_use_is_an_error() {
    assert_eq!(parse(b""), Err(IniError::Empty));
    assert_eq!(parse(b"just some words\n"), Err(IniError::Empty));
    assert!(matches!(parse(b"[abc]\nname=x\n"), Err(IniError::AllRejected(_))));
}

#[test]
fn no_break_spaces_are_spaces_and_a_likely_comment_in_a_text_is_kept_and_reported() {
    assert_eq!(records(CLEAN.replace(' ', "\u{a0}").as_bytes()), records(CLEAN.as_bytes()));
    let ini = between("[x]\nname=Door  # checked\nrules=A:B+\nstart_pos=12");
    assert_eq!(ini.records[1].name["en"], "Door  # checked");
    assert_eq!((ini.warnings[0].line, &ini.warnings[0].kind), (8, &WarningKind::CommentInText(Field::Name)));
}

#[test]
fn any_language_tag_marks_a_name_and_a_word_that_looks_like_one_does_not() {
    for (value, expected) in [
        ("EN: Tower; zh-Hans: 塔; PT-BR: Torre", "en=Tower|zh-hans=塔|pt-br=Torre"),
        ("es-419: Torre; zh_CN: 塔; sr@latin: Kula", "es-419=Torre|zh-cn=塔|sr-latn=Kula"),
        ("JA: 塔", "ja=塔"),
        ("EN: Tower; KA: კოშკი; nb-NO: Tårn", "en=Tower|ka=კოშკი|nb-no=Tårn"),
        (
            "EN: Tower; OC: by the gate; PS: locked; key: none",
            "en=Tower; OC: by the gate; PS: locked; key: none",
        ),
        ("SC: the hut", "en=SC: the hut"),
        ("to-do: the hut", "en=to-do: the hut"),
    ] {
        let name = named("abc", value).name;
        assert_eq!(
            name.iter().map(|(code, text)| format!("{code}={text}")).collect::<Vec<_>>().join("|"),
            expected
        );
    }
}
