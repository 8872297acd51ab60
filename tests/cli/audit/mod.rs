//! Generated maps are changed, written again and given to `check`, which must find the change.

mod bans;
mod caveats;
mod duel;
mod known_faults;
mod referee;
mod rigging;
mod soundness;
mod specimen;
mod surgery;
mod tampering;
pub mod unpacked;
