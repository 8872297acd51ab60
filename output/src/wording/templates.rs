//! A template's problems, and what was changed in it.
