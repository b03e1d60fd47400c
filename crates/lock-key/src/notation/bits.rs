//! Reading the codes that pack a lock into base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// The bits of a code, the highest first. Past its end they read as zeros.
pub(super) struct Bits {
    bytes: Vec<u8>,
    taken: usize,
}

impl Bits {
    /// A code may end on any character, while base64 proper ends on a byte. So it is padded to whole groups of four:
    /// decoding leniently would lose its last bits.
    pub(super) fn decode(code: &str) -> Result<Self, base64::DecodeError> {
        let padded = format!("{code:A<width$}", width = code.len().next_multiple_of(4));
        Ok(Self { bytes: URL_SAFE_NO_PAD.decode(padded)?, taken: 0 })
    }

    /// The next `count` bits, as a number.
    pub(super) fn take(&mut self, count: usize) -> u16 {
        let mut value = 0;
        for _ in 0..count {
            let byte = self.bytes.get(self.taken / 8).copied().unwrap_or(0);
            value = value << 1 | u16::from(byte >> (7 - self.taken % 8) & 1);
            self.taken += 1;
        }
        value
    }

    pub(super) fn rest_is_zero(mut self) -> bool {
        while self.taken < 8 * self.bytes.len() {
            if self.take(1) != 0 {
                return false;
            }
        }
        true
    }
}
