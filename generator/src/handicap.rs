//! Gives the computer's seats their head start. It changes no tile, guard or amount, so the lands stay equal.

use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::Handicap;
use h5rmg_mechanics::world::World;
use h5rmg_mechanics::{Catalogue, Map};

/// Gives what the map's manifest declares.
pub fn give(map: &mut Map, catalogue: &Catalogue) {
    let is_declared = map.manifest.as_ref().is_some_and(|it| it.settings.handicap != Handicap::None);
    let Some(world) = is_declared.then(|| World::of(map, catalogue)).flatten() else { return };
    let (mut towns, mut mines) = (Vec::new(), Vec::new());
    for player in &world.players {
        let town = world.thing(player.homes[0]);
        towns.push((
            town.index,
            catalogue.with_handicap(town.buildings(), world.handicap_of(player), town.faction()),
        ));
        mines.extend(
            world.handicap_mines(player).into_iter().map(|id| (world.thing(id).index, player.seat())),
        );
    }
    for (index, buildings) in towns {
        if let Body::Town(town) = &mut map.objects[index].body {
            town.buildings = buildings;
        }
    }
    for (index, seat) in mines {
        if let Body::Mine { owner, .. } = &mut map.objects[index].body {
            *owner = Some(seat);
        }
    }
}
