//! Turning a `chests.json` back into decisions.

use journeys::{Root, record};
use serde_json::json;

use crate::DECISIONS;

#[test]
fn someone_with_no_ini_gets_their_database_back() {
    let (old, root) = (Root::starter(), Root::empty());
    root.write("old.json", old.read("chests.json"));
    root.ok("build-db --bootstrap old.json");
    assert_eq!(root.build(), old.build());
    root.ok("build-db --bootstrap old.json").says("already give");
}

#[test]
fn drops_and_translations_are_kept_and_the_order_comes_back() {
    let locks = [("well", "123 A:B+"), ("barn", "456 B:C-"), ("junk", "111 A:C+"), ("extra", "222 A:C+")];
    let root = Root::with_ini(&locks.map(|(name, lock)| record(name, name, lock, "")));
    let translations = json!({ "1,2,3|1>2+": { "name": { "de": "Brunnen" } } });
    root.write(DECISIONS, json!({ "drops": ["1,1,1|1>3+"], "translations": translations }).to_string());
    let mut wanted = root.build()[..2].to_vec();
    wanted.reverse();
    wanted[0]["name"]["pl"] = json!("Stodoła");
    root.write("old.json", json!({ "v": 1, "entries": wanted }).to_string());

    root.ok("build-db --bootstrap old.json");
    assert_eq!(root.build(), wanted);
    assert_eq!(root.decisions()["drops"], json!(["1,1,1|1>3+", "2,2,2|1>3+"]));
    assert_eq!(root.decisions()["translations"], translations);
}
