use std::collections::HashSet;

use pegfall::coach::connect_four::Plan;
use pegfall::rules::connect_four::{Position, Size};
use pegfall::solvers::connect_four::{Limits, Verdict};

use super::plain::{Minimax, after, children, empty_cells};
use super::played_out;

/// Follows `plan` against every reply, from a position in which the opponent is to move.
fn follow(plan: &Plan, position: &Position, seen: &mut HashSet<Position>) {
    if position.is_over() {
        assert!(position.winner() == Some(plan.player()) || !plan.wins(), "\n{position}");
    }
    if !seen.insert(*position) {
        return;
    }
    for (column, next) in children(position) {
        assert!(next.winner().is_none(), "the opponent won\n{next}");
        for (cell, owner) in plan.cells() {
            assert!(next.at(cell).is_none_or(|it| it == owner), "{cell:?}\n{next}");
        }
        let answer = plan.answer(&next, column).expect("the plan has an answer");
        follow(plan, &after(&next, &[answer]), seen);
    }
}

#[test]
fn a_plan_holds_against_every_reply() {
    let mut kinds = HashSet::new();
    for (size, games) in [("7x6", 60), ("6x5", 40), ("5x5", 30), ("6x4", 20), ("8x7", 10)] {
        let size: Size = size.parse().unwrap();
        for game in (0..games).map(|seed| played_out(size, seed)) {
            let minimax = &mut Minimax::default();
            for position in (0..game.moves().len()).map(|count| game.truncated(count).position()) {
                let Some(plan) = Plan::of(&position) else { continue };
                let is_own_turn = position.to_move() == plan.player();
                assert_eq!(plan.first_move().is_some(), is_own_turn);
                let start = after(&position, plan.first_move().as_slice());
                follow(&plan, &start, &mut HashSet::new());
                let map = plan.map();
                assert_eq!((map.start(), map.player()), (position, plan.player()));
                let verdict = map.prove(&Limits::default()).unwrap().verdict();
                assert!(verdict == Verdict::Win || !plan.wins(), "{map}");
                if empty_cells(&start) <= 12 {
                    assert!(-minimax.score(&start) >= i32::from(plan.wins()));
                }
                kinds.insert((plan.player(), plan.wins(), plan.to_string().contains("pair up")));
            }
        }
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}

#[test]
fn a_plan_says_what_to_do_and_what_it_gets() {
    let position = super::game("7x6", "4444466662222264533536332773711177711155").position();
    assert_eq!(
        Plan::of(&position).unwrap().to_string(),
        "Yellow's plan: answer on top of every move. Yellow gets column 5, row 6, and Red has no line left."
    );
    assert_eq!(
        Plan::of(&position).unwrap().map().to_string(),
        "####1##/####.##/#######/#######/#######/#######"
    );
    assert_eq!(Plan::of(&Position::new(Size::STANDARD)), None);
}
