#![cfg(test)]

use chest_model::{Catalogue, Database, Pasted, Reading, Skill};
use lock_key::{Lock, LockError, Notation, parse_rules};
use serde_json::{Value, json};

const SMITH: &str = "052146 A:C+,E+;B:A-,F+;D:B-;E:C+";

fn lock(text: &str) -> Lock {
    text.parse().unwrap()
}

fn catalogue() -> Catalogue {
    let chests = [
        (
            "OC_Chest_Smith_Lock",
            SMITH,
            json!({ "name": { "en": "Smith's hut", "de": "Kiste in Brunos Hütte" } }),
        ),
        (
            "NC_Chest_Twin_Lock",
            "052146 A:B-;C:F-,D+;E:F+",
            json!({ "name": { "en": "Chest in the hut of Xerxy" } }),
        ),
        (
            "OC_Door_Guard230_Lock",
            "0521 A:B+;C:D-;D:A+",
            json!({ "name": { "pl": "Żelazne wrota", "zh": "旧营地大门" } }),
        ),
        (
            "SC_Chest_07_Lock",
            "61305 A:B+;B:C+;E:D-",
            json!({ "aliases": ["Under the stilts"], "loot": [{ "item": "ItAt_1", "count": 1 }] }),
        ),
    ];
    let (mut entries, mut rows) = (Vec::new(), Vec::<Value>::new());
    for (id, text, mut row) in chests {
        for skill in Skill::ALL {
            let lock = lock(text).without_first_links(skill.links_removed());
            row["entries"][skill.name()] = json!(format!("{id}-{skill}"));
            entries.push(json!({
                "id": format!("{id}-{skill}"), "rules": lock.rules(), "pos": lock.pins(),
                "inGame": { "ids": [id], "skill": skill },
            }));
        }
        row["id"] = json!(id);
        rows.push(row);
    }
    entries.push(json!({ "id": "duplicate", "rules": lock(SMITH).rules(), "pos": lock(SMITH).pins() }));
    let items = json!({ "ItAt_1": { "name": { "en": "Amulet of fire", "de": "Feueramulett", "ru": "Амулет огня" } } });
    let database = json!({ "v": 1, "languages": ["pl"], "entries": entries, "chests": rows, "items": items });
    Catalogue::of(&Database::parse(&database.to_string()).unwrap())
}

/// The third part of each chest's id, with how it was found.
fn found(query: &str) -> Vec<(String, Reading)> {
    let short = |id: &str| id.split('_').nth(2).unwrap().to_owned();
    catalogue().look_up(query).iter().map(|found| (short(found.chest.id()), found.reading)).collect()
}

fn assert_finds(query: &str, expected: &[(&str, Reading)]) {
    let expected: Vec<_> = expected.iter().map(|&(id, reading)| (id.to_owned(), reading)).collect();
    assert_eq!(found(query), expected, "{query}");
}

#[test]
fn a_duplicate_entry_is_no_other_chest() {
    let catalogue = catalogue();
    assert_eq!(catalogue.chests().len(), 4);
    assert_eq!(catalogue.by_id("duplicate").unwrap().0.id(), "OC_Chest_Smith_Lock");
}

#[test]
fn pins_are_found_however_they_were_counted() {
    for (query, reading, counted_from) in [
        ("61305", Reading::Exact, 0),
        ("7 2 4 1 6", Reading::Exact, 1),
        ("my pins are 7-2-4-1-6, help!", Reading::Exact, 1),
        ("724", Reading::Partial, 1),
        ("61427", Reading::Reversed, 1),
        ("16472", Reading::Mirrored, 1),
        ("16350", Reading::ReversedAndMirrored, 0),
        ("72516", Reading::PinOff { plate: 2 }, 1),
        ("724161", Reading::OtherCount, 1),
        ("6142", Reading::Reversed, 1),
        ("[3, -2, 0, −3, +2]", Reading::Exact, -3),
        ("https://site.example/en/?pins=72416", Reading::Exact, 1),
        ("?pins=7_4__&more", Reading::Partial, 1),
    ] {
        assert_finds(query, &[("07", reading)]);
        assert_eq!(catalogue().look_up(query)[0].counted_from, counted_from, "{query}");
    }
    assert_finds(
        "1632",
        &[("Guard230", Reading::Exact), ("Smith", Reading::Partial), ("Twin", Reading::Partial)],
    );
    for query in ["72526", "9,9,9", "7241611", "123456789"] {
        assert_finds(query, &[]);
    }
}

#[test]
fn pins_are_found_as_they_are_entered_one_by_one() {
    let catalogue = catalogue();
    let readings = |pins: &[Option<u16>], rules: &str| -> Vec<Reading> {
        catalogue
            .look_up_pins(pins, false, &parse_rules(rules).unwrap())
            .iter()
            .map(|found| found.reading)
            .collect()
    };
    assert_eq!(readings(&[None; 6], ""), [Reading::Partial; 2]);
    assert_eq!(readings(&[Some(0), None, Some(2), None, None, None], "A:B-"), [Reading::Partial]);
    assert_eq!(readings(&[Some(5), Some(0), None, None, None], ""), []);
    assert_eq!(readings(&[Some(5), Some(0), Some(3), Some(1), None], ""), [Reading::Reversed]);
    assert_eq!(readings(&[Some(u16::MAX); 4], "A:H+"), []);
}

#[test]
fn links_that_all_match_outweigh_the_pins() {
    assert_finds(SMITH, &[("Smith", Reading::Exact)]);
    assert_finds("152146 A:C+,E+;B:A-,F+;D:B-;E:C+", &[("Smith", Reading::PinOff { plate: 0 })]);
    assert_finds("333333 A:B-;C:F-,D+;E:F+", &[("Twin", Reading::LinksOnly)]);
    assert_finds("641250 F:E-;D:A-,C+;B:A+", &[("Twin", Reading::Reversed)]);
    assert_finds("641251 F:E-;D:A-,C+;B:A+", &[("Twin", Reading::ReversedLinksOnly)]);
    assert_finds("-3 2 -1 -2 1 3 A:B-;C:F-,D+;E:F+", &[("Twin", Reading::Exact)]);
    assert_finds("A:B-;C:F-", &[("Twin", Reading::Partial)]);

    let catalogue = catalogue();
    let trained = catalogue.look_up("163257 A:E+;B:A-,F+;D:B-;E:C+");
    assert!(trained[0].is_sure() && trained[0].entry.unwrap().id.ends_with("Smith_Lock-trained"));
    let mistaken = catalogue.look_up("052146 A:B+;C:F-,D+;E:F+");
    assert_eq!((mistaken[0].chest.id(), mistaken[0].wrong_links), ("NC_Chest_Twin_Lock", 1));
    assert!(!mistaken[0].is_sure());
}

#[test]
fn words_find_names_regions_aliases_and_loot_in_every_language() {
    for (id, queries) in [
        (
            "Smith",
            &[
                "odl camp smith",
                "oldcamp hut",
                "Brunos Truhe",
                "chest in the hut of bruno",
                "Бруно",
                "huette bruno",
            ][..],
        ),
        ("Twin", &["Ксеркси", "neues lager", "nowy oboz"]),
        ("Guard230", &["zelazne", "230", "guard 230", "大门", "Старый лагерь дверь"]),
        ("07", &["stilts", "amulet", "Amulett", "амулет", "swamp chest 7"]),
    ] {
        for query in queries {
            assert_finds(query, &[(id, Reading::Words)]);
        }
    }
    assert_finds("old camp smith qqqq", &[("Smith", Reading::SomeWords)]);
    assert_finds("oc_chest_smith_lock", &[("Smith", Reading::Id)]);
    assert_finds("zzzzzz", &[]);
    assert_finds("?!", &[]);
    assert_eq!(found(" ").len(), 4);
}

#[test]
fn a_lock_is_read_wherever_it_stands() {
    let (catalogue, smith) = (catalogue(), lock(SMITH));
    let [gothic, dotted, bytes, json] = Notation::ALL.map(|notation| notation.write(&smith).unwrap());
    let older = format!("v1.6.163257.{}.f0", dotted[9..].to_uppercase().replace('A', "-"));
    let rules = smith.rules();
    let mut texts = vec![
        format!("[smith]\r\nname=Chapter 1, hut 23\r\ncells=6\r\nrules={rules}\r\nstart_pos=0,5,2,1,4,6\r\n"),
        format!("\"[smith]\nStart_Pos = \"\"052146\"\"\nrules=\"\"{rules}\"\"\ntags=a,b\""),
        format!("{rules} start_pos=052146"),
        format!("https://site.example/?lock={SMITH}"),
        format!("https://site.example/?lock={}", SMITH.replace(' ', "%20").replace(';', "%3B")),
        format!(r#"{{"id": "lock-12", "rules": "{rules}", "pos": [{}0, 5, 2, 1, 4, 6]}}"#, '\n'),
        format!("Plan B: a chest in chapter 1 052146 {rules} - a tough one, 40 moves"),
        format!("12:45 pins 1 6 3 2 5 7\n{}\nI think", rules.replace(';', "\n")),
        format!("052146 {} в лагере", rules.to_lowercase().replace('a', "а").replace('-', "−")),
    ];
    let link = |code: &str| format!("https://site.example/en/?x=1&amp;lock={code}");
    let fragment = format!("https://site.example/#{older}");
    for code in
        [link(&bytes), link(&dotted), fragment, smith.key().to_string(), gothic, dotted, bytes, json, older]
    {
        texts.extend(
            ["#", "Try #.", "see (#), it works", "«#»!", "<#>", "\u{feff}**#**\n"]
                .map(|form| form.replacen('#', &code, 1)),
        );
    }
    for text in texts {
        assert!(matches!(catalogue.read_pasted(&text), Pasted::Lock(read) if read == smith), "{text}");
    }
    let Pasted::Lock(known) = catalogue.read_pasted("1632 A:B+;C:D-;D:A+") else { panic!() };
    assert_eq!(known.pins(), [0, 5, 2, 1]);
}

#[test]
fn an_id_pins_and_rules_are_told_apart_from_text_that_is_no_lock() {
    let catalogue = catalogue();
    let read = |text: &str| match catalogue.read_pasted(text) {
        Pasted::Chest { chest, skill } => format!("{} {skill:?}", chest.id()),
        Pasted::Links(links) => lock_key::write_rules(&links),
        Pasted::Pins(pins) => format!("{:?}", pins.readings()),
        other => format!("{other:?}"),
    };
    for text in [
        "OC_Chest_Smith_Lock",
        "https://site.example/?lock=oc_chest_smith_lock.",
        "class UOC_Chest_Smith_Lock:",
    ] {
        assert_eq!(read(text), "OC_Chest_Smith_Lock None", "{text}");
    }
    assert_eq!(read("?lock=SC_Chest_07_Lock&skill=master"), "SC_Chest_07_Lock Some(Master)");
    assert_eq!(read("pins: 2 1 6 5."), "[[2, 1, 6, 5], [1, 0, 5, 4]]");
    assert_eq!(read("rules=a:b+, c-"), "A:B+,C-");
    let no_sign = format!("{:?}", Pasted::Faulty(LockError::NoSign { from: 'A', to: 'C' }));
    for text in ["123 A:B+,C", "123 a:b+,c", "it is 123 A:C,B+.", "123 B:A+;A:C"] {
        assert_eq!(read(text), no_sign, "{text}");
    }
    for text in ["1234 A:B+,CD-;D:A+", "1234 A:B+ and C:D-"] {
        assert!(read(text).starts_with("Faulty"), "{text}");
    }
    assert!(read("193 A:B+").contains("PinOutOfRange") && read("#v1.3.111.SS").contains("CutOff"));
    for text in [
        "",
        "hello",
        "Beach",
        "Note: a chest",
        "?lock=Unknown_Id",
        "CorKalom RiceLord",
        "at 12:30",
        "é:",
        "]\"currentPos\"[",
    ] {
        assert_eq!(read(text), "NoLock", "{text}");
    }
}

#[test]
fn an_unknown_id_or_link_or_a_piece_of_a_code_is_never_read_as_words() {
    let pages = vec![("https://other.example/locks/twin-hut/".to_owned(), lock(SMITH).key().clone())];
    let catalogue = catalogue().with_pages(pages);
    for text in ["OC_Chest_Smith_02_Lock", "https://site.example/?chest=OC_Chest_Smith_02_Lock"] {
        assert!(
            matches!(catalogue.read_pasted(text), Pasted::UnknownChest(id) if id == "OC_Chest_Smith_02_Lock")
        );
        assert_eq!(found(text)[0], ("Smith".to_owned(), Reading::SimilarId));
    }
    assert_finds("OC_Chest_Smith", &[("Smith", Reading::Words)]);

    for link in ["https://site.example/2024/smith", "other.example/locks/smith-hut/", "see www.smith.example"]
    {
        assert!(matches!(catalogue.read_pasted(link), Pasted::UnknownLink), "{link}");
        assert!(catalogue.look_up(link).is_empty(), "{link}");
    }
    for link in ["https://other.example/locks/twin-hut/", "(other.example/en/locks/twin-hut?from=chat)"] {
        assert_eq!(catalogue.look_up(link)[0].chest.id(), "OC_Chest_Smith_Lock", "{link}");
    }

    for notation in [Notation::ByteArray, Notation::Dotted, Notation::Json] {
        let code = notation.write(&lock(SMITH)).unwrap();
        let piece = &code[..code.len() - 3];
        assert!(matches!(catalogue.read_pasted(piece), Pasted::Faulty(LockError::CutOff(_))), "{piece}");
    }
    let other_solvers = catalogue.read_pasted("try https://solver.example/#4.0110002000001100.6650!");
    assert!(matches!(other_solvers, Pasted::Lock(lock) if lock.pins() == [6, 6, 5, 0]));
}

#[test]
fn no_text_makes_it_panic() {
    let pieces = [
        "A", ":", "b", "+", "−", ",", ";", " ", "\n", "1", "07", "pos=", "[", "]", "İ", "Ж", "lock=", "#v1.",
        "|", "_", "\"",
    ];
    let (catalogue, mut rng) = (catalogue(), fastrand::Rng::with_seed(1));
    let mut with_links = 0;
    for _ in 0..20_000 {
        let mut text: Vec<&str> = (0..rng.usize(..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        text.insert(rng.usize(..=text.len()), if rng.bool() { " A:B+" } else { "" });
        with_links +=
            usize::from(catalogue.look_up(&text.concat()).iter().any(|found| found.entry.is_some()));
    }
    assert!(with_links > 1000, "{with_links}");
}
