//! The audit's findings.
