//! Puzzles by idea and goal, mixed ones, streaks, and Mastermind's sure guesses.

use std::path::Path;

use pegfall::coach::connect_four::{CollectedPuzzle, Goal, Idea, Puzzle, best_line, judge};
use pegfall::coach::mastermind;
use pegfall::model::{PuzzleGame, PuzzleKind, PuzzleResult};
use pegfall::rules::connect_four::Column;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::Solver;
use pegfall::storage::{History, Home};
use tempfile::TempDir;

use crate::driver::Driver;

const MIXED: &str = "Down Enter";
const STREAK: &str = "Down Down Enter";
const DEFENSE: &str = "Up Right Enter";
const DRAW: &str = "Up Right Right Enter";

fn opened(keys: &str) -> (Driver, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::at_home(folder.path());
    driver.choose("Puzzles").press(keys);
    (driver, folder)
}

fn on_idea(idea: Idea) -> String {
    let place = Idea::all().position(|it| it == idea).unwrap();
    format!("Up Right Right Right {}Enter", "Right ".repeat(place))
}

fn latest_result(driver: &mut Driver, home: &Path, game: PuzzleGame) -> PuzzleResult {
    assert!(driver.app.flush());
    History::load(&Home::at(home)).puzzles.results(game).next_back().unwrap().clone()
}

/// The puzzle that `keys` lead to, as told by the file of another run that gives it up.
fn collected_at(keys: &str) -> &'static CollectedPuzzle {
    let (mut driver, folder) = opened(keys);
    driver.press("f Enter");
    let result = latest_result(&mut driver, folder.path(), PuzzleGame::ConnectFour);
    let PuzzleKind::Collected(idea, _) = result.level.kind() else { panic!("{result:?}") };
    CollectedPuzzle::on(idea, result.seed)
}

fn keys_that_solve(puzzle: &Puzzle) -> String {
    if puzzle.length() == 1 {
        return puzzle.column.to_string();
    }
    let line = best_line(&mut Solver::default(), &puzzle.game.position(), &Stop::new());
    line.iter().step_by(2).map(|column| format!("{column} ")).collect()
}

fn wrong_key(puzzle: &Puzzle) -> String {
    puzzle.game.position().legal_columns().find(|&it| it != puzzle.column).unwrap().to_string()
}

fn snapshots(name: &str, driver: &mut Driver) {
    insta::assert_snapshot!(format!("{name}_40x16"), driver.resize(40, 16).text());
    insta::assert_snapshot!(name, driver.resize(80, 24).text());
}

#[test]
fn the_list_has_each_games_puzzles_and_the_mouse_sets_a_row() {
    let (mut list, _folder) = opened("Up Right");
    snapshots("list", list.expect("< defense >"));
    snapshots("mastermind_list", list.press("Tab Right").expect("< auto: sure guess 1 >"));
    list.click("Connect Four").click("defense").expect("< hold the draw >");
    list.press("Left Left Left").expect("< win in 8 >").press(&"Left ".repeat(5));
    list.click("Theme").expect("wins in 3").press("f Enter Enter").expect("wins in 3");
}

#[test]
fn every_idea_has_puzzles_that_end_by_naming_it_and_lead_to_its_lesson() {
    for idea in Idea::all() {
        let title = idea.title().to_lowercase();
        let (mut puzzle, _folder) = opened(&on_idea(idea));
        puzzle.expect(&format!("puzzle . {title}")).press("w").expect("You are");
        puzzle
            .press("f Enter")
            .resize(40, 16)
            .expect("Answer: ")
            .expect(&format!("The idea: {title}"));
        puzzle.press("w").expect_no("The idea:").press("Esc").expect("The idea:");
    }
}

#[test]
fn a_defense_is_one_move_and_then_shows_what_it_prevents() {
    let CollectedPuzzle { puzzle, rating, .. } = collected_at(DEFENSE);
    let (mut defense, _folder) = opened(DEFENSE);
    snapshots("defense", defense.expect("to survive"));
    defense.press(&keys_that_solve(puzzle)).expect("Solved at the first try");
    snapshots("defense_solved", defense.expect(&format!("Puzzle rated {rating}")));
    defense.expect("Tab solution").press("End").expect("makes four.");
    defense.press("Tab").expect(&format!("plays column {}.", puzzle.column));
}

#[test]
fn a_move_that_does_not_hold_the_draw_is_refuted_and_costs_rating_once() {
    let puzzle = &collected_at(DRAW).puzzle;
    let (mut draw, folder) = opened(DRAW);
    draw.expect("to draw").expect("Rating 1500?").press(&wrong_key(puzzle)).expect("That loses");
    let rating = |driver: &Driver| driver.text().lines().next().unwrap().to_owned();
    let after_the_miss = rating(&draw);
    assert!(after_the_miss.contains("? -"), "{after_the_miss}");
    draw.press("Enter").press(&keys_that_solve(puzzle)).expect("Solved at try 2");
    assert_eq!(rating(&draw), after_the_miss);

    assert!(draw.app.flush());
    let kept = &after_the_miss[after_the_miss.find("Rating").unwrap()..][..12];
    Driver::at_home(folder.path())
        .choose("Puzzles")
        .expect(kept)
        .press("Tab")
        .expect("Rating 1500?");
}

#[test]
fn a_mixed_puzzle_keeps_its_idea_to_the_end() {
    let CollectedPuzzle { puzzle, idea, .. } = collected_at(MIXED);
    let title = idea.title().to_lowercase();
    let (mut mixed, _folder) = opened(MIXED);
    mixed.expect_no(&title).press(&keys_that_solve(puzzle)).expect(&title).expect("? +");
}

#[test]
fn a_slower_win_goes_on_where_no_number_was_asked_for() {
    let solver = &mut Solver::default();
    let mut detour = |puzzle: &Puzzle| -> Option<Column> {
        let stop = &Stop::new();
        let start = puzzle.game.position();
        let [first, reply, fastest, ..] = best_line(solver, &start, stop)[..] else { return None };
        let at = start.play(first).ok()?.play(reply).ok()?;
        let mut judged = |tried| judge(solver, &at, tried, Goal::Win, stop).unwrap();
        let best = judged(fastest).review.played;
        at.legal_columns().find(|&column| {
            let judgment = judged(column.into());
            judgment.is_right && judgment.review.played != best
        })
    };
    let mut ways =
        (0..10).map(|skipped| on_idea(Idea::ForcingSequence) + &" f Enter Enter".repeat(skipped));
    let (keys, puzzle, slower) = ways
        .find_map(|keys| {
            let puzzle = &collected_at(&keys).puzzle;
            Some((keys, puzzle, detour(puzzle)?))
        })
        .unwrap();
    let (mut driver, _folder) = opened(&keys);
    driver.press(&format!("{} {slower}", puzzle.column)).expect("Right.").expect("Not solved yet");
}

#[test]
fn a_streak_counts_up_survives_a_restart_and_ends_at_the_first_miss() {
    let mut keys = STREAK.to_owned();
    for _ in 0..3 {
        keys += &format!(" {} Enter", keys_that_solve(&collected_at(&keys).puzzle));
    }
    let fourth = &collected_at(&keys).puzzle;
    let (mut first, folder) = opened(&keys);
    first.expect("streak 3").press("t").expect("A hint ends your streak").press("Esc");
    assert!(first.app.flush());

    let mut later = Driver::at_home(folder.path());
    later.choose("Puzzles").expect("at 3 . best 3").press(STREAK);
    assert_eq!(later.text(), first.text());
    snapshots("streak_ended", later.press(&wrong_key(fourth)).press("f").expect("ended at 3"));
    later.expect("Enter new streak").press("Enter").expect("streak 0").expect("Your best is 3.");
}

#[test]
fn a_puzzle_of_a_length_is_stored_with_the_rating_that_the_levels_give_it() {
    let (mut driver, folder) = opened("Enter f Enter");
    let result = latest_result(&mut driver, folder.path(), PuzzleGame::ConnectFour);
    let solver = &mut Solver::default();
    let puzzle = Puzzle::generate(solver, 5, result.seed, &Stop::new());
    assert_eq!(result.rating, puzzle.unwrap().measure_rating(solver, &Stop::new()).ok());
}

#[test]
fn a_guess_that_is_not_sure_is_shown_why_and_any_sure_one_solves() {
    let (mut driver, folder) = opened("Tab Up Left Left Enter");
    snapshots("sure_guess", driver.expect("level 7"));
    driver.press("t Enter").expect("Each code must give a different answer.");
    let seed = latest_result(&mut driver, folder.path(), PuzzleGame::Mastermind).seed;
    let puzzle = mastermind::Puzzle::sure_guess(7, seed, &Stop::new()).unwrap();
    let exercise = puzzle.exercise();
    let judge = |guess| exercise.judge(guess, &Stop::new()).unwrap();

    let fitting = exercise.codes(&Stop::new()).unwrap()[0];
    driver.press(&format!("{fitting} Enter")).expect(&judge(fitting).words);
    snapshots("sure_guess_missed", &mut driver);
    let sure = exercise.rules.size().codes().filter(|&guess| judge(guess).is_right).last().unwrap();
    driver.press(&format!("{sure} Enter")).expect("Solved at try 2").expect("The idea: test first");
    snapshots("sure_guess_solved", &mut driver);
    driver.press("w").expect_no("The idea:");
}

#[test]
fn the_hardest_code_fits_the_smallest_screen() {
    let (mut driver, _folder) = opened(&format!("Tab Up {}Enter", "Left ".repeat(9)));
    snapshots("hardest_code", driver.expect("level 8"));
}
