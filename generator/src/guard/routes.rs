//! Which links a player cannot do without.

use h5rmg_templates::plan::LinkKind;
use petgraph::unionfind::UnionFind;

use crate::brief::{Brief, cells};
use crate::draft::{Duty, Post};

pub struct Routes<'a> {
    brief: &'a Brief<'a>,
    posts: &'a [Post],
    /// The cells that are joined without a fight.
    free: UnionFind<usize>,
    needed: Vec<bool>,
}

impl<'a> Routes<'a> {
    /// Gives up links, highest rank first, as long as all towns stay joined.
    pub fn new(brief: &'a Brief<'a>, posts: &'a [Post], ranks: &[f64]) -> Self {
        let plan = &brief.plan;
        let mut free = UnionFind::new(brief.regions.len());
        for link in plan.links.iter().filter(|link| link.guard == 0.0 || link.kind == LinkKind::Open) {
            for [from, to] in link.shares().map(|share| plan.ends(link, share)) {
                free.union(brief.index(from), brief.index(to));
            }
        }
        let needed = posts.iter().map(|post| matches!(post.duty, Duty::Link(_))).collect();
        let mut routes = Self { brief, posts, free, needed };
        let mut links: Vec<usize> = (0..posts.len()).filter(|&n| routes.needed[n]).collect();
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

    /// The lowest-ranking post that leads out of each start, other than to an ally.
    pub fn first_ways_out(&self, ranks: &[f64], is_allied: impl Fn(usize) -> bool) -> Vec<usize> {
        let first_way_out = |&start| {
            let is_home = |cell| self.free.equiv(self.brief.index(cell), self.brief.index(start));
            let leads_out = |&n: &usize| {
                let sentries = &self.posts[n].sentries;
                !is_allied(n) && sentries.iter().any(|it| is_home(it.parts[0]) != is_home(it.parts[1]))
            };
            (0..self.posts.len()).filter(leads_out).min_by(|&a, &b| ranks[a].total_cmp(&ranks[b]))
        };
        self.brief.plan.starts.iter().filter_map(first_way_out).collect()
    }

    fn join_all_towns(&self) -> bool {
        let (brief, mut joined) = (self.brief, self.free.clone());
        for (post, _) in self.posts.iter().zip(&self.needed).filter(|(_, needed)| **needed) {
            post.sentries
                .iter()
                .for_each(|it| _ = joined.union(brief.index(it.parts[0]), brief.index(it.parts[1])));
        }
        let mut towns = cells(&brief.plan)
            .filter(|cell| brief.plan.zones[cell.orbit].towns > 0)
            .map(|cell| brief.index(cell));
        towns.next().is_none_or(|first| towns.all(|other| joined.equiv(first, other)))
    }
}
