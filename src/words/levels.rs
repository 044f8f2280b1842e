//! The levels, in a player's words.

use super::{Message, say};
use crate::engine::logic::{Grade, Level};

/// "Level 2", or "Any".
pub fn level(level: Option<Level>) -> Message {
    level.map_or_else(
        || say!(any_level),
        |level| say!(level_name, level = level.number()),
    )
}

/// "about 7 min". The estimate is too rough for more than whole minutes, or half ones below five.
pub fn typical_time(grade: Grade, level: Level) -> Message {
    let seconds = level.typical_seconds(grade);
    let halves = (seconds + 15) / 30;
    match halves {
        ..10 if halves % 2 == 1 => say!(about_minutes_and_a_half, minutes = halves / 2),
        _ => say!(about_minutes, minutes = (seconds + 30) / 60),
    }
}

pub fn level_feel(grade: Grade, level: Level) -> Message {
    match (grade, level) {
        (Grade::Easy, Level::One) => say!(level_easy_1),
        (Grade::Easy, Level::Two) => say!(level_easy_2),
        (Grade::Easy, Level::Three) => say!(level_easy_3),
        (Grade::Medium, Level::One) => say!(level_medium_1),
        (Grade::Medium, Level::Two) => say!(level_medium_2),
        (Grade::Medium, Level::Three) => say!(level_medium_3),
        (Grade::Hard, Level::One) => say!(level_hard_1),
        (Grade::Hard, Level::Two) => say!(level_hard_2),
        (Grade::Hard, Level::Three) => say!(level_hard_3),
        (Grade::Expert, Level::One) => say!(level_expert_1),
        (Grade::Expert, Level::Two) => say!(level_expert_2),
        (Grade::Expert, Level::Three) => say!(level_expert_3),
        (Grade::Extreme, Level::One) => say!(level_extreme_1),
        (Grade::Extreme, Level::Two) => say!(level_extreme_2),
        (Grade::Extreme, Level::Three) => say!(level_extreme_3),
    }
}
