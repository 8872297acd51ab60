//! Puts one piece on the land, if it fits and cuts nothing off.

use h5rmg_mechanics::Offset;

use super::Stand;
use super::piece::{GUARD, Piece, Role};
use crate::land::{Land, Mark, Spot, Use};

/// How far round a piece the free ground may take to join up again.
const DETOUR: i32 = 2;

/// What a tile becomes in a role, if it can take it.
fn becomes(role: Role, now: Use, is_reserved: bool) -> Option<Use> {
    let can_be_blocked = now == Use::Thicket || (now == Use::Open && !is_reserved);
    match (role, now) {
        (Role::Front | Role::Yard, Use::Open | Use::Kept) => Some(Use::Kept),
        (Role::Door, _) if can_be_blocked => Some(Use::Door),
        (Role::Built, _) if can_be_blocked => Some(Use::Built),
        (Role::Heap, Use::Open) | (Role::Floor, Use::Open | Use::Thicket) => Some(Use::Aside),
        (Role::Lane | Role::Flank, Use::Open) => Some(Use::Watched),
        (Role::Flank | Role::Yard | Role::Wall, Use::Thicket | Use::Wall) => Some(Use::Wall),
        (Role::Wall, _) if can_be_blocked => Some(Use::Wall),
        (Role::Calm, _) if now != Use::Watched => Some(now),
        _ => None,
    }
}

/// If every tile can take its role: the share of the piece that lies in what is closed already.
pub fn fit(land: &Land, piece: &Piece, stand: Stand) -> Option<f64> {
    let mut nestled = 0;
    for &(offset, role) in &piece.tiles {
        let spot = land.find(stand.at(offset))?;
        becomes(role, land.uses()[spot], land.reserved[spot])?;
        nestled += u32::from(land.uses()[spot].is_closed());
    }
    Some(f64::from(nestled) / piece.tiles.len() as f64)
}

/// Changes nothing if it fails.
pub fn stamp(land: &mut Land, piece: &Piece, stand: Stand) -> bool {
    if fit(land, piece, stand).is_none() {
        return false;
    }
    let mark = land.mark();
    for &(offset, role) in piece.tiles.iter().filter(|(_, role)| *role != Role::Calm) {
        let spot = land.spot(stand.at(offset));
        let is_watched = piece.is_guarded && offset.x.abs() <= 1 && (offset.y - GUARD.y).abs() <= 1;
        match becomes(role, land.uses()[spot], false) {
            Some(Use::Aside) if is_watched => land.set(spot, Use::Watched),
            Some(to) => land.set(spot, to),
            None => {}
        }
    }
    let joined = keep_joined(land, mark, land.spot(stand.tile));
    if !joined {
        land.undo(mark);
    }
    joined
}

/// Whether the free ground round the changes since `mark` is still joined to `front`, edge to edge.
/// Crumbs of open ground that the changes have enclosed are overgrown.
pub fn keep_joined(land: &mut Land, mark: Mark, front: Spot) -> bool {
    let changes = land.changes_since(mark);
    let mut window = Window::round(land, changes.iter().map(|&(spot, _)| spot));
    if !window.flood(land, front) {
        return false;
    }
    let taken = changes.iter().filter(|&&(spot, before)| before.is_free() && !land.uses()[spot].is_free());
    let fronts = changes.iter().map(|&(spot, _)| spot);
    let shore: Vec<Spot> = taken.flat_map(|&(spot, _)| land.sides(spot)).chain(fronts).collect();
    for spot in shore {
        if !land.uses()[spot].is_free() || window.has_seen(land, spot) {
            continue;
        }
        let leads_away = window.flood(land, spot);
        if leads_away
            || window.found.iter().any(|&crumb| land.uses()[crumb] == Use::Kept || land.reserved[crumb])
        {
            return false;
        }
        window.found.iter().for_each(|&crumb| land.set(crumb, Use::Thicket));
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
    fn round(land: &Land, spots: impl Iterator<Item = Spot>) -> Self {
        let (mut low, mut high) = (Offset::new(i32::MAX, i32::MAX), Offset::new(0, 0));
        for tile in spots.map(|spot| land.tile(spot)) {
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

    fn place(&self, land: &Land, spot: Spot) -> Offset {
        let tile = land.tile(spot);
        Offset::new(tile.x - self.low.x, tile.y - self.low.y)
    }

    fn has_seen(&self, land: &Land, spot: Spot) -> bool {
        let at = self.place(land, spot);
        self.seen[(at.y * self.width + at.x) as usize]
    }

    /// Returns whether the flood leaves the rectangle.
    fn flood(&mut self, land: &Land, start: Spot) -> bool {
        let mut leads_away = false;
        self.found.clear();
        self.queue.push((start, self.place(land, start)));
        while let Some((spot, at)) = self.queue.pop() {
            if !(0..self.width).contains(&at.x) || !(0..self.height).contains(&at.y) {
                leads_away = true;
            } else if !std::mem::replace(&mut self.seen[(at.y * self.width + at.x) as usize], true) {
                self.found.push(spot);
                for (side, step) in land.sides(spot).into_iter().zip(Offset::SIDES) {
                    if land.uses()[side].is_free() {
                        self.queue.push((side, at + step));
                    }
                }
            }
        }
        leads_away
    }
}
