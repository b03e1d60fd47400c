//! Players note their skill at the end of a name. A chest has one name at every skill, so the note must go.

use chest_model::Skill;
use chest_text::{Language, fold, words};

/// The stems of words that speak of lock-picking or of a skill at it, misspellings included. Model-labelled.
const SKILL: &str = "навык наык взлом обучен мастер мастре навичк навчан навчен злам злом майстер skill master trained training \
    untrained lockpick meister meisterschloss fertigkeit geübt ungeübt schlossknack schlösserknack mistrz wyszkolon";
/// More of them, which earlier releases missed. Their chests keep such a note until a verdict takes it off.
const ONCE_MISSED: [&str; 2] = ["навичок", "umiejętnoś"];
/// The words that stand beside them in a note.
const BESIDE: &str = "без ур уровень уровня рівень no without level pick ohne stufe bez poziom";
const LONGEST_ENDING: usize = 3;

fn speaks_of_skill(word: &str) -> bool {
    let ending = |stem| word.strip_prefix(stem).map(|ending| ending.chars().count());
    // Several lockpicks are loot.
    word != "lockpicks"
        && SKILL.split(' ').chain(ONCE_MISSED).filter_map(ending).any(|length| length <= LONGEST_ENDING)
}

/// Whether `text` has at least `least_words`, all about skill. With `may_count`, the number of a level may be one.
fn is_note(text: &str, least_words: usize, may_count: bool) -> bool {
    let text = fold(text);
    let belongs = |word: &str| {
        speaks_of_skill(word)
            || BESIDE.split(' ').any(|beside| beside == word)
            || (may_count && matches!(word, "0" | "1" | "2" | "3"))
    };
    words(&text).all(belongs) && words(&text).any(speaks_of_skill) && words(&text).count() >= least_words
}

/// `name` without a note on skill at its end: in brackets, after a comma, or as Russian has it, just two words.
pub(crate) fn without_skill<'a>(name: &'a str, code: &str) -> &'a str {
    let name = Skill::unmark(name, code.parse().unwrap_or(Language::EN));
    let without = |rest: &'a str| rest.trim_end_matches([' ', ',']);
    if let Some((rest, note)) = name.strip_suffix(')').and_then(|open| open.rsplit_once('('))
        && is_note(note, 1, true)
    {
        return without(rest);
    }
    if let Some((rest, note)) = name.rsplit_once(',')
        && is_note(note, 2, true)
    {
        return without(rest);
    }
    if let Some((rest, note)) = name.rmatch_indices(' ').nth(1).map(|(at, _)| name.split_at(at))
        && !note.is_ascii()
        && is_note(note, 2, false)
    {
        return without(rest);
    }
    name
}

pub(crate) fn has_once_missed_word(text: &str) -> bool {
    let text = text.to_lowercase();
    ONCE_MISSED.iter().any(|stem| text.contains(stem))
}

/// `tag` without its note on skill, unless it is nothing else.
pub(crate) fn tag_without_skill(tag: &str) -> Option<&str> {
    Some(without_skill(tag, "en")).filter(|tag| !tag.is_empty() && !is_note(tag, 2, true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_a_note_off_and_leaves_a_place_alone() {
        for (name, rest) in [
            ("Mill (trained)", "Mill"),
            ("Mill (by the pond) (no skills)", "Mill (by the pond)"),
            ("Mill, loft, lockpick level 2", "Mill, loft"),
            ("Млин (без навичок)", "Млин"),
            ("Млин (без навичок злому)", "Млин"),
            ("Młyn (bez umiejętności)", "Młyn"),
            ("Mühle, Meister-Schlossknacken", "Mühle"),
            ("Мельница 2 сундук мастер взлом", "Мельница 2 сундук"),
        ] {
            assert_eq!(without_skill(name, "en"), rest);
        }
        for name in [
            "Mill, level 2",
            "Hut of the master lockpick",
            "Mill, master",
            "Loft (3 lockpicks)",
            "взломанный сундук",
        ] {
            assert_eq!(without_skill(name, "en"), name);
        }
    }
}
