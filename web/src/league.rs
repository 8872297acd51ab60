//! The calls of the joint draw.

use std::num::NonZeroU32;

use h5rmg::league::{self, Draw, Secret};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::shapes::{Entrant, Pledged, Refusal};
use crate::{Answer, json, pasted, spoken};

#[wasm_bindgen]
pub fn new_secret(language: &str, player: &str, random: &[u8]) -> Answer<String> {
    spoken(language, || {
        let secret = Secret::new(player, random.try_into().map_err(Refusal::new)?)?;
        json(Pledged {
            player: secret.player().to_owned(),
            pledge: secret.pledge().to_string(),
            secret: secret.to_string(),
        })
    })
}

#[wasm_bindgen]
pub fn roll_call(language: &str, chat: &str) -> Answer<String> {
    let entrant = |it: league::Entrant| Entrant { player: it.player, has_secret: it.has_secret };
    spoken(language, || json(Vec::from_iter(league::roll_call(chat)?.into_iter().map(entrant))))
}

/// Whether the chat has this very pledge, and not merely one under its player's name.
#[wasm_bindgen]
pub fn has_pledge(chat: &str, pledge: &str) -> bool {
    let count = |text: &str| league::roll_call(text).ok().map(|entrants| entrants.len());
    count(chat) == count(&format!("{chat}\n{pledge}"))
}

#[wasm_bindgen]
pub fn drawn_seed(language: &str, chat: &str, number: &str) -> Answer<String> {
    spoken(language, || {
        let number: NonZeroU32 =
            number.trim().parse().map_err(|_| Refusal::of_the_page("page-bad-number"))?;
        Ok(chat.parse::<Draw>()?.seed(number.get()).to_string())
    })
}

#[wasm_bindgen]
pub fn code_seed(language: &str, text: &str) -> Answer<String> {
    spoken(language, || Ok(pasted::code_in(text)?.seed().to_string()))
}
