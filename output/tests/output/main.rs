//! The output crate's tests, as one binary.

mod archives;
mod damage;
mod support;
