//! Pairs off the things in groups that should be alike, and says which have no partner.

use crate::fair::spread::spread;
use h5rmg_mechanics::world::ThingId;

/// Things that should match another group's: a zone's, or the passages as one side meets them.
pub(crate) struct Group<'a> {
    pub things: &'a [ThingId],
    /// How many twins of each thing it should hold itself.
    pub cells: usize,
}

/// Groups go by their place in the list.
pub(crate) enum Mismatch {
    /// A group holds these like things, which its cells cannot share evenly.
    Uneven(Holding),
    /// The first group holds more or fewer like things than the second.
    Count([Holding; 2]),
    /// Two partners' figures lie too far apart. The first is the odder.
    Apart([Item; 2]),
}

/// The things of one key that a group holds.
pub(crate) struct Holding {
    pub group: usize,
    pub things: Vec<ThingId>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Item {
    pub group: usize,
    pub figure: u64,
    pub thing: ThingId,
}

/// How far partners' figures may lie apart.
#[derive(Clone, Copy)]
pub(crate) struct Tolerance {
    pub gap: f64,
    pub least_mean: u64,
}

impl Tolerance {
    pub const fn of(gap: f64) -> Self {
        Self { gap, least_mean: 1 }
    }
}

/// `describe` gives a group's thing a key, which partners share, and a figure; or leaves it out.
pub(crate) fn mismatches<K: Ord>(
    groups: &[Group],
    tolerance: Tolerance,
    describe: impl Fn(usize, ThingId) -> Option<(K, u64)>,
) -> Vec<Mismatch> {
    let mut items = Vec::new();
    let mut totals = vec![0; groups.len()];
    for (group, members) in groups.iter().enumerate() {
        for &thing in members.things {
            let Some((key, figure)) = describe(group, thing) else { continue };
            items.push((key, Item { group, figure, thing }));
            totals[group] += 1;
        }
    }
    items.sort_unstable();
    let mut found = Vec::new();
    let mut rows = vec![Vec::new(); groups.len()];
    for alike in items.chunk_by(|a, b| a.0 == b.0) {
        rows.iter_mut().for_each(Vec::clear);
        alike.iter().for_each(|&(_, item)| rows[item.group].push(item));
        match miscount(groups, &rows, &totals) {
            Some(mismatch) => found.push(mismatch),
            None => found.extend(apart(groups, &rows, tolerance)),
        }
    }
    // A changed thing is both one too many of its new kind and one too few of its old; the first has its tile.
    let is_echo = |mismatch: &Mismatch| match mismatch {
        Mismatch::Count([odd, other]) => {
            odd.things.len() < other.things.len() && totals[odd.group] >= totals[other.group]
        }
        Mismatch::Uneven(_) | Mismatch::Apart(_) => false,
    };
    if !found.iter().all(is_echo) {
        found.retain(|mismatch| !is_echo(mismatch));
    }
    found
}

fn miscount(groups: &[Group], rows: &[Vec<Item>], totals: &[usize]) -> Option<Mismatch> {
    let places = 0..groups.len();
    let holding =
        |group: usize| Holding { group, things: rows[group].iter().map(|item| item.thing).collect() };
    if let Some(group) = places.clone().find(|&group| !rows[group].len().is_multiple_of(groups[group].cells))
    {
        return Some(Mismatch::Uneven(holding(group)));
    }
    let share = |group: usize| rows[group].len() / groups[group].cells;
    if places.clone().all(|group| share(group) == share(0)) {
        return None;
    }
    // The odd one has the fewest like it; on a tie, it is the one that lost something, or else gained it.
    let oddness = |&group: &usize| {
        let alike = places.clone().filter(|&other| share(other) == share(group)).count();
        (alike, totals[group], usize::MAX - share(group))
    };
    let odd = places.clone().min_by_key(oddness)?;
    let other = places.clone().filter(|&group| share(group) != share(odd)).max_by_key(oddness)?;
    Some(Mismatch::Count([odd, other].map(holding)))
}

/// The rows are sorted by figure, and each gives every one of its cells the same number of items.
fn apart(groups: &[Group], rows: &[Vec<Item>], tolerance: Tolerance) -> Option<Mismatch> {
    (0..rows.first()?.len() / groups[0].cells).rev().find_map(|rank| {
        let partners =
            groups.iter().zip(rows).flat_map(|(group, row)| &row[rank * group.cells..][..group.cells]);
        if spread(partners.clone().map(|item| item.figure), tolerance.least_mean) <= tolerance.gap {
            return None;
        }
        let mut partners: Vec<Item> = partners.copied().collect();
        partners.sort_by_key(|item| item.figure);
        let (low, middle, high) = (*partners.first()?, partners[(partners.len() - 1) / 2], *partners.last()?);
        let is_high_odd = high.figure - middle.figure >= middle.figure - low.figure;
        Some(Mismatch::Apart(if is_high_odd { [high, low] } else { [low, high] }))
    })
}
