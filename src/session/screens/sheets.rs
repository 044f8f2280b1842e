//! Print sheets: ordering a set, and making its puzzles. The work stops when the set is left, and goes on when it is opened again.

use super::form::{whole_number, with_clues};
use super::{Model, Update};
use crate::engine::generate::{Order, Symmetry};
use crate::engine::logic::{Grade, Level, Technique};
use crate::jobs::{Generate, Measure};
use crate::library::{MOST_SET_PUZZLES, Made, Member, PuzzleSet, SetId, SheetOptions, SheetsDraft};
use crate::session::task::{Report, Task};
use crate::session::{Context, Effect, Response, Route, Screen, Worker};
use crate::words::{self, Message, say};

/// Fewer puzzles than this are not worth starting a worker for.
const FEWEST_FOR_A_WORKER: usize = 4;

pub struct Sheets {
    form: SheetsDraft,
    cores: usize,
    open: Option<PuzzleSet>,
    /// The places in that set that no worker has begun, the next last.
    unmade: Vec<usize>,
    /// One for each worker.
    lanes: Vec<Lane>,
    failure: Option<Message>,
}

/// A puzzle is made, and then measured.
#[derive(Default)]
struct Lane {
    place: usize,
    making: Task<Generate>,
    measuring: Task<Measure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printing {
    Grade(Grade, bool),
    Level(Option<Level>),
    Count(String),
    Rising(bool),
    Symmetry(Symmetry),
    Clues(String),
    Technique(Option<Technique>),
    Make,
    Open(SetId),
    Options(SheetOptions),
    BackToForm,
}

impl Update<Sheets> for Printing {
    fn update(self, sheets: &mut Sheets, cx: &mut Context) {
        let form = &mut sheets.form;
        match self {
            Self::Grade(grade, is_on) => {
                let is_chosen = |other: &Grade| {
                    if *other == grade {
                        is_on
                    } else {
                        form.grades.contains(other)
                    }
                };
                form.grades = Grade::ALL.into_iter().filter(is_chosen).collect();
                form.technique = form
                    .technique
                    .filter(|technique| form.grades == [technique.tier().grade()]);
            }
            Self::Level(level) => form.level = level,
            Self::Count(count) => form.count = count,
            Self::Rising(is_rising) => form.is_rising = is_rising,
            Self::Symmetry(symmetry) => form.symmetry = symmetry,
            Self::Clues(clues) => form.clues = clues,
            Self::Technique(technique) => form.technique = technique,
            Self::Make => sheets.make(cx),
            Self::Open(id) => sheets.open(id, cx),
            Self::Options(options) => sheets.set_options(options, cx),
            Self::BackToForm => cx.go_back_to(Route::Screen(Screen::Sheets)),
        }
        cx.library.keep_draft(&sheets.form);
    }
}

impl Model for Sheets {
    fn hear(&mut self, response: &Response, cx: &mut Context) {
        for core in 0..self.lanes.len() {
            let Lane {
                place,
                making,
                measuring,
            } = &mut self.lanes[core];
            match (
                making.hear(response, cx),
                measuring.hear(response, cx),
                measuring.job(),
            ) {
                (Some(Report::Done(made)), ..) => {
                    *measuring = Task::start(Measure(made.puzzle), Worker::Screen(core), cx)
                }
                (_, Some(Report::Done((level, seconds))), Some(&Measure(puzzle))) => {
                    let place = *place;
                    self.fill(
                        place,
                        Made {
                            puzzle,
                            level,
                            seconds,
                        },
                        cx,
                    );
                    self.lanes[core] = self.next_lane(core, cx);
                }
                (Some(Report::Failed(reason)), ..) | (_, Some(Report::Failed(reason)), _) => {
                    self.failure = making
                        .job()
                        .map(|Generate(order, _)| grade_refused(order.grade, reason));
                    cx.go_back_to(Route::Screen(Screen::Sheets));
                }
                _ => {}
            }
        }
        if self.open.as_ref().is_some_and(PuzzleSet::is_whole) {
            self.stop_making(cx);
        }
    }

    fn follow_drafts(&mut self, cx: &mut Context) {
        self.form = SheetsDraft {
            open: self.form.open,
            ..cx.library.draft()
        };
    }

    fn follow_route(&mut self, cx: &mut Context) {
        self.stop_making(cx);
        if cx.routes.top() != Some(Route::OpenSet) {
            if self.open.take().is_some() {
                cx.library.drop_empty_sets();
            }
            return;
        }
        self.open = self.form.open.and_then(|id| cx.library.set(id));
        // An address may come with no set.
        let Some(set) = &self.open else {
            return cx.go_back_to(Route::Screen(Screen::Sheets));
        };
        self.unmade = (0..set.members.len())
            .rev()
            .filter(|&place| set.members[place].made.is_none())
            .collect();
        let workers = self
            .cores
            .min(self.unmade.len().div_ceil(FEWEST_FOR_A_WORKER));
        self.lanes = (0..workers).map(|core| self.next_lane(core, cx)).collect();
    }
}

impl Sheets {
    pub fn new(cores: usize, cx: &Context) -> Self {
        Self {
            form: cx.library.draft(),
            cores,
            open: None,
            unmade: Vec::new(),
            lanes: Vec::new(),
            failure: None,
        }
    }

    pub const fn form(&self) -> &SheetsDraft {
        &self.form
    }

    pub const fn open_set(&self) -> Option<&PuzzleSet> {
        self.open.as_ref()
    }

    pub const fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    fn make(&mut self, cx: &mut Context) {
        match plan(&self.form) {
            Ok(members) => {
                let set = PuzzleSet {
                    id: SetId(cx.random() as u32),
                    made_at: cx.now.seconds,
                    is_rising: self.form.is_rising,
                    members,
                    options: cx.library.draft::<SheetOptions>().for_another_set(),
                };
                cx.library.drop_empty_sets();
                cx.library.keep_set(&set);
                self.open(set.id, cx);
            }
            Err(reason) => self.failure = Some(reason),
        }
    }

    fn open(&mut self, id: SetId, cx: &mut Context) {
        (self.form.open, self.failure) = (Some(id), None);
        cx.go_to(Route::OpenSet);
    }

    fn set_options(&mut self, options: SheetOptions, cx: &mut Context) {
        if let Some(set) = self.open.as_mut().filter(|set| set.options != options) {
            cx.library.keep_draft(&options.for_another_set());
            set.options = options;
            cx.library.keep_set(set);
        }
    }

    fn stop_making(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.lanes).is_empty() {
            cx.emit(Effect::EndScreenWorkers);
        }
    }

    fn next_lane(&mut self, core: usize, cx: &mut Context) -> Lane {
        let Some((place, set)) = self.unmade.pop().zip(self.open.as_ref()) else {
            return Lane::default();
        };
        let making = Task::start(
            Generate(set.members[place].order, cx.random()),
            Worker::Screen(core),
            cx,
        );
        Lane {
            place,
            making,
            measuring: Task::default(),
        }
    }

    fn fill(&mut self, place: usize, made: Made, cx: &mut Context) {
        let Some(set) = &mut self.open else { return };
        set.fill(place, made);
        cx.library.keep_set(set);
        // What shows is what is stored, which another tab may have finished first.
        if let Some(stored) = set.is_whole().then(|| cx.library.set(set.id)).flatten() {
            *set = stored;
        }
    }
}

fn plan(form: &SheetsDraft) -> Result<Vec<Member>, Message> {
    let &first = form.grades.first().ok_or_else(|| say!(choose_a_grade))?;
    let Some(count @ 1..=MOST_SET_PUZZLES) = whole_number(&form.count) else {
        return Err(say!(sheet_count_range, most = MOST_SET_PUZZLES));
    };
    let custom = with_clues(
        Order {
            technique: form.technique,
            ..Order::new(first)
        },
        &form.clues,
    )?;
    form.members(count, custom)
        .map_err(|(grade, error)| grade_refused(grade, words::generate_error(error)))
}

fn grade_refused(grade: Grade, reason: Message) -> Message {
    say!(sheets_grade_refused, grade = words::grade(grade), reason)
}
