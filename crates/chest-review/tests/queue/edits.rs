//! An edit changes only the fields edited.

use chest_db::{Provenance, Slot, Stage};
use chest_model::TextField;
use chest_review::form::{Clash, Field};
use chest_review::limits::BadText;
use chest_review::verdict::{Decided, VerdictError};
use chest_review::{Kind, Note, Offer};
use chest_text::{Language, TextFault};

use crate::desk::{Desk, record, typed};

fn well() -> Desk {
    Desk::new(&[record("well", "EN: Well", "123 A:B+", ""), record("barn", "EN: Barn", "456 B:C-", "")])
}

pub(crate) fn translate(desk: &mut Desk, id: &str, german: &str) {
    let entry = desk.shown(id).entry;
    let slot = Slot { id: Some(id.into()), field: TextField::Name, code: "de".into() };
    desk.commit(|context, _| {
        let mut editor = chest_db::Editor::new(context.build);
        editor.translate(
            Stage::Final,
            entry.key(),
            &slot,
            Some((german, Provenance::of_source("en", &entry.name["en"]))),
        );
        Decided { editor, act: chest_db::Act::Finalize, subject: String::new() }
    });
}

#[test]
fn two_tabs_that_edit_different_fields_both_save() {
    let mut desk = well();
    let opened = desk.shown("well").entry;
    desk.save("well", &typed(&opened, &[("desc.en", "In the yard"), ("pins", "124"), ("name.de", "")]))
        .unwrap();
    desk.save("well", &typed(&opened, &[("desc.en", ""), ("pins", "123"), ("name.de", "Brunnen")])).unwrap();
    assert_eq!(
        ["desc.en", "pins", "name.de"].map(|field| desk.column(field).remove(0)),
        ["In the yard", "124", "Brunnen"]
    );
}

#[test]
fn two_tabs_that_edit_one_field_are_asked() {
    let mut desk = well();
    let opened = desk.shown("well").entry;
    desk.save("well", &typed(&opened, &[("name.en", "Old well")])).unwrap();
    let clash = Clash { field: "name.en".parse().unwrap(), saved: "Old well".into() };
    assert_eq!(
        desk.save("well", &typed(&opened, &[("name.en", "Dry well")])),
        Err(VerdictError::Clash(vec![clash]))
    );
    assert_eq!(desk.save("well", &typed(&opened, &[("name.en", "Old well")])), Ok(()));
}

#[test]
fn what_cannot_be_saved_is_refused_with_its_cause() {
    let mut desk = well();
    let (name, long): (Field, _) = ("name.en".parse().unwrap(), "x".repeat(70_000));
    for (field, text, refusal) in [
        ("name.en", " ", VerdictError::NoName),
        ("name.en", "Old\r\nwell", BadText(name, TextFault::LineBreak).into()),
        ("tags", "a\u{1b}b", BadText(Field::Tags, TextFault::Control('\u{1b}')).into()),
        ("id", &long, BadText(Field::Id, TextFault::TooLong(200)).into()),
        ("id", "barn", VerdictError::BadId("barn".into())),
    ] {
        assert_eq!(desk.save("well", &typed(&desk.shown("well").entry, &[(field, text)])), Err(refusal));
    }
}

#[test]
fn a_reworded_name_keeps_its_translation_and_asks_for_a_check() {
    let mut desk = Desk::new(&[record("hut", "EN: Kor Angar's hut", "123 A:B+", "")]);
    translate(&mut desk, "hut", "Cor Angars Hütte");
    assert_eq!(desk.result(Kind::Text, 0).entry.name["de"], "Cor Angars Hütte");
    desk.accept(&[Kind::Text, Kind::Text]);
    assert_eq!([desk.column("name.en"), desk.column("name.de")], [["Cor Angar's hut"], ["Cor Angars Hütte"]]);
    let to_check = Note::Reworded { was: "Kor Angar's hut".into(), languages: vec!["de".into()] };
    assert_eq!(desk.items().into_iter().map(|item| item.note).collect::<Vec<_>>(), [to_check]);
    desk.rule(Kind::Text, Offer::Accept, 0, &[]);
    assert_eq!((desk.kinds(), desk.column("name.de").concat()), (vec![], "Cor Angars Hütte".into()));
}

#[test]
fn a_translation_that_is_emptied_stays_away() {
    let mut desk = well();
    translate(&mut desk, "well", "Brunnen");
    desk.edit("well", &[("name.de", "Quelle")]);
    desk.edit("well", &[("name.de", "")]);
    assert_eq!(desk.column("name.de"), ["", ""]);
}

#[test]
fn an_addition_stays_while_the_ini_gains_and_loses_its_lock() {
    for merges in [false, true] {
        let mut desk = well();
        desk.add("mill", "Mill", "124 A:B+").unwrap();
        desk.add("loft", "Loft", "222 A:C+").unwrap();
        let gained = record("theirs", "EN: Their long name", "124 A:B+", "");
        desk.ini += &gained;
        desk.edit("mill", &[("name.en", "My mill")]);
        if merges {
            desk.accept(&[Kind::Dedup]);
        }
        desk.change_ini(&gained, "");
        desk.accept(&[Kind::Orphan]);
        assert_eq!(desk.column("name.en"), ["Well", "Barn", "My mill", "Loft"]);
        assert_eq!((desk.column("pins").remove(2), desk.kinds()), ("124".into(), vec![]));
    }
}

#[test]
fn a_corrected_entry_keeps_its_place_and_still_follows_the_ini() {
    let mut desk = well();
    desk.add("mill", "Mill", "111 A:B+").unwrap();
    desk.add("loft", "Loft", "222 A:C+").unwrap();
    desk.edit("mill", &[("pins", "112")]);
    desk.edit("well", &[("pins", "124")]);
    desk.change_ini("EN: Well", "EN: Deep well");
    assert_eq!(desk.column("name.en"), ["Deep well", "Barn", "Mill", "Loft"]);
}

#[test]
fn a_translation_of_the_node_toolchain_is_marked_to_check_too() {
    let translations =
        serde_json::json!({ "translations": { "1,2,3|1>2+": { "name": { "de": "Brunnen" } } } });
    let mut desk = well().with_decisions(translations);
    desk.edit("well", &[("name.en", "Pond")]);
    assert_eq!((desk.column("name.de").remove(0), desk.kinds()), ("Brunnen".into(), vec![Kind::Text]));
}

#[test]
fn a_translation_stays_one_through_an_edit_and_goes_stale_with_its_source() {
    let mut desk = well();
    translate(&mut desk, "well", "Brunnen");
    desk.edit("well", &[("tags", "loft"), ("pins", "124")]);
    assert_eq!(desk.column("name.de")[0], "Brunnen");
    desk.change_ini("Well", "Pond");
    desk.change_decisions("Well", "Pond");
    assert_eq!(
        (desk.column("name.de").concat(), chest_review::gaps::gaps(&desk.build(), Language::DE).len()),
        (String::new(), 2)
    );
}
