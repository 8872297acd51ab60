//! A mutator for text. Random bytes nearly always break the syntax, and so seldom reach the arithmetic.

const EXTREMES: &str = "0 1 2 7 8 9 31 32 33 64 65 255 256 511 512 65536 -1 -40 0.5 1e-300 1e38 1e308 nan inf \
                        2147483647 -2147483648 4294967295 9223372036854775807 18446744073709551615";

/// Half of the time, replaces one number with an extreme one. Returns the new size.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let text = &data[..size];
    let is_digit = |at: usize| text.get(at).is_some_and(u8::is_ascii_digit);
    let starts: Vec<usize> = (0..size).filter(|&at| is_digit(at) && !is_digit(at.wrapping_sub(1))).collect();
    let [coin, value, high, low] = seed.to_le_bytes();
    if coin % 2 == 0 && !starts.is_empty() {
        let start = starts[usize::from(u16::from_be_bytes([high, low])) % starts.len()];
        let end = (start..size).find(|&at| !is_digit(at)).unwrap_or(size);
        let extreme = EXTREMES.split(' ').cycle().nth(value.into()).unwrap();
        let changed = [&text[..start], extreme.as_bytes(), &text[end..]].concat();
        if changed.len() <= max_size {
            data[..changed.len()].copy_from_slice(&changed);
            return changed.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}
