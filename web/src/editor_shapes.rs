//! What crosses between Rust and the template editor, as JSON. The editor's `shapes.ts` is generated from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Declares the types, and lists them all for the TypeScript file. Only those that name `Deserialize` get it,
/// since its code is large.
macro_rules! shapes {
    ($($(#[$meta:meta])* pub $kind:ident $name:ident $body:tt)+) => {
        $(
            #[derive(Serialize)]
            #[cfg_attr(test, derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            pub $kind $name $body
        )+

        #[cfg(test)]
        fn declarations(config: &ts_rs::Config) -> Vec<String> {
            vec![$(<$name as ts_rs::TS>::decl(config)),+]
        }
    };
}

shapes! {
    #[derive(Deserialize)]
    #[serde(untagged)]
    pub enum Value {
        Flag(bool),
        Number(f64),
        Text(String),
        List(Vec<Value>),
    }

    /// The heading, a zone or a link.
    #[derive(Deserialize)]
    pub struct Entry {
        pub keys: BTreeMap<String, Value>,
        pub comment: String,
    }

    #[derive(Deserialize)]
    pub struct Zone {
        pub entry: Entry,
        pub at: Option<[f64; 2]>,
    }

    #[derive(Deserialize)]
    pub struct End {
        pub zone: usize,
        pub next: bool,
    }

    #[derive(Deserialize)]
    pub struct Link {
        pub entry: Entry,
        pub ends: [End; 2],
    }

    #[derive(Deserialize)]
    pub struct Template {
        pub heading: Entry,
        pub zones: Vec<Zone>,
        pub links: Vec<Link>,
    }

    pub struct Opened {
        pub template: Template,
        /// By language, if the file was imported.
        pub import_notes: Option<BTreeMap<String, Vec<String>>>,
    }

    pub enum PartKind {
        Heading,
        Zone,
        Link,
    }

    pub struct Part {
        pub kind: PartKind,
        pub index: usize,
    }

    pub struct Problem {
        pub part: Part,
        pub key: Option<String>,
        pub message: String,
        pub fix: String,
    }

    /// A template's file and problems, and what each key comes to.
    pub struct Review {
        pub text: String,
        pub problems: Vec<Problem>,
        pub heading: Entry,
        pub zones: Vec<Entry>,
        pub links: Vec<Entry>,
    }

    /// Every key that a template can have.
    pub struct Format {
        pub heading: Vec<Key>,
        pub zone: Vec<Key>,
        pub link: Vec<Key>,
        pub most_zones: usize,
        pub most_links: usize,
    }

    pub struct Key {
        pub name: String,
        pub group: String,
        pub input: Input,
    }

    #[serde(tag = "kind")]
    pub enum Input {
        Flag,
        Text { most: usize },
        Number { least: f64, most: f64, step: f64 },
        Choice { vocabulary: String, words: Vec<Word> },
        List { vocabulary: String, words: Vec<Word>, repeats: bool },
        Players { counts: Vec<usize> },
    }

    /// The page names those that have no name here.
    pub struct Word {
        pub value: Value,
        pub name: Option<String>,
        pub category: Option<String>,
    }

    pub struct AboutSample {
        pub file_name: String,
        pub checksum: String,
        pub size: usize,
        pub players: usize,
        pub notes: Vec<String>,
    }

    /// A batch so far.
    pub struct Findings {
        pub made: u64,
        pub failed: u64,
        pub failed_seed: Option<u64>,
        pub fairness: String,
        pub mean_attempts: f64,
        pub favoured_side: Option<String>,
        pub games: Option<Games>,
    }

    pub struct Games {
        pub weeks: u32,
        pub median_gap: Option<f64>,
        pub worst_gap: Option<f64>,
        pub worst_seed: Option<u64>,
        pub stuck: u64,
        pub stuck_seed: Option<u64>,
        pub leaves_home: Option<u32>,
        pub meeting_day: Option<u32>,
        pub level: f64,
        pub army: u64,
    }
}

#[test]
fn the_editors_types_are_current() {
    crate::shapes::assert_current("page/editor/shapes.ts", "../../src/editor_shapes.rs", declarations);
}
