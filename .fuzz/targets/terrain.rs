#![no_main]

use h5rmg_fuzz::{maps, plant};

libfuzzer_sys::fuzz_target!(init: plant("terrain", [maps::member(maps::TERRAIN)]), |data: &[u8]| maps::check_with(maps::TERRAIN, data));
