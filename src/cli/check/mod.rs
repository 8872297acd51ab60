//! `h5rmg check`.

mod spoilerless;
mod text;

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::bail;
use data_encoding::HEXLOWER;
use h5rmg::{Checked, Difficulty, Edition, Fairness, Monsters, Request, Setting, Survey, Verdict};
use h5rmg_output::game::{Installation, Verification};
use h5rmg_output::say;
use serde::Serialize;
use sha2::{Digest, Sha256};

use self::spoilerless::Spoilerless;
use super::files::{self, Existing};
use super::game::Game;
use super::print::{self, Format, JsonList};
use super::{Outcome, inputs};

#[derive(clap::Args)]
#[command(after_help = "A map is held to what its manifest promises, and to what the flags add.

Examples:
  h5rmg check friday.h5m
  h5rmg check friday.h5m --no-spoilers
  h5rmg check pool/*.h5m --fairness expert --no-joiners
  h5rmg check friday.h5m --difficulty heroic --report friday.html
  h5rmg check theirs.h5m --game \"C:\\Games\\Heroes V\"")]
pub struct Args {
    /// Any Heroes V maps, or folders of .h5m files
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// The game's difficulty, for the estimates: easy, normal, hard or heroic
    #[arg(long, default_value_t, value_name = "LEVEL")]
    difficulty: Difficulty,
    /// Look up the maps' assets and footprints in the game in this folder
    #[arg(long, value_name = "DIR")]
    game: Option<PathBuf>,
    /// Also write a page that shows one map with its verdict
    #[arg(long, value_name = "HTML")]
    report: Option<PathBuf>,
    /// Replace a report that exists
    #[arg(long)]
    force: bool,
    /// List every fault, and not just the first few of each kind
    #[arg(long)]
    all: bool,
    /// Give only the verdict and the checksum, and no place or content of the map
    #[arg(long, conflicts_with_all = ["report", "all"])]
    no_spoilers: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    demands: DemandFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Demands")]
struct DemandFlags {
    /// The level to meet, in place of the manifest's: none, basic, advanced or expert
    #[arg(long, value_name = "LEVEL")]
    fairness: Option<Fairness>,
    /// The players' lands are the same, tile for tile
    #[arg(long)]
    mirror: bool,
    /// The stacks suit this monster level
    #[arg(long, value_name = "LEVEL")]
    monsters: Option<Monsters>,
    /// The map needs nothing newer than base, hof, toe or mmh55
    #[arg(long, value_name = "NAME")]
    edition: Option<Edition>,
    /// These spells, artifacts, heroes or objects cannot be had
    #[arg(long, value_name = "A,B,...")]
    ban: Vec<String>,
    /// Instant Travel and flight cannot be had
    #[arg(long)]
    no_instant_travel: bool,
    /// No Necropolis hero can be had
    #[arg(long)]
    no_necromancy: bool,
    /// Puppet Master cannot be had
    #[arg(long)]
    no_puppet_master: bool,
    /// No stack can join a hero. Lists those that can
    #[arg(long)]
    no_joiners: bool,
}

impl DemandFlags {
    fn request(&self) -> Result<Request, h5rmg::Error> {
        let mut request = Request::default();
        request.fairness = self.fairness;
        request.mirror = self.mirror.then_some(true);
        request.monsters = self.monsters;
        request.edition = self.edition;
        request.set(Setting::Ban, &self.ban.join(","))?;
        request.no_instant_travel = Some(self.no_instant_travel);
        request.no_necromancy = Some(self.no_necromancy);
        request.no_puppet_master = Some(self.no_puppet_master);
        request.no_joiners = Some(self.no_joiners);
        Ok(request)
    }
}

/// All that is told of one map.
#[derive(Serialize)]
struct Judged {
    file: String,
    ok: bool,
    name: String,
    size: usize,
    underground: bool,
    seed: Option<u64>,
    #[serde(skip)]
    is_secret: bool,
    checksum: String,
    verdict: Verdict,
    difficulty: Difficulty,
    survey: Survey,
    game: Option<Verification>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Entry {
    Judged(Box<Judged>),
    Spoilerless(Box<Spoilerless>),
    Unusable { file: String, ok: bool, error: String },
}

type GameData = Installation<BufReader<File>>;

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let maps = expanded(&args.maps)?;
    if let Some(report) = &args.report {
        let [map] = &maps[..] else { bail!(say!("cli-report-of-many", maps = maps.len())) };
        files::check_outputs(&[report], &[map], Existing::forced(args.force))?;
    }
    let request = args.demands.request()?;
    let mut game = args.game.as_deref().map(|folder| Game::at(folder)?.open()).transpose()?;
    let (mut entries, mut outcome) = (JsonList::default(), Outcome::Done);
    let parting = if maps.len() > 1 { "\n" } else { "" };
    for path in &maps {
        let entry = match judge(args, path, &request, game.as_mut()) {
            Ok(judged) => {
                outcome = outcome.max(if judged.ok { Outcome::Done } else { Outcome::Fails });
                if args.no_spoilers {
                    Entry::Spoilerless(Box::new(Spoilerless::of(&judged)))
                } else {
                    Entry::Judged(Box::new(judged))
                }
            }
            // A wrong flag is wrong for every map.
            Err(error) if matches!(error.downcast_ref(), Some(h5rmg::Error::Setting { .. })) => {
                return entries.end().and(Err(error));
            }
            Err(error) => {
                print::error(format_args!("{error:#}"));
                outcome = Outcome::Unusable;
                Entry::Unusable { file: path.display().to_string(), ok: false, error: format!("{error:#}") }
            }
        };
        match entry {
            _ if args.format.json => entries.push(&entry)?,
            Entry::Judged(judged) => print::text(&(text::of(&judged, args.all) + parting))?,
            Entry::Spoilerless(told) => print::text(&(told.text + parting))?,
            Entry::Unusable { .. } => {}
        }
    }
    entries.end()?;
    Ok(outcome)
}

/// Windows' shells leave `*.h5m` to the program, so that and a folder both stand for the folder's maps.
fn expanded(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut maps = Vec::new();
    for path in paths {
        let is_pattern = path.file_name().is_some_and(|name| name == "*.h5m") && !path.exists();
        if !is_pattern && !path.is_dir() {
            maps.push(path.clone());
            continue;
        }
        let mut within = files::children(if is_pattern { files::folder_of(path) } else { path });
        within.retain(|file| files::has_extension(file, &["h5m"]));
        if within.is_empty() {
            bail!(say!("cli-no-maps", path));
        }
        maps.extend(within);
    }
    Ok(maps)
}

fn judge(args: &Args, path: &Path, request: &Request, game: Option<&mut GameData>) -> anyhow::Result<Judged> {
    let bytes = inputs::map_bytes(path)?;
    let result = match game {
        Some(game) => {
            h5rmg::check_in_game(&bytes, request, game).map(|(checked, found)| (checked, Some(found)))
        }
        None => h5rmg::check(&bytes, request).map(|checked| (checked, None)),
    };
    let (checked, game): (Checked, _) = result.map_err(|error| inputs::blame_map(path, error))?;
    checked.warnings().iter().for_each(|it| print::warning(format_args!("{}: {it}", path.display())));
    if let Some(report) = &args.report {
        files::write(report, checked.report(args.difficulty)?.as_bytes(), Existing::forced(args.force))?;
    }
    Ok(Judged {
        file: path.display().to_string(),
        ok: !checked.fails() && game.as_ref().is_none_or(|found| found.missing.is_empty()),
        name: checked.name().to_owned(),
        size: checked.size(),
        underground: checked.has_underground(),
        seed: checked.seed(),
        is_secret: checked.is_secret(),
        checksum: HEXLOWER.encode(&Sha256::digest(&bytes)),
        verdict: checked.verdict().clone(),
        difficulty: args.difficulty,
        survey: checked.survey(args.difficulty),
        game,
    })
}
