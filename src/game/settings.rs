use serde::{Deserialize, Serialize};

use super::{Mark, Rules};
use crate::engine::generate::Order;
use crate::engine::logic::Grade;

/// The player's choices. A missing field takes its default, so adding one needs no new format version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// What New game offers first.
    pub order: Order,
    /// What Custom offers first.
    pub custom: Option<Order>,
    pub theme: Theme,
    pub switches: Switches,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            order: Order::new(Grade::Easy),
            custom: None,
            theme: Theme::System,
            switches: Switches(0),
        }
    }
}

impl Settings {
    pub const fn has(&self, switch: Switch) -> bool {
        self.switches.0 >> switch as u16 & 1 == 1
    }

    pub const fn set(&mut self, switch: Switch, is_on: bool) {
        self.switches.0 = self.switches.0 & !(1 << switch as u16) | (is_on as u16) << switch as u16;
    }

    pub const fn rules(&self) -> Rules {
        match (self.has(Switch::Relaxed), self.has(Switch::HideErrors)) {
            (false, _) => Rules::Strict,
            (true, false) => Rules::Relaxed,
            (true, true) => Rules::Unchecked,
        }
    }

    /// Where candidates are filled in. Those who use both kinds of mark keep candidates in the centre.
    pub const fn candidate_mark(&self) -> Mark {
        if self.has(Switch::ExtraMarks) {
            Mark::Centre
        } else {
            Mark::Corner
        }
    }

    pub fn kept_mark(&self) -> Option<Mark> {
        self.has(Switch::KeepNotes).then(|| self.candidate_mark())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
    Contrast,
}

impl Theme {
    /// As it is stored, and as the style sheets know it.
    pub const fn code(self) -> &'static str {
        ["system", "light", "dark", "contrast"][self as usize]
    }
}

/// A choice that is off until the player turns it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Relaxed,
    HideErrors,
    DigitFirst,
    KeepNotes,
    ExtraMarks,
    LeftHanded,
    BoardKeysOnly,
    NoClock,
    NoPeers,
    NoSame,
    NoSameNotes,
    NoClashes,
}

/// In the order of [`Switch`].
const SWITCH_NAMES: &str = "relaxed hide-errors digit-first keep-notes extra-marks left-handed board-keys-only \
    no-clock no-peers no-same no-same-notes no-clashes";

/// Stored as names with spaces between, which the style sheets select on as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Switches(u16);

impl From<String> for Switches {
    fn from(names: String) -> Self {
        let bit = |name| SWITCH_NAMES.split(' ').position(|known| known == name);
        Self(
            names
                .split(' ')
                .filter_map(bit)
                .fold(0, |bits, bit| bits | 1 << bit),
        )
    }
}

impl From<Switches> for String {
    fn from(Switches(bits): Switches) -> Self {
        let names = SWITCH_NAMES
            .split(' ')
            .enumerate()
            .filter(|(bit, _)| bits >> bit & 1 == 1);
        let mut text: Self = names.flat_map(|(_, name)| [name, " "]).collect();
        text.pop();
        text
    }
}
