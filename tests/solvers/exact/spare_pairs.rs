//! The spare pair's cutoff against minimax. It is on for every size and length of line.

use pegfall::rules::connect_four::{Position, Rules, Size, Variant};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::connect_four::training::spare_pair_bounds;
use rand::seq::IteratorRandom;

use super::minimax::{Minimax, children, is_safe};

/// An open game with `empty_cells` left, in which nobody has allowed a win in one.
fn endgame(rules: Rules, empty_cells: usize, rng: &mut SeededRng) -> Position {
    loop {
        let played = (empty_cells..rules.size().cells()).try_fold(Position::new(rules), |at, _| {
            children(&at).filter(|next| !next.is_over() && is_safe(next)).choose(rng)
        });
        if let Some(position) = played {
            return position;
        }
    }
}

/// Checks the positions below so many seeded `games` under each of `all_rules`.
fn check(all_rules: impl IntoIterator<Item = Rules>, empty_cells: usize, games: usize) {
    let mut rng = seeded_rng(5);
    let mut draws_and_losses = [0; 2];
    for rules in all_rules {
        for game in 0..games {
            let mut minimax = Minimax::default();
            minimax.score(&endgame(rules, empty_cells + game % 2, &mut rng));
            let mut positions = Vec::from_iter(minimax.scores.keys().copied());
            positions.sort_by_cached_key(|it| (it.moves_played(), it.to_string()));
            for (position, bound) in spare_pair_bounds(&positions) {
                let score = minimax.scores[&position];
                assert!(score <= bound, "the score is {score}, above {bound}, in\n{position}");
                draws_and_losses[usize::from(bound < 0)] += 1;
            }
        }
    }
    assert!(draws_and_losses.iter().all(|&count| count > 20), "only {draws_and_losses:?}");
}

#[test]
fn one_refuted_move_gives_a_true_bound_on_any_size() {
    check(Size::all().map(Rules::plain), 12, 8);
}

#[test]
fn one_refuted_move_gives_a_true_bound_with_longer_lines() {
    let rules = |size: &str| Rules::new(size.parse().unwrap(), Variant::Connect5).unwrap();
    check(["7x6", "9x6", "10x7"].map(rules), 12, 30);
}

#[test]
#[ignore = "slow: `.ci/run slow` runs it"]
fn one_refuted_move_gives_a_true_bound_in_longer_endgames() {
    check(Size::all().map(Rules::plain), 14, 16);
}
