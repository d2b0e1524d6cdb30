//! The follow-up bounds against minimax. They are on for every size, so every size is tried.

use pegfall::rules::connect_four::Size;
use pegfall::rules::seeded_rng;
use pegfall::solvers::connect_four::training::follow_up_bound;

use super::minimax::{Minimax, late_position};

/// Checks every position below seeded endgames, until each kind of bound was met `times` on each
/// size: no win, a loss, an early loss, and a loss to an odd threat.
fn check(empty_cells: usize, times: usize) {
    let mut rng = seeded_rng(1);
    for size in Size::all() {
        let mut met = [0; 4];
        for games in 0.. {
            assert!(games < 100 * times, "{size} gave only {met:?} bounds");
            let mut minimax = Minimax::default();
            minimax.score(&late_position(size, empty_cells, &mut rng));
            for (position, &score) in &minimax.scores {
                let Some(bound) = follow_up_bound(position) else { continue };
                assert!(score <= bound, "the score is {score}, above {bound}, in\n{position}");
                let is_odd = (size.cells() - position.moves_played()) % 2 == 1;
                met[if is_odd { 3 } else { (-bound).min(2) as usize }] += 1;
            }
            if met.iter().all(|&count| count >= times) {
                break;
            }
        }
    }
}

#[test]
fn no_bound_is_below_the_true_score_on_any_size() {
    check(10, 10);
}

#[test]
#[ignore = "slow: `.ci/run slow` runs it"]
fn no_bound_is_below_the_true_score_in_longer_endgames() {
    check(14, 1000);
}
