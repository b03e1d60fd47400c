//! What has been found of the links, and of the player.

use lock_key::Lock;
use lock_solver::Step;
use lock_solver::wizard::{Probe, Wizard};

use crate::counting::Counting;
use crate::mechanism::{Mechanism, Pins};
use crate::pick::Pick;
use crate::report::Choices;
use crate::solutions::Solutions;

pub(crate) struct Probing<'a> {
    pub(super) solutions: &'a Solutions,
    pub(crate) choices: Choices,
    pub(crate) wizard: Wizard,
    pub(crate) pick: Pick,
    /// What the wizard suggests, and how many of its preparing steps are done.
    pub(super) probe: Option<Probe>,
    pub(super) prepared: usize,
    pub(super) selected: Option<usize>,
    /// The pins as they were last entered or seen, and the steps since.
    pub(super) last_look: Pins,
    pub(super) made: Vec<Step>,

    pub(super) counting: Counting,
    /// `None` once a press has gone as it should.
    pub(super) signs_of_mirroring: Option<u32>,
    pub(super) plate_order: PlateOrder,
    pub(super) identifying: Identifying,
    /// Whether the last report was a jam, so that a break may be that same one.
    pub(super) has_just_jammed: bool,
    /// Whether the pins that were last entered are not where the links found would have put them.
    pub(super) is_unexplained: bool,
    pub(super) has_retried: bool,
    pub(super) has_had_trouble: bool,
    pub(super) must_look: bool,
}

/// What is known of the end that the player counts the plates from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PlateOrder {
    Assumed,
    /// Another plate was selected than should have been.
    InDoubt,
    Settled,
}

/// The question that shows the lock from each end. It is asked once, at the first mishap at which those differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Identifying {
    NotYet,
    Now,
    Over,
}

impl<'a> Probing<'a> {
    pub(crate) fn new(lock: &Lock, choices: Choices, solutions: &'a Solutions) -> Self {
        let wizard = Wizard::knowing(lock);
        Self {
            solutions,
            choices,
            probe: wizard.suggest(),
            wizard,
            pick: Pick::default(),
            prepared: 0,
            selected: Some(0),
            last_look: Pins::of(lock.pins()),
            made: Vec::new(),
            counting: Counting::OURS,
            signs_of_mirroring: Some(0),
            plate_order: PlateOrder::Assumed,
            identifying: Identifying::NotYet,
            has_just_jammed: false,
            is_unexplained: false,
            has_retried: false,
            has_had_trouble: false,
            must_look: false,
        }
    }

    pub(super) fn pins(&self) -> Pins {
        let prepared = self.probe.as_ref().map_or(&[][..], |probe| &probe.prepare[..self.prepared]);
        Mechanism::new(self.wizard.lock(), false).run(Pins::of(self.wizard.pins()), prepared).pins
    }

    /// The one that a break and the way out select, by the player's number for it.
    pub(super) fn nearest_plate(&self) -> usize {
        self.counting.plate(0, self.wizard.lock().plates())
    }
}
