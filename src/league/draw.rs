//! Holds the secrets against the pledges, and makes seeds of them.

use std::collections::BTreeMap;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::lines::{self, Kind, Line};
use super::{DrawError, Secret};
use crate::Error;

const PLEDGE_DIGITS: usize = 64;

/// Every player's secret, each shown to be the one that was pledged.
///
/// It parses from any text that holds the pledges and the secrets, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    players: Vec<String>,
    /// The secrets' canonical lines, in the order of `players`.
    secrets: String,
}

/// A player who has pledged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    pub player: String,
    pub has_secret: bool,
}

impl Draw {
    /// Who took part, sorted. A player who is not among them had no say in the seeds.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The seed of a pool's map, counted from 1; a single map takes the first. No seed tells another.
    pub fn seed(&self, number: u32) -> u64 {
        let hash = Sha256::digest(format!("{}map {number}\n", self.secrets));
        u64::from_be_bytes(std::array::from_fn(|n| hash[n]))
    }
}

impl FromStr for Draw {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let entries = entries(text)?;
        if entries.len() < 2 {
            return Err(DrawError::TooFewPledges { found: entries.len() }.into());
        }
        let missing = entries.iter().filter(|entry| entry.secret.is_none());
        let players = Vec::from_iter(missing.map(|entry| entry.pledge.player.clone()));
        if !players.is_empty() {
            return Err(DrawError::MissingSecrets { players }.into());
        }
        let secrets = entries.iter().filter_map(|entry| entry.secret.as_ref());
        Ok(Self {
            secrets: secrets.map(|secret| secret.canonical() + "\n").collect(),
            players: entries.into_iter().map(|entry| entry.pledge.player).collect(),
        })
    }
}

/// Who has pledged so far, and whose secret is in. It refuses what a [`Draw`] would, but for what is yet to come.
pub fn roll_call(text: &str) -> Result<Vec<Entrant>, Error> {
    let entrant = |Entry { pledge, secret }| Entrant { player: pledge.player, has_secret: secret.is_some() };
    Ok(entries(text)?.into_iter().map(entrant).collect())
}

struct Entry {
    pledge: Line,
    secret: Option<Line>,
}

/// One for each player, by key.
fn entries(text: &str) -> Result<Vec<Entry>, DrawError> {
    let mut by_player: BTreeMap<String, Vec<Line>> = BTreeMap::new();
    for line in lines::find(text)? {
        by_player.entry(line.key()).or_default().push(line);
    }
    let pledges: Vec<Line> = by_player.values().map(|lines| pledge(lines)).collect::<Result<_, _>>()?;
    refuse_copies(pledges.iter())?;
    let entry = |(pledge, lines): (Line, &Vec<Line>)| Ok(Entry { secret: secret(lines, &pledge)?, pledge });
    let entries: Vec<Entry> =
        pledges.into_iter().zip(by_player.values()).map(entry).collect::<Result<_, _>>()?;
    refuse_copies(entries.iter().filter_map(|entry| entry.secret.as_ref()))?;
    Ok(entries)
}

/// The pledge among one player's lines. Replies repeat it, whole or cut short.
fn pledge(lines: &[Line]) -> Result<Line, DrawError> {
    let player = lines.first().map(|line| line.player.clone()).unwrap_or_default();
    let is_whole = |line: &&Line| {
        line.value.len() == PLEDGE_DIGITS && line.value.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    let pledges = || lines.iter().filter(|line| line.kind == Kind::Pledge);
    match pledges().find(is_whole) {
        Some(first) if pledges().filter(is_whole).all(|line| line.value == first.value) => Ok(first.clone()),
        Some(_) => Err(DrawError::TwoPledges { player }),
        None if pledges().next().is_some() => Err(DrawError::DamagedPledge { player }),
        None => Err(DrawError::NoPledge { player }),
    }
}

/// The secret among one player's lines. Only one can fit the pledge, so a slip may be corrected.
fn secret(lines: &[Line], pledge: &Line) -> Result<Option<Line>, DrawError> {
    let mut sent = lines.iter().filter(|line| line.kind == Kind::Secret).cloned().map(Secret).peekable();
    if sent.peek().is_none() {
        return Ok(None);
    }
    let fitting = sent.find(|secret| secret.pledge().0.value == pledge.value);
    let fitting = fitting.ok_or_else(|| DrawError::WrongSecret { player: pledge.player.clone() })?;
    Ok(Some(fitting.unguessable()?.0))
}

fn refuse_copies<'a>(mut lines: impl Iterator<Item = &'a Line>) -> Result<(), DrawError> {
    let mut seen = BTreeMap::new();
    lines.try_for_each(|line| match seen.insert(&line.value, &line.player) {
        Some(player) => Err(DrawError::Copied { player: player.clone(), other: line.player.clone() }),
        None => Ok(()),
    })
}
