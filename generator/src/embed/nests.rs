//! Finds the shared zones that lie inside other shared zones.
//!
//! Convex cells cannot ring another zone, so a nest is laid out as one zone and cut into rings afterwards.

use h5rmg_templates::plan::Plan;

/// Each nest's zone orbits, from the outermost ring to the core.
pub fn find(plan: &Plan) -> Vec<Vec<usize>> {
    let is_everybodys = |orbit: usize| {
        let zones = &plan.zones[orbit].zones;
        zones.len() > 1 && zones.iter().all(|&zone| zone == zones[0])
    };
    let neighbours = |orbit: usize| {
        let links = plan.links.iter().filter(|link| link.kind.needs_border());
        let ends = links.flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
        let is_beside = move |to: usize| to != orbit && plan.zones[to].floor == plan.zones[orbit].floor;
        ends.filter(move |&[from, to]| from == orbit && is_beside(to)).map(|[_, to]| to)
    };
    let is_inner = |orbit: usize| is_everybodys(orbit) && neighbours(orbit).all(is_everybodys);
    let mut nests: Vec<Vec<usize>> = Vec::new();
    for outer in (0..plan.zones.len()).filter(|&orbit| is_everybodys(orbit) && !is_inner(orbit)) {
        let mut nest = vec![outer];
        while let Some(inner) = neighbours(nest[nest.len() - 1])
            .find(|orbit| is_inner(*orbit) && !nests.iter().flatten().chain(&nest).any(|it| it == orbit))
        {
            nest.push(inner);
        }
        nests.extend((nest.len() > 1).then_some(nest));
    }
    nests
}
