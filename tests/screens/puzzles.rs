//! The puzzles' hub, and the Connect Four puzzle screen.

use std::time::Duration;

use pegfall::app::{Launch, TerminalRequest};
use pegfall::coach::connect_four::{Judgment, Puzzle, best_line, judge, review_move};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::Solver;

use crate::driver::Driver;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The driver starts on a Saturday, whose puzzle is a win in 5.
fn todays_puzzle() -> Puzzle {
    Puzzle::generate(&mut Solver::default(), 5, 20_260_314, &Stop::new()).unwrap()
}

/// The keys that solve a puzzle against its longest defense.
fn solution(puzzle: &Puzzle) -> String {
    let line = best_line(&mut Solver::default(), &puzzle.game.position(), &Stop::new());
    line.iter().step_by(2).map(|column| format!("{column} ")).collect()
}

/// The key of a first move that is judged as `is_wanted` accepts.
fn first_move(puzzle: &Puzzle, is_wanted: fn(&Judgment) -> bool) -> Option<String> {
    let (solver, position) = (&mut Solver::default(), puzzle.game.position());
    let mut judged = |column| {
        judge(solver, &position, column, puzzle.goal_of_first_move(), &Stop::new()).unwrap()
    };
    position.legal_columns().find(|&column| is_wanted(&judged(column))).map(|c| c.to_string())
}

fn hub() -> Driver {
    let mut hub = Driver::ascii(Launch::Menu);
    hub.choose("Puzzles");
    hub
}

/// Takes all three steps of a hint. Only a puzzle's first hint has a question.
fn take_hints(puzzle: &mut Driver) -> &mut Driver {
    if puzzle.press("t").shows("counts as a miss") {
        puzzle.press("Enter");
    }
    puzzle.press("t t")
}

/// Plays the hinted column until the puzzle is solved.
fn follow_hints(puzzle: &mut Driver) {
    while !puzzle.shows("Solved") {
        let text = take_hints(puzzle).text();
        puzzle.press(&text.split("Column ").nth(1).unwrap()[..1]);
    }
}

/// Solves a practice puzzle with no help, by working it out from the seed that another run shares.
fn solve_practice(puzzle: &mut Driver, win_in: usize, keys_to_it: &str) {
    let terminal_requests = hub().press(keys_to_it).press("f Enter y").terminal_requests();
    let [TerminalRequest::Copy(text)] = &terminal_requests[..] else {
        panic!("{terminal_requests:?}")
    };
    let seed = text.split(['e', ',']).find_map(|part| part.trim().parse().ok()).unwrap();
    let same = Puzzle::generate(&mut Solver::default(), win_in, seed, &Stop::new()).unwrap();
    puzzle.press(&solution(&same)).expect("Solved");
}

#[test]
fn the_daily_puzzle_is_solved_shared_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut daily = Driver::at_home(folder.path());
    daily.choose("Puzzles").press("y").expect("There is no result");
    insta::assert_snapshot!("hub", daily.press("Down Up").text());
    insta::assert_snapshot!("daily", daily.press("Enter").text());
    daily.wait(60_000).press(&solution(&todays_puzzle())).expect("Solved");
    let terminal_requests = daily.press("Down y").expect("Solved").terminal_requests();
    let [TerminalRequest::Copy(shared)] = &terminal_requests[..] else {
        panic!("{terminal_requests:?}")
    };
    let (start, end) = shared.split_once("1:0").expect("a minute, and a little for the moves");
    assert_eq!(start, "pegfall Connect Four 2026-03-14, win in 5: solved at the first try in ");
    assert_eq!(&end[1..], ", streak 1");
    assert!(daily.app.flush());

    let mut later = Driver::at_home(folder.path());
    later.choose("Puzzles").expect("+ solved").expect("1 in a row");
    // Playing it again changes nothing.
    assert_eq!(later.press("Enter t f Esc y").terminal_requests(), terminal_requests);
}

#[test]
fn a_streak_counts_days_in_a_row_and_each_day_has_its_puzzle() {
    let mut daily = hub();
    for (days_on, win_in, streak, best) in [(0, 5, 1, 1), (1, 6, 2, 2), (2, 3, 1, 2)] {
        daily.elapsed += DAY * days_on;
        follow_hints(daily.press("Enter").expect(&format!("wins in {win_in}")));
        daily
            .press("Esc")
            .expect(&format!("{streak} in a row . best {best}"))
            .expect(&format!("{win_in} hints"));
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_may_be_tried_again() {
    let (puzzle, mut daily) = (todays_puzzle(), hub());
    let wrong = first_move(&puzzle, |it| !it.is_right && !it.is_near_miss()).unwrap();
    let end = "makes four.";
    daily.press("Enter").press(&wrong).press("End").expect(end).expect_no("The idea");
    insta::assert_snapshot!("refuted", daily.press("Home").expect_no(end).text());
    daily.expect("Not solved after 1 try");
    // The tries are still there after a visit to the hub.
    daily.press("Esc Enter").press(&wrong).press("Enter").press(&solution(&puzzle));
    daily.expect("Solved at try 3");
}

/// A daily win in 5 whose first move has a named idea: the hub on its day, the puzzle, and the words.
fn day_with_an_idea() -> (Driver, Puzzle, String) {
    let solver = &mut Solver::default();
    for week in 0..3 {
        let seed = 20_260_314 + 7 * u64::from(week);
        let puzzle = Puzzle::generate(solver, 5, seed, &Stop::new()).unwrap();
        let review = review_move(solver, &puzzle.game.position(), puzzle.column, &Stop::new());
        if let Some(idea) = review.unwrap().explanation.and_then(|explanation| explanation.idea) {
            let mut daily = hub();
            daily.elapsed += DAY * 7 * week;
            return (daily, puzzle, format!("The idea: {}", idea.title().to_lowercase()));
        }
    }
    panic!("no Saturday's puzzle has an idea");
}

#[test]
fn the_solution_is_played_out_to_its_four_with_its_idea_named() {
    for moves_found in [0, 2] {
        let (mut daily, puzzle, idea) = day_with_an_idea();
        let discs = puzzle.game.moves().len();
        let first = format!("plays column {}.", puzzle.column);
        let last = format!("Move {}:", discs + 2 * puzzle.length() - 1);
        daily
            .press("Enter")
            .press(&solution(&puzzle)[..2 * moves_found])
            .press("f Enter")
            .expect(&idea);
        daily.expect(&last).expect("makes four.").expect_no("Solved");
        daily.press("Home Right").expect(&format!("Move {}:", discs + 1)).expect(&first);
        daily.press("g").expect(&last);
    }
}

#[test]
fn a_solved_puzzle_goes_back_to_show_its_idea() {
    let (mut daily, puzzle, idea) = day_with_an_idea();
    daily.press("Enter").press(&solution(&puzzle)).expect("Solved").expect(&idea);
    insta::assert_snapshot!("solved", daily.text());
    daily.expect(&format!("Move {}:", puzzle.game.moves().len() + 1));
    daily.press("End").expect("makes four.");
}

#[test]
fn a_hint_counts_once_whatever_its_steps_and_outlasts_a_wrong_try() {
    let puzzle = todays_puzzle();
    let wrong = first_move(&puzzle, |it| !it.is_right && !it.is_near_miss()).unwrap();
    let answer = format!("Column {} wins in 5", puzzle.column);
    let mut daily = hub();
    daily.press("Enter t Enter t").expect("Look at").expect_no(&answer);
    daily.press(&wrong).expect_no("Look at").press("Enter").expect("Look at");
    daily.press("t").expect(&answer).press(&solution(&puzzle)).expect("1 hint");
}

#[test]
fn analyzing_an_unsolved_puzzle_asks_first_and_counts_as_one_hint() {
    let puzzle = todays_puzzle();
    let on_the_board = format!("move {0} of {0}", puzzle.game.moves().len());
    let mut declined = hub();
    declined.press("Enter o").expect("counts as a hint").press("Esc").press(&solution(&puzzle));
    declined.expect("Solved at the first try").expect_no("hint");
    declined.press("o").expect("Analysis");

    let mut agreed = hub();
    agreed.press("Enter o Enter").expect(&on_the_board).press("Esc o").expect(&on_the_board);
    agreed.press("Esc").press(&solution(&puzzle)).expect("1 hint");
}

#[test]
fn a_slower_win_is_called_that() {
    let slower_move_in_week = |week: u32| {
        let puzzle = Puzzle::generate(
            &mut Solver::default(),
            5,
            20_260_314 + 7 * u64::from(week),
            &Stop::new(),
        );
        Some((week, first_move(&puzzle.unwrap(), Judgment::is_near_miss)?))
    };
    let ((week, slower), mut daily) = ((0..3).find_map(slower_move_in_week).unwrap(), hub());
    daily.elapsed += DAY * 7 * week;
    daily.press("Enter").press(&slower).expect("There is a faster win.").expect("Enter try again");
    daily.press("Enter").expect("Only one first move does it.");
}

#[test]
fn practice_follows_the_players_results() {
    let mut practice = hub();
    let by_length = "Up Enter";
    solve_practice(practice.press(by_length).expect("wins in 2"), 2, by_length);
    follow_hints(practice.press("Enter").expect("wins in 3"));
    practice.press("Enter").expect("wins in 3").press("f Enter").expect("makes four.");
    practice.press("Esc").expect("auto: win in 2");
}

#[test]
fn a_hint_or_giving_up_asks_before_it_changes_the_rating() {
    for (game, key) in [("", "t"), ("", "f"), ("Tab", "t"), ("Tab", "f")] {
        let mut daily = hub();
        daily.press(game).press("Enter").press(key).expect("counts as a miss");
        daily
            .press("Esc")
            .expect("Rating 1500?")
            .press(key)
            .press("Enter")
            .expect_no("Rating 1500?");
    }
}

#[test]
fn a_held_enter_goes_on_to_the_next_puzzle_and_makes_no_move_in_it() {
    let mut practice = hub();
    practice.press("Up Enter f Enter");
    for _ in 0..100 {
        practice.burst("Enter").wait(30).settle();
    }
    practice.expect("Not solved yet").wait(500).press("Enter").expect_no("Only one first move");
}

#[test]
fn keys_while_the_computer_replies_cost_no_try() {
    let (keys, mut daily) = (solution(&todays_puzzle()), hub());
    daily.press("Enter 9").expect("There is no column 9");
    daily.burst(&keys[..1]).burst("1 2 3 Enter ?").press("Esc").press(&keys[1..]);
    daily.expect("Solved at the first try");
}

#[test]
fn nothing_is_cut_off_on_the_smallest_terminal() {
    let mut daily = hub();
    daily.resize(40, 16).press("").expect("Solve one each day for a streak.");
    daily.press("Enter").expect("Only one first move does it.");
}
