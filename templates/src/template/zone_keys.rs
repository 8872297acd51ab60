//! The one table of what a zone can hold. Reading, writing, the document, evening out and folding follow
//! from it. The keys mean what they do in [`crate::plan::ZoneOrbit`].

use h5rmg_mechanics::catalogue::Resource;
use h5rmg_mechanics::settings::Terrain;

use super::key_rules::{Rules, Split, zone_keys};
use super::{Mine, commonest, typical};
use crate::format::objects;
use crate::limits;

// The usual contents of any zone but a start.
const RICHNESS: f64 = 2.5;
const RARE_MINES: usize = 2;

zone_keys! {
    Size, size: f64 as f64 = Rules {
        usual: |_| 1.0,
        read: |field, _| field.number(limits::SIZE),
        write: |&size| Some(size),
        sort: |_| {},
        even: typical,
        split: Split::Exactly(|size, players| size / players as f64),
    };
    Richness, richness: f64 as f64 = Rules {
        usual: |start| if start { 1.0 } else { RICHNESS },
        read: |field, _| field.number(limits::RICHNESS),
        write: |&richness| Some(richness),
        sort: |_| {},
        even: typical,
        split: Split::Same,
    };
    Terrain, terrain: Option<Terrain> as Terrain = Rules {
        usual: |_| None,
        read: |field, _| field.choice().map(Some),
        write: |&terrain| terrain,
        sort: |_| {},
        even: commonest,
        split: Split::Same,
    };
    Towns, towns: usize as usize = Rules {
        usual: usize::from,
        read: |field, _| field.whole(0..=limits::TOWNS),
        write: |&towns| (towns > 0).then_some(towns),
        sort: |_| {},
        even: commonest,
        split: Split::RoundedUp {
            part: |towns, players| towns.div_ceil(players),
            total: |towns, players| towns * players,
        },
    };
    Mines, mines: Vec<Mine> as Vec<String> = Rules {
        usual: |start| vec![Mine::RARE; if start { 0 } else { RARE_MINES }],
        read: |field, catalogue| Some(field.list(|item| objects::mine(item, catalogue))),
        write: |mines| Some(mines.iter().map(|mine| mine.name().to_owned()).collect()),
        sort: |mines| mines.sort_by_cached_key(Mine::rank),
        even: commonest,
        split: Split::RoundedUp {
            part: |mines, players| every(&gold_first(mines), players),
            total: |mines, players| repeated(mines, players),
        },
    };
    Dwellings, dwellings: Vec<u8> as Vec<u8> = Rules {
        usual: |_| Vec::new(),
        read: |field, _| Some(field.list(|item| Some(item.whole(1..=limits::TIERS)? as u8))),
        write: |tiers| unless_empty(tiers),
        sort: |tiers| tiers.sort_unstable(),
        even: commonest,
        split: Split::RoundedUp {
            part: |tiers, players| every(tiers, players),
            total: |tiers, players| repeated(tiers, players),
        },
    };
    Required, required: Vec<String> as Vec<String> = Rules {
        usual: |_| Vec::new(),
        read: |field, catalogue| Some(field.list(|item| objects::required(item, catalogue))),
        write: |ids| unless_empty(ids),
        sort: |ids| ids.sort(),
        even: commonest,
        split: Split::RoundedUp {
            part: |ids, players| ids.chunk_by(String::eq).flat_map(|same| every(same, players)).collect(),
            total: |ids, players| repeated(ids, players),
        },
    };
    Forbidden, forbidden: Vec<String> as Vec<String> = Rules {
        usual: |_| Vec::new(),
        read: |field, catalogue| Some(field.list(|item| objects::object(item, catalogue))),
        write: |ids| unless_empty(ids),
        sort: |ids| {
            ids.sort();
            ids.dedup();
        },
        even: commonest,
        split: Split::Same,
    };
}

fn unless_empty<T: Clone>(items: &[T]) -> Option<Vec<T>> {
    (!items.is_empty()).then(|| items.to_vec())
}

fn every<T: Clone>(items: &[T], step: usize) -> Vec<T> {
    items.iter().step_by(step).cloned().collect()
}

fn repeated<T: Clone>(items: &[T], times: usize) -> Vec<T> {
    vec![items; times].concat()
}

fn gold_first(mines: &[Mine]) -> Vec<Mine> {
    let mut mines = mines.to_vec();
    mines.sort_by_key(|mine| mine.yields != Some(Resource::Gold));
    mines
}
