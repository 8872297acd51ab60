//! Stands in until `mechanics::bans` has these two.

use h5rmg_mechanics::Catalogue;
pub use h5rmg_mechanics::bans::Bans;

pub fn canonical(name: &str, _: &Catalogue) -> Result<Vec<String>, String> {
    Ok(vec![h5rmg_mechanics::names::fold(name)])
}

pub fn names(_: &Catalogue) -> Vec<String> {
    Vec::new()
}
