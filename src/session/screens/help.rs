//! Help with my puzzle: copying in a half-done puzzle, to have it checked and to go on with nudges.

use super::editor::{Editing, Editor};
use super::picture::{Pictures, Scanning};
use super::text_box::{Brought, TextBox};
use super::{Model, Update, WORKER};
use crate::engine::grid::{Cell, CellSet, Digit, Grid};
use crate::game::{Author, Game, GameId, Origin, Transcript};
use crate::jobs::{CheckCopy, Finding, Opened, Pasted, ReadPasted};
use crate::library::{EditorDraft, HelpDraft};
use crate::session::making::{Opening, Sequel};
use crate::session::task::{Report, Task};
use crate::session::{Context, Response, Route, Screen};
use crate::words::{self, Joint, Message, say};

/// Any more right digits are only shown.
const MOST_NAMED: usize = 2;

pub struct Help {
    editor: Editor,
    text_box: TextBox,
    pictures: Pictures,
    /// The games that have gone on from the board, each with the entries that it then had.
    games: Vec<(GameId, Grid)>,
    reading: Option<(Task<ReadPasted>, Brought)>,
    /// Why the last text that was brought in could not be read.
    refusal: Option<Message>,
    checking: Task<CheckCopy>,
    /// With the board that it is about. It stays until the next has come, so that nothing flickers.
    finding: (Transcript, Finding),
    failure: Option<Message>,
    /// The board has just come in, and has not been judged.
    is_new: bool,
    /// Only until the next change, so that no digit is given away unasked.
    is_revealing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Helping {
    Type(String),
    BringBackText,
    ReadBox,
    Bring(Brought),
    Scan(Scanning),
    TypeNew,
    Edit(Editing),
    ToggleRightDigits,
    /// With no clock and no limits, starting with a nudge.
    Nudge,
    /// As any puzzle from elsewhere is played.
    Play,
}

impl Update<Help> for Helping {
    fn update(self, help: &mut Help, cx: &mut Context) {
        if matches!(
            self,
            Self::Type(_)
                | Self::BringBackText
                | Self::ReadBox
                | Self::Bring(_)
                | Self::Scan(Scanning::Read(_))
        ) {
            (help.reading, help.refusal) = (None, None);
            help.pictures.cancel();
        }
        match self {
            Self::Type(text) => help.text_box.set(text),
            Self::BringBackText => help.text_box.bring_back(),
            Self::ReadBox => help.read(Brought::Text(help.text_box.text().to_owned()), cx),
            Self::Bring(brought) => help.read(brought, cx),
            Self::Scan(scanning) => {
                if let Some(read) = help.pictures.update(scanning, cx) {
                    let transcript = Transcript::new(read.givens, read.entries, read.doubtful);
                    help.take(
                        transcript,
                        help.pictures.latest(),
                        Some(say!(picture_compare)),
                        cx,
                    );
                }
            }
            Self::TypeNew => help.take(Transcript::default(), None, None, cx),
            Self::Edit(editing) => help.editor.edit(editing),
            Self::ToggleRightDigits => help.is_revealing = help.has_wrong() && !help.is_revealing,
            Self::Nudge => help.go_on(Origin::Helped, Sequel::CheckAndNudge, cx),
            Self::Play => help.go_on(Origin::Imported, Sequel::Check, cx),
        }
        help.keep_and_check(cx);
    }
}

impl Model for Help {
    fn hear(&mut self, response: &Response, cx: &mut Context) {
        let read = self
            .reading
            .as_mut()
            .and_then(|(task, brought)| Some((task.hear(response, cx)?, brought.clone())));
        match (read, self.checking.hear(response, cx)) {
            (Some((Report::Done(pasted), brought)), _) => self.take_pasted(pasted, &brought, cx),
            (Some((Report::Failed(reason), brought)), _) => self.refuse(reason, &brought, cx),
            (_, Some(Report::Done(finding))) => {
                // If givens that have just come in make no puzzle, the next digits will be to mend them.
                if std::mem::take(&mut self.is_new) && !finding.is_puzzle {
                    self.editor.edit(Editing::Author(Author::Printer));
                }
                (self.finding, self.failure) = ((self.editor.transcript(), finding), None);
            }
            (_, Some(Report::Failed(reason))) => self.failure = Some(reason),
            _ => return,
        }
        self.keep_and_check(cx);
    }

    fn follow_route(&mut self, cx: &mut Context) {
        self.pictures.follow_route(cx);
        self.checking.cancel();
        self.check(cx);
    }
}

impl Help {
    pub fn new(cx: &Context) -> Self {
        let HelpDraft(draft) = cx.library.draft();
        Self {
            editor: Editor::new(&draft),
            text_box: TextBox::new(draft.text),
            pictures: Pictures::default(),
            games: draft.games,
            reading: None,
            refusal: None,
            checking: Task::default(),
            finding: Default::default(),
            failure: None,
            is_new: false,
            is_revealing: false,
        }
    }

    pub const fn editor(&self) -> &Editor {
        &self.editor
    }

    pub const fn text_box(&self) -> &TextBox {
        &self.text_box
    }

    pub const fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    pub const fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref()
    }

    pub const fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    pub const fn is_revealing(&self) -> bool {
        self.is_revealing
    }

    pub const fn has_wrong(&self) -> bool {
        !self.finding.1.wrong.is_empty()
    }

    pub const fn is_playable(&self) -> bool {
        self.finding.1.opened.is_some()
    }

    /// The givens that may be miscopied, and the wrong entries, of those that have not changed since they were judged.
    pub fn faults(&self) -> (CellSet, CellSet) {
        let ((judged, finding), board) = (&self.finding, self.editor.transcript());
        let held = |board: &Transcript, cell| (board.digit(cell), board.author(cell));
        let unchanged: CellSet = Cell::all()
            .filter(|&cell| held(judged, cell) == held(&board, cell))
            .collect();
        (finding.suspects & unchanged, finding.wrong & unchanged)
    }

    pub fn right_digit(&self, cell: Cell) -> Option<Digit> {
        let (_, Finding { wrong, opened, .. }) = &self.finding;
        (self.is_revealing && wrong.contains(cell)).then_some(opened.as_ref()?.puzzle.answer(cell))
    }

    /// All that is said of the board.
    pub fn verdict(&self) -> Message {
        let (_, Finding { text, wrong, .. }) = &self.finding;
        let name = |cell| {
            Some(say!(
                help_right_digit,
                cell = words::cell(cell),
                digit = self.right_digit(cell)?
            ))
        };
        let text = match (self.is_revealing, wrong.len()) {
            (false, _) | (_, 0) => text.clone(),
            (true, ..=MOST_NAMED) => Message::list(Joint::Sentences, wrong.iter().filter_map(name)),
            (true, _) => say!(help_right_digits),
        };
        let text = match self.editor.transcript().doubtful().len() {
            0 => text,
            count => say!(help_doubts, count).then(text),
        };
        text.then(self.editor.remark().cloned())
    }

    fn keep_and_check(&mut self, cx: &mut Context) {
        let draft = self.editor.draft(self.text_box.text());
        cx.library.keep_draft(&HelpDraft(EditorDraft {
            games: self.games.clone(),
            ..draft
        }));
        self.check(cx);
    }

    fn check(&mut self, cx: &mut Context) {
        let board = self.editor.transcript();
        let job = CheckCopy(*board.givens(), *board.entries());
        if cx.routes.top() == Some(Route::HelpBoard) && self.checking.job() != Some(&job) {
            self.is_new &= self.checking.job().is_none();
            self.is_revealing = false;
            self.checking = Task::start(job, WORKER, cx);
        }
    }

    fn read(&mut self, brought: Brought, cx: &mut Context) {
        // If it is refused, it can be mended in the text box.
        if let Brought::Text(text) = &brought {
            self.text_box.replace(text.clone());
        }
        match brought.attachment() {
            Ok(text) => {
                self.reading = Some((
                    Task::start_on(ReadPasted(cx.random()), text, WORKER, cx),
                    brought,
                ))
            }
            Err(reason) => self.refuse(reason, &brought, cx),
        }
    }

    fn take_pasted(&mut self, pasted: Pasted, brought: &Brought, cx: &mut Context) {
        if matches!(brought, Brought::Text(_)) {
            self.text_box.set(String::new());
        }
        self.take(
            Transcript::new(pasted.givens, pasted.entries, CellSet::EMPTY),
            None,
            pasted.remark,
            cx,
        );
    }

    /// Goes back to the first step, and says why.
    fn refuse(&mut self, reason: Message, brought: &Brought, cx: &mut Context) {
        self.refusal = Some(Message::list(
            Joint::Facts,
            brought.file_name().into_iter().chain([reason]),
        ));
        cx.go_to(Route::Screen(Screen::Help));
    }

    fn take(
        &mut self,
        transcript: Transcript,
        picture: Option<u32>,
        remark: Option<Message>,
        cx: &mut Context,
    ) {
        self.editor.take(transcript, picture, remark);
        (self.is_new, self.refusal) = (true, None);
        self.checking.cancel();
        cx.go_to(Route::HelpBoard);
    }

    fn go_on(&mut self, origin: Origin, sequel: Sequel, cx: &mut Context) {
        let is_judged = !self.checking.is_running() && self.failure.is_none();
        let Some(opened) = self.finding.1.opened.clone().filter(|_| is_judged) else {
            return;
        };
        cx.library.drop_old_helped_games();
        let opening = self.game_for(&opened, origin, cx);
        let is_of_this_puzzle = |id| {
            cx.library
                .game(id)
                .is_some_and(|game| *game.puzzle() == opened.puzzle && !game.is_over())
        };
        self.games
            .retain(|&(id, _)| id != opening.game.id() && is_of_this_puzzle(id));
        self.games
            .push((opening.game.id(), opened.position.entries));
        cx.open(opening.then(Some(sequel)));
    }

    /// A game that has gone on from this board is resumed with whatever has been changed here since, so that coming back
    /// neither loses its moves nor begins a second game.
    fn game_for(&self, opened: &Opened, origin: Origin, cx: &mut Context) -> Opening {
        let entries = opened.position.entries;
        let fresh =
            Game::new(cx.new_id(), origin, opened.puzzle, opened.grade).with_entries(&entries);
        let with_its_copy = |game: Game| {
            let copied = self
                .games
                .iter()
                .find(|(id, _)| *id == game.id())
                .map(|(_, copied)| *copied);
            let is_same = game.has_begun_as(&fresh) || game.position().entries == entries;
            Some((game, copied.or(is_same.then_some(entries))?))
        };
        let under_way = |game: &Game| !game.is_over() && game.origin() == origin;
        let known = cx
            .library
            .games_of(&opened.puzzle)
            .filter(under_way)
            .find_map(with_its_copy);
        match known {
            Some((mut game, copied)) => {
                game.copy_in(
                    Cell::all()
                        .filter(|&cell| copied.get(cell) != entries.get(cell))
                        .collect(),
                    &entries,
                );
                let newer = cx.library.save(&mut game, cx.now.seconds).err();
                Opening::stored(newer.map_or(game, |newer| *newer))
            }
            None if fresh.is_helped() => Opening::fresh(fresh),
            None => Opening::fresh(cx.library.in_light_of_past(fresh)),
        }
    }
}
