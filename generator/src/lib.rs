//! Internal to h5rmg.
