//! What a job is. Each is a type that names its answer, so a module carries code only for the jobs that it asks for.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::wire;
use crate::words::Message;

pub trait Job: Serialize + DeserializeOwned + 'static {
    const NAME: &str;
    /// What a slice that does not finish the job has to show.
    type Progress: Serialize + DeserializeOwned;
    type Answer: Serialize + DeserializeOwned;

    /// Becomes the job for the next slice. Most are asked again as they are, and the worker goes on where it stopped.
    fn advance(&mut self, _progress: &Self::Progress) {}
}

/// What one slice of work has come to. Ask again to go on, and stop asking to cancel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sliced<P, A> {
    Going(P),
    Done(A),
}

/// The outcome of a slice, or what tells the player why there is none.
pub type Reply<J> = Result<Sliced<<J as Job>::Progress, <J as Job>::Answer>, Message>;

/// Each is `Name(fields) -> Answer`. One that takes slices adds its progress, and perhaps how it advances.
macro_rules! jobs {
    (@progress) => { () };
    (@progress $progress:ty) => { $progress };
    ($(
        $(#[$doc:meta])*
        $job:ident($($(#[$how:meta])* $field:ty),*) -> $answer:ty $(, progress $progress:ty $(, advance $advance:expr)?)?;
    )*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $job($($(#[$how])* pub $field),*);

        impl $crate::jobs::job::Job for $job {
            const NAME: &str = stringify!($job);
            type Progress = jobs!(@progress $($progress)?);
            type Answer = $answer;

            $($(fn advance(&mut self, progress: &$progress) {
                let advance: fn(&mut Self, &$progress) = $advance;
                advance(self, progress);
            })?)?
        }
    )*};
}
pub(super) use jobs;

/// Does one slice of an encoded job, and gives the encoded reply.
pub(super) fn work_slice<J: Job>(job: &[u8], work: impl FnOnce(J) -> Reply<J>) -> Option<Vec<u8>> {
    Some(wire::encode(&work(wire::decode(job)?)))
}

/// The same for a job that takes only one.
pub(super) fn work<J: Job>(
    job: &[u8],
    work: impl FnOnce(J) -> Result<J::Answer, Message>,
) -> Option<Vec<u8>> {
    work_slice(job, |job| work(job).map(Sliced::Done))
}
