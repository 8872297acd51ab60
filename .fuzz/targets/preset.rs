#![no_main]

use h5rmg_fuzz::{plant, settings};

libfuzzer_sys::fuzz_target!(init: plant("preset", [settings::PRESET]), |data: &[u8]| settings::load_preset(data));
