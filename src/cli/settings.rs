//! The flags for a map's settings, which `generate` and `batch` share.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint};
use h5rmg::{Request, Setting};

/// The settings that were given, each with its values in order.
///
/// With `VARIED`, a setting may have many values. Without, it has one: the last, or all its bans together.
#[derive(Clone, Debug)]
pub struct Flags<const VARIED: bool>(pub Vec<(Setting, Vec<String>)>);

impl Flags<false> {
    pub fn request(&self) -> Result<Request, h5rmg::Error> {
        let mut request = Request::default();
        for (setting, values) in &self.0 {
            let counting = if *setting == Setting::Ban { 0 } else { values.len().saturating_sub(1) };
            request.set(*setting, &values[counting..].join(","))?;
        }
        Ok(request)
    }
}

impl<const VARIED: bool> clap::FromArgMatches for Flags<VARIED> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            |&setting: &Setting| Some((setting, matches.get_many(setting.name())?.cloned().collect()));
        Ok(Self(Setting::ALL.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl<const VARIED: bool> clap::Args for Flags<VARIED> {
    fn augment_args(command: Command) -> Command {
        let varied = |setting: Setting| (VARIED && !setting.is_list()).then_some(',');
        command.args(Setting::ALL.iter().map(|&setting| flag(setting).value_delimiter(varied(setting))))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

fn flag(setting: Setting) -> Arg {
    let flag = Arg::new(setting.name())
        .long(setting.name())
        .action(ArgAction::Append)
        .value_parser(SettingParser(setting))
        .value_name(setting.placeholder())
        .help_heading("Settings");
    if setting.is_switch() {
        // `--underground=false` turns off what a preset turns on.
        let flag = flag.num_args(0..=1).require_equals(true).default_missing_value("true");
        return flag.help(setting.about());
    }
    let hint = if setting == Setting::Template { ValueHint::FilePath } else { ValueHint::Other };
    let help = format!("{} [default: {}]", setting.about(), setting.default_text());
    flag.value_hint(hint).help(help)
}

/// Lets through the text that the library takes, and offers the choices to help and to completions.
#[derive(Clone)]
struct SettingParser(Setting);

impl TypedValueParser for SettingParser {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        let setting = self.0;
        let checked = move |text: String| Request::default().set(setting, &text).map(|()| text);
        StringValueParser::new().try_map(checked).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = Some(self.0.choices()).filter(|choices| !choices.is_empty())?;
        Some(Box::new(choices.into_iter().map(PossibleValue::new)))
    }
}
