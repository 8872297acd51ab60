//! Colours, and the ones that pictures, graphs and reports have in common.

use std::fmt;

use h5rmg_mechanics::settings::MAX_PLAYERS;

/// Red, green and blue, from 0 to 255. Light may take them past that until they are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(pub [f32; 3]);

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red as f32, green as f32, blue as f32])
}

pub const WHITE: Rgb = rgb(0xffffff);
/// For outlines, and behind text.
pub const INK: Rgb = rgb(0x1b1612);
pub const NEUTRAL: Rgb = rgb(0xa9adb3);

/// In the order of [`h5rmg_mechanics::settings::SEAT_COLOURS`].
const SEATS: [u32; MAX_PLAYERS] =
    [0xe5302c, 0x2f6fed, 0x22b14c, 0xf7d818, 0xff8a1e, 0x19c3c0, 0xa445e0, 0x96592c];

/// Pale, so that a seat's colour and dark text stand out on them.
const ORBITS: [u32; 12] = [
    0xf3e6c4, 0x7fc8f8, 0xf497b6, 0x8fd694, 0xc3a6f5, 0xf9a66c, 0x76ddd0, 0xd9e36b, 0xf4c95d, 0x9fb0f0,
    0xf28f86, 0xe9a8ec,
];

pub fn of_seat(seat: Option<usize>) -> Rgb {
    seat.and_then(|seat| SEATS.get(seat)).map_or(NEUTRAL, |&hex| rgb(hex))
}

/// Past the end of the palette, the colours come round again a little darker.
pub fn of_orbit(orbit: Option<usize>) -> Rgb {
    let shade = |orbit: usize| 1.0 - 0.14 * (orbit / ORBITS.len() % 3) as f32;
    orbit.map_or(rgb(0xc9ccd1), |orbit| rgb(ORBITS[orbit % ORBITS.len()]).lit(shade(orbit)))
}

impl Rgb {
    /// This colour at a `share` of 0, and `other` at 1.
    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let ([r, g, b], [to_r, to_g, to_b]) = (self.0, other.0);
        Self([r + (to_r - r) * share, g + (to_g - g) * share, b + (to_b - b) * share])
    }

    #[inline]
    pub fn lit(self, light: f32) -> Self {
        let [r, g, b] = self.0;
        Self([r * light, g * light, b * light])
    }

    #[inline]
    pub fn bytes(self) -> [u8; 3] {
        let [r, g, b] = self.0;
        [r as u8, g as u8, b as u8]
    }
}

impl fmt::Display for Rgb {
    /// As `#rrggbb`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.bytes();
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
