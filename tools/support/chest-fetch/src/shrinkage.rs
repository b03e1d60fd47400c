/// A source has lost over a tenth of what it had, which is more often a cut download than news.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "{lost} of the {had} {what} known before are gone, so nothing was saved; check that the source is whole, or pass --force"
)]
pub struct Shrinkage {
    what: &'static str,
    lost: usize,
    had: usize,
}

impl Shrinkage {
    /// `kept` says, of each of the things known before, whether it is still there.
    pub fn check(what: &'static str, kept: impl Iterator<Item = bool>) -> Result<(), Self> {
        let (mut had, mut lost) = (0, 0);
        for is_kept in kept {
            had += 1;
            if !is_kept {
                lost += 1;
            }
        }
        if lost * 10 > had { Err(Self { what, lost, had }) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::Shrinkage;

    #[test]
    fn a_tenth_may_go_and_no_more() {
        let losing = |lost, had| Shrinkage::check("locks", (0..had).map(|at| at >= lost)).is_ok();
        assert_eq!([losing(0, 0), losing(2, 20), losing(2, 19)], [true, true, false]);
    }
}
