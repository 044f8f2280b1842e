//! A box for a puzzle's text, and what may be pasted or dropped instead.

use crate::engine::notation::{MOST_BYTES, ReadError};
use crate::library::EditorDraft;
use crate::session::Attachment;
use crate::words::{self, Message, say};

/// So many replaced texts outlive the screen.
const MOST_KEPT: usize = 3;

/// What has been pasted, dropped or chosen, unless it is a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Brought {
    Text(String),
    /// A file, or with no name a text that is too long for the box. The browser holds it.
    Bulky {
        name: Option<String>,
        bytes: u64,
    },
}

impl Brought {
    /// One that is too large is refused unread.
    pub(super) fn attachment(&self) -> Result<Attachment, Message> {
        match self {
            Self::Text(text) => Ok(Attachment::Text(text.clone())),
            Self::Bulky { bytes, .. } if *bytes <= MOST_BYTES as u64 => Ok(Attachment::File),
            Self::Bulky { .. } => Err(say!(
                as_sentence,
                clause = words::read_error(&ReadError::TooLarge)
            )),
        }
    }

    pub(super) fn file_name(&self) -> Option<&str> {
        match self {
            Self::Bulky { name, .. } => name.as_deref(),
            Self::Text(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextBox {
    text: String,
    /// What stood there until a paste or a drop elsewhere took its place, the latest last. The box's own undo knows nothing
    /// of that.
    replaced: Vec<String>,
}

impl TextBox {
    pub(super) fn new(draft: &EditorDraft) -> Self {
        Self {
            text: draft.text.clone(),
            replaced: draft.replaced_texts.clone(),
        }
    }

    /// Adds its part to a draft.
    pub(super) fn keep_in(&self, draft: EditorDraft) -> EditorDraft {
        let too_old = self.replaced.len().saturating_sub(MOST_KEPT);
        EditorDraft {
            text: self.text.clone(),
            replaced_texts: self.replaced[too_old..].to_vec(),
            ..draft
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub const fn can_bring_back(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub(super) fn set(&mut self, text: String) {
        self.text = text;
    }

    pub(super) fn add(&mut self, text: &str) {
        self.text = [&self.text, text]
            .join("\n")
            .trim_start_matches('\n')
            .to_owned();
    }

    pub(super) fn replace(&mut self, text: String) {
        let lost = self.swap_for(text);
        self.replaced.extend(lost);
    }

    /// The text is done with, and the one that it replaced comes back.
    pub(super) fn finish(&mut self) {
        self.text = self.replaced.pop().unwrap_or_default();
    }

    /// The box's own text goes to the far end, so that asking again and again goes round them all.
    pub(super) fn bring_back(&mut self) {
        if let Some(lost) = self.replaced.pop().and_then(|latest| self.swap_for(latest)) {
            self.replaced.insert(0, lost);
        }
    }

    /// Gives the old text, unless it is blank or the same.
    fn swap_for(&mut self, text: String) -> Option<String> {
        let old = std::mem::replace(&mut self.text, text);
        self.replaced
            .retain(|kept| *kept != self.text && *kept != old);
        Some(old).filter(|old| !old.trim().is_empty() && *old != self.text)
    }
}
