//! A key's value whatever its type, and the value that twins agree on.

use h5rmg_mechanics::catalogue::ArtifactClass;
use h5rmg_mechanics::settings::{Faction, Terrain};

use super::{Building, Mine};
use crate::numbers::rounded;

/// A key's value, as a file writes it and a note tells of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Left to the generator.
    Any,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
}

pub(crate) trait ToValue {
    fn to_value(&self) -> Value;
}

macro_rules! to_value {
    ($($type:ty: |$it:ident| $value:expr),+ $(,)?) => {
        $(impl ToValue for $type {
            fn to_value(&self) -> Value {
                let $it = self;
                $value
            }
        })+
    };
}

to_value! {
    Value: |value| value.clone(),
    bool: |flag| Value::Flag(*flag),
    f64: |number| Value::Number(*number),
    usize: |number| Value::Number(*number as f64),
    u8: |number| Value::Number(f64::from(*number)),
    &str: |text| Value::Text((*text).to_owned()),
    String: |text| Value::Text(text.clone()),
    Terrain: |terrain| terrain.name().to_value(),
    Faction: |faction| faction.name().to_value(),
    ArtifactClass: |class| class.name().to_value(),
    Building: |building| building.id.to_value(),
    Mine: |mine| mine.name().to_value(),
}

impl<T: ToValue> ToValue for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Any, T::to_value)
    }
}

impl<T: ToValue> ToValue for Vec<T> {
    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }
}

fn occurrences<T: PartialEq>(values: &[T], value: &T) -> usize {
    values.iter().filter(|&other| other == value).count()
}

/// The value that most twins have; the first of them in a tie.
pub(crate) fn commonest<T: Clone + PartialEq>(values: &[T]) -> T {
    let better =
        |best, value| if occurrences(values, value) > occurrences(values, best) { value } else { best };
    values.iter().fold(&values[0], better).clone()
}

/// A majority shows what the author meant. Without one, the twins meet in the middle.
pub(crate) fn typical(values: &[f64]) -> f64 {
    let common = commonest(values);
    let is_majority = 2 * occurrences(values, &common) > values.len();
    if is_majority { common } else { rounded(values.iter().sum::<f64>() / values.len() as f64) }
}
