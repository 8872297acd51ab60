//! Finds the share code in a message that was pasted whole. Only the library says what a code is.

use h5rmg::{CodeError, Error, ShareCode};

use crate::Answer;
use crate::shapes::Refusal;

/// Each start is tried with each end, so this bounds the work on a text that is all starts.
const MOST_TRIES: usize = 5000;

pub fn code_in(text: &str) -> Answer<ShareCode> {
    // Each try reads all its words, so the longest codes are better tried whole.
    let mut refusal = match text.parse() {
        Ok(code) => return Ok(code),
        Err(refusal) => refusal,
    };
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let (mut codes, mut tries) = (Vec::new(), 0..MOST_TRIES);
    for start in 0..words.len() {
        let mut letters = String::new();
        for (word, _) in words[start..].iter().zip(&mut tries) {
            letters.push_str(word);
            match letters.parse::<ShareCode>() {
                Err(Error::Code(CodeError::NoCode)) => break,
                Err(error @ Error::Code(CodeError::Mistyped)) => refusal = error,
                Err(error) => return Err(error.into()),
                Ok(code) => {
                    codes.push(code);
                    break;
                }
            }
        }
    }
    codes.dedup();
    match (codes.pop(), codes.is_empty()) {
        (Some(code), true) => Ok(code),
        (Some(_), false) => Err(Refusal::of_the_page("page-several-codes")),
        (None, _) => Err(refusal.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = include_str!("../../tests/fixtures/v1/code.txt");

    fn found(text: &str) -> Result<String, String> {
        code_in(text).map(|code| code.to_string()).map_err(|refusal| refusal.message)
    }

    #[test]
    fn words_round_a_code_do_not_matter() {
        let code = CODE.trim();
        let wrapped = code.to_lowercase().replace('-', "-\n");
        for text in [
            format!("[21:05] Anna: h5rmg says «{code}», GL HF"),
            format!("Код:{wrapped} до 22 часов"),
            format!("> {code}\nyes, {code}"),
        ] {
            assert_eq!(found(&text).as_deref(), Ok(code), "{text}");
        }
    }

    #[test]
    fn a_text_without_a_whole_code_is_refused_as_the_library_does() {
        let cut = format!("here: {} ok?", &CODE[..CODE.len() - 4]);
        assert_eq!(found(&cut), Err(CodeError::Mistyped.to_string()));
        assert_eq!(found("see you at nine"), Err(CodeError::NoCode.to_string()));
    }
}
