//! Numbers as few bytes.

/// The largest half of a byte. It says that the rest of its number follows.
const FULL_HALF: u64 = 0xf;

/// As LEB128.
pub(super) fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Two numbers, which share one byte if they are small.
pub(super) fn push_pair(bytes: &mut Vec<u8>, pair: [u64; 2]) {
    let [high, low] = pair.map(|number| number.min(FULL_HALF) as u8);
    bytes.push(high << 4 | low);
    for rest in pair.into_iter().filter_map(|number| number.checked_sub(FULL_HALF)) {
        push_number(bytes, rest);
    }
}

pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self, count: u64) -> Option<&'a [u8]> {
        self.0.split_off(..usize::try_from(count).ok()?)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    pub fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let [byte] = self.array()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    pub fn pair(&mut self) -> Option<[u64; 2]> {
        let [byte] = self.array()?.map(u64::from);
        let mut whole = |half| if half == FULL_HALF { self.number()?.checked_add(half) } else { Some(half) };
        Some([whole(byte >> 4)?, whole(byte & FULL_HALF)?])
    }
}
