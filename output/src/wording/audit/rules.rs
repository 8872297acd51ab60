//! Rules, and their breaches.

use h5rmg_audit::causes::{Breach, Content, FalseClaim, List, MapFact, Rule, SeatFact};
use h5rmg_audit::limits::TOP_TIER;
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::rules::stack::{CEILING, LONGEST_GAME_WEEKS};

use crate::wording::Worded;
use crate::wording::settings::handicap_rule;

impl Worded for Rule {
    fn worded(&self) -> String {
        match self {
            Self::Edition(edition) => format!("Edition: {edition}."),
            Self::Monsters(monsters) => format!("Monsters: {monsters}."),
            Self::Mirror => "The map is the same for every side, tile for tile.".to_owned(),
            Self::Revision(revision) => {
                format!("The promises of generator revision {revision}, which are fewer than today's.")
            }
            Self::StartsOnly => {
                "The teams are of unequal size, so only the players' starts are compared.".to_owned()
            }
            Self::StrongExit(gentle) => {
                format!(
                    "The template sets the guard on a start's way out, which may be above {gentle} Power."
                )
            }
            Self::Handicap { handicap, seats } => handicap_rule(*handicap, &seats.0),
            Self::House(rule) => rule.worded(),
        }
    }
}

impl Worded for Breach {
    fn worded(&self) -> String {
        match self {
            Self::TooManyBans { most } => format!("more than {most} bans are named"),
            Self::ImpossibleBan(error) => error.worded(),
            Self::Banned { content, tile } => {
                format!("{} is banned, or could give what is", placed(content, *tile))
            }
            Self::NotInEdition { content, tile, edition } => {
                format!("{} is not in the {edition} edition", placed(content, *tile))
            }
            Self::FileShape { found, edition } => {
                format!("the files have the shape of the {found} edition, not of {edition}")
            }
            Self::NoHero { player, faction, tile } => {
                say!("{player} starts with a hero of {faction} at {tile}, and all are banned", player)
            }
            Self::Joiner { monster, chance } => {
                say!("{monster} could join; a diplomat's best chance is {chance}%", monster)
            }
            Self::UnknownJoiner(tile) => format!("the monster of an unknown kind at {tile} could join"),
            Self::JoiningWeeks => "creature weeks are on, and their stacks could join".to_owned(),
            Self::Median { median, monsters, wanted } => {
                let range = match (wanted.start(), *wanted.end()) {
                    (least, u64::MAX) => format!("{least} or more"),
                    (least, most) => format!("{least} to {most}"),
                };
                format!("the median stack is {median}, and {monsters} monsters have {range}")
            }
            Self::Strongest { monster, monsters, wanted } => {
                let (least, most) = (wanted.count.start(), wanted.count.end());
                let upgraded = if wanted.must_be_upgraded { "upgraded " } else { "" };
                say!(
                    "{monster} is the strongest, which at {monsters} is {least} to {most} \
                 of {upgraded}tier {TOP_TIER}",
                    monster
                )
            }
            Self::DearMine { player, price, mine, most } => {
                say!("{player} must beat {price} Power for {mine}; the most allowed is {most}", player, mine)
            }
            Self::NoMine { player, mine, start } => {
                say!("{player} has no {mine} within a day's walk of {start}", player)
            }
            Self::HardWayOut { player, tile, power, most } => say!(
                "the easiest way out for {player}, at {tile}, takes {power} Power; \
                 the most allowed is {most}",
                player
            ),
            Self::SmallSea { percent, least } => {
                format!("only {percent}% of the surface can be sailed, where a map with water has {least}%")
            }
            Self::NoHarbour => "some player cannot walk to a shipyard".to_owned(),
            Self::SeaShortCut { player, by_sea, on_foot } => {
                say!(
                    "with Navigation, {player} reaches an enemy in {by_sea} days by sea, and needs {on_foot} on foot",
                    player
                )
            }
            Self::LateTown { player, town, week, last } => {
                let when = week.map_or("never".to_owned(), |week| format!("only in week {week}"));
                say!(
                    "by the estimate, {player} can take {town} {when} on Heroic; the limit is week {last}",
                    player,
                    town
                )
            }
            Self::StackCeiling(monster) => say!(
                "{monster} passes {CEILING} creatures within {LONGEST_GAME_WEEKS} weeks on Heroic",
                monster
            ),
            Self::PriceOverflow(monster) => {
                say!("{monster} may join, at a price that could overflow", monster)
            }
            Self::Bribe(guard) => {
                say!("{guard} holds a passage, and a weak diplomat could buy it off", guard)
            }
            Self::ObjectBudget { objects, budget } => {
                format!("the map has {objects} objects, and its size allows {budget}")
            }
        }
    }
}

fn placed(content: &Content, tile: Option<Tile>) -> String {
    tile.map_or_else(|| content.worded(), |tile| say!("{content} at {tile}", content))
}

impl Worded for Content {
    fn worded(&self) -> String {
        match self {
            Self::Named(name) => format!("the {name}"),
            Self::Scenery(id) => format!("the scenery {id}"),
            Self::Ground(id) => format!("the ground {id}"),
            Self::Spell(name) => format!("the spell {name}"),
            Self::RandomShrineSpell => "the shrine's random spell".to_owned(),
            Self::MixedArmy => "the mixed army".to_owned(),
            Self::RandomTownFaction(faction) => format!("{faction} in the random town"),
            Self::Hero => "the hero".to_owned(),
            Self::ScriptedPrize(name) => format!("{name}, which the script lets MMH5.5 hand out,"),
            Self::ModFeature(switch) => format!("{switch}, which the script leaves on,"),
            Self::Listed { name, list } => say!("{name}, in the map's list of {list},", list),
            Self::AllowedByEmptyList { name, list } => {
                say!("{name}, which the map's empty list of {list} allows,", list)
            }
        }
    }
}

impl Worded for List {
    fn worded(&self) -> String {
        let words = match self {
            Self::Spells => "spells",
            Self::Artifacts => "artifacts",
            Self::Heroes => "heroes",
        };
        words.to_owned()
    }
}

impl Worded for FalseClaim {
    fn worded(&self) -> String {
        match self {
            Self::Map { fact, claimed, real } => {
                say!("it gives the {fact} as {claimed}; the map's is {real}", fact)
            }
            Self::Seat { fact, player, start } => {
                say!("it is wrong about the {fact} of {player}, who starts at {start}", fact, player)
            }
            Self::Handicap { player, handicap, tile } => {
                say!(
                    "it gives the handicap of {player} as {handicap}, which does not fit what stands at {tile}",
                    player
                )
            }
            Self::Script(difference) => difference.worded(),
            Self::UndeclaredBan { name, list } => {
                say!("it declares no ban of {name}, which the map's list of {list} leaves out", list)
            }
            Self::TooManyZones(count) => format!("it claims {count} zones"),
            Self::OrbitSize { orbit, tile, claims, players } => {
                format!("orbit {orbit}, with a zone at {tile}, has {claims} claims for {players} players")
            }
            Self::NoZone(tile) => {
                format!("it claims a zone at {tile}, which is closed, guarded or out of reach")
            }
            Self::Unclaimed(zone) => say!("it does not claim {zone}", zone),
            Self::Merged { zone, hole, twin } => say!(
                "{zone} is several claimed zones with no guard between, open at {hole}, \
                 unlike its twin at {twin}",
                zone
            ),
            Self::WrongOrbit { side, tile } => {
                say!("as {side} sees the map, the zone at {tile} is not in the orbit claimed for it", side)
            }
        }
    }
}

impl Worded for MapFact {
    fn worded(&self) -> String {
        let words = match self {
            Self::Size => "size",
            Self::Players => "number of players",
            Self::Floors => "number of floors",
        };
        words.to_owned()
    }
}

impl Worded for SeatFact {
    fn worded(&self) -> String {
        let words = match self {
            Self::Team => "team",
            Self::Faction => "faction",
            Self::Controller => "seat",
            Self::Bonus => "starting bonus",
        };
        words.to_owned()
    }
}
