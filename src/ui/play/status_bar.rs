use leptos::prelude::*;

use super::state::App;
use crate::game::{Action, MISTAKE_LIMIT, Rules};
use crate::ui::parts::button::button;
use crate::ui::parts::icon::Icon;
use crate::words;

pub fn status_bar(app: App) -> AnyView {
    let mistakes =
        move || app.read(|game| (game.run().rules == Rules::Strict).then(|| game.run().mistakes));
    let class = move || {
        let rules = ["status", "status relaxed", "status relaxed unchecked"]
            [app.read(|game| game.run().rules) as usize];
        let has_erred = mistakes().is_some_and(|count| count > 0);
        [
            rules,
            if app.is_playing() { "" } else { " stopped" },
            if has_erred { " erred" } else { "" },
        ]
        .concat()
    };
    let tally = move || match (mistakes(), app.status.get()) {
        (Some(count), _) => format!("Mistakes {count}/{MISTAKE_LIMIT}"),
        (None, status) => status.map_or("", |_| "Relaxed").to_owned(),
    };
    view! {
        <div class=class>
            <span class="title">
                <span class="grade">{move || app.read(words::game_title)}</span>
                <span class="mistakes">{tally}</span>
            </span>
            {button("quiet check-now", None, "Check", move || _ = app.act(Action::Check))}
            {button("quiet rewind", None, "Rewind", move || _ = app.act(Action::Rewind))
                .attr("title", "Back to my last correct position")}
            <span class="clock" role="timer" aria-label="Time">{move || words::duration(app.seconds.get())}</span>
            {button("icon-only pause", Some(Icon::PAUSE), "Pause", move || app.toggle_pause())}
        </div>
    }
    .into_any()
}
