use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::Source;
use super::preview::{main_action, picture, verdict};
use crate::engine::grid::Grid;
use crate::jobs::{ListPlayable, Preview, PreviewEntry, Survey};
use crate::paper::MOST_PUZZLES;
use crate::ui::parts::button::button;
use crate::ui::parts::fields::{group, live, paragraph, problem, progress, text_field};
use crate::ui::parts::icon::Icon;
use crate::ui::screens::host::Host;
use crate::ui::screens::sheet_preview::sheet_preview;
use crate::words;

const PER_PAGE: usize = 10;
/// Few enough for one job to be short, even if all are Extreme.
const GRADED_AT_ONCE: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum View {
    List,
    Entry(usize),
    Print,
}

#[derive(Clone, Copy)]
struct Collection {
    host: Host,
    source: StoredValue<Source, LocalStorage>,
    size: usize,
    /// The number of the first entry on show, as it stands in its text box.
    from: RwSignal<String>,
    view: RwSignal<View>,
    failure: RwSignal<String>,
}

/// A single entry is previewed at once. More make a list, which is graded as it is shown.
pub fn collection(
    host: Host,
    source: StoredValue<Source, LocalStorage>,
    survey: Survey,
    edit: Callback<Grid>,
) -> AnyView {
    let view = RwSignal::new(if survey.entries == 1 {
        View::Entry(0)
    } else {
        View::List
    });
    let all = Collection {
        host,
        source,
        size: survey.entries,
        from: RwSignal::new("1".to_owned()),
        view,
        failure: RwSignal::default(),
    };
    let back = move || {
        button("plain", Some(Icon::BACK), "List", move || {
            view.set(View::List)
        })
    };
    let body = live(move || match view.get() {
        View::List => untrack(|| all.list(&survey)),
        View::Entry(index) => untrack(|| all.entry(index, edit, back)),
        View::Print => untrack(|| all.print(back)),
    });
    vec![body, problem(all.failure)].into_any()
}

impl Collection {
    fn first(self) -> usize {
        self.from
            .read()
            .trim()
            .parse()
            .unwrap_or(1_usize)
            .clamp(1, self.size)
            - 1
    }

    /// Previews entries one after the other, so that each shows as soon as it is graded.
    fn previews(self, indices: std::ops::Range<usize>) -> RwSignal<Vec<Preview>> {
        let (previews, source) = (RwSignal::new(Vec::new()), self.source.get_value());
        spawn_local_scoped_with_cancellation(async move {
            for index in indices {
                match source.ask(self.host, |id| PreviewEntry(id, index)).await {
                    Ok(preview) => previews.write().push(preview),
                    Err(reason) => return self.failure.set(reason),
                }
            }
        });
        previews
    }

    fn entry(
        self,
        index: usize,
        edit: Callback<Grid>,
        back: impl Fn() -> AnyView + Send + 'static,
    ) -> AnyView {
        let previews = self.previews(index..index + 1);
        let told = move || {
            previews
                .read()
                .first()
                .map_or_else(|| "Grading…".into_any(), verdict)
        };
        let rest = live(move || {
            let Some(preview) = previews.get().pop() else {
                return ().into_any();
            };
            let change = preview
                .givens
                .map(|givens| button("plain", None, "Edit", move || edit.run(givens)));
            let actions = (self.size > 1)
                .then(&back)
                .into_iter()
                .chain(change)
                .chain(main_action(self.host, &preview, edit));
            (picture(&preview), group("actions", actions.collect())).into_any()
        });
        view! { <p role="status" class="verdict">{told}</p>{rest} }.into_any()
    }

    fn list(self, survey: &Survey) -> AnyView {
        let mut parts = vec![view! { <p role="status">{summary(survey)}</p> }.into_any()];
        parts.extend(survey.flaws.iter().map(|flaw| paragraph("problem", flaw)));
        let first = Memo::new(move |_| self.first());
        parts.push(live(move || {
            let shown = first.get()..(first.get() + PER_PAGE).min(self.size);
            let (start, previews) = (shown.start, untrack(|| self.previews(shown.clone())));
            let row = |index| {
                self.row(
                    index,
                    Memo::new(move |_| previews.read().get(index - start).cloned()),
                )
            };
            view! { <ul class="games">{shown.map(row).collect_view()}</ul> }.into_any()
        }));
        if self.size > PER_PAGE {
            let turn = move |by: isize| {
                let first = untrack(|| self.first());
                let turned = first.saturating_add_signed(by);
                self.from
                    .set((1 + if turned < self.size { turned } else { first }).to_string());
            };
            let pager = vec![
                button("plain icon-only", Some(Icon::BACK), "Previous", move || {
                    turn(-(PER_PAGE as isize))
                }),
                text_field("From number", "numeric", 6, self.from),
                button("plain icon-only", Some(Icon::NEXT), "Next", move || {
                    turn(PER_PAGE as isize)
                }),
            ];
            parts.push(group("pager", pager));
        }
        parts.push(live(move || {
            let label = format!(
                "Print {} to {}",
                first.get() + 1,
                (first.get() + MOST_PUZZLES).min(self.size)
            );
            button("plain", Some(Icon::PRINT), &label, move || {
                self.view.set(View::Print)
            })
        }));
        group("stack", parts)
    }

    fn row(self, index: usize, preview: Memo<Option<Preview>>) -> AnyView {
        let name = format!("entry-{index}");
        let told = move || {
            preview
                .read()
                .as_ref()
                .map_or_else(|| "Grading…".into_any(), verdict)
        };
        view! {
            <li>
                <span class="number aside">{index + 1}</span>
                <div id=name.clone() class="entry">{told}</div>
                {button("plain", None, "Open", move || self.view.set(View::Entry(index))).attr("aria-describedby", name.clone())}
            </li>
        }
        .into_any()
    }

    fn print(self, back: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        let (first, source) = (self.first(), self.source.get_value());
        let total = MOST_PUZZLES.min(self.size - first);
        let (puzzles, done) = (RwSignal::new(Vec::new()), RwSignal::new(0));
        spawn_local_scoped_with_cancellation(async move {
            for offset in (0..total).step_by(GRADED_AT_ONCE) {
                let count = GRADED_AT_ONCE.min(total - offset);
                match source
                    .ask(self.host, |id| ListPlayable(id, first + offset, count))
                    .await
                {
                    Ok(graded) => puzzles.write().extend(graded),
                    Err(reason) => return self.failure.set(reason),
                }
                done.set(offset + count);
            }
        });
        let is_done = Memo::new(move |_| done.get() == total);
        live(move || {
            if !is_done.get() {
                return progress(
                    move || {
                        (
                            format!("Graded {} of {total}", done.get()),
                            Some((done.get() * 1000 / total).to_string()),
                        )
                    },
                    vec![back()],
                );
            }
            let puzzles = puzzles.get_untracked();
            let note = (puzzles.len() < total).then(|| {
                paragraph(
                    "aside",
                    &format!(
                        "Left out, as they cannot be played: {}.",
                        total - puzzles.len()
                    ),
                )
            });
            (
                note,
                if puzzles.is_empty() {
                    back()
                } else {
                    untrack(|| sheet_preview(self.host, puzzles, back()))
                },
            )
                .into_any()
        })
    }
}

fn summary(survey: &Survey) -> String {
    let found = words::count(survey.entries - survey.unreadable, "puzzle");
    match survey.unreadable {
        0 => format!("{found} found."),
        unreadable => format!("{found} found, and {unreadable} that cannot be read."),
    }
}
