use pegfall::rules::connect_four::{Game, Move, Player, Position};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Level, Limits, Solver, chance};

use super::{quiet_game, rules};

fn choice(level: u8, game: &Game, seed: u64) -> Move {
    Level::new(level).unwrap().choose(&mut Solver::default(), game, seed, &Stop::new()).unwrap()
}

fn can_win(position: &Position) -> bool {
    position.legal_moves().any(|it| position.play(it).unwrap().winner() == Some(position.to_move()))
}

#[test]
fn level_8_wins_pop_out_within_eleven_moves() {
    for (seed, rival) in [(0, 8), (1, 7), (2, 6), (3, 1)] {
        let mut game = Game::new(rules("7x6 PopOut"));
        while !game.position().is_over() {
            let level = if game.position().to_move() == Player::Red { 8 } else { rival };
            game.play(choice(level, &game, seed)).unwrap();
        }
        assert_eq!(game.position().winner(), Some(Player::Red), "{game}");
        assert!(game.moves().len() <= 21 && (rival < 8 || game.moves().len() == 21), "{game}");
    }
}

#[test]
fn every_level_takes_a_win_and_gives_none_away_and_from_level_3_blocks() {
    let mut winning_pops = 0;
    for text in ["6x5 PopOut", "5x4 Connect 3", "7x6 Connect 5", "7x6 Connect 6"] {
        for seed in 0..40 {
            let mut game = Game::new(rules(text));
            while !game.position().is_over() {
                let (position, level) =
                    (game.position(), 1 + (seed + game.moves().len() as u64) as u8 % 5);
                let is_safe = |made| {
                    let after = position.play(made).unwrap();
                    after.winner() != Some(after.to_move()) && !can_win(&after)
                };
                // Without pops a level may overlook the line above its own disc.
                let must_block = position
                    .threats(position.to_move().opponent())
                    .iter()
                    .any(|it| position.landing(it.column) == Ok(*it));
                let is_careful = level >= 3 && (must_block || position.rules().has_pops());
                let made = choice(level, &game, seed);
                game.play(made).unwrap();
                let winner = game.position().winner();
                assert_eq!(
                    winner,
                    can_win(&position).then_some(position.to_move()),
                    "{text} {game}"
                );
                winning_pops += usize::from(winner.is_some() && matches!(made, Move::Pop(_)));
                assert!(
                    !is_careful || is_safe(made) || !position.legal_moves().any(is_safe),
                    "{text} {game}"
                );
            }
        }
    }
    assert!(winning_pops > 3, "{winning_pops}");
}

#[test]
fn a_level_that_is_winning_does_not_walk_into_a_third_repetition() {
    let mut met = 0;
    for seed in 0..3000 {
        let game = quiet_game(rules("5x5 PopOut"), 10 + seed as usize % 30, seed);
        let draws = |made| {
            let mut next = game.clone();
            next.play(made).unwrap();
            made != Move::TakeDraw
                && next.position().is_over()
                && next.position().winner().is_none()
        };
        let limits = Limits::default().with_nodes(2_000);
        let is_won = || Solver::default().solve(&game, Goal::Score, &limits).lower().value() >= 60;
        if game.position().legal_moves().any(draws) && is_won() {
            met += 1;
            assert!(
                [6, 7, 8].into_iter().all(|level| !draws(choice(level, &game, seed))),
                "{game}"
            );
        }
    }
    assert!(met > 0);
}

#[test]
fn chances_in_a_variant_follow_its_rules() {
    let percent =
        |text, moves| chance(&Game::parse(rules(text), moves).unwrap().position()).percent();
    // Two in the middle win with three, and decide nothing with five.
    assert_eq!(percent("7x6 Connect 3", "443"), 0);
    assert!((25..=75).contains(&percent("5x4 Connect 5", "332")));
}
