use leptos::prelude::*;

use super::state::App;
use crate::ui::bridge::Screen;
use crate::ui::parts::button::button;
use crate::ui::parts::icon::Icon;

/// The words of a hint or a walkthrough. The board draws its picture.
pub fn guide(app: App) -> AnyView {
    let page = Memo::new(move |_| {
        app.guide
            .read()
            .as_ref()
            .and_then(|guide| guide.pages.get(guide.index).cloned())
            .unwrap_or_default()
    });
    let place = move || {
        app.guide
            .read()
            .as_ref()
            .map_or((1, 1), |guide| (guide.index + 1, guide.pages.len().max(1)))
    };
    let turner = move |icon, label, by, is_at_end: fn((usize, usize)) -> bool| {
        button("icon-only turn", Some(icon), label, move || {
            app.turn_page(by)
        })
        .attr("aria-disabled", move || is_at_end(place()).to_string())
    };
    view! {
        <section id="guide" class="guide" class:single=move || place().1 == 1 tabindex="-1" aria-labelledby="guide-title">
            <div class="guide-head">
                <h2 id="guide-title">{move || page.read().title.clone()}</h2>
                {button("icon-only", Some(Icon::LEARN), "Learn", move || app.show_about(Screen::Learn, page.get_untracked().lesson.into()))}
                {turner(Icon::BACK, "Previous", -1, |(number, _)| number == 1)}
                <span class="turn aside">{move || format!("{}/{}", place().0, place().1)}</span>
                {turner(Icon::NEXT, "Next", 1, |(number, total)| number == total)}
                {button("icon-only skip", Some(Icon::SKIP), "Skip the singles", move || app.skip_singles())}
                {button("icon-only", Some(Icon::CLOSE), "Close", move || app.close_guide())}
            </div>
            <p id="guide-text" tabindex="0">{move || page.read().text.clone()}</p>
        </section>
    }
    .into_any()
}
