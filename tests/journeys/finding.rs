//! The lock browser, and what a script asks the server.

use journeys::{Root, Server, record};
use serde_json::{Value, json};

use crate::column;

fn lock(pins: &[u8], links: Value) -> Value {
    json!({ "holes": 7, "pins": pins, "links": links })
}

#[test]
fn the_three_skills_of_a_chest_are_one_result_and_one_page() {
    let root = Root::starter();
    let server = Server::start(&root);
    assert_eq!(server.get("/locks?q=deigo").texts(".chests .digits"), ["216547"]);
    assert_eq!(
        server.get("/locks?region=Old+Mine&skill=master").texts(".chests strong"),
        ["Old Mine, Aaron's chest"]
    );
    let page =
        server.get("/lock?id=oc-chest-diego-master").shows("Tier 5").shows("takes away: 5→2 (opposite way)");
    assert_eq!(page.texts(".variants h2"), ["Untrained", "Trained", "Master"]);
    assert!(page.texts(".variants .summary")[0].ends_with("40 presses · 11 steps"));
    assert_eq!(page.attribute("[data-copy^=Y]", "data-copy"), "Yix4ABIAASCSAE");
}

#[test]
fn matches_are_ranked_by_their_first_pins_and_narrowed_by_links() {
    let chests =
        [("two", "1200 A:B+"), ("three", "1250 A:B-"), ("longer", "12500 A:B+"), ("one", "1000 A:B+")];
    let root = Root::with_ini(&chests.map(|(name, lock)| record(name, name, lock, "")));
    let server = Server::start(&root);
    let titles = |links| {
        column(
            server.ask("describe", json!({ "lock": lock(&[1, 2, 5, 3], links) }))["matches"]
                .as_array()
                .unwrap(),
            "/title",
        )
    };
    assert_eq!(titles(json!([])), ["three", "longer", "two"]);
    assert_eq!(titles(json!([[0, 1, 1]])), ["longer", "two", "one"]);
}

#[test]
fn solving_says_already_open_no_solution_and_too_large() {
    let root = Root::starter();
    let server = Server::start(&root);
    let says = |lock: Value, field: &str| {
        server.ask("solve", json!({ "lock": lock }))[field].as_str().unwrap().to_owned()
    };
    assert!(says(lock(&[3, 3], json!([])), "headline").starts_with("Already open"));
    assert!(says(lock(&[1, 2], json!([[0, 1, 1], [1, 0, 1]])), "headline").starts_with("No solution"));
    assert_eq!(says(lock(&[0, 6], json!([])), "headline"), "6 presses · 2 steps");
    assert!(
        says(json!({ "holes": 9, "pins": vec![0; 8], "links": [] }), "error").contains("over 6000000 states")
    );
    assert!(says(lock(&[1, 2], json!([[0, 9, 1]])), "error").contains("does not have"));
}

#[test]
fn pasted_digits_are_offered_counted_from_one_and_from_zero() {
    let root = Root::starter();
    let server = Server::start(&root);
    let pins = |text| {
        column(server.ask("read", json!({ "text": text, "holes": 7 })).as_array().unwrap(), "/lock/pins")
    };
    assert_eq!(pins("1 2 3"), ["[0,1,2]", "[1,2,3]"]);
    assert_eq!(pins("127"), ["[0,1,6]"]);
    assert_eq!(pins("120"), ["[1,2,0]"]);
    assert_eq!(pins("123 A:B+"), ["[1,2,3]"]);
}
