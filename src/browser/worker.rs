//! The page's end of a worker: starts it when needed, and replaces it if it dies or hangs.

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::oneshot;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

use super::{offline, page};
use crate::jobs::{Job, Reply, wire};
use crate::words::{Message, say};

/// Every request is a bounded slice of work, so this much silence means a hang, even on a slow phone.
const PATIENCE_MS: u32 = 12_000;
/// A picture is read in one go, and may be huge.
const SCANNER_PATIENCE_MS: u32 = 60_000;
/// The engine may have to come over a very slow link.
const DOWNLOAD_PATIENCE_MS: u32 = 120_000;

#[derive(Clone, Default)]
pub struct WorkerClient(Rc<RefCell<Connection>>);

#[derive(Clone, Copy, Default)]
enum Program {
    #[default]
    Engine,
    Scanner,
}

/// An encoded reply, and the pictures that came with it.
type Delivery = (Vec<u8>, JsValue);

#[derive(Default)]
struct Connection {
    program: Program,
    /// Whether any of its workers has got as far as being ready.
    has_loaded: bool,
    worker: Option<Worker>,
    is_ready: bool,
    /// Requests wait here until the worker says that it is ready.
    unsent: Vec<Array>,
    waiting: Vec<(u32, oneshot::Sender<Delivery>)>,
    /// Runs while something is awaited: the engine's start, or else its next answer.
    watchdog: Option<Timeout>,
    last_id: u32,
    is_retired: bool,
}

impl WorkerClient {
    /// For the worker that reads pictures, which does no other job.
    pub fn scanner() -> Self {
        let client = Self::default();
        client.0.borrow_mut().program = Program::Scanner;
        client
    }

    pub fn has_loaded(&self) -> bool {
        self.0.borrow().has_loaded
    }

    /// Takes a job and gives its reply, both encoded. The worker gets a file as its `Blob`, whose contents so never pass
    /// through the page.
    pub async fn ask(&self, name: &str, job: &[u8], file: &JsValue) -> Result<Vec<u8>, Message> {
        let (reply, _) = self.exchange(name, job, file).await;
        let has_failed = reply.is_empty() && !self.0.borrow().is_retired;
        match has_failed && offline::is_superseded().await {
            true => Err(say!(page_outdated)),
            false => Ok(reply),
        }
    }

    /// For a job that is answered with a list of `ImageData` too. `None` if the worker fails.
    pub async fn ask_for_pictures<J: Job>(
        &self,
        job: &J,
        file: &JsValue,
    ) -> Option<(Reply<J>, Array)> {
        let (reply, pictures) = self.exchange(J::NAME, &wire::encode(job), file).await;
        Some((wire::decode(&reply)?, pictures.unchecked_into()))
    }

    /// Empty if the worker fails, and so does its replacement.
    async fn exchange(&self, name: &str, job: &[u8], file: &JsValue) -> Delivery {
        for _ in 0..2 {
            if let Ok(reply) = self.send(name, job, file).await {
                return reply;
            }
        }
        Delivery::default()
    }

    /// Ends the worker for good.
    pub fn retire(&self) {
        self.stop();
        self.0.borrow_mut().is_retired = true;
    }

    /// Ends the worker. Whoever waits for it asks a new one.
    fn stop(&self) {
        let mut connection = self.0.borrow_mut();
        if let Some(worker) = connection.worker.take() {
            worker.terminate();
        }
        *connection = Connection {
            program: connection.program,
            has_loaded: connection.has_loaded,
            last_id: connection.last_id,
            is_retired: connection.is_retired,
            ..Connection::default()
        };
    }

    fn send(&self, name: &str, job: &[u8], file: &JsValue) -> oneshot::Receiver<Delivery> {
        let (sender, receiver) = oneshot::channel();
        let mut connection = self.0.borrow_mut();
        if connection.worker.is_none() && !connection.is_retired {
            connection.worker = self.start(connection.program);
        }
        if connection.worker.is_some() {
            let id = connection.last_id.wrapping_add(1);
            connection.last_id = id;
            connection.waiting.push((id, sender));
            connection.unsent.push(Array::of4(
                &id.into(),
                &name.into(),
                &Uint8Array::from(job),
                file,
            ));
            connection.flush();
            if connection.watchdog.is_none() {
                self.watch(&mut connection);
            }
        }
        receiver
    }

    fn watch(&self, connection: &mut Connection) {
        let patience = match connection.program {
            _ if !connection.is_ready => DOWNLOAD_PATIENCE_MS,
            Program::Engine => PATIENCE_MS,
            Program::Scanner => SCANNER_PATIENCE_MS,
        };
        let client = self.clone();
        connection.watchdog =
            (!connection.waiting.is_empty()).then(|| Timeout::new(patience, move || client.stop()));
    }

    fn start(&self, program: Program) -> Option<Worker> {
        let options = WorkerOptions::new();
        options.set_name(match program {
            Program::Engine => "worker",
            Program::Scanner => "scanner",
        });
        let worker =
            Worker::new_with_options(&page::build_file("start-worker.js"), &options).ok()?;
        for name in ["message", "error"] {
            let client = self.clone();
            page::listen(&worker, name, move |event| client.hear(&event));
        }
        Some(worker)
    }

    fn hear(&self, event: &Event) {
        event.prevent_default();
        let mut connection = self.0.borrow_mut();
        if connection.worker.as_deref() != event.target().as_ref() {
            return;
        }
        let data = event.dyn_ref().map(MessageEvent::data).unwrap_or_default();
        if data == JsValue::TRUE {
            connection.is_ready = true;
            connection.has_loaded = true;
            connection.flush();
        } else if let Some(parts) = data.dyn_ref::<Array>()
            && let Some((id, reply)) = parts
                .get(0)
                .as_f64()
                .zip(parts.get(1).dyn_ref().map(Uint8Array::to_vec))
        {
            if let Some(index) = connection
                .waiting
                .iter()
                .position(|(waiting, _)| f64::from(*waiting) == id)
            {
                let _ = connection
                    .waiting
                    .remove(index)
                    .1
                    .send((reply, parts.get(2)));
            }
        } else {
            drop(connection);
            return self.stop();
        }
        self.watch(&mut connection);
    }
}

impl Connection {
    fn flush(&mut self) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            for request in self.unsent.drain(..) {
                let _ = worker.post_message(&request);
            }
        }
    }
}
