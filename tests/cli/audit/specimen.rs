//! A generated map, ways to find things on it, and `check`'s word on it.

use std::collections::{BTreeSet, VecDeque};

use h5rmg_audit::{Demands, Overlay, Verdict, audit, survey};
use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::map::{Body, Monster};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::{Catalogue, Map, Offset, Tile};
use h5rmg_output::{archive, wording};
use serde_json::Value;

use crate::support::{Run, Sandbox};

/// `map` is there to be changed. The rest describes the map as it was generated.
#[derive(Clone)]
pub struct Specimen {
    pub map: Map,
    pub verdict: Verdict,
    pub overlay: Overlay,
}

impl Specimen {
    /// Generates a map, which must pass `check`. What is found by tile is found on the surface.
    pub fn new(arguments: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.generate("map.h5m", arguments);
        sandbox.run("check map.h5m").succeeds();
        let map = archive::read(&sandbox.read("map.h5m")).unwrap();
        let verdict = wording::audit::verdict(&audit(&map, Catalogue::stock(), &Demands::of(&map)));
        let overlay = survey(&map, Catalogue::stock(), Difficulty::Normal).overlays.swap_remove(0);
        Self { map, verdict, overlay }
    }

    /// Writes the map as it is now, and checks the archive.
    pub fn check(&self, flags: &str) -> Report {
        let sandbox = Sandbox::new();
        sandbox.write("map.h5m", archive::write(&self.map, Catalogue::stock()).unwrap());
        let run = sandbox.run(&format!("check map.h5m --json {flags}"));
        Report { verdict: run.json()[0]["verdict"].take(), run }
    }

    pub fn entry(&self, index: usize) -> Entry<'static> {
        Catalogue::stock().entry(&self.map.objects[index].href).unwrap()
    }

    /// Where a hero meets an object.
    pub fn door(&self, index: usize) -> Tile {
        let object = &self.map.objects[index];
        object.tiles(self.entry(index).active()).next().unwrap_or(object.tile)
    }

    pub fn all(&self, category: Category) -> Vec<usize> {
        (0..self.map.objects.len()).filter(|&index| self.entry(index).category() == Some(category)).collect()
    }

    /// The object, other than scenery, that a hero meets on a tile.
    pub fn at(&self, tile: Tile) -> Option<usize> {
        (0..self.map.objects.len())
            .find(|&index| self.entry(index).category().is_some() && self.door(index) == tile)
    }

    pub fn monster(&mut self, index: usize) -> &mut Monster {
        let Body::Monster(monster) = &mut self.map.objects[index].body else {
            panic!("{index} is no monster")
        };
        monster
    }

    pub fn start(&self, seat: usize) -> Tile {
        self.verdict.players[seat].start
    }

    pub fn home(&self, seat: usize) -> usize {
        self.verdict.graph.zones.iter().position(|zone| zone.starts.contains(&seat)).unwrap()
    }

    /// The guard of a land passage on the shortest way from a player's start towards the others.
    pub fn border_guard(&self, seat: usize) -> usize {
        let graph = &self.verdict.graph;
        let is_own = |zone: usize| graph.zones[zone].nearest == Some(seat);
        let mut links = graph.links.iter().filter(|link| !link.portal);
        self.at(links.find(|link| is_own(link.zones[0]) != is_own(link.zones[1])).unwrap().tile).unwrap()
    }

    /// The object of this name that is nearest to a player's start.
    pub fn nearest(&self, seat: usize, name: &str) -> usize {
        let named = (0..self.map.objects.len()).filter(|&index| self.entry(index).name() == name);
        named.min_by_key(|&index| distance(self.door(index), self.start(seat))).unwrap()
    }

    /// Guards that hold no passage, each with a pickup right behind it.
    pub fn pockets(&self) -> Vec<(usize, usize)> {
        let pickups: Vec<usize> =
            [Category::Artifact, Category::Chest, Category::Resource].map(|it| self.all(it)).concat();
        let prize =
            |guard: usize| pickups.iter().copied().find(|&it| distance(self.door(it), self.door(guard)) == 1);
        self.all(Category::Monster).into_iter().filter_map(|guard| Some((guard, prize(guard)?))).collect()
    }

    pub fn was_open(&self, tile: Tile) -> bool {
        self.overlay.walk.get(tile.x, tile.y).is_some_and(Option::is_some)
    }

    /// The zone that a tile lies in, or that its pocket opens from.
    pub fn zone_of(&self, tile: Tile) -> usize {
        let (mut queue, mut seen) = (VecDeque::from([tile]), BTreeSet::new());
        loop {
            let tile = queue.pop_front().unwrap();
            if let Some(&Some(zone)) = self.overlay.zone.get(tile.x, tile.y) {
                return zone as usize;
            }
            queue.extend(
                Offset::around().map(|step| tile + step).filter(|&it| self.was_open(it) && seen.insert(it)),
            );
        }
    }

    /// The tiles of a zone that have nothing but its open ground for `room` tiles all round.
    pub fn clearings(&self, zone: usize, room: i32) -> Vec<Tile> {
        let things = (0..self.map.objects.len()).filter(|&index| self.entry(index).category().is_some());
        let taken: BTreeSet<Tile> = things.flat_map(|index| self.footprint(index)).collect();
        let is_free = |tile: Tile| {
            self.overlay.zone.get(tile.x, tile.y) == Some(&Some(zone as u32)) && !taken.contains(&tile)
        };
        let middle = self.map.size as i32 / 2;
        square(Tile::new(middle, middle, 0), middle).filter(|&tile| square(tile, room).all(is_free)).collect()
    }

    pub fn clearing(&self, seat: usize, room: i32) -> Tile {
        self.clearings(self.home(seat), room)[0]
    }

    /// The tiles that an object blocks, and its entrances.
    pub fn footprint(&self, index: usize) -> Vec<Tile> {
        let (object, entry) = (&self.map.objects[index], self.entry(index));
        object.tiles(entry.blocked()).chain(object.tiles(entry.active())).collect()
    }
}

/// Steps between two tiles on open ground.
pub fn distance(a: Tile, b: Tile) -> u32 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}

pub fn square(centre: Tile, reach: i32) -> impl Iterator<Item = Tile> {
    (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |y| centre + Offset::new(x, y)))
}

/// What `check --json` said of one map.
pub struct Report {
    pub run: Run,
    pub verdict: Value,
}

impl Report {
    #[track_caller]
    pub fn passes(&self) {
        assert_eq!(self.run.status, Some(0), "{:#}", self.verdict["faults"]);
    }

    /// The map fails, and one of its faults of this kind passes the test.
    #[track_caller]
    pub fn finds(&self, kind: &str, test: impl Fn(&Value) -> bool) -> &Self {
        let faults = self.verdict["faults"].as_array().unwrap();
        let texts: Vec<String> =
            faults.iter().take(30).map(|it| format!("{}: {}", it["kind"], it["text"])).collect();
        assert!(faults.iter().any(|it| it["kind"] == kind && test(it)), "no such {kind} in {texts:#?}");
        assert_eq!(self.run.status, Some(1));
        self
    }

    #[track_caller]
    pub fn finds_at(&self, kind: &str, tile: Tile) -> &Self {
        self.finds(kind, |fault| tile_of(fault) == Some(tile) && says(fault, &tile.to_string()))
    }

    /// The fault lies on one of the tiles or close by.
    #[track_caller]
    pub fn finds_near(&self, kind: &str, tiles: &[Tile]) -> &Self {
        self.finds(kind, |fault| {
            tile_of(fault).is_some_and(|at| tiles.iter().any(|&it| distance(at, it) <= 2))
        })
    }

    /// The fault has a place, and names this player.
    #[track_caller]
    pub fn blames(&self, kind: &str, seat: usize) -> &Self {
        let player = format!("player {}", seat + 1);
        self.finds(kind, |fault| fault["seat"] == seat && tile_of(fault).is_some() && says(fault, &player))
    }
}

pub fn tile_of(fault: &Value) -> Option<Tile> {
    serde_json::from_value(fault["tile"].clone()).unwrap()
}

pub fn says(fault: &Value, text: &str) -> bool {
    fault["text"].as_str().unwrap().contains(text)
}
