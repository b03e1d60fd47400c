//! Finding a lock in one of the dense notations, alone or in a link.

use lock_key::{Lock, LockError, Notation};

/// A shorter piece of a code is as likely a word.
const SHORTEST_PIECE: usize = 8;

/// A fault counts only where the text says that it is a lock, or is plainly the start of one.
pub(super) fn coded_lock(text: &str) -> Option<Result<Lock, LockError>> {
    if let Some(field) = text.find("\"currentPos\"") {
        let array = &text[text[..field].find('[')?..];
        let whole = array.rfind(']').map_or(array, |end| &array[..=end]);
        return Some(whole.parse());
    }

    let mut first_fault = None;
    for token in text.split(|c: char| c.is_whitespace() || "()[]{}\"'`«»“”„‘’".contains(c)) {
        let token = token.trim_matches(|c: char| "<>.,;:!?…*\u{feff}".contains(c));
        let is_announced = ["lock=", "notation=", "#l=", "#v1."].iter().any(|label| token.contains(label))
            || token.starts_with("v1.");
        let could_be_code = token.contains(['|', '#']) || !(token.contains(':') || is_plain(token));
        if !is_announced && !could_be_code {
            continue;
        }
        match token.parse::<Lock>() {
            Ok(lock) => return Some(Ok(lock)),
            Err(fault) if first_fault.is_none() && is_worth_saying(&fault, token, is_announced) => {
                first_fault = Some(fault);
            }
            Err(_) => {}
        }
    }
    first_fault.map(Err)
}

fn is_worth_saying(fault: &LockError, token: &str, is_announced: bool) -> bool {
    match fault {
        // Any run of letters is tried as a byte array, so that notation's complaint says nothing to the player.
        LockError::UnknownNotation | LockError::Malformed { notation: Notation::ByteArray, .. } => false,
        LockError::CutOff(_) => is_announced || token.len() >= SHORTEST_PIECE,
        _ => is_announced,
    }
}

/// Words and numbers, some of which would pass for a byte array by chance.
fn is_plain(token: &str) -> bool {
    let is_word = |part: &str| {
        let letters = part.trim_end_matches(|c: char| c.is_ascii_digit());
        letters.chars().skip(1).all(char::is_lowercase) || letters.chars().all(char::is_uppercase)
    };
    !token.contains(char::is_alphabetic) || token.split(['-', '_']).all(is_word)
}
