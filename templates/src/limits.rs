//! What a template may hold. Each limit is well above real use.

use std::ops::RangeInclusive;

pub const TOML_BYTES: usize = 256 << 10;
pub const XML_DEPTH: usize = 32;
/// Elements and attributes together, not counting the map XML inside IRMG's objects.
pub const XML_PARTS: usize = 500_000;
/// Checking an element's attributes takes time as the square of their number.
pub const XML_ATTRIBUTES_OF_ONE: usize = 1000;

pub const ZONES: usize = 64;
pub const LINKS: usize = 256;
/// Separate ways that one link makes.
pub const WAYS: usize = 4;

pub const NAME_CHARACTERS: usize = 80;
pub const DESCRIPTION_CHARACTERS: usize = 400;

pub const SIZE: RangeInclusive<f64> = 0.05..=20.0;
pub const RICHNESS: RangeInclusive<f64> = 0.1..=20.0;
pub const GUARD: RangeInclusive<f64> = 0.0..=100.0;
pub const MONSTERS: RangeInclusive<f64> = 0.1..=10.0;
pub const CHESTS: usize = 100;
pub const BANKS: usize = 40;
pub const TOWNS: usize = 8;
pub const TIERS: usize = 7;
/// In any one of a zone's lists.
pub const LIST_ENTRIES: usize = 100;
/// More of one kind of mine or dwelling than this, in an imported zone, is a slip of the pen.
pub const IMPORTED_OF_A_KIND: usize = 10;
