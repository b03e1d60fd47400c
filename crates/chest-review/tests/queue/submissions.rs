//! What players send, from a text to a verdict.

use chest_model::Catalogue;
use chest_review::submissions::{self, Fate, Fault, TooMany};
use chest_review::{Kind, Offer, Pick};
use lock_key::{Lock, LockError, Notation};

use crate::desk::{Desk, record};

const DIEGO: &str = "12456 C:D-;A:B+;D:E+";

fn desk() -> Desk {
    let mut desk =
        Desk::new(&[record("hut", "EN: Hut", DIEGO, "tags=red"), record("mill", "EN: Mill", "111 C:A+", "")]);
    desk.sync(&[("OC_Chest_Diego_Lock", DIEGO), ("NC_Chest_Lee_Lock", "6540 B:A-;A:C+")]);
    desk.accept(&[Kind::Game, Kind::Unknown]);
    assert_eq!(desk.kinds(), []);
    desk
}

fn try_submit(desk: &mut Desk, text: &str) -> Result<Vec<(usize, Fate)>, TooMany> {
    let catalogue = Catalogue::of(&desk.database());
    let (receipts, kept) = desk.look(|context, _| submissions::take(context, &catalogue, text, "chat"))?;
    desk.submissions.extend(kept);
    Ok(receipts.into_iter().map(|receipt| (receipt.line, receipt.fate)).collect())
}

fn submit(desk: &mut Desk, text: &str) -> Vec<Fate> {
    try_submit(desk, text).unwrap().into_iter().map(|(_, fate)| fate).collect()
}

fn locks(desk: &Desk) -> Vec<String> {
    desk.submissions.iter().map(|one| one.readings[0].lock.to_lock().unwrap().to_string()).collect()
}

#[test]
fn every_piece_of_a_mixed_text_is_accounted_for_and_a_second_copy_adds_nothing() {
    let code = Notation::ByteArray.write(&"0246 A:B+".parse().unwrap()).unwrap();
    let text = format!(
        "hello all\n```ini\n[lock-0123]\nname=DE: Scheune\nrules=A:B-\nstart_pos=0,1,2,3\n```\n\n\
         see (https://site.example/?lock={code}).\n[12:30] bob: the same, 0246 A:B+\n111 C:A+\n\n\
         \"[mill]\nname=\"\"EN: Mill\"\"\nrules=C:A+\nstart_pos=111\"\n[bad]\nrules=A:B\nstart_pos=123\n\
         [12:31] ann: A:B+,C-\n\n23567\n\n55555\n\n013 A:B+;B:A+\n"
    );
    let (known, add) = (|id: &str| Fate::Known(id.into()), Fate::Queued(Kind::Add));
    let mut expected = vec![
        (1, Fate::Unreadable(Fault::NoLock)),
        (3, add.clone()),
        (9, add),
        (10, Fate::Repeated("chat:9".into())),
        (11, known("mill")),
        (13, known("mill")),
        (17, Fate::Unreadable(Fault::Lock(LockError::NoSign { from: 'A', to: 'B' }))),
        (20, Fate::Unreadable(Fault::NoPins)),
        (22, known("OC_Chest_Diego_Lock")),
        (24, Fate::Unreadable(Fault::NoLinks)),
        (26, Fate::Unreadable(Fault::Unsolvable)),
    ];
    let mut desk = desk();
    assert_eq!(try_submit(&mut desk, &text).unwrap(), expected);
    (expected[1].1, expected[2].1) = (Fate::Repeated("chat:3".into()), Fate::Repeated("chat:9".into()));
    assert_eq!(try_submit(&mut desk, &text.replace('\n', "\r\n")).unwrap(), expected);
    assert_eq!(locks(&desk), ["0123 A:B-", "0246 A:B+"]);

    desk.accept(&[Kind::Add]);
    assert_eq!(desk.shown("scheune").entry.name["de"], "Scheune");
    assert_eq!(desk.kinds(), [Kind::Unknown; 2]);
    desk.undo();
    assert_eq!(desk.kinds(), [Kind::Add; 2]);
    assert_eq!(try_submit(&mut desk, &"hi\n".repeat(10_001)), Err(TooMany));
}

#[test]
fn a_lock_is_read_whole_however_it_is_laid_out() {
    let json = Notation::Json.write(&"0123 A:B+;C:D-".parse::<Lock>().unwrap()).unwrap();
    for text in [
        "0123 A:B+\nC:D-",
        "> pins 0123\n> links A:B+;C:D-",
        "A:B+\nC:D-\n0 1 2 3",
        "25.12.2026 12:30 bob: 0123 A:B+;C:D-",
        "rules=A:B+;C:D-\n\nstart_pos=0123",
        &json.replace(',', ",\n").replace('[', "[\n"),
    ] {
        let mut desk = desk();
        assert_eq!(submit(&mut desk, text), [Fate::Queued(Kind::Add)], "{text}");
        assert_eq!(locks(&desk), ["0123 A:B+;C:D-"], "{text}");
    }
    let mut desk = desk();
    submit(&mut desk, "left one 0123 A:B+ and right one 0321 C:D-\nann: B:C+");
    assert_eq!(locks(&desk), ["0123 A:B+", "0321 C:D-"]);
}

#[test]
fn bare_pins_take_the_count_that_fits_the_game_or_else_ask() {
    let mut desk = desk();
    assert_eq!(submit(&mut desk, "23567 A:B+;C:D-;D:E+"), [Fate::Known("OC_Chest_Diego_Lock".into())]);
    assert_eq!(submit(&mut desk, "222 C:A+"), [Fate::Known("mill".into())]);
    assert_eq!(submit(&mut desk, "2345 A:D+"), [Fate::Queued(Kind::Add)]);
    let item = &desk.items()[0];
    let picks: Vec<&Pick> = item.choices.iter().map(|choice| &choice.pick).collect();
    assert_eq!((item.has_proposal(), picks), (false, vec![&Pick::CountedFrom(0), &Pick::CountedFrom(1)]));
    desk.rule(Kind::Add, Offer::Accept, 1, &[("name.en", "Barn")]);
    assert_eq!(desk.shown("lock-1234").entry.name["en"], "Barn");
    assert_eq!(desk.kinds(), [Kind::Unknown]);
}

#[test]
fn a_namesake_does_not_take_an_entry_s_id() {
    let mut desk = desk();
    submit(&mut desk, &record("x", "EN: Mill", "0123 A:B+", ""));
    desk.accept(&[Kind::Add]);
    assert_eq!(["mill", "lock-0123"].map(|id| desk.shown(id).entry.lock().pin_digits()), ["111", "0123"]);
}

#[test]
fn a_slip_is_taken_as_the_game_s_lock_unless_the_maintainer_says_otherwise() {
    let mut desk = desk();
    let (before, text) =
        (desk.column("id"), record("x", "EN: Shed; DE: Schuppen", "12455 C:D-;A:B+;D:E+", ""));
    assert_eq!(submit(&mut desk, &text), [Fate::Queued(Kind::Fix)]);
    desk.accept(&[Kind::Fix]);
    let name = &desk.shown("hut").entry.name;
    assert_eq!(
        (&name["en"][..], &name["de"][..], desk.column("id"), desk.kinds()),
        ("Hut", "Schuppen", before, vec![])
    );
    desk.undo();
    desk.rule(Kind::Fix, Offer::Accept, 1, &[]);
    assert_eq!(desk.shown("shed").entry.lock().pin_digits(), "12455");
}

#[test]
fn a_better_name_reaches_its_chest_and_no_other_text_replaces_ours_in_bulk() {
    let mut desk = desk();
    let suggest =
        |name| format!("[lock-6540]\nname=EN: {name}\nrules=\nstart_pos=6,5,4,0\nchest=NC_Chest_Lee_Lock\n");
    let text = [
        suggest("By the throne"),
        suggest("Under the bed"),
        record("x", "EN: Shed", DIEGO, ""),
        record("x", "DE: Mühle", "111 C:A+", ""),
    ];
    assert_eq!(
        submit(&mut desk, &text.concat()),
        [Kind::Chest, Kind::Chest, Kind::Enrich, Kind::Enrich].map(Fate::Queued)
    );
    desk.accept(&[Kind::Chest, Kind::Enrich]);
    assert_eq!(desk.column("name.en").iter().filter(|name| name.starts_with("By the throne")).count(), 3);
    assert_eq!([&desk.shown("hut").entry.name["en"], &desk.shown("mill").entry.name["de"]], ["Hut", "Mühle"]);
    assert_eq!(desk.kinds(), [Kind::Enrich, Kind::Chest]);

    [Kind::Enrich, Kind::Chest].into_iter().for_each(|kind| desk.rule(kind, Offer::Reject, 0, &[]));
    assert!(
        submit(&mut desk, &text.concat())
            .iter()
            .all(|fate| matches!(fate, Fate::Known(_) | Fate::Repeated(_)))
    );
    assert_eq!(desk.kinds(), []);
    assert!(matches!(submit(&mut desk, &suggest("a\u{202e}b"))[..], [Fate::Unreadable(Fault::Text(_))]));
}
