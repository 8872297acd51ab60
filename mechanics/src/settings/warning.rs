//! What a host should know about settings that are allowed but may not be meant.

use super::{Bonus, Edition, Faction, Fairness, Monsters, Settings, Size, Terrain};

/// On a smaller map, OMFG's strongest stacks stand too near the starts.
const SMALLEST_FOR_OMFG: Size = Size::Large;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingWarning {
    /// The seat's ground slows every faction but `at_home`. Its own `faction` is `None` if the lobby picks it.
    SlowGround {
        seat: usize,
        terrain: Terrain,
        percent_lost: u64,
        faction: Option<Faction>,
        at_home: Faction,
    },
    NativeWithoutFaction,
    CrampedOmfg {
        size: Size,
        better: Size,
    },
    /// The edition's files have no place for a bonus.
    UnwrittenBonus {
        edition: Edition,
        bonus: Bonus,
    },
    UnequalBonus {
        bonus: Bonus,
    },
    /// With a computer in the game, MMH5.5 takes this bonus for the choice of a mode that allies all people.
    AllyingBonus {
        bonus: Bonus,
    },
    /// Expert fairness has an artifact for its bonus, since gold could be an [`Self::AllyingBonus`].
    ArtifactForGold,
}

impl Settings {
    /// The bonus of a host who names none.
    pub fn usual_bonus(&self) -> Bonus {
        match self.fairness {
            Fairness::Expert if self.edition == Edition::Mmh55 && !self.computer.is_empty() => {
                Bonus::Artifact
            }
            Fairness::Expert => Bonus::Gold,
            Fairness::None | Fairness::Basic | Fairness::Advanced => Bonus::Lobby,
        }
    }
}

impl SettingWarning {
    /// `native_terrains` is whether the host asked for each faction's own ground.
    pub fn all(settings: &Settings, native_terrains: bool) -> Vec<Self> {
        let &Settings { players, size, monsters, fairness, edition, bonus, .. } = settings;
        let mut warnings: Vec<Self> = (0..players).filter_map(|seat| slow_ground(settings, seat)).collect();
        if native_terrains && (0..players).any(|seat| settings.faction_of(seat).is_none()) {
            warnings.push(Self::NativeWithoutFaction);
        }
        if monsters == Monsters::Omfg && size < SMALLEST_FOR_OMFG {
            warnings.push(Self::CrampedOmfg { size, better: SMALLEST_FOR_OMFG });
        }
        let is_usual = bonus == settings.usual_bonus();
        if edition < Edition::Toe && bonus != Bonus::Lobby {
            warnings.push(Self::UnwrittenBonus { edition, bonus });
        } else if fairness == Fairness::Expert && bonus != Bonus::Gold {
            warnings.push(if is_usual { Self::ArtifactForGold } else { Self::UnequalBonus { bonus } });
        }
        if edition == Edition::Mmh55 && !is_usual && matches!(bonus, Bonus::Gold | Bonus::Resource) {
            warnings.push(Self::AllyingBonus { bonus });
        }
        warnings
    }
}

fn slow_ground(settings: &Settings, seat: usize) -> Option<SettingWarning> {
    let (terrain, faction) = (settings.terrain_of(seat), settings.faction_of(seat));
    let percent_lost = u64::from(100 - 100 * Terrain::Grass.step_cost().0 / terrain.step_cost().0);
    let at_home = *Faction::ALL.iter().find(|faction| faction.native_terrain() == terrain)?;
    let is_slowed = percent_lost > 0 && faction != Some(at_home);
    is_slowed.then_some(SettingWarning::SlowGround { seat, terrain, percent_lost, faction, at_home })
}
