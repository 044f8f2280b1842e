use leptos::prelude::*;

use super::host::Host;
use crate::browser::{link, page};
use crate::engine::grid::Puzzle;
use crate::engine::logic::Grade;
use crate::jobs::DrawSheets;
use crate::paper::{MOST_TITLE_CHARACTERS, SheetOptions};
use crate::ui::bridge::Call;
use crate::ui::parts::button::button;
use crate::ui::parts::choice::{Choice, choices};
use crate::ui::parts::fields::{checkbox, group, problem, start_at_top, text_field};
use crate::ui::parts::icon::Icon;
use crate::words;

/// The layout of a set of puzzles, with its pages as they will print.
pub fn sheet_preview(host: Host, puzzles: Vec<(Puzzle, Grade)>, back: AnyView) -> AnyView {
    let (title, failure, summary) = (
        RwSignal::default(),
        RwSignal::default(),
        RwSignal::new(String::new()),
    );
    let per_page = RwSignal::new(6);
    let sheets = RwSignal::new(String::new());
    let (has_answers, has_codes) = (RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || {
        let site = has_codes.get().then(link::site);
        let options = SheetOptions {
            per_page: per_page.get(),
            title: title.get(),
            has_answers: has_answers.get(),
            site,
        };
        host.fetch(
            DrawSheets(puzzles.clone(), options),
            failure,
            move |pages| {
                summary.set(format!("Preview: {}", words::count(pages.len(), "page")));
                sheets.set(pages.concat());
                host.call(&Call::Print(pages.concat()));
            },
        );
    });
    on_cleanup(move || _ = host.call(&Call::Print(String::new())));
    start_at_top();

    let name = |count: usize| {
        Choice::named(&if count == 1 {
            "1, large print".to_owned()
        } else {
            count.to_string()
        })
    };
    let preview = view! {
        <h3 aria-live="polite">{summary}</h3>
        <div class="preview" role="img" aria-label="The pages" tabindex="0" inner_html=move || sheets.get()></div>
    };
    group(
        "stack",
        vec![
            choices(
                "Puzzles to a page",
                "segments",
                &[1, 2, 4, 6],
                name,
                move || per_page.get(),
                move |count| per_page.set(count),
            ),
            text_field("Title (optional)", "text", MOST_TITLE_CHARACTERS, title),
            group(
                "inline",
                vec![
                    checkbox("Answer pages", false, move |is_on| has_answers.set(is_on)),
                    checkbox("QR codes that open the game", false, move |is_on| {
                        has_codes.set(is_on)
                    }),
                ],
            ),
            preview.into_any(),
            problem(failure),
            group(
                "actions",
                vec![
                    back,
                    button("primary", Some(Icon::PRINT), "Print", page::print),
                ],
            ),
        ],
    )
}
