//! The flags that say what one stack does in its turn.

use anyhow::ensure;
use h5rmg_mechanics::other_games::heroes1::{
    Die, Luck, MOST_DIE_FACES, Matchup, Morale, Striker, Target, Turn,
};

const TARGET: &str = "The target, for its retaliation";
const FORTUNE: &str = "Luck and morale";

#[derive(clap::Args)]
pub struct Action {
    /// The attacking creatures
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(requires_all = ["damage", "attack", "defence"], required_unless_present_any = ["luck_points", "morale_points"])]
    count: Option<u32>,
    /// One creature's damage, such as 3-5
    #[arg(long, value_parser = die, requires = "count")]
    damage: Option<Die>,
    /// The attacker's attack
    #[arg(long, requires = "count")]
    attack: Option<u16>,
    /// The target's defence
    #[arg(long, alias = "defense", requires = "count")]
    defence: Option<u16>,
    /// The attacker is a shooter with an enemy beside it
    #[arg(long, requires = "count")]
    blocked: bool,
    /// It is a shot at a target behind a castle wall
    #[arg(long, requires = "count")]
    wall: bool,
    /// The attacker strikes a second time, after any retaliation
    #[arg(long, visible_alias = "double-attack", requires = "count")]
    double: bool,

    /// The attacker's luck, from -3 to 3
    #[arg(long, help_heading = FORTUNE, value_name = "POINTS", value_parser = points())]
    luck_points: Option<i8>,
    /// The attacker's morale, from -3 to 3
    #[arg(long, help_heading = FORTUNE, value_name = "POINTS", value_parser = points())]
    morale_points: Option<i8>,
    /// The attacker is the computer's or neutral, and so is sometimes spared bad morale
    #[arg(long, help_heading = FORTUNE, requires = "morale_points")]
    computer: bool,
    /// It is the battle's first stack, which bad morale does not stop
    #[arg(long, help_heading = FORTUNE, requires = "morale_points")]
    first: bool,
    /// It is the action that good morale gave, after which there is no third
    #[arg(long, help_heading = FORTUNE, requires = "morale_points", conflicts_with = "first")]
    extra: bool,

    /// The target's creatures. Its survivors strike back
    #[arg(long, help_heading = TARGET, conflicts_with = "wall", value_name = "COUNT")]
    #[arg(requires_all = ["count", "target_damage", "target_attack", "target_health", "own_defence"])]
    target_count: Option<u32>,
    /// One of its creatures' damage
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "DAMAGE", value_parser = die)]
    target_damage: Option<Die>,
    /// Its attack
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "ATTACK")]
    target_attack: Option<u16>,
    /// One of its creatures' hit points
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "HEALTH")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    target_health: Option<u16>,
    /// Its side's luck, from -3 to 3
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "POINTS", value_parser = points())]
    target_luck_points: Option<i8>,
    /// The attacker's defence
    #[arg(long, help_heading = TARGET, requires = "target_count", value_name = "DEFENCE")]
    own_defence: Option<u16>,
    /// One attacking creature's hit points, for what follows the retaliation
    #[arg(long, help_heading = TARGET, requires = "target_count")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    health: Option<u16>,
}

fn die(text: &str) -> Result<Die, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(Die { least, most }),
        _ => Err(format!("expected the least and then the most damage, such as 3-5, up to {}", u16::MAX)),
    }
}

fn points() -> clap::builder::RangedI64ValueParser<i8> {
    clap::value_parser!(i8).range(-3..=3)
}

impl Action {
    pub fn luck(&self) -> Luck {
        Luck(self.luck_points.unwrap_or(0))
    }

    pub fn names_fortune(&self) -> bool {
        self.luck_points.is_some() || self.morale_points.is_some()
    }

    pub fn turn(&self) -> Turn {
        Turn {
            attacker: self.attacker(),
            target: self.target(),
            is_double: self.double,
            morale: Morale { points: self.morale_points.unwrap_or(0), is_computers: self.computer },
            is_first: self.first,
            is_extra: self.extra,
        }
    }

    /// The turn, if enough is known to make each of its draws.
    pub fn exact_turn(&self) -> anyhow::Result<Turn> {
        let turn = self.turn();
        let most = self.count.max(self.target_count).map_or(0, u64::from);
        ensure!(
            most <= MOST_DIE_FACES,
            "a forecast takes stacks of up to {MOST_DIE_FACES} creatures, not {most}"
        );
        ensure!(
            turn.target.is_none() || self.health.is_some() || !(self.double || turn.morale.points > 0),
            "a second blow and good morale depend on who survives the retaliation: give the attacker's --health"
        );
        Ok(turn)
    }

    fn attacker(&self) -> Option<Striker> {
        let Self { blocked, wall, .. } = *self;
        let matchup = Matchup { attack: self.attack?, defence: self.defence?, luck: false, blocked, wall };
        Some(Striker { count: self.count?.into(), die: self.damage?, matchup, luck: self.luck() })
    }

    fn target(&self) -> Option<Target> {
        let matchup =
            Matchup { attack: self.target_attack?, defence: self.own_defence?, ..Matchup::default() };
        let luck = Luck(self.target_luck_points.unwrap_or(0));
        let striker = Striker { count: self.target_count?.into(), die: self.target_damage?, matchup, luck };
        Some(Target { striker, health: self.target_health?, attacker_health: self.health })
    }
}
