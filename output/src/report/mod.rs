//! Self-contained HTML pages about one map, its games or a batch.
//!
//! Their markup, style and script are in `templates/`. The templates escape every value, so names stay text.

mod batch;
pub(crate) mod figures;
mod map;
mod play;
mod plots;
mod series;
mod tips;
mod viewer;
mod zones;

pub use self::batch::batch_page;
pub use self::map::map_page;
pub use self::play::play_page;
pub use self::series::{Batch, Combination, Distribution, Games, GapSeries, Lead, SeatBias, WorstMap};

const STYLE: &str = include_str!("../../templates/report.css");
