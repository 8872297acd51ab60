//! The dice of one case.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

pub struct Draws(TestRng);

impl Draws {
    pub fn for_case(number: usize) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&(number as u64).to_le_bytes());
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &key))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    pub fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    pub fn pick(&mut self, choices: &[impl ToString]) -> String {
        choices[self.below(choices.len())].to_string()
    }

    /// So many picks, with commas between them.
    pub fn each(&mut self, count: usize, choices: &[impl ToString]) -> String {
        (0..count).map(|_| self.pick(choices)).collect::<Vec<_>>().join(",")
    }
}
