//! Where the app is split for download.
//!
//! A release build moves all code that only a chunk's entry point reaches into a file of its own; see `src/bin/site/`. A
//! debug build is one module, in which each chunk is there from the start.

// The splitter's macro declares the functions that cross between the files.
#![allow(unsafe_code)]

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::app::{App, Chunk, Chunks, DrawScreen, Panels, WritePdf, later};
use super::{panels, screens};
use crate::session::{Screen, screen_table};

/// Makes a function for each folder, which draws that folder's screens and so takes their code along.
macro_rules! views {
    ($($folder:ident { $($screen:ident $path:literal $heading:expr, $size:literal $view:ident;)* })*) => {
        mod views {
            use super::*;

            $(pub fn $folder(app: App, screen: Screen) -> AnyView {
                use crate::ui::$folder::{$($view),*};
                match screen {
                    $(Screen::$screen => view! { <$view app=app /> }.into_any(),)*
                    _ => ().into_any(),
                }
            })*
        }

        /// A screen's component, once its chunk has arrived.
        pub fn screen_view(app: App, screen: Screen) -> AnyView {
            match screen {
                $($(Screen::$screen)|* => {
                    later(app, &app.chunks.$folder, Box::new(move |entry| DrawScreen::from(entry)(app, screen)))
                })*
            }
        }
    };
}

screen_table!(views);

macro_rules! chunk {
    ($name:ident: $entry:ty = $contents:expr) => {
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$entry, SplitLoaderError> {
            Ok($contents)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<$entry, SplitLoaderError> {
            Ok($contents)
        }
    };
}

chunk!(panels: Panels = panels::entry_points(views::panels));
chunk!(screens: DrawScreen = views::screens);
chunk!(coach: DrawScreen = views::coach);
chunk!(pdf: WritePdf = screens::write_pdf);

pub fn chunks() -> Chunks {
    Chunks {
        panels: Chunk::new(
            |_| Box::pin(async { panels().await.ok() }),
            |app, panels| (panels.start)(app),
        ),
        screens: Chunk::new(|app| Box::pin(with_panels(app, screens())), |_, _| ()),
        coach: Chunk::new(|app| Box::pin(with_panels(app, coach())), |_, _| ()),
        pdf: Chunk::new(|_| Box::pin(async { pdf().await.ok() }), |_, _| ()),
    }
}

/// A screen reaches its workers through the panels.
async fn with_panels(
    app: App,
    chunk: impl Future<Output = Result<DrawScreen, SplitLoaderError>>,
) -> Option<DrawScreen> {
    let (panels, draw) = futures::future::join(app.chunks.panels.load(app), chunk).await;
    panels.and(draw.ok())
}
