//! What no start and no share should lack by bad luck, and what a template counts.

use h5rmg_mechanics::catalogue::{ArtifactClass, Category};

use super::stocker::Importance;
use super::{Find, Inventory, Stocker, buildings, hoards};
use crate::blueprint::Blueprint;
use crate::outcome::Note;
use crate::worksite::Worksite;

/// What a roomy start holds for the first fortnight, and the usual finds from which a start is roomy.
const CHESTS_AT_HOME: f64 = 8.0;
const BANKS_AT_HOME: f64 = 2.0;
const ARTIFACTS_AT_HOME: f64 = 2.0;
const FINDS_OF_A_ROOMY_HOME: f64 = 21.0;
/// Chests come in groups of these sizes in turn. One alone stands in the open, and more lie behind a guard.
const CHEST_GROUPS: [usize; 4] = [2, 1, 3, 1];
/// Another kind may fit where the first did not.
const DRAWS_FOR_A_STAPLE: usize = 3;

/// Each share gets one of each, in a zone of at least this richness if it has one.
const STAPLES: [(FindKind, f64); 9] = [
    (FindKind::Trove(ArtifactClass::Relic), f64::INFINITY),
    (FindKind::Trove(ArtifactClass::Major), 1.75),
    (FindKind::Building(Category::Bank), 1.75),
    (FindKind::Building(Category::StatBooster), 0.0),
    (FindKind::Building(Category::Shop), 0.0),
    (FindKind::Building(Category::Shrine), 0.0),
    (FindKind::Building(Category::MoraleLuck), 0.0),
    (FindKind::Building(Category::Movement), 0.0),
    (FindKind::Building(Category::ResourceGenerator), 0.0),
];
/// A zone no richer than this gets no relic, even if it is the richest.
const TOO_POOR_FOR_A_RELIC: f64 = 1.75;

#[derive(Clone, Copy, PartialEq)]
pub enum FindKind {
    Heaps,
    Hoard,
    /// A hoard that is sure to hold an artifact of the class.
    Trove(ArtifactClass),
    Building(Category),
}

/// What becomes of a staple, the best last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    /// By a ban, the template or the zone's poverty.
    RuledOut,
    NoRoom,
    Placed,
}

impl FindKind {
    pub fn category(self) -> Category {
        match self {
            Self::Heaps => Category::Resource,
            Self::Hoard => Category::Chest,
            Self::Trove(_) => Category::Artifact,
            Self::Building(category) => category,
        }
    }

    /// By chance, and so nothing that the zone's template counts.
    pub fn draw<'a>(
        self,
        stocker: &mut Stocker<'a>,
        work: &Worksite,
        inventory: &mut Inventory<'a>,
    ) -> Option<Find> {
        match self {
            Self::Heaps => hoards::draw_heaps(stocker, inventory),
            Self::Hoard => hoards::draw(stocker, inventory, None),
            Self::Trove(_) | Self::Building(_) if stocker.is_counted(self.category()) => None,
            Self::Trove(class) => hoards::draw(stocker, inventory, Some(class)),
            Self::Building(category) => buildings::draw(stocker, work, inventory, category),
        }
    }
}

impl Stocker<'_> {
    /// Whether the template says how many of a category the zone holds.
    pub fn is_counted(&self, category: Category) -> bool {
        let zone = self.zone;
        let counts = [
            (Category::Chest, zone.chests.is_some()),
            (Category::Bank, zone.banks.is_some()),
            (Category::Artifact, zone.artifacts.is_some()),
        ];
        counts.contains(&(category, true))
    }

    fn place_staple(
        &mut self,
        work: &mut Worksite,
        mut draw: impl FnMut(&mut Self, &Worksite) -> Option<Find>,
    ) -> Fate {
        let mut fate = Fate::RuledOut;
        for _ in 0..DRAWS_FOR_A_STAPLE {
            match draw(self, work) {
                Some(find) if self.place(work, &find, Importance::Staple) => return Fate::Placed,
                Some(_) => fate = Fate::NoRoom,
                None => {}
            }
        }
        fate
    }
}

/// The banks, artifacts and chests that the template counts, or else those that every start has.
pub fn place_counted<'a>(stocker: &mut Stocker<'a>, work: &mut Worksite, inventory: &mut Inventory<'a>) {
    let (zone, wealth) = (stocker.zone, stocker.wealth);
    let scale = f64::from(stocker.is_home())
        * (wealth.usual_finds / FINDS_OF_A_ROOMY_HOME).min(1.0)
        * wealth.plenty.min(1.25);
    let at_home = |count: f64| libm::round(count * scale) as usize;
    let mut fates = Vec::new();
    for _ in 0..zone.banks.unwrap_or(at_home(BANKS_AT_HOME)) {
        let bank = |stocker: &mut Stocker<'a>, work: &Worksite| {
            buildings::draw_surely(stocker, work, inventory, Category::Bank)
        };
        fates.push((Category::Bank, stocker.place_staple(work, bank)));
    }
    for class in zone.artifacts.clone().unwrap_or(vec![ArtifactClass::Minor; at_home(ARTIFACTS_AT_HOME)]) {
        fates.push((
            Category::Artifact,
            stocker.place_staple(work, |stocker, _| hoards::trove(stocker, inventory, class)),
        ));
    }
    let (mut chests, mut failure) = (zone.chests.unwrap_or(at_home(CHESTS_AT_HOME)), Fate::NoRoom);
    for size in CHEST_GROUPS.into_iter().cycle().take(2 * chests) {
        let size = size.min(chests);
        match (size > 0)
            .then(|| stocker.place_staple(work, |stocker, _| hoards::chests(stocker, inventory, size)))
        {
            Some(Fate::Placed) => chests -= size,
            Some(fate) => failure = fate,
            None => break,
        }
    }
    fates.extend((chests > 0).then_some((Category::Chest, failure)));
    for (category, fate) in fates {
        if fate != Fate::Placed && stocker.is_counted(category) {
            work.note(Note::TooFew { category, zone: stocker.zone.name.clone() });
        } else if fate == Fate::NoRoom {
            work.note(Note::StapleWithoutRoom(category));
        }
    }
}

/// Gives each zone a building of its character, and each staple to the first zone that has room for it.
pub fn deal<'a>(
    blueprint: &Blueprint,
    families: &mut [Vec<Stocker<'a>>],
    work: &mut Worksite,
    inventory: &mut Inventory<'a>,
) {
    let mut dice = blueprint.seeds.dice("staples", 0);
    let zones: Vec<_> = (0..families.len()).map(|family| blueprint.zone_of(family)).collect();
    let richest = zones.iter().map(|zone| zone.richness).fold(0.0, f64::max);
    for (kind, least) in STAPLES {
        let is_relic = kind == FindKind::Trove(ArtifactClass::Relic);
        let mut order: Vec<(usize, f64)> =
            (0..zones.len()).map(|n| (n, dice.between(0.0, zones[n].size))).collect();
        order.retain(|&(n, _)| !is_relic || zones[n].richness > TOO_POOR_FOR_A_RELIC);
        let lack = |n: usize| (least.min(richest) - zones[n].richness).max(0.0);
        order.sort_by(|a, b| lack(a.0).total_cmp(&lack(b.0)).then(b.1.total_cmp(&a.1)));
        let mut best = Fate::RuledOut;
        for &(family, _) in &order {
            let place = |stocker: &mut Stocker<'a>| {
                stocker.place_staple(work, |stocker, work| kind.draw(stocker, work, inventory))
            };
            best = families[family].iter_mut().map(place).fold(best, Fate::max);
            if best == Fate::Placed {
                break;
            }
        }
        if best == Fate::NoRoom {
            work.note(Note::StapleWithoutRoom(kind.category()));
        }
    }
    for stocker in families.iter_mut().flatten() {
        stocker.place_staple(work, |stocker, work| buildings::of_its_character(stocker, work, inventory));
    }
}
