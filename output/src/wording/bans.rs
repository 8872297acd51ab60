//! What the bans mean, and why one cannot be kept.

use h5rmg_mechanics::bans::{AllowList, BanError, BanSwitch, BanWarning, HouseRule, ModLeak, Need};

use super::names;
use crate::{phrase, worded};

worded! {
    BanError {
        OnlyInMod(name) => "ban-only-in-mod",
        Everything(list) => "ban-everything",
    } else {
        Self::Unknown(name) => name.phrase(),
        Self::Creature(name) => phrase!("ban-creature", name = names::creature(name)),
        Self::HasSwitch(switch) => {
            let flag = match switch {
                BanSwitch::Necromancy => "--no-necromancy",
                BanSwitch::Joiners => "--no-joiners",
                BanSwitch::Flight => "--no-instant-travel",
            };
            phrase!("ban-has-switch", name = names::name(switch.name()), flag)
        }
        Self::Needed { name, need } => phrase!("ban-needed", name = names::name(name), need),
    }
}

worded! {
    Need {
        OpeningMine => "need-opening-mine",
        LobbyTown => "need-lobby-town",
        WayUnderground => "need-way-underground",
        Boats => "need-boats",
        TearOfAsha => "need-tear",
        StartingFaction => "need-starting-faction",
    }
}

worded! {
    AllowList {
        Spells => "every-spell",
        Artifacts => "every-artifact",
        Heroes => "every-hero",
    }
}

worded! {
    BanWarning {
        FactionStays { edition, faction } => "ban-faction-stays",
        EmptyClass(class) => "ban-empty-class",
    } else {
        Self::Absent { edition, names } => phrase!("ban-absent", edition, names = names::list(names)),
        Self::FewHeroes { faction, left: 0 } => phrase!("ban-no-heroes", faction),
        Self::FewHeroes { faction, left } => phrase!("ban-few-heroes", faction, left),
        Self::ModLeak(leak) => leak.phrase(),
    }
}

worded! {
    ModLeak {
        Wisdom => "mod-wisdom",
    } else {
        Self::TownPortal => phrase!("mod-walkers-hut", spell = names::name("Town Portal"), level = 15),
        Self::InstantTravel => phrase!("mod-walkers-hut", spell = names::name("Instant Travel"), level = 20),
    }
}

worded! {
    HouseRule {
        NoInstantTravel => "house-no-instant-travel",
        NoNecromancy => "house-no-necromancy",
        NoPuppetMaster => "house-no-puppet-master",
        NoJoiners => "house-no-joiners",
    } else {
        Self::Banned(banned) => phrase!("house-banned", names = names::list(banned)),
    }
}
