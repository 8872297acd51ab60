//! A faction's tree of buildings, and what one town has of it.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::Creature;
use h5rmg_mechanics::economy::{Building, Economy};
use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::world::{Thing, ThingId};

use super::style::Style;

/// A set of a tree's buildings, a bit each.
pub(super) type Built = u64;

pub(super) struct Tree<'a> {
    pub plots: Vec<Plot<'a>>,
}

/// A building with its names looked up.
pub(super) struct Plot<'a> {
    pub row: &'static Building,
    pub needs: Built,
    pub recruits: Option<&'a Creature>,
}

#[derive(Clone, Copy)]
pub(super) struct Town {
    pub site: ThingId,
    pub built: Built,
    /// What the map forbids.
    pub barred: Built,
    /// Whether its creatures are the player's kind. Other towns are kept for their gold.
    pub is_kin: bool,
}

impl<'a> Tree<'a> {
    pub fn of(faction: Faction, catalogue: &'a Catalogue) -> Self {
        let rows = || Economy::tables().buildings.iter().filter(|row| row.faction == faction);
        let names: Vec<String> = rows().map(|row| format!("{}:{}", row.kind, row.level)).collect();
        let plot = |row: &'static Building| Plot {
            row,
            needs: set_of(names.iter().map(|name| row.requires.contains(name))),
            recruits: row.recruits.as_ref().and_then(|id| catalogue.creature(id)),
        };
        Self { plots: rows().map(plot).collect() }
    }

    /// The buildings that are worth having for themselves, in the order in which they are wanted.
    pub fn goals(&self, style: &Style) -> Vec<usize> {
        let rank = |plot: &Plot| {
            let level = f64::from(plot.row.town_level);
            match plot.is_basic() {
                true if plot.row.income.gold() > 0.0 => level - style.greed,
                true if plot.row.markets > 0 => 5.0,
                true => level,
                false => 100.0 - level,
            }
        };
        let has_use =
            |plot: &Plot| plot.is_basic() || plot.adds_troops() || plot.row.income != Default::default();
        let mut goals: Vec<usize> = (0..self.plots.len()).filter(|&n| has_use(&self.plots[n])).collect();
        goals.sort_by(|&a, &b| rank(&self.plots[a]).total_cmp(&rank(&self.plots[b])));
        goals
    }

    /// What to build next on the way to a goal.
    pub fn step_to(&self, goal: usize, built: Built) -> usize {
        match self.plots[goal].needs & !built {
            0 => goal,
            lacking => self.step_to(lacking.trailing_zeros() as usize, built),
        }
    }

    pub fn among(&self, built: Built) -> impl Iterator<Item = &Plot<'a>> {
        self.plots.iter().enumerate().filter(move |(n, _)| built >> n & 1 == 1).map(|(_, plot)| plot)
    }

    /// A town as the map has it. What costs nothing stands from the start.
    pub fn town(&self, site: ThingId, thing: &Thing, is_kin: bool) -> Town {
        let listed = |plot: &Plot| thing.buildings().iter().find(|it| it.kind == plot.row.kind);
        let is_built = |plot: &Plot| {
            plot.row.price == Default::default() || listed(plot).is_some_and(|it| it.level >= plot.row.level)
        };
        let is_barred = |plot: &Plot| listed(plot).is_some_and(|it| it.max_level < plot.row.level);
        let [built, barred] =
            [set_of(self.plots.iter().map(is_built)), set_of(self.plots.iter().map(is_barred))];
        Town { site, built, barred, is_kin }
    }
}

impl Plot<'_> {
    /// A hall, a marketplace, a dwelling, a citadel or a castle. The rest waits for spare gold.
    pub fn is_basic(&self) -> bool {
        let row = self.row;
        let is_dwelling = self.recruits.is_some() && row.level == 1;
        is_dwelling
            || row.growth_percent > 0
            || row.markets > 0
            || (row.income.gold() > 0.0 && row.growth == 0)
    }

    pub fn adds_troops(&self) -> bool {
        self.recruits.is_some() || self.row.growth_percent > 0 || self.row.growth > 0
    }
}

fn set_of(members: impl Iterator<Item = bool>) -> Built {
    members.enumerate().fold(0, |set, (n, is_member)| set | Built::from(is_member) << n)
}
