//! Presets, share codes and draws.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use h5rmg::league::{Draw, roll_call};
use h5rmg::{Request, ShareCode};
use sha2::{Digest, Sha256};

pub const PRESET: &str = include_str!("../seeds/preset.toml");
pub const CHAT: &str = include_str!("../../tests/fixtures/draw/v1.txt");

const CODE_PREFIX: &str = "H5-";
const CHECK_BYTES: usize = 3;

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut alphabet = Specification::new();
    alphabet.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    alphabet.encoding().unwrap()
});

/// A preset that loads must survive being saved, and must be resolved or refused.
pub fn load_preset(bytes: &[u8]) {
    let Ok(request) = Request::from_preset(bytes) else { return };
    assert_eq!(Request::from_preset(request.to_preset().as_bytes()).unwrap(), request);
    let _ = request.resolve();
}

/// What a real code holds under its checksum.
pub fn code_payload() -> Vec<u8> {
    let recipe = Request::from_preset(PRESET.as_bytes()).unwrap().resolve().unwrap();
    let code = recipe.make(1, Some("Friday")).unwrap().code.to_string();
    let bytes = BASE_32.decode(code[CODE_PREFIX.len()..].replace('-', "").as_bytes()).unwrap();
    let payload = &bytes[..bytes.len() - CHECK_BYTES];
    signed(payload).parse::<ShareCode>().expect("codes are still signed this way");
    payload.to_vec()
}

fn signed(payload: &[u8]) -> String {
    let bytes = [payload, &Sha256::digest(payload)[..CHECK_BYTES]].concat();
    format!("{CODE_PREFIX}{}", BASE_32.encode(&bytes))
}

/// Reads the input as a typed code, and then as a payload with a right checksum.
pub fn open_code(bytes: &[u8]) {
    for text in [String::from_utf8_lossy(bytes).into_owned(), signed(bytes)] {
        if let Ok(code) = text.parse::<ShareCode>() {
            assert_eq!(code.to_string().parse().as_ref(), Ok(&code));
            let _ = code.recipe(None);
        }
    }
}

/// A draw that is accepted must have the secret of everybody who pledged.
pub fn read_draw(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Ok(draw) = text.parse::<Draw>() else { return };
    let entrants = roll_call(&text).unwrap();
    assert!(entrants.len() == draw.players().len() && entrants.iter().all(|entrant| entrant.has_secret));
}
