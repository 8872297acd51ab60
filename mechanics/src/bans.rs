//! What the host has banned.
