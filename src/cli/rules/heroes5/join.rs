//! `h5rmg rules join`.

use h5rmg_mechanics::Power;
use h5rmg_mechanics::catalogue::Creature;
use h5rmg_mechanics::map::{Courage, Mood};
use h5rmg_mechanics::rules::join::{self, Affinity, Bands, Diplomacy, Meeting, Odds};
use h5rmg_mechanics::rules::{Army, power};
use h5rmg_mechanics::settings::Faction;
use serde::Serialize;

use super::sides::{Sides, creature};
use crate::cli::print::{self, Format};
use crate::cli::rules::values::{grouped, odds_rows, rounded, row};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:
  h5rmg rules join --army \"20 archers, 5 griffins\" --monster \"30 imps\" --mood hostile --diplomacy"
)]
pub struct Args {
    #[command(flatten)]
    sides: Sides,
    /// friendly, aggressive, hostile or wild
    #[arg(long, default_value_t)]
    mood: Mood,
    /// can-flee-join, always-fight or always-join
    #[arg(long, default_value_t)]
    courage: Courage,
    /// The hero has the Diplomacy perk
    #[arg(long)]
    diplomacy: bool,
    /// The hero wears the Crown of Leadership
    #[arg(long)]
    crown: bool,
    /// The hero's faction [default: that of the army's strongest stack]
    #[arg(long)]
    faction: Option<Faction>,
    /// The creature that the hero specialises in
    #[arg(long, value_name = "CREATURE", value_parser = creature)]
    specialty: Option<&'static Creature>,
    /// The hero is a Courtier of this level
    #[arg(long, value_name = "LEVEL")]
    courtier: Option<u8>,
    /// The player's gold [default: enough]
    #[arg(long)]
    gold: Option<u64>,
    /// It is the Week of Diplomacy, when joining costs nothing
    #[arg(long)]
    diplomacy_week: bool,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    odds: Odds,
    price: u64,
    /// That of an offer to a hero who is strong enough.
    join_chance: f64,
    hero_faction: Option<Faction>,
    army_power: Power,
    monster_power: Power,
    ratio: f64,
    power_needed: Needed,
    flight_experience: u64,
}

/// The least army Power at which each becomes possible, if it ever does.
#[derive(Default, Serialize)]
struct Needed {
    join: Option<Power>,
    join_free: Option<Power>,
    flee: Option<Power>,
    no_fight: Option<Power>,
}

pub fn run(args: &Args, format: Format) -> anyhow::Result<()> {
    if args.crown && !args.diplomacy {
        print::warning("the Crown of Leadership does nothing without --diplomacy");
    }
    let answer = answer(args);
    if answer.price > i32::MAX as u64 {
        print::warning("this price passes 32 bits, so in the game it may turn free or negative");
    }
    format.print(&answer, || text(&answer))
}

fn answer(args: &Args) -> Answer {
    let Sides { army, monster } = &args.sides;
    let diplomacy = match (args.diplomacy, args.crown) {
        (false, _) => Diplomacy::None,
        (true, false) => Diplomacy::Perk,
        (true, true) => Diplomacy::PerkAndCrown,
    };
    let hero_faction = args.faction.or_else(|| leading_faction(army));
    let courtier = args.courtier.unwrap_or(0).into();
    let is_free = args.diplomacy_week || args.courage == Courage::AlwaysJoin;
    let meeting = Meeting {
        courage: args.courage,
        mood: args.mood,
        diplomacy,
        ratio: join::ratio(power(army), power(monster), courtier),
        chance: match args.courage {
            Courage::AlwaysJoin => 100,
            Courage::AlwaysFight => 0,
            Courage::CanFleeJoin => {
                let affinity = Affinity::between(hero_faction, args.specialty, army, monster);
                join::chance(args.mood, diplomacy, affinity)
            }
        },
        price: if is_free { 0 } else { join::price(monster, diplomacy) },
        gold: args.gold.unwrap_or(u64::MAX),
    };
    Answer {
        odds: meeting.odds(),
        price: meeting.price,
        join_chance: f64::from(meeting.chance) / 100.0,
        hero_faction,
        army_power: power(army),
        monster_power: power(monster),
        ratio: meeting.ratio,
        power_needed: needed(&meeting, monster, courtier),
        flight_experience: join::flight_experience(monster),
    }
}

fn leading_faction(army: &Army) -> Option<Faction> {
    let of_a_town = army.iter().filter(|(creature, _)| creature.faction.is_some());
    of_a_town.max_by_key(|&&stack| power(&[stack]))?.0.faction
}

fn needed(meeting: &Meeting, monster: &Army, courtier: u32) -> Needed {
    let bands = Bands::new(meeting.mood, meeting.diplomacy);
    let power = |ratio| Some(join::power_for(ratio, monster, courtier));
    let offer = |ratio| power(ratio).filter(|_| meeting.chance > 0);
    match meeting.courage {
        Courage::AlwaysFight => Needed::default(),
        Courage::AlwaysJoin => Needed {
            join: Some(Power::ZERO),
            join_free: Some(Power::ZERO),
            flee: None,
            no_fight: Some(Power::ZERO),
        },
        Courage::CanFleeJoin => Needed {
            join: offer(if meeting.gold >= meeting.price { bands.join_from } else { bands.flee_from }),
            join_free: offer(if meeting.price == 0 { bands.join_from } else { bands.flee_from }),
            flee: power(bands.flee_from),
            no_fight: power(bands.flee_always),
        },
    }
}

fn text(answer: &Answer) -> String {
    let army = |needed: Option<Power>| match needed {
        None => "never".to_owned(),
        Some(Power::ZERO) => "any army".to_owned(),
        Some(power) => {
            format!(
                "{} Power ({} times yours)",
                grouped(power.0),
                rounded(power.as_f64() / answer.army_power.as_f64())
            )
        }
    };
    let (ours, theirs) = (grouped(answer.army_power.0), grouped(answer.monster_power.0));
    let mut rows = odds_rows(answer.odds);
    rows.extend([
        Vec::new(),
        row("Price", format!("{} gold", grouped(answer.price))),
        row("Power", format!("{ours} against {theirs}, a ratio of {}", rounded(answer.ratio))),
        row("Hero's faction", answer.hero_faction.map_or("none", Faction::name)),
        row("If let go", format!("{} experience", grouped(answer.flight_experience))),
        Vec::new(),
        row("May join from", army(answer.power_needed.join)),
        row("May join for free from", army(answer.power_needed.join_free)),
        row("May flee from", army(answer.power_needed.flee)),
        row("Stops fighting from", army(answer.power_needed.no_fight)),
    ]);
    print::table(&rows)
}
