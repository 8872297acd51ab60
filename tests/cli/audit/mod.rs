//! Generated maps are changed, written again and given to `check`, which must find the change.

mod bans;
mod duel;
mod known_faults;
mod referee;
mod soundness;
mod specimen;
mod surgery;
mod tampering;
