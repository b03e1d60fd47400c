//! What players send, from a text to a verdict.

use chest_model::Catalogue;
use chest_review::submissions::{self, Fate, Fault, TooMany};
use chest_review::{Kind, Offer, Pick};
use lock_key::{Lock, LockError, Notation};

use crate::desk::{Desk, record};
use crate::world::{BODIES, id, texts_by_object, village};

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
    assert_eq!(desk.kinds(), [Kind::Add, Kind::Unknown], "the lock with no name waits");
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
        "Pins: 0123\nLinks: A:B+;C:D-",
        "[12:30] bob: 0123\nсвязи: A:B+;C:D-",
        "[12:30] bob: 0123\n[12:31] bob: A:B+;C:D-",
        "pins=0123 rules=A:B+;C:D-",
        "rules=A:B+;C:D- pins=0123",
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

    for kind in [Kind::Enrich, Kind::Chest] {
        desk.rule(kind, Offer::Reject, 0, &[]);
    }
    assert!(
        submit(&mut desk, &text.concat())
            .iter()
            .all(|fate| matches!(fate, Fate::Known(_) | Fate::Repeated(_)))
    );
    assert_eq!(desk.kinds(), []);
    assert!(matches!(submit(&mut desk, &suggest("a\u{202e}b"))[..], [Fate::Unreadable(Fault::Text(_))]));
}

#[test]
fn a_lock_that_is_wrapped_at_any_link_or_pin_is_read_whole() {
    let (pins, rules) = ("012456", "A:B+,F-;C:D-;E:A+,C-");
    let layouts = [
        "[x]\nname=Barn\nrules=RULES\nstart_pos=PINS",
        "[x]\nstart_pos=PINS\nrules=\"RULES\"",
        "PINS RULES",
        "[12:30] bob: PINS RULES by the gate",
        "RULES PINS",
    ];
    let mut texts = vec![
        format!("[12:30] bob: {pins} A:B+,F-;\n[12:30] bob: C:D-;E:A+,C-"),
        format!("\x1b[32m{pins} A:B+,F-;\x1b[0m\nC:D-;E:A+,C-"),
        format!("0 1 2\n4 5 6 {rules}"),
        format!("{rules} 0, 1, 2, 4,\n5, 6"),
        format!("rules=\n{rules}\nstart_pos=0, 1, 2,\n4, 5, 6"),
        format!("rules={rules}\nstart_pos=0,1,2,4,5\n,6"),
        "0,1,2,4,5,6|1>2+;1>6-;\n3>4-;5>1+;5>3-".to_owned(),
    ];
    for (layout, at) in layouts.iter().flat_map(|layout| (2..rules.len()).map(move |at| (layout, at))) {
        for line_break in ["\n", "\r\n> ", "\n\n"] {
            let wrapped = [&rules[..at], line_break, &rules[at..]].concat();
            texts.push(layout.replace("PINS", pins).replace("RULES", &wrapped));
        }
    }
    let start = desk();
    for text in texts {
        let mut desk = start.clone();
        assert_eq!(submit(&mut desk, &text), [Fate::Queued(Kind::Add)], "{text}");
        assert_eq!(locks(&desk), [format!("{pins} {rules}")], "{text}");
    }
}

#[test]
fn a_lock_whose_rest_is_missing_or_mistyped_is_held_back() {
    for text in [
        "0123 A:B+,",
        "0123 A:B+…",
        "0123 A:B+;C... Read more",
        "0123 A:B+; [...]",
        "0123 A:B+;C:\nthanks",
        "0123 A:B+,\nC,D-",
        "0123 A:B+; (edited)\nC:D-",
        "0123 A:B+\nand C:D-",
        "[12:30] bob: 0123 A:B+;\n[12:30] ann: hi\n[12:30] bob: C:D-",
        "0123 A:B+;\nbob — Today at 12:31\nC:D-",
        "[x]\nrules=A:B+\nstart_pos=0123\nC:D-",
        "[x]\nstart_pos=0123\nrules=A:B+,",
        "[x]\nrules=A:B+;\nand C:D-\nstart_pos=0123",
        "[x]\nstart_pos=0123\nrules=A:B+;\nC:D-;D:?+",
    ] {
        let mut desk = desk();
        let fates = submit(&mut desk, text);
        assert!(fates.iter().all(|fate| matches!(fate, Fate::Unreadable(_))), "{text}: {fates:?}");
    }
}

#[test]
fn whatever_others_say_in_a_chat_no_part_of_a_lock_is_queued() {
    let others = ["", "hi", "mine is 52106, anyone?", "52106", "B:C+", "like this?"];
    let start = desk();
    for (time, gap) in [("[12:30] ", "\n"), ("[12:30] ", "\n\n"), ("", "\n"), ("", "\n\n")] {
        for (between, after) in others.iter().flat_map(|between| others.map(|after| (between, after))) {
            let mut chat = vec![("ann", "0123 A:B+;"), ("bob", between), ("ann", "C:D-"), ("bob", after)];
            chat.retain(|(_, said)| !said.is_empty());
            let lines: Vec<String> =
                chat.iter().map(|(name, said)| format!("{time}{name}: {said}")).collect();

            let mut desk = start.clone();
            submit(&mut desk, &lines.join(gap));
            assert!(
                locks(&desk).iter().all(|lock| lock == "0123 A:B+;C:D-"),
                "{lines:?}: {:?}",
                locks(&desk)
            );
        }
    }
}

/// The English name that the item of `text` offers, and whether Accept all takes it.
fn offered_name(text: &str) -> (String, bool) {
    let mut desk = desk();
    submit(&mut desk, text);
    let [item] = &desk.items()[..] else { panic!("{text}") };
    let name = item.choices[0].result.as_ref().unwrap().name.get("en").cloned();
    (name.unwrap_or_default(), item.has_proposal())
}

#[test]
fn a_wrapped_name_is_joined_and_waits_for_a_person_where_that_is_a_guess() {
    let lock = "rules=A:B+\nstart_pos=0123";
    for (text, name, is_sure) in [
        (format!("[x]\nname=EN: By the\nold mill;\nDE: Mühle\n{lock}"), "By the old mill", true),
        (format!("[x]\n{lock}\nname=By the\nold mill"), "By the old mill", false),
        (format!("[x]\n{lock}\nname=\"Mill\"\nthanks"), "Mill", true),
        (format!("[x]\nname=EN: Tower; zh-\nHans: 塔\n{lock}"), "Tower", true),
        (format!("[x]\nname=Mill  # checked\n{lock}"), "Mill  # checked", false),
        (format!("[x]\n{lock}\nname=Mill\n\nthanks"), "Mill", true),
        (format!("[x]\n{lock}\nname=Mill\n[12:30] bob: thanks"), "Mill", true),
        (format!("```\n[x]\n{lock}\nname=Mill\n```\nthanks"), "Mill", true),
    ] {
        assert_eq!(offered_name(&text), (name.into(), is_sure), "{text}");
    }
}

#[test]
fn the_words_of_a_message_are_offered_as_a_name_and_only_a_plain_one_is_taken_in_bulk() {
    let long = "the chest behind the mill, under the stairs of the old guardhouse";
    for (text, name, is_sure) in [
        ("the chest behind the mill: 0123 A:B+", "the chest behind the mill", true),
        ("[12:30] bob: the chest behind the mill: 0123 A:B+", "the chest behind the mill", true),
        ("door in the cellar:\npins 0 1 2 3\nlinks A:B+", "door in the cellar", true),
        (&format!("{long}\nby the gate: 0123 A:B+"), &format!("{long} by the gate"), false),
        (
            "Behind the mill, the\nchest on the left: 0123 A:B+",
            "Behind the mill, the chest on the left",
            false,
        ),
        ("the chest by the yew: `0123 A:B+`", "the chest by the yew", true),
        ("**chest by the yew**: 0123 A:B+", "chest by the yew", true),
        ("chest by the bog: 0123 A:B+ (not 100% sure)", "chest by the bog", false),
        ("0123 A:B+ - behind the mill", "behind the mill", false),
        ("hi all, found a chest: 0123 A:B+", "hi all, found a chest", false),
        ("bob: 0123 A:B+", "", false),
        ("0123 A:B+", "", false),
        ("[x]\nrules=A:B+\nstart_pos=0123", "", false),
    ] {
        assert_eq!(offered_name(text), (name.into(), is_sure), "{text}");
    }
    assert_eq!(submit(&mut desk(), "the chest of the miller: 111 C:A+"), [Fate::Known("mill".into())]);
}

#[test]
fn a_block_from_a_mail_s_source_is_held_back_for_that() {
    let text = "[x]\nname=3DBarn\nrules=3DA:B+\nstart_pos=3D0123";
    assert_eq!(submit(&mut desk(), text), [Fate::Unreadable(Fault::MailSource)]);
    assert_eq!(offered_name("[x]\nname=3D room\nrules=A:B+\nstart_pos=0123"), ("3D room".into(), true));
}

#[test]
fn a_waiting_submission_follows_its_chest_through_a_game_patch() {
    let (mut desk, mut world) = village();
    submit(&mut desk, &format!("[x]\nname=EN: Under the millstone\nchest={}\n", id("Miller")));
    submit(&mut desk, &record("x", "PL: Za kuźnią", BODIES[1], ""));
    submit(&mut desk, &format!("[x]\nname=EN: By the vats\nchest={}\n", id("Tanner")));
    world.objects.extend([(1, id("Smith")), (2, id("Miller"))]);
    world.rename(&id("Tanner"), "OC_Tannery_Lock");
    world.accept_patch(&mut desk);

    desk.accept(&[Kind::Chest, Kind::Enrich]);
    let texts = texts_by_object(&desk);
    let name = |object: u32, code: &str| texts[&object][0][code].as_str().unwrap_or_default();
    assert_eq!([name(1, "en"), name(1, "pl")], ["Under the millstone", ""]);
    assert_eq!([name(2, "en"), name(2, "pl")], ["Behind the Smith workshop", "Za kuźnią"]);
    assert_eq!(name(5, "en"), "By the vats");
}
