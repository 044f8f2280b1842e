use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::App;
use crate::browser::{dates, link, transfer};
use crate::game::{Game, Library, Origin, Status};
use crate::ui::bridge::Screen;
use crate::ui::parts::button::button;
use crate::ui::parts::fields::{group, live};
use crate::ui::parts::icon::Icon;
use crate::words;

/// Takes the keypad's place once the game is over, so that the finished board stays in view.
pub fn result(app: App) -> AnyView {
    live(move || {
        app.game
            .read()
            .as_ref()
            .map_or_else(|| ().into_any(), |game| untrack(|| card(app, game)))
    })
}

fn card(app: App, game: &Game) -> AnyView {
    let (run, is_won) = (game.run(), game.status() == Status::Won);
    let figure = |(name, value): (&'static str, String)| {
        view! { <div><dt>{name}</dt><dd>{value}</dd></div> }.into_any()
    };
    let figures = [
        ("Time", words::duration(run.elapsed_ms / 1000)),
        ("Mistakes", run.mistakes.to_string()),
        ("Hints", run.hints.to_string()),
    ];
    let origin = game.origin();
    let next = move || match origin {
        Origin::Generated(order) if order.is_custom() => app.show(Some(Screen::Custom)),
        Origin::Generated(order) => app.new_game(order),
        Origin::Daily(_) => app.show(Some(Screen::Daily)),
        Origin::Imported => app.new_game(app.settings.get_untracked().order),
    };
    let actions = vec![
        button("plain", None, "Walkthrough", move || app.walk_through()),
        if is_won {
            button("plain", Some(Icon::COPY), "Copy result", move || copy(app))
        } else {
            button("plain", None, "Continue relaxed", move || {
                app.continue_relaxed()
            })
        },
        button(
            if is_won { "plain" } else { "primary" },
            None,
            "Restart",
            move || app.restart(),
        ),
        button(
            if is_won { "primary" } else { "plain" },
            None,
            "Next puzzle",
            next,
        ),
    ];
    let verdict = if is_won {
        verdict(app, game)
    } else {
        "That was the third mistake.".to_owned()
    };
    app.describe();
    view! {
        <section
            id="result"
            class="result ending"
            tabindex="-1"
            aria-labelledby="result-title"
            aria-describedby="result-figures result-verdict"
        >
            <h2 id="result-title">{if is_won { "Solved" } else { "Game over" }}</h2>
            <dl id="result-figures" class="figures">{Vec::from(figures.map(figure))}</dl>
            <p id="result-verdict">{verdict}</p>
            <p class="aside">{move || app.making.get().map_or_else(|| app.description.get(), |_| "Making a puzzle…".to_owned())}</p>
            {group("actions", actions)}
        </section>
    }
    .into_any()
}

fn verdict(app: App, game: &Game) -> String {
    if let Some(reason) = game.no_record() {
        return words::no_record(reason).to_owned();
    }
    let grade = words::category(game.category());
    match app
        .with_library(Library::records)
        .best_seconds_besides(game)
    {
        None => format!("A new record: your first best time for {grade}."),
        Some(best) if game.run().elapsed_ms / 1000 < best => {
            format!(
                "A new record for {grade}, down from {}.",
                words::duration(best)
            )
        }
        Some(best) => format!(
            "Your best time for {grade} stays {}.",
            words::duration(best)
        ),
    }
}

fn copy(app: App) {
    let text = app.read(|game| {
        let date = if let Origin::Daily(day) = game.origin() {
            format!(" daily, {}", dates::name(day))
        } else {
            String::new()
        };
        format!(
            "Ninefold{date}: {}\n{}#p={}",
            words::game_result(game),
            link::site(),
            game.puzzle().givens().with_zeros()
        )
    });
    spawn_local(async move {
        let is_copied = transfer::copy(&text).await;
        app.notify(
            &if is_copied {
                "Result copied.".to_owned()
            } else {
                format!("The browser would not copy this: {text}")
            },
            None,
        );
    });
}
