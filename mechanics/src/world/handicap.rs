//! Who is given what under the manifest's handicap. The generator gives it, and the audit allows no more.

use super::{Party, ThingId, World};
use crate::settings::{Handicap, mined};

impl World<'_> {
    /// It is for the seats that the manifest leaves to the computer, and never for one that a person may take.
    pub fn handicap_of(&self, player: &Party) -> Handicap {
        let seat = player.seat();
        let is_closed = self.map.players.iter().all(|slot| slot.seat != seat || !slot.human);
        let settings = self.map.manifest.as_ref().map(|manifest| &manifest.settings);
        settings
            .filter(|it| is_closed && it.computer.contains(&seat))
            .map_or(Handicap::None, |it| it.handicap)
    }

    /// The mines that a player's handicap gives: of each resource the nearest in the player's own lands.
    /// Those are where nobody is nearer, and every enemy has more fights on the way.
    pub fn handicap_mines(&self, player: &Party) -> Vec<ThingId> {
        let is_own = |&mine: &ThingId| {
            let fights = |party: &Party| self.graph.cost_of(mine, &party.fights);
            let mut enemies = self.players.iter().filter(|other| other.team != player.team);
            enemies.all(|enemy| fights(enemy) > fights(player))
                && self.nearest_player(mine).map(Party::seat) == Some(player.seat())
        };
        let nearest = |&resource| {
            let mines = self.board.select(move |thing| thing.yields() == Some(resource));
            mines.map(|(id, _)| id).filter(is_own).min_by_key(|&id| player.walks[id])
        };
        mined(self.handicap_of(player)).iter().filter_map(nearest).collect()
    }
}
