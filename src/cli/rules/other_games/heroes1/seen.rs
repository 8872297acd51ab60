//! Narrows the states of the dice to those that give the damage seen so far.

use std::collections::BTreeMap;

use anyhow::{Context, anyhow, ensure};
use clap::Parser;
use h5rmg_mechanics::other_games::heroes1::{Dice, STATES, Turn};

use super::action::Action;

pub struct Seen {
    damage: u64,
    /// Without one, it was the turn that is to be forecast.
    turn: Option<Turn>,
}

#[derive(Parser)]
#[command(no_binary_name = true, allow_negative_numbers = true, disable_help_flag = true)]
#[command(override_usage = "--seen \"DAMAGE [OPTIONS]\"")]
struct OtherStack {
    #[command(flatten)]
    action: Action,
}

impl Seen {
    pub fn read(text: &str) -> anyhow::Result<Self> {
        let mut words = text.split_whitespace().peekable();
        let damage = words.next().and_then(|word| word.parse().ok());
        let damage =
            damage.with_context(|| format!("--seen `{text}` must begin with the damage, such as 63"))?;
        let turn = words.peek().is_some().then(|| {
            let other = OtherStack::try_parse_from(words).map_err(|error| anyhow!(error.to_string()))?;
            other.action.exact_turn()
        });
        Ok(Self { damage, turn: turn.transpose().with_context(|| format!("in --seen `{text}`"))? })
    }
}

/// A way in which the next turn can begin, and how many of the first states lead to it.
pub struct Opening {
    pub dice: Dice,
    pub turn: Turn,
    pub weight: usize,
}

pub fn turns_left(state: Option<u16>, seen: &[Seen], own: Turn) -> anyhow::Result<Vec<Opening>> {
    // Each state goes with whether good morale has just struck, which before the first turn it may have.
    let states = state.map_or(0..STATES, |state| state..state + 1);
    let mut left: BTreeMap<(Dice, bool), usize> = states.map(|state| ((Dice(state), true), 1)).collect();
    let mut was_own = false;
    let next = |turn: Option<Turn>, was_own: bool, is_roused: bool| {
        turn.unwrap_or(if was_own { Turn { is_first: false, is_extra: is_roused, ..own } } else { own })
    };
    for (index, seen) in seen.iter().enumerate() {
        for ((dice, is_roused), weight) in std::mem::take(&mut left) {
            let turn = next(seen.turn, was_own, is_roused);
            let forecast = turn.forecast(dice);
            if forecast.damage == seen.damage && (is_roused || !turn.is_extra) {
                *left.entry((forecast.after, forecast.acts_again)).or_default() += weight;
            }
        }
        was_own = seen.turn.is_none();
        ensure!(
            !left.is_empty(),
            "no state of the dice gives {} in turn {} of --seen. A figure is wrong, or a draw between the turns is \
             missing: another stack's move, a spell, a catapult, a tower or a creature's special",
            seen.damage,
            index + 1
        );
    }
    let openings: Vec<Opening> = left
        .into_iter()
        .filter(|&((_, is_roused), _)| is_roused || !next(None, was_own, is_roused).is_extra)
        .map(|((dice, is_roused), weight)| Opening { dice, turn: next(None, was_own, is_roused), weight })
        .collect();
    ensure!(!openings.is_empty(), "no state of the dice gives an --extra action after what was --seen");
    Ok(openings)
}
