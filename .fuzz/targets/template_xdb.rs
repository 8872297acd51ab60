#![no_main]

use h5rmg_fuzz::{numbers, plant, templates};

libfuzzer_sys::fuzz_target!(init: plant("template_xdb", [include_bytes!("../seeds/duel.xdb")]), |data: &[u8]| templates::load(data));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    numbers::mutate(data, size, most, seed)
});
