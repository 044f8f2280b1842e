use crate::game::CollectionId;

/// Text by key, as localStorage keeps it.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// A collection's puzzles lie apart, where there is room for megabytes. Only workers and backups read them.
    fn file(&mut self, collection: CollectionId, filing: Filing);

    /// What a second copy of the store holds under this key, if there is one.
    fn mirrored(&self, _key: &str) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Blocked,
    Full,
}

#[derive(Clone, Copy)]
pub enum Filing<'a> {
    /// A line for each puzzle.
    Keep(&'a str),
    Drop,
    /// What has been dropped can be brought back until the page is left.
    BringBack,
}
