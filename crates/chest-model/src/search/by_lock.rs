//! Ranks chests against a lock that is still being entered, as the Node app's hints do.

use std::sync::Arc;

use lock_key::Lock;

use super::{Catalogue, Chest};
use crate::{Entry, Skill};

const LEAST_SCORE: f32 = 0.25;
const MOST_MATCHES: usize = 3;

pub struct Match<'a> {
    pub chest: &'a Chest,
    pub entry: &'a Arc<Entry>,
    /// How many of the first pins agree.
    pub prefix: usize,
    pub score: f32,
}

impl Catalogue {
    /// The chests that `entered` may be, each as its entry for `skill`, the best first.
    pub fn matches(&self, entered: &Lock, skill: Skill) -> Vec<Match<'_>> {
        let rate = |chest| {
            let entry = Chest::nearest_to(chest, skill);
            let prefix = entered.pins().iter().zip(entry.lock().pins()).take_while(|(a, b)| a == b).count();
            let count = 1.0 / (1.0 + entered.plates().abs_diff(entry.lock().plates()) as f32);
            let by_pins = prefix as f32 / entered.plates() as f32 * (0.7 + 0.3 * count);
            Match { chest, entry, prefix, score: by_pins * link_factor(entered, entry.lock()) }
        };
        let mut found: Vec<Match<'_>> =
            self.chests.iter().map(rate).filter(|found| found.score > LEAST_SCORE).collect();
        found.sort_by(|a, b| b.score.total_cmp(&a.score));
        found.truncate(MOST_MATCHES);
        found
    }
}

/// Only the links entered count: a little for one that agrees, less for one that is missing, much against a clash.
fn link_factor(entered: &Lock, known: &Lock) -> f32 {
    let weigh = |link: &lock_key::Link| match known.shift(link.from, link.to) * link.shift {
        0 => -0.2,
        1.. => 0.5,
        _ => -1.5,
    };
    (1.0 + entered.links().iter().map(weigh).sum::<f32>()).max(0.0)
}
