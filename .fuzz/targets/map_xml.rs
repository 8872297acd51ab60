#![no_main]

use h5rmg_fuzz::{maps, plant};

libfuzzer_sys::fuzz_target!(init: plant("map_xml", [maps::member(maps::XML)]), |data: &[u8]| maps::check_with(maps::XML, data));
