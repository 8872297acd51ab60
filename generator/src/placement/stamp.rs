//! Puts one piece on the land, if it fits and cuts nothing off.

use h5rmg_mechanics::Offset;

use super::Pose;
use super::piece::{GUARD, Need, Piece};
use crate::geometry::{Mark, Spot, Tilemap, Use};

/// How far round a piece the free ground may take to join up again.
const DETOUR: i32 = 2;

/// What a tile becomes in a need, if it can take it.
const fn becomes(need: Need, now: Use, is_reserved: bool) -> Option<Use> {
    let can_be_blocked = matches!((now, is_reserved), (Use::Thicket, _) | (Use::Open, false));
    match (need, now) {
        (Need::Front | Need::Yard, Use::Open | Use::Kept) => Some(Use::Kept),
        (Need::Door, _) if can_be_blocked => Some(Use::Door),
        (Need::Built, _) if can_be_blocked => Some(Use::Built),
        (Need::Heap, Use::Open) | (Need::Floor, Use::Open | Use::Thicket) => Some(Use::Aside),
        (Need::Lane | Need::Flank, Use::Open) => Some(Use::Watched),
        (Need::Flank | Need::Yard | Need::Wall, Use::Thicket | Use::Wall) => Some(Use::Wall),
        (Need::Wall, _) if can_be_blocked => Some(Use::Wall),
        (Need::Calm, _) if !matches!(now, Use::Watched) => Some(now),
        _ => None,
    }
}

/// [`becomes`] as a table by need, use and reservation, since [`fit`] asks it millions of times.
const CAN_TAKE: [[[bool; 2]; Use::ALL.len()]; Need::ALL.len()] = {
    let (mut table, mut n) = ([[[false; 2]; Use::ALL.len()]; Need::ALL.len()], 0);
    while n < Need::ALL.len() * Use::ALL.len() {
        let (need, now) = (Need::ALL[n / Use::ALL.len()], Use::ALL[n % Use::ALL.len()]);
        table[need as usize][now as usize] =
            [becomes(need, now, false).is_some(), becomes(need, now, true).is_some()];
        n += 1;
    }
    table
};

/// If every tile can take its need: the share of the piece that lies in what is closed already.
pub fn fit(tilemap: &Tilemap, piece: &Piece, pose: Pose) -> Option<f64> {
    let mut nestled = 0;
    for &(offset, need) in &piece.tiles {
        let spot = tilemap.find(pose.at(offset))?;
        let now = tilemap.uses()[spot];
        CAN_TAKE[need as usize][now as usize][usize::from(tilemap.reserved[spot])].then_some(())?;
        nestled += u32::from(now.is_closed());
    }
    Some(f64::from(nestled) / piece.tiles.len() as f64)
}

/// Changes nothing if it fails.
pub fn stamp(tilemap: &mut Tilemap, piece: &Piece, pose: Pose) -> bool {
    if fit(tilemap, piece, pose).is_none() {
        return false;
    }
    let mark = tilemap.mark();
    for &(offset, need) in piece.tiles.iter().filter(|(_, need)| *need != Need::Calm) {
        let spot = tilemap.spot(pose.at(offset));
        let is_watched = piece.is_guarded && offset.x.abs() <= 1 && (offset.y - GUARD.y).abs() <= 1;
        match becomes(need, tilemap.uses()[spot], false) {
            Some(Use::Aside) if is_watched => tilemap.set(spot, Use::Watched),
            Some(to) => tilemap.set(spot, to),
            None => {}
        }
    }
    let joined = keep_joined(tilemap, mark, tilemap.spot(pose.tile));
    if !joined {
        tilemap.undo(mark);
    }
    joined
}

/// Whether the free ground round the changes since `mark` is still joined to `front`, edge to edge.
/// Crumbs of open ground that the changes have enclosed are overgrown.
pub fn keep_joined(tilemap: &mut Tilemap, mark: Mark, front: Spot) -> bool {
    let changes = tilemap.changes_since(mark);
    let mut window = Window::round(tilemap, changes.iter().map(|&(spot, _)| spot));
    if !window.flood(tilemap, front) {
        return false;
    }
    let taken = changes.iter().filter(|&&(spot, before)| before.is_free() && !tilemap.uses()[spot].is_free());
    let fronts = changes.iter().map(|&(spot, _)| spot);
    let shore: Vec<Spot> = taken.flat_map(|&(spot, _)| tilemap.sides(spot)).chain(fronts).collect();
    for spot in shore {
        if !tilemap.uses()[spot].is_free() || window.has_seen(tilemap, spot) {
            continue;
        }
        let leads_away = window.flood(tilemap, spot);
        if leads_away
            || window.found.iter().any(|&crumb| tilemap.uses()[crumb] == Use::Kept || tilemap.reserved[crumb])
        {
            return false;
        }
        window.found.iter().for_each(|&crumb| tilemap.set(crumb, Use::Thicket));
    }
    true
}

/// A flood fill of the free tiles in a rectangle.
struct Window {
    low: Offset,
    width: i32,
    height: i32,
    seen: Vec<bool>,
    /// The tiles of the last flood.
    found: Vec<Spot>,
    queue: Vec<(Spot, Offset)>,
}

impl Window {
    fn round(tilemap: &Tilemap, spots: impl Iterator<Item = Spot>) -> Self {
        let (mut low, mut high) = (Offset::new(i32::MAX, i32::MAX), Offset::new(0, 0));
        for tile in spots.map(|spot| tilemap.tile(spot)) {
            low = Offset::new(low.x.min(tile.x - DETOUR), low.y.min(tile.y - DETOUR));
            high = Offset::new(high.x.max(tile.x + DETOUR), high.y.max(tile.y + DETOUR));
        }
        let (width, height) = ((high.x - low.x + 1).max(0), (high.y - low.y + 1).max(0));
        Self {
            low,
            width,
            height,
            seen: vec![false; (width * height) as usize],
            found: Vec::new(),
            queue: Vec::new(),
        }
    }

    fn place(&self, tilemap: &Tilemap, spot: Spot) -> Offset {
        let tile = tilemap.tile(spot);
        Offset::new(tile.x - self.low.x, tile.y - self.low.y)
    }

    fn has_seen(&self, tilemap: &Tilemap, spot: Spot) -> bool {
        let at = self.place(tilemap, spot);
        self.seen[(at.y * self.width + at.x) as usize]
    }

    /// Returns whether the flood leaves the rectangle.
    fn flood(&mut self, tilemap: &Tilemap, start: Spot) -> bool {
        let mut leads_away = false;
        self.found.clear();
        self.queue.push((start, self.place(tilemap, start)));
        while let Some((spot, at)) = self.queue.pop() {
            if !(0..self.width).contains(&at.x) || !(0..self.height).contains(&at.y) {
                leads_away = true;
            } else if !std::mem::replace(&mut self.seen[(at.y * self.width + at.x) as usize], true) {
                self.found.push(spot);
                for (side, step) in tilemap.sides(spot).into_iter().zip(Offset::SIDES) {
                    if tilemap.uses()[side].is_free() {
                        self.queue.push((side, at + step));
                    }
                }
            }
        }
        leads_away
    }
}

#[cfg(test)]
mod tests {
    use h5rmg_mechanics::catalogue::Resource;
    use h5rmg_mechanics::map::Body;
    use h5rmg_mechanics::{Catalogue, Facing, Tile};

    use super::*;

    fn sawmill() -> Piece {
        Piece::building(Catalogue::stock().mine(Resource::Wood).unwrap(), Body::Static)
    }

    fn at(x: i32, y: i32) -> Pose {
        Pose { tile: Tile::new(x, y, 0), facing: Facing::default() }
    }

    #[test]
    fn a_building_keeps_its_front_free_and_cannot_be_built_over() {
        let mut tilemap = Tilemap::meadow(20);
        assert!(stamp(&mut tilemap, &sawmill(), at(10, 6)));
        assert_eq!([6, 7].map(|y| tilemap.use_at(Tile::new(10, y, 0))), [Use::Kept, Use::Door]);
        assert_eq!(fit(&tilemap, &sawmill(), at(11, 6)), None);
    }

    #[test]
    fn a_piece_that_would_cut_the_ground_in_two_changes_nothing() {
        let mut tilemap = Tilemap::meadow(24);
        let pocket = Piece::hoard(&[Offset::new(0, 0)]);
        for (x, y) in
            (2..22).flat_map(|x| (2..22).map(move |y| (x, y))).filter(|(x, _)| !(9..=11).contains(x))
        {
            tilemap.set(tilemap.spot(Tile::new(x, y, 0)), Use::Wall);
        }
        let before = tilemap.uses().to_vec();
        assert!(fit(&tilemap, &pocket, at(10, 8)).is_some());
        assert!(!stamp(&mut tilemap, &pocket, at(10, 8)));
        assert_eq!(tilemap.uses(), before);
    }

    #[test]
    fn a_reserved_route_is_never_blocked() {
        let mut tilemap = Tilemap::meadow(20);
        let door = tilemap.spot(Tile::new(10, 7, 0));
        tilemap.reserved[door] = true;
        assert_eq!(fit(&tilemap, &sawmill(), at(10, 6)), None);
    }
}
