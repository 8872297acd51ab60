//! What the bans mean, and why one cannot be kept.

use h5rmg_mechanics::bans::{AllowList, BanError, BanSwitch, BanWarning, HouseRule, ModLeak, Need};

use super::Worded;

impl Worded for BanError {
    fn worded(&self) -> String {
        match self {
            Self::Unknown(name) => name.to_string(),
            Self::Creature(name) => format!(
                "cannot ban the creature {name}: the game can ban only spells, artifacts, heroes and objects"
            ),
            Self::HasSwitch(switch) => format!("{switch} cannot be banned by name; use {}", flag(*switch)),
            Self::OnlyInMod(name) => format!("cannot ban {name}: only the edition mmh55 has it"),
            Self::Needed { name, need } => format!("cannot ban {name}: {}", reason(*need)),
            Self::Everything(list) => format!(
                "cannot ban every {}: the game reads an empty list as allowing them all, so leave one",
                one_of(*list)
            ),
        }
    }
}

fn flag(switch: BanSwitch) -> &'static str {
    match switch {
        BanSwitch::Necromancy => "--no-necromancy",
        BanSwitch::Joiners => "--no-joiners",
        BanSwitch::Flight => "--no-instant-travel",
    }
}

fn reason(need: Need) -> &'static str {
    match need {
        Need::OpeningMine => "every start has one",
        Need::LobbyTown => "every town whose faction is picked in the lobby is one",
        Need::WayUnderground => "the underground is reached through it",
        Need::Boats => "every player gets one on a map with water",
        Need::TearOfAsha => "the hunt for the Tear of Asha needs it",
        Need::StartingFaction => "a player is to start with that faction",
    }
}

fn one_of(list: AllowList) -> &'static str {
    match list {
        AllowList::Spells => "spell",
        AllowList::Artifacts => "artifact",
        AllowList::Heroes => "hero",
    }
}

impl Worded for BanWarning {
    fn worded(&self) -> String {
        match self {
            Self::Absent { edition, names } => {
                format!("the {edition} edition has no {}, so that ban does nothing", names.join(", "))
            }
            Self::FewHeroes { faction, left: 0 } => {
                format!("every {faction} hero is banned, so a {faction} player starts without a hero")
            }
            Self::FewHeroes { faction, left } => format!(
                "the bans leave {faction} heroes for only {left} of the players; any more start without a hero"
            ),
            Self::FactionStays { edition, faction } => format!(
                "the {edition} edition cannot keep {faction} out of random towns; a player who picks or draws \
                 it starts without a hero"
            ),
            Self::EmptyClass(class) => {
                format!("no {class} artifact is left, so chests and banks that draw one find nothing")
            }
            Self::ModLeak(leak) => leak.worded(),
        }
    }
}

impl Worded for ModLeak {
    fn worded(&self) -> String {
        let from_the_hut = |spell, level| {
            format!(
                "under MMH5.5, Stronghold's shamans and witches still learn {spell} from a Walker's Hut at level \
                 {level}; only a ban on stronghold stops that"
            )
        };
        match self {
            Self::Wisdom => {
                "under MMH5.5, the Wisdom perk can still teach a banned spell to a hero of level 25; \
                             no map can stop that"
                    .to_owned()
            }
            Self::TownPortal => from_the_hut("Town Portal", 15),
            Self::InstantTravel => from_the_hut("Instant Travel", 20),
        }
    }
}

impl Worded for HouseRule {
    fn worded(&self) -> String {
        match self {
            Self::NoInstantTravel => "No Instant Travel and no flight.".to_owned(),
            Self::NoNecromancy => "No necromancy: Necropolis heroes cannot be picked or hired.".to_owned(),
            Self::NoPuppetMaster => "No Puppet Master.".to_owned(),
            Self::NoJoiners => {
                "No joiners: monsters always fight, and there are no creature weeks.".to_owned()
            }
            Self::Banned(names) => format!("Banned: {}.", names.join(", ")),
        }
    }
}
