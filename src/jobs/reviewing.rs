//! What Review and the list of steps ask of a worker.

#[derive(Default)]
pub(super) struct Reviewing {}

impl Reviewing {
    pub fn answer(&mut self, _name: &str, _job: &str) -> Option<String> {
        None
    }
}
