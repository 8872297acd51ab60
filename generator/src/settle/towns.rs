//! The players' towns and the neutral ones.

use h5rmg_mechanics::catalogue::Specialization;
use h5rmg_mechanics::map::{Body, Follows, Town, TownBuilding};
use h5rmg_mechanics::settings::{Edition, Faction};
use h5rmg_mechanics::{Facing, Tile};
use h5rmg_templates::plan::Cell;

use super::founding;
use crate::brief::Brief;
use crate::draft::{Draft, Duty, PlacedTown, Post, Sentry};
use crate::frame::{Point, distance};
use crate::outcome::Setback;
use crate::site::{Piece, Stand, Twins};
use crate::tuning;

/// A town's middle lies at least this far from any wall, in thirds of a tile.
const TOWN_CLEARANCE: u8 = 20;

pub fn found(brief: &Brief, draft: &mut Draft, clearance: &[u8]) -> Result<(), Setback> {
    let most = brief.plan.zones.iter().map(|zone| zone.towns).max().unwrap_or(0);
    let mut orbits: Vec<usize> = (0..brief.plan.zones.len()).collect();
    orbits.sort_by_key(|&orbit| brief.plan.starts.iter().all(|start| start.orbit != orbit));
    for nth in 0..most {
        for &orbit in orbits.iter().filter(|&&orbit| brief.plan.zones[orbit].towns > nth) {
            found_orbit(brief, draft, clearance, orbit, nth)?;
        }
    }
    Ok(())
}

fn found_orbit(
    brief: &Brief,
    draft: &mut Draft,
    clearance: &[u8],
    orbit: usize,
    nth: usize,
) -> Result<(), Setback> {
    let mut dice = brief.seeds.dice("towns", orbit + nth * brief.plan.zones.len());
    let mut landmarks = Vec::new();
    for cells in brief.cell_groups(orbit) {
        let owner = |cell: Cell| brief.seat(cell).filter(|_| nth == 0);
        let pieces =
            cells.iter().map(|&cell| piece(brief, cell, owner(cell))).collect::<Result<Vec<_>, _>>()?;
        let twins = Twins { brief, cells: &cells, pieces: &pieces };
        let setting = Setting::of(brief, draft, cells[0], brief.plan.zones[orbit].towns - nth > 1);
        let appeal =
            |draft: &Draft, stand| setting.appeal(brief, stand, clearance[draft.land.spot(stand.tile)]);
        let placed =
            founding::found(&twins, draft, &mut dice, |spot| clearance[spot] >= TOWN_CLEARANCE, appeal)
                .ok_or(Setback::NoRoomForTown)?;

        let mut sentries = Vec::new();
        for (twin, (town, &cell)) in placed.iter().zip(&cells).enumerate() {
            let landmark = founding::landmark(&twins, draft, twin, town);
            draft.towns[brief.index(cell)].push(PlacedTown { object: town.object, door: landmark.door });
            let (tile, facing) = (draft.objects[town.object].tile, Facing::default());
            sentries.extend(owner(cell).is_none().then_some(Sentry {
                tile,
                facing,
                approach: landmark.mouth,
                parts: [cell; 2],
            }));
            landmarks.push(landmark);
        }
        if !sentries.is_empty() {
            draft.posts.push(Post { duty: Duty::Garrison, sentries });
        }
    }
    draft.add_landmarks(brief.plan.symmetry.order(), landmarks);
    Ok(())
}

/// What a town's place is chosen by.
struct Setting {
    orbit: usize,
    gates: Vec<Tile>,
    other_towns: Vec<Tile>,
    /// What the town should face: between its cell's middle and its gates.
    outlook: Point,
    middle: Point,
    /// Another town must fit in the cell after this one.
    leaves_room: bool,
}

impl Setting {
    fn of(brief: &Brief, draft: &Draft, cell: Cell, leaves_room: bool) -> Self {
        let frame = brief.frame(cell.orbit);
        let gates: Vec<Tile> = draft.landmarks_in(cell).collect();
        let interior =
            draft.interiors[brief.index(cell)].iter().map(|&spot| frame.point(draft.land.tile(spot)));
        let middle = Point::mean(interior).unwrap_or_default();
        let outlook =
            Point::mean(gates.iter().map(|&gate| frame.point(gate)).chain([middle])).unwrap_or_default();
        let towns = draft.towns.iter().flatten().map(|town| draft.objects[town.object].tile);
        let other_towns = towns.filter(|town| town.floor == frame.floor).collect();
        Self { orbit: cell.orbit, gates, other_towns, outlook, middle, leaves_room }
    }

    /// Facing its gates from a distance, with room before its door, and far from other towns.
    fn appeal(&self, brief: &Brief, stand: Stand, clearance: u8) -> f64 {
        let frame = brief.frame(self.orbit);
        let door = frame.point(stand.tile);
        let behind =
            |target: Point| (target - door).dot(stand.direction()) / (target - door).length().max(3.0);
        let worst_gate = self.gates.iter().map(|&gate| behind(frame.point(gate))).fold(-0.3, f64::max);
        let nearest = |tiles: &[Tile], enough: f64| {
            tiles.iter().map(|&tile| distance(tile, stand.tile)).fold(enough, f64::min) / enough
        };
        let twins =
            frame.symmetry.motions().skip(1).map(|motion| (frame.carry(door, motion) - door).length());
        let from_twins = twins.fold(2.0 * tuning::TOWNS_WELL_APART, f64::min) / tuning::TOWNS_WELL_APART;
        let off_centre = (door - self.middle).length() / tuning::TOWNS_WELL_APART;
        nearest(&self.gates, tuning::TOWN_WELL_BACK)
            + 1.5 * nearest(&self.other_towns, tuning::TOWNS_WELL_APART)
            + f64::from(clearance.min(TOWN_CLEARANCE)) / f64::from(TOWN_CLEARANCE)
            + if self.leaves_room { 2.0 * off_centre } else { -0.8 * off_centre }
            - 0.5 * behind(self.outlook)
            + 1.5 * from_twins
            - worst_gate
    }
}

fn piece(brief: &Brief, cell: Cell, owner: Option<usize>) -> Result<Piece, Setback> {
    let patron = brief.plan.zones[cell.orbit].owners[cell.share.0].or(brief.seat(cell));
    let faction = owner.and_then(|seat| brief.settings.faction_of(seat));
    let follows_a_fixed_faction = patron.is_some_and(|seat| brief.settings.faction_of(seat).is_some());
    let can_ban = brief.settings.edition >= Edition::Toe && !follows_a_fixed_faction;
    let building = |kind: &str, max_level| TownBuilding { kind: kind.to_owned(), level: 1, max_level };
    let fort = owner.map(|_| building("TB_FORT", 3));
    let town = Town {
        owner,
        follows: patron.filter(|_| owner.is_none()).map_or(Follows::Nobody, Follows::Player),
        specialization: faction.and_then(|faction| specialization(brief, faction)),
        buildings: [building("TB_TOWN_HALL", 4), building("TB_TAVERN", 5)].into_iter().chain(fort).collect(),
        banned_factions: if can_ban { brief.bans.banned_factions().to_vec() } else { Vec::new() },
        garrison: Vec::new(),
    };
    let shape = brief.object("town_random")?;
    let kind = faction.map_or(Ok(shape), |faction| brief.object(&format!("town_{faction}")))?;
    let mut piece = Piece::town(shape, kind, Body::Town(town));
    if brief.settings.mirror {
        piece.fill_out(kind);
    }
    Ok(piece)
}

/// Specialities differ in worth, so players of one faction get the same.
fn specialization(brief: &Brief, faction: Faction) -> Option<String> {
    let fits = |it: &&Specialization| it.faction == faction && it.edition <= brief.settings.edition;
    let choices: Vec<&Specialization> = brief.catalogue.specializations().iter().filter(fits).collect();
    brief.seeds.dice("speciality", faction as usize).pick(&choices).map(|it| it.href.clone())
}
