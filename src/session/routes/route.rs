//! What can be open, and its address.

use super::screens::Screen;
use crate::engine::logic::Technique;
use crate::engine::notation::daily_link;
use crate::game::GameId;

/// How an address that holds a puzzle starts.
pub const LINK: &str = "#p=";

/// Whether a fragment holds a puzzle, as a daily's link does too.
pub fn is_link(fragment: &str) -> bool {
    fragment.starts_with(LINK) || fragment.starts_with(daily_link::PREFIX)
}

/// One thing that is open over the bare board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Hint,
    Walkthrough,
    /// An inner case of either, this many levels in.
    Case(usize),
    Solution,
    Tutorial,
    Screen(Screen),
    // The rest are steps within a screen.
    Rules,
    AllLessons,
    Lesson(Technique),
    Practice(Technique),
    HelpBoard,
    HelpCorners,
    Typing,
    /// An entry of the imported collection, from 0.
    Entry(usize),
    EntriesInPrint,
    OpenSet,
    /// The review of a finished game that is not on screen.
    PastGame(GameId),
}

impl Route {
    /// `None` for what opens beside the board, and not in the dialog.
    pub const fn screen(self) -> Option<Screen> {
        match self {
            Self::Hint | Self::Walkthrough | Self::Case(_) | Self::Solution | Self::Tutorial => {
                None
            }
            Self::Screen(screen) => Some(screen),
            Self::Rules | Self::AllLessons | Self::Lesson(_) | Self::Practice(_) => {
                Some(Screen::Learn)
            }
            Self::HelpBoard | Self::HelpCorners => Some(Screen::Help),
            Self::Typing | Self::Entry(_) | Self::EntriesInPrint => Some(Screen::Import),
            Self::OpenSet => Some(Screen::Sheets),
            Self::PastGame(_) => Some(Screen::Review),
        }
    }

    /// The class by which the style sheets give the dialog the room that it can use.
    pub fn size(self) -> &'static str {
        match self {
            Self::OpenSet | Self::EntriesInPrint => "for-pages",
            Self::HelpBoard => "for-boards for-help-board",
            Self::HelpCorners => "for-boards",
            _ => self.screen().map_or("", Screen::size),
        }
    }

    /// The way to this from the bare board, for someone who arrives by its address.
    pub fn way_here(self) -> Vec<Self> {
        let mut way = match (self, self.screen()) {
            (Self::Practice(technique), _) => Self::Lesson(technique).way_here(),
            (Self::PastGame(_), _) => vec![Self::Screen(Screen::PastGames)],
            (Self::Screen(_), _) | (_, None) => Vec::new(),
            (_, Some(screen)) => vec![Self::Screen(screen)],
        };
        way.push(self);
        way
    }

    pub fn address(self) -> String {
        let number;
        let parts: &[&str] = match self {
            Self::Hint => &["hint"],
            Self::Walkthrough => &["walkthrough"],
            Self::Case(1) => &["case"],
            Self::Case(_) => &["case/inner"],
            Self::Solution => &["solution"],
            Self::Tutorial => &["tutorial"],
            Self::Screen(screen) => &[screen.path()],
            Self::Rules => &["learn/rules"],
            Self::AllLessons => &["learn/all"],
            Self::Lesson(technique) => &["learn/", technique.slug()],
            Self::Practice(technique) => &["learn/", technique.slug(), "/practice"],
            Self::HelpBoard => &["help/board"],
            Self::HelpCorners => &["help/corners"],
            Self::Typing => &["import/type"],
            Self::Entry(index) => {
                number = (index as u64 + 1).to_string();
                &["import/", &number]
            }
            Self::EntriesInPrint => &["import/print"],
            Self::OpenSet => &["sheets/print"],
            Self::PastGame(id) => {
                number = id.to_string();
                &["past-games/", &number]
            }
        };
        parts
            .iter()
            .fold("#/".to_owned(), |address, part| address + part)
    }

    /// Forgives capitals and a slash at the end.
    pub fn at(address: &str) -> Option<Self> {
        let address = address.strip_suffix('/').unwrap_or(address);
        let last = address.rsplit('/').next()?;
        let number = last.parse::<usize>().ok();
        let entry = number
            .and_then(|number| number.checked_sub(1))
            .map(Self::Entry);
        Self::all_but_entries()
            .into_iter()
            .chain(entry)
            .chain(GameId::parse(last).map(Self::PastGame))
            .find(|route| route.address().eq_ignore_ascii_case(address))
    }

    pub(in crate::session) fn all_but_entries() -> Vec<Self> {
        let mut routes = vec![
            Self::Hint,
            Self::Walkthrough,
            Self::Case(1),
            Self::Case(2),
            Self::Solution,
            Self::Tutorial,
            Self::Rules,
            Self::AllLessons,
            Self::HelpBoard,
            Self::HelpCorners,
            Self::Typing,
            Self::EntriesInPrint,
            Self::OpenSet,
        ];
        for &screen in Screen::ALL {
            routes.push(Self::Screen(screen));
        }
        for &technique in Technique::ALL {
            routes.push(Self::Lesson(technique));
            routes.push(Self::Practice(technique));
        }
        routes
    }
}
