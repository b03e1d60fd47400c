//! Verdicts, through forms sent with no JavaScript.

use journeys::site::lock_page;
use journeys::{Root, Server, record};
use serde_json::json;

use crate::{DECISIONS, INI, column, lock_of};

const ACCEPT: (&str, &str) = ("verdict", "accept");

pub fn duplicates() -> Root {
    Root::with_ini(&[
        record("well", "EN: Well; DE: Der alte Brunnen", "123 A:B+;B:C-", "tags=Yard, water"),
        record(
            "old_well",
            "EN: The old well in the yard; DE: Brunnen; PL: Studnia",
            "123 B:C-;A:B+",
            "tags=yard, deep",
        ),
    ])
}

#[test]
fn a_newcomer_finishes_the_starter_s_queue_and_rebuilds() {
    let root = Root::starter();
    let server = Server::start(&root);
    let mut page = server.get(&server.get("/").shows("3 items wait").attribute("#start", "href"));
    for _ in 0..3 {
        page = server.submit(&page.main_form(), &[ACCEPT]).shows("Saved.");
    }
    let page = page.shows("The queue is empty");
    server.submit(&page.form("main [action='/rebuild']"), &[]).shows("0 added, 3 removed");
    assert_eq!(root.json("chests.json")["entries"].as_array().unwrap().len(), 78);
    root.ok("build-db --check");
}

#[test]
fn the_form_shows_where_each_text_came_from_and_takes_a_field_or_a_whole_candidate() {
    let root = duplicates();
    let server = Server::start(&root);
    let page = server.first("dedup");
    assert_eq!(page.texts("[id='name.en'] + .from, [id='name.de'] + .from"), ["from 2", "from 1"]);
    let one = server.submit(&page.main_form(), &[("take", "2 name.de"), ("name.ru", "Колодец")]).main_form();
    assert_eq!([&one.fields["name.de"], &one.fields["name.ru"]], ["Brunnen", "Колодец"]);
    server.submit(&server.submit(&one, &[("take", "1")]).main_form(), &[ACCEPT]);
    let entries = root.build();
    assert_eq!((entries.len(), &entries[0]["id"]), (1, &json!("well")));
    // The first candidate has no Polish or Russian, so taking all of it leaves those.
    assert_eq!(
        entries[0]["name"],
        json!({ "en": "Well", "de": "Der alte Brunnen", "pl": "Studnia", "ru": "Колодец" })
    );
}

#[test]
fn a_conflict_is_settled_by_the_choice_that_its_page_shows() {
    let root = Root::with_ini(&[record("one", "One", "123 A:B+", ""), record("two", "Two", "456 A:B+", "")]);
    root.write("pages/theirs.en.html", lock_page("Their name", "Upstairs.", "124 A:B+"));
    root.ok("sync-uml --cache pages");
    let server = Server::start(&root);
    let page = server.first("conflict");
    assert!(page.texts(".chips a")[3].starts_with("Give 2 their pins"));
    server.submit(&server.get(&page.attribute(".chips a:nth-child(4)", "href")).main_form(), &[ACCEPT]);
    let entries = root.build();
    assert_eq!(entries.iter().map(lock_of).collect::<Vec<_>>(), ["123 A:B+", "124 A:B+"]);
    assert_eq!(entries[1]["sources"], json!({ "desc.en": "https://unlockmyloot.com/en/locks/theirs/" }));
}

#[test]
fn texts_translations_and_later_verdicts_follow_a_corrected_lock() {
    let root = Root::with_ini(&[record("stuck", "EN: Stuck", "123 A:B+;B:A+", "desc=In the loft")]);
    root.write(
        DECISIONS,
        json!({ "translations": { "1,2,3|1>2+;2>1+": { "name": { "de": "Klemmt" } } } }).to_string(),
    );
    let server = Server::start(&root);
    let form = server.first("unsolvable").main_form();
    server.submit(&form, &[("verdict", "correct")]).has_status(422).shows("The lock is as it was");
    server.submit(&form, &[("verdict", "correct"), ("pins", "103")]).has_status(422).shows("No solution");
    server.submit(&form, &[("verdict", "correct"), ("rules", "a:b+")]).has_status(200);
    server.edit("stuck", &[("pins", "1 2 4"), ("tags", "loft")]).has_status(200);
    let entry = &root.build()[0];
    assert_eq!((lock_of(entry), &entry["tags"]), ("124 A:B+".to_owned(), &json!(["loft"])));
    assert_eq!([&entry["name"]["de"], &entry["desc"]["en"]], ["Klemmt", "In the loft"]);
    assert!(root.queue("").is_empty());
}

#[test]
fn what_the_form_does_not_change_is_kept_exactly() {
    let root = Root::with_ini(&[record("other", "Other", "456 A:B+", "")]);
    let mut entry = json!({
        "id": "well", "name": { "pl": "Studnia", "en": "Well" }, "desc": { "en": "\nOne\r\nTwo " },
        "rules": "B:C-;A:B+", "pos": [1, 2, 3], "tags": ["a, b"], "img": ["well.png"], "loot": [1],
    });
    root.write(DECISIONS, json!({ "additions": [entry] }).to_string());
    let server = Server::start(&root);
    server.edit("well", &[]).shows("Nothing had changed");
    let mut form = server.get("/entry?id=well").main_form();
    form.fields.shift_remove("name.pl");
    server.submit(&form, &[("name.en", "Old well")]).shows("Saved.");
    entry["name"]["en"] = json!("Old well");
    assert_eq!(root.build()[1], entry);
}

#[test]
fn a_double_click_or_a_second_tab_makes_one_verdict() {
    let root = duplicates();
    let server = Server::start(&root);
    let form = server.first("dedup").main_form();
    server.submit(&form, &[ACCEPT]).has_status(200);
    server
        .submit(&form, &[ACCEPT, ("name.en", "Typed in vain")])
        .has_status(409)
        .shows("already changed")
        .shows("Typed in vain");
    assert_eq!(root.decisions()["history"].as_array().unwrap().len(), 1);

    let form = server.get("/entry?id=old-well").main_form();
    server.submit(&form, &[("name.en", "First tab")]).has_status(200);
    server.submit(&form, &[("name.de", "Zweiter")]).shows("Saved.");
    let asked = server
        .submit(&form, &[("name.en", "Second tab")])
        .has_status(409)
        .shows("Saved meanwhile: First tab");
    assert_eq!([&root.build()[0]["name"]["en"], &root.build()[0]["name"]["de"]], ["First tab", "Zweiter"]);
    server.submit(&asked.main_form(), &[]).shows("Saved.");
    assert_eq!([&root.build()[0]["name"]["en"], &root.build()[0]["name"]["de"]], ["Second tab", "Zweiter"]);

    // A script that does not say what its fields showed is held to the version of the whole.
    let mut blind = form.clone();
    blind.fields.retain(|name, _| !name.starts_with("was."));
    server.submit(&blind, &[("name.ru", "Колодец")]).has_status(409);
}

#[test]
fn accept_all_acts_on_what_the_filter_shows() {
    let root = Root::starter();
    let server = Server::start(&root);
    let preview = server.get(&server.get("/queue?kind=dedup&q=huno").attribute("#accept-shown", "href"));
    server.submit(&preview.shows("Accept 1 proposal").shows("0 added, 1 removed").main_form(), &[]);
    assert_eq!(root.queue("dedup").len(), 2);
}

#[test]
fn the_rebuild_preview_says_when_a_rebuild_would_be_refused() {
    let root = Root::with_ini(&[record("one", "One", "123 A:B+", ""), record("two", "Two", "456 A:B+", "")]);
    root.build();
    let server = Server::start(&root);
    root.write(INI, record("one", "One", "123 A:B+", ""));
    server.get("/rebuild?lang=de").shows("würde abgelehnt").shows("1 von 2");
    root.write("chests.json", "{ \"entries\": [");
    assert!(server.get("/rebuild").shows("is damaged at line 1").forms("main form").is_empty());
}

#[test]
fn the_history_names_the_chest_and_only_what_changed_in_the_reader_s_language() {
    let root = Root::starter();
    let server = Server::start(&root);
    server.edit("oc-chest-diego-master", &[("name.de", "Altes Lager, Diegos Kiste")]);
    let page = server.get("/history?lang=de");
    assert_eq!(page.texts(".verdict h2"), ["Bearbeitet · Altes Lager, Diegos Kiste"]);
    assert_eq!(
        page.texts(".changes > *"),
        [
            ["Name DE", "Altes Lager, Diegos Truhe", "Altes Lager, Diegos Kiste"],
            ["Andere Namen", "", "Altes Lager, Diegos Truhe"]
        ]
        .concat()
    );
    assert_eq!(
        column(&root.build(), "/name/de").iter().filter(|name| name.contains("Diegos Kiste")).count(),
        3
    );
}

#[test]
fn a_failed_form_keeps_what_was_typed() {
    let root = duplicates();
    let server = Server::start(&root);
    let typed = [("name.ru", "Колодец"), ("rules", "A:B")];
    let page = server.submit(&server.first("dedup").main_form(), &[ACCEPT, typed[0], typed[1]]);
    let form = page.has_status(422).shows("The link A:B needs a + or a -").main_form();
    assert!(typed.iter().all(|(name, value)| form.fields[*name] == *value));
    server
        .submit(&form, &[("verdict", "correct"), ("rules", "A:B-")])
        .has_status(422)
        .shows("Accept saves both");
    server.submit(&form, &[ACCEPT, ("rules", "A:B-"), ("id", " ")]).has_status(422).shows("is empty");
    server.submit(&form, &[ACCEPT, ("rules", "A:B-")]).has_status(200);
    let entries = root.build();
    assert_eq!(
        (lock_of(&entries[0]), column(&entries, "/name/ru")),
        ("123 A:B-".to_owned(), vec!["Колодец".to_owned()])
    );
}

#[test]
fn skipping_everything_shows_the_true_count() {
    let root = Root::starter();
    let server = Server::start(&root);
    let last = (0..3).fold(server.first("dedup"), |page, _| server.get(&page.attribute("#skip", "href")));
    last.shows("Still waiting for a verdict: 3");
    assert_eq!(server.get("/queue?q=huno").texts(".list strong"), ["Old Camp, Huno's chest"]);
}

#[test]
fn a_dropped_lock_stays_out_and_an_added_one_comes_in() {
    let root = duplicates();
    root.build();
    let server = Server::start(&root);
    server.decide("dedup", &[("verdict", "drop")]);
    let form = server.get("/add?lock=3.531.saaoaa").main_form();
    server.submit(&form, &[("name.en", "Mill door")]).shows("Mill door");
    server.submit(&form, &[("name.en", "Again")]).has_status(422).shows("already has this lock");
    assert_eq!(column(&root.build(), "/id"), ["mill-door"]);
}

#[test]
fn a_bulk_accept_takes_only_what_its_preview_showed() {
    let root = Root::starter();
    let server = Server::start(&root);
    let seen = server.get("/accept/dedup").shows("Accept all 3").shows("Hunos Truhe").main_form();
    root.replace(INI, "Hunos Truhe", "Hunos Kiste");
    server.submit(&seen, &[]).has_status(409);
    server.submit(&server.get("/accept/dedup").main_form(), &[]).shows("0 items wait");
    assert_eq!(server.get("/history").texts(".verdict h2"), ["Accepted · Duplicates × 3"]);
}

#[test]
fn the_database_s_own_glossary_is_read_and_its_findings_are_put_into_words() {
    let root = Root::with_ini(&[record("chest", "RU: Сундук Зоркина; EN: Sorkin's chest", "123 A:B+", "")]);
    root.write("db/glossary.json", r#"{ "characters": { "Зоркин": "Zorkin" } }"#);
    root.ok("review-db list text").says("“Zorkin”");
}

#[test]
fn the_open_lock_that_the_add_page_starts_from_is_not_saved() {
    let root = Root::starter();
    let (server, before) = (Server::start(&root), root.decisions());
    let page = server.submit(&server.get("/add").main_form(), &[("name.en", "Barn"), ("verdict", "save")]);
    page.shows("open already").shows("Barn");
    assert_eq!(root.decisions(), before);
}
