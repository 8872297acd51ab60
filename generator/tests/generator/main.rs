//! Tests of finished maps. Every map that `generate` returns has passed the audit, so these look at what
//! the audit does not.

// Clippy lets tests unwrap, but not the helpers beside them.
#![allow(clippy::unwrap_used)]

mod content;
mod guards;
mod hard_cases;
mod homes;
mod landscape;
mod layouts;
mod support;
mod twins;
mod variety;
