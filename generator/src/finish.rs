//! Everything that the archive holds beside ground and objects: players, lists and manifest.

use h5rmg_mechanics::manifest::ZoneClaim;
use h5rmg_mechanics::map::Player;
use h5rmg_mechanics::settings::{Bonus, Edition, Faction, Fairness};
use h5rmg_mechanics::terrain::Floor;
use h5rmg_mechanics::{Manifest, Map};
use h5rmg_templates::plan::Cell;

use crate::blueprint::Blueprint;
use crate::cells::cells;
use crate::geometry::Point;
use crate::outcome::Setback;
use crate::worksite::Worksite;
use crate::{Order, REVISION, handicap};

pub fn finish(
    order: &Order,
    blueprint: &Blueprint,
    work: Worksite,
    floors: Vec<Floor>,
) -> Result<Map, Setback> {
    let (settings, bans) = (blueprint.settings, blueprint.bans);
    let zones = cells(&blueprint.plan).map(|cell| claim(blueprint, &work, cell)).collect::<Option<_>>();
    let mut manifest =
        Manifest::new(REVISION, order.seed, settings.clone(), zones.ok_or(Setback::NoRoomForZone)?);
    manifest.strong_exit = work.has_strong_exit;
    let mut map = Map {
        name: order.name.to_owned(),
        description: String::new(),
        garbled_texts: Vec::new(),
        edition: settings.edition,
        size: blueprint.size(),
        border: 1,
        lights: (0..floors.len()).map(|floor| light(settings.edition, floor)).collect(),
        floors,
        players: (0..settings.players).map(|seat| player(blueprint, &work, seat)).collect(),
        custom_teams: !settings.teams.is_empty(),
        objects: work.objects,
        allowed_spells: bans.spell_list(),
        allowed_artifacts: bans.artifact_list(),
        allowed_heroes: bans.hero_list(),
        block_creature_weeks: settings.fairness == Fairness::Expert || bans.blocks_creature_weeks(),
        minimap: !settings.no_minimap,
        script: bans.script(),
        manifest: Some(manifest),
        unjudged: Vec::new(),
    };
    handicap::give(&mut map, blueprint.catalogue);
    Ok(map)
}

/// The free tile nearest to the cell's middle.
fn claim(blueprint: &Blueprint, work: &Worksite, cell: Cell) -> Option<ZoneClaim> {
    let (plane, tilemap) = (blueprint.plane(cell.orbit), &work.tilemap);
    let free = work.interiors[blueprint.index(cell)].iter().filter(|&&spot| tilemap.uses()[spot].is_free());
    let points: Vec<Point> = free.map(|&spot| plane.point(tilemap.tile(spot))).collect();
    let middle = Point::mean(points.iter().copied())?;
    let squared = |point: &Point| (*point - middle).dot(*point - middle);
    let nearest = points.into_iter().min_by(|a, b| squared(a).total_cmp(&squared(b)))?;
    Some(ZoneClaim { tile: plane.tile(nearest), orbit: blueprint.family(cell.orbit) })
}

fn player(blueprint: &Blueprint, work: &Worksite, seat: usize) -> Player {
    let settings = blueprint.settings;
    let is_necromancer = settings.faction_of(seat) == Some(Faction::Necropolis);
    Player {
        seat,
        team: if settings.teams.is_empty() { 0 } else { settings.team_of(seat) },
        main_town: work.towns[blueprint.index(blueprint.plan.starts[seat])].first().map(|town| town.object),
        hero_in_town: !(settings.no_necromancy && is_necromancer),
        human: !settings.computer.contains(&seat),
        computer: true,
        // The older editions' files have no place for one.
        bonus: if settings.edition < Edition::Toe { Bonus::Lobby } else { settings.bonus },
        tavern_bans: blueprint.bans.banned_factions(),
        terms: Vec::new(),
    }
}

fn light(edition: Edition, floor: usize) -> String {
    let name = match floor {
        0 if edition >= Edition::Toe => "AdvMap/Addon/AC1M4.xdb",
        0 => "AdvMap/C1M1.xdb",
        _ => "Tests/underground.xdb",
    };
    format!("/Lights/_(AmbientLight)/{name}#xpointer(/AmbientLight)")
}
