//! How rich a zone is, and what that buys.

use h5rmg_templates::plan::ZoneOrbit;

use crate::blueprint::{Blueprint, abundance};

const MOST_RICHNESS: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Wealth {
    pub richness: f64,
    /// Of a find, in gold.
    pub mean_worth: f64,
    /// How many finds the zone has room for at normal resources, and the factor on that.
    pub usual_finds: f64,
    pub plenty: f64,
}

impl Wealth {
    /// For a cell of so many open tiles.
    pub fn of(blueprint: &Blueprint, zone: &ZoneOrbit, tiles: usize) -> Self {
        let (richness, settings) = (zone.richness.min(MOST_RICHNESS), blueprint.settings);
        let (plenty, bounty) = abundance(settings.resources);
        // Stronger monsters guard greater prizes.
        let reward = settings.monsters.pick([0.88, 1.0, 1.15, 1.3, 1.5, 1.7, 1.9]);
        // Richer finds take more room.
        let tiles_per_find = 32.0 + 1.8 * richness;
        Self {
            richness,
            mean_worth: (1500.0 + 620.0 * richness) * bounty * reward,
            usual_finds: tiles as f64 / tiles_per_find / blueprint.sparseness / (1.0 + blueprint.clearing),
            plenty,
        }
    }

    /// What a hoard is usually worth.
    pub fn hoard_worth(self) -> f64 {
        self.mean_worth * (1.2 + 0.25 * self.richness)
    }

    /// The most Power that a bank's weakest guard may have: a start's can be beaten in the first fortnight.
    pub fn strongest_bank(self) -> f64 {
        17_000.0 * self.richness.max(1.0) * self.richness.max(1.0).sqrt()
    }

    pub fn dearest_building(self) -> f64 {
        2.7 * self.mean_worth
    }
}
