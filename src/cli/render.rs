//! `h5rmg render`.

use std::path::PathBuf;

use anyhow::Context;
use h5rmg_mechanics::Catalogue;
use h5rmg_output::wording::Worded;
use h5rmg_output::{archive, picture, say};
use serde_json::json;

use super::files::{self, Existing};
use super::print::{self, Format};
use super::{Outcome, inputs};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  h5rmg render friday.h5m -o friday.png")]
pub struct Args {
    /// Any Heroes V map
    map: PathBuf,
    /// The picture [default: the map's name with .png, in this folder]
    #[arg(short, long, value_name = "PNG")]
    output: Option<PathBuf>,
    /// Replace a picture that exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let usual = PathBuf::from(args.map.file_name().unwrap_or_default()).with_extension("png");
    let file = match &args.output {
        Some(folder) if folder.is_dir() => folder.join(usual),
        given => given.clone().unwrap_or(usual),
    };
    let existing = Existing::forced(args.force);
    let map = archive::read(&inputs::map_bytes(&args.map)?)
        .with_context(|| say!("cli-cannot-open", path = args.map))?;
    files::check_outputs(&[&file], &[&args.map], existing)?;
    for text in &map.garbled_texts {
        print::warning(format_args!("{}: {}", args.map.display(), text.worded()));
    }
    let picture = picture::png(&map, Catalogue::of_map(&map))
        .with_context(|| say!("cli-cannot-draw", path = args.map))?;
    files::write(&file, &picture, existing)?;
    let file = file.display().to_string();
    args.format.print(&json!({ "file": file }), || file.clone())?;
    Ok(Outcome::Done)
}
