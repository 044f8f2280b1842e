use super::keys::Content;
use super::store::StoreError;

/// Something about storage that the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave(StoreError),
    /// A value is from a newer release, and is left alone.
    Newer,
    /// A value was damaged, and nothing is lost.
    Repaired,
    /// A damaged game is kept without so many of its last moves.
    MovesLost(usize),
    /// A damaged value of this kind is lost, or some of it is.
    Lost(Content),
}

impl Trouble {
    pub(super) const fn of_moves_lost(count: usize) -> Self {
        match count {
            0 => Self::Repaired,
            _ => Self::MovesLost(count),
        }
    }
}
