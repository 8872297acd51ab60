//! Zone templates, their symmetry and their importers.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.

pub mod plan;
