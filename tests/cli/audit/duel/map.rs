//! A two-player map that is the same under a half turn. Coordinates are those of the west half.
//!
//! ```text
//!   start ── guard ── centre ── guard ── start
//!     │ guard                        guard │
//!   yard                                 yard
//! ```

use std::ops::RangeInclusive;
use std::sync::Arc;

use h5rmg_audit::{Demands, Fault, FaultKind, Verdict, audit};
use h5rmg_mechanics::manifest::ZoneClaim;
use h5rmg_mechanics::map::{Body, Courage, Follows, Monster, Mood, Object, Player, Town};
use h5rmg_mechanics::settings::{Bonus, Fairness, Size};
use h5rmg_mechanics::terrain::Layer;
use h5rmg_mechanics::{Catalogue, Facing, Grid, Manifest, Map, Offset, Settings, Tile};
use h5rmg_output::wording::audit::verdict;

use crate::audit::unpacked::Unpacked;

const SIZE: i32 = 72;
pub const GATE: Tile = at(11, 39);
pub const BORDER_GUARD: Tile = at(24, 35);
pub const YARD_GUARD: Tile = at(5, 19);
pub const POCKET_GUARD: Tile = at(20, 52);
pub const POCKET_CHEST: Tile = at(20, 53);
pub const RELIC: Tile = at(28, 53);
pub const MINOR: Tile = at(31, 53);
pub const HEAP: Tile = at(8, 25);
pub const SAWMILL: Tile = at(5, 32);
pub const ORE_PIT: Tile = at(19, 40);
pub const GOLD_MINE: Tile = at(15, 9);
pub const DWELLING: Tile = at(18, 25);

pub const fn at(x: i32, y: i32) -> Tile {
    Tile::new(x, y, 0)
}

/// The same place in the east half.
pub fn twin(tile: Tile) -> Tile {
    at(SIZE - 1 - tile.x, SIZE - 1 - tile.y)
}

/// The href of an object, a creature, an artifact, a piece of scenery or a texture.
pub fn href(id: &str) -> Arc<str> {
    let all = Catalogue::stock();
    let href = (all.object(id).map(|row| &row.href))
        .or(all.creature(id).map(|row| &row.href))
        .or(all.artifact(id).map(|row| &row.href))
        .or(all.scenery().iter().find(|row| row.id == id).map(|row| &row.href))
        .or(all.textures().iter().find(|row| row.id == id).map(|row| &row.href));
    Arc::clone(href.unwrap())
}

pub fn monster(count: u32) -> Body {
    Body::Monster(Monster { count: Some(count), mood: Mood::Hostile, ..Monster::default() })
}

pub fn artifact() -> Body {
    Body::Artifact { spell: None, army: Vec::new() }
}

#[derive(Clone)]
pub struct Duel(pub Map);

impl Duel {
    /// It meets every demand of its manifest, which are those of a mirror map.
    pub fn new() -> Self {
        let mut duel = Self(Map { block_creature_weeks: true, ..Map::blank(SIZE as usize) });
        duel.0.floors[0].passable.values_mut().fill(0);
        duel.paint("grass", 0..=SIZE, 0..=SIZE);
        let rooms = [(2..=23, 20..=51), (2..=23, 2..=17), (26..=45, 20..=51)];
        let gaps = [
            (24..=25, 35..=35),
            (5..=5, 18..=19),
            (20..=20, 52..=53),
            (28..=28, 52..=53),
            (31..=31, 52..=53),
        ];
        for tile in rooms.into_iter().chain(gaps).flat_map(|(xs, ys)| tiles(xs, ys)) {
            [tile, twin(tile)].into_iter().for_each(|tile| duel.set_plane(tile, 1));
        }
        (0..2).for_each(|seat| duel.settle(seat));
        for tile in tiles(1..=SIZE - 2, 1..=SIZE - 2) {
            let is_open = |tile: Tile| duel.0.floors[0].passable.get(tile.x, tile.y) == Some(&1);
            if !is_open(tile) && Offset::around().any(|step| is_open(tile + step)) {
                duel.put("grass_birch03", tile, Body::Static);
            }
        }
        let claims = [at(15, 30), at(8, 8), at(30, 30)].into_iter().enumerate();
        let zones = claims
            .flat_map(|(orbit, tile)| [tile, twin(tile)].map(|tile| ZoneClaim { tile, orbit }))
            .collect();
        let mut settings = Settings::default();
        (settings.size, settings.bonus) = (Size::Tiny, Bonus::Gold);
        (settings.fairness, settings.mirror) = (Fairness::Expert, true);
        duel.0.manifest = Some(Manifest::new(2, 1, settings, zones));
        duel
    }

    fn settle(&mut self, seat: usize) {
        let main_town = Some(self.0.objects.len());
        let player = Player {
            seat,
            main_town,
            hero_in_town: true,
            human: true,
            bonus: Bonus::Gold,
            ..Player::default()
        };
        self.0.players.push(player);
        let mine = || Body::Mine { owner: None, army: Vec::new() };
        let objects = [
            ("town_random", GATE, Body::Town(Town { owner: Some(seat), ..Town::default() })),
            ("sawmill", SAWMILL, mine()),
            ("ore_pit", ORE_PIT, mine()),
            ("gold_mine", GOLD_MINE, mine()),
            ("dwelling_random_2", DWELLING, Body::Dwelling { owner: None, follows: Follows::Player(seat) }),
            ("wood_pile", HEAP, Body::Treasure { amount: Some(5) }),
            ("ore_pile", at(10, 25), Body::Treasure { amount: Some(5) }),
            ("chest", POCKET_CHEST, Body::Treasure { amount: Some(2) }),
            ("UNICORN_HORN_BOW", at(8, 4), artifact()),
            ("RING_OF_MAGI", RELIC, artifact()),
            ("SWORD_OF_RUINS", MINOR, artifact()),
            ("CREATURE_PEASANT", POCKET_GUARD, monster(30)),
            ("CREATURE_ARCHER", YARD_GUARD, monster(20)),
            ("CREATURE_FOOTMAN", BORDER_GUARD, monster(40)),
            ("CREATURE_GRIFFIN", at(28, 52), monster(25)),
            ("CREATURE_GRIFFIN", at(31, 52), monster(25)),
        ];
        for (id, door, body) in objects {
            self.put(id, door, body);
            let object = self.0.objects.last_mut().unwrap();
            if seat == 1 {
                (object.tile, object.facing) = (twin(object.tile), Facing::new(2));
            }
        }
    }

    /// Places an object in the west, and its copy in the east.
    pub fn put_twins(&mut self, id: &str, door: Tile, body: Body) {
        self.put(id, door, body);
        let west = self.0.objects.last().unwrap().clone();
        self.0.objects.push(Object { tile: twin(west.tile), facing: Facing::new(2), ..west });
    }

    pub fn unpacked(&self) -> Unpacked {
        Unpacked::of(&h5rmg_output::archive::write(&self.0, Catalogue::stock()).unwrap())
    }

    /// Places an object so that its entrance, if it has one, is at `door`.
    pub fn put(&mut self, id: &str, door: Tile, body: Body) {
        let href = href(id);
        let entrance = Catalogue::stock().entry(&href).unwrap().active().first().copied().unwrap_or_default();
        self.0.objects.push(Object::new(
            &href,
            door + entrance.turned(Facing::new(2)),
            Facing::default(),
            body,
        ));
    }

    pub fn index(&self, door: Tile) -> usize {
        let is_there = |object: &Object| {
            let entrances = Catalogue::stock().entry(&object.href).map(|entry| entry.active());
            object.tiles(entrances.unwrap_or_default()).next().unwrap_or(object.tile) == door
        };
        self.0.objects.iter().position(is_there).unwrap()
    }

    pub fn object(&mut self, door: Tile) -> &mut Object {
        let index = self.index(door);
        &mut self.0.objects[index]
    }

    pub fn guard(&mut self, tile: Tile) -> &mut Monster {
        let Body::Monster(monster) = &mut self.object(tile).body else { panic!("no monster at {tile}") };
        monster
    }

    pub fn remove(&mut self, door: Tile) {
        let index = self.index(door);
        self.0.objects.remove(index);
        let main_towns = self.0.players.iter_mut().filter_map(|player| player.main_town.as_mut());
        main_towns.for_each(|town| *town -= usize::from(*town > index));
    }

    pub fn set_plane(&mut self, tile: Tile, value: u8) {
        self.0.floors[0].passable[(tile.x as usize, tile.y as usize)] = value;
    }

    /// Takes away a wall's tree and opens the tile.
    pub fn fell(&mut self, tile: Tile) {
        self.remove(tile);
        self.set_plane(tile, 1);
    }

    /// Places an object in the west, and its turned copy in the east.
    pub fn put_pair(&mut self, ids: [&str; 2], door: Tile, bodies: [Body; 2]) {
        ids.into_iter().zip(bodies).for_each(|(id, body)| self.put(id, door, body));
        let object = self.0.objects.last_mut().unwrap();
        (object.tile, object.facing) = (twin(object.tile), Facing::new(2));
    }

    pub fn plant(&mut self, tile: Tile) {
        self.put("grass_birch03", tile, Body::Static);
        self.set_plane(tile, 0);
    }

    /// Covers these corners with a new layer.
    pub fn paint(&mut self, texture: &str, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) {
        let weight =
            |x: usize, y: usize| if xs.contains(&(x as i32)) && ys.contains(&(y as i32)) { 255 } else { 0 };
        self.0.floors[0]
            .layers
            .push(Layer { href: href(texture), weights: Grid::from_fn(SIZE as usize + 1, weight) });
    }

    pub fn manifest(&mut self) -> &mut Manifest {
        self.0.manifest.as_mut().unwrap()
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.manifest().settings
    }

    pub fn never_join(&mut self) {
        for object in &mut self.0.objects {
            if let Body::Monster(monster) = &mut object.body {
                monster.courage = Courage::AlwaysFight;
            }
        }
    }

    pub fn audit(&self) -> Verdict {
        verdict(&audit(&self.0, Catalogue::stock(), &Demands::of(&self.0)))
    }

    /// Without the mirror.
    pub fn audit_at(&self, fairness: Fairness) -> Verdict {
        let mut demands = Demands::of(&self.0);
        (demands.fairness, demands.mirror) = (fairness, false);
        verdict(&audit(&self.0, Catalogue::stock(), &demands))
    }
}

pub fn tiles(xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) -> impl Iterator<Item = Tile> {
    xs.flat_map(move |x| ys.clone().map(move |y| at(x, y)))
}

/// The first fault of a kind, which must be there.
#[track_caller]
pub fn fault(verdict: &Verdict, kind: FaultKind) -> &Fault {
    let found = verdict.faults.iter().find(|fault| fault.kind == kind);
    found.unwrap_or_else(|| panic!("no {kind} among {:#?}", verdict.faults))
}

#[track_caller]
pub fn assert_fault_at(verdict: &Verdict, kind: FaultKind, tile: Tile) {
    let is_it = |fault: &Fault| {
        fault.kind == kind && fault.tile == Some(tile) && fault.text.contains(&tile.to_string())
    };
    assert!(verdict.faults.iter().any(is_it), "no {kind} at {tile} among {:#?}", verdict.faults);
}

#[track_caller]
pub fn assert_passes(verdict: &Verdict) {
    assert!(verdict.passes(), "{:#?}", verdict.faults);
}
