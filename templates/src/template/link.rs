//! A link, and the one table of what each kind of link is like.

use h5rmg_mechanics::choices;

use super::{Scope, Zone};

// The guard of a link that names none.
const GUARD_OUT_OF_START: f64 = 4.0;
const GUARD_TO_OTHERS: f64 = 12.0;
const GUARD_ELSEWHERE: f64 = 8.0;

choices! {
    pub enum LinkKind as "kind of link" {
        /// A gap in the wall, or portals where the zones cannot be made to touch.
        Passage = "passage",
        /// No wall and no guard.
        Open = "open",
        /// Monoliths, or gates between floors.
        Portal = "portal",
        /// A monolith's entrance in `from`, with the only guard, and its exit in `to`.
        OneWay = "one-way",
        /// A beach between a zone and the sea, with a shipyard if a hero can walk there.
        Sea = "sea",
        /// A gate whose army cannot be bought and does not grow.
        Garrison = "garrison",
        /// A border guard, whose tent stands elsewhere in the player's share.
        Key = "key",
    }
}

struct LinkTraits {
    needs_border: bool,
    has_wall: bool,
    has_buildings: bool,
    is_one_way: bool,
    between_floors: Option<LinkKind>,
}

impl LinkKind {
    fn traits(self) -> LinkTraits {
        let portal = Some(Self::Portal);
        match self {
            Self::Passage => LinkTraits {
                needs_border: true,
                has_wall: true,
                has_buildings: false,
                is_one_way: false,
                between_floors: portal,
            },
            Self::Open => LinkTraits {
                needs_border: true,
                has_wall: false,
                has_buildings: false,
                is_one_way: false,
                between_floors: None,
            },
            Self::Portal => LinkTraits {
                needs_border: false,
                has_wall: true,
                has_buildings: true,
                is_one_way: false,
                between_floors: portal,
            },
            Self::Sea => LinkTraits {
                needs_border: false,
                has_wall: true,
                has_buildings: false,
                is_one_way: false,
                between_floors: None,
            },
            Self::Garrison | Self::Key => LinkTraits {
                needs_border: true,
                has_wall: true,
                has_buildings: false,
                is_one_way: false,
                between_floors: None,
            },
            Self::OneWay => LinkTraits {
                needs_border: false,
                has_wall: true,
                has_buildings: true,
                is_one_way: true,
                between_floors: Some(self),
            },
        }
    }

    /// Its two zones must touch.
    pub fn needs_border(self) -> bool {
        self.traits().needs_border
    }

    /// A wall still parts its zones, so it can make several separate ways.
    pub fn has_wall(self) -> bool {
        self.traits().has_wall
    }

    /// Without a wall, a hero would walk round the guard. A border guard takes a guard's place.
    pub fn may_be_guarded(self) -> bool {
        self.has_wall() && self != Self::Key
    }

    /// It is closed until a hero has a boat or a key, so nobody may depend on it to reach another player.
    pub fn must_be_earned(self) -> bool {
        matches!(self, Self::Sea | Self::Key)
    }

    /// A portal stands at each end, and takes room.
    pub fn has_buildings(self) -> bool {
        self.traits().has_buildings
    }

    /// A hero cannot come back through it.
    pub fn is_one_way(self) -> bool {
        self.traits().is_one_way
    }

    /// What it becomes where its zones are on different floors; none if it cannot join them.
    pub fn between_floors(self) -> Option<Self> {
        self.traits().between_floors
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Link {
    /// It ends in the next player's, or the next team's, copy of the zone.
    pub next: bool,
    pub kind: LinkKind,
    pub guard: f64,
    /// The author gave the guard's figure, and means it.
    pub is_stated: bool,
    /// It is one-way, and is entered at its `to` end.
    pub is_backwards: bool,
    /// How many separate ways there are.
    pub count: usize,
}

impl Link {
    /// The kind of a link that names none.
    pub const USUAL_KIND: LinkKind = LinkKind::Passage;

    /// One gap in the wall, within a share, whose guard is not stated.
    pub fn guarded(guard: f64) -> Self {
        Self { next: false, kind: Self::USUAL_KIND, guard, is_stated: false, is_backwards: false, count: 1 }
    }

    /// The same link, seen from its other end.
    pub fn flipped(self) -> Self {
        Self { is_backwards: self.kind.is_one_way() && !self.is_backwards, ..self }
    }

    /// The guard of a link that names none.
    pub fn usual_guard(kind: LinkKind, next: bool, ends: [&Zone; 2]) -> f64 {
        if !kind.may_be_guarded() {
            0.0
        } else if next
            || ends.iter().any(|zone| zone.per == Scope::Shared)
            || ends.iter().all(|zone| zone.start)
        {
            GUARD_TO_OTHERS
        } else if ends.iter().any(|zone| zone.start) {
            GUARD_OUT_OF_START
        } else {
            GUARD_ELSEWHERE
        }
    }

    pub fn is_guarded(self) -> bool {
        self.guard > 0.0
    }
}
