use itertools::Itertools;
use pegfall::rules::connect_four::{Game, Move, Position, Rules};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{
    Bounds, Goal, Level, Limits, Score, Solver, SolverOptions, Verdict,
};
use rand::seq::IndexedRandom;

use super::plain::PlainPopOut;
use super::{quiet_game, rules};

fn label(bounds: Bounds, position: &Position) -> Option<String> {
    let score = bounds.exact()?;
    let letter = if score.value() > 0 { 'W' } else { 'L' };
    Some(score.winner_moves(position).map_or("=".to_owned(), |moves| format!("{letter}{moves}")))
}

fn is_within(label: &str, moves: u8) -> bool {
    label[1..].parse().is_ok_and(|length: u8| length <= moves)
}

#[test]
fn red_wins_the_empty_board_with_the_eleventh_move() {
    let empty = Position::new(rules("7x6 PopOut"));
    let bounds =
        Solver::default().solve(&empty, Goal::Score, &Limits::default().with_nodes(1_000_000));
    assert_eq!(label(bounds, &empty).as_deref(), Some("W11"));
}

#[test]
fn scores_agree_with_a_plain_search() {
    let mut solver = Solver::default();
    let mut decided = 0;
    for text in ["7x6", "6x5", "5x5", "4x7", "8x6", "6x4"] {
        let rules = rules(&format!("{text} PopOut"));
        let mut plain = PlainPopOut::new(&Position::new(rules));
        for seed in 0..40 {
            let game = quiet_game(rules, 6 + seed as usize, seed);
            let position = game.position();
            let found = label(
                solver.solve(&position, Goal::Score, &Limits::default().with_nodes(30_000)),
                &position,
            );
            let expected = plain.score(&position, 5);
            decided += usize::from(expected.is_some());
            assert_eq!(found.filter(|it| is_within(it, 5)), expected, "{rules} {game}");
        }
    }
    assert!(decided > 100, "{decided}");
}

#[test]
fn a_wide_board_scores_as_a_narrow_one_while_the_edge_is_out_of_reach() {
    let mut solver = Solver::default();
    let mut decided = 0;
    for seed in 0..40 {
        // With two more rows the board takes 128 bits, and a win in three cannot reach them.
        let low = quiet_game(rules("8x7 PopOut"), 16, seed);
        let tall = Game::parse(rules("8x9 PopOut"), &low.to_string()).unwrap().position();
        let found =
            label(solver.solve(&tall, Goal::Score, &Limits::default().with_nodes(5_000)), &tall);
        let expected = PlainPopOut::new(&low.position()).score(&low.position(), 3);
        decided += usize::from(expected.is_some());
        assert_eq!(found.filter(|it| is_within(it, 3)), expected, "{low}");
    }
    assert!(decided > 5, "{decided}");
}

#[test]
fn on_4x4_every_move_is_solved_and_a_draw_is_what_no_long_search_decides() {
    let rules = rules("4x4 PopOut");
    let (mut solver, mut plain) = (Solver::default(), PlainPopOut::new(&Position::new(rules)));
    let mut labels = Vec::new();
    for seed in 0..60 {
        let position = quiet_game(rules, seed as usize, seed).position();
        for (made, bounds) in
            solver.solve_moves(&position, Goal::Score, &Limits::default(), |_, _| {})
        {
            let after = position.play(made).unwrap();
            let expected = match (after.winner(), after.is_over()) {
                (Some(winner), _) => {
                    if winner == position.to_move() { "W1" } else { "L0" }.to_owned()
                }
                (None, true) => "=".to_owned(),
                _ => match plain.score(&after, 16) {
                    Some(win) if win.starts_with('W') => win.replace('W', "L"),
                    Some(loss) => format!("W{}", loss[1..].parse::<u8>().unwrap() + 1),
                    None => "=".to_owned(),
                },
            };
            assert_eq!(label(bounds, &position).as_ref(), Some(&expected), "{made} in\n{position}");
            labels.push(expected);
        }
    }
    assert!(["=", "L0", "W5", "L5"].iter().all(|it| labels.iter().contains(&it.to_string())));
}

/// A game that goes back to earlier positions whenever that does not end it.
fn circling_game(rules: Rules, seed: u64) -> Game {
    let mut game = quiet_game(rules, 4 + seed as usize % 9, seed);
    let (mut seen, rng) = (Vec::new(), &mut seeded_rng(seed));
    for _ in 0..12 {
        let position = game.position();
        seen.push(position);
        let times = |made: &Move| seen.iter().filter(|&&it| Ok(it) == position.play(*made)).count();
        let goes_on = |made: &Move| times(made) < 2 && !position.play(*made).unwrap().is_over();
        let weight =
            |made: &Move| 1 + 200 * times(made) + 4 * usize::from(matches!(made, Move::Pop(_)));
        let moves = position.legal_moves().filter(goes_on).collect_vec();
        let Ok(&made) = moves.choose_weighted(rng, weight) else { break };
        let mut next = game.clone();
        next.play(made).unwrap();
        if next.position().is_over() {
            break;
        }
        game = next;
    }
    game
}

#[test]
fn a_game_is_solved_with_its_repetitions_and_a_position_without() {
    // The second budget is enough to work backward through its board.
    for (text, nodes) in [("5x5 PopOut", 100_000), ("4x4 PopOut", 2_000_000)] {
        let mut solver = Solver::default();
        let mut changed = 0;
        for game in (0..20_000).map(|seed| circling_game(rules(text), seed)) {
            let position = game.position();
            let mut plain = PlainPopOut::new(&position);
            let earlier = (0..=game.moves().len()).map(|count| game.truncated(count).position());
            plain.repeated = earlier.duplicates().map(|it| plain.board(&it)).collect();
            if plain.repeated.is_empty() {
                continue;
            }
            let expected =
                [plain.score(&position, 5), PlainPopOut::new(&position).score(&position, 5)];
            if expected[0] != expected[1] {
                let limits = Limits::default().with_nodes(nodes);
                let found = [
                    solver.solve(&game, Goal::Score, &limits),
                    solver.solve(&position, Goal::Score, &limits),
                ];
                let found = found.map(|it| label(it, &position).filter(|it| is_within(it, 5)));
                assert_eq!(found, expected, "{text} {game}");
                changed += 1;
            }
            if changed == 8 {
                break;
            }
        }
        assert_eq!(changed, 8, "{text}");
    }
}

#[test]
fn a_full_board_is_a_draw_where_no_pop_wins() {
    let mut draws = 0;
    for seed in 0..400 {
        let rules = rules("5x5 PopOut");
        let filled = quiet_game(rules.size().into(), 24, seed);
        let mut game = Game::parse(rules, &filled.to_string()).unwrap();
        let last = game.position().legal_columns().next().unwrap();
        game.play(last).unwrap();
        let position = game.position();
        if position.legal_columns().next().is_some() || position.is_over() {
            continue;
        }
        let found = label(
            Solver::default().solve(&position, Goal::Score, &Limits::default().with_nodes(50_000)),
            &position,
        );
        let expected = PlainPopOut::new(&position).score(&position, 9);
        draws += usize::from(found.as_deref() == Some("="));
        assert_eq!(found.filter(|it| is_within(it, 9)), expected, "{game}");
    }
    assert!(draws > 0);
}

#[test]
fn limits_end_the_search() {
    let empty = Position::new(rules("12x9 PopOut"));
    let mut solver = Solver::default();
    assert_eq!(
        solver.solve(&empty, Goal::Score, &Limits::default().with_nodes(10_000)).verdict(),
        None
    );
    assert_eq!(solver.nodes(), 10_000);
    let stop = Stop::new();
    stop.raise();
    for text in ["12x9 PopOut", "5x4 PopOut"] {
        assert_eq!(
            solver.solve(&Position::new(rules(text)), Goal::Score, &Limits::until(&stop)).verdict(),
            None
        );
    }
}

#[test]
fn a_threshold_is_answered_where_the_score_never_would_be() {
    let mut solver = Solver::default();
    let mut wins = 0;
    for seed in 0..40 {
        let position = quiet_game(rules("8x7 PopOut"), 16, seed).position();
        let expected = PlainPopOut::new(&position).score(&position, 3);
        let expected = expected.is_some_and(|label| label.starts_with('W'));
        let win = Score::win_in(3, &position).unwrap();
        let (goal, limits) = (Goal::AtLeast(win), &Limits::default());
        assert_eq!(solver.solve(&position, goal, limits).is_at_least(win), Some(expected));

        let mut heard = Vec::new();
        let moves = solver.solve_moves(&position, goal, limits, |made, _| heard.push(made));
        assert!(heard.into_iter().sorted().eq(position.legal_moves()), "each move is told once");
        assert_eq!(moves.values().any(|it| it.is_at_least(win).unwrap()), expected);
        wins += usize::from(expected);
    }
    assert!((1..40).contains(&wins), "{wins}");
}

#[test]
fn one_solver_goes_back_and_forth_between_the_rules() {
    let mut solver = Solver::default();
    for _ in 0..2 {
        for (text, verdict) in [("6x4", Verdict::Loss), ("4x4 PopOut", Verdict::Draw)] {
            let bounds = solver.solve(&Game::new(rules(text)), Goal::Verdict, &Limits::default());
            assert_eq!(bounds.verdict(), Some(verdict), "{text}");
        }
    }
}

#[test]
fn level_8_searches_with_the_solver_that_it_is_given() {
    let empty = Game::new(rules("7x6 PopOut"));
    let nodes_for_the_win = |solver: &mut Solver| {
        let before = solver.nodes();
        let choice = Level::HARDEST.choose(solver, &empty, 0, &Stop::new());
        assert_eq!(choice.unwrap().to_string(), "4");
        solver.nodes() - before
    };
    let usual = &mut Solver::default();
    let small = &mut Solver::new(SolverOptions::default().with_memory_mib(1)).unwrap();
    let nodes = nodes_for_the_win(usual);
    assert_eq!(nodes_for_the_win(usual), nodes, "earlier searches change nothing");
    assert!(nodes_for_the_win(small) > nodes, "a smaller table forgets more");
}
