#![no_main]

use h5rmg_fuzz::{plant, templates};

libfuzzer_sys::fuzz_target!(init: plant("template_xdb", [include_bytes!("../seeds/duel.xdb")]), |data: &[u8]| templates::load(data));
