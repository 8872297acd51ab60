//! What the fuzz targets do with an input, and the inputs that they start from.

pub mod maps;
pub mod numbers;
mod sample;
pub mod settings;
pub mod templates;

use std::fs;
use std::path::Path;

/// Puts valid inputs into a target's corpus, before the fuzzer reads it.
pub fn plant(target: &str, seeds: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&folder).unwrap();
    for (number, seed) in seeds.into_iter().enumerate() {
        fs::write(folder.join(format!("seed-{number}")), seed).unwrap();
    }
}
