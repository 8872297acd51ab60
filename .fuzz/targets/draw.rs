#![no_main]

use h5rmg_fuzz::{plant, settings};

libfuzzer_sys::fuzz_target!(init: plant("draw", [settings::CHAT]), |data: &[u8]| settings::read_draw(data));
