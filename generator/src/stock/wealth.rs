//! How rich a zone is, and what that buys.

/// What a zone's finds are like.
#[derive(Clone, Copy)]
pub struct Wealth {
    pub richness: f64,
    pub mean_worth: f64,
}
