//! What the generator left out, and why it gave up.
