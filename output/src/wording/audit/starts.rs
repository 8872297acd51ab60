//! Head starts, hidden handicaps, and what cannot be judged.

use h5rmg_audit::causes::{
    BeyondJudging, Built, Caveat, Feature, HeadStart, Lot, Seats, Site, Stake, StartingTown,
};
use h5rmg_mechanics::settings::{Bonus, Faction};
use h5rmg_mechanics::unmodelled::{Reason, Term};

use crate::archive::quotable;
use crate::wording::Worded;

impl Worded for HeadStart {
    fn worded(&self) -> String {
        match self {
            Self::Owns { player, object, other } => {
                say!("{player} starts with {object}, and {other} with none like it", player, object, other)
            }
            Self::Building { player, town, has, other, theirs } => {
                say!(
                    "{player} starts with {has} in {town}, and {other} with {theirs}",
                    player,
                    has,
                    town,
                    other,
                    theirs
                )
            }
            Self::Slot { player, has, other, theirs } => {
                say!("{player} has {has}, and {other} has {theirs}", player, has, other, theirs)
            }
            Self::Commons { stake, favoured, other, figures: [ours, theirs], example } => {
                let what = match stake {
                    Stake::Worth => "mean movement points to the worth",
                    Stake::Power => "mean movement points to the guard Power",
                    Stake::Followers => "towns and dwellings that follow the faction",
                };
                say!(
                    "shared ground favours {favoured}, with {example}; {what}: {ours}, and {theirs} for {other}",
                    favoured,
                    example,
                    other
                )
            }
            Self::Feature { object, owner: Some(owner), feature } => {
                let object = &object.object;
                say!(
                    "{object} of {owner} {feature}, and not every player owns the like",
                    object,
                    owner,
                    feature
                )
            }
            Self::Feature { object, owner: None, feature } => {
                say!("{object} {feature}, and not every side has the like as near", object, feature)
            }
        }
    }
}

impl Worded for Built {
    fn worded(&self) -> String {
        let kind = quotable(&self.kind);
        match (&self.id, self.levels) {
            (_, None) => format!("{kind} unbuilt and allowed"),
            (None, Some((level, limit))) => format!("{kind} at level {level} of at most {limit}"),
            (Some(id), Some((level, limit))) => {
                format!("the {} ({kind} at level {level} of at most {limit})", id.replace('_', " "))
            }
        }
    }
}

impl Worded for Lot {
    fn worded(&self) -> String {
        match self {
            Self::Town(StartingTown::Main) => "a main town".to_owned(),
            Self::Town(StartingTown::Unnamed) => "no town named as the main one".to_owned(),
            Self::Town(StartingTown::None) => "no town".to_owned(),
            Self::NoHero(true) => "no hero in town".to_owned(),
            Self::NoHero(false) => "a hero in town".to_owned(),
            Self::Bonus(Bonus::Lobby) => "a starting bonus that is picked in the lobby".to_owned(),
            Self::Bonus(bonus) => format!("the starting bonus {bonus}"),
            Self::TavernBans(banned) => format!("{} banned from taverns", factions(banned)),
            Self::Field(field, Some(value)) => format!("{field} set to `{}`", quotable(value)),
            Self::Field(field, None) => format!("the usual {field}"),
        }
    }
}

fn factions(list: &[Faction]) -> String {
    let names = Vec::from_iter(list.iter().map(|faction| faction.name())).join(", ");
    if names.is_empty() { "no faction".to_owned() } else { quotable(&names) }
}

impl Worded for Term {
    fn worded(&self) -> String {
        format!("{} set to `{}`", self.field, quotable(&self.value))
    }
}

impl Worded for Feature {
    fn worded(&self) -> String {
        match self {
            Self::Field(term) => say!("has {term}", term),
            Self::Worth(gold) => format!("has an amount worth {gold} gold"),
            Self::Reward(gold) => format!("gives a reward worth {gold} gold"),
            Self::Harbour => "has a ShipTile for boats".to_owned(),
            Self::AlwaysJoins => "always joins".to_owned(),
            Self::Defenders(power) => format!("holds an army of {power} Power"),
            Self::Spell(id) => format!("gives {}, which its kind does not", quotable(id)),
            Self::Speciality(Some(file)) => format!("has the speciality {}", quotable(file)),
            Self::Speciality(None) => "has no speciality".to_owned(),
            Self::BannedFactions(banned) => format!("has {} banned", factions(banned)),
            Self::BorrowedFaction => "takes its faction from another player or town".to_owned(),
            Self::AbsentOwner(seat) => {
                format!("belongs to {}, who does not play", Seats(vec![*seat]).worded())
            }
        }
    }
}

impl Worded for BeyondJudging {
    fn worded(&self) -> String {
        let Self { reason, name, value, site, count } = self;
        let what = match reason {
            Reason::Set => say!("{site} has {name} set to `{value}`, whose effect cannot be measured", site),
            Reason::Script => format!("the map runs the script {name}, which could do anything"),
            Reason::UnknownField => say!("{site} has `{name}`, which the game's schema does not", site),
            Reason::RepeatedField => say!("{site} has {name} twice, and the game may take either", site),
            Reason::MissingField => {
                say!("{site} lacks the field {name}, and the game's default is not known", site)
            }
            Reason::OddValue => {
                say!("{site} has {name} set to `{value}`, which the game may read otherwise", site)
            }
            Reason::LongList => {
                say!("{site} has {value} items in {name}, more than the game has room for", site)
            }
            Reason::OddMarkup => format!("{name} has XML that the game may read otherwise: `{value}`"),
            Reason::WrongDefinition => {
                say!("{site} is written as another kind of object than {value} is", site)
            }
            Reason::OwnDefinition => say!("{site} is defined by the archive's own {name}", site),
            Reason::Override => format!("the archive holds {name}, where it can replace the game's own data"),
            Reason::AmbiguousArchive => {
                "the archive has a member twice or under two names, or data before its first".to_owned()
            }
            Reason::OddTerrainFile => {
                format!("{name} has chunks that are unknown, repeated, missing or out of range")
            }
            Reason::UnknownTexture => format!("the ground is painted with {value}, whose cost is not known"),
            Reason::UnknownContent => say!("{site} has {value} in {name}, whose effect is not known", site),
            Reason::LayerOrder => {
                format!("the layer {name} is out of order, so the game may show other ground")
            }
            Reason::FaintRoad => {
                format!("{name} is painted where it covers no whole tile, and may count as a road")
            }
            Reason::ForeignMainTown => say!("{site} names a main town that the player does not own", site),
        };
        if *count > 1 { format!("{what} (and {} more like it)", count - 1) } else { what }
    }
}

impl Worded for Site {
    fn worded(&self) -> String {
        match self {
            Self::Map => "the map".to_owned(),
            Self::Slot(player) => say!("the slot of {player}", player),
            Self::Object(object) => object.worded(),
            Self::OtherObject(tile) => format!("the object at {tile}"),
        }
    }
}

impl Worded for Caveat {
    fn worded(&self) -> String {
        match self {
            Self::NoHero(player) => say!("{player} starts without a hero", player),
            Self::FewHeroes { player, faction, heroes } => {
                say!("{player} may start without a hero, since the map allows {heroes} of {faction}", player)
            }
            Self::SlowGround { player, terrain, percent_lost, share, is_start, unless } => {
                let land = if *is_start { "their start" } else { "the land nearest to them" };
                let unless =
                    unless.map(|faction| format!(", unless they play {faction}")).unwrap_or_default();
                say!(
                    "{player} loses {percent_lost}% of their movement off the roads on {terrain}, \
                     which covers {share}% of {land}{unless}",
                    player
                )
            }
            Self::Handicap { player, handicap } => {
                say!("the computer as {player} is given a {handicap} head start", player)
            }
        }
    }
}
