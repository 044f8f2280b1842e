/// The file that comes with a job.
pub trait JobFile {
    /// Up to so many bytes from this place on, and none at the end. `None` if the browser cannot read it.
    fn read(&self, start: usize, length: usize) -> Option<Vec<u8>>;

    /// All of it, as UTF-8 unless a byte order mark says otherwise.
    fn text(&self) -> Option<String>;
}

#[cfg(any(test, fuzzing))]
impl JobFile for &str {
    fn read(&self, start: usize, length: usize) -> Option<Vec<u8>> {
        Some(self.bytes().skip(start).take(length).collect())
    }

    fn text(&self) -> Option<String> {
        Some(self.to_string())
    }
}
