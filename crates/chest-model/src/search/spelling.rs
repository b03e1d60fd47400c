//! Comparing words as players type them: in either script, with typos, and with another word for the same thing.

use chest_text::words;

/// Words that a chest's name need not have. Model-labelled, as are the synonyms.
const FILLERS: &str = "a an the of in at on by to from near der die das den dem des von vom im am bei beim \
                       в во у на из с к от возле з біля w we z na u przy";

/// Names use these for one another, so each finds the rest.
const SYNONYMS: [&str; 3] = [
    "chest box crate truhe kiste сундук ящик скриня skrzynia kufer",
    "hut house shack home hütte haus хижина дом хатина хижа хата будинок chata dom",
    "door gate tür tor дверь ворота двері drzwi brama",
];

/// The Latin for the letters from `а` to `я`.
const CYRILLIC: &str = "a b v g d e zh z i i k l m n o p r s t u f h ts kh sh sh  i  e iu ia";

/// Each plain letter, and its forms with accents. Unicode's own tables would add 70 KB to the site's download.
const ACCENTED: &str = "aàáâãäåāăą cçćĉċč dď eèéêëēĕėęě gĝğġģ hĥ iìíîïĩīĭį jĵ kķ lĺļľ nñńņň \
                        oòóôõöōŏő rŕŗř sśŝşšș tţťț uùúûüũūŭůűų wŵ yýÿŷ zźżž её ий уў ії";

/// In lower case, and without the accents that are written as characters of their own.
pub(super) fn fold(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect()
}

fn unaccented(letter: char) -> char {
    let forms = ACCENTED.split(' ').take_while(|_| !letter.is_ascii()).find(|forms| forms.contains(letter));
    forms.and_then(|forms| forms.chars().next()).unwrap_or(letter)
}

/// A folded word in plain Latin letters, with those that sound alike made one: `Scatty` and `Скатти` are `skatti`.
pub(super) fn latin(word: &str) -> String {
    let mut plain = String::with_capacity(word.len());
    let push = |letter: char| match letter {
        'а'..='я' => plain.extend(CYRILLIC.split(' ').nth(letter as usize - 'а' as usize)),
        'y' | 'j' | 'і' | 'ı' => plain.push('i'),
        'є' => plain.push('e'),
        'ґ' => plain.push('g'),
        'c' => plain.push('k'),
        'w' => plain.push('v'),
        'ł' => plain.push('l'),
        'x' => plain.push_str("ks"),
        'ß' => plain.push_str("ss"),
        _ => plain.push(letter),
    };
    word.chars().map(unaccented).for_each(push);
    plain
}

/// The words of a query that count, each with its synonyms after it.
pub(super) fn terms(query: &str) -> Vec<Vec<String>> {
    // The `s` of `Diego's` is no word.
    let folded = fold(query).replace("'s", "").replace("’s", "");
    let is_filler = |word: &str| FILLERS.split_whitespace().any(|filler| filler == word);
    let has_only_fillers = words(&folded).all(is_filler);
    let with_synonyms = |word: String| {
        let group = SYNONYMS.iter().find(|group| group.split(' ').any(|synonym| latin(synonym) == word));
        std::iter::once(word).chain(group.into_iter().flat_map(|group| group.split(' ').map(latin))).collect()
    };
    words(&folded).filter(|word| has_only_fillers || !is_filler(word)).map(latin).map(with_synonyms).collect()
}

/// How well `word` answers `asked`, up to 1: whole, by its start, with a typo or two, or as part of a compound.
pub(super) fn likeness(asked: &str, word: &str) -> Option<f32> {
    if asked.bytes().all(|byte| byte.is_ascii_digit()) {
        return (word.trim_start_matches('0') == asked.trim_start_matches('0')).then_some(1.0);
    }
    if word.starts_with(asked) {
        return Some(if word == asked { 1.0 } else { 0.8 });
    }
    if let ([a, b, c], known) = (asked.as_bytes(), word.as_bytes())
        && asked.is_ascii()
    {
        // Any other typo makes another word of one so short.
        return (known == [*b, *a, *c] || known == [*a, *c, *b]).then_some(0.6);
    }
    let allowed = (asked.chars().count() / 4).min(2);
    if word.len() + allowed < asked.len() {
        return None;
    }
    let typos = |part: &str| Some(strsim::osa_distance(asked, part)).filter(|&typos| typos <= allowed);
    let whole = (word.len() <= asked.len() + allowed).then(|| typos(word)).flatten();
    let is_long = asked.len() > 4;
    let inside = || (is_long && word.contains(asked)).then_some(0.5);
    let start = || Some(0.4 / typos(word.get(..asked.len()).filter(|_| is_long)?)? as f32);
    whole.map(|typos| 0.6 / typos as f32).or_else(inside).or_else(start)
}
