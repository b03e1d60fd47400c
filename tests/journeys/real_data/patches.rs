//! Game patches and broken sources, on the community's data and on the roots that earlier releases stored.

use std::process::Command;

use journeys::{Kit, Root, data, record};
use serde_json::Value;

use super::curated;
use crate::patches::{chest, texts_by_place};
use crate::{DECISIONS, INI};

const SETUP: &str = "review-db setup --from kit";

fn oc(owner: &str) -> String {
    format!("OC_Chest_{owner}_Lock")
}

/// Something of every kind, each on chests of its own.
fn patch(kit: &Kit<'_>) {
    kit.set_lock(&oc("Scatty"), "0605 A:B+;C:D-;B:D+");
    let (grim, stone) = (kit.body(&oc("Grim")), kit.body(&oc("Stone")));
    kit.set_body(&oc("Grim"), &stone);
    kit.set_body(&oc("Stone"), &grim);
    kit.set_body("NC_Chest_Cellar_Lock", &kit.body(&oc("Bartholo")));
    kit.rename(&oc("Diego"), "OC_Chest_Renamed_Lock");
}

#[test]
#[ignore = "needs the real data"]
fn no_patch_of_the_whole_game_changes_a_text() {
    let root = curated();
    let kit = Kit::real(&root);
    root.ok(SETUP).says("which the game does not define");
    let (texts, decisions) = (texts_by_place(&root), root.read(DECISIONS));
    root.ok(SETUP).says("no change");
    assert!(root.read(DECISIONS) == decisions);
    assert!(!chest(&root, &oc("Scorpio"))["aliases"].to_string().contains("Scatty"));

    patch(&kit);
    root.ok(SETUP).says("346 chests").says("0 added, 0 removed, 5 changed");
    assert!(texts_by_place(&root) == texts);

    kit.swap_locks(&oc("Bartholo"), "NC_Chest_Cellar_Lock");
    kit.rename(&oc("Stone"), "OC_Chest_Smith_Lock");
    kit.point(&oc("Dexter"), &oc("Grim"));
    root.ok(SETUP).says("both are kept").says("347 chests");
    assert!(texts_by_place(&root) == texts);

    let name = chest(&root, "AMR_Chest_04_Lock")["name"].clone();
    let far = "RU: Совсем другой сундук где-то очень далеко отсюда; EN: Quite another chest somewhere very far from here; \
               DE: Eine ganz andere Truhe irgendwo sehr weit von hier; UK: Зовсім інша скриня десь дуже далеко звідси";
    let ini = root.read(INI);
    root.write(INI, format!("{ini}\n{}", record("far", far, "101010 A:C-;B:C-,D+,F-;C:E-,F-;F:D-", "")));
    root.ok(SETUP).says("Accepted 1 fix");
    assert_eq!(chest(&root, "AMR_Chest_04_Lock")["name"], name);

    root.write(INI, ini.lines().take(198).collect::<Vec<_>>().join("\n"));
    root.run("build-db --strict").exits(2).says("or their records");
    root.run("review-db accept orphan").exits(2).says("cut-off ini");
}

#[test]
#[ignore = "needs the real data"]
fn a_lock_script_that_is_cut_in_half_is_refused_at_a_first_setup() {
    let root = curated();
    Kit::real(&root).cut_the_locks_in_half();
    root.run(SETUP).exits(2).says("name locks that are not defined");
}

fn released(commit: &str) -> Root {
    let root = Root::empty();
    let mut tar = Command::new("tar");
    tar.arg("-xf").arg(data(&format!("released/{commit}.tar.xz"))).arg("-C").arg(root.path());
    assert!(tar.status().unwrap().success());
    root
}

#[test]
#[ignore = "needs the real data"]
fn each_release_s_root_builds_its_texts_takes_a_patch_and_undoes_to_the_start() {
    for commit in ["1273a41", "61be375"] {
        let root = released(commit);
        let start = root.decisions();
        // The first release had no chests, and so no texts of theirs to compare.
        root.ok(if commit == "61be375" { "build-db --check" } else { "build-db" });
        let texts_by_first_id = |root: &Root| {
            let chests = root.json("chests.json")["chests"].take();
            let mut all = std::collections::BTreeMap::new();
            for chest in chests.as_array().unwrap() {
                let id = chest["formerIds"].get(0).unwrap_or(&chest["id"]).to_string();
                all.insert(id, ["desc", "tags", "img", "aliases"].map(|field| chest[field].clone()));
            }
            all
        };
        let (texts, named) = (texts_by_first_id(&root), texts_by_place(&root));

        patch(&Kit::real(&root));
        root.ok("sync-game --from kit");
        root.ok("review-db accept game");
        root.ok("build-db");
        assert!(texts_by_first_id(&root) == texts && (named.is_empty() || texts_by_place(&root) == named));
        assert_eq!(chest(&root, "OC_Chest_Renamed_Lock")["formerIds"][0], oc("Diego"));

        root.ok("review-db undo");
        let without_withdrawn = |mut decisions: Value| {
            decisions.as_object_mut().unwrap().shift_remove("withdrawn");
            decisions
        };
        assert!(without_withdrawn(root.decisions()) == without_withdrawn(start.clone()));
        for _ in start["history"].as_array().unwrap() {
            root.ok("review-db undo");
        }
        assert_eq!(root.build().len(), 391);
    }
}
