//! The output crate's tests, as one binary.

mod archives;
mod damage;
mod drawings;
mod installations;
mod support;
