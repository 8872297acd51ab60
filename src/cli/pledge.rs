//! `h5rmg pledge`.

use std::path::PathBuf;

use anyhow::Context;
use h5rmg::league::Secret;
use h5rmg_output::say;
use serde_json::json;

use super::Outcome;
use super::files::{self, Existing};
use super::print::{self, Format};

#[derive(clap::Args)]
#[command(
    after_help = "Agree on the settings. Then everybody sends a pledge, and only when all are in, the secret.
Save the chat as a text file, and everybody makes the same map from it.

Examples:
  h5rmg pledge Anna
  h5rmg generate --preset league.toml --draw chat.txt"
)]
pub struct Args {
    /// Your name in the draw
    player: String,
    /// Where to keep the secret [default: secret-PLAYER.txt, in this folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace an earlier secret, whose pledge can then no longer be kept
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    format: Format,
}

/// The secret is not printed, lest it be copied along with the pledge.
pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let mut random = [0; Secret::BYTES];
    getrandom::fill(&mut random).with_context(|| say!("cli-no-randomness"))?;
    let secret = Secret::new(&args.player, random)?;
    let usual =
        format!("secret-{}.txt", secret.player().replace(|letter: char| !letter.is_alphanumeric(), "-"));
    let file = match &args.output {
        Some(folder) if folder.is_dir() => folder.join(usual),
        given => given.clone().unwrap_or(usual.into()),
    };
    files::write(&file, format!("{secret}\n").as_bytes(), Existing::forced(args.force))?;
    let pledge = secret.pledge().to_string();
    let told = json!({ "player": secret.player(), "pledge": pledge, "file": file.display().to_string() });
    args.format.print(&told, || pledge.clone())?;
    print::note(say!("cli-pledged", file));
    Ok(Outcome::Done)
}
