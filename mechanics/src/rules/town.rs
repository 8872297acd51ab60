//! How many creatures a town offers each week.

use crate::choices;

choices! {
    /// A town's walls, of which the better two add growth.
    pub enum Walls as "walls" {
        Fort = "fort",
        Citadel = "citadel",
        Castle = "castle",
    }
}

/// `base` is the creature's own growth, and `bonus` that of its growth building.
pub fn weekly_growth(base: u32, walls: Walls, bonus: u32, has_grail: bool) -> u64 {
    let base = u64::from(base);
    let from_walls = match walls {
        Walls::Fort => 0,
        Walls::Citadel => base / 2,
        Walls::Castle => base,
    };
    let growth = base + from_walls + u64::from(bonus);
    growth + if has_grail { growth / 2 } else { 0 }
}
