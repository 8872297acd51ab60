//! The words for named choices. A choice's message has its family's prefix, and then its name.

use h5rmg_audit::play::Skill;
use h5rmg_audit::{FaultKind, Measure};
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, KeyColour};
use h5rmg_mechanics::map::{Courage, Mood};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::settings::{
    Bonus, Edition, Faction, Fairness, Handicap, Monsters, Resources, SEAT_COLOURS, Terrain, Water,
};
use h5rmg_templates::plan::LinkKind;

use super::{Phrase, Worded};
use crate::graph::EdgeKind;
use crate::phrase;

fn id(prefix: &str, name: &str) -> String {
    format!("{prefix}{}", name.replace('_', "-"))
}

macro_rules! families {
    ($($type:ty = $prefix:literal,)+) => {
        $(impl Worded for $type {
            fn phrase(&self) -> Phrase {
                phrase!(id($prefix, self.name()))
            }
        })+

        #[test]
        fn a_family_has_a_message_for_each_choice_and_no_other() {
            $(assert_family($prefix, <$type>::ALL.iter().map(|choice| choice.name()));)+
            assert_family(COLOUR, SEAT_COLOURS.into_iter());
        }
    };
}

families! {
    ArtifactClass = "artifact-class-",
    Bonus = "bonus-",
    Category = "category-",
    Courage = "courage-",
    Difficulty = "difficulty-",
    EdgeKind = "edge-kind-",
    Edition = "edition-",
    Faction = "faction-",
    Fairness = "fairness-",
    FaultKind = "fault-kind-",
    Handicap = "handicap-",
    KeyColour = "key-colour-",
    LinkKind = "link-kind-",
    Measure = "measure-",
    Monsters = "monsters-",
    Mood = "mood-",
    Resources = "resources-",
    Skill = "skill-",
    Terrain = "terrain-",
    Water = "water-",
}

const COLOUR: &str = "colour-";

/// The colour of a seat, from 0.
pub fn colour(seat: usize) -> Option<Phrase> {
    SEAT_COLOURS.get(seat).map(|name| phrase!(id(COLOUR, name)))
}

#[cfg(test)]
fn assert_family(prefix: &str, names: impl Iterator<Item = &'static str>) {
    let english = super::messages::library_part(Default::default());
    let ids =
        english.lines().filter(|line| line.starts_with(prefix)).filter_map(|line| line.split(' ').next());
    assert_eq!(Vec::from_iter(ids), Vec::from_iter(names.map(|name| id(prefix, name))));
}
