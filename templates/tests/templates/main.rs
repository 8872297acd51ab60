//! The crate's tests, as one binary, because linking is slow.

// Clippy lets tests unwrap, but not the helpers beside them.
#![allow(clippy::unwrap_used)]

mod document;
mod format;
mod import;
mod keys;
mod planning;
mod random;
mod released;
mod support;
mod symmetry;
