//! Deals out the mines of a zone that lies between players, so that as few as possible are added.

use crate::plan::ZoneId;
use crate::template::Mine;

/// Mines of like worth are dealt in rounds of one for each player.
#[derive(Default)]
pub(super) struct Deal {
    /// What every player gets.
    pub common: Vec<Mine>,
    /// The rounds in which the players get different kinds.
    rounds: Vec<Vec<Mine>>,
}

impl Deal {
    /// `mines` are sorted.
    pub fn of(mines: &[Mine], players: usize) -> Self {
        let (mut deal, mut left_over) = (Self::default(), Vec::new());
        for same in mines.chunk_by(Mine::eq) {
            let whole_rounds = same.chunks_exact(players);
            left_over.extend_from_slice(whole_rounds.remainder());
            deal.common.extend(whole_rounds.map(|round| round[0].clone()));
        }
        let worth = |mine: &Mine| {
            (
                mine.is_rare(),
                mine.is_opening(),
                mine.id.clone().filter(|_| !mine.is_rare() && !mine.is_opening()),
            )
        };
        left_over.sort_by_cached_key(|mine| (worth(mine), mine.id.is_none()));
        for alike in left_over.chunk_by(|a, b| worth(a) == worth(b)) {
            alike.chunks(players).for_each(|round| deal.add_round(round, players));
        }
        deal
    }

    /// A round that is short, or has rare mines of no named kind, is filled with its named kinds again.
    fn add_round(&mut self, round: &[Mine], players: usize) {
        let named = round.iter().filter(|mine| mine.id.is_some());
        let filled: Vec<Mine> = named.cycle().take(players).cloned().collect();
        if filled.iter().all(|mine| *mine == round[0]) {
            self.common.push(round[0].clone());
        } else {
            self.rounds.push(filled);
        }
    }

    /// All the zone's mines.
    pub fn total(&self, players: usize) -> Vec<Mine> {
        let mut mines = [vec![&self.common[..]; players].concat(), self.rounds.concat()].concat();
        mines.sort_by_cached_key(Mine::rank);
        mines
    }

    /// For each round, the id that each share gets, where `zones` are those of the shares' cells.
    pub fn by_share(&self, zones: &[ZoneId]) -> Vec<Vec<String>> {
        let turn = |share: usize| zones[..share].iter().filter(|&&zone| zone == zones[share]).count();
        let ids =
            |round: &Vec<Mine>| (0..zones.len()).map(|share| round[turn(share)].name().to_owned()).collect();
        self.rounds.iter().map(ids).collect()
    }
}
