//! Faults of soundness, and questions left open.

use h5rmg_audit::causes::{Uncertainty, Unsound};

use crate::wording::Worded;

impl Worded for Unsound {
    fn worded(&self) -> String {
        match self {
            Self::WrongPlanes => "the terrain does not fit the map's size".to_owned(),
            Self::TooFewSides => "fewer than two sides start with a town or a hero".to_owned(),
            Self::NoFootprint { tile, href } => {
                format!("the object at {tile} has no known footprint: {href}")
            }
            Self::Overlap { object, tile } => say!("{object} overlaps another object at {tile}", object),
            Self::SharedEntrance { object, tile } => {
                say!("{object} shares an entrance with another object at {tile}", object)
            }
            Self::CutOff { player, object } => say!("{player} cannot reach {object}", player, object),
            Self::NoExit(portal) => say!("{portal} has no exit", portal),
            Self::Leak { player, enemy, tile } => {
                say!("{player} reaches {enemy} without a fight, by way of {tile}", player, enemy)
            }
            Self::FarAlly { player, ally, tile, to_ally, enemy, to_enemy } => say!(
                "{player} must beat {to_ally} Power to reach the ally {ally} at {tile}, \
                 and only {to_enemy} to reach the enemy {enemy}",
                player,
                ally,
                enemy
            ),
            Self::IdleGuard(guard) => say!("{guard} can be walked round, or stands before nothing", guard),
            Self::Theft { object, guard } => {
                say!("{object} can be used without fighting {guard}", object, guard)
            }
            Self::InvisibleWall(tile) => format!("{tile} is closed, and no scenery shows it"),
            Self::SoftWall(tile) => {
                format!("only scenery closes the wall at {tile}; the passability plane is open under it")
            }
            Self::DryLaunch { yard, tile } => {
                say!("{yard} launches its boats onto dry or closed ground at {tile}", yard)
            }
            Self::NoQuay { yard, tile } => {
                say!("{yard} launches its boats at {tile}, where no hero can board", yard)
            }
            Self::Aground(object) => say!("{object} belongs on open water, and is not on it", object),
            Self::Adrift(object) => say!("{object} belongs on land, and stands in the water", object),
            Self::ShoreMonster(guard) => say!("{guard} touches water that boats can sail on", guard),
            Self::NoLandRoute { player, other, tile } => {
                say!(
                    "{player} reaches {other} at {tile} only by sea or through a border guard",
                    player,
                    other
                )
            }
            Self::NoTent { gate, colour } => {
                say!("{gate} cannot be opened: the map has no {colour} tent", gate)
            }
            Self::LockedTent { player, tent } => {
                say!(
                    "{player} can reach {tent} only past a border guard whose key cannot be had",
                    player,
                    tent
                )
            }
        }
    }
}

impl Worded for Uncertainty {
    fn worded(&self) -> String {
        match self {
            Self::Scenery(count) => format!(
                "Scenery without a known footprint: {count}. The passability plane stands in for it, \
                 so no fairness level can be confirmed."
            ),
            Self::Objects(count) => format!(
                "Objects that are not known: {count}. What may hang on them is marked unsure, \
                 and no fairness level can be confirmed."
            ),
            Self::Rough(count) => {
                format!("Objects with a rough footprint: {count}. What hangs on them is marked unsure.")
            }
            Self::SharedGround => "Enemies meet without a fight, so their ground cannot be told apart, \
                 and no fairness level can be confirmed."
                .to_owned(),
            Self::Armies(count) => format!(
                "Armies that the game rolls, or with creatures that are not known: {count}. \
                 Their Power is an estimate, so no fairness level can be confirmed."
            ),
            Self::Unjudged(count) => format!(
                "Kinds of script, field or file that cannot be judged: {count}. No fairness level can be confirmed."
            ),
            Self::Twins => "The zone graph is too large to search for twins.".to_owned(),
        }
    }
}
