//! The checks of docs/play.md: `cargo bench --bench trust`. `H5RMG_MAPS` sets the maps for each, 100 unless given.

#[path = "../tests/cli/play/plant.rs"]
mod plant;

use std::error::Error;

use h5rmg::play::{Options, Played, PlayedSeat};
use h5rmg::{Request, Setting};
use h5rmg_mechanics::{Catalogue, Map};
use h5rmg_output::wording::Worded;

use self::plant::{Advantage, plant};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let count = std::env::var("H5RMG_MAPS").map_or(Ok(100), |count| count.parse())?;
    let usual = Options::default();

    let mirrors = maps(count, &[(Setting::Mirror, "true")])?;
    let fours = maps(count.div_ceil(10), &[(Setting::Mirror, "true"), (Setting::Players, "4")])?;
    for (name, maps) in [("2 players", &mirrors), ("4 players", &fours)] {
        let gaps = play_all(maps, &usual)?.into_iter().map(|it| it.gap.unwrap_or(f64::INFINITY));
        println!("{} mirror maps for {name}: the largest gap is {:.4}", maps.len(), gaps.fold(0.0, f64::max));
    }
    let named = [Advantage::GoldMine, Advantage::Relic, Advantage::HalvedExit];
    for advantage in named.into_iter().chain([1000, 2500, 5000].map(Advantage::Gold)) {
        planted("mirror", &mirrors, advantage)?;
    }
    let experts = maps(count, &[(Setting::Fairness, "expert")])?;
    for advantage in [Advantage::GoldMine, Advantage::Relic] {
        planted("expert", &experts, advantage)?;
    }
    let walled = maps(count, &[(Setting::Mirror, "true"), (Setting::Template, "mt-jebus")])?;
    planted("mirror mt-jebus", &walled, Advantage::HalvedExit)?;

    let duels = play_all(&maps(count, &[])?, &usual)?;
    let of_seats = |figure: fn(&PlayedSeat) -> f64| range(duels.iter().flat_map(|it| &it.seats).map(figure));
    println!("default duels: leave home on day {}", of_seats(|it| day(it.leaves_home)));
    println!("  can meet on day {}", range(duels.iter().map(|it| day(it.meeting_day))));
    println!("  level after week 6 {}", of_seats(|it| it.weeks[5].level));
    println!("  army after week 6 {}", of_seats(|it| it.weeks[5].army as f64));
    let week = |seat: &PlayedSeat| {
        day(seat.weeks.iter().find(|it| it.army >= 150_000 && it.level >= 18.0).map(|it| it.week))
    };
    println!("  level 18 and 150,000 Power after week {}", of_seats(week));
    Ok(())
}

fn maps(count: u64, settings: &[(Setting, &str)]) -> Outcome<Vec<Map>> {
    let mut request = Request::default();
    settings.iter().try_for_each(|&(setting, value)| request.set(setting, value))?;
    let recipe = request.resolve()?;
    (1..=count).map(|seed| Ok(h5rmg_output::archive::read(&recipe.make(seed, None)?.bytes)?)).collect()
}

fn play(map: &Map, options: &Options) -> Outcome<Played> {
    Ok(h5rmg_audit::play::play(map, Catalogue::of_map(map), options).map_err(|error| error.worded())?)
}

fn play_all(maps: &[Map], options: &Options) -> Outcome<Vec<Played>> {
    maps.iter().map(|map| play(map, options)).collect()
}

/// The seats of a duel get the advantage in turn.
fn planted(name: &str, maps: &[Map], advantage: Advantage) -> Outcome<()> {
    let (mut edges, mut fewer_losses) = (Vec::new(), 0);
    for (map, seat) in maps.iter().zip([0, 1].into_iter().cycle()) {
        let Some(map) = plant(map, seat, advantage) else { continue };
        let seats = play(&map, &Options::default())?.seats;
        let [own, other] = [seat, 1 - seat].map(|seat| seats[seat].strength as f64);
        edges.push(200.0 * (own - other) / (own + other));
        fewer_losses += usize::from(seats[seat].lost < seats[1 - seat].lost);
    }
    let (leads, count) = (edges.iter().filter(|&&edge| edge > 0.0).count(), edges.len());
    let edges = range(edges.into_iter());
    println!(
        "{advantage:?} on {name}: leads on {leads} of {count}, by {edges} percent; loses less on {fewer_losses}"
    );
    Ok(())
}

fn day(day: Option<u32>) -> f64 {
    day.map_or(f64::INFINITY, f64::from)
}

/// The median, with the 10th and the 90th percentile.
fn range(figures: impl Iterator<Item = f64>) -> String {
    let mut sorted: Vec<f64> = figures.collect();
    sorted.sort_by(f64::total_cmp);
    let at = |percent: usize| sorted.get(sorted.len() * percent / 100).copied().unwrap_or(f64::NAN);
    format!("{:.1} ({:.1} to {:.1})", at(50), at(10), at(90))
}
