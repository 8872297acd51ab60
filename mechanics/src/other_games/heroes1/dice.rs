//! The battle's random number generator, as the reconstruction sushi-shi/homm1-decomp describes it.

/// Only twelve bits of the generator's state count.
pub const STATES: u16 = 4096;

/// A state of the generator, below [`STATES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dice(pub u16);

impl Dice {
    /// A number from `least` to `most`. The bounds feed the state, so it matters which draws were made.
    pub fn draw(&mut self, least: u16, most: u16) -> u16 {
        let [state, least, most, states] = [self.0, least, most.max(least), STATES].map(u32::from);
        let stirred = state + 13233 * (13 * least % 256) + 33 * (13 * most % 256);
        let spread = 7 * ((stirred + 256 * (stirred % 64)) % states);
        let value = spread + spread / 16 % 256;
        self.0 = ((value + least + 8 * most) % states) as u16;
        (least + value % (most - least + 1)) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bounds_of_each_draw_feed_the_state() {
        let mut dice = Dice(1);
        let draws = [(0, 3), (1, 12), (3, 5), (1, 24)].map(|(least, most)| (dice.draw(least, most), dice.0));
        assert_eq!(draws, [(3, 3075), (9, 1393), (4, 161), (16, 424)]);
    }

    #[test]
    fn low_draws_are_as_common_as_counted() {
        let states = |most, limit| (0..STATES).filter(|&state| Dice(state).draw(1, most) <= limit).count();
        assert_eq!([1, 2, 3].map(|limit| states(24, limit)), [170, 340, 510]);
        assert_eq!([1, 2, 3].map(|limit| states(12, limit)), [341, 682, 1025]);
    }
}
