//! The coach's review of a game, as far as it has arrived.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::finding::Finding;
use crate::coach::connect_four::{Explanation, MoveReview, key_moments, review, review_move};
use crate::model::{ReviewSummary, SideSummary};
use crate::rules::connect_four::{Game, Player, Variant};
use crate::screens::Context;
use crate::screens::jobs::{Pending, Stream};

pub struct Findings {
    pub reviewing: Stream<Finding>,
    /// One place for each move of the game.
    moves: Vec<Option<Finding>>,
    loser: Option<Player>,
    variant: Variant,
    /// By the move's number.
    closer_looks: HashMap<usize, Pending<Option<Explanation>>>,
}

impl Findings {
    pub fn new(game: &Game) -> Self {
        let moves = vec![None; game.moves().len()];
        let loser = game.position().winner().map(Player::opponent);
        let variant = game.rules().variant();
        let game = game.clone();
        let reviewing = Stream::new(move |tools, stop, send| {
            let send = |review: &MoveReview| {
                send(Finding::new(review.clone(), &game.truncated(review.number - 1).position()));
            };
            review(&mut tools.solver, &game, stop, send)?;
            Ok(())
        });
        Self { reviewing, moves, loser, variant, closer_looks: HashMap::new() }
    }

    /// Collects what has arrived, and returns the summary if that completed the review.
    pub fn poll(&mut self, cx: &mut Context) -> Option<ReviewSummary> {
        if self.is_complete() {
            return None;
        }
        for found in self.reviewing.poll(cx) {
            self.put(found);
        }
        let sides = || Player::BOTH.map(|player| self.side(player)).to_vec();
        self.is_complete().then(|| ReviewSummary { sides: sides() })
    }

    /// Takes the place of what was found of that move before.
    pub fn put(&mut self, found: Finding) {
        let index = found.review.number - 1;
        self.moves[index] = Some(found);
    }

    /// Looks for the idea of a slip that the whole game's review passed over to stay quick.
    pub fn look_closer(&mut self, game: &Game, number: usize, cx: &mut Context) {
        let Some(found) = self.of(number).filter(|_| self.is_complete()) else { return };
        let was_passed_over = found.review.grade.is_fault() && found.idea.is_none();
        if !was_passed_over || game.rules().has_pops() {
            return;
        }
        let before = game.truncated(number - 1).position();
        let mut review = found.review.clone();
        let made = review.made;
        let look = self.closer_looks.entry(number).or_insert_with(|| {
            Pending::new(move |tools, stop| {
                let review = review_move(&mut tools.solver, &before, made, stop);
                Ok(review?.explanation)
            })
        });
        if let Some(Some(explanation)) = look.take(cx) {
            review.explanation = Some(explanation);
            self.put(Finding::new(review, &before));
        }
    }

    /// The number of moves in the game.
    pub fn total(&self) -> usize {
        self.moves.len()
    }

    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(Option::is_some)
    }

    pub fn has_chances(&self) -> bool {
        self.variant == Variant::Standard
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

    /// The moves of the loser, or of both if nobody lost.
    fn concerned(&self) -> impl Iterator<Item = &Finding> {
        let moves = self.moves.iter().flatten();
        moves.filter(|found| self.loser.is_none_or(|loser| found.review.player == loser))
    }

    /// The costliest slip, if the loser, or else the game, has no key moment. One with a lesson
    /// counts first.
    fn nearest_to_a_key_moment(&self) -> Option<&Finding> {
        let key_moments = self.key_moments();
        if self.concerned().any(|it| key_moments.contains(&it.review.number)) {
            return None;
        }
        let weight = |found: &&Finding| {
            let review = &found.review;
            let is_telling = found.has_lesson() && review.weight() > 0;
            (is_telling, review.weight(), review.needs_attention(), Reverse(review.number))
        };
        self.concerned().filter(|found| found.better.is_some()).max_by_key(weight)
    }

    /// The slip that the story tells of in place of a key moment.
    pub fn stand_in(&self) -> Option<usize> {
        let slip = self.nearest_to_a_key_moment().filter(|_| self.is_complete())?;
        self.winning_idea().is_none().then_some(slip.review.number)
    }

    /// The winner's first move that is praised for the line that won, if no moment of the loser's
    /// has a lesson. A game that slips away a little at a time is understood by how it was won.
    pub fn winning_idea(&self) -> Option<usize> {
        let key_moments = self.key_moments();
        let is_key_moment = |found: &&Finding| key_moments.contains(&found.review.number);
        let mut told = self.concerned().filter(is_key_moment).chain(self.nearest_to_a_key_moment());
        if !self.is_complete() || told.any(Finding::has_lesson) {
            return None;
        }
        let [earlier @ .., Some(last)] = &self.moves[..] else { return None };
        let won_by = &last.played.lines;
        let builds_it = |found: &&Finding| {
            let is_praised = found.better.is_none() && found.review.player == last.review.player;
            is_praised && found.played.lines.iter().any(|line| won_by.contains(line))
        };
        self.loser.and(earlier.iter().flatten().find(builds_it)).map(|found| found.review.number)
    }

    /// The numbers of the moves that the story tells of, in playing order.
    pub fn moments(&self) -> Vec<usize> {
        let mut moments = self.key_moments();
        moments.extend(self.stand_in());
        moments.extend(self.winning_idea());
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
        SideSummary::of_moves(self.reviews(), player)
    }
}
