//! The way to an enemy by sea, beside the way on foot.

use super::{Board, Cost, Means, Party, Spot, ThingId, walk_by};
use crate::catalogue::Role;
use crate::rules::movement::{SEA_WITH_NAVIGATION, SHORE_DELAY};
use crate::{DAY, MovePoints};

/// What the sea is to one player.
#[derive(Clone, Debug)]
pub struct Voyage {
    /// The nearest that can be reached on foot, and the walk to it.
    pub shipyard: ThingId,
    pub to_shipyard: MovePoints,
    /// To each enemy whose harbour lies on the same sea.
    pub crossings: Vec<Crossing>,
    /// To the nearest enemy's town without a boat.
    pub on_foot: MovePoints,
    /// For each thing, whether it can be reached without a boat or a key.
    pub is_at_hand: Vec<bool>,
}

/// From one town by the two players' harbours to the other.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub town: ThingId,
    walks: [MovePoints; 2],
    sail: MovePoints,
}

impl Crossing {
    /// With half a day each for boarding and landing.
    pub fn points(self) -> MovePoints {
        self.walks[0] + SHORE_DELAY + self.sail + SHORE_DELAY + self.walks[1]
    }

    /// For a hero with Navigation. Boarding ends a day, and so does landing.
    pub fn fewest_days(self) -> u32 {
        self.walks.iter().map(|walk| walk.0.div_ceil(DAY.0)).sum::<u32>()
            + self.sail.0.div_ceil(SEA_WITH_NAVIGATION.0)
    }
}

struct Harbour {
    shipyard: ThingId,
    berth: Spot,
    to_shipyard: MovePoints,
    to_quay: MovePoints,
    to_enemy: MovePoints,
    is_at_hand: Vec<bool>,
}

/// One for each player, or none unless all can walk to a shipyard.
pub(super) fn voyages(board: &Board, players: &[Party]) -> Vec<Voyage> {
    let harbours: Option<Vec<Harbour>> =
        players.iter().map(|player| harbour(board, player, players)).collect();
    let harbours = harbours.unwrap_or_default();
    let voyage = |(player, own): (&Party, &Harbour)| {
        let sails = walk_by(board, [own.berth], Means::Afloat);
        let enemies = players.iter().zip(&harbours).filter(|(other, _)| other.team != player.team);
        let crossing = |(enemy, far): (&Party, &Harbour)| {
            Some(Crossing {
                town: enemy.homes[0],
                walks: [own.to_quay, far.to_quay],
                sail: sails[far.berth].possible()?,
            })
        };
        let &Harbour { shipyard, to_shipyard, to_enemy, .. } = own;
        Voyage {
            shipyard,
            to_shipyard,
            crossings: enemies.filter_map(crossing).collect(),
            on_foot: to_enemy,
            is_at_hand: own.is_at_hand.clone(),
        }
    };
    players.iter().zip(&harbours).map(voyage).collect()
}

fn harbour(board: &Board, player: &Party, players: &[Party]) -> Option<Harbour> {
    let yards = board.select(|thing| thing.is(Role::Shipyard));
    let mut yards = yards.filter_map(|(id, _)| Some((id, board.berth(id)?))).peekable();
    yards.peek()?;
    let walks = walk_by(board, player.first_tiles(board), Means::OnFoot);
    let to =
        |thing: ThingId| board.things[thing].doors.iter().filter_map(|&door| walks[door].possible()).min();
    let (to_shipyard, shipyard, berth) = yards.filter_map(|(id, berth)| Some((to(id)?, id, berth))).min()?;
    let to_quay =
        board.numbering.around(berth).into_iter().filter_map(|spot| walks[spot].possible()).min()?;
    let enemies = players.iter().filter(|other| other.team != player.team);
    let to_enemy = enemies.filter_map(|enemy| to(enemy.homes[0])).min().unwrap_or(MovePoints::NEVER);
    let is_at_hand = (0..board.things.len()).map(|thing| to(thing).is_some()).collect();
    Some(Harbour { shipyard, berth, to_shipyard, to_quay, to_enemy, is_at_hand })
}
