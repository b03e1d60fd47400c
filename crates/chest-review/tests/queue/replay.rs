//! Decisions that were written by hand, replayed over an ini that changes.

use chest_db::{Act, Finding, Orphaned};
use chest_model::Database;
use chest_review::verdict::Decided;
use chest_review::{Kind, Offer};
use serde_json::{Value, json};

use crate::desk::{Desk, record};

fn two_chests(decisions: Value) -> Desk {
    let records = [record("well", "EN: Well", "123 A:B+", ""), record("barn", "EN: Barn", "456 B:C-", "")];
    Desk::new(&records).with_decisions(decisions)
}

fn entry(id: &str, name: &str, rules: &str, pos: [u8; 3]) -> Value {
    json!({ "id": id, "name": { "en": name }, "rules": rules, "pos": pos, "tags": [], "img": [] })
}

#[test]
fn replays_drops_overrides_additions_and_translations_that_only_fill() {
    let mut curated = entry("old-well", "Old well", "A:B+", [1, 2, 3]);
    curated["loot"] = json!({ "ore": 5 });
    let desk = two_chests(json!({
        "drops": ["4,5,6|2>3-"],
        "overrides": [{ "key": "1,2,3|1>2+", "entries": [curated] }],
        "additions": [entry("mill", "Mill", "", [0, 0, 1])],
        "translations": {
            "1,2,3|1>2+": { "name": { "en": "Ignored", "pl": "Studnia" }, "byId": { "old-well": { "desc": { "de": "Tief" } } } }
        },
    }));
    assert_eq!(desk.column("id"), ["old-well", "mill"]);
    let well = &desk.entries()[0];
    assert_eq!(well["name"], json!({ "en": "Old well", "pl": "Studnia" }));
    assert_eq!((&well["desc"]["de"], &well["loot"]["ore"]), (&json!("Tief"), &json!(5)));
    assert!(matches!(desk.build().findings[..], [Finding::Dropped { .. }, Finding::PerhapsUnseen(1)]));
}

#[test]
fn ids_stay_unique_and_translations_follow_a_renamed_section() {
    let desk = two_chests(json!({
        "overrides": [{ "key": "4,5,6|2>3-", "entries": [entry("well", "Barn", "B:C-", [4, 5, 6])] }],
        "translations": { "1,2,3|1>2+": { "byId": { "fountain": { "name": { "de": "Brunnen" } } } } },
    }));
    assert_eq!([desk.column("id"), desk.column("name.de")], [["well-2", "well"], ["Brunnen", ""]]);
}

#[test]
fn a_rejected_record_that_is_dropped_gives_no_warning_and_keeps_its_override() {
    let row = json!({ "key": "2,2,2|1>3+", "entries": [entry("bad", "Bad", "A:B,C+", [2, 2, 2])] });
    let mut desk = two_chests(json!({ "drops": ["2,2,2|1>3+"], "overrides": [row] }));
    desk.ini += &record("bad", "Bad", "222 A:B,C+", "");
    assert!(matches!(desk.build().findings[..], [Finding::Dropped { .. }]));
    desk.edit("well", &[("name.en", "Deep well")]);
    assert_eq!(desk.decisions.text().parse::<Value>().unwrap()["overrides"][0], row);
}

#[test]
fn a_changed_link_orphans_the_decisions_and_accepting_moves_them() {
    let mut desk = two_chests(json!({
        "overrides": [{ "key": "1,2,3|1>2+", "entries": [entry("well", "Old well", "A:B+", [1, 2, 3])] }],
        "translations": { "1,2,3|1>2+": { "name": { "de": "Brunnen" } } },
    }));
    desk.change_ini("A:B+", "A:B-");
    let decisions = vec![Orphaned::Override, Orphaned::Translations];
    assert_eq!(desk.build().findings, [Finding::Orphan { key: "1,2,3|1>2+".parse().unwrap(), decisions }]);
    desk.accept(&[Kind::Orphan]);
    assert_eq!(desk.entries()[0]["name"], json!({ "en": "Old well", "de": "Brunnen" }));
    assert_eq!((&*desk.locks()[0], desk.kinds()), ("123 A:B-", vec![]));
}

#[test]
fn a_moved_override_hides_only_its_own_record() {
    for mended in [record("typo", "EN: Typo", "123 A:B+", ""), String::new()] {
        let well = record("well", "EN: Well; DE: Brunnen", "123 A:B+", "");
        let mut desk = Desk::new(&[well.clone(), record("typo", "EN: Typo", "124 A:B+", "")]);
        desk.edit("typo", &[("name.en", "Edited")]);
        desk.ini = well + &mended;
        desk.accept(&[Kind::Orphan]);
        assert_eq!(desk.column("name.en"), ["Well", "Edited"]);
        assert_eq!(desk.kinds(), [Kind::Dedup]);
    }
}

#[test]
fn a_rename_under_an_override_is_a_changed_item_each_time() {
    let mut desk = two_chests(json!({}));
    desk.edit("well", &[("name.de", "Brunnen")]);
    desk.change_ini("EN: Well", "EN: Dry well");
    desk.rule(Kind::Changed, Offer::Reject, 0, &[]);
    assert_eq!((&*desk.column("name.en")[0], desk.kinds()), ("Well", vec![]));
    desk.change_ini("EN: Dry well", "EN: Wet well");
    desk.accept(&[Kind::Changed]);
    assert_eq!(desk.entries()[0]["name"], json!({ "en": "Wet well", "de": "Brunnen" }));
}

#[test]
fn a_bootstrap_keeps_drops_and_translations_and_gives_the_order_back() {
    let translations = json!({ "1,2,3|1>2+": { "name": { "de": "Brunnen" } } });
    let mut desk = two_chests(json!({ "drops": ["1,1,1|1>3+"], "translations": translations }));
    desk.ini += &(record("junk", "Junk", "111 A:C+", "") + &record("extra", "Extra", "222 A:C+", ""));
    let mut wanted = desk.entries()[..2].to_vec();
    wanted.reverse();
    wanted[0]["name"]["pl"] = json!("Stodoła");
    let target = Database::parse(&json!({ "entries": wanted }).to_string()).unwrap();
    desk.commit(|context, _| {
        let editor = chest_db::bootstrap(context.build, &target, &Default::default()).unwrap();
        Decided { editor, act: Act::Bootstrap, subject: String::new() }
    });
    assert_eq!(desk.entries(), wanted);
    assert_eq!(json!(desk.decisions.drops), json!(["1,1,1|1>3+", "2,2,2|1>3+"]));
    assert_eq!(json!(desk.decisions.translations), translations);
}
