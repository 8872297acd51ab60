//! Judging a map from its archive alone.

use std::borrow::Cow;
use std::io::{Read, Seek};

use h5rmg_audit::{self as audit, Demands};
use h5rmg_mechanics::{Catalogue, Map};
use h5rmg_output::game::{Installation, Verification};
use h5rmg_output::wording::Worded;
use h5rmg_output::{archive, picture, report, wording};

use crate::play::{Options, Played};
use crate::recipe::canonical_bans;
use crate::{Difficulty, Error, Fairness, Request, Survey, Verdict};

/// A map and the audit's verdict on it.
#[derive(Clone, Debug)]
pub struct Checked {
    map: Map,
    verdict: Verdict,
    catalogue: Cow<'static, Catalogue>,
    /// Whether it was held to more than soundness.
    promised: bool,
}

/// Judges any map's archive by what its manifest promises and what `demands` asks.
///
/// Of `demands`, the fairness, mirror, edition and monster level replace the manifest's, and the bans add
/// to its bans. The other settings are not looked at.
pub fn check(archive: &[u8], demands: &Request) -> Result<Checked, Error> {
    let map = archive::read(archive).map_err(Error::archive)?;
    let catalogue = Catalogue::of_map(&map);
    Checked::judge(map, demands, Cow::Borrowed(catalogue))
}

/// [`check`] with an installed game's footprints. It serves the command line, and may change.
#[doc(hidden)]
pub fn check_in_game<R: Read + Seek>(
    archive: &[u8],
    demands: &Request,
    game: &mut Installation<R>,
) -> Result<(Checked, Verification), Error> {
    let map = archive::read(archive).map_err(Error::archive)?;
    let (findings, catalogue) =
        game.verify(archive, &map, Catalogue::of_map(&map)).map_err(Error::archive)?;
    Ok((Checked::judge(map, demands, Cow::Owned(catalogue))?, findings))
}

fn demands_on(map: &Map, asked: &Request, catalogue: &Catalogue) -> Result<Demands, Error> {
    let mut demands = Demands::of(map);
    if let Some(level) = asked.fairness {
        demands = demands.at(level);
    }
    demands.mirror = asked.mirror.unwrap_or(demands.mirror);
    if asked.mirror == Some(true) {
        demands.fairness = Fairness::Expert;
    }
    demands.edition = asked.edition.or(demands.edition);
    demands.monsters = asked.monsters.or(demands.monsters);
    demands.ban.extend(canonical_bans(asked.ban.as_deref().unwrap_or_default(), catalogue)?);
    demands.no_instant_travel |= asked.no_instant_travel == Some(true);
    demands.no_necromancy |= asked.no_necromancy == Some(true);
    demands.no_puppet_master |= asked.no_puppet_master == Some(true);
    demands.no_joiners |= asked.no_joiners == Some(true);
    Ok(demands)
}

impl Checked {
    pub(crate) fn new(map: Map, verdict: Verdict) -> Self {
        Self { catalogue: Cow::Borrowed(Catalogue::of_map(&map)), map, verdict, promised: true }
    }

    fn judge(map: Map, asked: &Request, catalogue: Cow<'static, Catalogue>) -> Result<Self, Error> {
        let demands = demands_on(&map, asked, &catalogue)?;
        let verdict = wording::audit::verdict(&audit::audit(&map, &catalogue, &demands));
        Ok(Self { map, verdict, catalogue, promised: demands != Demands::default() })
    }

    /// The map's name in the game.
    pub fn name(&self) -> &str {
        &self.map.name
    }

    /// What could not be read properly, although the map opens.
    pub fn warnings(&self) -> Vec<String> {
        self.map.garbled_texts.iter().map(Worded::worded).collect()
    }

    /// Tiles a side.
    pub fn size(&self) -> usize {
        self.map.size
    }

    pub fn has_underground(&self) -> bool {
        self.map.floors.len() > 1
    }

    /// The seed that the manifest names. Only h5rmg's own maps have one.
    pub fn seed(&self) -> Option<u64> {
        self.map.manifest.as_ref().map(|manifest| manifest.seed)
    }

    /// Whether its maker wanted the seed kept out of sight. The manifest holds it all the same.
    pub fn is_secret(&self) -> bool {
        self.map.manifest.as_ref().is_some_and(|manifest| manifest.settings.secret)
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Whether it has a certain fault, or cannot be shown to keep a promise that it was held to.
    pub fn fails(&self) -> bool {
        let (passed, failed, undecided) = (false, true, self.promised);
        self.verdict.outcome.pick([passed, failed, undecided])
    }

    /// What diplomacy could recruit for each player, and an estimate of when each passage can be forced.
    pub fn survey(&self, difficulty: Difficulty) -> Survey {
        audit::survey(&self.map, &self.catalogue, difficulty)
    }

    /// Has a bot play every seat.
    pub fn play(&self, options: &Options) -> Result<Played, Error> {
        audit::play::play(&self.map, &self.catalogue, options).map_err(Error::play)
    }

    /// One self-contained HTML page on this map's games: how the seats grow, and a replay.
    pub fn play_report(&self, played: &Played) -> Result<String, Error> {
        let replay = audit::play::replay(&self.map, &self.catalogue, played).map_err(Error::play)?;
        report::play_page(&self.map, &self.catalogue, played, &replay).map_err(Error::output)
    }

    /// A picture of the whole map, as a PNG.
    pub fn preview(&self) -> Result<Vec<u8>, Error> {
        picture::png(&self.map, &self.catalogue).map_err(Error::output)
    }

    /// A small picture without a legend, as a PNG.
    pub fn thumbnail(&self) -> Result<Vec<u8>, Error> {
        picture::thumbnail(&self.map, &self.catalogue).map_err(Error::output)
    }

    /// One self-contained HTML page with the map, its zone graph and its verdict.
    pub fn report(&self, difficulty: Difficulty) -> Result<String, Error> {
        report::map_page(&self.map, &self.catalogue, &self.verdict, &self.survey(difficulty))
            .map_err(Error::output)
    }
}
