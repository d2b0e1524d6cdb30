//! Every exercise of the course, held against the solver and the rules.

use pegfall::coach::connect_four::{Goal, Idea, Plan, guide, judge, review_move};
use pegfall::model::{ConnectFourTask, Exercise, Length, Lesson, Picture, PuzzleGame, Task, Topic};
use pegfall::rules::connect_four::{Column, Position};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{self, Limits, Map, Solver, Verdict};

use super::plain::{after, children, final_score, has_won_within, wins_within};
use super::solver;

fn lessons() -> impl Iterator<Item = &'static Lesson> {
    Lesson::all().iter().filter(|lesson| lesson.game == PuzzleGame::ConnectFour)
}

/// Each exercise that starts from one position, with a name for it. Drills of lines have many,
/// and a map has a test of its own.
fn exercises() -> Vec<(String, &'static Exercise, &'static ConnectFourTask)> {
    let mut found = Vec::new();
    for lesson in lessons() {
        for (exercise, number) in lesson.exercises().zip(1..) {
            let Task::ConnectFour(task) = &exercise.task else { panic!("{}", lesson.name) };
            if !matches!(task.length, Length::Lines { .. }) && task.map.is_none() {
                found.push((format!("{} {number}", lesson.name), exercise, task));
            }
        }
    }
    found
}

/// The score of the move that led to `after`.
fn score_of_move(solver: &mut Solver, after: &Position) -> i32 {
    if after.is_over() {
        return final_score(after);
    }
    -solver.solve(after, connect_four::Goal::Score, &Limits::default()).exact().unwrap().value()
}

/// The short goals by plain search, and the long ones by the solver's scores.
fn reaching(solver: &mut Solver, position: &Position, goal: Goal) -> Vec<Column> {
    let scores = |solver: &mut Solver| -> Vec<i32> {
        children(position).map(|(_, after)| score_of_move(solver, &after)).collect()
    };
    let mut reaches = |after: &Position| match goal {
        Goal::WinWithin(moves) => has_won_within(after, moves),
        Goal::Survive(moves) => after.is_over() || !wins_within(after, moves),
        Goal::Win => score_of_move(solver, after) > 0,
        Goal::Hold => score_of_move(solver, after) >= 0,
        Goal::Best => {
            let score = score_of_move(solver, after);
            score > 0 || Some(score) == scores(solver).into_iter().max()
        }
        _ => panic!("that is the goal of a drill"),
    };
    let mut columns: Vec<Column> =
        children(position).filter(|(_, after)| reaches(after)).map(|(column, _)| column).collect();
    columns.sort();
    columns
}

fn shows_its_idea(solver: &mut Solver, idea: &str, task: &ConnectFourTask) -> bool {
    let position = task.game.position();
    let stop = &Stop::new();
    let mut accepted = task.accepted.iter().map(|&column| position.play(column).unwrap());
    match (idea, Topic::named(idea)) {
        ("center", _) => task.accepted.iter().all(|column| (3..=5).contains(&column.number())),
        ("draw", _) => accepted.all(|after| score_of_move(solver, &after) == 0),
        ("follow-up", _) => accepted.all(|after| {
            Plan::of(&after).is_some_and(|plan| plan.player() == task.player && plan.wins())
        }),
        (_, Some(Topic::ConnectFour(idea))) => {
            let rejected = position.legal_columns().filter(|it| !task.accepted.contains(it));
            let named_by_review = |column| -> Option<Idea> {
                review_move(solver, &position, column, stop).unwrap().explanation?.idea
            };
            let faults: Vec<Option<Idea>> = rejected.map(named_by_review).collect();
            let is_what_wrong_moves_miss =
                2 * faults.iter().filter(|&&named| named == Some(idea)).count() >= faults.len();
            is_what_wrong_moves_miss || guide(solver, &position, stop).unwrap().idea == Some(idea)
        }
        _ => panic!("there is no check for the idea {idea}"),
    }
}

#[test]
fn the_accepted_moves_are_exactly_those_that_reach_the_goal() {
    let solver = &mut solver();
    for (name, _, task) in exercises() {
        let position = task.game.position();
        assert_eq!(reaching(solver, &position, task.goal), task.accepted, "{name}");
        let can_go_wrong = task.accepted.len() < position.legal_columns().count();
        assert!(!task.accepted.is_empty() && can_go_wrong, "{name}");
        for column in position.legal_columns() {
            let judgment = judge(solver, &position, column, task.goal, &Stop::new()).unwrap();
            assert_eq!(judgment.is_right, task.accepted.contains(&column), "{name}: {column}");
            assert!(judgment.verdict.starts_with("That "), "{name}: {column}");
        }
    }
}

#[test]
fn every_exercise_shows_the_idea_that_it_claims() {
    let solver = &mut solver();
    for (name, exercise, task) in exercises() {
        assert!(shows_its_idea(solver, &exercise.idea, task), "{name}");
    }
    let (_, _, win_in_one) = &exercises()[0];
    for other in ["block", "odd-threat", "draw", "follow-up"] {
        assert!(!shows_its_idea(solver, other, win_in_one), "{other}");
    }
}

#[test]
fn every_lesson_ends_in_play_and_the_openings_in_a_drill_from_each_side() {
    let mut drilled = Vec::new();
    for lesson in lessons() {
        let Task::ConnectFour(last) = &lesson.exercises().last().unwrap().task else { panic!() };
        assert!(!matches!(last.length, Length::OneMove), "{}", lesson.name);
        if let Length::Lines { .. } = last.length {
            drilled.push(format!("{} {}", lesson.name, last.player));
        }
    }
    assert_eq!(drilled, ["opening-as-red red", "defending-as-yellow yellow"]);
}

#[test]
fn a_page_draws_only_lines_that_are_still_open() {
    for lesson in lessons() {
        for picture in lesson.pictures() {
            let Picture::ConnectFour(picture) = picture else { panic!() };
            let position = picture.game.position();
            for line in &picture.lines {
                let is_broken = |&cell| position.at(cell) == Some(line.player.opponent());
                assert!(!line.cells().iter().any(is_broken), "{}: {line:?}", lesson.name);
            }
        }
    }
}

#[test]
fn every_map_in_the_course_wins_and_makes_the_moves_that_are_shown_or_accepted() {
    let lesson = Lesson::named("reading a map").unwrap();
    let wins = |map: Map| map.prove(&Limits::default()).unwrap().verdict() == Verdict::Win;
    for picture in lesson.pictures() {
        let Picture::ConnectFour(picture) = picture else { panic!() };
        let map = picture.map.unwrap();
        assert!(wins(map), "{map}");
        for count in (0..picture.played.len()).step_by(2) {
            let step = map.step(&after(&picture.game.position(), &picture.played[..count]));
            assert_eq!(picture.played[count].column(), Some(step.unwrap().column()), "{map}");
        }
    }
    for exercise in lesson.exercises() {
        let Task::ConnectFour(task) = &exercise.task else { panic!() };
        let (map, position) = (task.map.unwrap(), task.game.position());
        assert!(wins(map), "{map}");
        assert_eq!(task.accepted, [map.step(&position).unwrap().column()], "{map}");
        assert!(reaching(&mut solver(), &position, Goal::Win).contains(&task.accepted[0]), "{map}");
    }
}
