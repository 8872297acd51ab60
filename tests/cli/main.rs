//! End-to-end tests through the `h5rmg` binary. They are one test binary, because linking is slow.

// Clippy lets tests unwrap, but not the helpers beside them.
#![allow(clippy::unwrap_used)]

mod help;
mod rules;
mod support;
