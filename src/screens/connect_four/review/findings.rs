//! The coach's review of a game, as far as it has arrived.

use crate::coach::connect_four::{MoveReview, accuracy, review};
use crate::rules::connect_four::{Game, Player};
use crate::screens::Context;
use crate::storage::{ReviewSummary, SideSummary};
use crate::worker::Task;

pub struct Findings {
    /// One place for each move of the game.
    moves: Vec<Option<MoveReview>>,
    task: Option<Task<MoveReview>>,
}

impl Findings {
    pub fn new(game: &Game) -> Self {
        Self { moves: vec![None; game.moves().len()], task: None }
    }

    /// Collects what has arrived, and starts the review if it is neither running nor complete.
    pub fn tick(&mut self, game: &Game, cx: &mut Context) {
        if self.is_complete() {
            return;
        }
        let task = self.task.get_or_insert_with(|| {
            let game = game.clone();
            cx.start(move |workshop, outlet| {
                let report = |found: &MoveReview| outlet.send(found.clone());
                review(&mut workshop.connect_four, &game, &outlet.stop, report);
            })
        });
        while let Some(found) = task.poll() {
            let index = found.number - 1;
            self.moves[index] = Some(found);
        }
    }

    pub fn pause(&mut self) {
        self.task = None;
    }

    /// The number of moves in the game.
    pub fn total(&self) -> usize {
        self.moves.len()
    }

    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(Option::is_some)
    }

    /// The review of the move with this number, from 1.
    pub fn of(&self, number: usize) -> Option<&MoveReview> {
        self.moves.get(number.checked_sub(1)?)?.as_ref()
    }

    /// The reviews that have arrived, in playing order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &MoveReview> + Clone {
        self.moves.iter().flatten()
    }

    /// The number of the nearest bad move after or before `from`, going round at the ends.
    pub fn next_fault(&self, from: usize, step: isize) -> Option<usize> {
        let faults = self.iter().filter(|found| found.needs_attention()).map(|found| found.number);
        match step > 0 {
            true => faults.min_by_key(|&number| (number <= from, number)),
            false => faults.max_by_key(|&number| (number < from, number)),
        }
    }

    pub fn side(&self, player: Player) -> SideSummary {
        let grades = self.iter().filter(|found| found.player == player).map(|found| found.grade);
        SideSummary::new(accuracy(self.iter(), player).map(f64::from), grades)
    }

    /// What is stored with the game, once every move has been reviewed.
    pub fn summary(&self) -> Option<ReviewSummary> {
        let sides = || Player::BOTH.map(|player| self.side(player)).to_vec();
        self.is_complete().then(|| ReviewSummary { sides: sides() })
    }
}
