//! Connects the code that answers jobs to a Web Worker's messages.
//!
//! A request is `[id, name, job, file]`, and its reply `[id, reply, pictures]`. The job and the reply are bytes.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use super::file::JobFile;
use super::runner::JobRunner;
use crate::engine::generate::first_puzzle;

/// Starts answering the page.
pub fn run() {
    let mut runner = JobRunner::default();
    serve(move |name, job, file| (runner.answer(name, job, file), Array::new()));
}

/// Starts reading pictures for the page.
#[cfg(feature = "scan")]
pub fn run_scanner() {
    use js_sys::Uint8ClampedArray;
    use web_sys::ImageData;

    let mut scanner = super::scanning::Scanner::default();
    serve(move |name, job, file| {
        let pictures = Array::new();
        let reply = scanner.answer(name, job, file, &mut |rgba, width| {
            // A copy, as a view would take this module's whole memory along.
            let rgba = Uint8ClampedArray::from(rgba);
            let picture = ImageData::new_with_js_u8_clamped_array(&rgba, width as u32);
            pictures.push(&picture.map(JsValue::from).unwrap_or_default());
        });
        (reply, pictures)
    });
}

impl JobFile for Blob {
    fn read(&self, start: usize, length: usize) -> Option<Vec<u8>> {
        let part = self
            .slice_with_f64_and_f64(start as f64, start as f64 + length as f64)
            .ok()?;
        let bytes = FileReaderSync::new()
            .ok()?
            .read_as_array_buffer(&part)
            .ok()?;
        Some(Uint8Array::new(&bytes).to_vec())
    }

    fn text(&self) -> Option<String> {
        let reader = FileReaderSync::new().ok()?;
        reader.read_as_text_with_encoding(self, "utf-8").ok()
    }
}

fn serve(mut answer: impl FnMut(&str, &[u8], &dyn JobFile) -> (Option<Vec<u8>>, Array) + 'static) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let outbox = scope.clone();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request: Array = event.data().unchecked_into();
        let name = request.get(1).as_string().unwrap_or_default();
        let job = request.get(2).unchecked_into::<Uint8Array>().to_vec();
        let (reply, pictures) = answer(&name, &job, request.get(3).unchecked_ref::<Blob>());
        // The page takes anything that it cannot read as a failure of the worker.
        let reply = Uint8Array::from(&reply.unwrap_or_default()[..]);
        let _ = outbox.post_message(&Array::of3(&request.get(0), &reply, &pictures));
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // Messages sent before this point would have been lost, so the page waits to be told.
    let _ = scope.post_message(&JsValue::TRUE);
}

/// Posts one Easy puzzle unasked. A worker that does only this is small enough to be part of the first load.
pub fn start_off() {
    let seed = getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits());
    let grids = first_puzzle(seed)
        .map(|puzzle| puzzle.givens().with_zeros() + " " + &puzzle.solution().with_zeros());
    let _ = js_sys::global()
        .unchecked_into::<DedicatedWorkerGlobalScope>()
        .post_message(&grids.into());
}
