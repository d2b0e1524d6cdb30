//! The review of a game or a move, and what sums a game up: accuracy, key moments and turning points.

use std::cmp::Reverse;
use std::thread;

use itertools::Itertools;

use super::advice::analyst;
use super::evaluation::Forecast;
use super::move_review::{KnownScores, MoveReview};
use crate::rules::connect_four::{Game, Move, Player, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{SearchError, Solver};

const MOST_KEY_MOMENTS_FOR_A_SIDE: usize = 3;

/// Reviews every move of a game, finished or not.
///
/// `on_move` gets each review as it is ready, from the last move back to the first: what is proven
/// about the end of a game shortens the search for its beginning. The result is in playing order.
///
/// ```
/// use pegfall::coach::{Grade, connect_four::review};
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let game = Game::parse(Size::new(4, 4)?, "1212131")?;
/// let moves = review(&mut Solver::default(), &game, &Stop::new(), |_| {})?;
/// assert_eq!(moves[5].grade, Grade::Blunder);
/// assert_eq!(moves[5].effect(), "It turned a draw into a loss.");
/// assert_eq!(moves[5].advice().as_deref(), Some("Column 1 holds the draw."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    solver: &mut Solver,
    game: &Game,
    stop: &Stop,
    mut on_move: impl FnMut(&MoveReview),
) -> Result<Vec<MoveReview>, SearchError> {
    let mut analyst = analyst(solver, game.rules(), stop);
    thread::scope(|scope| {
        if let Some(preparation) = analyst.prepare_review(game) {
            // If no thread can be had, the analyst does that work when it gets there.
            let _ = thread::Builder::new().spawn_scoped(scope, preparation);
        }
        let mut game = game.clone();
        let mut reviews = Vec::with_capacity(game.moves().len());
        while let Some(made) = game.undo() {
            let review = analyst.review_move(&Situation::from(&game), made);
            let review = SearchError::check(review, stop)?;
            on_move(&review);
            reviews.push(review);
        }
        reviews.reverse();
        Ok(reviews)
    })
}

/// Reviews one move that could be played in a position or a game.
///
/// It looks harder than a whole game's review does: it studies distant wins whatever the move cost,
/// and says how a good move wins even where the move only keeps the win.
pub fn review_move(
    solver: &mut Solver,
    situation: impl Into<Situation>,
    made: impl Into<Move>,
    stop: &Stop,
) -> Result<MoveReview, SearchError> {
    let situation = situation.into();
    let (position, made) = (situation.position(), made.into());
    position.play(made)?;
    SearchError::check(analyst(solver, position.rules(), stop).review_move(&situation, made), stop)
}

/// Proves what it takes to grade a move, with no budget, and reviews the move again whenever more
/// is known. On a large board that goes on until `stop` is raised.
pub(crate) fn prove_move(
    solver: &mut Solver,
    situation: &Situation,
    made: Move,
    known: KnownScores,
    stop: &Stop,
    on_review: &dyn Fn(MoveReview),
) -> Option<()> {
    analyst(solver, situation.position().rules(), stop)
        .prove_move(situation, made, known, on_review)
}

/// How well a player played, from 0 to 100: the mean [`MoveReview::credit`] of their graded moves.
/// `None` unless most of them are graded, since a few at the end say little about a game.
pub fn accuracy<'r>(
    reviews: impl IntoIterator<Item = &'r MoveReview>,
    player: Player,
) -> Option<u8> {
    let own_moves: Vec<_> = reviews.into_iter().filter(|review| review.player == player).collect();
    let credits: Vec<f64> = own_moves.iter().filter_map(|review| review.credit()).collect();
    if 2 * credits.len() <= own_moves.len() {
        return None;
    }
    let mean = credits.iter().sum::<f64>() / credits.len() as f64;
    // Rounding down keeps 100 for perfect play.
    Some(mean as u8)
}

/// The numbers of a game's key moments, in playing order: moves that were provably not best and
/// cost 15 points of winning chances or more, the three costliest of each side at most. A variant has
/// no chances, and goes by [`MoveReview::red_advantage`].
pub fn key_moments<'r>(reviews: impl IntoIterator<Item = &'r MoveReview>) -> Vec<usize> {
    let mut costly: Vec<&MoveReview> = reviews.into_iter().filter(|it| it.is_costly()).collect();
    costly.sort_by_key(|review| (Reverse(review.weight()), review.number));

    let mut numbers = Vec::new();
    for player in Player::BOTH {
        let own = costly.iter().filter(|review| review.player == player);
        numbers.extend(own.take(MOST_KEY_MOMENTS_FOR_A_SIDE).map(|review| review.number));
    }
    numbers.sort_unstable();
    numbers
}

/// The numbers of a game's turning points, in playing order. `reviews` has all of its moves.
///
/// In a game that is won, or stands won, that is the loser's last move from a position that was not
/// lost to one that was. In a draw it is each side's last move that gave up a win. None is claimed
/// behind a move that is not proven.
pub fn turning_points(reviews: &[MoveReview]) -> Vec<usize> {
    let Some(last) = reviews.last().filter(|it| it.played.forecast().is_some()) else {
        return Vec::new();
    };
    let backwards = |player| reviews.iter().rev().filter(move |it| it.player == player);
    let turning_point = |player: Player| match last.winner() {
        Some(winner) if winner == player => None,
        Some(_) => backwards(player)
            .find(|it| !matches!(it.best.forecast(), Some(Forecast::Loss(_))))
            .filter(|it| it.changes_the_result() && it.winner() == last.winner()),
        None => backwards(player)
            .take_while(|it| it.played.forecast().is_some() && it.best.forecast().is_some())
            .find(|it| it.gives_up_a_win()),
    };
    Player::BOTH.into_iter().filter_map(turning_point).map(|it| it.number).sorted().collect()
}
