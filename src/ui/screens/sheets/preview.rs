use leptos::prelude::*;

use crate::browser::{InLanguage, history, language, page};
use crate::game::LayoutDraft;
use crate::jobs::DrawSheets;
use crate::paper::{MOST_TITLE_CHARACTERS, PerPage, SheetOptions, SheetPuzzle};
use crate::ui::app::App;
use crate::ui::parts::{Button, Checkbox, Choices, Icon, Problem, Text, TextField, start_at_top};
use crate::ui::screens::draft::draft;
use crate::ui::screens::worker::{Failure, ScreenWorker};
use crate::words::{Message, say};

/// Whether the pages are those of the form as it stands.
#[derive(Clone, Copy, PartialEq)]
enum Pages {
    Drawn,
    Awaited,
    AwaitedToPrint,
}

/// The layout of a set of puzzles, with its pages as they will print.
#[component]
pub fn SheetPreview(
    app: App,
    worker: ScreenWorker,
    puzzles: Vec<SheetPuzzle>,
    /// The button that leads back.
    children: Children,
) -> impl IntoView {
    let (layout, pages) = (draft::<LayoutDraft>(app), StoredValue::new(Pages::Awaited));
    let (summary, failure) = (RwSignal::new(Message::default()), Failure::default());
    Effect::new(move || {
        pages.set_value(Pages::Awaited);
        worker.fetch(
            DrawSheets(puzzles.clone(), options(&layout.read())),
            failure,
            move |drawn| {
                summary.set(say!(preview_pages, count = drawn.len()));
                app.sheets.set(language::with(|language| {
                    drawn.iter().map(|page| page.svg(language)).collect()
                }));
                if pages.get_value() == Pages::AwaitedToPrint {
                    page::print();
                }
                pages.set_value(Pages::Drawn);
            },
        );
    });
    let print = move || match pages.get_value() {
        Pages::Drawn => page::print(),
        Pages::Awaited | Pages::AwaitedToPrint => pages.set_value(Pages::AwaitedToPrint),
    };
    on_cleanup(move || app.sheets.set(String::new()));
    start_at_top();
    view! {
        <div class="stack layout">
            <Choices
                legend=say!(puzzles_to_a_page)
                values=&PerPage::ALL
                describe=per_page_name
                chosen=move || per_page(&layout.read())
                on_choose=move |chosen| layout.write().per_page = Some(chosen.count())
            />
            <TextField
                label=say!(sheet_title)
                most_characters=MOST_TITLE_CHARACTERS
                text=move || layout.read().title.clone()
                on_input=move |title| layout.write().title = title
            />
            <div class="inline">
                <Checkbox
                    label=say!(answer_pages)
                    is_checked=move || layout.read().has_answers
                    on_change=move |is_on| layout.write().has_answers = is_on
                />
                <Checkbox
                    label=say!(with_qr_codes)
                    is_checked=move || layout.read().has_codes
                    on_change=move |is_on| layout.write().has_codes = is_on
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
                <Button kind="primary" icon=Icon::PRINT label=say!(print) on_press=print />
            </div>
        </div>
    }
}

fn per_page(layout: &LayoutDraft) -> PerPage {
    let is_chosen = |choice: &PerPage| Some(choice.count()) == layout.per_page;
    PerPage::ALL
        .into_iter()
        .find(is_chosen)
        .unwrap_or(PerPage::Six)
}

fn options(layout: &LayoutDraft) -> SheetOptions {
    SheetOptions {
        per_page: per_page(layout),
        title: layout.title.clone(),
        has_answers: layout.has_answers,
        site: layout.has_codes.then(history::site),
    }
}

fn per_page_name(per_page: PerPage) -> Message {
    match per_page {
        PerPage::One => say!(large_print),
        PerPage::Two | PerPage::Four | PerPage::Six => per_page.count().into(),
    }
}
