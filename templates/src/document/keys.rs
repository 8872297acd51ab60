//! Every key of a document, with what it takes. The reader, the writer and the visual editor follow it.

use std::ops::RangeInclusive;

use h5rmg_mechanics::choices;

use super::Vocabulary;
use crate::limits;
use crate::template::ZoneKey;

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub name: &'static str,
    pub group: Group,
    pub input: Input,
}

choices! {
    /// The keys that are shown together, in this order.
    pub enum Group as "group of keys" {
        Main = "main",
        Holdings = "holdings",
        Ground = "ground",
        Towns = "towns",
    }
}

/// What a key takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Flag,
    Text {
        most_characters: usize,
    },
    /// `step` is the least change that is worth offering.
    Number {
        range: RangeInclusive<f64>,
        step: f64,
    },
    Choice(Vocabulary),
    /// One entry for each copy.
    List(Vocabulary),
    /// A list in which repeats mean nothing.
    Set(Vocabulary),
    /// Counts of players.
    Players,
}

impl Input {
    pub(crate) const GUARD: Self = Self::Number { range: limits::GUARD, step: 0.5 };
    const NAME: Self = Self::Text { most_characters: limits::NAME_CHARACTERS };

    pub(crate) const fn whole(least: usize, most: usize) -> Self {
        Self::Number { range: least as f64..=most as f64, step: 1.0 }
    }
}

/// Each list is in the order in which a file is written.
impl Key {
    pub fn of_heading() -> Vec<Self> {
        vec![
            Self::main("name", Input::NAME),
            Self::main("description", Input::Text { most_characters: limits::DESCRIPTION_CHARACTERS }),
            Self::main("players", Input::Players),
            Self::main("whole_map", Input::Flag),
        ]
    }

    /// A file has the first, which is the name, as the zone's title.
    pub fn of_zone() -> Vec<Self> {
        let standing = [
            Self::main("name", Input::NAME),
            Self::main("start", Input::Flag),
            Self::main("per", Input::Choice(Vocabulary::Scopes)),
            Self { name: "floor", group: Group::Ground, input: Input::Choice(Vocabulary::Floors) },
        ];
        standing.into_iter().chain(ZoneKey::ALL.iter().map(|key| key.described())).collect()
    }

    /// Besides its ends.
    pub fn of_link() -> Vec<Self> {
        vec![
            Self::main("kind", Input::Choice(Vocabulary::LinkKinds)),
            Self::main("guard", Input::GUARD),
            Self::main("gentle", Input::Flag),
            Self::main("count", Input::whole(1, limits::WAYS)),
        ]
    }

    fn main(name: &'static str, input: Input) -> Self {
        Self { name, group: Group::Main, input }
    }
}
