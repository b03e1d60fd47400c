//! The lookup, over every chest of the game.

use chest_model::{Catalogue, Chest, Database, Reading};
use journeys::Root;

use super::{curated, table};

fn set_up() -> Root {
    let root = curated();
    root.ok(&format!("review-db setup --from '{}'", journeys::data("game/modkit")));
    root
}

fn catalogue_of(root: &Root) -> Catalogue {
    Catalogue::of(&Database::parse(&root.read("chests.json")).unwrap())
}

fn whole_game() -> Catalogue {
    catalogue_of(&set_up())
}

/// How many of the ways to miscount each chest's pins have it in the top three, and how many there are.
fn found_in_top_three(catalogue: &Catalogue, miscount: impl Fn(&[u16]) -> Vec<Vec<u16>>) -> (usize, usize) {
    let (mut found, mut tried) = (0, 0);
    for chest in catalogue.chests().iter().filter(|chest| chest.region().is_some()) {
        for (pins, first_hole) in
            miscount(chest.first().lock().pins()).iter().flat_map(|pins| [(pins, 0), (pins, 1)])
        {
            let query: String = pins.iter().map(|pin| (pin + first_hole).to_string()).collect();
            found += usize::from(catalogue.search(&query).iter().take(3).any(|one| one.id() == chest.id()));
            tried += 1;
        }
    }
    (found, tried)
}

#[test]
#[ignore = "needs the real data"]
fn pins_counted_in_any_way_find_their_chest() {
    let catalogue = whole_game();
    let one_off = |pins: &[u16]| {
        let others = (0..pins.len()).flat_map(|plate| (0..7).map(move |pin| (plate, pin)));
        let with = |(plate, pin)| [&pins[..plate], &[pin], &pins[plate + 1..]].concat();
        others.filter(|&(plate, pin)| pins[plate] != pin).map(with).collect()
    };
    for (name, least_percent, (found, tried)) in [
        ("exact", 100, found_in_top_three(&catalogue, |pins| vec![pins.to_vec()])),
        ("reversed", 98, found_in_top_three(&catalogue, |pins| vec![pins.iter().rev().copied().collect()])),
        (
            "mirrored",
            98,
            found_in_top_three(&catalogue, |pins| vec![pins.iter().map(|pin| 6 - pin).collect()]),
        ),
        ("one pin off", 90, found_in_top_three(&catalogue, one_off)),
    ] {
        println!("{name}: {found} of {tried}");
        assert!(tried >= 2 * 332 && found * 100 >= tried * least_percent, "{name}: {found} of {tried}");
    }
    for chest in catalogue.chests() {
        let pins = |chest: &Chest| chest.first().lock().pin_digits();
        assert_eq!(pins(catalogue.search(&pins(chest))[0]), pins(chest));
    }
}

#[test]
#[ignore = "needs the real data"]
fn what_players_type_finds_their_chest() {
    let catalogue = whole_game();
    for (query, owner, reading) in [
        ("71236", "Scatty", Reading::Reversed),
        ("75775", "Mud", Reading::Mirrored),
        ("163663 A:C+,E+;B:A-,C-,E-,F+;D:B-;E:C+", "Huno", Reading::PinOff { plate: 0 }),
        ("?pins=216547", "Diego", Reading::Exact),
        ("Диешо", "Diego", Reading::Words),
        ("2165", "Diego", Reading::Partial),
        ("Diegos Truhe", "Diego", Reading::Words),
        ("chest in the hut of diego", "Diego", Reading::Words),
        ("Old Camp Sly", "Sly", Reading::Words),
        ("https://site.example/?lock=OC_Chest_Diego_Lock", "Diego", Reading::Id),
    ] {
        let first = catalogue.look_up(query)[0];
        assert_eq!(
            (first.chest.id(), first.reading),
            (&*format!("OC_Chest_{owner}_Lock"), reading),
            "{query}"
        );
    }
    let has_amulet = |chest: &Chest| chest.facts().loot.iter().any(|loot| loot.item.contains("Amulet"));
    for query in ["amulet", "Amulett", "амулет"] {
        assert!(catalogue.search(query)[..3].iter().any(|chest| has_amulet(chest)), "{query}");
    }
    let ids = |query| catalogue.search(query).iter().map(|chest| chest.id().to_owned()).collect::<Vec<_>>();
    for query in ["odl camp", "oldcamp"] {
        assert!(ids(query)[..20].iter().all(|id| id.starts_with("OC")), "{query}");
    }
}

#[test]
#[ignore = "needs the real data"]
fn queries_in_players_own_words_and_pasted_things_find_their_chest() {
    let root = set_up();
    root.ok(&format!("sync-uml --cache '{}'", journeys::data("unlockmyloot")));
    root.ok("review-db accept enrich");
    root.ok("build-db");
    let catalogue = catalogue_of(&root);

    let queries = table("expected/queries.tsv");
    let place = |row: &Vec<String>| catalogue.search(&row[0]).iter().position(|chest| chest.id() == row[1]);
    let places: Vec<usize> = queries.iter().filter_map(place).collect();
    let [first, top_three] = [1, 3].map(|top| places.iter().filter(|&&place| place < top).count());
    println!("of {} queries, {first} first and {top_three} in the top three", queries.len());
    assert!(first * 100 >= queries.len() * 80 && top_three * 100 >= queries.len() * 95);

    for (pasted, id) in [
        ("https://unlockmyloot.com/locks/gomez-wine-cellar/", "OC_Cellar_Door_Lock"),
        ("635565 A:D+,E-;C:B-;D:A-,F-;E:B+,C-;F:C-", "NC_Chest_Bruce_Lock"),
        ("[0, 3, 3, 1, -1, -1]", "AMR_Chest_04_Lock"),
    ] {
        root.ok(&format!("lockpick find --limit 1 '{pasted}'")).says(id);
    }
    root.run("lockpick solve --skill master OM_Chest_Ulbert_03_Lock").exits(2).says("No such chest");
    root.run("lockpick find OM_Chest_Ulbert_03_Lock").exits(1).says("OM_Chest_Ulbert_01_Lock");
    root.run("lockpick find https://unlockmyloot.com/locks/no-such-cellar/").exits(1).says("unknown link");
}
