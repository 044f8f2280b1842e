//! The letters that end a link, and show whether it arrived whole.

pub(super) const BASE: u32 = 23;
pub(super) const CHECK_LETTERS: usize = 3;

pub(super) fn letter(number: u32) -> char {
    char::from(b'a' + (number % BASE) as u8)
}

/// The modulus is a prime, so any one changed character changes the check.
pub(super) fn check(bytes: impl Iterator<Item = u8>) -> String {
    let sum = bytes.fold(1, |sum, byte| (sum * 131 + u32::from(byte)) % 12_163);
    [sum / BASE / BASE, sum / BASE, sum]
        .map(letter)
        .iter()
        .collect()
}
