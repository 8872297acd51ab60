//! Judges a finished map.
