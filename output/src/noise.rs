//! Irregularity as a pure function of place.

/// A number from 0 to 1 for a point of the lattice.
#[inline]
pub fn scatter(x: i32, y: i32, salt: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1)
        ^ (y as u32).wrapping_mul(0x85EB_CA6B)
        ^ salt.wrapping_mul(0xC2B2_AE35);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297A_2D39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// 0 up to `from`, 1 from `to` on, and an S-curve between.
#[inline]
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Smooth noise from -1 to 1, with features about one unit apart. The place must not be negative.
#[inline]
pub fn smooth(x: f32, y: f32, salt: u32) -> f32 {
    let (column, row) = (x as i32, y as i32);
    let (across, up) = (ease(0.0, 1.0, x - column as f32), ease(0.0, 1.0, y - row as f32));
    let along = |row| {
        let left = scatter(column, row, salt);
        left + (scatter(column + 1, row, salt) - left) * across
    };
    let below = along(row);
    2.0 * (below + (along(row + 1) - below) * up) - 1.0
}

/// From 0 to about 1: a field of overlapping pyramids, one to a unit square, whose faces catch the light.
pub fn crags(x: f32, y: f32, salt: u32) -> f32 {
    let (column, row) = (x as i32, y as i32);
    let mut highest = 0.0_f32;
    for row in row - 1..=row + 1 {
        for column in column - 1..=column + 1 {
            let chance = scatter(column, row, salt);
            let (east, north) = (x - column as f32 - chance, y - row as f32 - scatter(column, row, !salt));
            // Each pyramid is turned by an angle of its own.
            let turn = chance * 64.0 - (chance * 64.0) as i32 as f32;
            let (along, across) = (east * turn + north * (1.0 - turn), north * turn - east * (1.0 - turn));
            highest = highest.max(1.0 - along.abs() - across.abs());
        }
    }
    highest
}
