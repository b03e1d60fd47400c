//! The game's own list, and what it says of our entries.

use chest_model::Skill;
use chest_review::{Difference, Kind, Mistake, Note, Offer};
use serde_json::json;

use crate::desk::{Desk, record};

const DIEGO: (&str, &str) = ("OC_Chest_Diego_Lock", "01256 C:D-;A:B+;D:E+");

fn synced(name: &str, lock: &str) -> Desk {
    let mut desk = Desk::new(&[record("hut", name, lock, "")]);
    desk.sync(&[DIEGO]);
    desk
}

#[test]
fn each_skill_gets_an_entry_and_twins_share_theirs() {
    let mut desk = synced("EN: Hut; DE: Hütte", "01256 A:B+;D:E+");
    desk.sync(&[DIEGO, ("NC_Chest_Lee_Lock", "654 B:A-;A:C+"), ("NC_Chest_Gorn_Lock", "654 B:A-;A:C+")]);
    desk.accept(&[Kind::Game]);
    let locks = ["01256 A:B+;D:E+", "654 A:C+;B:A-", "654 A:C+", "654", "01256 A:B+;C:D-;D:E+", "01256 D:E+"];
    assert_eq!(desk.locks(), locks);
    let entries = desk.entries();
    let skills: Vec<_> = entries.iter().map(|entry| &entry["inGame"]["skill"]).collect();
    assert_eq!(skills, ["trained", "untrained", "trained", "master", "untrained", "master"]);
    assert_eq!(entries[5]["name"]["de"], "Hütte (Meister)");
    assert_eq!(entries[5]["name"]["ru"], "Старый лагерь, Диего, сундук (мастер)");
    assert_eq!(entries[3]["inGame"]["ids"], json!(["NC_Chest_Gorn_Lock", "NC_Chest_Lee_Lock"]));
    desk.undo();
    assert_eq!(desk.locks(), locks[..1]);
}

#[test]
fn a_wrong_entry_gets_its_likely_lock_and_the_cause() {
    let near = |difference| Mistake::Near(vec![difference]);
    for (recorded, skill, mistake) in [
        ("01246 A:B+;C:D-;D:E+", Skill::Untrained, near(Difference::Pin { plate: 3, recorded: 4, right: 5 })),
        (
            "01256 A:B-;C:D-;D:E+",
            Skill::Untrained,
            near(Difference::Link { from: 0, to: 1, recorded: -1, right: 1 }),
        ),
        ("65210 A:B+;D:E+", Skill::Trained, Mistake::Reversed),
        ("33356 D:E+", Skill::Master, Mistake::OtherPins),
    ] {
        let mut desk = synced("EN: Hut", recorded);
        assert_eq!(desk.notes(Kind::Fix), [Note::Fix { ids: vec![DIEGO.0.into()], skill, mistake }]);
        desk.accept(&[Kind::Fix]);
        assert_eq!([desk.column("name.en"), desk.column("pins")], [["Hut"], ["01256"]]);
        assert_eq!(desk.notes(Kind::Fix), []);
    }
}

#[test]
fn an_unknown_lock_is_kept_or_dropped_for_good() {
    for (offer, left) in [(Offer::Accept, 1), (Offer::Drop, 0)] {
        let mut desk = synced("Odd", "12 A:B+");
        desk.rule(Kind::Unknown, offer, 0, &[]);
        assert_eq!((desk.notes(Kind::Unknown), desk.locks().len()), (vec![], left));
    }
}

#[test]
fn a_patch_that_only_reorders_the_links_is_a_change() {
    let mut desk = synced("Hut", DIEGO.1);
    desk.accept(&[Kind::Game]);
    desk.sync(&[(DIEGO.0, "01256 D:E+;A:B+;C:D-")]);
    assert_eq!(desk.kinds(), [Kind::Game]);
    desk.accept(&[Kind::Game]);
    assert_eq!(desk.locks()[2], "01256 C:D-");
}

#[test]
fn an_edit_follows_its_record_through_a_typo_in_the_ini_and_back() {
    for kinds in [&[Kind::Orphan, Kind::Fix][..], &[Kind::Fix]] {
        let mut desk = synced("EN: A rather long name", "01256 A:B+;C:D-;D:E+");
        desk.edit("hut", &[("name.en", "Mine")]);
        desk.accept(&[Kind::Game]);
        let before = desk.entries();
        desk.change_ini("01256", "01255");
        for &kind in kinds {
            assert_eq!(desk.notes(kind).len(), 1);
            desk.accept(&[kind]);
        }
        assert_eq!((desk.entries(), desk.kinds()), (before, vec![]), "{kinds:?}");
    }
}
