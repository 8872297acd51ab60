#![no_main]

use h5rmg_fuzz::{maps, plant};

libfuzzer_sys::fuzz_target!(init: plant("manifest", [maps::member(maps::MANIFEST)]), |data: &[u8]| maps::check_with(maps::MANIFEST, data));
