//! What the released items mean: their numbers, their order, and how they are written.

use pegfall::coach::{self, Grade};
use pegfall::rules::{connect_four, mastermind, seeded_rng};
use pegfall::solvers::connect_four::{
    Estimate, Goal, Instructions, Level, Limits, OpeningBook, Score, Solver, SolverOptions, Verdict,
};
use pegfall::solvers::mastermind::{Basis, Candidates, Strategy, Strength, Tree};
use pegfall::solvers::{self, Stop};
use rand::Rng;

#[test]
fn the_ranges_and_defaults_stay() {
    assert_eq!(connect_four::Size::default(), connect_four::Size::STANDARD);
    assert_eq!(connect_four::Size::STANDARD.to_string(), "7x6");
    assert_eq!([connect_four::Size::WIDTHS, connect_four::Size::HEIGHTS], [4..=12, 4..=9]);
    assert_eq!([mastermind::Size::PEGS, mastermind::Size::COLORS], [2..=8, 2..=10]);
    assert_eq!(mastermind::Rules::GUESS_LIMITS, 1..=99);
    assert_eq!(mastermind::Rules::default().preset(), Some(mastermind::Preset::Starter));
    assert_eq!([SolverOptions::MEMORY_MIB, SolverOptions::THREADS], [1..=262_144, 1..=256]);
    assert_eq!([Level::EASIEST.number(), Level::HARDEST.number()], [1, 8]);
    assert_eq!(coach::connect_four::Puzzle::WIN_IN, 2..=8);
    assert_eq!(coach::mastermind::Difficulty::LEVELS, 1..=5);
    assert_eq!([Score::DRAW.value(), Estimate::EVEN.lead()], [0, 0]);
    assert_eq!(Strategy::default(), Strategy::Best);
    assert_eq!(Limits::default().nodes, None);

    let options = SolverOptions::default();
    assert_eq!(options.memory_mib, 64);
    assert_eq!(options.book, OpeningBook::Used);
    assert_eq!(options.instructions, Instructions::Fastest);
}

#[test]
fn variants_keep_their_numbers_and_names() {
    use mastermind::Outcome::{InProgress, OutOfGuesses, Solved};

    assert_eq!([Verdict::Loss, Verdict::Draw, Verdict::Win].map(|it| it as i32), [-1, 0, 1]);
    assert_eq!([InProgress, Solved, OutOfGuesses].map(|it| it as i32), [0, 1, 2]);
    assert_eq!([OpeningBook::Used, OpeningBook::Ignored].map(|it| it as i32), [0, 1]);
    assert_eq!(connect_four::Player::BOTH.map(|it| it as i32), [0, 1]);
    assert_eq!(connect_four::Player::BOTH.map(|it| it.to_string()), ["red", "yellow"]);
    assert_eq!(mastermind::Color::ALL.map(|it| it as i32), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(String::from_iter(mastermind::Color::ALL.map(|it| it.letter())), "rbgyopcwms");

    let grades = [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
    assert_eq!(grades.map(Grade::name), ["best", "good", "inaccuracy", "mistake", "blunder"]);
    assert_eq!(grades.map(Grade::is_fault), [false, false, true, true, true]);
    let bases = [Basis::Proven, Basis::Searched, Basis::Sampled];
    assert_eq!(bases.map(Basis::name), ["proven", "searched", "sampled"]);
    let strengths = [Strength::Casual, Strength::Careful, Strength::Expert];
    assert_eq!(strengths.map(Strength::name), ["casual", "careful", "expert"]);
}

#[test]
fn a_seed_gives_the_same_numbers() {
    assert_eq!(seeded_rng(0).next_u64(), 5_987_356_902_031_041_503);
}

#[test]
fn a_connect_four_game_is_played_solved_and_reviewed() {
    use coach::connect_four::{Cause, Forecast, Reason, hint, review};
    use connect_four::{Cell, Column, Game, MoveError, Outcome, Player, Size};

    let mut game = Game::parse(Size::STANDARD, "4455").unwrap();
    let mut solver = Solver::default();
    let score = solver.solve(&game.position(), Goal::Score, &Limits::default()).exact().unwrap();
    assert_eq!(score, Score::new(18));
    assert_eq!(Forecast::of(score, &game.position()), Forecast::Win(2));
    assert_eq!(hint(&mut solver, &game.position(), &Stop::new()).unwrap().reason, Reason::Wins(2));

    assert_eq!(game.play(Column::new(2)), Ok(Cell { column: Column::new(2), row: 0 }));
    game.play(Column::new(1)).unwrap();
    game.play(Column::new(5)).unwrap();
    assert_eq!(game.to_string(), "4455326");
    assert_eq!(game.play(Column::new(0)), Err(MoveError::GameOver));
    let Outcome::Won { by: Player::Red, lines } = game.position().outcome() else {
        panic!("red has four in the bottom row")
    };
    assert!(lines[0].cells().iter().map(|cell| cell.column.number()).eq(3..=6));

    let reviews = review(&mut solver, &game, &Stop::new(), |_| {}).unwrap();
    assert!(reviews.iter().map(|review| review.number).eq(1..=7));
    assert!(matches!(reviews[3].cause, Some(Cause::AllowedDoubleThreat { .. })));
    assert_eq!(reviews[6].grade, Grade::Best);
}

#[test]
fn a_mastermind_game_is_played_solved_and_reviewed() {
    use mastermind::{Game, Outcome, Preset};

    let size = Preset::Classic.rules().size();
    let code = |text| size.parse_code(text).unwrap();
    let stop = Stop::new();
    let mut game = Game::new(Preset::Classic.rules(), code("rbgy")).unwrap();
    assert_eq!(game.guess(code("rrbb")).unwrap().to_string(), "1,1");
    assert_eq!(Candidates::new(size, game.clues(), &stop).unwrap().count(), 208);
    assert_eq!(solvers::mastermind::first_contradicted(game.clues(), code("oooo")), Some(0));
    game.guess(code("rbgy")).unwrap();
    assert_eq!(game.outcome(), Outcome::Solved);

    let reviews = coach::mastermind::review_game(size, game.clues(), &stop).map(Result::unwrap);
    assert!(reviews.map(|review| [review.before, review.after]).eq([[1296, 208], [208, 1]]));
    // Knuth's strategy, as his paper has it.
    let tree = Tree::new(size, Strategy::Minimax, &stop).unwrap();
    assert_eq!(tree.guess(), code("rrbb"));
    assert_eq!(tree.total(), 5801);
}
