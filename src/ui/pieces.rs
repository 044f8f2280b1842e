//! The parts of the app that load after the first puzzle is on screen.
//!
//! A release build moves all code that only a piece's table reaches into a file of its own; see `src/bin/site/`. A
//! debug build is one module, in which each table is there from the start.

// The splitter's macro declares the functions that cross between the files.
#![allow(unsafe_code)]

use std::pin::Pin;
use std::sync::OnceLock;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::app::{App, set_if_changed};
use super::panels::{self, Panels};
use super::parts::Button;
use super::screens::{self, Coach, Screens, WritePdf};
use crate::browser::{InLanguage, language, offline, page};
use crate::session::Notify;
use crate::words::say;

/// Draws one component of a piece.
pub type Draw = fn(App) -> AnyView;

type Fetch<T> = fn() -> Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;

macro_rules! piece {
    ($name:ident: $table:ty = $contents:expr) => {
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$table, SplitLoaderError> {
            Ok($contents)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<$table, SplitLoaderError> {
            Ok($contents)
        }
    };
}

piece!(panels: Panels = panels::table());
piece!(screens: Screens = screens::table());
piece!(coach: Coach = screens::coach());
piece!(pdf: WritePdf = screens::write_pdf);

pub struct Pieces {
    pub panels: Piece<Panels>,
    pub screens: Piece<Screens>,
    pub coach: Piece<Coach>,
    /// Loaded only for a download.
    pub pdf: Piece<WritePdf>,
}

impl Pieces {
    pub fn new() -> Self {
        Self {
            panels: Piece::new(|| Box::pin(panels()), |app, panels| (panels.start)(app)),
            screens: Piece::new(|| Box::pin(screens()), |_, _| ()),
            coach: Piece::new(|| Box::pin(coach()), |_, _| ()),
            pdf: Piece::new(|| Box::pin(pdf()), |_, _| ()),
        }
    }

    /// One after the other, the most needed first. A piece that fails is fetched again when it is wanted.
    pub fn load_all(&'static self, app: App) {
        spawn_local(async move {
            self.panels.load(app).await;
            self.screens.load(app).await;
            self.coach.load(app).await;
        });
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Download {
    Awaited,
    Failed,
    Done,
}

pub struct Piece<T> {
    table: OnceLock<T>,
    download: RwSignal<Download>,
    fetch: Fetch<T>,
    on_arrival: fn(App, &T),
}

impl<T: Copy> Piece<T> {
    fn new(fetch: Fetch<T>, on_arrival: fn(App, &T)) -> Self {
        Self {
            table: OnceLock::new(),
            download: RwSignal::new(Download::Awaited),
            fetch,
            on_arrival,
        }
    }

    /// A piece comes with the rest of the language, as it may say anything.
    async fn fetch_with_words(&self) -> Option<T> {
        let words = language::fetch_later_part();
        let table = (self.fetch)().await.ok()?;
        words.await.then_some(table)
    }
    pub fn get(&self) -> Option<T> {
        self.table.get().copied()
    }

    pub async fn load(&self, app: App) -> Option<T> {
        if self.table.get().is_none() {
            set_if_changed(self.download, Download::Awaited);
            if let Some(Some(table)) = page::unless_stalled(self.fetch_with_words()).await
                && self.table.set(table).is_ok()
            {
                (self.on_arrival)(app, &table);
            } else if self.table.get().is_none() {
                offer_update_if_outdated(app);
            }
            set_if_changed(
                self.download,
                self.table
                    .get()
                    .map_or(Download::Failed, |_| Download::Done),
            );
        }
        self.get()
    }
}

/// After a deploy, the server no longer has this page's pieces.
fn offer_update_if_outdated(app: App) {
    spawn_local(async move {
        if offline::is_superseded().await {
            app.send(Notify::UpdateIsReady);
        }
    });
}

/// A component of a piece, once that has arrived.
#[component]
pub fn Later<T: Copy + Send + Sync + 'static>(
    app: App,
    piece: &'static Piece<T>,
    pick: fn(T) -> Draw,
) -> impl IntoView {
    let load = move || spawn_local(async move { _ = piece.load(app).await });
    load();
    move || match (piece.download.get(), piece.table.get()) {
        (_, Some(&table)) => untrack(|| pick(table)(app)),
        (Download::Failed, None) => view! { <NotLoaded on_retry=load /> }.into_any(),
        (_, None) => view! { <p class="aside loading">{say!(piece_loading).text()}</p> }.into_any(),
    }
}

#[component]
fn NotLoaded(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    view! {
        <div class="unloaded">
            <p role="alert">{say!(piece_failed).text()}</p>
            <Button kind="primary" label=say!(try_again) on_press=on_retry />
        </div>
    }
}
