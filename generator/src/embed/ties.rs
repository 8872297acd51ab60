//! The borders that a floor's layout must have.

use h5rmg_templates::plan::{LinkKind, LinkOrbit, Motion, Plan, Share, ZoneId};
use petgraph::unionfind::UnionFind;

const BORDER_FOR_A_LINK: f64 = 9.0;
const BORDER_THAT_THE_SEA_TAKES: f64 = 7.0;
const BORDER_FOR_A_FURTHER_PASSAGE: f64 = 8.0;

/// Two cells that must touch.
pub struct Tie {
    /// An index into the plan's links.
    pub link: usize,
    /// Indices into the floor's orbits.
    pub from: usize,
    pub to: usize,
    /// The twins of `to` that the first twin of `from` may touch, all of which give the same zone graph.
    pub steps: Vec<Motion>,
    /// The shortest border that holds the link and those beside it.
    pub length: f64,
    /// It joins allies' starts, whose border should be long, so that both towns can stand near it.
    pub joins_allies: bool,
}

/// Wall-less links that join the cells of each shared zone.
pub fn seams(plan: &Plan) -> Vec<LinkOrbit> {
    let (symmetry, mut seams) = (plan.symmetry, Vec::new());
    let mut steps: Vec<Motion> = symmetry.motions().skip(1).collect();
    steps.sort_by_key(|step| step.0.min(symmetry.order() - step.0));
    for (orbit, zone) in plan.zones.iter().enumerate() {
        let mut joined = UnionFind::new(symmetry.order());
        for &step in &steps {
            let partner = |share: Share| symmetry.beyond(share, step).0;
            let built: Vec<bool> =
                symmetry.shares().map(|t| zone.zones[t.0] == zone.zones[partner(t)]).collect();
            let joins = symmetry.shares().filter(|&t| built[t.0] && joined.union(t.0, partner(t))).count();
            if joins > 0 {
                let kind = LinkKind::Open;
                seams.push(LinkOrbit {
                    from: orbit,
                    to: orbit,
                    step,
                    built,
                    kind,
                    guard: 0.0,
                    is_stated: false,
                    allied: false,
                });
            }
        }
    }
    seams
}

/// The links from `first_seam` on are seams, for which no other step will do.
pub fn on_floor(plan: &Plan, first_seam: usize, orbits: &[usize]) -> Vec<Tie> {
    let place = |orbit: usize| orbits.iter().position(|&other| other == orbit);
    let mut ties: Vec<Tie> = (plan.links.iter().enumerate())
        .filter(|(_, link)| link.kind.needs_border())
        .filter_map(|(n, link)| {
            let steps = if n < first_seam { equivalent_steps(plan, link) } else { vec![link.step] };
            let joins_allies = link.allied && plan.starts.iter().any(|start| start.orbit == link.from);
            Some(Tie {
                link: n,
                from: place(link.from)?,
                to: place(link.to)?,
                steps,
                length: 0.0,
                joins_allies,
            })
        })
        .collect();
    let is_by_the_sea = plan.sea().is_some() && orbits.iter().all(|&orbit| plan.zones[orbit].floor == 0);
    let for_the_sea = if is_by_the_sea { BORDER_THAT_THE_SEA_TAKES } else { 0.0 };
    for n in 0..ties.len() {
        let further = passages_beside(plan, &ties, &ties[n]).saturating_sub(1);
        ties[n].length = for_the_sea + BORDER_FOR_A_LINK + BORDER_FOR_A_FURTHER_PASSAGE * further as f64;
    }
    ties
}

fn equivalent_steps(plan: &Plan, link: &LinkOrbit) -> Vec<Motion> {
    let zone_pairs = |step: Motion| {
        let link = LinkOrbit { step, ..link.clone() };
        let built = link.shares();
        let mut pairs: Vec<[ZoneId; 2]> =
            built.map(|share| plan.ends(&link, share).map(|cell| plan.zone_of(cell))).collect();
        pairs.iter_mut().for_each(|pair| pair.sort());
        pairs.sort();
        pairs
    };
    let planned = zone_pairs(link.step);
    plan.symmetry.motions().filter(|&step| zone_pairs(step) == planned).collect()
}

/// The most passages that one twin of the tie's border must hold.
fn passages_beside(plan: &Plan, ties: &[Tie], tie: &Tie) -> usize {
    let symmetry = plan.symmetry;
    let on_border = |share: Share| {
        let passages = ties.iter().filter(|other| plan.links[other.link].kind.has_wall());
        let count = |other: &Tie| {
            let (built, step) = (&plan.links[other.link].built, tie.steps[0]);
            let along = (other.from, other.to) == (tie.from, tie.to) && other.steps.contains(&step);
            let against = (other.to, other.from) == (tie.from, tie.to)
                && other.steps.contains(&symmetry.inverse(step))
                && (!along || symmetry.inverse(step) == step);
            usize::from(along && built[share.0])
                + usize::from(against && built[symmetry.beyond(share, step).0])
        };
        passages.map(count).sum()
    };
    symmetry.shares().map(on_border).max().unwrap_or(0)
}
