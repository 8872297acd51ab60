//! Self-contained HTML pages about one map or a batch.

mod series;

use h5rmg_mechanics::audit::{Survey, Verdict};
use h5rmg_mechanics::{Catalogue, Map};

pub use self::series::{Batch, Combination, Distribution, GapSeries, SeatBias, WorstMap};
use crate::picture::DrawError;

pub fn map_page(_: &Map, _: &Catalogue, _: &Verdict, _: &Survey) -> Result<String, DrawError> {
    Ok(String::new())
}

pub fn batch_page(_batch: &Batch) -> String {
    String::new()
}
