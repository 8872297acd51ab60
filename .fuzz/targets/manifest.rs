#![no_main]

use h5rmg_fuzz::{maps, numbers, plant};

libfuzzer_sys::fuzz_target!(init: plant("manifest", [maps::member(maps::MANIFEST)]), |data: &[u8]| maps::check_with(maps::MANIFEST, data));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    numbers::mutate(data, size, most, seed)
});
