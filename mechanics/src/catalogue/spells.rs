//! The spells.

use serde::Deserialize;

use crate::choices;
use crate::settings::Edition;

/// A spell, rune or warcry that a hero can learn.
#[derive(Clone, Debug, Deserialize)]
pub struct Spell {
    pub id: String,
    pub name: String,
    pub school: School,
    pub level: u8,
    pub edition: Edition,
    pub kind: SpellKind,
    pub role: Option<SpellRole>,
}

impl Spell {
    /// Whether it is cast in battle from a spell book. Shrines teach only these.
    pub fn is_for_combat(&self) -> bool {
        self.kind == SpellKind::Spell && self.school != School::Adventure
    }
}

choices! {
    pub enum School as "school of magic" {
        Destructive = "destructive",
        Dark = "dark",
        Light = "light",
        Summoning = "summoning",
        Adventure = "adventure",
        Runic = "runic",
        Warcries = "warcries",
    }
}

choices! {
    pub enum SpellKind as "kind of spell" {
        Spell = "spell",
        Rune = "rune",
        Warcry = "warcry",
    }
}

choices! {
    /// A spell that has a switch of its own, here or in MMH5.5.
    pub enum SpellRole as "spell role" {
        InstantTravel = "instant_travel",
        PuppetMaster = "puppet_master",
        TownPortal = "town_portal",
        SummonBoat = "summon_boat",
    }
}
