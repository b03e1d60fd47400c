#![cfg(test)]

use lock_key::{Key, Link, Lock, LockError, Notation, parse_pins};

fn lock(text: &str) -> Lock {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn error(text: &str) -> LockError {
    text.parse::<Lock>().expect_err(text)
}

fn random_lock(rng: &mut fastrand::Rng, holes: u16, steps: i32) -> Lock {
    let plates = rng.usize(2..=8);
    let pins = (0..plates).map(|_| rng.u16(..holes)).collect();
    let pairs = (0..plates).flat_map(|from| (0..plates).map(move |to| (from, to)));
    let links = pairs.map(|(from, to)| Link { from, to, shift: rng.i32(-steps..=steps) });
    Lock::with_holes(holes, pins, links.filter(|link| link.from != link.to && link.shift != 0)).unwrap()
}

#[test]
fn every_notation_round_trips_and_the_key_ignores_rule_order() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..600 {
        let original =
            if round % 3 == 0 { random_lock(&mut rng, 11, 3) } else { random_lock(&mut rng, 7, 1) };
        let mut links = original.links().to_vec();
        rng.shuffle(&mut links);
        let shuffled = Lock::with_holes(original.holes(), original.pins().to_vec(), links).unwrap();
        assert_eq!(shuffled.key(), original.key());
        assert_eq!(lock(original.key().as_str()), original);
        for notation in Notation::ALL {
            let fits = notation == Notation::Json
                || original.is_standard() && (notation != Notation::ByteArray || original.plates() > 2);
            let written = notation.write(&shuffled);
            assert_eq!(written, notation.write(&original));
            assert_eq!(written.ok().map(|text| lock(&text)), fits.then(|| original.clone()));
        }
    }
}

#[test]
fn rules_are_read_as_meant() {
    for text in [
        "123 A:B+;B:C-",
        "123 a: b+ ; b: c- ;",
        "123 А:В+;в:с–",
        "123 A:B+,B:C−",
        "B:C-;A:B+ 1,2,3",
        "\u{feff}\"123 A:B+;A:B+;B:C-\"\r\n",
        "1,2,3|2>3-;1>2+",
        "3.123.saaoaa",
        "v1.3.234.S--O--",
        "v1.3.234.S--O--.f1",
        "https://example.org/index.html?lock=3.123.saaoaa&solve",
        "https://example.org/?x=1&lock=123%20A%3AB%2B%3BB%3AC-#top",
    ] {
        assert_eq!(lock(text).key().as_str(), "1,2,3|1>2+;2>3-", "{text}");
    }
}

#[test]
fn broken_rules_name_their_cause() {
    assert_eq!(error("123 A:B,C+"), LockError::NoSign { from: 'A', to: 'B' });
    assert_eq!(error("123 A:A+"), LockError::SelfLink('A'));
    assert_eq!(error("123 A:D+"), LockError::MissingPlate { plate: 'D', plates: 3 });
    assert_eq!(error("123 A:B+,B-"), LockError::Contradiction { from: 'A', to: 'B' });
    assert_eq!(error("123 A:B+;C-"), LockError::RuleSyntax("C-".into()));
    assert_eq!(error("179 A:B+"), LockError::PinOutOfRange { plate: 'B', pin: 7, first: 0, last: 6 });
    assert_eq!(error("1"), LockError::PlateCount(1));
    assert_eq!(error("hello there"), LockError::UnknownNotation);
    assert_eq!(error(&"1".repeat(70_000)), LockError::TooLong);
}

#[test]
fn pins_take_one_kind_of_separator() {
    for text in ["1,2,3", "123", "1 2 3", "1.2.3", "1;2;3", "1-2-3", " 1, 2,3,", "[1,2,3]"] {
        assert_eq!(parse_pins(text), Ok(vec![1, 2, 3]), "{text}");
    }
    for text in ["0-3,1-2", "0-3 1-2", "12,3", "12 3", "-1,2,3", "1,,2", "", "1x2"] {
        assert!(parse_pins(text).is_err(), "{text}");
    }
}

#[test]
fn byte_array_keeps_the_links_in_its_last_character() {
    assert_eq!(lock("Yix4ABIAASCSAE").to_string(), "105436 B:C+,E-;D:B+,E-;E:B-,C+,F-;F:E+");
    let seven = lock("0020656 A:F-;B:C+,E-,G+;C:D-;D:E-;E:D-;F:D+;G:A-,C-");
    assert_eq!(Notation::ByteArray.write(&seven).unwrap(), "gBDXAECQhAAQAQAIRAA");
    assert_eq!(lock("qYMjIJqiWEWqSiAQiVQiKIlA").plates(), 8);
    assert_eq!(lock("MyoJmaQ").pins(), [1, 4, 5, 2]);
    assert_eq!(lock("HU1Cg"), lock("DU1Cg"), "the flip bit changes nothing");
}

#[test]
fn byte_array_refuses_damage() {
    for (code, cause) in
        [("MEAIAh", "7 characters"), ("DgAAA", "is 7"), ("AAYAA", "value 3"), ("AAAAB", "not zero")]
    {
        assert!(error(code).to_string().contains(cause), "{code}: {}", error(code));
    }
}

#[test]
fn a_lock_with_no_links_is_a_lock() {
    let bare = lock("5046");
    assert_eq!((bare.key().as_str(), bare.to_string().as_str()), ("5,0,4,6|", "5046"));
    for notation in Notation::ALL {
        assert_eq!(lock(&notation.write(&bare).unwrap()), bare);
    }
}

#[test]
fn a_key_may_name_a_broken_record() {
    let key: Key = "4,2|2>2+;1>2-".parse().unwrap();
    assert_eq!(key.as_str(), "4,2|1>2-;2>2+");
    assert_eq!(key.to_lock(), Err(LockError::SelfLink('B')));
}

#[test]
fn other_solvers_links_are_read() {
    for link in [
        "https://solver.example/#l=E7ULTQqg",
        "https://solver.example/#4.0110002000001100.6650",
        "https://solver.example/de/?x=1#4.0110002000001100.6650.10",
    ] {
        assert_eq!(lock(link).to_string(), "6650 A:D+;B:A+,D+;C:A+,B-", "{link}");
    }
    let mastered = lock("#4.0110002000001100.6650.21.0100000000000000");
    assert_eq!(mastered.to_string(), "6650 A:D+;B:D+;C:A+,B-");
    let notation = "P4%3D5 P3%3D7 P2%3D7 P1%3D7%0A%0AP4%3EP2- P3%3E P2%3EP3- P1%3EP2-%2CP3-%2CP4";
    for space in ["+", "%20"] {
        let link = format!("https://solver.example/?notation={}", notation.replace(' ', space));
        assert_eq!(lock(&link).to_string(), "6664 A:B-,C-,D+;B:C-;D:B-");
    }
    for link in ["#l=I7ULTQqg", "#l=E7ULTQqgB", "#4.0110003000001100.6650", "?notation=P9%3D1", "?notation=x"]
    {
        assert!(matches!(error(link), LockError::DamagedLink(_)), "{link}");
    }
}

#[test]
fn a_code_that_is_cut_off_says_so() {
    for text in [
        "Yix4ABIAASC",
        "https://example.org/?lock=3.123.saao",
        "v1.3.234.S--",
        r#"[{"id":1,"positions":7"#,
        "#l=E7ULTQ",
        "#4.0110002000001100.66",
        "#4.011000",
        "?notation=P4%3D5+P3%3D7",
    ] {
        assert!(matches!(error(text), LockError::CutOff(_)), "{text}");
    }
}
