//! Asking for a hint or a nudge, and making the move that it explains.

use super::guide::Kind;
use super::play::Play;
use super::{Answer, Effect, Focus, Guide, Msg, Paging, Phase, Request, Route, Selection, Session};
use crate::engine::grid::CellSet;
use crate::game::{Action, Conclusion, Event, Game, Refusal};
use crate::jobs::{GiveHint, Sliced};
use crate::library::{GivenHint, HintDraft};
use crate::teach::{Hint, HintStyle, Question};
use crate::words::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hinting {
    /// While a nudge is under way, asking for one goes on with that.
    Ask(HintStyle),
    /// Takes up the [`Offer`] of the page that shows.
    Accept,
    /// Shows the wrong digits, and the lists that have lost their true candidate.
    Check,
}

/// What the page of a hint can do for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Apply,
    /// The player has made the step, or changed the notes that it started from.
    NextStep,
}

impl Msg for Hinting {
    fn handle(self, session: &mut Session) {
        match self {
            Self::Ask(HintStyle::Nudge) if session.is_nudge_under_way() => {
                session.go_on_with_nudge()
            }
            Self::Ask(style) => session.ask_for_hint(style),
            Self::Accept => session.accept_offer(),
            Self::Check => session.check(),
        }
    }
}

/// Makes the move of a step that was chosen from the list of them all.
pub struct Apply(pub Conclusion);

impl Msg for Apply {
    fn handle(self, session: &mut Session) {
        session.navigate(|session| session.trail.close_dialog());
        session.end_guide();
        session.apply(&self.0);
    }
}

/// A hint that a worker is looking for.
pub(super) struct Asked {
    job: GiveHint,
    purpose: Purpose,
}

#[derive(Clone, Copy)]
enum Purpose {
    New,
    /// It has been paid for and given already, before the game was last put away.
    Recalled {
        is_open: bool,
    },
}

impl Msg for Answer<GiveHint> {
    fn handle(self, session: &mut Session) {
        let is_playing = session.phase() == Phase::Playing;
        let Some(play) = &mut session.play else {
            return;
        };
        // A hint for another game is not awaited, and one for a board that has changed may no longer fit.
        let Some(Asked { purpose, .. }) = play.hint_asked.take_if(|asked| asked.job == self.job)
        else {
            return;
        };
        if let Purpose::Recalled { is_open } = purpose {
            return session.hear_of_recalled_hint(self, is_open);
        }
        let fits = play.game.working() == self.job.0.working;
        let was_searching = play.guide.as_ref().and_then(Guide::progress).is_some();
        if was_searching {
            session.end_guide();
        }
        match self.reply {
            Ok(Sliced::Going(progress)) if fits && is_playing => {
                if !was_searching {
                    session.announce(progress.clone());
                }
                session.show_guide(Guide::new(Vec::new(), Kind::Searching(progress)));
                return session.await_hint(self.job, purpose);
            }
            Ok(Sliced::Done(hint)) if fits => session.open_hint(hint, self.job.0),
            Err(reason) if fits => session.say(reason),
            _ => {}
        }
        if was_searching {
            session
                .effects
                .insert(0, Effect::Focus(Focus::BoardIfInGuide));
        }
    }
}

impl Session {
    pub fn can_hint(&self) -> bool {
        self.tutorial().is_none() && self.game().is_some_and(Game::can_hint)
    }

    pub fn offer(&self) -> Option<Offer> {
        let guide = self.guide().filter(|_| self.phase() == Phase::Playing)?;
        let is_followed = self
            .game()?
            .has_followed(guide.page()?.conclusion.as_ref()?);
        match guide.is_nudge() && !self.is_nudge_under_way() {
            true => Some(Offer::NextStep),
            false => (!is_followed).then_some(Offer::Apply),
        }
    }

    /// Whether a hint has been closed, and still fits the board.
    pub fn can_reopen_hint(&self) -> bool {
        self.phase() == Phase::Playing
            && !self.trail.has(Route::Hint)
            && self
                .kept_guide()
                .is_some_and(|guide| guide.kind == Kind::Hint || self.is_nudge_under_way())
    }

    /// A hint is about the digits as they stand, so notes do not end it. One that is written would not show under its
    /// diagram, so that closes it.
    pub(super) fn keep_guide_through(&mut self, event: Option<Event>, has_same_digits: bool) {
        let is_hint = self
            .kept_guide()
            .is_some_and(|guide| matches!(guide.kind, Kind::Hint | Kind::Nudge(_)));
        match event {
            _ if !is_hint || !has_same_digits => self.end_guide(),
            Some(Event::Restarted | Event::SolutionSeen | Event::Nudged) => self.end_guide(),
            Some(
                Event::NoteAdded(_)
                | Event::Painted(_)
                | Event::Tinted(..)
                | Event::Erased
                | Event::Checked,
            ) => self.close_guide(),
            _ => {}
        }
    }

    pub(super) fn end_closed_search(&mut self) {
        if self.kept_guide().and_then(Guide::progress).is_some() && self.guide().is_none() {
            self.end_guide();
        }
    }

    /// History may lead back to a closed nudge that the notes have since left behind.
    pub(super) fn end_stale_nudge(&mut self) {
        if self.guide().is_some_and(Guide::is_nudge) && !self.is_nudge_under_way() {
            self.end_guide();
        }
    }

    /// Whether its step is still to be made, and the notes have changed by nothing else.
    fn is_nudge_under_way(&self) -> bool {
        let Some((
            Guide {
                kind: Kind::Nudge(before),
                pages,
                ..
            },
            game,
        )) = self.kept_guide().zip(self.game())
        else {
            return false;
        };
        let Some(step) = pages.last().and_then(|page| page.conclusion.as_ref()) else {
            return false;
        };
        let is_expected = |struck| {
            before.contains(struck)
                || matches!(step, Conclusion::Remove(gone) if gone.contains(struck))
        };
        let now = game.working().struck;
        !game.has_followed(step)
            && now.iter().all(is_expected)
            && before.iter().all(|struck| now.contains(struck))
    }

    fn go_on_with_nudge(&mut self) {
        match self.guide().map(Guide::place) {
            None if self.phase() != Phase::Playing => {}
            None => self.navigate(|session| session.trail.open(Route::Hint)),
            Some((number, total)) if number < total => Paging::Next.handle(self),
            Some(_) => self.accept_offer(),
        }
    }

    fn accept_offer(&mut self) {
        let Some((offer, guide)) = self.offer().zip(self.guide()) else {
            return;
        };
        let is_nudge = guide.is_nudge();
        match (offer, guide.page().and_then(|page| page.conclusion.clone())) {
            (Offer::Apply, Some(conclusion)) => {
                self.apply(&conclusion);
                if is_nudge {
                    self.end_guide();
                } else if let Some(guide) = self.play.as_mut().and_then(|play| play.guide.as_mut())
                {
                    guide.link = None;
                    Paging::Next.handle(self);
                }
            }
            _ => self.ask_for_hint(HintStyle::Nudge),
        }
    }

    fn apply(&mut self, conclusion: &Conclusion) {
        let mark = self.settings.candidate_mark();
        let done = match *conclusion {
            Conclusion::Place((cell, _)) => self.act(Action::Reveal(cell)).and(None),
            Conclusion::Remove(ref gone) => self
                .edit(&|game| game.strike(gone, mark))
                .then(|| say!(applied_removal, count = gone.len())),
            Conclusion::Restore(lost) => self
                .edit(&|game| game.restore(lost))
                .then(|| say!(applied_return, digit = lost.1)),
        };
        if let (Some(_), Conclusion::Remove(gone)) = (&done, conclusion)
            && let Some(&(cell, _)) = gone.first()
        {
            self.select(Selection::only(cell));
        }
        let is_paid = self
            .game()
            .is_some_and(|game| game.is_strict() && game.has_open_nudge());
        if let Some(done) = done {
            self.say(done.then(is_paid.then(|| say!(next_nudge_is_free))));
        }
    }

    fn ask_for_hint(&mut self, style: HintStyle) {
        let is_ready = self.phase() == Phase::Playing && self.tutorial().is_none();
        let Some(play) = self.play.as_ref().filter(|play| {
            is_ready
                && !matches!(
                    play.hint_asked,
                    Some(Asked {
                        purpose: Purpose::New,
                        ..
                    })
                )
        }) else {
            return;
        };
        let game = &play.game;
        if !game.can_hint() {
            return self.refuse(if game.is_in_trial() {
                Refusal::InTrial
            } else {
                Refusal::NoHintsLeft
            });
        }
        let (puzzle, working, paid) = (*game.puzzle(), game.working(), game.attempt().nudged);
        // Naming a struck candidate gives its cell away. Where the hint costs nothing, that must be the cell that has
        // been paid for, or else striking and asking would give away one cell after another.
        let is_free = game.is_strict() && game.has_open_nudge();
        let would_give_more = working
            .lost(&puzzle)
            .next()
            .is_some_and(|(cell, _)| Some(cell) != paid);
        let judges_notes = game.hints_left() != Some(0) && !(is_free && would_give_more);
        let question = Question {
            puzzle,
            working,
            paid,
            judges_notes,
            style,
        };
        self.await_hint(GiveHint(question), Purpose::New);
    }

    pub(super) fn ask_again_for_hint(&mut self, question: Question, is_open: bool) {
        if self
            .play
            .as_ref()
            .is_some_and(|play| play.hint_asked.is_none() && play.guide.is_none())
        {
            self.await_hint(GiveHint(question), Purpose::Recalled { is_open });
        }
    }

    fn await_hint(&mut self, job: GiveHint, purpose: Purpose) {
        if let Some(play) = &mut self.play {
            play.hint_asked = Some(Asked {
                job: job.clone(),
                purpose,
            });
        }
        self.emit(Effect::Ask(Request::Hint(job)));
    }

    fn hear_of_recalled_hint(&mut self, Answer { job, reply }: Answer<GiveHint>, is_open: bool) {
        let HintDraft(asked) = self.library.draft();
        let fits = |play: &&mut Play| {
            play.guide.is_none() && asked.is_some_and(|asked| asked.board == play.game.board())
        };
        match (reply, self.play.as_mut().filter(fits)) {
            (Ok(Sliced::Going(_)), Some(_)) => self.await_hint(job, Purpose::Recalled { is_open }),
            (Ok(Sliced::Done(hint)), Some(play)) => {
                play.guide = Some(guide_of(hint, job.0));
                if is_open && self.route().is_none() && self.can_reopen_hint() {
                    self.navigate(|session| session.trail.open(Route::Hint));
                }
            }
            _ => {}
        }
    }

    fn open_hint(&mut self, hint: Hint, asked: Question) {
        let is_nudge = asked.style == HintStyle::Nudge;
        let action = if is_nudge {
            Action::Nudge(hint.cell)
        } else {
            Action::Reveal(hint.cell)
        };
        if self.act(action).is_none() || self.phase() == Phase::Over {
            return;
        }
        if is_nudge {
            // The eye is to go where the nudge points, and not to the cell that was selected.
            self.select_cells(CellSet::EMPTY);
        }
        let kept = self.game().map(|game| GivenHint {
            game: game.id(),
            attempt: game.attempt().number,
            board: game.board(),
            working: asked.working.clone(),
            paid: asked.paid,
            judges_notes: asked.judges_notes,
            is_nudge,
        });
        self.library.keep_draft(&HintDraft(kept));
        self.show_guide(guide_of(hint, asked));
    }

    fn check(&mut self) {
        let Some((event, game)) = self.act(Action::Check).zip(self.game()) else {
            return;
        };
        let lost: CellSet = game
            .working()
            .lost(game.puzzle())
            .map(|lost| lost.0)
            .collect();
        if !lost.is_empty() {
            let report = words::event(event, game).then(words::lost_candidates(lost));
            self.select_cells(lost);
            self.say(report);
        }
    }

    fn select_cells(&mut self, cells: CellSet) {
        let cursor = cells.first().unwrap_or(self.input().selection.cursor);
        self.select(Selection { cursor, cells });
    }
}

fn guide_of(hint: Hint, asked: Question) -> Guide {
    let kind = match asked.style {
        HintStyle::Full => Kind::Hint,
        HintStyle::Nudge => Kind::Nudge(asked.working.struck),
    };
    Guide::new(hint.pages, kind)
}
