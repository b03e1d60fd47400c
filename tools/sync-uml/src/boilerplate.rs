//! Takes the site's advertising and its restated figures out of a description.

use std::collections::HashSet;
use std::sync::LazyLock;

use chest_text::{fold, words};
use regex::Regex;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// From any of these to the end of its sentence, there is nothing about the chest.
static ADVERT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\s+(?:in|в) Gothic 1 Remake:.*|^(?:stats|параметры):.*|^(?:open|открой)\b.*(?:lockpick|отмыч).*",
    )
});
static FIGURE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)\d+[\s-]*(?:plates?|moves?|links?|плит(?:ка|ки|ок)|ход(?:а|ов)?|связ(?:ь|и|ей))\b")
});
static SENTENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\S.*?(?:[.!?]+(?:\s|$)|$)"));
/// What ends a clause.
static BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r", | [-–—] |$"));

pub(crate) fn strip(description: &str) -> String {
    let sentences =
        SENTENCE.find_iter(description).filter_map(|sentence| strip_sentence(sentence.as_str().trim()));
    sentences.collect::<Vec<_>>().join(" ")
}

/// `description`, then those sentences of the page's section on the `place` that say something more.
pub(crate) fn with_place(description: &str, place: &str) -> String {
    static ASIDE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s*\([^()]*\)"));
    static ABOUT_THE_SITE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)unlockmyloot|let us know|напиши|подскажи"));
    static SEARCH_BAIT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?i),?\s+(?:that|котор\w+)\s[^.]*["«][^.]*Gothic[^.]*"#));
    let place = ASIDE.replace_all(place, |found: &regex::Captures<'_>| {
        if FIGURE.is_match(&found[0]) { String::new() } else { found[0].to_owned() }
    });
    let place = strip(&SEARCH_BAIT.replace_all(&place, ""));
    let said = fold(description);
    let said: HashSet<&str> = words(&said).collect();

    let mut sentences = vec![description];
    for sentence in SENTENCE.find_iter(&place) {
        let sentence = sentence.as_str().trim();
        let has_a_new_word = words(&fold(sentence)).any(|word| !said.contains(word));
        if has_a_new_word && !ABOUT_THE_SITE.is_match(sentence) {
            sentences.push(sentence);
        }
    }
    sentences.join(" ").trim().to_owned()
}

/// The sentence without its advertising, and without the clauses that state a figure. `None` if nothing is left.
fn strip_sentence(sentence: &str) -> Option<String> {
    if !ADVERT.is_match(sentence) && !FIGURE.is_match(sentence) {
        return Some(sentence.to_owned());
    }
    let body = ADVERT.replace(sentence.trim_end_matches(['.', '!']), "");

    let mut kept = String::new();
    let mut start = 0;
    let mut separator = "";
    let mut is_about_a_figure = false;
    for found in BREAK.find_iter(&body) {
        let clause = &body[start..found.start()];
        // What follows a figure after a dash is a remark on that figure.
        is_about_a_figure = FIGURE.is_match(clause) || (is_about_a_figure && separator != ", ");
        if !is_about_a_figure {
            if !kept.is_empty() {
                kept.push_str(separator);
            }
            kept.push_str(clause);
        }
        start = found.end();
        separator = found.as_str();
    }

    let mut letters = kept.chars();
    let capital = letters.next()?.to_uppercase();
    Some(format!("{capital}{}.", letters.as_str()))
}

#[cfg(test)]
mod tests {
    use super::{strip, with_place};

    #[test]
    fn a_place_adds_only_what_is_new_and_about_the_chest() {
        for (place, added) in [
            (
                "Up the ladder (left), past another lock (13 moves).",
                " Up the ladder (left), past another lock.",
            ),
            ("The well. Behind a cart.", " Behind a cart."),
            ("Not placed yet by UnlockMyLoot. Let us know.", ""),
            ("A crypt that people look up as \"Gothic crypt\".", " A crypt."),
        ] {
            assert_eq!(with_place("By the well.", place), format!("By the well.{added}"));
        }
    }

    #[test]
    fn keeps_only_what_is_about_the_chest() {
        for (text, kept) in [
            (
                "By the well. Stats: 4 plates, 9 moves, 3 links. Open it without breaking lockpicks.",
                "By the well.",
            ),
            ("By the well. 3 lockpicks, 2.5 loaves. 52 moves.", "By the well. 3 lockpicks, 2.5 loaves."),
            ("A sword, a ring, 21 moves - rather a long one.", "A sword, a ring."),
            (
                "By the well - the only 8-plate lock here. 9 moves, nobody is watching.",
                "By the well. Nobody is watching.",
            ),
            ("A shed door in Gothic 1 Remake: pins, and a solver for 5 plates.", "A shed door."),
            ("У колодца. Параметры: 4 плитки, 21 ход, 3 связи. Открой без сломанных отмычек.", "У колодца."),
            ("У колодца, 2 входа. 5 плиток, 22 хода.", "У колодца, 2 входа."),
            ("6 plates, 40 moves.", ""),
        ] {
            assert_eq!(strip(text), kept);
        }
    }
}
