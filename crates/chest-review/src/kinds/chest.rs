//! A chest whose records say what it does not, or whose name is junk or another chest's.

use std::collections::HashSet;

use chest_db::{Act, BuiltChest, Claim, Finding, Patch, without_skill_notes};
use chest_model::TextField;
use chest_text::Texts;

use crate::action::Action;
use crate::chest_names::{NameCounts, best_name, has_a_chosen_name, is_junk};
use crate::chest_proposal::proposal;
use crate::{Candidate, ChestTrouble, Context, Item, Kind, Note, Offer, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    // The names that the chests have now, and those that they will have once every proposal is accepted.
    let mut present = NameCounts::default();
    for chest in context.build.chests() {
        present.add(&chest.published.name);
    }
    let mut duplicated = HashSet::new();
    for finding in &context.build.findings {
        if let Finding::Duplicates { key, .. } = finding {
            duplicated.insert(key);
        }
    }

    let (mut taken, mut troubled) = (NameCounts::default(), Vec::new());
    for chest in context.build.chests() {
        // Duplicates disagree too, and merging them comes first.
        let has_duplicates = chest.keys.iter().any(|key| duplicated.contains(key));
        match trouble(chest, &present) {
            Some(trouble) if !has_duplicates => troubled.push((chest, trouble)),
            _ => taken.add(&chest.published.name),
        }
    }

    // Each proposal leaves the others their names, so that any of them, or all, can be accepted.
    let mut items = Vec::new();
    for (chest, trouble) in troubled {
        let is_free = |name: &Texts| {
            !taken.has_other(name, &Texts::new()) && !present.has_other(name, &chest.published.name)
        };
        let name = match trouble {
            ChestTrouble::SkillNote => without_skill_notes(chest.texts()).name,
            _ => best_name(context, chest, is_free),
        };
        taken.add(&name);
        items.push(item(context, chest, trouble, &name));
    }
    items
}

fn trouble(chest: &BuiltChest, present: &NameCounts) -> Option<ChestTrouble> {
    let name = &chest.texts().name;
    if present.has_other(&chest.published.name, &chest.published.name) {
        Some(ChestTrouble::Shared)
    } else if is_junk(chest, name) && !has_a_chosen_name(chest) {
        Some(ChestTrouble::Junk)
    } else if chest.unseen.is_empty() {
        if without_skill_notes(chest.texts()).name == *name { None } else { Some(ChestTrouble::SkillNote) }
    } else if chest.is_disputed {
        Some(ChestTrouble::Twin)
    } else if name.is_empty() {
        Some(ChestTrouble::Junk)
    } else {
        Some(ChestTrouble::Disagree)
    }
}

fn item(context: &Context<'_>, chest: &BuiltChest, trouble: ChestTrouble, name: &Texts) -> Item {
    let mut candidates = vec![Candidate { role: Role::Chest, entry: chest.published.clone() }];
    let mut records = Vec::new();
    for built in context.build.records_of(chest) {
        let record = without_skill_notes(&built.translated);
        candidates.push(Candidate { role: Role::Ours(built.origin), entry: record.clone().into() });
        records.push(record);
    }
    let result = proposal(chest, chest.texts(), name, &records);
    let plain_item = Item::new(Kind::Chest, chest.id(), &chest.keys[0], Note::Chest(trouble), candidates)
        .on_chest(chest.id());

    let (accepted, patch) = (chest.clone(), Patch::between(chest.texts(), &result));
    records.retain(|record| chest.has_not_seen(record, TextField::Name));
    let accept = Action::mend(move |editor, _| {
        editor.take_from_records(&accepted, &patch);
        for passed_over in records.iter().chain([accepted.texts()]) {
            editor.keep_name_as_alias(&accepted, passed_over);
        }
        editor.acknowledge_chest(&accepted);
    });

    // By its row, so that a rejection outlives a patch that gives it another id.
    let mut about = vec![chest.row_name.clone()];
    about.extend(chest.published.name.values().cloned());
    // A rejection makes the claims seen. It must also settle the item that the name alone would then raise.
    let (rejected, item_on_the_name) = (chest.clone(), plain_item.clone().about(&about));
    about.extend(chest.unseen.iter().map(Claim::fingerprint));
    let item = plain_item.about(about).proposing(Some(result), accept);

    // What this chest turns down may be the other's, so it must stay in the queue for that one.
    if chest.is_disputed {
        return item.by_hand();
    }
    let reject = Action::mend(move |editor, _| {
        editor.acknowledge_chest(&rejected);
        item_on_the_name.settle(editor, Act::Reject);
    });
    let item = item.offering(Offer::Reject, reject);
    // Neither an upgrade nor Accept all may reword a name that someone has typed or chosen.
    let rewords_a_choice = has_a_chosen_name(chest) && *name != chest.texts().name;
    if trouble == ChestTrouble::SkillNote || rewords_a_choice { item.by_hand() } else { item }
}
