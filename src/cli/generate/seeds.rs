//! Where `generate` gets its seeds.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, bail};
use h5rmg::league::Draw;
use h5rmg_output::say;

use super::Args;
use crate::cli::{files, print};

/// Years of a league's chat.
const CHAT_BYTES: u64 = 16 << 20;

/// The draw in these files, if there are any.
pub fn draw(paths: &[PathBuf]) -> anyhow::Result<Option<Draw>> {
    let read =
        |path: &PathBuf| anyhow::Ok(h5rmg_templates::decode(&files::read(path, CHAT_BYTES)?).into_owned());
    let texts: Vec<String> = paths.iter().map(read).collect::<Result<_, _>>()?;
    Ok((!texts.is_empty()).then(|| texts.join("\n").parse()).transpose()?)
}

/// A seed for each map. Secret ones are independent, so that no map gives another away.
pub fn for_maps(args: &Args, draw: Option<&Draw>, is_secret: bool) -> anyhow::Result<Vec<u64>> {
    let numbers = 1..=u32::from(args.count.unwrap_or(1));
    if let Some(draw) = draw {
        return Ok(numbers.map(|number| draw.seed(number)).collect());
    }
    match args.seed {
        None if is_secret => {
            return numbers
                .map(|_| getrandom::u64())
                .collect::<Result<_, _>>()
                .with_context(|| say!("cli-no-randomness"));
        }
        Some(_) if is_secret && args.count.is_some() => bail!(say!("cli-secret-pool-with-seed")),
        Some(_) if is_secret => print::warning(say!("cli-secret-with-seed")),
        Some(_) | None => {}
    }
    let now = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
    let first = args.seed.unwrap_or_else(now);
    Ok(numbers.map(|number| first.wrapping_add(u64::from(number) - 1)).collect())
}
