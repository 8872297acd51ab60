#![no_main]

use h5rmg_fuzz::{plant, settings};

libfuzzer_sys::fuzz_target!(init: plant("share_code", [settings::code_payload()]), |data: &[u8]| settings::open_code(data));
