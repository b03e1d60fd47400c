use lock_solver::wizard::Wizard;

use crate::state::{Probe, Profile};

impl Probe {
    /// The wizard after every answer. One that is impossible, as a damaged link may have, is passed over.
    pub(crate) fn wizard(&self, profile: &Profile) -> Wizard {
        let mut wizard = Wizard::knowing(&self.start);
        if let Some(skill) = profile.skill {
            wizard = wizard.with_pick(skill.pick_durability());
        }
        for answer in &self.answers {
            let _passed_over = wizard.answer(answer);
        }
        wizard
    }
}
