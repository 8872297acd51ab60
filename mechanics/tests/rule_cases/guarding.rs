//! Each guarding case's grid is built into a map, and its world is asked.

use h5rmg_mechanics::map::{Body, Monster, Object, Player, Town};
use h5rmg_mechanics::world::World;
use h5rmg_mechanics::{Catalogue, Facing, Map, Power, Tile};

const SIZE: usize = 72;
/// Where the grid's first square lies.
const CORNER: i32 = 32;
/// The rows that each player's room takes up. A corridor joins it to the grid.
const ROOMS: [std::ops::Range<i32>; 2] = [4..26, 44..68];

/// The hero `H` is one player, and the goal `G` another. A pickup `$` stands in for the goal.
pub fn is_reached(grid: &str) -> bool {
    let mut map = Map::blank(SIZE);
    map.floors[0].passable.values_mut().fill(0);
    for (seat, rows) in ROOMS.into_iter().enumerate() {
        add_room(&mut map, seat, rows);
    }
    let catalogue = Catalogue::stock();
    for (y, row) in (CORNER..).zip(grid.split('/')) {
        for (x, square) in (CORNER..).zip(row.chars()).filter(|&(_, square)| square != '#') {
            let object = |href, body| Object::new(href, Tile::new(x, y, 0), Facing::default(), body);
            open(&mut map, x, y);
            match square {
                'H' => (ROOMS[0].end..y).for_each(|y| open(&mut map, x, y)),
                'G' => (y..ROOMS[1].start).for_each(|y| open(&mut map, x, y)),
                'M' => {
                    let monster = Monster { count: Some(10), ..Monster::default() };
                    map.objects.push(object(&catalogue.creatures()[0].href, Body::Monster(monster)));
                }
                '$' => {
                    let chest = catalogue.object("chest").unwrap();
                    map.objects.push(object(&chest.href, Body::Treasure { amount: None }));
                }
                _ => {}
            }
        }
    }
    let world = World::of(&map, catalogue).unwrap();
    let pickup = world.board.select(|thing| thing.category.is_pickup()).next();
    let goal = pickup.map_or(world.players[1].homes[0], |(id, _)| id);
    world.toll(&world.players[0], goal) == Power::ZERO
}

fn add_room(map: &mut Map, seat: usize, rows: std::ops::Range<i32>) {
    let middle = Tile::new(CORNER, rows.start.midpoint(rows.end), 0);
    rows.for_each(|y| (CORNER - 12..CORNER + 12).for_each(|x| open(map, x, y)));
    map.players.push(Player { seat, main_town: Some(map.objects.len()), ..Player::default() });
    let town = Body::Town(Town { owner: Some(seat), ..Town::default() });
    let href = &Catalogue::stock().object("town_random").unwrap().href;
    map.objects.push(Object::new(href, middle, Facing::default(), town));
}

fn open(map: &mut Map, x: i32, y: i32) {
    map.floors[0].passable[(x as usize, y as usize)] = 1;
}
