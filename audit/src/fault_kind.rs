//! The kinds of fault, and the question that each answers.

use h5rmg_mechanics::choices;

choices! {
    /// The three questions that the audit answers.
    #[non_exhaustive]
    pub enum Topic as "topic" {
        Soundness = "soundness",
        Fairness = "fairness",
        Rules = "rules",
    }
}

macro_rules! fault_kinds {
    ($($(#[$meta:meta])* $kind:ident = $name:literal in $topic:ident,)+) => {
        choices! {
            /// A fault's stable tag. A verdict lists those of soundness first, and otherwise keeps this order.
            #[non_exhaustive]
            pub enum FaultKind as "kind of fault" { $($(#[$meta])* $kind = $name),+ }
        }

        impl FaultKind {
            pub fn topic(self) -> Topic {
                match self { $(Self::$kind => Topic::$topic),+ }
            }
        }
    };
}

fault_kinds! {
    /// The map cannot be judged: its planes are the wrong size, or it lacks two sides with a town.
    Unplayable = "unplayable" in Soundness,
    UnknownObject = "unknown-object" in Soundness,
    Overlap = "overlap" in Soundness,
    Unreachable = "unreachable" in Soundness,
    UnpairedPortal = "unpaired-portal" in Soundness,
    /// Enemies meet without a fight.
    Leak = "leak" in Soundness,
    FarAlly = "far-ally" in Soundness,
    IdleGuard = "idle-guard" in Soundness,
    Stealable = "stealable" in Soundness,
    InvisibleWall = "invisible-wall" in Soundness,
    /// Only scenery parts two regions; the passability plane is open under it.
    SoftWall = "soft-wall" in Soundness,

    Towns = "towns" in Fairness,
    Walk = "walk" in Fairness,
    Area = "area" in Fairness,
    Value = "value" in Fairness,
    Gate = "gate" in Fairness,
    Toll = "toll" in Fairness,
    Stock = "stock" in Fairness,
    Prize = "prize" in Fairness,
    /// The sides do not see the same zone graph.
    Shape = "shape" in Fairness,
    TwinObjects = "twin-objects" in Fairness,
    TwinGuards = "twin-guards" in Fairness,
    /// Twin towns or dwellings take their faction in different ways.
    TwinFactions = "twin-factions" in Fairness,
    TwinGround = "twin-ground" in Fairness,
    /// The game rolls something that expert fairness must name.
    Dice = "dice" in Fairness,
    Mirror = "mirror" in Fairness,

    /// The manifest says what the map does not bear out.
    Manifest = "manifest" in Rules,
    Edition = "edition" in Rules,
    Ban = "ban" in Rules,
    Joiner = "joiner" in Rules,
    MonsterLevel = "monster-level" in Rules,
    /// A start lacks wood or ore nearby, or they or its way out are guarded too heavily.
    Opening = "opening" in Rules,
    Unwinnable = "unwinnable" in Rules,
    StackCeiling = "stack-ceiling" in Rules,
    PriceOverflow = "price-overflow" in Rules,
    /// A weak diplomat could buy off a passage's guard.
    Bribe = "bribe" in Rules,
    ObjectBudget = "object-budget" in Rules,

    /// A seat has more or other things than another, and no declared handicap accounts for it.
    HeadStart = "head-start" in Fairness,
    /// A script, a field or a file could change the game in a way that cannot be measured.
    Unjudged = "unjudged" in Fairness,

    /// A shipyard's boat would appear where it cannot float, or cannot be boarded.
    DryShipyard = "dry-shipyard" in Soundness,
    /// A sea object stands on land, or a land object at sea.
    OutOfElement = "out-of-element" in Soundness,
    /// A monster touches navigable water.
    ShoreMonster = "shore-monster" in Soundness,
    /// One start is reached from another only by sea or through a border guard.
    NoLandRoute = "no-land-route" in Soundness,
    /// A border guard has no tent, or the tent cannot be reached without its key.
    NoKey = "no-key" in Soundness,
    Voyage = "voyage" in Fairness,
    /// The sea is too small, a player has no harbour, or a boat reaches an enemy sooner than a walk.
    Sea = "sea" in Rules,
}

impl FaultKind {
    /// Whether it rests on how strong guards are.
    pub(crate) fn weighs_guards(self) -> bool {
        use FaultKind::*;
        matches!(self, FarAlly | Gate | Toll | Stock | TwinGuards | Opening | Unwinnable)
    }

    pub(crate) fn compares_twins(self) -> bool {
        matches!(self, Self::TwinObjects | Self::TwinGuards | Self::TwinFactions)
    }
}
