//! Print sheets: ordering a set of puzzles, keeping it, and putting it on paper.

mod download;
mod form;
mod kept;
mod making;
mod options;
mod preview;

use leptos::prelude::*;

pub use self::download::{WritePdf, write_pdf};
use self::form::Form;
use self::making::OpenSet;
pub use self::preview::SheetPreview;
use super::draft::draft;
use crate::library::{SetId, SheetsDraft};
use crate::session::{Navigate, Route, Screen};
use crate::ui::app::App;
use crate::ui::parts::Failure;

/// What the parts of the screen share.
#[derive(Clone, Copy)]
struct PrintDesk {
    app: App,
    form: RwSignal<SheetsDraft>,
    failure: Failure,
}

impl PrintDesk {
    fn open(self, id: SetId) {
        self.failure.set(None);
        self.form.write().open = Some(id);
        self.app.send(Navigate::To(Route::OpenSet));
    }

    fn back_to_form(self) {
        self.app.send(Navigate::from(Screen::Sheets));
    }
}

#[component]
pub fn Sheets(app: App) -> impl IntoView {
    let desk = PrintDesk {
        app,
        form: draft(app),
        failure: Failure::default(),
    };
    let is_open = app.watch(|session| session.route() == Some(Route::OpenSet));
    let open_set = move || {
        let id = desk.form.read_untracked().open?;
        app.look_up(|session| session.set(id))
    };
    // An address may come with no set.
    Effect::new(move || {
        if is_open.get() && open_set().is_none() {
            desk.back_to_form();
        }
    });
    move || match is_open.get().then(open_set).flatten() {
        Some(set) => view! { <OpenSet desk set /> }.into_any(),
        None => view! { <Form desk /> }.into_any(),
    }
}
