//! Random combinations of all settings, with built-in and random templates. Each must end in an archive that
//! passes `check`, or in a refusal that does not depend on the seed.
//!
//! `H5RMG_SOAK` sets how many are tried, and `H5RMG_SOAK_FROM` the number of the first. `H5RMG_SOAK_WATER` gives them
//! all water, and `H5RMG_SOAK_KEEP` names a folder for the maps, each named after its case and its level of fairness.

mod draws;
mod settings;
mod template;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use h5rmg::{Error, Recipe, Request, Setting, TemplateFile};

use draws::Draws;

const USUAL_CASES: usize = 60;
/// Such cases are listed: a kind of request that fails shows among them first.
const MANY_ATTEMPTS: usize = 16;

struct Case {
    number: usize,
    settings: Vec<(Setting, String)>,
    template: Option<String>,
}

impl Case {
    fn drawn(number: usize, built_in: &[String]) -> Self {
        let mut draws = Draws::for_case(number);
        let template = draws.one_in(5).then(|| template::template(&mut draws));
        let settings = settings::settings(&mut draws, if template.is_some() { &[] } else { built_in });
        Self { number, settings, template }
    }

    /// None if the settings are refused.
    fn recipe(&self) -> Result<Option<Recipe>, Error> {
        let mut request = Request::default();
        for (setting, text) in &self.settings {
            request.set(*setting, text)?;
        }
        let recipe = match &self.template {
            Some(text) => request.resolve_with(&TemplateFile::load("soak.toml", text.as_bytes())?),
            None => request.resolve(),
        };
        match recipe {
            Err(Error::Setting { .. }) => Ok(None),
            recipe => recipe.map(Some),
        }
    }

    /// The attempts that the map took; none if the settings are refused.
    fn attempts(&self) -> Result<Option<usize>, Box<dyn std::error::Error>> {
        let Some(recipe) = self.recipe()? else { return Ok(None) };
        let seed = self.number as u64;
        let is_refused = |seed: u64| matches!(recipe.make(seed, None), Err(Error::Setting { .. }));
        let made = match recipe.make(seed, None) {
            // Only the layouts show whether a banned portal is needed.
            Err(Error::Setting { .. }) if (1..=3).all(|step| is_refused(seed + step)) => return Ok(None),
            made => made?,
        };
        if let Some(why) = h5rmg::check(&made.bytes, &Request::default())?.verdict().first_failure() {
            return Err(format!("the archive fails: {why}").into());
        }
        if let Some(folder) = std::env::var_os("H5RMG_SOAK_KEEP") {
            let name = format!("{}-{}.h5m", self.number, recipe.settings().fairness);
            std::fs::write(Path::new(&folder).join(name), &made.bytes)?;
        }
        Ok(Some(made.attempts))
    }

    fn how_to_repeat(&self) -> String {
        let flags: String = self.settings.iter().map(|(name, text)| format!(" --{name}='{text}'")).collect();
        let template =
            self.template.iter().map(|text| format!(" --template soak.toml, which holds:\n{text}"));
        format!("h5rmg generate{flags} --seed {}{}", self.number, template.collect::<String>())
    }
}

#[test]
fn any_settings_give_a_sound_map_or_a_refusal() {
    let figure = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, cases) = (figure("H5RMG_SOAK_FROM", 0), figure("H5RMG_SOAK", USUAL_CASES));
    let built_in: Vec<String> = h5rmg_templates::library().iter().map(|it| it.name().to_owned()).collect();
    let [next, maps, all_attempts, most_attempts, failures] = [0; 5].map(AtomicUsize::new);
    let work = || {
        for number in
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&n| n < cases)
        {
            let case = Case::drawn(first + number, &built_in);
            match std::panic::catch_unwind(|| case.attempts()).unwrap_or_else(|_| Err("a panic".into())) {
                Ok(None) => {}
                Ok(Some(attempts)) => {
                    if attempts >= MANY_ATTEMPTS {
                        eprintln!("case {} took {attempts} attempts", case.number);
                    }
                    maps.fetch_add(1, Ordering::Relaxed);
                    all_attempts.fetch_add(attempts, Ordering::Relaxed);
                    most_attempts.fetch_max(attempts, Ordering::Relaxed);
                }
                Err(why) => {
                    eprintln!("FAILED: {why}\n{}", case.how_to_repeat());
                    failures.fetch_add(1, Ordering::Relaxed);
                }
            }
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));

    let [maps, all_attempts, most_attempts, failures] =
        [maps, all_attempts, most_attempts, failures].map(AtomicUsize::into_inner);
    let (mean, refusals) = (all_attempts as f64 / maps as f64, cases - maps - failures);
    eprintln!(
        "{maps} maps ({mean:.2} attempts each, at most {most_attempts}), {refusals} refusals, {failures} failures"
    );
    assert_eq!(failures, 0);
    assert!(maps > cases / 2, "too many cases were refused to prove anything");
}
