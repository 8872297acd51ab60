//! The walks from every landmark, once the roads are laid. Later objects can only lengthen them.

use h5rmg_mechanics::MovePoints;
use h5rmg_templates::plan::Twin;

use crate::brief::Brief;
use crate::draft::{Draft, Landmark};
use crate::land::{Land, Spot, Use};
use crate::search::{Route, UNREACHED, flood};

/// A landmark's orbit, and its twin.
pub type LandmarkId = (usize, Twin);

pub struct Walks {
    /// From the nearest start to every tile.
    from_starts: Vec<MovePoints>,
    /// Each tile's region and its place among that region's walkable tiles.
    slots: Vec<Slot>,
    /// Laid out like the draft's landmarks.
    fields: Vec<Vec<Option<Field>>>,
}

#[derive(Clone, Copy)]
struct Slot {
    region: u32,
    place: u32,
}

/// The walks from one landmark to the tiles of its region.
struct Field {
    door: Spot,
    region: u32,
    points: Vec<MovePoints>,
}

impl Walks {
    pub fn measure(brief: &Brief, draft: &Draft) -> Self {
        let land = &draft.land;
        let mut counts = vec![0; brief.regions.len()];
        let slot_of = |spot: Spot| {
            if !can_be_entered(land, spot) {
                return Slot { region: u32::MAX, place: 0 };
            }
            let region = brief.regions[land.cell(spot)];
            counts[region] += 1;
            Slot { region: region as u32, place: counts[region] - 1 }
        };
        let slots: Vec<Slot> = (0..land.uses().len()).map(slot_of).collect();
        let field = |Landmark { cell, door, .. }| {
            let region = brief.region(cell) as u32;
            let slot = |spot: Spot| (slots[spot].region == region).then_some(slots[spot].place as usize);
            Field { door, region, points: flood(land, &[door], &[], counts[region as usize] as usize, slot) }
        };
        let fields =
            draft.landmarks.iter().map(|orbit| orbit.iter().map(|twin| twin.map(field)).collect()).collect();

        let home = |&start| draft.towns[brief.index(start)].first().map(|&town| &draft.objects[town]);
        let doors: Vec<Spot> = (brief.plan.starts.iter().filter_map(home))
            .filter_map(|town| land.find(town.tiles(brief.catalogue.entry(&town.href)?.active()).next()?))
            .collect();
        Self { from_starts: flood(land, &doors, &draft.portals, slots.len(), Some), slots, fields }
    }

    /// From the nearest start.
    pub fn remoteness(&self, spot: Spot) -> Option<MovePoints> {
        Some(self.from_starts[spot]).filter(|&points| points != UNREACHED)
    }

    pub fn greatest_remoteness(&self) -> MovePoints {
        (0..self.from_starts.len()).filter_map(|spot| self.remoteness(spot)).max().unwrap_or(0)
    }

    /// From the nearest start to a landmark.
    pub fn landmark_remoteness(&self, id: LandmarkId) -> Option<MovePoints> {
        self.remoteness(self.field(id)?.door)
    }

    /// From a landmark to a tile of its region, as it was when measured.
    pub fn estimate(&self, from: LandmarkId, to: Spot) -> Option<MovePoints> {
        let (field, slot) = (self.field(from)?, self.slots[to]);
        (slot.region == field.region).then(|| field.points[slot.place as usize]).filter(|&it| it != UNREACHED)
    }

    /// From a landmark to a tile or door of its region, as it is now.
    pub fn route(&self, draft: &mut Draft, from: LandmarkId, to: Spot) -> Option<Route> {
        let (land, field) = (&draft.land, self.field(from)?);
        // The search runs backwards, so that the old walks can guide it; a step costs what it leaves.
        let price = |leaving: Spot, entering: Spot, diagonal: bool| {
            let in_region = [field.region, u32::MAX].contains(&self.slots[entering].region);
            (entering == field.door || (in_region && land.uses()[entering].is_walkable()))
                .then(|| land.step(leaving, diagonal))
        };
        draft.router.route(land, [to, field.door], price, |spot| self.estimate(from, spot).unwrap_or(0))
    }

    fn field(&self, (orbit, twin): LandmarkId) -> Option<&Field> {
        self.fields[orbit][twin.0].as_ref()
    }
}

fn can_be_entered(land: &Land, spot: Spot) -> bool {
    land.uses()[spot].is_walkable() || land.uses()[spot] == Use::Door
}
