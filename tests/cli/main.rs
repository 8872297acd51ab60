//! End-to-end tests through the `h5rmg` binary. They are one test binary, because linking is slow.

// Clippy lets tests unwrap, but not the helpers beside them.
#![allow(clippy::unwrap_used)]

mod audit;
mod batch;
mod check;
mod files;
mod game;
mod generate;
mod golden;
mod handicap;
mod help;
mod languages;
mod leagues;
mod messages;
mod mmh55;
mod oracle;
mod play;
mod released;
mod rules;
mod sea;
mod settings;
mod sharing;
mod support;
mod surveyor;
mod template;
mod template_cases;
