//! The languages' files, each parsed when it is first spoken.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use h5rmg_mechanics::languages_table;
use h5rmg_mechanics::settings::Language;
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::{Phrase, Voice};

type Bundle = FluentBundle<FluentResource>;

macro_rules! declare_files {
    ($($variant:ident = $tag:literal $(| $alias:literal)*,)+) => {
        const FILES: [&str; Language::ALL.len()] = [$(include_str!(concat!("../../locales/", $tag, ".ftl"))),+];
    };
}

languages_table!(declare_files);

/// From this heading on, a file is the browser page's to read.
const PAGE_HEADING: &str = "\n## The page";

pub(super) fn library_part(language: Language) -> &'static str {
    let file = language.pick(FILES);
    file.split_once(PAGE_HEADING).map_or(file, |(ours, _)| ours)
}

fn bundle(voice: Voice) -> &'static Bundle {
    static BUNDLES: [[OnceLock<Bundle>; 2]; FILES.len()] =
        [const { [const { OnceLock::new() }; 2] }; FILES.len()];
    BUNDLES[voice.language as usize][usize::from(voice.is_plain)].get_or_init(|| load(voice))
}

fn load(voice: Voice) -> Bundle {
    const TESTED: &str = "the compiled-in messages are well formed";
    let text = library_part(voice.language);
    let text = if voice.is_plain { with_quotation_marks(text) } else { text.to_owned() };
    let tag: unic_langid::LanguageIdentifier = voice.language.name().parse().expect(TESTED);
    let mut bundle = Bundle::new_concurrent(vec![tag]);
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect(TESTED);
    bundle.add_function("CASE", case).expect(TESTED);
    bundle
        .add_resource(FluentResource::try_new(text).map_err(|(_, errors)| errors).expect(TESTED))
        .expect(TESTED);
    bundle
}

/// Backticks are replaced in the messages, not in what comes of them, so that those in users' texts stay.
fn with_quotation_marks(messages: &str) -> String {
    let marks = ["{ -open-quote }", "{ -close-quote }"].into_iter().cycle();
    messages.split('`').zip([""].into_iter().chain(marks)).flat_map(|(text, mark)| [mark, text]).collect()
}

/// `CASE($player, "gen")` gives the attribute `gen` of the variable's message, if it has one.
fn case<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Custom(value), FluentValue::String(case)] => {
            let phrase = (**value).as_any().downcast_ref::<Phrase>();
            phrase.map_or(FluentValue::Error, |phrase| phrase.form(case).into())
        }
        [value, _] => value.clone(),
        _ => FluentValue::Error,
    }
}

/// A message in this thread's voice, or its attribute `form`. `None` if the language has no such message.
///
/// The plain voice prefers the attribute `plain` to the value, and `fix-plain` to `fix`.
pub(super) fn format(id: &str, form: Option<&str>, variables: &[(&'static str, Phrase)]) -> Option<String> {
    let voice = Voice::current();
    let bundle = bundle(voice);
    let message = bundle.get_message(id)?;
    let attribute = |name: &str| message.get_attribute(name).map(|found| found.value());
    let if_plain = |name: &str| if voice.is_plain { attribute(name) } else { None };
    let in_form = form.and_then(|form| if_plain(&format!("{form}-plain")).or_else(|| attribute(form)));
    let pattern = in_form.or_else(|| if_plain("plain")).or(message.value())?;
    let arguments = FluentArgs::from_iter(variables.iter().map(|(name, phrase)| (*name, value(phrase))));
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text)
}

fn value(phrase: &Phrase) -> FluentValue<'_> {
    match phrase {
        Phrase::Text(text) => text.as_str().into(),
        Phrase::Number(number) => (*number).into(),
        Phrase::Message { .. } => FluentValue::Custom(phrase.duplicate()),
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.to_string().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.to_string().into()
    }
}
