#![no_main]

use h5rmg_fuzz::{numbers, plant, settings};

libfuzzer_sys::fuzz_target!(init: plant("preset", [settings::PRESET]), |data: &[u8]| settings::load_preset(data));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    numbers::mutate(data, size, most, seed)
});
