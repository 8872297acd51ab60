//! Forgives how flags and subcommands are spelled, and points a value at the flag that takes it.

use std::ffi::OsString;

use clap::Command;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use h5rmg::{Language, Setting};
use h5rmg_mechanics::names::fold;

/// Respells each subcommand and flag that differs from a real one only in case, `-` and `_`.
pub fn respelled(mut command: &Command, mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut inherited = Vec::new();
    for argument in arguments.iter_mut().skip(1).take_while(|argument| *argument != "--") {
        let Some(text) = argument.to_str() else { continue };
        if let Some(flag) = text.strip_prefix("--") {
            let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
            let mut flags = command.get_arguments().filter_map(clap::Arg::get_long).chain(inherited.clone());
            if let Some(long) = flags.find(|long| fold(long) == fold(name)) {
                *argument = format!("--{long}{value}").into();
            }
        } else if let Some(inner) =
            command.get_subcommands().find(|inner| fold(inner.get_name()) == fold(text))
        {
            *argument = inner.get_name().into();
            inherited.extend(command.get_arguments().filter_map(clap::Arg::get_long));
            command = inner;
        }
    }
    arguments
}

/// The language that the arguments ask for, whatever else is wrong with them.
pub fn language(arguments: &[OsString]) -> Language {
    value_after("--language", arguments).and_then(|name| name.parse().ok()).unwrap_or_default()
}

/// Answers `--difficulty omfg` or `--fairness omfg` with `--monsters omfg`.
pub fn with_tip(mut error: clap::Error, arguments: &[OsString]) -> clap::Error {
    if let Some(tip) = tip(&error, arguments) {
        error.remove(ContextKind::SuggestedArg);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![StyledStr::from(tip)]));
    }
    error
}

fn tip(error: &clap::Error, arguments: &[OsString]) -> Option<String> {
    let flag = error.get(ContextKind::InvalidArg)?.to_string();
    let value = match error.kind() {
        ErrorKind::ValueValidation | ErrorKind::InvalidValue => {
            error.get(ContextKind::InvalidValue)?.to_string()
        }
        ErrorKind::UnknownArgument if flag.starts_with("--") => value_after(&flag, arguments)?,
        _ => return None,
    };
    // Where the flag is nearly right, the flag is the better clue: `normal` and `4` suit many.
    let flag_is_near = error.get(ContextKind::SuggestedArg).is_some();
    let is_difficulty = flag.starts_with("--difficulty");
    match Setting::taking(&value) {
        _ if flag_is_near && !is_difficulty => None,
        Some(setting) if setting != Setting::Players => Some(format!("did you mean `--{setting} {value}`?")),
        _ if is_difficulty && error.kind() == ErrorKind::UnknownArgument => Some(
            "the game's difficulty is picked in the lobby; `--monsters` sets the guards' size".to_owned(),
        ),
        _ => None,
    }
}

fn value_after(flag: &str, arguments: &[OsString]) -> Option<String> {
    let texts = arguments.iter().filter_map(|argument| argument.to_str());
    let mut words = texts.flat_map(|text| text.splitn(2, '='));
    words.find(|&word| word == flag)?;
    words.next().map(str::to_owned)
}
