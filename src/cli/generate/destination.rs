//! Where `generate` puts its files.

use std::fmt;
use std::path::{Path, PathBuf, is_separator};

use anyhow::bail;
use h5rmg::{Difficulty, Made, Settings};
use h5rmg_output::say;

use super::Args;
use crate::cli::files::{self, Existing};
use crate::cli::game::{self, Game};
use crate::cli::print;

/// All three are the same archive, but the game reads each from another folder.
const EXTENSIONS: [&str; 3] = ["h5m", "pak", "zip"];
const INDEX: &str = "index.csv";
const CODES: &str = "secret-codes.csv";

/// A map's place in a pool, padded so that names sort in order.
#[derive(Clone, Copy)]
pub struct Number {
    place: u16,
    count: u16,
}

impl Number {
    pub fn all(count: u16) -> impl Iterator<Item = Self> {
        (1..=count).map(move |place| Self { place, count })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:0digits$}", self.place, digits = self.count.to_string().len().max(2))
    }
}

enum Output {
    File(PathBuf),
    Folder(PathBuf),
    /// The map goes into the game alone.
    Nowhere,
}

pub struct Destination<'a> {
    args: &'a Args,
    output: Output,
    game: Option<Game>,
    existing: Existing,
}

/// What was asked for beside a map.
pub struct Drawn {
    preview: Option<Vec<u8>>,
    report: Option<String>,
}

/// The files that one map went to.
pub struct Saved {
    pub file: PathBuf,
    pub installed: Option<PathBuf>,
    pub preview: Option<PathBuf>,
    pub report: Option<PathBuf>,
}

impl<'a> Destination<'a> {
    /// Refuses whatever is sure to fail, before any file is written.
    pub fn new(args: &'a Args, settings: &Settings, inputs: &[PathBuf]) -> anyhow::Result<Self> {
        let game =
            args.install.then(|| Game::for_edition(args.game.as_deref(), settings.edition)).transpose()?;
        let destination = Self { args, output: output(args)?, game, existing: Existing::forced(args.force) };
        let numbers: Vec<_> = args.count.map_or(vec![None], |count| Number::all(count).map(Some).collect());
        let file = if let Output::File(file) = &destination.output { Some(file) } else { None };
        let for_each_map = [file, args.preview.as_ref(), args.report.as_ref()].into_iter().flatten();
        let paths: Vec<PathBuf> = for_each_map
            .flat_map(|path| numbers.iter().map(|&number| numbered(path, number)))
            .chain(args.count.map(|_| destination.index()))
            .chain(args.count.filter(|_| settings.secret).map(|_| destination.codes()))
            .chain(args.save_preset.clone())
            .collect();
        files::check_outputs(
            &Vec::from_iter(paths.iter().map(PathBuf::as_path)),
            inputs,
            destination.existing,
        )?;
        if let Output::Folder(folder) = &destination.output {
            files::check_folder(folder)?;
        }
        destination.game.iter().try_for_each(Game::check_installable)?;
        if let Some((folder, extension)) = file.and_then(|file| game::other_folder_for(file)) {
            print::note(say!("cli-other-folder", extension, folder));
        }
        Ok(destination)
    }

    pub fn index(&self) -> PathBuf {
        match &self.output {
            Output::File(file) => file.with_file_name(INDEX),
            Output::Folder(folder) => folder.join(INDEX),
            Output::Nowhere => INDEX.into(),
        }
    }

    /// The whole index of a secret pool, whose other index may be published.
    pub fn codes(&self) -> PathBuf {
        self.index().with_file_name(CODES)
    }

    /// The slow part of saving, which a signal need not wait for.
    pub fn draw(&self, made: &Made) -> anyhow::Result<Drawn> {
        let (preview, report) = (self.args.preview.as_ref(), self.args.report.as_ref());
        Ok(Drawn {
            preview: preview.map(|_| made.checked.preview()).transpose()?,
            report: report.map(|_| made.checked.report(Difficulty::default())).transpose()?,
        })
    }

    pub fn save(&self, made: &Made, drawn: &Drawn, number: Option<Number>) -> anyhow::Result<Saved> {
        let file = match &self.output {
            Output::File(file) => numbered(file, number),
            Output::Folder(folder) => folder.join(&made.file_name),
            Output::Nowhere => made.file_name.clone().into(),
        };
        let is_copied = !matches!(self.output, Output::Nowhere);
        if is_copied {
            files::check_writable(&file, self.existing)?;
        }
        let file_name = Path::new(file.file_name().unwrap_or_default());
        let installed = self.game.as_ref().map(|game| game.install(file_name, &made.bytes)).transpose()?;
        let is_the_installed =
            |path: &Path| file.canonicalize().is_ok_and(|file| path.canonicalize().ok() == Some(file));
        if is_copied && !installed.as_deref().is_some_and(is_the_installed) {
            files::write(&file, &made.bytes, self.existing)?;
        }
        let preview = self.args.preview.as_ref().map(|path| numbered(path, number));
        if let Some((path, png)) = preview.as_ref().zip(drawn.preview.as_ref()) {
            files::write(path, png, self.existing)?;
        }
        let report = self.args.report.as_ref().map(|path| numbered(path, number));
        if let Some((path, html)) = report.as_ref().zip(drawn.report.as_ref()) {
            files::write(path, html.as_bytes(), self.existing)?;
        }
        let file = installed.clone().filter(|_| !is_copied).unwrap_or(file);
        Ok(Saved { file, installed, preview, report })
    }
}

fn output(args: &Args) -> anyhow::Result<Output> {
    let Some(path) = args.output.clone() else {
        return Ok(if args.install { Output::Nowhere } else { Output::Folder(PathBuf::new()) });
    };
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(is_separator);
    if !is_folder && files::has_extension(&path, &EXTENSIONS) {
        return Ok(Output::File(path));
    }
    if !is_folder && (args.count.is_none() || path.extension().is_some()) {
        bail!(say!("cli-odd-output", path));
    }
    files::make_folder(&path)?;
    Ok(Output::Folder(path))
}

/// `map.png` becomes `map-07.png`.
fn numbered(path: &Path, number: Option<Number>) -> PathBuf {
    let Some(number) = number else { return path.to_owned() };
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
