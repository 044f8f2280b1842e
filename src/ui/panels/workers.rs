//! Takes the session's requests to the workers, and their answers back.

use leptos::task::spawn_local;

use crate::browser::WorkerClient;
use crate::jobs::Job;
use crate::session::{Answer, Msg, Request};
use crate::ui::app::App;

// Each starts when it is first asked. They are apart so that nothing that is waited for queues behind a long search.
thread_local! {
    static ON_THE_SPOT: WorkerClient = WorkerClient::default();
    static AHEAD: WorkerClient = WorkerClient::default();
    static RATINGS: WorkerClient = WorkerClient::default();
    static HINTS_AND_LINKS: WorkerClient = WorkerClient::default();
}

pub fn ask(app: App, request: Request) {
    match request {
        Request::Generate(job) => forward(app, ON_THE_SPOT.with(Clone::clone), job),
        Request::Describe(job) => forward(app, RATINGS.with(Clone::clone), job),
        Request::GenerateAhead(job) => forward(app, AHEAD.with(Clone::clone), job),
        Request::OpenLink(job) => forward(app, HINTS_AND_LINKS.with(Clone::clone), job),
        Request::Hint(job) => forward(app, HINTS_AND_LINKS.with(Clone::clone), job),
        Request::Walk(job) => forward(app, HINTS_AND_LINKS.with(Clone::clone), job),
    }
}

fn forward<J: Job>(app: App, worker: WorkerClient, job: J)
where
    Answer<J>: Msg,
{
    spawn_local(async move {
        let reply = worker.ask(&job).await;
        app.send(Answer { job, reply });
    });
}
