//! The experience that each level of a hero takes.

const LAST_LEVEL: usize = 40;
const FIRST_LEVELS: [u64; 12] =
    [0, 1000, 2000, 3200, 4600, 6200, 8000, 10_000, 12_200, 14_700, 17_500, 20_600];

/// By level, from level 1.
const THRESHOLDS: [u64; LAST_LEVEL] = {
    let (mut table, mut below) = ([0; LAST_LEVEL], 0);
    while below < LAST_LEVEL {
        table[below] = if below < FIRST_LEVELS.len() {
            FIRST_LEVELS[below]
        } else {
            let tenths = if below < 25 { 12 } else { below as u64 - 12 };
            table[below - 1] + ((table[below - 1] - table[below - 2]) * tenths + 5) / 10
        };
        below += 1;
    }
    table
};

/// A hero's level, with the share that he has of the way to the next, and the experience that this step takes.
pub fn level_at(experience: f64) -> (f64, f64) {
    let level = THRESHOLDS.partition_point(|&needed| needed as f64 <= experience).clamp(1, LAST_LEVEL - 1);
    let step = (THRESHOLDS[level] - THRESHOLDS[level - 1]) as f64;
    (level as f64 + ((experience - THRESHOLDS[level - 1] as f64) / step).min(1.0), step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_agree_with_the_games_table() {
        let levels = [0.0, 1500.0, 24_320.0, 81_978.0, 201_013.0, 786_237.0, 1e15].map(|it| level_at(it).0);
        assert_eq!(levels, [1.0, 2.5, 13.0, 20.0, 25.0, 30.0, 40.0]);
    }
}
