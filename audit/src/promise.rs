//! A promise about twins, and the words for a breach of it: which thing is the odd one, and whose it is.

use super::FaultKind::{self, TwinFactions, TwinGuards};
use super::findings::{Findings, Note};
use super::likeness::{Allegiance, Temper};
use super::limits::TWIN_GUARD_GAP;
use super::matching::{Holding, Item, Mismatch, Tolerance};
use super::scene::{Party, Scene};
use super::thing::ThingId;
use h5rmg_mechanics::settings::Fairness::{self, Advanced, Basic};

/// Among more like things than this, the odd one is not looked for.
const MOST_COMPARED: usize = 200;

pub(crate) const SAME_FIGHT: Promise = Promise::new(TwinGuards, Basic, "kind of fight, mood and growth")
    .within("guard Power", Tolerance::of(TWIN_GUARD_GAP));
pub(crate) const SAME_ARMY: Promise = Promise::new(TwinGuards, Advanced, "army");

#[derive(Clone, Copy)]
pub(crate) struct Promise {
    pub kind: FaultKind,
    pub level: Fairness,
    /// Completes "with the same ... as the Sawmill".
    pub respect: &'static str,
    /// What the figures are, and how far they may differ.
    pub unit: &'static str,
    pub tolerance: Tolerance,
}

impl Promise {
    pub const fn new(kind: FaultKind, level: Fairness, respect: &'static str) -> Self {
        Self { kind, level, respect, unit: "", tolerance: Tolerance::of(0.0) }
    }

    pub const fn within(self, unit: &'static str, tolerance: Tolerance) -> Self {
        Self { unit, tolerance, ..self }
    }

    /// Reports the mismatches among groups. `place` names a group, and gives a note its seat and tile.
    pub fn report(
        self,
        scene: &Scene,
        mismatches: Vec<Mismatch>,
        found: &mut Findings,
        place: impl Fn(usize) -> (String, Note),
    ) {
        for mismatch in mismatches {
            found.unfair_on_ground(self.kind, self.level, || match mismatch {
                Mismatch::Uneven(holding) => self.uneven(scene, &holding, &place(holding.group).0),
                Mismatch::Count([odd, other]) => {
                    let (has, wanted) = (odd.things.len(), other.things.len());
                    let (more, fewer) = if has > wanted { (&odd, &other) } else { (&other, &odd) };
                    let (thing, (name, note)) = (stray(scene, &more.things, &fewer.things), place(odd.group));
                    let text = format!(
                        "{name} has {has} {}; {} has {wanted}",
                        self.like(scene, thing),
                        place(other.group).0
                    );
                    if has > wanted { Note::about(scene, thing, text) } else { note.saying(text) }
                }
                Mismatch::Apart([odd, other]) => {
                    let say = |item: Item| {
                        format!("{} for {} in {}", item.figure, scene.thing(item.thing), place(item.group).0)
                    };
                    let (unit, most) = (self.unit, self.tolerance.gap * 100.0);
                    let text =
                        format!("{unit}: {}; {}; twins may differ by {most:.0}%", say(odd), say(other));
                    Note::about(scene, odd.thing, text)
                }
            });
        }
    }

    /// Shares a zone's things out by who has the shortest way to each.
    fn uneven(self, scene: &Scene, holding: &Holding, zone: &str) -> Note {
        let fights = |player: &Party| scene.regions.cost_of(holding.things[0], &player.fights);
        let fewest = scene.players.iter().map(fights).min();
        let shares = scene.players.iter().filter(|player| Some(fights(player)) == fewest).map(|player| {
            let is_nearest = |&id: &ThingId| scene.nearest_player(id).map(Party::seat) == Some(player.seat());
            (player, holding.things.iter().copied().filter(is_nearest).collect::<Vec<_>>())
        });
        let mut shares: Vec<_> = shares.collect();
        shares.sort_by_key(|(_, things)| things.len());
        let (count, mut thing, mut detail) = (holding.things.len(), holding.things[0], String::new());
        if let [(poor, fewer), .., (rich, more)] = &shares[..]
            && more.len() > fewer.len()
        {
            thing = stray(scene, more, fewer);
            detail =
                format!(": {rich} has the shortest way to {}, and {poor} to {}", more.len(), fewer.len());
        }
        let text =
            format!("{zone} has {count} {}, which cannot be shared evenly{detail}", self.like(scene, thing));
        Note::about(scene, thing, text)
    }

    fn like(self, scene: &Scene, id: ThingId) -> String {
        let (thing, respect) = (scene.thing(id), self.respect);
        match Temper::of(thing) {
            Some(temper) => format!("with the same {respect} as {thing} ({temper})"),
            None if self.kind == TwinFactions => {
                format!("with the same {respect} as {thing}, which {}", Allegiance::of(scene, id).phrase())
            }
            None => format!("with the same {respect} as {thing}"),
        }
    }
}

/// The one of `more` that is least like any of `fewer`: by its kind, and then by its walk from a start.
fn stray(scene: &Scene, more: &[ThingId], fewer: &[ThingId]) -> ThingId {
    let sketch = |things: &[ThingId]| -> Vec<(&str, u64, ThingId)> {
        let walk = |id: ThingId| scene.players.iter().map(|player| player.walks[id]).min().unwrap_or(0);
        things.iter().take(MOST_COMPARED).map(|&id| (scene.thing(id).kind(), walk(id), id)).collect()
    };
    let (more, fewer) = (sketch(more), sketch(fewer));
    let oddness = |&&(kind, walk, _): &&(&str, u64, ThingId)| {
        let peers = fewer.iter().filter(|other| other.0 == kind);
        let is_surplus = more.iter().filter(|other| other.0 == kind).count() > peers.clone().count();
        (is_surplus, peers.map(|other| other.1.abs_diff(walk)).min().unwrap_or(u64::MAX))
    };
    more.iter().max_by_key(oddness).map_or(0, |&(_, _, id)| id)
}
