//! Every exercise of the course, held against plain counting over all codes.

use itertools::Itertools;
use pegfall::coach::mastermind::{self, Goal};
use pegfall::model::{Exercise, Lesson, MastermindTask, Picture, PuzzleGame, Task};
use pegfall::rules::mastermind::{Clue, Code, Color, Feedback, Rules, score};
use pegfall::solvers::Stop;

use super::fitting;

fn lessons() -> impl Iterator<Item = &'static Lesson> {
    Lesson::all().iter().filter(|lesson| lesson.game == PuzzleGame::Mastermind)
}

fn exercises() -> Vec<(String, &'static Exercise, &'static MastermindTask)> {
    let mut found = Vec::new();
    for lesson in lessons() {
        for (exercise, number) in lesson.exercises().zip(1..) {
            let Task::Mastermind(task) = &exercise.task else { panic!("{}", lesson.name) };
            found.push((format!("{} {number}", lesson.name), exercise, task));
        }
    }
    found
}

fn asked(task: &MastermindTask) -> mastermind::Exercise {
    mastermind::Exercise { rules: task.rules, clues: task.clues.clone(), goal: task.goal }
}

fn sorted(code: Code) -> Vec<Color> {
    code.colors().iter().copied().sorted().collect()
}

fn pegs_of(answer: Feedback) -> usize {
    answer.perfect() + answer.other()
}

/// `None` where the coach's grade is the goal, which the tests of reviews check.
fn reaching(task: &MastermindTask) -> Option<Vec<Code>> {
    let left = fitting(task.rules.size(), &task.clues);
    let codes = task.rules.size().codes();
    Some(match task.goal {
        Goal::Get { secret, answer } => codes.filter(|&it| score(secret, it) == answer).collect(),
        Goal::Fit => left,
        Goal::Colors => codes.filter(|&it| sorted(it) == sorted(left[0])).collect(),
        Goal::Leave(most) => {
            let parts = |guess| left.iter().counts_by(|&code| score(code, guess)).into_values();
            codes.filter(|&guess| parts(guess).all(|size| size <= most)).collect()
        }
        _ => return None,
    })
}

/// The answer by the beginner's wrong rule, which matches a peg of the secret again and again.
fn answer_without_pairing(secret: Code, guess: Code) -> (usize, usize) {
    let perfect = score(secret, guess).perfect();
    let present = guess.colors().iter().filter(|color| secret.colors().contains(color)).count();
    (perfect, present - perfect)
}

/// Whether striking colors out of slots, by one clue at a time, leaves more than one code.
fn needs_cases(task: &MastermindTask) -> bool {
    let mut possible: Vec<Code> = task.rules.size().codes().collect();
    for clue in task.clues.iter().cycle().take(10 * task.clues.len()) {
        let allowed: Vec<Code> = possible.iter().copied().filter(|&it| clue.allows(it)).collect();
        let is_open = |(slot, color): (usize, &Color)| {
            allowed.iter().any(|code| code.colors()[slot] == *color)
        };
        possible.retain(|code| code.colors().iter().enumerate().all(is_open));
    }
    possible.len() > 1
}

fn shows_its_idea(idea: &str, task: &MastermindTask) -> bool {
    let size = task.rules.size();
    let left = fitting(size, &task.clues);
    let accepted = reaching(task).unwrap_or_default();
    let is_given = |answer: (usize, usize), to: Feedback| answer == (to.perfect(), to.other());
    match (idea, task.goal) {
        ("feedback", Goal::Get { secret, .. }) => secret.colors().iter().all_unique(),
        ("repeats", Goal::Get { secret, .. }) => !secret.colors().iter().all_unique(),
        ("repeats", _) => left.iter().any(|&code| {
            let misleads =
                |it: &Clue| !is_given(answer_without_pairing(code, it.guess), it.feedback);
            task.clues.iter().any(misleads)
        }),
        ("counting", Goal::Colors) => {
            let has_its_count =
                |code, it: &Clue| pegs_of(score(code, it.guess)) == pegs_of(it.feedback);
            let by_count =
                size.codes().filter(|&code| task.clues.iter().all(|it| has_its_count(code, it)));
            by_count.map(sorted).all_equal()
        }
        ("known-already", _) => {
            size.palette().iter().any(|color| left.iter().all(|it| !it.colors().contains(color)))
        }
        ("comparing", _) => task.clues.iter().tuple_windows().any(|(earlier, later)| {
            let alike = score(earlier.guess, later.guess);
            alike.perfect() == 3 || (alike.perfect(), alike.other()) == (2, 2)
        }),
        // No clue can be left unchecked.
        ("contradiction", Goal::Fit) => (0..task.clues.len()).all(|skipped| {
            let others = [&task.clues[..skipped], &task.clues[skipped + 1..]].concat();
            fitting(size, &others).len() > left.len()
        }),
        ("cases", Goal::Fit) => needs_cases(task),
        ("weak-split", Goal::Leave(_)) => !left.iter().map(|it| accepted.contains(it)).all_equal(),
        ("weak-split", Goal::Good) => {
            let one_color = size.codes().next().unwrap();
            !asked(task).judge(one_color, &Stop::new()).unwrap().is_right
        }
        ("probe" | "guess-limit", Goal::Leave(1)) => left.iter().all(|it| !accepted.contains(it)),
        _ => panic!("there is no check for the idea {idea} with {:?}", task.goal),
    }
}

#[test]
fn the_accepted_guesses_are_exactly_those_that_reach_the_goal() {
    let stop = &Stop::new();
    for (name, _, task @ MastermindTask { rules, .. }) in exercises() {
        let is_right = |guess| asked(task).judge(guess, stop).unwrap().is_right;
        assert!(is_right(asked(task).solution(stop).unwrap()), "{name}");
        let Some(accepted) = reaching(task) else { continue };
        assert_eq!(accepted.len(), task.accepted, "{name}");
        assert_eq!(
            rules.size().codes().filter(|&it| is_right(it)).collect_vec(),
            accepted,
            "{name}"
        );
    }
}

#[test]
fn every_exercise_shows_the_idea_that_it_claims() {
    for (name, exercise, task) in exercises() {
        assert!(shows_its_idea(&exercise.idea, task), "{name}");
    }
}

#[test]
fn the_codes_that_an_exercise_says_are_left_are_the_ones_that_fit() {
    let mut checked = 0;
    for (name, exercise, task) in exercises() {
        let size = task.rules.size();
        let words = exercise.ask.split(|c: char| !c.is_ascii_uppercase());
        let named =
            words.filter_map(|word| Rules::from(size).parse_code(word).ok()).sorted().collect_vec();
        if !named.is_empty() {
            assert_eq!(named, fitting(size, &task.clues), "{name}");
            checked += 1;
        }
    }
    assert!(checked >= 3);
}

#[test]
fn every_secret_gives_the_answers_that_stand_beside_it_and_every_lesson_ends_in_a_game() {
    for lesson in lessons() {
        for picture in lesson.pictures() {
            let Picture::Mastermind(picture) = picture else { panic!() };
            let left = fitting(picture.rules.size(), &picture.clues);
            let fits = picture.secret.map_or(!left.is_empty(), |secret| left.contains(&secret));
            assert!(fits, "{}", lesson.name);
        }
        let Task::Mastermind(last) = &lesson.exercises().last().unwrap().task else { panic!() };
        let left = fitting(last.rules.size(), &last.clues);
        assert!(last.secret.is_some_and(|secret| left.contains(&secret)), "{}", lesson.name);
    }
}
