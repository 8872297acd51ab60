//! The object tables, of which a zone rolls one.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, ObjectKind, Role};
use h5rmg_mechanics::names::fold;

use super::says;
use crate::findings::Figure;
use crate::import::foreign::ForeignTemplate;
use crate::import::xml::{Element, Text};
use crate::limits;
use crate::numbers::rounded;
use crate::template::{Contents, ZoneKey};

/// How IRMG's names for the banks of MMH5.5 begin.
const MODS_BANK: &str = "bank";

/// What a zone gets on average, over the sets that it may roll.
#[derive(Default)]
pub(super) struct Averages {
    pub dwellings: f64,
    /// The sum of the objects' guard values.
    pub worth: f64,
    /// How many there are of each, by the file's name for it.
    objects: BTreeMap<String, f64>,
    /// How many of those are artifacts.
    artifacts: f64,
}

impl Averages {
    pub fn of(zone: Element, file: &mut ForeignTemplate) -> Self {
        let mut averages = Self::default();
        let is_real =
            |object: &Element| !["Towns", "Mines"].iter().any(|entry| says(object.get("Name"), entry));
        for set in zone.numbered("ObjectsSet") {
            let appears = file.number(set.get("Appear_Chance")).unwrap_or(0.0).min(1.0);
            averages.dwellings += appears * mean_of_range(set.get("Dwelling_Number"), file);
            for group in set.child("objects").into_iter().flat_map(Element::children) {
                for object in group.numbered("Object").filter(is_real) {
                    let [chance, tries, value] = ["Chance", "MaxNumber", "Value"]
                        .map(|name| file.number(object.get(name)).unwrap_or(0.0));
                    let copies = appears * chance.min(1.0) * tries;
                    averages.worth += copies * value;
                    averages.artifacts += if group.is("Artifacts") { copies } else { 0.0 };
                    if let Some(name) = object.get("Name").filter(|_| copies > 0.0) {
                        let sum = averages.objects.entry(name.text.to_owned()).or_default();
                        *sum = rounded(*sum + copies);
                    }
                }
            }
        }
        averages
    }

    pub fn figures(self) -> BTreeMap<Figure, f64> {
        self.objects.into_iter().map(|(object, count)| (Figure::AverageCount { object }, count)).collect()
    }

    /// Counts the chests, banks, artifacts and prisons. What the tables never give is left to the generator.
    pub fn count_into(&self, contents: &mut Contents, file: &mut ForeignTemplate, catalogue: &Catalogue) {
        let mut by_name: BTreeMap<String, f64> = BTreeMap::new();
        self.objects.iter().for_each(|(name, count)| *by_name.entry(fold(name)).or_default() += count);
        let count_of =
            |names: [&str; 3]| names.iter().find_map(|name| by_name.get(&fold(name))).copied().unwrap_or(0.0);
        let objects = |is_counted: &dyn Fn(&ObjectKind) -> bool| -> f64 {
            let kinds = catalogue.objects().iter().filter(|kind| is_counted(kind));
            kinds.map(|kind| count_of([&kind.id, &kind.name, file_stem(&kind.href)])).sum()
        };
        let mut limited =
            |key, count: f64, most: usize| (count > 0.0).then(|| file.limited(key, count, 0.0..=most as f64));
        let whole = |count: f64| libm::rint(count) as usize;

        let mods_banks: f64 =
            by_name.iter().filter(|(name, _)| name.starts_with(MODS_BANK)).map(|(_, count)| count).sum();
        let banks = mods_banks + objects(&|kind| kind.category == Category::Bank);
        contents.banks = limited(ZoneKey::Banks, banks, limits::BANKS).map(whole);
        let chests = objects(&|kind| kind.category == Category::Chest);
        contents.chests = limited(ZoneKey::Chests, chests, limits::CHESTS).map(whole);

        // An artifact whose name is unknown counts, and takes its class from those that are known.
        let classes = [ArtifactClass::Minor, ArtifactClass::Major, ArtifactClass::Relic].map(|class| {
            let artifacts = catalogue.artifacts().iter().filter(|artifact| artifact.class == class);
            (class, artifacts.map(|it| count_of([&it.id, &it.name, file_stem(&it.href)])).sum::<f64>())
        });
        let known: f64 = classes.iter().map(|(_, count)| count).sum();
        let artifacts =
            limited(ZoneKey::Artifacts, self.artifacts, limits::LIST_ENTRIES).filter(|_| known > 0.0);
        contents.artifacts =
            artifacts.map(|all| apportioned(&classes.map(|(class, count)| (class, all * count / known))));

        let prisons = whole(file.of_a_kind(objects(&|kind| kind.is(Role::Prison))));
        contents.required.extend(
            repeat_n(catalogue.with_role(Role::Prison), prisons).flatten().map(|kind| kind.id.clone()),
        );
    }
}

/// IRMG calls most objects after their files.
fn file_stem(href: &str) -> &str {
    let path = href.split(['.', '#']).next().unwrap_or(href);
    path.rsplit('/').next().unwrap_or(path)
}

/// The whole number of things nearest to the counts' sum. The largest fractions get what is left over.
pub(super) fn apportioned<T: Clone>(counts: &[(T, f64)]) -> Vec<T> {
    let total = libm::rint(counts.iter().map(|(_, count)| count).sum()) as usize;
    let mut by_fraction: Vec<&(T, f64)> = counts.iter().collect();
    by_fraction.sort_by(|a, b| b.1.fract().total_cmp(&a.1.fract()));
    let wholes = counts.iter().flat_map(|(thing, count)| repeat_n(thing, *count as usize));
    wholes.chain(by_fraction.into_iter().map(|(thing, _)| thing)).take(total).cloned().collect()
}

/// The middle of `min-max`.
fn mean_of_range(range: Option<Text>, file: &mut ForeignTemplate) -> f64 {
    let Some(range) = range else { return 0.0 };
    let (least, most) = range.text.split_once('-').unwrap_or((range.text, range.text));
    [least, most].iter().filter_map(|end| file.number(Some(Text { text: end.trim(), ..range }))).sum::<f64>()
        / 2.0
}
