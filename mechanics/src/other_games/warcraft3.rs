//! Warcraft III: what armour is worth.

/// The share of its hit points that a unit gains from a point of armour.
const PER_POINT: f64 = 0.06;
/// Less armour than this does no further harm.
const LEAST_ARMOUR: f64 = -20.0;

pub const HP_PER_STRENGTH: f64 = 19.0;
pub const AGILITY_PER_ARMOUR: f64 = 7.0;

fn damage_factor(armour: f64) -> f64 {
    if armour >= 0.0 {
        1.0 / (1.0 + PER_POINT * armour)
    } else {
        2.0 - libm::pow(1.0 - PER_POINT, -armour.max(LEAST_ARMOUR))
    }
}

/// The share of physical damage that armour stops. It is negative for negative armour.
pub fn reduction(armour: f64) -> f64 {
    1.0 - damage_factor(armour)
}

/// The physical damage that it takes to kill the unit.
pub fn effective_hp(hp: f64, armour: f64) -> f64 {
    hp / damage_factor(armour)
}
