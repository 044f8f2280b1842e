/// FNV-1a. Saves keep its values, so it never changes, as the standard library's hash may.
pub fn fingerprint(parts: impl IntoIterator<Item = u32>) -> u32 {
    parts.into_iter().fold(0x811c_9dc5, |hash, part| {
        (hash ^ part).wrapping_mul(0x0100_0193)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_has_its_published_value() {
        assert_eq!(super::fingerprint(b"foobar".map(u32::from)), 0xbf9c_f968);
    }
}
