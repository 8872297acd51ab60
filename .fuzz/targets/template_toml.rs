#![no_main]

use h5rmg_fuzz::{plant, templates};

libfuzzer_sys::fuzz_target!(init: plant("template_toml", templates::built_in()), |data: &[u8]| templates::load(data));
