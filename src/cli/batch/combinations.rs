//! Every combination of the settings that were listed.

use std::collections::BTreeMap;

use anyhow::bail;
use h5rmg::{Recipe, Request, Setting};
use h5rmg_output::say;
use serde::Serialize;

use crate::cli::settings::Flags;
use crate::cli::{inputs, shell};

const MOST_COMBINATIONS: usize = 5_000;

pub struct Combinations {
    pub possible: Vec<Combination>,
    pub skipped: Vec<Skipped>,
    /// The settings that were given several values.
    pub varied: Vec<Setting>,
    /// A request for each template that was named.
    pub naming_templates: Vec<Request>,
}

pub struct Combination {
    /// What tells it from the others.
    pub label: String,
    pub recipe: Recipe,
    /// Every setting, with the template as it was typed.
    pub settings: Request,
    /// The settings as a command would repeat them.
    repeated: Request,
}

/// A combination that cannot give a map.
#[derive(Clone, Serialize)]
pub struct Skipped {
    pub label: String,
    pub reason: String,
}

impl Combination {
    pub fn command(&self, seed: u64) -> String {
        shell::generate_command(&self.repeated, seed, None)
    }
}

impl Combinations {
    /// Skips the impossible combinations, unless none is left or a name is wrong.
    pub fn new(flags: &Flags<true>, preset: &Request) -> anyhow::Result<Self> {
        let mut templates = BTreeMap::new();
        let varied: Vec<Setting> =
            flags.0.iter().filter(|(_, values)| values.len() > 1).map(|axis| axis.0).collect();
        let mut listed = Self {
            possible: Vec::new(),
            skipped: Vec::new(),
            varied: varied.clone(),
            naming_templates: Vec::new(),
        };
        for request in requests(flags)? {
            let request = request.over(preset);
            if !templates.contains_key(&request.template) {
                templates.insert(request.template.clone(), inputs::template_file(&request)?);
                listed.naming_templates.push(request.clone());
            }
            let file = templates[&request.template].as_ref();
            match inputs::resolve(&request, file) {
                Ok(recipe) => listed.add(recipe, &request, file.is_some(), &varied),
                Err(error @ h5rmg::Error::Setting { setting: Setting::Ban | Setting::Template, .. }) => {
                    return Err(error.into());
                }
                Err(error) if varied.is_empty() => return Err(error.into()),
                Err(error) => listed
                    .skipped
                    .push(Skipped { label: label(&request, &varied), reason: error.to_string() }),
            }
        }
        if let (None, Some(first)) = (listed.possible.first(), listed.skipped.first()) {
            bail!(say!("cli-no-combination", label = first.label, reason = first.reason));
        }
        Ok(listed)
    }

    fn add(&mut self, recipe: Recipe, asked: &Request, from_file: bool, varied: &[Setting]) {
        let (mut settings, mut repeated) = (Request::from(recipe.settings()), recipe.request());
        if from_file {
            settings.template.clone_from(&asked.template);
            repeated.template.clone_from(&asked.template);
        }
        if self.possible.iter().all(|other| other.settings != settings) {
            let telling = if varied.is_empty() {
                &[Setting::Players, Setting::Size, Setting::Fairness]
            } else {
                varied
            };
            self.possible.push(Combination { label: label(&settings, telling), recipe, settings, repeated });
        }
    }

    /// Each warning once, however many combinations it concerns.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings: Vec<String> =
            self.possible.iter().flat_map(|combination| combination.recipe.warnings()).cloned().collect();
        warnings.sort();
        warnings.dedup();
        let is_secret = self.possible.iter().any(|combination| combination.recipe.settings().secret);
        warnings.extend(is_secret.then(|| say!("cli-secret-batch")));
        warnings
            .extend(self.skipped.iter().map(|Skipped { label, reason }| say!("cli-skipping", label, reason)));
        warnings
    }
}

/// The first setting varies slowest.
fn requests(flags: &Flags<true>) -> anyhow::Result<Vec<Request>> {
    let count = flags.0.iter().map(|(_, values)| values.len()).fold(1, usize::saturating_mul);
    if count > MOST_COMBINATIONS {
        bail!(say!("cli-too-many-combinations", count, most = MOST_COMBINATIONS));
    }
    let mut requests = vec![Request::default()];
    for (setting, values) in &flags.0 {
        let pairs =
            requests.iter().flat_map(|request| values.iter().map(move |value| (request.clone(), value)));
        let set = pairs.map(|(mut request, value)| request.set(*setting, value).map(|()| request));
        requests = set.collect::<Result<_, _>>()?;
    }
    Ok(requests)
}

fn label(request: &Request, telling: &[Setting]) -> String {
    let parts = request.entries().filter(|(setting, _)| telling.contains(setting));
    parts.map(|(setting, value)| format!("{setting} {value}")).collect::<Vec<_>>().join(", ")
}
