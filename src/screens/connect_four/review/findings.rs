//! The coach's review of a game, as far as it has arrived.

use crate::coach::connect_four::{MoveReview, accuracy, review};
use crate::model::{ReviewSummary, SideSummary};
use crate::rules::connect_four::{Game, Player};
use crate::screens::Context;
use crate::screens::jobs::Stream;

pub struct Findings {
    pub reviewing: Stream<MoveReview>,
    /// One place for each move of the game.
    moves: Vec<Option<MoveReview>>,
}

impl Findings {
    pub fn new(game: &Game) -> Self {
        let moves = vec![None; game.moves().len()];
        let game = game.clone();
        let reviewing = Stream::new(move |tools, stop, send| {
            review(&mut tools.solver, &game, stop, |found| send(found.clone()))
                .ok_or("the game could not be reviewed")?;
            Ok(())
        });
        Self { reviewing, moves }
    }

    /// Collects what has arrived, and returns the summary if that completed the review.
    pub fn poll(&mut self, cx: &mut Context) -> Option<ReviewSummary> {
        if self.is_complete() {
            return None;
        }
        for found in self.reviewing.poll(cx) {
            let index = found.number - 1;
            self.moves[index] = Some(found);
        }
        let sides = || Player::BOTH.map(|player| self.side(player)).to_vec();
        self.is_complete().then(|| ReviewSummary { sides: sides() })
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
        let mut faults = self.iter().filter(|it| it.needs_attention()).map(|it| it.number);
        if step > 0 {
            faults.clone().find(|&number| number > from).or(faults.next())
        } else {
            faults.clone().rfind(|&number| number < from).or(faults.next_back())
        }
    }

    pub fn side(&self, player: Player) -> SideSummary {
        let grades = self.iter().filter(|found| found.player == player).map(|found| found.grade);
        SideSummary::new(accuracy(self.iter(), player).map(f64::from), grades)
    }
}
