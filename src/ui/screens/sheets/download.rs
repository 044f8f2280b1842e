//! A book as a PDF file. The code that writes one is a chunk of its own.

use js_sys::Uint8Array;

use crate::browser::lettering::CanvasLettering;
use crate::browser::{dates, transfer};
use crate::library::PaperSize;
use crate::paper::Drawing;
use crate::paper::pdf::pdf;
use crate::ui::app::App;
use crate::words::{Message, say};

pub fn write_pdf(pages: &[Drawing], paper: PaperSize, title: &str) -> Option<Vec<u8>> {
    pdf(pages, paper, title, &mut CanvasLettering).ok()
}

/// Says what has become of it, as [`transfer::download`] does.
pub async fn download(
    app: App,
    pages: &[Drawing],
    paper: PaperSize,
    title: &str,
) -> Result<Option<Message>, Message> {
    let write = app
        .chunks
        .pdf
        .load(app)
        .await
        .ok_or_else(|| say!(chunk_failed))?;
    let file = write(pages, paper, title).ok_or_else(|| say!(pdf_not_lettered))?;
    // The browser replaces what a file's name may not hold.
    let name = match title {
        "" => format!("sudoku-{}.pdf", dates::today()),
        title => format!("{title}.pdf"),
    };
    transfer::download(name, "application/pdf", &Uint8Array::from(&file[..])).await
}
