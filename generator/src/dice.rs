//! Random draws that are the same on every platform.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Where one attempt's dice come from.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub seed: u64,
    pub attempt: u32,
}

impl Seeds {
    /// A stream of its own for each purpose and orbit, so that a change to one does not reshuffle the rest.
    pub fn dice(self, purpose: &'static str, orbit: usize) -> Dice {
        let numbers = [self.seed.to_le_bytes(), (u64::from(self.attempt) << 32 | orbit as u64).to_le_bytes()];
        let mut key = [0; 32];
        for (slot, byte) in key.iter_mut().zip(numbers.into_iter().flatten().chain(purpose.bytes())) {
            *slot = byte;
        }
        Dice(ChaCha8Rng::from_seed(key))
    }
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// From 0 up to but not including `bound`; 0 if that is 0. A `usize` is never drawn, as its width varies.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.random::<u32>()) * bound as u64) >> 32) as usize
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.0.random::<u32>()) / f64::from(u32::MAX)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// `None` if nothing has any weight.
    pub fn weighted<T>(&mut self, items: impl IntoIterator<Item = (T, f64)>) -> Option<T> {
        let mut items: Vec<(T, f64)> = items.into_iter().filter(|&(_, weight)| weight > 0.0).collect();
        let mut left = self.between(0.0, items.iter().map(|&(_, weight)| weight).sum());
        let last = items.len().checked_sub(1)?;
        let drawn = items.iter().position(|&(_, weight)| {
            left -= weight;
            left < 0.0
        });
        Some(items.swap_remove(drawn.unwrap_or(last)).0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Best first. Equal scores keep their order.
pub fn by_score<T>(mut scored: Vec<(f64, T)>) -> impl Iterator<Item = T> {
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().map(|(_, item)| item)
}
