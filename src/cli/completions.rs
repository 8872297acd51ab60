//! `h5rmg completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Outcome, print};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  h5rmg completions bash > ~/.local/share/bash-completion/completions/h5rmg
  h5rmg completions powershell >> $PROFILE")]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "h5rmg", &mut script);
    print::text(&String::from_utf8_lossy(&script))?;
    Ok(Outcome::Done)
}
