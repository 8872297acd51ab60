//! Which zones are twins: what the manifest claims if the tiles bear it out, or else what the tiles show.

use super::FaultKind;
use super::claims;
use super::findings::{Findings, Note};
use super::likeness::{Likeness, numbered};
use super::regions::make_set;
use super::scene::Scene;
use super::shape::{Colours, Symmetry, symmetry};
use super::zones::Zones;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::settings::Fairness;

pub(crate) struct Orbits {
    /// Twin zones have the same number.
    pub numbers: Vec<u32>,
    /// How many twins of each object a zone holds: more than one where players share it.
    pub cells: Vec<usize>,
}

impl Orbits {
    /// `None` if no twins can be found.
    pub fn find(scene: &Scene, zones: &Zones, likeness: &Likeness, found: &mut Findings) -> Option<Self> {
        let claimed = claims::check(scene, zones, found);
        if !scene.are_teams_even {
            return claimed;
        }
        let by_claims = claimed.as_ref().map(|orbits| {
            symmetry(scene, zones, &Colours { zones: orbits.numbers.clone(), ..Colours::plain(zones) })
        });
        if let Some(Symmetry::Found(_)) = by_claims {
            return claimed;
        }
        match (symmetry(scene, zones, &Colours::plain(zones)), by_claims) {
            (Symmetry::Broken { side, zone }, _) => {
                found.unfair_on_ground(FaultKind::Shape, Fairness::Basic, || {
                    let (first, side, tile) = (&scene.sides[0], &scene.sides[side], zones.middles[zone]);
                    let text = format!(
                        "{side} sees another zone graph than {first}: the zone at {tile} has no twin"
                    );
                    Note::new(text).at(tile).of(side)
                });
                claimed
            }
            (Symmetry::TooLarge, _) | (_, Some(Symmetry::TooLarge)) => {
                found.leave_fairness_open("The zone graph is too large to search for twins.".to_owned());
                claimed
            }
            (Symmetry::Found(plain), by_claims) => {
                if let Some(Symmetry::Broken { side, zone }) = by_claims {
                    found.fault_on_ground(FaultKind::Manifest, || {
                        let (side, tile) = (&scene.sides[side], zones.middles[zone]);
                        let text = format!(
                            "as {side} sees the map, the zone at {tile} is not in the orbit claimed for it"
                        );
                        Note::new(text).at(tile).of(side)
                    });
                }
                Some(Self::of_tiles(scene, zones, likeness, plain))
            }
        }
    }

    /// A graph may map onto itself in several ways, so the way that keeps the most of the contents counts.
    fn of_tiles(scene: &Scene, zones: &Zones, likeness: &Likeness, plain: Vec<u32>) -> Self {
        let [exact, fights] = [true, false].map(|is_exact| {
            let guard = |&id: &usize| (is_exact.then(|| likeness.exact[id]), scene.thing(id).fight());
            numbered(zones.passages.iter().map(|passage| sorted(passage.guards.iter().map(guard))))
        });
        let stock =
            numbered(zones.contents.iter().map(|ids| sorted(ids.iter().map(|&id| likeness.exact[id]))));
        let outline = numbered(zones.contents.iter().map(|ids| {
            let things = || ids.iter().map(|&id| scene.thing(id));
            let mut categories = things().map(|thing| thing.category).collect();
            make_set(&mut categories);
            let counted =
                things().filter(|it| it.guards() || matches!(it.category, Category::Town | Category::Mine));
            (
                categories,
                sorted(counted.map(|thing| (thing.category, thing.fight().filter(|_| thing.guards())))),
            )
        }));
        let ways = [(&stock, &exact), (&outline, &exact), (&outline, &fights)];
        let best = ways.into_iter().find_map(|(of_zones, of_passages)| {
            let colours = Colours { zones: of_zones.clone(), passages: of_passages.clone() };
            if let Symmetry::Found(numbers) = symmetry(scene, zones, &colours) { Some(numbers) } else { None }
        });
        Self { numbers: best.unwrap_or(plain), cells: vec![1; zones.lands.len()] }
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items
}
