//! Telling the player where the pins really are, after a wrong press or a new pick.

#[derive(Clone)]
pub(crate) struct Slip {
    pub(crate) pins: Vec<u16>,
    /// The plate that the pad presses.
    pub(crate) plate: usize,
    /// The plate that the next digit is for. Digits run from the first, wherever the pad is.
    pub(crate) typed: usize,
}
