//! h5rmg.
