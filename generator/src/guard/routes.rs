//! Which links a player cannot do without.

use h5rmg_templates::plan::{Cell, LinkKind};
use petgraph::unionfind::UnionFind;

use crate::blueprint::Blueprint;
use crate::cells::cells;
use crate::worksite::{GuardPost, Guarded};

pub struct Routes<'a> {
    blueprint: &'a Blueprint<'a>,
    posts: &'a [GuardPost],
    /// The cells that are joined without a fight.
    free: UnionFind<usize>,
    needed: Vec<bool>,
}

impl<'a> Routes<'a> {
    /// Gives up links, highest rank first, as long as all towns stay joined.
    pub fn new(blueprint: &'a Blueprint<'a>, posts: &'a [GuardPost], ranks: &[f64]) -> Self {
        let plan = &blueprint.plan;
        let mut free = UnionFind::new(blueprint.enclosures.len());
        for link in plan.links.iter().filter(|link| link.guard == 0.0 && is_dependable(link.kind)) {
            for [from, to] in link.shares().map(|share| plan.ends(link, share)) {
                free.union(blueprint.index(from), blueprint.index(to));
            }
        }
        // The guard of a link that nobody can count on must always be forced.
        let needed = posts.iter().map(|post| matches!(post.guarded, Guarded::Link(_))).collect();
        let mut routes = Self { blueprint, posts, free, needed };
        let mut links: Vec<usize> =
            (0..posts.len()).filter(|&n| routes.needed[n] && !routes.is_chancy(&posts[n])).collect();
        links.sort_by(|&a, &b| ranks[b].total_cmp(&ranks[a]));
        for link in links {
            routes.needed[link] = false;
            routes.needed[link] = !routes.join_all_towns();
        }
        routes
    }

    /// Whether the post guards the open route: the weakest links that lead to every town.
    pub fn is_needed(&self, post: usize) -> bool {
        self.needed[post]
    }

    /// Whether some player gets to the cell without a fight.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.blueprint.plan.starts.iter().any(|&start| self.are_freely_joined(cell, start))
    }

    /// The lowest-ranking post that leads out of each start, other than to an ally.
    pub fn first_ways_out(&self, ranks: &[f64], is_allied: impl Fn(usize) -> bool) -> Vec<usize> {
        let first_way_out = |&start| {
            let is_home = |cell| self.are_freely_joined(cell, start);
            let leads_out = |&n: &usize| {
                let is_one_way = self.kind(&self.posts[n]).is_some_and(LinkKind::is_one_way);
                let crosses = |[from, to]: [bool; 2]| from != to && (from || !is_one_way);
                !is_allied(n) && self.posts[n].guards.iter().any(|it| crosses(it.parts.map(is_home)))
            };
            (0..self.posts.len()).filter(leads_out).min_by(|&a, &b| ranks[a].total_cmp(&ranks[b]))
        };
        self.blueprint.plan.starts.iter().filter_map(first_way_out).collect()
    }

    fn are_freely_joined(&self, a: Cell, b: Cell) -> bool {
        self.free.equiv(self.blueprint.index(a), self.blueprint.index(b))
    }

    fn is_chancy(&self, post: &GuardPost) -> bool {
        self.kind(post).is_some_and(|kind| !is_dependable(kind))
    }

    /// Of the link that the post guards.
    fn kind(&self, post: &GuardPost) -> Option<LinkKind> {
        if let Guarded::Link(link) = post.guarded { Some(self.blueprint.plan.links[link].kind) } else { None }
    }

    fn join_all_towns(&self) -> bool {
        let (blueprint, mut joined) = (self.blueprint, self.free.clone());
        for (post, _) in
            self.posts.iter().zip(&self.needed).filter(|(post, needed)| **needed && !self.is_chancy(post))
        {
            post.guards
                .iter()
                .for_each(|it| _ = joined.union(blueprint.index(it.parts[0]), blueprint.index(it.parts[1])));
        }
        let mut towns = cells(&blueprint.plan)
            .filter(|cell| blueprint.plan.zones[cell.orbit].towns > 0)
            .map(|cell| blueprint.index(cell));
        towns.next().is_none_or(|first| towns.all(|other| joined.equiv(first, other)))
    }
}

/// A one-way portal is no route that both its ends can count on, and a boat can be lost.
fn is_dependable(kind: LinkKind) -> bool {
    !kind.is_one_way() && kind != LinkKind::Sea
}
