//! Reviews finished games on a thread of its own, whatever screen is shown.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::model::{Deck, Model, Record, Reviewed};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Solver, SolverOptions};
use crate::storage::{EncodedFile, Store};
use crate::worker::{Job, Length, Waker, Worker};

pub struct Background {
    wake: Waker,
    /// It lives only while there is work, so an idle program keeps neither its thread nor its table.
    worker: Option<Worker<Solver>>,
    running: Option<(Receiver<Found>, Stop)>,
}

enum Found {
    Review(Box<Record>, Option<Reviewed>),
    Deck(Deck),
    Backlog(Vec<Record>),
}

impl Background {
    pub fn new(wake: Waker) -> Self {
        Self { wake, worker: None, running: None }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Takes what has been found into `model` and `store`.
    pub fn collect(&mut self, model: &mut Model, store: &Store) {
        let Some((answer, _)) = &self.running else { return };
        match answer.try_recv() {
            Err(TryRecvError::Empty) => return,
            Err(TryRecvError::Disconnected) => {}
            Ok(Found::Deck(deck)) => model.scheduler.set_deck(deck),
            Ok(Found::Backlog(games)) => model.scheduler.take_in(games),
            Ok(Found::Review(record, reviewed)) => {
                let drills = reviewed.as_ref().map(|reviewed| &reviewed.drills);
                let still_counts = model.scheduler.finish_review(&record, drills);
                if let Some(Reviewed { summary, drills }) = reviewed.filter(|_| still_counts) {
                    if let Some(summary) = summary {
                        model.games.note_review(&record, summary);
                    }
                    // The drills are what marks a game as reviewed, so they are written last.
                    model.games.take_changes().into_iter().for_each(|it| store.change_game(it));
                    store.save(EncodedFile::of(&drills));
                }
            }
        }
        self.running = None;
    }

    /// Begins the next piece of work, unless one is running.
    pub fn go_on(&mut self, model: &mut Model, store: &Store) {
        if self.running.is_some() {
            return;
        }
        let files = store.reader();
        if model.scheduler.needs_reading() {
            self.start(move |_, _| Found::Deck(files.deck()));
        } else if model.scheduler.take_backlog() {
            self.start(move |_, _| Found::Backlog(files.backlog()));
        } else if let Some(record) = model.scheduler.next_to_review().cloned() {
            self.start(move |solver, stop| {
                // Reviews can outrun the disk, and every screen that reads would wait behind them.
                files.wait_for_saves();
                let reviewed = Reviewed::of(&record, solver, stop);
                Found::Review(Box::new(record), reviewed)
            });
        } else {
            self.worker = None;
        }
    }

    fn start(&mut self, find: impl FnOnce(&mut Solver, &Stop) -> Found + Send + 'static) {
        if self.worker.is_none() {
            let solver = Solver::new(SolverOptions::modest()).expect("the options are in range");
            // Without a thread the games keep waiting, and the next input tries again.
            self.worker = Worker::new(solver, self.wake.clone()).ok();
        }
        let Some(worker) = &mut self.worker else { return };
        let (sender, answer) = mpsc::channel();
        let stop = Stop::new();
        self.running = Some((answer, stop.clone()));
        let job_stop = stop.clone();
        let work = move |solver: &mut Solver, _: &Waker| _ = sender.send(find(solver, &job_stop));
        worker.start(Job { work: Box::new(work), stop, length: Length::Short, is_new: true });
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some((_, stop)) = &self.running {
            stop.raise();
        }
    }
}
