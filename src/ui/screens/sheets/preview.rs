use leptos::prelude::*;

use crate::browser::{InLanguage, history, language, page};
use crate::jobs::DrawSheets;
use crate::paper::{GradedPuzzle, MOST_TITLE_CHARACTERS, PerPage, SheetOptions};
use crate::ui::app::App;
use crate::ui::parts::{Button, Checkbox, Choices, Icon, Problem, Text, TextField, start_at_top};
use crate::ui::screens::worker::{Failure, ScreenWorker};
use crate::words::{Message, say};

/// The layout of a set of puzzles, with its pages as they will print.
#[component]
pub fn SheetPreview(
    app: App,
    worker: ScreenWorker,
    puzzles: Vec<GradedPuzzle>,
    /// The button that leads back.
    children: Children,
) -> impl IntoView {
    let (per_page, title) = (RwSignal::new(PerPage::Six), RwSignal::default());
    let (has_answers, has_codes) = (RwSignal::new(false), RwSignal::new(false));
    let (summary, failure) = (RwSignal::new(Message::default()), Failure::default());
    Effect::new(move || {
        let options = SheetOptions {
            per_page: per_page.get(),
            title: title.get(),
            has_answers: has_answers.get(),
            site: has_codes.get().then(history::site),
        };
        worker.fetch(
            DrawSheets(puzzles.clone(), options),
            failure,
            move |pages| {
                summary.set(say!(preview_pages, count = pages.len()));
                app.sheets.set(language::with(|language| {
                    pages.iter().map(|page| page.svg(language)).collect()
                }));
            },
        );
    });
    on_cleanup(move || app.sheets.set(String::new()));
    start_at_top();
    view! {
        <div class="stack">
            <Choices
                legend=say!(puzzles_to_a_page)
                values=&PerPage::ALL
                describe=per_page_name
                chosen=move || per_page.get()
                on_choose=move |chosen| per_page.set(chosen)
            />
            <TextField label=say!(sheet_title) most_characters=MOST_TITLE_CHARACTERS text=title />
            <div class="inline">
                <Checkbox
                    label=say!(answer_pages)
                    is_checked=has_answers
                    on_change=move |is_on| has_answers.set(is_on)
                />
                <Checkbox
                    label=say!(with_qr_codes)
                    is_checked=has_codes
                    on_change=move |is_on| has_codes.set(is_on)
                />
            </div>
            <h3 aria-live="polite">
                <Text of=summary />
            </h3>
            <div
                class="preview"
                role="img"
                aria-label=say!(the_pages).text()
                tabindex="0"
                inner_html=move || app.sheets.get()
            ></div>
            <Problem of=failure />
            <div class="actions">
                {children()}
                <Button kind="primary" icon=Icon::PRINT label=say!(print) on_press=page::print />
            </div>
        </div>
    }
}

fn per_page_name(per_page: PerPage) -> Message {
    match per_page {
        PerPage::One => say!(large_print),
        PerPage::Two | PerPage::Four | PerPage::Six => per_page.count().into(),
    }
}
