use leptos::prelude::*;

use crate::browser::{offline, page};
use crate::ui::bridge::Screen;
use crate::ui::parts::button::{button, toggle};
use crate::ui::parts::fields::{group, live, paragraph};
use crate::ui::parts::icon::Icon;
use crate::ui::play::state::App;
use crate::words;

pub fn menu(app: App) -> AnyView {
    let opens =
        |icon, label, screen| button("item", Some(icon), label, move || app.show(Some(screen)));
    let does = |icon, label, act: fn(App)| {
        button("item", Some(icon), label, move || {
            app.show(None);
            act(app);
        })
    };
    let restart = move || {
        if app.is_over() {
            app.restart()
        } else {
            app.show(Some(Screen::Restart))
        }
    };
    let this_puzzle = vec![
        button("item", Some(Icon::RESTART), "Restart", restart),
        does(Icon::NOTES, "Fill candidates", |app| app.fill_notes()),
        toggle(
            "item",
            Some(Icon::EYE),
            "Show Solution",
            move || app.shows_solution.get(),
            move || app.toggle_solution(),
        ),
        does(Icon::PRINT, "Print", |_| page::print()),
        opens(Icon::SHARE, "Share", Screen::Share),
    ];
    let more = vec![
        opens(Icon::CALENDAR, "Daily puzzles", Screen::Daily),
        opens(Icon::PLUS, "Custom puzzle", Screen::Custom),
        opens(Icon::IMPORT, "Import", Screen::Import),
        opens(Icon::LEARN, "Learn", Screen::Learn),
        opens(Icon::CHART, "Statistics", Screen::Statistics),
        opens(Icon::HISTORY, "Past games", Screen::PastGames),
        opens(Icon::SHEETS, "Print sheets", Screen::Sheets),
    ];
    let mut setup = vec![
        opens(Icon::SETTINGS, "Settings", Screen::Settings),
        opens(Icon::KEYS, "Keys", Screen::Keys),
        opens(Icon::BACKUP, "Backup", Screen::Backup),
    ];
    if offline::can_install() {
        setup.push(does(Icon::INSTALL, "Install", |_| offline::install()));
    } else if offline::needs_install_instructions() {
        setup.push(paragraph(
            "aside",
            "To install Ninefold, tap Share and then Add to Home Screen.",
        ));
    }
    app.describe();
    let summary = app.read(|game| words::summary(game.grade(), game.puzzle().givens()));
    let about = live(move || {
        paragraph(
            "aside about",
            &format!("{summary}\n{}", app.description.get()),
        )
    });
    group(
        "stack",
        vec![
            about,
            group("menu", this_puzzle),
            group("menu", more),
            group("menu", setup),
        ],
    )
}
