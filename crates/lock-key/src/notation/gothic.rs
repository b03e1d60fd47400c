use crate::{Lock, LockError, Notation, parse_pins};

/// The pins may stand before or after the rules. Pins alone are a lock with no links.
pub(super) fn read(text: &str) -> Result<Lock, LockError> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (Some(first), Some(last)) = (text.find(is_digit), text.rfind(is_digit)) else {
        return Err(Notation::Gothic.malformed("there are no pins; write them first, like `040615 A:B-`"));
    };
    let rules = format!("{};{}", &text[..first], &text[last + 1..]);
    Lock::from_rules(parse_pins(&text[first..=last])?, &rules)
}

pub(super) fn write(lock: &Lock) -> String {
    format!("{} {}", lock.pin_digits(), lock.sorted().rules()).trim_end().to_owned()
}
