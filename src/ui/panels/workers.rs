//! Takes the session's requests to the workers, and their replies back.

use std::cell::RefCell;

use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use crate::browser::{WorkerClient, start, transfer};
use crate::session::{Attachment, Request, Response, Worker};
use crate::ui::app::App;

thread_local! {
    /// Each starts when it is first asked.
    static WORKERS: RefCell<Vec<(Worker, WorkerClient)>> = RefCell::default();
}

pub fn ask(
    app: App,
    Request {
        task,
        worker,
        name,
        job,
        attachment,
    }: Request,
) {
    let file = match &attachment {
        Attachment::None | Attachment::Collection(_) => JsValue::UNDEFINED,
        Attachment::Text(text) => transfer::blob(&text.as_str().into(), "text/plain").into(),
        Attachment::File => app.file.borrow().clone(),
    };
    let client = client_of(worker);
    spawn_local(async move {
        let file = match attachment {
            Attachment::Collection(id) => start::filed_puzzles(id).await.into(),
            _ => file,
        };
        let reply = client.ask(name, &job, &file).await;
        app.send(Response { task, reply });
    });
}

pub fn end_those_of_screen() {
    WORKERS.with_borrow_mut(|workers| {
        let ended = workers.extract_if(.., |(worker, _)| matches!(worker, Worker::Screen(_)));
        ended.for_each(|(_, client)| client.retire());
    });
}

fn client_of(worker: Worker) -> WorkerClient {
    WORKERS.with_borrow_mut(
        |workers| match workers.iter().find(|(known, _)| *known == worker) {
            Some((_, client)) => client.clone(),
            None => {
                let client = WorkerClient::default();
                workers.push((worker, client.clone()));
                client
            }
        },
    )
}
