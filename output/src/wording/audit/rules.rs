//! Rules, and their breaches.

use h5rmg_audit::causes::{Breach, Content, FalseClaim, List, MapFact, Rule, SeatFact};
use h5rmg_audit::limits::TOP_TIER;
use h5rmg_mechanics::rules::stack::{CEILING, LONGEST_GAME_WEEKS};

use crate::wording::settings::handicap_rule;
use crate::wording::{decimal, names};
use crate::{phrase, worded};

worded! {
    Rule {
        Edition(edition) => "rule-edition",
        Monsters(monsters) => "rule-monsters",
        Mirror => "rule-mirror",
        Revision(revision) => "rule-revision",
        StartsOnly => "rule-starts-only",
        StrongExit(gentle) => "rule-strong-exit",
    } else {
        Self::Handicap { handicap, seats } => handicap_rule(*handicap, &seats.0),
        Self::House(rule) => rule.phrase(),
    }
}

worded! {
    Breach {
        TooManyBans { most } => "breach-too-many-bans",
        Banned { content, tile } => "breach-banned",
        NotInEdition { content, tile, edition } => "breach-not-in-edition",
        FileShape { found, edition } => "breach-file-shape",
        NoHero { player, faction, tile } => "breach-no-hero",
        Joiner { monster, chance } => "breach-joiner",
        UnknownJoiner(tile) => "breach-unknown-joiner",
        JoiningWeeks => "breach-joining-weeks",
        DearMine { player, price, mine, most } => "breach-dear-mine",
        HardWayOut { player, tile, power, most } => "breach-hard-way-out",
        SmallSea { percent, least } => "breach-small-sea",
        NoHarbour => "breach-no-harbour",
        SeaShortCut { player, by_sea, on_foot } => "breach-sea-short-cut",
        LateTown { player, town, week, last } => "breach-late-town",
        PriceOverflow(monster) => "breach-price-overflow",
        Bribe(guard) => "breach-bribe",
        ObjectBudget { objects, budget } => "breach-object-budget",
    } else {
        Self::ImpossibleBan(error) => error.phrase(),
        Self::Median { median, monsters, wanted } => {
            let (least, most) = (wanted.start(), Some(*wanted.end()).filter(|&most| most < u64::MAX));
            phrase!("breach-median", median = decimal(median.to_string()), monsters, least, most)
        }
        Self::Strongest { monster, monsters, wanted } => {
            let (least, most, upgraded) = (wanted.count.start(), wanted.count.end(), wanted.must_be_upgraded);
            phrase!("breach-strongest", monster, monsters, least, most, upgraded, tier = TOP_TIER)
        }
        Self::NoMine { player, mine, start } => phrase!("breach-no-mine", player, mine = names::name(mine), start),
        Self::StackCeiling(monster) => {
            phrase!("breach-stack-ceiling", monster, ceiling = CEILING, weeks = LONGEST_GAME_WEEKS)
        }
    }
}

worded! {
    Content {
        Scenery(id) => "content-scenery",
        Ground(id) => "content-ground",
        RandomShrineSpell => "content-shrine-spell",
        MixedArmy => "content-mixed-army",
        RandomTownFaction(faction) => "content-town-faction",
        Hero => "content-hero",
    } else {
        Self::Named(name) => phrase!("content-named", name = names::name(name)),
        Self::Spell(name) => phrase!("content-spell", name = names::name(name)),
        Self::ScriptedPrize(name) => phrase!("content-scripted-prize", name = names::name(name)),
        Self::ModFeature(switch) => phrase!("content-mod-feature", switch = switch.name()),
        Self::Listed { name, list } => phrase!("content-listed", name = names::name(name), list),
        Self::AllowedByEmptyList { name, list } => phrase!("content-empty-list", name = names::name(name), list),
    }
}

worded! {
    List {
        Spells => "allowed-spells",
        Artifacts => "allowed-artifacts",
        Heroes => "allowed-heroes",
    }
}

worded! {
    FalseClaim {
        Map { fact, claimed, real } => "claim-map",
        Seat { fact, player, start } => "claim-seat",
        Handicap { player, handicap, tile } => "claim-handicap",
        TooManyZones(count) => "claim-too-many-zones",
        OrbitSize { orbit, tile, claims, players } => "claim-orbit-size",
        NoZone(tile) => "claim-no-zone",
        Unclaimed(zone) => "claim-unclaimed",
        Merged { zone, hole, twin } => "claim-merged",
        WrongOrbit { side, tile } => "claim-wrong-orbit",
    } else {
        Self::Script(difference) => difference.phrase(),
        Self::UndeclaredBan { name, list } => phrase!("claim-undeclared-ban", name = names::name(name), list),
    }
}

worded! {
    MapFact {
        Size => "fact-size",
        Players => "fact-players",
        Floors => "fact-floors",
    }
}

worded! {
    SeatFact {
        Team => "fact-team",
        Faction => "fact-faction",
        Controller => "fact-controller",
        Bonus => "fact-bonus",
    }
}
