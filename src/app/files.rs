//! The files that the application is opened with.

use std::sync::mpsc::{self, Receiver};

use crate::screens::Tools;
use crate::solvers::connect_four::Solver;
use crate::storage::{Home, Notice, Startup, Store};
use crate::worker::Waker;

/// Where the application keeps a player's games and settings, and what it found there.
pub struct Files {
    pub(super) store: Store,
    pub(super) startup: Startup,
    pub(super) notices: Receiver<Notice>,
}

impl Files {
    /// Opens the files in `home`, if the platform has one. `wake` tells of a later problem.
    pub fn open(home: Option<Home>, wake: Waker) -> Self {
        let (sender, notices) = mpsc::channel();
        let (store, startup) = Store::open(home, move |notice| {
            if sender.send(notice).is_ok() {
                wake();
            }
        });
        if startup.roster.is_shared() && startup.roster.current().is_some() {
            store.save_as_last_player();
        }
        Self { store, startup, notices }
    }

    /// No files: the games last as long as the application.
    pub fn none() -> Self {
        Self { store: Store::in_memory(), startup: Startup::default(), notices: mpsc::channel().1 }
    }

    /// What the application's worker is to be made with.
    pub fn tools(&self) -> Tools {
        Tools { solver: Solver::default(), files: self.store.reader() }
    }
}
