//! Tests on a small map that is built by hand, so that every figure can be worked out on paper.

mod any_map;
mod fairness;
mod fields;
mod fights;
mod foreign;
mod handicap;
mod map;
mod oddities;
mod one_way;
mod rules;
mod sea_and_gates;
mod soundness;
