use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use send_wrapper::SendWrapper;
use web_sys::Blob;

use crate::browser::WorkerClient;
use crate::engine::notation::{MOST_BYTES, ReadError};
use crate::jobs::{Job, Reply};
use crate::ui::parts::Failure;
use crate::words::{self, say};

/// How many workers are worth running at once.
pub fn cores() -> usize {
    const MOST_WORKERS: usize = 8;
    (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
}

/// A worker that ends with the component that makes it.
#[derive(Clone, Copy)]
pub struct ScreenWorker(StoredValue<WorkerClient, LocalStorage>);

impl ScreenWorker {
    pub fn new() -> Self {
        let worker = WorkerClient::default();
        let ended = SendWrapper::new(worker.clone());
        on_cleanup(move || ended.retire());
        Self(StoredValue::new_local(worker))
    }

    pub fn client(self) -> WorkerClient {
        self.0.try_get_value().unwrap_or_default()
    }

    /// One that is too large to list is refused unread.
    pub async fn ask_about_text<J: Job>(self, job: &J, text: &Blob) -> Reply<J> {
        if text.size() > MOST_BYTES as f64 {
            let clause = words::read_error(&ReadError::TooLarge);
            return Err(say!(as_sentence, clause));
        }
        self.client().ask_about(job, text).await
    }

    /// Asks on behalf of a component or an effect, and forgets the question if that goes away or runs again.
    pub fn fetch<J: Job>(
        self,
        job: J,
        failure: Failure,
        receive: impl FnOnce(J::Answer) + 'static,
    ) {
        spawn_local_scoped_with_cancellation(async move {
            let reply = self.client().ask(&job).await;
            failure.set(reply.map(receive).err());
        });
    }
}
