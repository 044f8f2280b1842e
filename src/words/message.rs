use serde::{Deserialize, Serialize};

use crate::engine::grid::Digit;
use crate::game::Day;

/// Something to say, in no language yet. It crosses between the page and the workers of one build, and is never stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// A message of the catalogue, by its number, with its arguments. [`say`] makes these.
    Entry(u16, Vec<Message>),
    Number(u64),
    /// A number that a child's board may show as a picture.
    Digit(Digit),
    /// The player's own text, or figures that read the same in any language.
    Verbatim(String),
    List(Joint, Vec<Message>),
    Date(Day, DateStyle),
    /// Cells in words, and the same like `r4c1`. The player chooses which is said.
    Cells(Box<[Message; 2]>),
}

/// They fit any grammar that a figure does, and screen readers know their names. The heart is asked for as text, not as emoji.
const PICTURE_SIGNS: [&str; 6] = ["●", "■", "▲", "★", "♥\u{fe0e}", "◆"];

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Joint {
    And,
    Or,
    Comma,
    Semicolon,
    Facts,
    Sentences,
    Digits,
    /// Figures that belong together, among other such runs.
    Run,
    Plus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DateStyle {
    /// "25 Dec 2026"
    Day,
    /// "25 Dec"
    DayWithoutYear,
    /// "December 2026"
    Month,
}

/// The message with this id in `locales/`: `say!(streak, days = 3)`. A variable may stand for `name = name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::ids::$id {
            $($name: $crate::words::Message::from($crate::words::say!(@value $name $($value)?))),*
        }
        .message()
    };
}
pub(crate) use say;

impl Message {
    #[inline(never)]
    pub(super) fn entry<const N: usize>(number: u16, arguments: [Self; N]) -> Self {
        Self::Entry(number, arguments.into())
    }

    pub fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(joint, items.into_iter().map(Into::into).collect())
    }

    /// How many things it names, for a verb to agree with. Alternatives count as one.
    pub(super) fn count(&self) -> u64 {
        match self {
            Self::Entry(_, arguments) => arguments.iter().map(Self::count).fold(1, u64::max),
            Self::List(Joint::Or, _)
            | Self::Number(_)
            | Self::Digit(_)
            | Self::Verbatim(_)
            | Self::Date(..) => 1,
            Self::List(_, items) => items.iter().map(Self::count).sum(),
            Self::Cells(forms) => forms[1].count(),
        }
    }

    pub(super) fn number(&self) -> Option<u64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Digit(digit) => Some(digit.get().into()),
            _ => None,
        }
    }

    /// As it is said of a board with pictures for digits.
    pub fn with_pictures(self) -> Self {
        say!(among_pictures, words = self.with_signs())
    }

    fn with_signs(self) -> Self {
        let all = |items: Vec<Self>| items.into_iter().map(Self::with_signs).collect();
        match self {
            Self::Digit(digit) => PICTURE_SIGNS
                .get(digit.index())
                .map_or(self, |&sign| Self::Verbatim(sign.to_owned())),
            Self::Entry(number, arguments) => Self::Entry(number, all(arguments)),
            Self::List(joint, items) => Self::List(joint, all(items)),
            Self::Number(_) | Self::Verbatim(_) | Self::Date(..) | Self::Cells(_) => self,
        }
    }

    /// The end of a list of digits, for a particle to agree with.
    pub(super) fn last_number(&self) -> Option<u64> {
        match self {
            Self::List(_, items) => items.last()?.last_number(),
            _ => self.number(),
        }
    }

    /// This, and then another sentence if there is one.
    pub fn then(self, next: impl Into<Option<Self>>) -> Self {
        match next.into() {
            Some(next) => Self::List(Joint::Sentences, vec![self, next]),
            None => self,
        }
    }
}

/// Says nothing.
impl Default for Message {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<u64> for Message {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Message {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u8> for Message {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<Digit> for Message {
    fn from(digit: Digit) -> Self {
        Self::Digit(digit)
    }
}
