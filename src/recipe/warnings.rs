//! What a host should know about settings that are allowed but may not be meant.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::{Bonus, Edition, Faction, Fairness, Monsters, SEAT_COLOURS, Size, Terrain};

use crate::{Request, Terrains};

/// On a smaller map, OMFG's strongest stacks stand too near the starts.
const SMALLEST_FOR_OMFG: Size = Size::Large;

pub(super) fn warnings(request: &Request, settings: &Settings) -> Vec<String> {
    (0..settings.players)
        .filter_map(|seat| slow_ground(settings, seat))
        .chain(native_without_faction(request, settings))
        .chain(cramped_omfg(settings))
        .chain(unwritten_bonus(settings).or_else(|| unequal_bonus(settings)))
        .collect()
}

fn player(seat: usize) -> String {
    format!("player {} ({})", seat + 1, SEAT_COLOURS[seat])
}

fn slow_ground(settings: &Settings, seat: usize) -> Option<String> {
    let terrain = settings.terrain_of(seat);
    let lost = 100 - 100 * Terrain::Grass.step_cost().0 / terrain.step_cost().0;
    let at_home = Faction::ALL.iter().find(|faction| faction.native_terrain() == terrain)?;
    let reason = match settings.faction_of(seat) {
        _ if lost == 0 => return None,
        Some(faction) if faction == *at_home => return None,
        Some(faction) => format!("since {faction} is at home on {}", faction.native_terrain()),
        None => format!("unless they play {at_home}"),
    };
    Some(format!("{} loses {lost}% of their movement off the roads on {terrain}, {reason}", player(seat)))
}

fn native_without_faction(request: &Request, settings: &Settings) -> Option<String> {
    let undecided = (0..settings.players).any(|seat| settings.faction_of(seat).is_none());
    (request.terrains == Some(Terrains::Native) && undecided).then(|| {
        "the ground cannot follow a faction that is picked in the lobby, so those players get grass; name \
         the factions to get their native terrains"
            .to_owned()
    })
}

fn cramped_omfg(settings: &Settings) -> Option<String> {
    (settings.monsters == Monsters::Omfg && settings.size < SMALLEST_FOR_OMFG).then(|| {
        format!(
            "omfg monsters leave little room to grow at size {}; {SMALLEST_FOR_OMFG} or more plays better",
            settings.size
        )
    })
}

fn unequal_bonus(settings: &Settings) -> Option<String> {
    (settings.fairness == Fairness::Expert && settings.bonus != Bonus::Gold).then(|| {
        format!(
            "with the bonus `{}` the players may start with different things, despite expert fairness",
            settings.bonus
        )
    })
}

fn unwritten_bonus(settings: &Settings) -> Option<String> {
    (settings.edition < Edition::Toe && settings.bonus != Bonus::Lobby).then(|| {
        format!(
            "a map of the edition `{}` cannot fix the starting bonus; all must pick `{}` in the lobby",
            settings.edition, settings.bonus
        )
    })
}
