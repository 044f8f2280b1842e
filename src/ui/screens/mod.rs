//! The screens behind the menu. State that only one of them cares about stays in it.

mod about;
mod backup;
mod calendar;
mod custom;
mod custom_search;
mod daily;
mod draft;
mod figure;
mod help;
mod import;
mod key_list;
mod language_field;
mod learn;
mod order_fields;
mod past_games;
mod replaced_text;
mod review;
mod settings;
mod share;
mod sheets;
mod statistics;
mod worker;

use leptos::prelude::*;

use self::about::About;
use self::backup::Backup;
use self::custom::Custom;
use self::daily::DailyPuzzles;
use self::help::HelpWithPuzzle;
use self::import::Import;
use self::key_list::KeyList;
use self::learn::Learn;
use self::past_games::PastGames;
use self::review::{Review, StepsOfGame};
use self::settings::SettingsForm;
use self::share::Share;
use self::sheets::Sheets;
pub use self::sheets::{WritePdf, write_pdf};
use self::statistics::StatisticsCards;
use super::pieces::Draw;

#[derive(Clone, Copy)]
pub struct Screens {
    pub about: Draw,
    pub backup: Draw,
    pub custom: Draw,
    pub daily: Draw,
    pub help: Draw,
    pub import: Draw,
    pub keys: Draw,
    pub past_games: Draw,
    pub settings: Draw,
    pub share: Draw,
    pub sheets: Draw,
    pub statistics: Draw,
}

pub fn table() -> Screens {
    Screens {
        about: |_| view! { <About /> }.into_any(),
        backup: |app| view! { <Backup app /> }.into_any(),
        custom: |app| view! { <Custom app /> }.into_any(),
        daily: |app| view! { <DailyPuzzles app /> }.into_any(),
        help: |app| view! { <HelpWithPuzzle app /> }.into_any(),
        import: |app| view! { <Import app /> }.into_any(),
        keys: |_| view! { <KeyList /> }.into_any(),
        past_games: |app| view! { <PastGames app /> }.into_any(),
        settings: |app| view! { <SettingsForm app /> }.into_any(),
        share: |app| view! { <Share app /> }.into_any(),
        sheets: |app| view! { <Sheets app /> }.into_any(),
        statistics: |app| view! { <StatisticsCards app /> }.into_any(),
    }
}

/// The screens that teach, which are a piece of their own.
#[derive(Clone, Copy)]
pub struct Coach {
    pub learn: Draw,
    pub review: Draw,
    pub steps: Draw,
}

pub fn coach() -> Coach {
    Coach {
        learn: |app| view! { <Learn app /> }.into_any(),
        review: |app| view! { <Review app /> }.into_any(),
        steps: |app| view! { <StepsOfGame app /> }.into_any(),
    }
}
