//! Two branches that have followed the game to different patches, merged either way.

use chest_db::{Branch, Decisions, merge};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::patch_model::random_patch;
use crate::world::{World, id, texts_by_object, village};

fn merged(base: &Desk, ours: &Desk, theirs: &Desk) -> Desk {
    let mut merged = ours.clone();
    merged.decisions = merge(&base.build(), &ours.decisions, &theirs.decisions, "merged").unwrap().into();
    merged
}

/// Each chest's id, facts and lock.
fn game(desk: &Desk) -> Vec<Value> {
    let build = desk.build();
    build.chests().map(|chest| json!([chest.id(), chest.facts, chest.lock])).collect()
}

fn without_history(decisions: &Decisions) -> Value {
    json!([decisions.game_locks, decisions.game_facts, decisions.chests])
}

/// Merges both ways, and gives the merge into the older branch.
#[track_caller]
fn keeps_the_newer_game(base: &Desk, older: &Desk, newer: &Desk) -> Desk {
    for (ours, theirs) in [(newer, older), (older, newer)] {
        let mut result = merged(base, ours, theirs);
        assert_eq!(result.decisions.conflicts, []);
        assert_eq!(game(&result), game(newer));

        while result.decisions.brief_history().unwrap().len() > ours.decisions.brief_history().unwrap().len()
        {
            result.undo();
        }
        assert_eq!(without_history(&result.decisions), without_history(&ours.decisions));
    }
    merged(base, older, newer)
}

fn edit_the_miller_s(desk: &mut Desk) {
    desk.edit(&id("Miller"), &[("name.de", "Unter dem Mühlstein")]);
}

/// The older branch takes the first patch and edits the miller's chest. The newer takes both, or only the second.
fn branches(first: fn(&mut World), second: fn(&mut World), takes_both: bool) -> (Desk, Desk, Desk) {
    let (base, mut world) = village();
    let (mut older, mut newer) = (base.clone(), base.clone());
    edit_the_miller_s(&mut older);
    first(&mut world);
    world.set_up(&mut older);
    if takes_both {
        world.set_up(&mut newer);
    }
    second(&mut world);
    world.set_up(&mut newer);
    (base, older, newer)
}

fn swap(world: &mut World, one: u32, other: u32) {
    let swapped = [(one, world.objects[&other].clone()), (other, world.objects[&one].clone())];
    world.objects.extend(swapped);
}

#[test]
fn a_branch_that_is_one_patch_behind_takes_none_back_and_keeps_its_texts() {
    let series: [[fn(&mut World); 2]; 4] = [
        [
            |world| _ = (world.objects.remove(&1), world.locks.shift_remove(&id("Miller"))),
            |world| {
                world.locks.insert(id("Miller"), "0605 A:B+;C:D-;B:D+".into());
                world.objects.insert(1, id("Miller"));
            },
        ],
        [|world| world.rename(&id("Miller"), "Mill"), |world| world.rename("Mill", "Mill2")],
        [|world| swap(world, 1, 2), |world| swap(world, 2, 5)],
        [|world| world.locks[0] = "12 A:B+".into(), |world| world.locks[0] = "21 A:B-".into()],
    ];
    for [first, second] in series {
        for takes_both in [true, false] {
            let (base, older, newer) = branches(first, second, takes_both);
            let mut edited = base.clone();
            edit_the_miller_s(&mut edited);
            assert_eq!(
                texts_by_object(&keeps_the_newer_game(&base, &older, &newer)),
                texts_by_object(&edited)
            );
        }
    }
}

#[test]
fn an_id_that_only_the_older_branch_had_still_leads_to_its_chest() {
    let (base, older, newer) =
        branches(|world| world.rename(&id("Miller"), "Mill"), |world| world.rename("Mill", "Mill2"), false);
    assert!(merged(&base, &older, &newer).build().chest("Mill2").unwrap().has_had_id("Mill"));
}

#[test]
fn a_new_chest_that_waits_in_the_newer_branch_s_queue_stays() {
    let (base, mut world) = village();
    let (mut older, mut newer) = (base.clone(), base.clone());
    world.locks.insert("New".into(), "12 A:B+".into());
    world.objects.insert(7, "New".into());
    world.set_up(&mut older);
    world.locks[0] = "21 A:B-".into();
    world.sync(&mut newer);
    newer.rule(chest_review::Kind::Game, chest_review::Offer::Accept, 0, &[]);
    assert!(newer.build().chest("New").is_none());

    let result = merged(&base, &newer, &older).build();
    assert!(result.chest("New").is_some());
    assert_eq!(result.chest(&id("Miller")).unwrap().lock.lock.pin_digits(), "21");
}

#[test]
fn after_any_patches_the_merge_has_the_newer_game_and_no_text_has_moved() {
    let seeds = std::env::var("SEEDS").map_or(12, |count| count.parse().unwrap());
    let (base, start) = village();
    for seed in 0..seeds {
        println!("seed {seed}");
        let (mut world, mut rng) = (start.clone(), Rng::with_seed(seed));
        let (mut older, mut newer) = (base.clone(), base.clone());
        for step in 0..4 {
            random_patch(&mut world, &mut rng, step);
            // Each snapshot differs from all before it.
            world.locks.insert(format!("Unused{step}"), format!("1{step} A:B+"));
            if step < 2 {
                world.accept_patch(&mut older);
            }
            world.accept_patch(&mut newer);
        }
        let result = keeps_the_newer_game(&base, &older, &newer);
        assert_eq!(texts_by_object(&result), texts_by_object(&newer));
    }
}

fn with_two_new_chests() -> (Desk, World) {
    let (base, mut world) = village();
    for (object, id, body) in [(7, "Alpha", "12 A:B+"), (8, "Beta", "21 A:B-")] {
        world.locks.insert(id.into(), body.into());
        world.objects.insert(object, id.into());
    }
    (base, world)
}

fn name_of(desk: &Desk, object: u32, code: &str) -> Value {
    texts_by_object(desk)[&object][0][code].clone()
}

#[test]
fn a_new_chest_keeps_the_names_of_both_branches_whichever_ids_they_first_saw() {
    let patches: [fn(&mut World); 3] = [
        |world| world.rename("Alpha", "Gamma"),
        |world| swap(world, 7, 8),
        |world| {
            world.rename("Alpha", "Gamma");
            world.rename("Beta", "Alpha");
        },
    ];
    for (patch, catches_up) in patches.into_iter().flat_map(|patch| [(patch, false), (patch, true)]) {
        let (base, mut world) = with_two_new_chests();
        let (mut first, mut second) = (base.clone(), base.clone());
        world.accept_patch(&mut first);
        first.edit("Alpha", &[("name.en", "Seven")]);
        patch(&mut world);
        world.accept_patch(&mut second);
        second.edit(&world.objects[&7], &[("name.de", "Sieben")]);
        second.edit(&world.objects[&8], &[("name.de", "Acht")]);
        if catches_up {
            world.accept_patch(&mut first);
        }

        for (ours, theirs) in [(&first, &second), (&second, &first)] {
            let result = merged(&base, ours, theirs);
            assert_eq!(result.decisions.conflicts, []);
            assert_eq!([name_of(&result, 7, "en"), name_of(&result, 7, "de")], ["Seven", "Sieben"]);
            assert_eq!(name_of(&result, 8, "de"), "Acht");
            assert_ne!(name_of(&result, 8, "en"), "Seven");
            assert_eq!(result.build().chests_and_retired().len(), 8);
        }
    }
}

#[test]
fn two_names_for_one_new_chest_are_a_conflict_and_a_picked_commit_reaches_its_chest() {
    let (base, mut world) = with_two_new_chests();
    let (mut first, mut second) = (base.clone(), base.clone());
    world.accept_patch(&mut first);
    let parent = first.clone();
    first.edit("Alpha", &[("name.en", "Seven")]);
    world.rename("Alpha", "Gamma");
    world.accept_patch(&mut second);

    let picked = merged(&parent, &second, &first);
    assert_eq!((name_of(&picked, 7, "en"), &picked.decisions.conflicts), (json!("Seven"), &vec![]));

    second.edit("Gamma", &[("name.en", "Sieben")]);
    let mut result = merged(&base, &second, &first);
    assert_eq!(result.decisions.conflicts.len(), 1);
    let settled = result.decisions.with_conflicts_settled(&[0], Branch::Theirs, "later").unwrap();
    result.decisions = Decisions::parse(settled).unwrap().into();
    assert_eq!(name_of(&result, 7, "en"), "Seven");
}

#[test]
fn a_new_chest_whose_id_went_to_another_object_is_retired_with_its_name() {
    let (base, mut world) = with_two_new_chests();
    let (mut first, mut second) = (base.clone(), base.clone());
    world.accept_patch(&mut first);
    first.edit("Alpha", &[("name.en", "Seven")]);
    world.objects.remove(&7);
    world.objects.insert(9, "Alpha".into());
    world.accept_patch(&mut second);

    let mut result = merged(&base, &first, &second);
    assert_ne!(name_of(&result, 9, "en"), "Seven");
    world.locks.insert("Back".into(), "12 A:B+".into());
    world.objects.insert(7, "Back".into());
    world.accept_patch(&mut result);
    assert_eq!(name_of(&result, 7, "en"), "Seven");
}
