//! Faults of soundness, and questions left open.

use h5rmg_audit::causes::{Uncertainty, Unsound};

use crate::worded;

worded! {
    Unsound {
        WrongPlanes => "unsound-planes",
        TooFewSides => "unsound-too-few-sides",
        NoFootprint { tile, href } => "unsound-no-footprint",
        Overlap { object, tile } => "unsound-overlap",
        SharedEntrance { object, tile } => "unsound-shared-entrance",
        CutOff { player, object } => "unsound-cut-off",
        NoExit(portal) => "unsound-no-exit",
        Leak { player, enemy, tile } => "unsound-leak",
        FarAlly { player, ally, tile, to_ally, enemy, to_enemy } => "unsound-far-ally",
        IdleGuard(guard) => "unsound-idle-guard",
        Theft { object, guard } => "unsound-theft",
        InvisibleWall(tile) => "unsound-invisible-wall",
        SoftWall(tile) => "unsound-soft-wall",
        DryLaunch { yard, tile } => "unsound-dry-launch",
        NoQuay { yard, tile } => "unsound-no-quay",
        Aground(object) => "unsound-aground",
        Adrift(object) => "unsound-adrift",
        ShoreMonster(guard) => "unsound-shore-monster",
        NoLandRoute { player, other, tile } => "unsound-no-land-route",
        NoTent { gate, colour } => "unsound-no-tent",
        LockedTent { player, tent } => "unsound-locked-tent",
    }
}

worded! {
    Uncertainty {
        Scenery(count) => "open-scenery",
        Objects(count) => "open-objects",
        Rough(count) => "open-rough",
        SharedGround => "open-shared-ground",
        Armies(count) => "open-armies",
        Unjudged(count) => "open-unjudged",
        Twins => "open-twins",
    }
}
