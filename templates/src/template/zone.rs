//! A template's zone.

use h5rmg_mechanics::catalogue::Resource;
use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::{Catalogue, choices};

use super::{Building, Contents, Mine};

choices! {
    /// Who gets a copy of a zone.
    pub enum Scope as "kind of zone" {
        Player = "player",
        Team = "team",
        Shared = "map" | "shared" | "all",
    }
}

choices! {
    pub enum Floor as "floor" {
        Surface = "surface",
        Underground = "underground",
    }
}

/// In a share, the size and the counts are those for one player, even where the zone is shared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Zone {
    pub name: String,
    pub per: Scope,
    pub start: bool,
    pub floor: u8,
    pub contents: Contents,
}

impl Zone {
    /// A zone with every default, but no mines yet.
    pub fn new(name: impl Into<String>, start: bool) -> Self {
        let contents = Contents { mines: Vec::new(), ..Contents::usual(start) };
        Self { name: name.into(), per: Scope::Player, start, floor: 0, contents }
    }

    /// Its towns that no player starts with.
    pub fn neutral_towns(&self) -> usize {
        self.contents.towns.saturating_sub(usize::from(self.start))
    }

    /// The first of its buildings that its neutral towns' faction cannot have.
    pub fn foreign_building(&self, catalogue: &Catalogue) -> Option<(usize, Faction)> {
        let faction = self.contents.faction?;
        let is_lacking = |it: &Building| {
            catalogue.town_building(&it.id).is_some_and(|row| row.lacking_in.contains(&faction))
        };
        Some((self.contents.buildings.iter().position(is_lacking)?, faction))
    }

    /// Gives a start its town and opening mines, and sorts the lists.
    pub fn complete(&mut self, catalogue: &Catalogue) {
        let contents = &mut self.contents;
        if self.start {
            contents.towns = contents.towns.max(1);
            for mine in Resource::OPENING.map(|resource| Mine::yielding(resource, catalogue)) {
                if !contents.mines.contains(&mine) {
                    contents.mines.push(mine);
                }
            }
        }
        contents.sort();
    }
}
