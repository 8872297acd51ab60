#![no_main]

use h5rmg_fuzz::{maps, plant};

libfuzzer_sys::fuzz_target!(init: plant("archive", maps::archives()), |data: &[u8]| maps::check(data));
