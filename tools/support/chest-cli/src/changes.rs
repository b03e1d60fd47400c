//! What a rebuild has changed, as `build-db` and `review-db setup` print it.

use chest_store::Rebuild;

use crate::say;

/// How many chests, and how many other entries, are listed. The report has them all.
const LISTED: usize = 10;

/// A chest is listed with each field's old and new value. An entry is listed only if its chest is not.
pub fn print_changes(rebuild: &Rebuild) {
    say!("Changes: {}", rebuild.headline());
    let entries: Vec<String> = rebuild.other_entry_changes().iter().map(ToString::to_string).collect();
    print_list(&entries);

    if let Some(headline) = rebuild.chest_headline() {
        say!("Chests and their items: {headline}");
        let mut chests: Vec<String> = rebuild.chest_changes.iter().map(ToString::to_string).collect();
        // A first import adds hundreds, which must not hide the few that it changed.
        chests.sort_by_key(|change| change.starts_with('+'));
        print_list(&chests);
    }
}

fn print_list(changes: &[String]) {
    for change in changes.iter().take(LISTED) {
        let lines = change.replace('\n', "\n  ");
        match change.chars().next() {
            Some('+') => say!(Good: "  {lines}"),
            Some('-') => say!(Bad: "  {lines}"),
            _ => say!("  {lines}"),
        }
    }
    if changes.len() > LISTED {
        say!("  and {} more, in the report", changes.len() - LISTED);
    }
}
