//! A chest's texts belong to its object. No patch and no export changes them.

use std::sync::Arc;

use chest_db::{Act, Editor, Movable, compare_chests};
use chest_model::{Catalogue, GameChest, Skill, TextField};
use chest_review::verdict::{self, VerdictError};
use chest_review::{Kind, Note, Offer};

use crate::desk::{Desk, record};
use crate::world::{BODIES, OWNERS, SAFE, World, id, texts_by_object, village};

const NEW_BODY: &str = "0605 A:B+;C:D-;B:D+";

fn chest(desk: &Desk, id: &str) -> Arc<GameChest> {
    desk.database().chests.into_iter().find(|chest| chest.id == id).unwrap()
}

/// Tries `patch` on each chest with another, twins among them. It must be taken in whole, change no text, and undo to the start.
fn for_each_chest(patch: impl Fn(&mut World, usize, usize), check: impl Fn(&Desk, usize, usize)) {
    let (start, first_world) = village();
    let (texts, database) = (texts_by_object(&start), start.database());
    for (one, other) in [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (5, 1)] {
        let (mut desk, mut world) = (start.clone(), first_world.clone());
        patch(&mut world, one, other);
        world.sync(&mut desk);
        desk.accept(&SAFE[..2]);
        assert_eq!((texts_by_object(&desk), desk.kinds()), (texts.clone(), vec![]), "{one} {other}");
        let build = desk.build();
        assert!(build.published_entries().all(|entry| entry.in_game.is_some()));
        for (&number, lock) in &world.objects {
            let mut chests = build.chests();
            let own =
                chests.find(|chest| chest.facts.as_ref().unwrap().object == Some(format!("IO_{number}")));
            assert_eq!(own.unwrap().lock.lock, world.locks[lock].parse().unwrap());
        }
        check(&desk, one, other);

        while desk.decisions.brief_history().unwrap().len() > start.decisions.brief_history().unwrap().len() {
            desk.undo();
        }
        assert_eq!(desk.database(), database);
    }
}

#[test]
fn a_changed_lock_changes_no_text_of_its_chest_or_of_a_twin() {
    let start = village().0;
    for_each_chest(
        |world, one, _| world.locks[one] = NEW_BODY.into(),
        |desk, one, _| {
            let (before, after) = (chest(&start, &id(OWNERS[one])), chest(desk, &id(OWNERS[one])));
            assert_eq!(after.earlier_locks[0].lock, BODIES[one].parse().unwrap());
            // Twins had one set of ids, which stays with the lock that stays.
            assert_eq!(after.entries == before.entries, !matches!(OWNERS[one], "Baker" | "Brewer"));
        },
    );
}

#[test]
fn swapped_and_copied_lock_bodies_change_no_text() {
    let swap = |world: &mut World, one: usize, other: usize| {
        (world.locks[one], world.locks[other]) = (BODIES[other].into(), BODIES[one].into());
    };
    for_each_chest(swap, |_, _, _| {});
    for_each_chest(|world, one, other| world.locks[one] = BODIES[other].into(), |_, _, _| {});
}

#[test]
fn objects_that_swap_their_locks_keep_their_texts() {
    let swap = |world: &mut World, one: usize, other: usize| {
        world.objects.insert(one as u32 + 1, id(OWNERS[other]));
        world.objects.insert(other as u32 + 1, id(OWNERS[one]));
    };
    for_each_chest(swap, |desk, one, other| {
        assert_eq!(
            chest(desk, &id(OWNERS[other])).name["en"],
            format!("Behind the {} workshop", OWNERS[one])
        );
    });

    // Half a swap would leave two chests with one id.
    let (mut desk, mut world) = village();
    let texts = texts_by_object(&desk);
    swap(&mut world, 0, 1);
    world.sync(&mut desk);
    desk.rule(Kind::Game, Offer::Accept, 0, &[]);
    assert_eq!((texts_by_object(&desk), desk.kinds()), (texts, vec![]));
}

#[test]
fn a_renamed_lock_is_one_chest_that_its_old_id_still_finds() {
    let start = village().0.database();
    for_each_chest(
        |world, one, _| world.rename(&id(OWNERS[one]), "NC_Chest_01_Lock"),
        |desk, one, _| {
            let database = desk.database();
            assert_eq!(Catalogue::of(&database).chest(&id(OWNERS[one])).unwrap().id(), "NC_Chest_01_Lock");
            let changes = compare_chests(&start, &database);
            assert_eq!((database.chests.len(), changes.len(), &*changes[0].fields[0].field), (6, 1, "id"));
        },
    );
}

#[test]
fn a_rename_is_followed_by_position_or_by_the_lock_where_no_object_is_known() {
    let (mut desk, mut world) = village();
    let texts = texts_by_object(&desk);
    desk.change_decisions("\"object\"", "\"unknown\"");
    world.rename(&id("Smith"), "OC_Forge_Lock");
    world.locks["OC_Forge_Lock"] = NEW_BODY.into();
    world.set_up(&mut desk);
    assert_eq!(texts_by_object(&desk), texts);

    world.rename(&id("Miller"), "OC_Mill_Lock");
    world.sync(&mut desk);
    desk.world = None;
    assert_eq!(
        desk.notes(Kind::Game),
        [Note::Renamed { from: id("Miller"), to: "OC_Mill_Lock".into(), displaces: false }]
    );
    desk.accept(&SAFE);
    assert_eq!(texts_by_object(&desk), texts);
}

#[test]
fn two_objects_on_one_lock_are_two_chests() {
    let share = |world: &mut World, one: usize, other: usize| {
        _ = world.objects.insert(one as u32 + 1, id(OWNERS[other]))
    };
    for_each_chest(share, |desk, one, _| {
        let left = chest(desk, &id(OWNERS[one]));
        assert!(left.desc.is_empty() && left.tags.is_empty() && left.aliases.is_empty());
        let mut script_alone = desk.clone();
        script_alone.world = None;
        assert_eq!(script_alone.kinds(), []);
    });
}

#[test]
fn a_chest_that_goes_comes_back_whole_under_any_id() {
    let (start, first_world) = village();
    for (keeps_its_lock, returns_as) in [(false, id("Tanner")), (false, id("Skinner")), (true, id("Skinner"))]
    {
        let (mut desk, mut world) = (start.clone(), first_world.clone());
        world.objects.remove(&5);
        if !keeps_its_lock {
            world.locks.shift_remove(&id("Tanner"));
        }
        world.set_up(&mut desk);
        assert_eq!((texts_by_object(&desk).len(), desk.kinds()), (5, vec![]));

        world.locks.insert(returns_as.clone(), NEW_BODY.into());
        world.objects.insert(5, returns_as.clone());
        world.set_up(&mut desk);
        assert_eq!(texts_by_object(&desk), texts_by_object(&start));
        assert_eq!(chest(&desk, &returns_as).entries[&Skill::Untrained], "tanner");
    }
}

#[test]
fn a_lock_on_a_wholly_other_object_waits_for_a_person() {
    for (choice, name) in [(0, "Behind the Smith workshop"), (1, "Old Camp, Smith, chest (2)")] {
        let (mut desk, mut world) = village();
        world.objects.remove(&2);
        world.objects.insert(9, id("Smith"));
        world.set_up(&mut desk);
        assert_eq!(desk.notes(Kind::Game), [Note::OtherObject { id: id("Smith") }]);
        desk.rule(Kind::Game, Offer::Accept, choice, &[]);
        assert_eq!((&*chest(&desk, &id("Smith")).name["en"], desk.kinds()), (name, vec![]));
    }
}

#[test]
fn an_older_snapshot_takes_no_patch_back() {
    let (mut desk, mut world) = village();
    let (old_game, old_world) = (desk.snapshots.clone(), desk.world.clone());
    world.locks[0] = NEW_BODY.into();
    world.set_up(&mut desk);
    let check = |desk: &Desk| desk.look(|context, _| verdict::check_accept_all(context, Kind::Game, 0));
    assert_eq!(check(&desk), Ok(()));

    (desk.snapshots, desk.world) = (old_game, old_world);
    assert_eq!((desk.kinds(), check(&desk)), (vec![], Err(VerdictError::OutdatedSnapshot)));
    desk.undo();
    assert_eq!(check(&desk), Ok(()));
}

#[test]
fn a_chest_keeps_its_texts_and_ids_when_its_record_breaks_or_is_corrected() {
    let start = village().0;
    for broken in ["start_pos=754", "start_pos=554"] {
        let mut desk = start.clone();
        desk.change_ini("start_pos=654", broken);
        assert_eq!(desk.database().chests, start.database().chests);
    }
    let mut desk = start.clone();
    desk.edit("smith", &[("pins", "554")]);
    assert_eq!((desk.database().chests, desk.kinds()), (start.database().chests, vec![Kind::Fix]));
    desk.accept(&[Kind::Fix]);
    assert_eq!((desk.database().chests, desk.kinds()), (start.database().chests, vec![]));
}

#[test]
fn a_new_export_only_proposes() {
    let (mut desk, mut world) = village();
    let before = desk.database().chests;
    desk.change_ini("Behind the Smith workshop", "Behind the old Smith workshop");
    desk.change_ini("Ask the Smith", "Ask the old Smith");
    assert_eq!((desk.database().chests, desk.kinds()), (before, vec![Kind::Chest]));
    world.set_up(&mut desk);
    let smith = chest(&desk, &id("Smith"));
    assert_eq!(
        [&smith.name["en"], &smith.desc["en"]],
        ["Behind the old Smith workshop", "Ask the old Smith"]
    );
}

#[test]
fn a_far_fix_replaces_no_real_name() {
    for (pins, is_replaced) in [("65210", false), ("44444", false), ("01255", true)] {
        let (mut desk, mut world) = village();
        let name = "EN: A much longer name for what may be some other chest; DE: Ein viel längerer Name für eine andere Truhe";
        desk.ini += &record("stray", name, &format!("{pins} C:D-;A:B+;D:E+"), "");
        world.set_up(&mut desk);
        let miller = chest(&desk, &id("Miller"));
        assert_eq!((miller.name["en"].contains("longer"), desk.kinds()), (is_replaced, vec![]), "{pins}");
        assert_eq!(miller.aliases.iter().any(|alias| alias.contains("longer")), !is_replaced);
    }
}

#[test]
fn a_name_typed_on_a_fix_wins_the_merge_that_follows() {
    let (game, dedup) = (Kind::Game, Kind::Dedup);
    for (before, after) in [(&[game][..], &[dedup][..]), (&[], &[dedup, game]), (&[], &[game, dedup])] {
        let mut desk = Desk::new(&[
            record("right", "EN: Short", BODIES[0], ""),
            record("slip", "EN: Slipped", "01255 C:D-;A:B+;D:E+", ""),
        ]);
        desk.edit("right", &[("name.en", "A curated and very long name for this chest")]);
        desk.sync(&[(&id("Miller"), BODIES[0])]);
        desk.accept(before);
        desk.rule(Kind::Fix, Offer::Accept, 0, &[("name.en", "Typed")]);
        desk.accept(after);
        desk.accept(&[Kind::Chest]);
        assert_eq!(chest(&desk, &id("Miller")).name["en"], "Typed", "{before:?} {after:?}");
    }
}

#[test]
fn a_record_that_names_neither_twin_waits_for_a_person_on_both() {
    let (mut desk, mut world) = village();
    let before = texts_by_object(&desk);
    desk.ini += &record("which", "EN: By the oven", "1111 B:C+;C:D-", "tags=warm");
    world.set_up(&mut desk);
    assert_eq!((texts_by_object(&desk), desk.kinds()), (before.clone(), vec![Kind::Chest; 2]));
    desk.rule(Kind::Chest, Offer::Reject, 0, &[]);
    desk.rule(Kind::Chest, Offer::Accept, 0, &[]);
    assert_eq!((&texts_by_object(&desk)[&3], desk.kinds()), (&before[&3], vec![]));
    assert_eq!(chest(&desk, &id("Brewer")).tags, ["near brewer", "warm"]);
}

#[test]
fn translations_stay_with_their_chest_whether_staged_or_final() {
    let (mut desk, mut world) = village();
    let stage = |desk: &mut Desk, code: &str, text: &str| {
        let language = code.parse().unwrap();
        desk.commit(|context, _| {
            let mut gaps = chest_review::gaps::gaps(context.build, language);
            gaps.retain(|gap| gap.entry.id == id("Smith") && gap.field == TextField::Desc);
            chest_review::staging::import(context.build, language, &[(gaps.remove(0), text.to_owned())])
        });
    };
    let finalize = |desk: &mut Desk| {
        desk.commit(|context, _| {
            chest_review::staging::finalize(
                context.build,
                &chest_review::staging::staged(context.build, context.glossary),
            )
        });
    };
    stage(&mut desk, "de", "Frag den Meister");
    finalize(&mut desk);
    stage(&mut desk, "ru", "Спроси мастера");
    desk.edit("smith", &[("pins", "554")]);
    world.objects.extend([(1, id("Smith")), (2, id("Miller"))]);
    world.set_up(&mut desk);
    finalize(&mut desk);
    let desc = |desk: &Desk, owner| Vec::from_iter(chest(desk, &id(owner)).desc.values().cloned());
    assert_eq!(desc(&desk, "Miller"), ["Ask the Smith", "Frag den Meister", "Спроси мастера"]);
    assert_eq!((desc(&desk, "Smith"), desk.kinds()), (vec!["Ask the Miller".to_owned()], vec![]));

    desk.edit(&id("Miller"), &[("desc.en", "Ask his wife")]);
    assert!(matches!(&desk.notes(Kind::Text)[..], [Note::Reworded { was, .. }] if was == "Ask the Smith"));
    desk.rule(Kind::Text, Offer::Accept, 0, &[]);
    assert_eq!((desc(&desk, "Miller").len(), desk.kinds()), (3, vec![]));
}

#[test]
fn aliases_are_edited_and_a_removed_one_stays_away() {
    let (mut desk, mut world) = village();
    let smith = id("Smith");
    desk.edit(&smith, &[("name.en", "Under the anvil")]);
    let shown = "Behind the Smith workshop";
    assert_eq!(chest(&desk, &smith).aliases, [shown]);
    let edit = |desk: &mut Desk, typed: &str| {
        desk.decide(|context, _| {
            let (mut editor, chest) = (Editor::new(context.build), context.build.chest(&smith).unwrap());
            verdict::edit_aliases(&mut editor, chest, shown, typed)?;
            Ok::<_, VerdictError>(verdict::Decided { editor, act: Act::Edit, subject: String::new() })
        })
    };
    // Two tabs that showed the same list.
    for typed in ["Forge\r\n\r\n", "Behind the Smith workshop\nSmithy"] {
        edit(&mut desk, typed).unwrap();
    }
    world.set_up(&mut desk);
    assert_eq!(chest(&desk, &smith).aliases, ["Forge", "Smithy"]);
    assert_eq!(edit(&mut desk, "123"), Err(VerdictError::AliasWithoutLetters("123".into())));
}

#[test]
fn a_text_moves_to_another_chest_and_does_not_come_back() {
    let (mut desk, mut world) = village();
    let (from, to) = (id("Smith"), id("Tanner"));
    for what in
        [Movable::Text(TextField::Name), Movable::Text(TextField::Desc), Movable::Tag("near smith".into())]
    {
        let moving = |desk: &mut Desk, to: &str| {
            desk.decide(|context, _| verdict::move_text(context.build, &what, &from, to))
        };
        assert_eq!(moving(&mut desk, &from), Err(VerdictError::NoOtherChest));
        assert_eq!(
            [moving(&mut desk, &to), moving(&mut desk, &to)],
            [Ok(()), Err(VerdictError::AlreadyChanged)]
        );
    }
    world.set_up(&mut desk);
    let (giver, taker) = (chest(&desk, &from), chest(&desk, &to));
    assert_eq!(
        (&*giver.name["en"], giver.desc.len() + giver.tags.len() + giver.aliases.len()),
        ("Old Camp, Smith, chest", 0)
    );
    assert_eq!(
        [&taker.name["de"], &taker.desc["en"]],
        ["Hinter der Werkstatt Smith", "Ask the Tanner\n\nAsk the Smith"]
    );
    assert_eq!(taker.aliases, ["Behind the Tanner workshop", "Hinter der Werkstatt Tanner"]);
    assert_eq!((taker.tags.len(), desk.kinds()), (2, vec![]));
}

#[test]
fn a_name_that_was_kept_against_advice_stays_when_its_lock_is_renamed() {
    let (mut desk, mut world) = village();
    for chest in ["Smith", "Miller"] {
        desk.edit(&id(chest), &[("name.en", "By the fire")]);
    }
    desk.rule(Kind::Chest, Offer::Reject, 0, &[]);
    desk.rule(Kind::Chest, Offer::Reject, 0, &[]);
    let texts = texts_by_object(&desk);
    world.rename(&id("Smith"), "OC_Forge_Lock");
    world.set_up(&mut desk);
    assert_eq!((texts_by_object(&desk), desk.kinds()), (texts, vec![]));
}
