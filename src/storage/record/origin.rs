use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};

use super::Play;

/// A fingerprint of all that was entered in a game. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::storage) struct Progress(u64);

impl Progress {
    pub(in crate::storage) fn of(play: &Play) -> Self {
        let mut hasher = DefaultHasher::new();
        match play {
            Play::ConnectFour(play) => play.game.moves().hash(&mut hasher),
            Play::Mastermind(play) => {
                (play.game.secret(), play.game.clues(), play.notes, play.given_up).hash(&mut hasher)
            }
            Play::Breaker(play) => (play.secret, &play.clues).hash(&mut hasher),
        }
        Self(hasher.finish())
    }
}

/// Where a record came from, which lets a save see whether its file has moved on without it.
#[derive(Clone, Copy, Debug)]
pub(in crate::storage) struct Origin {
    /// Shared by a record and its clones. Reading the same file again gives another.
    pub(in crate::storage) serial: u64,
    /// What the file held when it was read. A new game has no file.
    pub(in crate::storage) read: Option<Progress>,
}

impl Origin {
    pub(in crate::storage) fn new(read: Option<Progress>) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        Self { serial: NEXT_SERIAL.fetch_add(1, Ordering::Relaxed), read }
    }
}

/// Records of the same game are equal, wherever each came from.
impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Origin {}
