//! The JSON routes of `review-db`, each on the starter.

use journeys::{Root, Server};
use serde_json::{Value, json};

use crate::column;

fn figures(pins: &[u16], links: Value) -> Value {
    json!({ "holes": 7, "pins": pins, "links": links })
}

#[test]
fn describe_names_a_lock_and_offers_the_chests_that_the_pages_would() {
    let root = Root::starter();
    let server = Server::start(&root);
    let first_match = |pins: &[u16], typed: Value| {
        let asked = json!({ "lock": figures(pins, json!([])), "skill": "master", "typed": typed });
        server.ask("describe", asked)["matches"][0].clone()
    };
    let diego = first_match(&[1, 0, 5, 4, 3, 6], Value::Null);
    assert!(diego["title"].as_str().unwrap().contains("Diego") && diego["skill"] == "master", "{diego}");
    assert_eq!(first_match(&[1, 0, 5, 3, 3, 3], json!(3)), diego);

    let described = server.ask("describe", json!({ "lock": diego["lock"] }));
    assert_eq!((&described["known"]["link"], &described["can_add"]), (&diego["link"], &json!(false)));
    assert_eq!(column(described["skills"].as_array().unwrap(), "/skill"), ["untrained", "trained", "master"]);
}

#[test]
fn search_finds_what_the_search_box_does() {
    let root = Root::starter();
    let server = Server::start(&root);
    for text in ["kalom", "deigo", "216547"] {
        let found = server.ask("search", json!({ "text": text, "skill": "trained" }));
        let titles = column(found.as_array().unwrap(), "/title");
        assert_eq!(titles, server.get(&format!("/locks?q={text}")).texts(".chests strong"));
        assert_eq!(found[0]["skill"], "trained");
    }
    assert_eq!(server.ask("search", json!({ "text": "zzzz" })), json!([]));
}

#[test]
fn read_takes_any_notation_and_says_why_it_refuses_a_text() {
    let root = Root::starter();
    let server = Server::start(&root);
    let read = server.ask("read", json!({ "text": "Yix4ABIAASCSAE" }));
    assert_eq!(read[0]["lock"]["pins"], json!([1, 0, 5, 4, 3, 6]));
    assert!(read[0]["known"]["title"].as_str().unwrap().contains("Diego"));
    assert_eq!(server.ask("read", json!({ "text": "217" }))[0]["counted_from"], 1);
    assert!(server.ask("read", json!({ "text": "123 A:Z+" }))["error"].is_string());
}

#[test]
fn solve_gives_the_steps_and_the_pins_after_each() {
    let root = Root::starter();
    let solved = Server::start(&root).ask("solve", json!({ "lock": figures(&[1, 1], json!([[0, 1, 1]])) }));
    assert_eq!(column(solved["steps"].as_array().unwrap(), "/code"), ["1A2"]);
    assert_eq!(solved["positions"], json!([[1, 1], [3, 3]]));
}

#[test]
fn random_makes_a_solvable_lock_again_from_its_seed() {
    let root = Root::starter();
    let server = Server::start(&root);
    let made = server.ask("random", json!({ "difficulty": "easy" }));
    assert_eq!(server.ask("random", json!({ "difficulty": "easy", "seed": made["seed"] })), made);
    assert_eq!(server.ask("solve", json!({ "lock": made["lock"] }))["is_solvable"], true);
}

#[test]
fn wizard_learns_from_each_outcome_and_refuses_an_impossible_one() {
    let root = Root::starter();
    let server = Server::start(&root);
    let after = |outcomes: Value| {
        server.ask("wizard", json!({ "lock": figures(&[1, 2], json!([])), "outcomes": outcomes }))
    };
    assert_eq!(after(json!([]))["next"]["press"]["code"], "1A");

    let advice = after(json!([{ "moved": [null, "D"] }]));
    assert_eq!(advice["lock"]["links"], json!([[0, 1, -1]]));
    assert_eq!((&advice["pins"], &advice["unknown"]), (&json!([2, 1]), &json!([1])));
    assert!(after(json!(["jammed"]))["error"].is_string());
}
