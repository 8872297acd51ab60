//! A finished map.

use data_encoding::HEXLOWER;
use h5rmg_generator::Generated;
use h5rmg_mechanics::settings::SEAT_COLOURS;
use h5rmg_output::wording::{self, Worded};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{Checked, Error, Faction, Recipe, Settings, ShareCode, Terrain, naming};

/// A map that has passed the audit, as a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Made {
    /// The `.h5m` archive.
    pub bytes: Vec<u8>,
    /// A name for the file that is safe on every system.
    pub file_name: String,
    pub seed: u64,
    pub code: ShareCode,
    /// The archive's SHA-256, in hexadecimal.
    pub checksum: String,
    pub seats: Vec<Seat>,
    pub attempts: usize,
    /// What had to be changed or left out.
    pub notes: Vec<String>,
    /// The same for somebody who has yet to play the map: no zone, link or guard is named.
    pub notes_without_places: Vec<String>,
    /// If it was made from an earlier revision's share code: that this is not the sender's file, and which
    /// code to pass on.
    pub code_warning: Option<String>,
    /// The map with its verdict.
    pub checked: Checked,
}

/// A row of the game's lobby, counted as people count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Seat {
    /// From 1.
    pub seat: usize,
    pub colour: &'static str,
    /// From 1. Without teams, each seat is a team.
    pub team: usize,
    /// `None` is picked in the lobby.
    pub faction: Option<Faction>,
    pub terrain: Terrain,
    /// Only the computer may take it.
    pub computer: bool,
}

impl Made {
    pub(crate) fn new(recipe: &Recipe, seed: u64, generated: Generated) -> Result<Self, Error> {
        let Generated { map, judgement, rejections, notes, .. } = generated;
        let bytes = h5rmg_output::archive::write(&map, recipe.catalogue()).map_err(Error::output)?;
        let digest: [u8; 32] = Sha256::digest(&bytes).into();
        let checksum = HEXLOWER.encode(&digest);
        Ok(Self {
            bytes,
            file_name: naming::file_name(&map.name, &checksum),
            seed,
            code: ShareCode::new(recipe, seed, &map.name, &digest),
            checksum,
            seats: seats(recipe.settings()),
            attempts: rejections.len() + 1,
            notes: notes.iter().map(Worded::worded).collect(),
            notes_without_places: wording::generator::without_places(&notes),
            code_warning: None,
            checked: Checked::new(map, wording::audit::verdict(&judgement)),
        })
    }
}

pub(crate) fn seats(settings: &Settings) -> Vec<Seat> {
    let seat = |(seat, colour)| Seat {
        seat: seat + 1,
        colour,
        team: settings.team_of(seat) + 1,
        faction: settings.faction_of(seat),
        terrain: settings.terrain_of(seat),
        computer: settings.computer.contains(&seat),
    };
    SEAT_COLOURS.into_iter().take(settings.players).enumerate().map(seat).collect()
}
