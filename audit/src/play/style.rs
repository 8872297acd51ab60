//! What changes from game to game: the bot's habits and the dice. All seats share both.

/// Games take their habits from multiples of these, so that any number of games covers each range evenly.
const STRIDES: [f64; 7] = [0.618_034, 0.414_214, 0.732_051, 0.236_068, 0.645_751, 0.316_625, 0.872_983];
/// One game in so many has heroes who learn Diplomacy. No number of factions shares a divisor with it.
const GAMES_PER_DIPLOMAT: u32 = 5;

#[derive(Clone, Copy)]
pub(super) struct Style {
    game: u32,
    /// The share of his army that a hero risks in one fight, while he has other things to do.
    pub daring: f64,
    /// In movement points: what a stop costs besides the walk, and the walk at which a prize counts half.
    pub stop: f64,
    pub horizon: f64,
    /// A factor on what a point for the hero is worth.
    pub ambition: f64,
    /// How much of the next building's price is kept from recruiting.
    pub thrift: f64,
    /// How many town levels sooner than a dwelling a hall is wanted.
    pub greed: f64,
    /// What a prize counts for if the hero must leave his zone for it.
    pub wanderlust: f64,
    pub is_diplomat: bool,
}

impl Style {
    pub fn of(game: u32) -> Self {
        let between = |habit: usize, least: f64, most: f64| {
            least + (most - least) * ((0.5 + f64::from(game) * STRIDES[habit]) % 1.0)
        };
        Self {
            game,
            daring: between(0, 0.04, 0.12),
            stop: between(1, 200.0, 650.0),
            horizon: between(2, 1500.0, 5000.0),
            ambition: between(3, 0.7, 1.4),
            thrift: between(4, 0.8, 1.4),
            greed: between(5, 2.5, 8.0),
            wanderlust: between(6, 0.08, 0.4),
            is_diplomat: game % GAMES_PER_DIPLOMAT == 1,
        }
    }

    /// A roll from 0 up to 1. It depends on the game and on what it is for, and not on who rolls or when.
    pub fn roll(&self, purpose: Roll, subject: [u64; 2]) -> f64 {
        let mix = |state: u64, word: u64| {
            let state = (state ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (state ^ state >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
        };
        let bits = [self.game.into(), purpose as u64, subject[0], subject[1], 0].into_iter().fold(0, mix);
        (bits >> 11) as f64 / (1_u64 << 53) as f64
    }
}

#[derive(Clone, Copy)]
pub(super) enum Roll {
    Variant,
    ArtifactCount,
    Artifact,
    JoinThreshold,
    JoinOffer,
}
