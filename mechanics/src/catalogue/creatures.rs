//! The creatures.

use std::sync::Arc;

use serde::Deserialize;

use crate::settings::{Edition, Faction};
use crate::{Power, choices};

#[derive(Clone, Debug, Deserialize)]
pub struct Creature {
    pub id: Arc<str>,
    pub name: String,
    /// Neutrals have none.
    pub faction: Option<Faction>,
    pub tier: u8,
    /// 0 for the base form, 1 for the upgrade, 2 for the alternative upgrade.
    pub upgrade: u8,
    pub base_id: String,
    pub edition: Edition,
    /// Editions before this one have another creature under its id.
    pub id_since: Option<Edition>,
    pub attack: i32,
    pub defence: i32,
    pub min_damage: u32,
    pub max_damage: u32,
    pub health: u32,
    pub speed: u32,
    pub initiative: u32,
    pub shots: u32,
    pub flying: bool,
    pub caster: bool,
    pub large: bool,
    pub weekly_growth: u32,
    pub gold_cost: u32,
    pub power: Power,
    /// Its [`Threat`](crate::rules::Threat) in a large stack, in percent of its Power.
    pub threat_percent: u32,
    pub experience: u32,
    /// The monster object that stands for it on a map.
    pub href: Arc<str>,
}

/// From this speed on, walkers differ in whether they strike before a hero's troops do.
const FAST: u32 = 6;

impl Creature {
    pub fn mean_damage(&self) -> f64 {
        f64::from(self.min_damage + self.max_damage) / 2.0
    }

    pub fn combat_style(&self) -> CombatStyle {
        match self.fight() {
            Fight::Casters => CombatStyle::Caster,
            Fight::Shooters => CombatStyle::Shooter,
            Fight::Walkers if self.speed >= FAST => CombatStyle::Fast,
            Fight::Walkers => CombatStyle::Slow,
        }
    }

    pub fn fight(&self) -> Fight {
        match self {
            Self { caster: true, .. } => Fight::Casters,
            Self { shots: 1.., .. } => Fight::Shooters,
            _ => Fight::Walkers,
        }
    }
}

choices! {
    /// Equal Power is an equal fight only within one of these.
    pub enum Fight as "kind of fight" {
        Walkers = "walkers",
        Shooters = "shooters",
        Casters = "casters",
    }
}

choices! {
    /// A [`Fight`], with the walkers parted by their speed.
    pub enum CombatStyle as "combat style" {
        Shooter = "shooter",
        Caster = "caster",
        Fast = "fast",
        Slow = "slow",
    }
}

/// A stack of the army by which guards are dated.
#[derive(Clone, Debug, Deserialize)]
pub struct YardstickStack {
    /// An id.
    pub creature: String,
    pub starting_count: u64,
    /// The week in which its dwelling is built.
    pub dwelling_week: u32,
}
