//! The coach's review of a game, as far as it has arrived.

use std::cmp::Reverse;

use super::finding::Finding;
use crate::coach::connect_four::{Idea, MoveReview, accuracy, key_moments, review};
use crate::model::{ReviewSummary, SideSummary};
use crate::rules::connect_four::{Game, Player};
use crate::screens::Context;
use crate::screens::jobs::Stream;

pub struct Findings {
    pub reviewing: Stream<Finding>,
    /// One place for each move of the game.
    moves: Vec<Option<Finding>>,
    loser: Option<Player>,
}

impl Findings {
    pub fn new(game: &Game) -> Self {
        let moves = vec![None; game.moves().len()];
        let loser = game.position().winner().map(Player::opponent);
        let game = game.clone();
        let reviewing = Stream::new(move |tools, stop, send| {
            let send = |review: &MoveReview| {
                send(Finding::new(review.clone(), &game.truncated(review.number - 1).position()));
            };
            review(&mut tools.solver, &game, stop, send).ok_or("the game could not be reviewed")?;
            Ok(())
        });
        Self { reviewing, moves, loser }
    }

    /// Collects what has arrived, and returns the summary if that completed the review.
    pub fn poll(&mut self, cx: &mut Context) -> Option<ReviewSummary> {
        if self.is_complete() {
            return None;
        }
        for found in self.reviewing.poll(cx) {
            let index = found.review.number - 1;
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

    pub fn loser(&self) -> Option<Player> {
        self.loser
    }

    /// What was found of the move with this number, from 1.
    pub fn of(&self, number: usize) -> Option<&Finding> {
        self.moves.get(number.checked_sub(1)?)?.as_ref()
    }

    /// The reviews that have arrived, in playing order.
    pub fn reviews(&self) -> impl Iterator<Item = &MoveReview> {
        self.moves.iter().flatten().map(|found| &found.review)
    }

    pub fn key_moments(&self) -> Vec<usize> {
        key_moments(self.reviews())
    }

    /// The move that the story tells of where the loser, or else the game, has no key moment: the
    /// costliest that had a better one. Opening theory counts last.
    pub fn stand_in(&self) -> Option<usize> {
        let key_moments = self.key_moments();
        let concerned = || {
            let moves = self.moves.iter().flatten();
            moves.filter(|found| self.loser.is_none_or(|loser| found.review.player == loser))
        };
        if !self.is_complete() || concerned().any(|it| key_moments.contains(&it.review.number)) {
            return None;
        }
        let weight = |found: &&Finding| {
            let Finding { review, idea, .. } = found;
            let is_telling = *idea != Some(Idea::Opening) && review.cost() > 0;
            (is_telling, review.cost(), review.needs_attention(), Reverse(review.number))
        };
        let slips = concerned().filter(|found| found.better.is_some());
        slips.max_by_key(weight).map(|found| found.review.number)
    }

    /// The numbers of the moves that the story tells of, in playing order.
    pub fn moments(&self) -> Vec<usize> {
        let mut moments = self.key_moments();
        moments.extend(self.stand_in());
        moments.sort_unstable();
        moments
    }

    /// The same, with every lesser fault.
    pub fn slips(&self) -> Vec<usize> {
        let moments = self.moments();
        let is_slip = |it: &&MoveReview| it.needs_attention() || moments.contains(&it.number);
        self.reviews().filter(is_slip).map(|review| review.number).collect()
    }

    pub fn side(&self, player: Player) -> SideSummary {
        let grades = self.reviews().filter(|it| it.player == player).map(|it| it.grade);
        SideSummary::new(accuracy(self.reviews(), player).map(f64::from), grades)
    }
}
