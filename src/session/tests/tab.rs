//! A browser tab with no browser: it does what the effects ask, and holds workers' answers back until told.

use super::super::history::{HistoryStep, next_step};
use super::*;
use crate::jobs::{Job, JobRunner, wire};
use crate::session::screens::{Close, Model, Open, Tell, Update};
use crate::words::say;

pub struct Tab {
    pub session: Session,
    pub now: Now,
    /// In the order of asking. `None` stands for the first puzzle.
    pub pending: Vec<Option<Request>>,
    /// Apart from those, as one is nearly always under way.
    pub stocking: Vec<Request>,
    /// The page is never idle until it has finished starting.
    pub is_starting: bool,
    /// What has been brought in.
    pub file: String,
    pub announcement: String,
    pub effects: Vec<Effect>,
    /// The site's entries in the browser's history, and which of them the tab is on.
    pub entries: Vec<Vec<String>>,
    pub place: usize,
    store: MemoryStore,
    runner: JobRunner,
    seed: u64,
}

impl Tab {
    pub fn open(store: &MemoryStore, fragment: &str, seed: u64) -> Self {
        Self::load(
            store,
            Navigate::Followed(fragment.to_owned()),
            seed,
            vec![Vec::new()],
            0,
        )
    }

    fn load(
        store: &MemoryStore,
        address: Navigate,
        seed: u64,
        entries: Vec<Vec<String>>,
        place: usize,
    ) -> Self {
        let now = Now::default();
        let (session, effects) = Session::start(Box::new(store.clone()), seed, address, now);
        let mut tab = Self {
            session,
            now,
            pending: Vec::new(),
            stocking: Vec::new(),
            is_starting: false,
            file: String::new(),
            announcement: String::new(),
            effects: Vec::new(),
            entries,
            place,
            store: store.clone(),
            runner: JobRunner::default(),
            seed,
        };
        tab.carry_out(effects);
        tab
    }

    /// Another tab on the same storage.
    pub fn beside(&self) -> Self {
        Self::open(&self.store, "", !self.seed)
    }

    pub fn store(&self) -> &MemoryStore {
        &self.store
    }

    pub fn reload(&mut self) {
        self.now.is_hidden = true;
        self.send(Outside::VisibilityChanged);
        self.reopen_after_kill();
    }

    pub fn reopen_after_kill(&mut self) {
        let address = Navigate::Arrived(self.addresses().to_vec());
        let seed = self
            .seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        *self = Self::load(&self.store, address, seed, self.entries.clone(), self.place);
    }

    pub fn send(&mut self, msg: impl Msg) {
        let effects = self.session.update(msg, self.now);
        self.carry_out(effects);
    }

    /// In place of the one that was open.
    pub fn open_model<M: Model>(&mut self, route: Route, make: impl FnOnce(&mut Context) -> M) {
        self.send(Close(0));
        for step in route.way_here() {
            self.send(Navigate::To(step));
        }
        self.send(Open(0, Box::new(|cx| Box::new(make(cx)))));
    }

    pub fn model<M: Model>(&self) -> &M {
        self.session.model(0).unwrap()
    }

    pub fn tell<M: Model>(&mut self, msg: impl Update<M>) {
        self.send(Tell::new(0, msg));
    }

    /// And lets the workers answer.
    pub fn tell_all<M: Model, U: Update<M>>(&mut self, msgs: impl IntoIterator<Item = U>) {
        for msg in msgs {
            self.tell(msg);
            self.answer_all();
        }
    }

    fn carry_out(&mut self, mut effects: Vec<Effect>) {
        if !self.is_starting {
            effects.extend(self.session.update(Idle, self.now));
        }
        self.effects.clone_from(&effects);
        for effect in effects {
            match effect {
                Effect::Ask(request) if request.worker == Worker::Stock => {
                    self.stocking.push(request)
                }
                Effect::Ask(request) => self.pending.push(Some(request)),
                Effect::AwaitDisk => self.send(OnDisk(true)),
                Effect::TakeFirstPuzzle => self.pending.push(None),
                Effect::Announce(text) => self.announcement = english(&text),
                Effect::ShowAddresses(wanted) => self.show_addresses(&wanted),
                _ => {}
            }
        }
    }

    fn show_addresses(&mut self, wanted: &[String]) {
        while let Some(step) = next_step(self.addresses(), wanted) {
            match step {
                HistoryStep::Back(entries) => {
                    self.place = self
                        .place
                        .checked_sub(entries)
                        .expect("it stays on the site")
                }
                HistoryStep::Push(entry) => self.push(entry.to_vec()),
            }
        }
    }

    fn push(&mut self, entry: Vec<String>) {
        self.place += 1;
        self.entries.truncate(self.place);
        self.entries.push(entry);
    }

    pub fn addresses(&self) -> &[String] {
        &self.entries[self.place]
    }

    /// The browser's Back or Forward. False if that would leave the site, or there is nothing ahead.
    pub fn go(&mut self, by: isize) -> bool {
        let place = self
            .place
            .checked_add_signed(by)
            .filter(|&place| place < self.entries.len());
        let Some(place) = place else { return false };
        self.place = place;
        self.send(Navigate::Arrived(self.addresses().to_vec()));
        true
    }

    pub fn follow(&mut self, fragment: &str) {
        self.push(Vec::new());
        self.send(Navigate::Followed(fragment.to_owned()));
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.now.timer_ms += 1000.0;
            self.now.seconds += 1;
            self.send(Outside::Tick);
        }
    }

    /// As when they have died, and lost the work that was under way.
    pub fn replace_workers(&mut self) {
        self.runner = JobRunner::default();
    }

    pub fn answer_all(&mut self) {
        while !self.pending.is_empty() {
            self.answer(0, true);
        }
    }

    /// Lets a real worker's code answer a pending request, or has the worker fail.
    pub fn answer(&mut self, index: usize, is_working: bool) {
        match self.pending.remove(index) {
            None => {
                let puzzle = crate::engine::generate::first_puzzle(self.seed);
                self.send(FirstPuzzle(puzzle.filter(|_| is_working)));
            }
            Some(request) => self.reply(request, is_working),
        }
    }

    pub fn fill_stock(&mut self) {
        while let Some(request) = self.stocking.pop() {
            self.reply(request, true);
        }
    }

    pub fn reply(&mut self, request: Request, is_working: bool) {
        let filed = self.store.filed.borrow().clone();
        let file = match &request.attachment {
            Attachment::Collection(id) => filed.get(&id.0).map_or("", String::as_str),
            Attachment::None => "",
            Attachment::Text(text) => text,
            Attachment::File => &self.file,
        };
        let reply = match is_working {
            true => Ok(self
                .runner
                .answer(request.name, &request.job, &file)
                .unwrap()),
            false => Err(say!(chunk_failed)),
        };
        self.send(Response {
            task: request.task,
            reply,
        });
    }

    pub fn game(&self) -> &Game {
        self.session.game().unwrap()
    }

    pub fn notice(&self) -> String {
        self.session
            .notice()
            .map(|notice| english(&notice.text))
            .unwrap_or_default()
    }

    /// Writes in the first empty cell.
    pub fn enter(&mut self, is_right: bool) -> Cell {
        let cell = self.game().empty_cells().first().unwrap();
        let right = self.game().puzzle().answer(cell);
        let digit = Digit::from_index((right.index() + usize::from(!is_right)) % 9);
        self.press(cell, digit);
        cell
    }

    pub fn press(&mut self, cell: Cell, digit: Digit) {
        self.send(Press::Select(Selection::only(cell)));
        self.send(Press::Key(Key::Digit(digit)));
    }

    pub fn toggle_note(&mut self, (cell, digit): (Cell, Digit)) {
        self.send(Press::Select(Selection::only(cell)));
        self.send(Press::Note(digit));
    }

    pub fn switch_on(&mut self, switch: Switch) {
        self.send(Setting::Switch(switch, true));
    }

    pub fn line(&self) -> String {
        english(&self.session.line().unwrap_or_default())
    }

    pub fn finish(&mut self, is_right: bool) {
        while self.session.phase() == Phase::Playing {
            self.enter(is_right);
        }
    }
}

/// The job, if it is of this kind.
pub fn job_of<J: Job>(request: &Request) -> Option<J> {
    wire::decode(&request.job).filter(|_| request.name == J::NAME)
}
