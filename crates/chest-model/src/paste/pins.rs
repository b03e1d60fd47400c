//! Finding pins in running text.

use std::ops::Range;

use lock_key::{GAME_HOLES, MAX_PLATES, MIN_PLATES, field_of_link, parse_pins};

/// Among words, fewer digits than this are a chapter or a count.
const PINS_IN_A_SENTENCE: usize = 4;
const MINUS: [char; 3] = ['-', '−', '–'];

/// The number of the first hole when the centre is 0, as it is in the game's own script.
pub(crate) const FROM_CENTRE: &[i16] = &[-3];

/// Pins as a player wrote them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrittenPins {
    /// `None` for one that is not set yet.
    pub(crate) numbers: Vec<Option<i16>>,
    /// The numbers that the first hole may have had.
    pub(crate) first_holes: &'static [i16],
}

impl WrittenPins {
    fn new(digits: &[u16], first_holes: &'static [i16]) -> Self {
        Self { numbers: digits.iter().map(|&digit| i16::try_from(digit).ok()).collect(), first_holes }
    }

    pub(crate) fn from_zero(pins: &[u16]) -> Self {
        Self::new(pins, &[0])
    }

    pub(super) fn from_zero_or_one(digits: &[u16]) -> Self {
        Self::new(digits, &[0, 1])
    }

    /// The pins from 0, for each way of counting that puts them all in holes. The count from 0 is first.
    pub fn readings(&self) -> Vec<Vec<u16>> {
        let readings = self.first_holes.iter().filter_map(|&first_hole| self.counted_from(first_hole));
        readings.filter(|pins| pins.iter().all(|&pin| pin < GAME_HOLES)).collect()
    }

    pub(super) fn counted_from(&self, first_hole: i16) -> Option<Vec<u16>> {
        self.numbers.iter().map(|&number| u16::try_from(number? - first_hole).ok()).collect()
    }
}

/// Pins with no rules beside them: alone, in a sentence, or in a link to the site's first screen.
pub(super) fn bare_pins(text: &str, has_link: bool) -> Option<WrittenPins> {
    if let Some(pins) = field_of_link(text, "pins=") {
        return linked_pins(&pins);
    }
    if has_link {
        return None;
    }
    if let Some(pins) = centred_pins(text) {
        return Some(pins);
    }

    let digits = match parse_pins(text) {
        Ok(digits) => digits,
        Err(_) => digit_runs(text).into_iter().find(|(_, digits)| digits.len() >= PINS_IN_A_SENTENCE)?.1,
    };
    let are_pins = digits.len() <= MAX_PLATES && digits.iter().all(|&digit| digit <= GAME_HOLES);
    are_pins.then(|| WrittenPins::from_zero_or_one(&digits))
}

/// The site counts from 1, and writes `_` for a pin that is not set.
fn linked_pins(value: &str) -> Option<WrittenPins> {
    let symbols = value.bytes().take_while(|symbol| matches!(symbol, b'1'..=b'7' | b'_'));
    let numbers: Vec<Option<i16>> =
        symbols.map(|symbol| (symbol != b'_').then(|| (symbol - b'0').into())).collect();
    let are_pins = numbers.len() <= MAX_PLATES && numbers.iter().any(Option::is_some);
    are_pins.then_some(WrittenPins { numbers, first_holes: &[1] })
}

/// A list of numbers from -3 to 3 that has a negative one: `[0, 3, -1]`. In `1-2-3` the dashes only part the pins.
pub(super) fn centred_pins(text: &str) -> Option<WrittenPins> {
    let signed = |word: &str| {
        let (sign, digit) = word.strip_prefix(MINUS).map_or((1, word), |digit| (-1, digit));
        let size: u8 = digit.parse().ok()?;
        (size <= 3).then_some(Some(sign * i16::from(size)))
    };
    for stretch in text.split(|c: char| !c.is_ascii_digit() && !" ,;+".contains(c) && !MINUS.contains(&c)) {
        let words = stretch.split([' ', ',', ';']).filter(|word| word.contains(|c: char| c.is_ascii_digit()));
        let Some(numbers) = words.map(signed).collect::<Option<Vec<_>>>() else { continue };
        if (MIN_PLATES..=MAX_PLATES).contains(&numbers.len()) && numbers.iter().flatten().any(|&it| it < 0) {
            return Some(WrittenPins { numbers, first_holes: FROM_CENTRE });
        }
    }
    None
}

/// The value of `start_pos=` in the ini, or of `"pos":` in an entry.
pub(super) fn labelled_pins(text: &str) -> Option<&str> {
    for (at, label) in text.to_ascii_lowercase().match_indices("pos") {
        let after_label = text[at + label.len()..].trim_start_matches([' ', '"']);
        let Some(value) = after_label.strip_prefix(['=', ':']) else { continue };
        let value = value.trim_start_matches([' ', '"']);

        let is_end = |c: char| {
            if value.starts_with('[') { c == ']' } else { c.is_alphabetic() || "\"\r\n".contains(c) }
        };
        let pins = &value[..value.find(is_end).unwrap_or(value.len())];
        if pins.contains(|c: char| c.is_ascii_digit()) {
            return Some(pins);
        }
    }
    None
}

/// Each stretch of digits that reads as pins, with its place. A stretch that doesn't is tried word by word.
pub(super) fn digit_runs(text: &str) -> Vec<(Range<usize>, Vec<u16>)> {
    let read = |part: &str| {
        let part = part.trim_matches(|c: char| !c.is_ascii_digit());
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        if text[..start].ends_with(|c: char| c.is_alphabetic() || c == '_') {
            return None;
        }
        Some((start..start + part.len(), parse_pins(part).ok()?))
    };

    let mut runs = Vec::new();
    for stretch in text.split(|c: char| !c.is_ascii_digit() && !" ,.;-–−/\u{a0}".contains(c)) {
        match read(stretch) {
            Some(run) => runs.push(run),
            None => runs.extend(stretch.split_whitespace().filter_map(read)),
        }
    }
    runs
}
