//! Tags across the database.

use chest_review::verdict::VerdictError;
use chest_review::{Kind, Offer, tags};

use crate::desk::{Desk, record};

fn tagged(tags: &[&str]) -> Desk {
    let one = |(tags, n): (&&str, usize)| {
        record(
            "chest",
            "EN: By the mill pond",
            &format!("{}{}3 A:B+", n / 6 + 1, n % 6 + 1),
            &format!("tags={tags}"),
        )
    };
    Desk::new(&tags.iter().zip(0..).map(one).collect::<Vec<_>>())
}

fn replace(desk: &mut Desk, from: &[&str], to: &[&str]) -> Result<(), VerdictError> {
    let owned = |tags: &[&str]| tags.iter().map(|&tag| tag.to_owned()).collect::<Vec<_>>();
    desk.decide(|context, _| tags::replace(context.build, &owned(from), &owned(to)))
}

#[test]
fn a_tag_is_renamed_merged_or_deleted_everywhere_in_one_verdict() {
    let mut desk = tagged(&["hut, loft", "shack, HOUSE, hut", "loft"]);
    desk.sync(&[("OC_Chest_Diego_Lock", "113 A:B+")]);
    desk.accept(&[Kind::Game]);
    let before = desk.column("tags");
    replace(&mut desk, &["hut", "shack"], &["house"]).unwrap();
    assert_eq!(desk.column("tags"), ["house\nloft", "house", "loft", "house\nloft"]);
    replace(&mut desk, &["loft"], &[]).unwrap();
    assert_eq!(
        (desk.column("tags"), desk.kinds().contains(&Kind::Chest)),
        (["house", "house", "", "house"].map(String::from).into(), false)
    );
    assert_eq!(replace(&mut desk, &["loft"], &["x"]), Err(VerdictError::AlreadyChanged));
    assert!(matches!(replace(&mut desk, &["house"], &["a\nb"]), Err(VerdictError::BadText(..))));
    desk.undo();
    desk.undo();
    assert_eq!(desk.column("tags"), before);
}

#[test]
fn the_glossary_s_names_take_its_spelling_and_other_words_are_left_alone() {
    let pairs = [
        ("болотный лагер", "Болотный лагерь"),
        ("старый лагерю", "Старый лагерь"),
        ("старый лагерь", "Старый лагерь"),
        ("ксардес", "Ксардас"),
        ("Kor Galom", "Cor Kalom"),
        ("Cavalron", "Cavalorn"),
        ("фінгерс", "Фінгерс"),
        ("Cold Camp", "Cold Camp"),
        ("Horn", "Horn"),
        ("Castle", "Castle"),
    ];
    let mut desk = tagged(&pairs.map(|(tag, _)| tag));
    desk.accept(&[Kind::Text]);
    assert_eq!(
        (desk.column("tags"), desk.kinds()),
        (pairs.map(|(_, right)| right.to_owned()).into(), vec![])
    );
}

#[test]
fn a_near_miss_of_any_other_tag_waits_for_a_person() {
    let tags = ["tavren", "tavern", "tavern", "floor 1", "floor 2", "left", "loft"];
    let mut desk = tagged(&tags);
    desk.accept(&[Kind::Text]);
    assert_eq!((desk.column("tags"), desk.kinds()), (tags.map(String::from).into(), vec![Kind::Text]));
    desk.rule(Kind::Text, Offer::Accept, 0, &[]);
    assert_eq!((&desk.column("tags")[0][..], desk.kinds()), ("tavern", vec![]));
    desk.undo();
    desk.rule(Kind::Text, Offer::Dismiss, 0, &[]);
    assert_eq!((&desk.column("tags")[0][..], desk.kinds()), ("tavren", vec![]));
}

#[test]
fn a_tag_that_repeats_the_region_leaves_only_that_region_s_chests() {
    let mut desk = tagged(&["старый лагерю, hut, Altes Lager", "old camp", "Old Camp"]);
    desk.sync(&[("OC_Chest_Diego_Lock", "113 A:B+"), ("NC_Chest_Lee_Lock", "123 A:B+")]);
    desk.accept(&[Kind::Game, Kind::Text]);
    assert_eq!(desk.column("tags")[..3], ["hut", "Old Camp", "Old Camp"]);
    assert!(!desk.kinds().contains(&Kind::Text));
}
