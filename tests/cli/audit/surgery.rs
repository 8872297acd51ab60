//! Changes to a generated map that leave all else about it as it was.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::{Body, Follows, Monster, Mood, Object};
use h5rmg_mechanics::{Catalogue, Facing, Offset, Tile};

use super::specimen::{Specimen, square};

const TREE: &str = "grass_birch03";

/// The href of an object, a creature, an artifact or a piece of scenery.
pub fn href(id: &str) -> Arc<str> {
    let all = Catalogue::stock();
    let href = (all.object(id).map(|row| &row.href))
        .or(all.creature(id).map(|row| &row.href))
        .or(all.artifact(id).map(|row| &row.href))
        .or(all.scenery().iter().find(|row| row.id == id).map(|row| &row.href));
    Arc::clone(href.unwrap())
}

pub fn heap() -> Body {
    Body::Treasure { amount: Some(5) }
}

pub fn pack() -> Body {
    Body::Monster(Monster { count: Some(20), mood: Mood::Wild, ..Monster::default() })
}

impl Specimen {
    /// Returns where a hero meets the new object.
    pub fn put(&mut self, id: &str, tile: Tile, body: Body) -> Tile {
        self.map.objects.push(Object::new(&href(id), tile, Facing::default(), body));
        self.door(self.map.objects.len() - 1)
    }

    /// Trees take the place of what it blocked, so that no wall opens or turns invisible.
    pub fn remove(&mut self, index: usize) {
        let blocked: Vec<Tile> = self.map.objects[index].tiles(self.entry(index).blocked()).collect();
        self.map.objects.remove(index);
        let shift = |town: &mut usize| *town -= usize::from(*town > index);
        self.map.players.iter_mut().filter_map(|player| player.main_town.as_mut()).for_each(shift);
        for object in &mut self.map.objects {
            match &mut object.body {
                Body::Town(town) => {
                    if let Follows::Town(town) = &mut town.follows {
                        shift(town);
                    }
                }
                Body::Dwelling { follows: Follows::Town(town), .. } => shift(town),
                _ => {}
            }
        }
        blocked.into_iter().for_each(|tile| self.plant(tile));
    }

    pub fn plant(&mut self, tile: Tile) {
        if self.map.floors[0].passable.get(tile.x, tile.y).is_some() {
            self.put(TREE, tile, Body::Static);
            self.set_plane(tile, 0);
        }
    }

    pub fn set_plane(&mut self, tile: Tile, value: u8) {
        self.map.floors[0].passable[(tile.x as usize, tile.y as usize)] = value;
    }

    /// Plants trees on the open tiles next to one.
    pub fn fence(&mut self, tile: Tile, steps: impl IntoIterator<Item = Offset>) {
        for tile in steps.into_iter().map(|step| tile + step) {
            if self.was_open(tile) {
                self.plant(tile);
            }
        }
    }

    /// Takes the scenery off a tile, and leaves the planes as they are.
    pub fn bare(&mut self, tile: Tile) {
        let plane = self.map.floors[0].passable[(tile.x as usize, tile.y as usize)];
        let is_near = |object: &Object| {
            object.body == Body::Static && super::specimen::distance(object.tile, tile) < 12
        };
        while let Some(index) = (0..self.map.objects.len())
            .find(|&it| is_near(&self.map.objects[it]) && self.footprint(it).contains(&tile))
        {
            if self.map.objects[index].href == href(TREE) {
                self.map.objects[index].href = href(decoration());
            } else {
                self.remove(index);
            }
        }
        self.set_plane(tile, plane);
    }

    /// Opens closed tiles, and lines the cut with trees.
    pub fn dig(&mut self, tiles: &[Tile]) {
        for &tile in tiles {
            self.bare(tile);
            self.set_plane(tile, 1);
            self.map.floors[0].rivers[(2 * tile.x as usize + 1, 2 * tile.y as usize + 1)] = 0;
        }
        let covered: BTreeSet<Tile> = (0..self.map.objects.len()).flat_map(|it| self.footprint(it)).collect();
        let banks: BTreeSet<Tile> = tiles.iter().flat_map(|&tile| square(tile, 1)).collect();
        for tile in banks.difference(&covered).filter(|tile| !tiles.contains(tile)) {
            if !self.was_open(*tile) {
                self.plant(*tile);
            }
        }
    }

    /// The fewest closed tiles that part two places, on a way that keeps clear of guards and buildings.
    pub fn wall_between(&self, from: Tile, to: Tile) -> Vec<Tile> {
        let guarded = self.all(Category::Monster).into_iter().flat_map(|it| square(self.door(it), 2));
        let things = (0..self.map.objects.len()).filter(|&it| self.entry(it).category().is_some());
        let mut avoided: BTreeSet<Tile> = things.flat_map(|it| self.footprint(it)).chain(guarded).collect();
        avoided.remove(&to);
        let inside = 2..self.map.size as i32 - 2;
        let (mut queue, mut parents) = (VecDeque::from([(from, from)]), BTreeMap::new());
        while !parents.contains_key(&to) {
            let (tile, parent) = queue.pop_front().unwrap();
            if parents.contains_key(&tile) {
                continue;
            }
            parents.insert(tile, parent);
            for next in Offset::SIDES.map(|step| tile + step) {
                match inside.contains(&next.x) && inside.contains(&next.y) && !avoided.contains(&next) {
                    true if self.was_open(next) => queue.push_front((next, tile)),
                    true => queue.push_back((next, tile)),
                    false => {}
                }
            }
        }
        let way = std::iter::successors(Some(to), |&tile| (tile != from).then(|| parents[&tile]));
        way.filter(|&tile| !self.was_open(tile)).collect()
    }

    /// The wall between a player's start and the zone behind one of its land passages, and that passage's guard.
    pub fn wall_of_start(&self, seat: usize) -> (Vec<Tile>, Tile) {
        let (graph, home) = (&self.verdict.graph, self.home(seat));
        let links = graph.links.iter().filter(|link| !link.portal && link.zones.contains(&home));
        let walls = links.map(|link| {
            let [from, to] = link.zones.map(|zone| self.clearings(zone, 1)[0]);
            (self.wall_between(from, to), link.tile)
        });
        walls.min_by_key(|(wall, _)| wall.len()).unwrap()
    }
}

/// Scenery that blocks nothing.
fn decoration() -> &'static str {
    &Catalogue::stock().scenery().iter().find(|row| row.blocked.is_empty()).unwrap().id
}
