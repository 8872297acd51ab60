//! The one table of what a zone can hold. Reading, writing, the editor, evening out and folding follow
//! from it. The keys mean what they do in [`crate::plan::ZoneOrbit`].

use h5rmg_mechanics::catalogue::ArtifactClass;
use h5rmg_mechanics::settings::{Faction, Terrain};

use super::key_rules::{Rules, Split, zone_keys};
use super::{Building, Mine, commonest, typical};
use crate::document::{Group, Input, Vocabulary};
use crate::format::objects;
use crate::limits;

// The usual contents of any zone but a start.
const RICHNESS: f64 = 2.5;
const RARE_MINES: usize = 2;
const MONSTERS: f64 = 1.0;

zone_keys! {
    Size, size: f64 as f64 = Rules {
        shown: (Group::Main, Input::Number { range: limits::SIZE, step: 0.05 }),
        usual: |_| 1.0,
        read: |field, _| field.number(limits::SIZE),
        write: |&size| Some(size),
        sort: |_| {},
        even: typical,
        split: Split::Exactly(|size, players| size / players as f64),
    };
    Richness, richness: f64 as f64 = Rules {
        shown: (Group::Main, Input::Number { range: limits::RICHNESS, step: 0.1 }),
        usual: |start| if start { 1.0 } else { RICHNESS },
        read: |field, _| field.number(limits::RICHNESS),
        write: |&richness| Some(richness),
        sort: |_| {},
        even: typical,
        split: Split::Same,
    };
    Terrain, terrain: Option<Terrain> as Terrain = Rules {
        shown: (Group::Ground, Input::Choice(Vocabulary::Terrains)),
        usual: |_| None,
        read: |field, _| field.choice().map(Some),
        write: |&terrain| terrain,
        sort: |_| {},
        even: commonest,
        split: Split::Same,
    };
    Towns, towns: usize as usize = Rules {
        shown: (Group::Main, Input::whole(0, limits::TOWNS)),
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
        shown: (Group::Holdings, Input::List(Vocabulary::Mines)),
        usual: |start| vec![Mine::RARE; if start { 0 } else { RARE_MINES }],
        read: |field, catalogue| Some(field.list(|item| objects::mine(item, catalogue))),
        write: |mines| Some(mines.iter().map(|mine| mine.name().to_owned()).collect()),
        sort: |mines| mines.sort_by_cached_key(Mine::rank),
        even: commonest,
        split: Split::RoundedUp {
            part: |mines, players| part_of_each_kind(mines, players),
            total: |mines, players| repeated(mines, players),
        },
    };
    Dwellings, dwellings: Vec<u8> as Vec<u8> = Rules {
        shown: (Group::Holdings, Input::List(Vocabulary::Tiers)),
        usual: |_| Vec::new(),
        read: |field, _| Some(field.list(|item| Some(item.whole(1..=limits::TIERS)? as u8))),
        write: |tiers| unless_empty(tiers),
        sort: |tiers| tiers.sort_unstable(),
        even: commonest,
        split: Split::RoundedUp {
            part: |tiers, players| part_of_each_kind(tiers, players),
            total: |tiers, players| repeated(tiers, players),
        },
    };
    Required, required: Vec<String> as Vec<String> = Rules {
        shown: (Group::Holdings, Input::List(Vocabulary::Required)),
        usual: |_| Vec::new(),
        read: |field, catalogue| Some(field.list(|item| objects::required(item, catalogue))),
        write: |ids| unless_empty(ids),
        sort: |ids| ids.sort(),
        even: commonest,
        split: Split::RoundedUp {
            part: |ids, players| part_of_each_kind(ids, players),
            total: |ids, players| repeated(ids, players),
        },
    };
    Forbidden, forbidden: Vec<String> as Vec<String> = Rules {
        shown: (Group::Holdings, Input::Set(Vocabulary::Forbidden)),
        usual: |_| Vec::new(),
        read: |field, catalogue| Some(field.list(|item| objects::forbidden(item, catalogue))),
        write: |ids| unless_empty(ids),
        sort: as_a_set,
        even: commonest,
        split: Split::Same,
    };
    Monsters, monsters: f64 as f64 = Rules {
        shown: (Group::Holdings, Input::Number { range: limits::MONSTERS, step: 0.1 }),
        usual: |_| MONSTERS,
        read: |field, _| field.number(limits::MONSTERS),
        write: |&factor| (factor != MONSTERS).then_some(factor),
        sort: |_| {},
        even: typical,
        split: Split::Same,
    };
    Chests, chests: Option<usize> as usize = Rules {
        shown: (Group::Holdings, Input::whole(0, limits::CHESTS)),
        read: |field, _| field.whole(0..=limits::CHESTS).map(Some),
        ..COUNT
    };
    Banks, banks: Option<usize> as usize = Rules {
        shown: (Group::Holdings, Input::whole(0, limits::BANKS)),
        read: |field, _| field.whole(0..=limits::BANKS).map(Some),
        ..COUNT
    };
    Artifacts, artifacts: Option<Vec<ArtifactClass>> as Vec<ArtifactClass> = Rules {
        shown: (Group::Holdings, Input::List(Vocabulary::ArtifactClasses)),
        usual: |_| None,
        read: |field, _| Some(Some(field.list(objects::artifact_class))),
        write: Clone::clone,
        sort: |classes| classes.iter_mut().for_each(|classes| classes.sort()),
        even: commonest,
        split: Split::RoundedUp {
            part: |classes, players| classes.as_ref().map(|classes| part_of_each_kind(classes, players)),
            total: |classes, players| classes.as_ref().map(|classes| repeated(classes, players)),
        },
    };
    Faction, faction: Option<Faction> as Faction = Rules {
        shown: (Group::Towns, Input::Choice(Vocabulary::Factions)),
        usual: |_| None,
        read: |field, _| field.choice().map(Some),
        write: |&faction| faction,
        sort: |_| {},
        even: commonest,
        split: Split::Same,
    };
    /// Without what they need first.
    Buildings, buildings: Vec<Building> as Vec<String> = Rules {
        shown: (Group::Towns, Input::Set(Vocabulary::Buildings)),
        usual: |_| Vec::new(),
        read: |field, catalogue| Some(field.list(|item| objects::town_building(item, catalogue))),
        write: |buildings| unless_empty(&Vec::from_iter(buildings.iter().map(|it| it.id.clone()))),
        sort: as_a_set,
        even: commonest,
        split: Split::Same,
    };
    Garrison, garrison: Option<f64> as f64 = Rules {
        shown: (Group::Towns, Input::GUARD),
        usual: |_| None,
        read: |field, _| field.number(limits::GUARD).map(Some),
        write: |&garrison| garrison,
        sort: |_| {},
        even: commonest,
        split: Split::Same,
    };
    Sea, sea: bool as bool = Rules {
        shown: (Group::Ground, Input::Flag),
        usual: |_| false,
        read: |field, _| field.flag(),
        write: |&sea| sea.then_some(true),
        sort: |_| {},
        even: commonest,
        split: Split::Same,
    };
}

/// A number of things that is left to the generator unless it is given. A row adds how it is shown and read.
const COUNT: Rules<Option<usize>, usize> = Rules {
    shown: (Group::Holdings, Input::whole(0, 0)),
    usual: |_| None,
    read: |_, _| None,
    write: |&count| count,
    sort: |_| {},
    even: commonest,
    split: Split::RoundedUp {
        part: |count, players| count.map(|count| count.div_ceil(players)),
        total: |count, players| count.map(|count| count * players),
    },
};

impl ZoneKey {
    /// The first version of the format that has it.
    pub(crate) fn since(self) -> usize {
        use ZoneKey::*;
        match self {
            Size | Richness | Terrain | Towns | Mines | Dwellings | Required | Forbidden => 1,
            Monsters | Chests | Banks | Artifacts | Faction | Buildings | Garrison | Sea => 2,
        }
    }
}

/// For a list whose order and repeats mean nothing.
fn as_a_set<T: Ord>(items: &mut Vec<T>) {
    items.sort();
    items.dedup();
}

fn unless_empty<T: Clone>(items: &[T]) -> Option<Vec<T>> {
    (!items.is_empty()).then(|| items.to_vec())
}

/// One player's part of a sorted list, rounded up kind by kind, so that no kind is lost.
fn part_of_each_kind<T: Clone + PartialEq>(items: &[T], players: usize) -> Vec<T> {
    items.chunk_by(T::eq).flat_map(|same| same.iter().step_by(players)).cloned().collect()
}

fn repeated<T: Clone>(items: &[T], times: usize) -> Vec<T> {
    vec![items; times].concat()
}
