//! The few moves that a game turned on.

use std::cmp::Reverse;

use super::move_review::MoveReview;
use crate::rules::connect_four::Player;

const MOST_FOR_A_SIDE: usize = 3;

/// The numbers of a game's key moments, in playing order: moves that were provably not best and
/// cost 15 points of winning chances or more, the three costliest of each side at most. A variant has
/// no chances, and goes by [`MoveReview::red_advantage`].
pub fn key_moments<'r>(reviews: impl IntoIterator<Item = &'r MoveReview>) -> Vec<usize> {
    let mut costly: Vec<&MoveReview> = reviews.into_iter().filter(|it| it.is_costly()).collect();
    costly.sort_by_key(|review| (Reverse(review.weight()), review.number));

    let mut numbers = Vec::new();
    for player in Player::BOTH {
        let own = costly.iter().filter(|review| review.player == player);
        numbers.extend(own.take(MOST_FOR_A_SIDE).map(|review| review.number));
    }
    numbers.sort_unstable();
    numbers
}
