//! What a screen waits for: one answer, or a stream of them.
//!
//! A screen makes one with the work to be done, and polls it on every tick. Polling starts the job,
//! and starts it again after `App` has paused it. Dropping it stops the job, and leaves a stale
//! answer no way to arrive. A job that fails is reported over the screen, and is not tried again.

use std::any::Any;
use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::context::{Context, Request, Tools};
use crate::model::Model;
use crate::solvers::Stop;
use crate::ui::text;
use crate::worker::{Job, Length, Waker};

pub type Failure = Box<dyn Error + Send + Sync>;

/// An answer that a job is finding.
pub struct Pending<T> {
    stream: Stream<T>,
    answer: Option<T>,
}

impl<T: Send + 'static> Pending<T> {
    pub fn new(
        work: impl Fn(&mut Tools, &Stop) -> Result<T, Failure> + Send + Sync + 'static,
    ) -> Self {
        let stream = Stream::short(move |tools, stop, send| work(tools, stop).map(send));
        Self { stream, answer: None }
    }

    pub fn poll(&mut self, cx: &mut Context) -> Option<&T> {
        if let Some(answer) = self.stream.poll(cx).pop() {
            self.answer = Some(answer);
            self.stream.state = State::Finished;
        }
        self.get()
    }

    /// Polls, and hands the answer over. It comes only once.
    pub fn take(&mut self, cx: &mut Context) -> Option<T> {
        self.poll(cx);
        self.answer.take()
    }

    pub fn get(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.stream.state, State::Failed(_))
    }

    /// What to show in place of a missing answer: `waiting`, or why it will not come.
    pub fn status<'s>(&'s self, waiting: &'s str) -> &'s str {
        self.stream.status(waiting)
    }
}

type Work<T> = dyn Fn(&mut Tools, &Stop, &dyn Fn(T)) -> Result<(), Failure> + Send + Sync;

/// Answers that a long job sends as it finds them. It gives way to any newer job, and then begins
/// again, so an answer can come twice.
pub struct Stream<T> {
    work: Arc<Work<T>>,
    length: Length,
    state: State,
}

enum State {
    New,
    Running(Run),
    Finished,
    Failed(String),
}

struct Run {
    stop: Stop,
    reports: Receiver<Report>,
}

enum Report {
    /// It is boxed, since a kind of channel for each type of answer would add 0.6 MB of code.
    Answer(Box<dyn Any + Send>),
    End(Result<(), Failure>),
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<T: Send + 'static> Stream<T> {
    pub fn new(
        work: impl Fn(&mut Tools, &Stop, &dyn Fn(T)) -> Result<(), Failure> + Send + Sync + 'static,
    ) -> Self {
        Self { work: Arc::new(work), length: Length::Long, state: State::New }
    }

    /// Work that is soon done, and so gives way to no other job.
    pub fn short(
        work: impl Fn(&mut Tools, &Stop, &dyn Fn(T)) -> Result<(), Failure> + Send + Sync + 'static,
    ) -> Self {
        Self { length: Length::Short, ..Self::new(work) }
    }

    /// Work that may never end. It runs only while no other job is waiting.
    pub fn endless(
        work: impl Fn(&mut Tools, &Stop, &dyn Fn(T)) -> Result<(), Failure> + Send + Sync + 'static,
    ) -> Self {
        Self { length: Length::Endless, ..Self::new(work) }
    }

    /// Whether more answers may come.
    pub fn is_at_work(&self) -> bool {
        matches!(self.state, State::New | State::Running(_))
    }

    /// Whether all the answers have come.
    pub fn has_finished(&self) -> bool {
        matches!(self.state, State::Finished)
    }

    /// The answers that have arrived since the last call.
    pub fn poll(&mut self, cx: &mut Context) -> Vec<T> {
        let mut answers = Vec::new();
        while let State::Running(run) = &self.state
            && let Ok(report) = run.reports.try_recv()
        {
            match report {
                Report::Answer(answer) => {
                    answers.push(*answer.downcast().expect("`start` sent a `T`"))
                }
                Report::End(Ok(())) => self.state = State::Finished,
                Report::End(Err(cause)) => {
                    let words = text::capitalized(cause) + ".";
                    cx.request(Request::Notify(words.clone()));
                    self.state = State::Failed(words);
                }
            }
        }
        match &self.state {
            State::New => self.start(cx),
            State::Running(run) if run.stop.is_raised() => self.start(cx),
            _ => {}
        }
        answers
    }

    /// What to show in place of a missing answer: `waiting`, or why it will not come.
    pub fn status<'s>(&'s self, waiting: &'s str) -> &'s str {
        if let State::Failed(cause) = &self.state { cause } else { waiting }
    }

    fn start(&mut self, cx: &mut Context) {
        let (sender, reports) = mpsc::channel();
        let stop = Stop::new();
        let is_new = matches!(self.state, State::New);
        self.state = State::Running(Run { stop: stop.clone(), reports });

        let work = Arc::clone(&self.work);
        let job_stop = stop.clone();
        let run = move |tools: &mut Tools, wake: &Waker| {
            // What a search finds after it was stopped may be cut short, and is no answer.
            let report = |report| !job_stop.is_raised() && sender.send(report).is_ok();
            let result = work(tools, &job_stop, &|answer| {
                if report(Report::Answer(Box::new(answer))) {
                    wake();
                }
            });
            report(Report::End(result));
        };
        let job = Job { work: Box::new(run), stop, length: self.length, is_new };
        cx.request(Request::Start(job));
    }
}

/// Tells a screen when to read the files again, because reviews in the background added to them.
#[derive(Default)]
pub struct ReviewWatch {
    /// The milestone that running reviews had reached when they were last looked at.
    seen: Option<u32>,
}

impl ReviewWatch {
    pub fn notice(&mut self, model: &Model) {
        // Thousands of reviews take minutes. Their first results show soon, and the later ones
        // each time that their number has doubled.
        self.seen = model.scheduler.intake().map(|(done, _)| done.max(4).ilog2());
    }

    /// Whether the reviews have just ended, or passed a milestone.
    pub fn have_news(&mut self, model: &Model) -> bool {
        let before = self.seen;
        self.notice(model);
        before.is_some() && before != self.seen
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;
    use std::time::Duration;

    use super::*;
    use crate::app::Files;
    use crate::model::{Animation, Model};
    use crate::worker::Worker;

    /// Ticks as `App` does until `tick` gives a value, and returns it with the notices.
    fn run<T>(
        mut tick: impl FnMut(&mut Context, &mut Worker<Tools>) -> Option<T>,
    ) -> (T, Vec<String>) {
        let mut worker = Worker::new(Files::none().tools(), Arc::new(|| ())).unwrap();
        let mut notices = Vec::new();
        let mut cx = Context {
            now: Duration::ZERO,
            clock: &Default::default(),
            area: Default::default(),
            theme: Default::default(),
            animation: Animation::Off,
            model: &mut Model::default(),
            rng: &mut crate::rules::seeded_rng(0),
            message: &mut None,
            requests: Vec::new(),
        };
        for _ in 0..20_000 {
            let result = tick(&mut cx, &mut worker);
            for request in cx.requests.drain(..) {
                match request {
                    Request::Start(job) => worker.start(job),
                    Request::Notify(words) => notices.push(words),
                    _ => {}
                }
            }
            if let Some(result) = result {
                return (result, notices);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("the job never ended");
    }

    /// Work that the first time runs until it is stopped, and then sends a cut-short answer.
    fn endless_at_first(has_begun: Arc<Mutex<bool>>) -> Stream<&'static str> {
        Stream::new(move |_, stop, send| {
            let is_first_run = !std::mem::replace(&mut *has_begun.lock().unwrap(), true);
            while is_first_run && !stop.is_raised() {
                std::thread::yield_now();
            }
            send(if is_first_run { "cut short" } else { "whole" });
            Ok(())
        })
    }

    #[test]
    fn a_failure_is_told_once_and_takes_the_place_of_the_waiting_words() {
        let mut pending = Pending::<()>::new(|_, _| Err("no room".into()));
        let ((), notices) =
            run(|cx, _| (pending.poll(cx).is_none() && pending.has_failed()).then_some(()));
        assert_eq!(
            (pending.status("Thinking…"), notices),
            ("No room.", vec!["No room.".to_owned()])
        );
    }

    #[test]
    fn a_stream_begins_again_after_a_pause_or_after_giving_way_to_a_newer_job() {
        for is_paused in [true, false] {
            let has_begun = Arc::new(Mutex::new(false));
            let mut stream = endless_at_first(has_begun.clone());
            let mut newer = Pending::new(|_, _| Ok(()));
            let mut is_interrupted = false;
            let (answer, _) = run(|cx, worker| {
                if *has_begun.lock().unwrap() && !std::mem::replace(&mut is_interrupted, true) {
                    if is_paused { worker.pause_all() } else { _ = newer.poll(cx) }
                }
                stream.poll(cx).pop()
            });
            assert_eq!(answer, "whole");
        }
    }

    #[test]
    fn endless_work_keeps_no_other_job_waiting() {
        let mut endless = Stream::endless(|_, stop, send| {
            send(());
            while !stop.is_raised() {
                std::thread::yield_now();
            }
            Ok(())
        });
        let mut other = Stream::new(|_, _, send| {
            send(());
            Ok(())
        });
        let (mut starts, mut answers) = (0, 0);
        run(|cx, worker| {
            starts += endless.poll(cx).len();
            if starts > 0 {
                answers += other.poll(cx).len();
            }
            (starts == 2 && answers == 1 && !worker.is_busy()).then_some(())
        });
        assert!(endless.is_at_work());
    }
}
