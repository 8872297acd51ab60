//! Which character each family of zones has, and which ground each cell.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::Terrain;
use h5rmg_templates::plan::{Cell, Plan};

use super::character::{CHARACTERS, Character, HOMELAND};
use crate::cells::cells;
use crate::dice::Seeds;

/// The factor on a ground's appeal for each zone that has it, and twice for one next door.
const REPEATED_TERRAIN_APPEAL: f64 = 0.06;
const REPEATED_CHARACTER_APPEAL: f64 = 0.1;
/// Caves may well be all bare rock.
const REPEATED_CAVE_APPEAL: f64 = 0.8;
/// For a character that needs a rich zone, in one.
const APPEAL_OF_RICHES: f64 = 2.5;

/// What a family of zones looks like.
#[derive(Clone, Copy)]
pub struct Look {
    pub character: &'static Character,
    pub terrain: Terrain,
    /// Another ground, for where the first would cover too much. None if the first was asked for.
    pub outskirts: Option<Terrain>,
}

/// One for each family. Starts choose first, since the others avoid their ground.
pub fn looks(plan: &Plan, family_size: usize, settings: &Settings, seeds: Seeds) -> Vec<Look> {
    let is_start = |family: usize| plan.starts.iter().any(|start| start.orbit / family_size == family);
    let mut families: Vec<usize> = (0..plan.zones.len() / family_size).collect();
    seeds.dice("characters", 0).shuffle(&mut families);
    families.sort_by_key(|&family| (!is_start(family), plan.zones[family * family_size].terrain.is_none()));
    let mut chosen: Vec<Option<Look>> = vec![None; families.len()];
    for family in families {
        let (zone, mut dice) = (&plan.zones[family * family_size], seeds.dice("terrain", family));
        if zone.is_sea {
            chosen[family] = Some(Look { character: &HOMELAND, terrain: Terrain::Grass, outskirts: None });
            continue;
        }
        let appeal = |terrain: Terrain, chosen: &[Option<Look>]| {
            let has_it = |orbit: usize| chosen[orbit / family_size].is_some_and(|it| it.terrain == terrain);
            let ends = plan.links.iter().flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
            let next_door = ends.filter(|[from, _]| from / family_size == family).any(|[_, to]| has_it(to));
            let uses = chosen.iter().flatten().filter(|it| it.terrain == terrain).count();
            let base =
                if terrain == Terrain::Subterranean { REPEATED_CAVE_APPEAL } else { REPEATED_TERRAIN_APPEAL };
            let repeats =
                uses + 2 * usize::from(next_door) + usize::from(settings.terrains.contains(&terrain));
            f64::from(terrain.edition() <= settings.edition) * libm::pow(base, repeats as f64)
        };
        let asked = zone.terrain.filter(|it| it.edition() <= settings.edition);
        let rivals = CHARACTERS.iter().filter(|it| asked.is_some() || it.floor == zone.floor);
        let options = rivals.flat_map(|it| it.terrains.iter().map(move |&terrain| (it, terrain)));
        let weighted = options.filter(|&(_, terrain)| asked.is_none_or(|asked| asked == terrain)).map(
            |(character, terrain)| {
                let repeats =
                    chosen.iter().flatten().filter(|it| std::ptr::eq(it.character, character)).count();
                let riches = match character.least_richness {
                    0.0 => 1.0,
                    least if zone.richness >= least => APPEAL_OF_RICHES,
                    _ => f64::from(asked.is_some()),
                };
                let novelty =
                    libm::pow(REPEATED_CHARACTER_APPEAL, repeats as f64) / character.terrains.len() as f64;
                ((character, terrain), riches * novelty * appeal(terrain, &chosen))
            },
        );
        let usual = if zone.floor == 0 { Terrain::Grass } else { Terrain::Subterranean };
        let drawn = dice.weighted(weighted).filter(|_| !is_start(family));
        let (character, terrain) = drawn.unwrap_or((&HOMELAND, asked.unwrap_or(usual)));
        let is_asked = asked.is_some() || (is_start(family) && !settings.terrains.is_empty());
        let others = [Terrain::Dirt, Terrain::Taiga, Terrain::Sand].into_iter().filter(|&it| it != terrain);
        let outskirts = dice.weighted(others.map(|it| (it, appeal(it, &chosen)))).filter(|_| !is_asked);
        chosen[family] = Some(Look { character, terrain, outskirts });
    }
    chosen.into_iter().flatten().collect()
}

/// For each cell. A ground that the host chose goes before the zone's own.
pub fn terrains(plan: &Plan, settings: &Settings, look_of: impl Fn(usize) -> Look) -> Vec<Terrain> {
    let of_cell = |cell: Cell| {
        let seat = plan.seat_of_ground(cell);
        seat.and_then(|seat| settings.terrains.get(seat).copied()).unwrap_or(look_of(cell.orbit).terrain)
    };
    cells(plan).map(of_cell).collect()
}
