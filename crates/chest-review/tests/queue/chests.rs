//! A chest has one name, one place and one set of loot, whatever happens to its entries or to the game.

use chest_model::{ChestKind, Facts, GameChest, GameItem, Loot, Skill};
use chest_review::verdict::{self, VerdictError};
use chest_review::{Kind, Offer, Snapshots, WorldSnapshot};

use crate::desk::{Desk, record, typed};

const DIEGO: (&str, &str) = ("OC_Chest_Diego_Lock", "01256 C:D-;A:B+;D:E+");
const ARENA: (&str, &str) = ("OA_Chest_04_Lock", "654 B:A-;A:C+");
const TRAINED: &str = "01256 A:B+;D:E+";

fn accepted(records: &[String], locks: &[(&str, &str)]) -> Desk {
    let mut desk = Desk::new(records);
    desk.sync(locks);
    desk.accept(&[Kind::Game]);
    desk
}

fn chest(desk: &Desk, id: &str) -> GameChest {
    desk.database().chests.iter().find(|chest| chest.id == id).map(|chest| (**chest).clone()).unwrap()
}

#[test]
fn an_edit_at_any_skill_reaches_all_three_and_moves_no_entry() {
    let mut desk = accepted(&[record("hut", "EN: Hut (no skill)", TRAINED, "")], &[DIEGO, ARENA]);
    let ids = desk.column("id");
    assert_eq!(desk.column("name.en")[0], "Hut (trained)");
    desk.edit(
        "oc-chest-diego-master",
        &[("name.en", "By the gate (master)"), ("tags", "gate"), ("img", "a.png")],
    );
    assert_eq!(desk.column("id"), ids);
    let of_diego = |field| [0, 4, 5].map(|at| desk.column(field).remove(at));
    assert_eq!(of_diego("name.en"), ["By the gate (trained)", "By the gate", "By the gate (master)"]);
    assert_eq!([of_diego("tags"), of_diego("img")], [["gate"; 3], ["a.png"; 3]]);
    assert_eq!((chest(&desk, DIEGO.0).aliases, desk.kinds()), (vec!["Hut".to_owned()], vec![]));
    let form = typed(&desk.shown(DIEGO.0).entry, &[("pins", "11256")]);
    assert_eq!(desk.save(DIEGO.0, &form), Err(VerdictError::FromGame));
}

#[test]
fn a_name_typed_on_a_game_item_is_the_chest_s() {
    let mut desk = Desk::new(&[record("hut", "EN: Hut", TRAINED, "")]);
    desk.sync(&[DIEGO]);
    desk.rule(Kind::Game, Offer::Accept, 0, &[("name.en", "Typed")]);
    assert_eq!(desk.column("name.en"), ["Typed (trained)", "Typed", "Typed (master)"]);
}

#[test]
fn entries_that_disagree_give_one_name_in_all_its_languages_and_the_rest_as_aliases() {
    let records = [
        record("hut", "EN: A hut; DE: Eine sehr kleine Hütte am Tor", DIEGO.1, "desc=On the left"),
        record("loft", "EN: The loft by the gate; DE: Boden beim Tor oben", TRAINED, "desc=Upstairs"),
    ];
    let mut desk = accepted(&records, &[DIEGO]);
    assert_eq!(desk.kinds(), [Kind::Chest]);
    desk.accept(&[Kind::Chest]);
    let diego = chest(&desk, DIEGO.0);
    assert_eq!([&diego.name["en"], &diego.name["de"]], ["The loft by the gate", "Boden beim Tor oben"]);
    assert_eq!(diego.aliases, ["A hut", "Eine sehr kleine Hütte am Tor"]);
    assert_eq!((&*diego.desc["en"], desk.kinds()), ("On the left\n\nUpstairs", vec![]));

    desk.change_ini("A hut", "A new and much longer name for the hut");
    desk.accept(&[Kind::Chest]);
    assert_eq!((chest(&desk, DIEGO.0).name, desk.kinds()), (diego.name, vec![]));
}

#[test]
fn junk_and_shared_names_are_replaced_or_told_apart() {
    for (names, expected) in [
        (["123", "EN: Orc arena"], ["Orc arena, chest 4", "Old Camp, Diego, chest"]),
        (["EN: By the fire"; 2], ["By the fire (chest 4)", "By the fire (Diego, chest)"]),
    ] {
        let records = [record("one", names[0], DIEGO.1, ""), record("two", names[1], ARENA.1, "")];
        let mut desk = accepted(&records, &[DIEGO, ARENA]);
        assert_eq!(desk.kinds(), [Kind::Chest; 2]);
        desk.accept(&[Kind::Chest]);
        assert_eq!([ARENA.0, DIEGO.0].map(|id| chest(&desk, id).name["en"].clone()), expected);
        assert_eq!(desk.kinds(), []);
    }
}

#[test]
fn twins_are_two_chests_that_share_their_entries() {
    let twins = [("NC_Chest_Lee_Lock", ARENA.1), ("NC_Chest_Gorn_Lock", ARENA.1)];
    let mut desk = accepted(&[record("lee", "EN: Lee's room", ARENA.1, "")], &twins);
    assert_eq!(
        (desk.column("name.en").remove(0), desk.kinds()),
        ("New Camp, Gorn, chest / Lee's room".into(), vec![])
    );
    assert_eq!(
        desk.save("lee", &typed(&desk.shown("lee").entry, &[("tags", "a")])),
        Err(VerdictError::Twins)
    );
    desk.edit(twins[1].0, &[("name.en", "Gorn's hut")]);
    assert_eq!(twins.map(|(id, _)| chest(&desk, id).name["en"].clone()), ["Lee's room", "Gorn's hut"]);
    assert_eq!(chest(&desk, twins[0].0).entries, chest(&desk, twins[1].0).entries);
}

#[test]
fn a_patch_loses_no_text_and_leaves_no_stale_entry() {
    let (lee, mud) = (("NC_Chest_Lee_Lock", "1111 A:B+;B:C+;C:D-"), ("OC_Chest_Mud_Lock", "222 A:B-;A:C+"));
    let records = [
        record("hut", "EN: Hut", DIEGO.1, "desc=On the left"),
        record("pit", "EN: In the pit", ARENA.1, "tags=sand"),
        record("room", "EN: Back room", lee.1, ""),
    ];
    let mut desk = accepted(&records, &[DIEGO, ARENA, lee]);
    crate::edits::translate(&mut desk, "hut", "Hütte");
    let before = [DIEGO.0, ARENA.0].map(|id| chest(&desk, id));
    let patched = [(DIEGO.0, "01255 C:D-;A:B+;D:E+"), (ARENA.0, "50505 A:E+;B:A-;C:D+"), mud];
    desk.sync(&patched);
    assert_eq!(desk.kinds(), [Kind::Game, Kind::Game, Kind::Game, Kind::Retired]);
    desk.accept(&[Kind::Game, Kind::Retired]);

    assert_eq!([DIEGO.0, ARENA.0].map(|id| GameChest { earlier_locks: vec![], ..chest(&desk, id) }), before);
    assert!(desk.build().published_entries().all(|entry| entry.in_game.is_some()));
    assert_eq!((desk.column("id").len(), desk.kinds()), (9, vec![]));
    desk.sync(&[&patched[..], &[lee]].concat());
    desk.accept(&[Kind::Game]);
    assert_eq!(chest(&desk, lee.0).name["en"], "Back room");
}

#[test]
fn a_dropped_entry_is_replaced_and_its_chest_keeps_its_name_and_its_id() {
    let mut desk = accepted(&[record("hut", "EN: Hut", DIEGO.1, "")], &[DIEGO]);
    let shown = desk.shown("hut");
    desk.decide(|context, _| verdict::drop_entry(context.build, &shown)).unwrap();
    assert_eq!([desk.column("id").remove(0), desk.column("name.en").remove(0)], ["hut", "Hut"]);
}

#[test]
fn facts_enter_by_a_verdict_and_need_no_snapshot_after_it() {
    let mut desk = accepted(&[record("hut", "EN: Hut", DIEGO.1, "")], &[DIEGO, ARENA]);
    let loot = vec![Loot { item: "ItMi_Orenugget".into(), count: 5 }];
    let facts =
        |at| Facts { kind: Some(ChestKind::Chest), loot: loot.clone(), at: Some(at), ..Facts::default() };
    desk.world = Some(
        WorldSnapshot {
            facts: [(DIEGO.0.into(), facts([0, 0, 0])), (ARENA.0.into(), facts([0, 1200, 300]))].into(),
            items: [("ItMi_Orenugget".into(), GameItem::default())].into(),
            ..WorldSnapshot::default()
        }
        .into(),
    );
    assert_eq!((chest(&desk, ARENA.0).facts, desk.kinds()), (Facts::default(), vec![Kind::Game; 2]));
    desk.accept(&[Kind::Game]);
    (desk.world, desk.snapshots) = (None, Snapshots::default());
    assert_eq!(chest(&desk, ARENA.0).hint["en"], "12 m north of “Hut”, 3 m higher");
    assert_eq!((&*desk.database().items[0].name["en"], desk.kinds()), ("Ore nugget", vec![]));
}

/// The English hints of chests that stand in a row, 10 m apart, from south to north.
fn hints(records: &[String], locks: &[(&str, &str)]) -> Vec<Option<String>> {
    let mut desk = accepted(records, locks);
    let facts = |n: i32| Facts { at: Some([0, 1000 * n, 0]), ..Facts::default() };
    let facts = locks.iter().zip(0..).map(|(lock, n)| (lock.0.into(), facts(n))).collect();
    desk.world = Some(WorldSnapshot { facts, ..WorldSnapshot::default() }.into());
    desk.accept(&[Kind::Game]);
    locks.iter().map(|lock| chest(&desk, lock.0).hint.get("en").cloned()).collect()
}

#[test]
fn chests_that_nobody_has_named_are_not_placed_by_each_other() {
    let armory = [("OC_Chest_Armory_01_Lock", "123 A:B+"), ("OC_Chest_Armory_02_Lock", "321 A:B+")];
    let hut = record("hut", "EN: The hut by the gate", DIEGO.1, "");
    let from_hut = |metres| Some(format!("{metres} m south of “The hut by the gate”"));
    let expected = [from_hut(20), from_hut(10), None];
    assert_eq!(hints(std::slice::from_ref(&hut), &[armory[0], armory[1], DIEGO]), expected);

    // A verdict on a name of digits writes the composed one down, which makes it no better.
    let composed = record("box", "EN: Old Camp, armory, chest 2", armory[1].1, "");
    assert_eq!(hints(&[hut, composed], &[armory[0], armory[1], DIEGO]), expected);
}

#[test]
fn a_shared_name_that_says_less_than_the_id_gives_way_to_the_composed_one() {
    let locks = [DIEGO, ("OC_Chest_Mud_Lock", "123 A:B+")];
    let mut desk = accepted(&locks.map(|(id, lock)| record(id, "EN: Old Camp, chest", lock, "")), &locks);
    desk.accept(&[Kind::Chest]);
    let names = locks.map(|(id, _)| chest(&desk, id).name["en"].clone());
    assert_eq!(names, ["Old Camp, Diego, chest", "Old Camp, Mud, chest"]);
    assert_eq!(desk.kinds(), []);
}

#[test]
fn with_the_whole_game_accepted_a_stray_entry_is_in_doubt_with_no_snapshot() {
    let mut desk = Desk::new(&[
        record("odd", "EN: Odd", "12 A:B+", ""),
        record("hut", "EN: Hut", "01255 A:B+;D:E+", ""),
    ]);
    desk.sync(&[DIEGO, ARENA]);
    desk.rule(Kind::Game, Offer::Accept, 0, &[]);
    assert!(chest_review::doubtful(&desk.build()).is_empty());
    desk.accept(&[Kind::Game]);
    desk.snapshots = Snapshots::default();
    assert_eq!(
        (chest_review::doubtful(&desk.build()).len(), desk.kinds()),
        (2, vec![Kind::Fix, Kind::Unknown])
    );
    let export = desk.database().at_skill(Skill::Master);
    let ids: Vec<&str> = export.entries.iter().map(|entry| entry.id()).collect();
    assert_eq!(ids, ["odd", "hut", "oa-chest-04-master", "oc-chest-diego-master"]);
    desk.accept(&[Kind::Fix, Kind::Unknown]);
    assert!(chest_review::doubtful(&desk.build()).is_empty());
}

#[test]
fn a_mistyped_pin_is_offered_its_way_back_though_only_some_of_the_game_is_accepted() {
    let mut desk =
        Desk::new(&[record("hut", "EN: Hut", DIEGO.1, ""), record("odd", "EN: Odd", "12 A:B+", "")]);
    desk.sync(&[DIEGO, ARENA]);
    desk.rule(Kind::Game, Offer::Accept, 0, &[]);
    desk.snapshots = Snapshots::default();
    desk.edit("hut", &[("pins", "11256")]);
    assert_eq!(desk.kinds(), [Kind::Fix]);
    desk.accept(&[Kind::Fix]);
    assert_eq!(chest(&desk, DIEGO.0).name["en"], "Hut");
}

#[test]
fn a_typed_name_is_no_junk_however_short_and_is_never_reworded_in_bulk() {
    let mut desk = accepted(&[record("hut", "EN: Hut", TRAINED, "")], &[DIEGO, ARENA]);
    desk.edit(DIEGO.0, &[("name.en", "By the gate"), ("name.ru", "Сундук Диего")]);
    assert_eq!(desk.kinds(), []);

    desk.edit(ARENA.0, &[("name.en", "By the gate")]);
    assert_eq!(desk.kinds(), [Kind::Chest; 2]);
    assert!(desk.items().iter().all(|item| !item.has_proposal()));
}
