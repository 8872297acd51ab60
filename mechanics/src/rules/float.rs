//! The game's arithmetic: 32-bit floats, rounded toward zero. It is why 100 times 1.4 is 139.

/// The low bits of an `f64`'s fraction, which an `f32` lacks.
const EXTRA_BITS: u64 = (1 << (f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS)) - 1;

/// The result of one operation as the game keeps it. It stays an `f64`, so that it cannot overflow.
pub(super) fn chop(exact: f64) -> f64 {
    f64::from_bits(exact.to_bits() & !EXTRA_BITS)
}
