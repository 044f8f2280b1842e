/// The file that comes with a job.
pub trait JobFile {
    /// Up to so many bytes from this place on, and none at the end. `None` if the browser cannot read it.
    fn read(&self, start: usize, length: usize) -> Option<Vec<u8>>;

    /// All of it, as UTF-8 unless a byte order mark says otherwise.
    fn text(&self) -> Option<String>;
}

/// For a job that has none.
#[cfg(any(test, fuzzing))]
impl JobFile for () {
    fn read(&self, _: usize, _: usize) -> Option<Vec<u8>> {
        None
    }

    fn text(&self) -> Option<String> {
        None
    }
}
