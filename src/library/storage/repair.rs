//! Making the most of a damaged value.

use super::keys::Content;
use super::parse;
use super::trouble::Trouble;
use crate::library::format::{Salvaged, Stored};
use crate::library::migration;

/// What can be read of the value itself.
pub fn salvage<T: Stored>(key: &str, text: &str) -> Option<Salvaged<T>> {
    let upgraded = migration::upgrade_damaged(key, text);
    let salvaged = T::salvage(upgraded.as_deref().unwrap_or(text));
    salvaged.filter(|salvaged| salvaged.value.belongs_at(key))
}

/// The value to go on with, and what to tell the player. The mirror's copy is taken unless the remains are further on.
pub fn repair<T: Stored>(key: &str, text: &str, mirrored: Option<String>) -> (Option<T>, Trouble) {
    let copy = mirrored.and_then(|copy| parse::<T>(key, &copy).ok());
    let Some(Salvaged { value, moves_lost }) = salvage::<T>(key, text) else {
        let trouble = match copy {
            Some(_) => Trouble::Repaired,
            None => Trouble::Lost(Content::at(key)),
        };
        return (copy, trouble);
    };
    let whole_length = value.progress().saturating_add(moves_lost.unwrap_or(0));
    match (
        copy.filter(|copy| copy.progress() >= value.progress()),
        moves_lost,
    ) {
        (Some(copy), _) => {
            let trouble = Trouble::of_moves_lost(whole_length.saturating_sub(copy.progress()));
            (Some(copy), trouble)
        }
        (None, Some(count)) => (Some(value), Trouble::of_moves_lost(count)),
        (None, None) => (Some(value), Trouble::Lost(Content::at(key))),
    }
}
