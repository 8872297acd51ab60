//! What a turn will bring, from the states that the dice may be in.

use std::cmp::Ordering;

use h5rmg_mechanics::other_games::heroes1::{Distribution, Forecast};
use serde::Serialize;

use super::seen::Opening;
use super::spread::{Odds, Spread};
use crate::cli::print::{self, Format};
use crate::cli::rules::values::row;

/// The text lists the states only when there are so few.
const MOST_STATES_LISTED: usize = 8;

/// A field that is an option is set where every state agrees on it.
#[derive(Serialize)]
struct Answer {
    /// Those that the dice may be in before the turn.
    states: Vec<u16>,
    damage: Option<u64>,
    acts_again: Option<bool>,
    state_after: Option<u16>,
    #[serde(flatten)]
    first_blow: Spread,
    retaliation: Option<Spread>,
    second_blow: Option<Spread>,
    odds: Odds,
}

pub fn run(openings: &[Opening], format: Format) -> anyhow::Result<()> {
    let all: usize = openings.iter().map(|it| it.weight).sum();
    let forecasts: Vec<(Forecast, usize)> =
        openings.iter().map(|it| (it.turn.forecast(it.dice), it.weight)).collect();
    let chance = |holds: &dyn Fn(&Forecast) -> bool| {
        forecasts.iter().filter(|it| holds(&it.0)).map(|it| it.1).sum::<usize>() as f64 / all as f64
    };
    let spread = |damage: fn(&Forecast) -> u64| {
        let mut weights = Distribution::new();
        for (forecast, weight) in &forecasts {
            *weights.entry(damage(forecast)).or_default() += *weight as f64;
        }
        Spread::of(weights.into_iter().map(|(damage, weight)| (damage, weight / all as f64)).collect())
    };
    let mut states: Vec<u16> = openings.iter().map(|it| it.dice.0).collect();
    states.dedup();
    let answer = Answer {
        states,
        damage: agreed(&forecasts, |it| it.damage),
        acts_again: agreed(&forecasts, |it| it.acts_again),
        state_after: agreed(&forecasts, |it| it.after.0),
        first_blow: spread(|it| it.damage),
        retaliation: (openings.iter().any(|it| it.turn.target.is_some()))
            .then(|| spread(|it| it.retaliation.unwrap_or(0))),
        second_blow: (openings.iter().any(|it| it.turn.is_double))
            .then(|| spread(|it| it.second_blow.unwrap_or(0))),
        odds: Odds {
            good_luck: chance(&|it| it.luck == Ordering::Greater),
            bad_luck: chance(&|it| it.luck == Ordering::Less),
            good_morale: chance(&|it| it.acts_again),
            bad_morale: chance(&|it| it.is_frozen),
        },
    };
    format.print(&answer, || text(&answer))
}

fn agreed<T: PartialEq>(forecasts: &[(Forecast, usize)], part: fn(&Forecast) -> T) -> Option<T> {
    let mut parts = forecasts.iter().map(|it| part(&it.0));
    let first = parts.next()?;
    parts.all(|other| other == first).then_some(first)
}

fn text(answer: &Answer) -> String {
    let listed: Vec<String> = answer.states.iter().map(u16::to_string).collect();
    let mut rows = vec![match listed.len() {
        ..=MOST_STATES_LISTED => row("State before", listed.join(" or ")),
        many => row("States left", many),
    }];
    rows.push(row("Damage", answer.first_blow.summary()));
    rows.extend(answer.retaliation.iter().map(|blow| row("Retaliation", blow.summary())));
    rows.extend(answer.second_blow.iter().map(|blow| row("Second blow", blow.summary())));
    rows.extend(answer.odds.rows());
    rows.extend(answer.state_after.map(|state| row("State after", state)));
    rows.extend(answer.first_blow.rows());
    print::table(&rows)
}
