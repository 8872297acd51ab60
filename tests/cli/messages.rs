//! The languages' files against each other, and against the code that asks for their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use h5rmg::{Edition, Language};
use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::bans::{self, BanSwitch};

/// Translations of English texts that stand in tables or in code. English has none, and a language may lack any.
const OPTIONAL: [&str; 6] = ["name-", "creature-", "about-", "what-", "rejected-", "stack-size-"];
/// Where messages are asked for.
const SOURCES: [&str; 5] = ["src", "output/src", "output/templates", "web/src", "web/page"];

#[derive(Default)]
struct Message {
    attributes: BTreeSet<String>,
    variables: BTreeSet<String>,
    /// The messages and terms that it refers to.
    references: BTreeSet<String>,
    /// Its text and string literals, by attribute. The value's is under the empty name.
    texts: BTreeMap<String, String>,
}

impl Message {
    fn read(&mut self, part: &str, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    self.texts.entry(part.to_owned()).or_default().push_str(value)
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.read_inline(inline)
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.read_inline(selector);
                    variants.iter().for_each(|variant| self.read(part, &variant.value));
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, .. } => self.references.extend([id.name.to_owned()]),
            InlineExpression::TermReference { id, .. } => self.references.extend([format!("-{}", id.name)]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.read_inline(argument));
            }
            _ => {}
        }
    }

    /// As the plain voice says it, with its fix.
    fn plain_text(&self) -> String {
        let either = |plain: &str, usual: &str| {
            self.texts.get(if self.attributes.contains(plain) { plain } else { usual })
        };
        [either("plain", ""), either("fix-plain", "fix")].into_iter().flatten().cloned().collect()
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Terms too, with their `-`.
fn messages(language: Language) -> BTreeMap<String, Message> {
    let file = fs::read_to_string(root().join(format!("output/locales/{language}.ftl"))).unwrap();
    let mut all = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(file.as_str()).map_err(|(_, errors)| errors).unwrap().body {
        let (id, value, attributes) = match entry {
            Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
            Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
            _ => continue,
        };
        let mut message = Message::default();
        value.iter().for_each(|value| message.read("", value));
        for attribute in attributes {
            message.attributes.insert(attribute.id.name.to_owned());
            message.read(attribute.id.name, &attribute.value);
        }
        assert!(all.insert(id.clone(), message).is_none(), "{language} has {id} twice");
    }
    all
}

fn source_in(path: &Path) -> String {
    let Ok(entries) = fs::read_dir(path) else { return fs::read_to_string(path).unwrap_or_default() };
    entries.map(|entry| source_in(&entry.unwrap().path())).collect()
}

fn source() -> String {
    SOURCES.map(|folder| source_in(&root().join(folder))).concat()
}

fn is_optional(id: &str) -> bool {
    OPTIONAL.iter().any(|prefix| id.starts_with(prefix))
}

fn is_the_pages(id: &str) -> bool {
    id.starts_with("page-") || id.starts_with("editor-")
}

fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").to_lowercase()
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_the_english_messages_with_their_attributes_and_variables() {
    let english = messages(Language::English);
    for &language in Language::ALL {
        let theirs = messages(language);
        let columns = |message: &Message| message.texts[""].matches(';').count();
        assert_none(english.iter().filter(|(id, _)| !id.starts_with('-')).filter_map(|(id, ours)| {
            let fault = match theirs.get(id) {
                None => "is missing",
                Some(it) if it.variables != ours.variables => "has other variables",
                Some(it) if !it.attributes.is_superset(&ours.attributes) => "lacks an attribute",
                Some(it) if id.ends_with("-columns") && columns(it) != columns(ours) => "has other columns",
                Some(_) => return None,
            };
            Some(format!("{language}: {id} {fault}"))
        }));
        let strays =
            theirs.keys().filter(|id| !english.contains_key(*id) && !is_optional(id) && !id.starts_with('-'));
        assert_none(strays.map(|id| format!("{language}: English has no {id}")));
        let dangling = theirs.values().flat_map(|it| &it.references).filter(|id| !theirs.contains_key(*id));
        assert_none(dangling.map(|id| format!("{language}: {id} is referred to, and missing")));
    }
}

#[test]
fn every_message_is_asked_for_and_given_its_variables() {
    /// How far from a message's id the code names its variables, in lines.
    const NEAR: usize = 22;
    let (english, source) = (messages(Language::English), source());
    let quoted = BTreeSet::from_iter(source.split(['"', '`', '$', '.']));
    let referred = BTreeSet::from_iter(english.values().flat_map(|it| &it.references));
    // An id may be put together from a prefix such as "faction-" and a name.
    let is_asked_for =
        |id: &str| quoted.contains(id) || id.match_indices('-').any(|(end, _)| quoted.contains(&id[..=end]));
    let unused =
        english.keys().filter(|id| !id.starts_with('-') && !is_asked_for(id) && !referred.contains(id));
    assert_none(unused.map(|id| format!("nothing asks for {id}")));

    // The page's own tests fail on a missing variable.
    let lines = Vec::from_iter(source.lines());
    assert_none(lines.iter().enumerate().flat_map(|(n, line)| {
        let near = &lines[n.saturating_sub(NEAR)..lines.len().min(n + NEAR)];
        // `listed` is handed a joint's id, and gives it the variables itself.
        let asked =
            line.split('"').filter(|id| id.contains('-') && !is_the_pages(id) && !id.starts_with("list-"));
        let variables = asked.filter_map(|id| english.get_key_value(id));
        let variables =
            variables.flat_map(|(id, message)| message.variables.iter().map(move |name| (id, name)));
        let lacking = variables.filter(|(_, name)| !near.iter().any(|line| line.contains(*name)));
        lacking.map(|(id, name)| format!("{id} is not given ${name}"))
    }));
}

#[test]
fn every_message_that_the_library_asks_for_exists() {
    let english = messages(Language::English);
    let wording = source_in(&root().join("output/src/wording")) + &source_in(&root().join("src/wording.rs"));
    let is_an_id = |text: &&str| text.contains('-') && slug(text) == *text;
    let source = source();
    let said = ["say!(\"", "phrase!(\""].into_iter().flat_map(|call| source.split(call).skip(1));
    let named = wording.split('"').chain(source.split('"').filter(|text| text.starts_with("cli-")));
    let asked = said.filter_map(|rest| rest.split('"').next()).chain(named.filter(is_an_id));
    assert_none(asked.filter(|id| !english.contains_key(*id)).map(|id| format!("there is no message {id}")));
}

#[test]
fn every_translated_name_has_an_english_one() {
    let mut known = BTreeSet::from_iter(BanSwitch::ALL.iter().map(|it| format!("name-{it}")));
    for catalogue in [Edition::Toe, Edition::Mmh55].map(Catalogue::of) {
        known.extend(bans::listing(catalogue).iter().map(|it| format!("name-{}", slug(it.name))));
        known.extend(catalogue.creatures().iter().map(|it| format!("creature-{}", slug(&it.name))));
    }
    let read_only = include_str!("../../mechanics/data/sea_and_gates.csv")
        .lines()
        .filter_map(|row| row.split(',').nth(1));
    known.extend(read_only.map(|name| format!("name-{}", slug(name))));
    known.extend(h5rmg_templates::library().iter().map(|it| format!("about-{}", it.name())));
    let in_code = ["mechanics/src", "templates/src", "audit/src", "src", "output/src"]
        .map(|it| source_in(&root().join(it)));
    let texts = BTreeSet::from_iter(in_code.iter().flat_map(|source| source.split('"')).map(slug));
    for &language in Language::ALL {
        let is_in_code =
            |id: &str| OPTIONAL[3..].iter().filter_map(|it| id.strip_prefix(it)).any(|it| texts.contains(it));
        let strays = messages(language)
            .into_keys()
            .filter(|id| is_optional(id) && !known.contains(id) && !is_in_code(id));
        assert_none(strays.map(|id| format!("{language}: {id} translates nothing")));
    }
}

#[test]
fn the_plain_voice_names_no_flag_and_closes_its_quotes() {
    for &language in Language::ALL {
        let all = messages(language);
        let ours = || all.iter().filter(|(id, _)| !is_the_pages(id));
        let flagged = ours().filter(|(id, it)| !id.starts_with("cli-") && it.plain_text().contains("--"));
        assert_none(flagged.map(|(id, _)| format!("{language}: {id} needs a plain form")));
        let odd = ours().filter(|(_, it)| it.texts.values().any(|text| text.matches('`').count() % 2 == 1));
        assert_none(odd.map(|(id, _)| format!("{language}: {id} has an odd backtick")));
    }
}
