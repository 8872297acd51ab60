//! What could change the game in a way that cannot be measured.

use crate::causes::{BeyondJudging, ObjectNear, Seats, Site, Uncertainty};
use crate::log::{Evidence, FaultLog};
use crate::numbered::sorted;
use h5rmg_mechanics::Grid;
use h5rmg_mechanics::catalogue::{Texture, TextureRole};
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::terrain::{FULL_COVER, Floor};
use h5rmg_mechanics::unmodelled::{Holder, Reason, Unjudged, UnjudgedList};
use h5rmg_mechanics::world::World;

/// It withholds every level. With a manifest it is a fault too, since h5rmg writes no such thing.
pub(crate) fn check(world: &World, log: &mut FaultLog) {
    let mut found = UnjudgedList(world.map.unjudged.clone());
    objects(world, &mut found);
    main_towns(world, &mut found);
    heroes(world, &mut found);
    world.map.floors.iter().for_each(|floor| layers(world, floor, &mut found));
    if !found.0.is_empty() {
        log.leave_fairness_open(Uncertainty::Unjudged(found.0.len()));
    }
    for unjudged in found.0 {
        log.unjudged(world.map.manifest.is_some(), || evidence(world, unjudged));
    }
}

fn evidence(world: &World, Unjudged { reason, name, value, holder, count }: Unjudged) -> Evidence {
    let cause = |site| BeyondJudging { reason, name, value, site, count };
    match holder {
        Holder::Map => Evidence::new(cause(Site::Map)),
        Holder::Seat(seat) => Evidence::new(cause(Site::Slot(Seats(vec![seat])))).in_slot(world, seat),
        Holder::Object(index) => match world.board.things.binary_search_by_key(&index, |it| it.index) {
            Ok(id) => Evidence::near(world, id, cause(Site::Object(ObjectNear::of(world, id)))),
            Err(_) => {
                let tile = world.map.objects.get(index).map(|object| object.tile).unwrap_or_default();
                Evidence::new(cause(Site::OtherObject(tile))).at(tile)
            }
        },
    }
}

fn objects(world: &World, found: &mut UnjudgedList) {
    fn pointer(href: &str) -> Option<&str> {
        href.split_once('#').map(|(_, pointer)| pointer)
    }
    for (index, (object, entry)) in world.map.objects.iter().zip(&world.board.entries).enumerate() {
        let holder = Holder::Object(index);
        if let Some(entry) = entry.filter(|entry| entry.href() != &*object.href)
            && pointer(entry.href()).is_some_and(|known| Some(known) != pointer(&object.href))
        {
            found.add(Reason::WrongDefinition, holder, entry.name(), &object.href);
        }
        if usize::from(object.tile.floor) >= world.map.floors.len() {
            found.add(Reason::OddValue, holder, "Floor", &object.tile.floor.to_string());
        }
        if let Body::Town(town) = &object.body {
            let mut specialities = world.catalogue.specializations().iter();
            if let Some(href) = &town.specialization
                && !specialities.any(|known| known.href.eq_ignore_ascii_case(href))
            {
                found.add(Reason::UnknownContent, holder, "Specialization", href);
            }
            let kinds = sorted(town.buildings.iter().map(|building| &building.kind));
            if let Some(twice) = kinds.windows(2).find(|pair| pair[0] == pair[1]) {
                found.add(Reason::RepeatedField, holder, twice[0], "");
            }
        }
    }
}

fn main_towns(world: &World, found: &mut UnjudgedList) {
    for slot in &world.map.players {
        let Some(object) = slot.main_town.and_then(|index| world.map.objects.get(index)) else { continue };
        if !matches!(&object.body, Body::Town(town) if town.owner == Some(slot.seat)) {
            found.add(Reason::ForeignMainTown, Holder::Seat(slot.seat), "", "");
        }
    }
}

/// The list can let a scenario's hero into the lobby, for one faction alone.
fn heroes(world: &World, found: &mut UnjudgedList) {
    let is_known =
        |href: &&String| world.catalogue.heroes().iter().any(|it| it.href.eq_ignore_ascii_case(href));
    for href in world.map.allowed_heroes.iter().filter(|href| !is_known(href)) {
        found.add(Reason::UnknownContent, Holder::Map, "AvailableHeroes", href);
    }
}

fn layers(world: &World, floor: &Floor, found: &mut UnjudgedList) {
    let mut below: Option<&Texture> = None;
    for (order, layer) in floor.layers.iter().enumerate() {
        if order > 0 && layer.weights.values().iter().all(|&weight| weight == 0) {
            continue;
        }
        let file = layer.href.split('#').next().unwrap_or_default();
        let Some(texture) = world.catalogue.texture(&layer.href) else {
            found.add(Reason::UnknownTexture, Holder::Map, "", file);
            continue;
        };
        // The sources differ on whether the file's order or the priority counts. The first lies under all.
        let is_in_order = match order {
            0 => !matches!(texture.role, TextureRole::Road | TextureRole::River),
            _ => {
                below.replace(texture).is_none_or(|it| it.priority <= texture.priority && it.id != texture.id)
            }
        };
        if !is_in_order {
            found.add(Reason::LayerOrder, Holder::Map, file, "");
        }
        if texture.role == TextureRole::Road && has_stray_paint(&layer.weights) {
            found.add(Reason::FaintRoad, Holder::Map, file, "");
        }
    }
}

/// Paint on a corner of no tile that is covered in full. The least that counts as a road is not known.
fn has_stray_paint(weights: &Grid<u8>) -> bool {
    let is_full = |x: i32, y: i32| weights.get(x, y).is_some_and(|&weight| weight >= FULL_COVER);
    let mut painted = weights.values().iter().enumerate().filter(|&(_, &weight)| weight > 0);
    painted.any(|(at, _)| {
        let (x, y) = ((at % weights.side()) as i32, (at / weights.side()) as i32);
        let is_road = |&(east, north): &(i32, i32)| {
            is_full(x, y) && is_full(x + east, y) && is_full(x, y + north) && is_full(x + east, y + north)
        };
        ![(1, 1), (1, -1), (-1, 1), (-1, -1)].iter().any(is_road)
    })
}
