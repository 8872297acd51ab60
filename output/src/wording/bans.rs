//! What the bans mean, and why one cannot be kept.
