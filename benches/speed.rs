//! The figures of docs/performance.md: `cargo bench --bench speed`. It needs `gzip` and GNU `time`.
//! After `--`, any of `maps`, `seeds`, `batch` and `play` run only those parts.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use h5rmg::{Fairness, Request, Size, Water};
use h5rmg_generator::{Order, generate};
use h5rmg_mechanics::Catalogue;
use h5rmg_output::wording::Worded;

type Outcome<T> = Result<T, Box<dyn Error>>;
type Part = fn(&Path) -> Outcome<()>;

/// Each figure is the median over these seeds.
const SEEDS: std::ops::RangeInclusive<u64> = 1..=15;
/// A 99th percentile needs more.
const TAIL_SEEDS: u64 = 100;

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let named: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, Part); 4] = [("maps", maps), ("seeds", seeds), ("batch", batch), ("play", play)];
    let wanted = parts.into_iter().filter(|(name, _)| named.is_empty() || named.iter().any(|it| it == name));
    wanted.map(|(_, part)| part).try_for_each(|part| part(folder))
}

fn maps(folder: &Path) -> Outcome<()> {
    for (size, players) in [(Size::Medium, 2), (Size::Large, 4), (Size::Large, 7), (Size::Impossible, 8)] {
        passes(size, players)?;
    }
    for settings in ["--size 176 --players 4", "--size 320 --players 8"] {
        let (whole, gzip) = against_gzip(folder, settings)?;
        println!("generate {settings}: {whole:.0} ms, gzip -6 {gzip:.0} ms, ratio {:.2}", whole / gzip);
    }
    let per_tile = |side: u32| {
        let (whole, _) = against_gzip(folder, &format!("--size {side} --players 4"))?;
        Outcome::Ok(1e3 * whole / f64::from(side * side))
    };
    let (small, large) = (per_tile(96)?, per_tile(320)?);
    println!("a tile takes {small:.2} us at 96 and {large:.2} us at 320, ratio {:.2}", large / small);
    let caves = "generate --size 320 --players 8 --fairness expert --underground --seed 1 --force -o map.h5m";
    println!("peak memory at 320 with an underground: {:.0} MB", run(folder, caves)?.1);
    Ok(())
}

/// A seed's time at each level, on land and with water. The three take turns, so that the machine's drift hits them alike.
fn seeds(_: &Path) -> Outcome<()> {
    for (size, players) in [(Size::Medium, 2), (Size::Large, 4), (Size::ExtraLarge, 7)] {
        for level in [Fairness::Basic, Fairness::Advanced, Fairness::Expert] {
            let mut times = [const { Vec::new() }; 3];
            for seed in 1..=TAIL_SEEDS {
                for (&water, times) in Water::ALL.iter().zip(&mut times) {
                    let mut request = Request::default();
                    (request.size, request.players) = (Some(size), Some(players));
                    (request.fairness, request.water) = (Some(level), Some(water));
                    let start = Instant::now();
                    request.resolve()?.make(seed, None)?;
                    times.push(milliseconds(start));
                }
            }
            let land = median(times[0].clone());
            for (water, times) in Water::ALL.iter().zip(times) {
                let (usual, slow) = (median(times.clone()), percentile(times, 99));
                println!(
                    "{size} for {players}, {level}, water {water}: median {usual:.0} ms, {:.2} times land; 99th percentile {slow:.0} ms",
                    usual / land
                );
            }
        }
    }
    Ok(())
}

fn batch(folder: &Path) -> Outcome<()> {
    let batch = |seeds: u32, jobs: u32| {
        let (time, memory) =
            run(folder, &format!("batch --size 136 --players 2 --seeds 1..{seeds} --jobs {jobs}"))?;
        println!(
            "batch of {seeds} on {jobs}: {:.1} maps a second, {memory:.1} MB",
            f64::from(seeds) / time.as_secs_f64()
        );
        Outcome::Ok(time.as_secs_f64())
    };
    println!("two cores are {:.2} times as fast", batch(500, 1)? / batch(500, 2)?);
    batch(5_000, 2).map(drop)
}

fn median(values: Vec<f64>) -> f64 {
    percentile(values, 50)
}

/// By the nearest rank.
fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

/// One game is timed with all that the first game on a map needs, and with both orders of turns.
fn play(folder: &Path) -> Outcome<()> {
    let recipe = Request::default().resolve()?;
    let maps = SEEDS.map(|seed| recipe.make(seed, None)).collect::<Result<Vec<_>, _>>()?;
    let time = |games: u32| {
        let mut options = h5rmg::play::Options::default();
        options.games = games;
        let timed = |made: &h5rmg::Made| {
            let start = Instant::now();
            made.checked.play(&options).map(|_| milliseconds(start))
        };
        Outcome::Ok(median(maps.iter().map(timed).collect::<Result<_, _>>()?))
    };
    println!("a default duel, played for 8 weeks: one game {:.1} ms, 24 games {:.0} ms", time(1)?, time(24)?);
    for seeds in [100, 1_000] {
        let (_, memory) = run(folder, &format!("batch --play --games 1 --seeds 1..{seeds} --jobs 1"))?;
        println!("played batch of {seeds}: {memory:.1} MB");
    }
    Ok(())
}

/// Prints the time of each pass, with those of rejected attempts counted in.
fn passes(size: Size, players: usize) -> Outcome<()> {
    let mut request = Request::default();
    (request.size, request.players, request.fairness) = (Some(size), Some(players), Some(Fairness::Expert));
    let settings = request.resolve()?.settings().clone();
    let mut times: Vec<(&str, Vec<f64>)> = Vec::new();
    for (n, seed) in SEEDS.enumerate() {
        let mut last = Instant::now();
        let mut on_pass = |pass: &'static str| {
            let known = times.iter().position(|(name, _)| *name == pass).unwrap_or_else(|| {
                times.push((pass, vec![0.0; SEEDS.count()]));
                times.len() - 1
            });
            times[known].1[n] += milliseconds(last);
            last = Instant::now();
        };
        let template = h5rmg_templates::random(&settings, seed);
        let order = Order {
            settings: &settings,
            template: &template,
            seed,
            name: "Bench",
            catalogue: Catalogue::stock(),
        };
        h5rmg_output::archive::write(
            &generate(&order, &mut on_pass).map_err(|error| error.worded())?.map,
            Catalogue::stock(),
        )?;
        on_pass("archive");
    }
    let figures: Vec<String> =
        times.into_iter().map(|(pass, times)| format!("{pass} {:.1}", median(times))).collect();
    println!("{size} for {players}, in ms: {}", figures.join(", "));
    Ok(())
}

/// The milliseconds of the whole process, and of `gzip -6` on its map's unpacked bytes.
fn against_gzip(folder: &Path, settings: &str) -> Outcome<(f64, f64)> {
    let (mut whole, mut gzip) = (Vec::new(), Vec::new());
    for seed in SEEDS {
        let arguments = format!("generate {settings} --fairness expert --seed {seed} --force -o map.h5m");
        whole.push(timed(Command::new(env!("CARGO_BIN_EXE_h5rmg")).args(arguments.split(' ')), folder)?);
        let mut archive = zip::ZipArchive::new(File::open(folder.join("map.h5m"))?)?;
        let mut unpacked = File::create(folder.join("unpacked"))?;
        for member in 0..archive.len() {
            std::io::copy(&mut archive.by_index(member)?, &mut unpacked)?;
        }
        gzip.push(timed(Command::new("gzip").args(["-6", "--stdout", "unpacked"]), folder)?);
    }
    Ok((median(whole), median(gzip)))
}

fn timed(command: &mut Command, folder: &Path) -> Outcome<f64> {
    let start = Instant::now();
    let status = command.current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    if status.success() { Ok(milliseconds(start)) } else { Err(format!("{command:?} failed").into()) }
}

/// The time of a run, and its peak memory in MB.
fn run(folder: &Path, arguments: &str) -> Outcome<(Duration, f64)> {
    let mut command = Command::new("time");
    command.args(["--format=%M", "--output=peak", env!("CARGO_BIN_EXE_h5rmg")]).args(arguments.split(' '));
    let time = Duration::from_secs_f64(timed(&mut command, folder)? / 1e3);
    Ok((time, std::fs::read_to_string(folder.join("peak"))?.trim().parse::<f64>()? * 1024.0 / 1e6))
}
