//! The judge under rules that the lessons do not have: a limit, per-peg feedback and other names.

use itertools::Itertools;
use pegfall::coach::Grade;
use pegfall::coach::mastermind::{Exercise, Goal, explain_miss};
use pegfall::rules::mastermind::{FeedbackKind, PegNames, Preset, Rules};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::SolveError;

use super::{fitting, size};

fn exercise(rules: Rules, clues: &str, goal: Goal) -> Exercise {
    let clues = clues.split_whitespace().map(|clue| rules.parse_clue(clue).unwrap()).collect();
    Exercise { rules, clues, goal }
}

#[test]
fn a_fine_probe_is_a_blunder_when_it_is_the_last_guess() {
    let review = |limit| {
        let rules = Rules::new(size(4, 6, true), limit).unwrap();
        let asked = exercise(rules, "rrrr=3,0 rrrb=3,0 bbbb=0,0", Goal::Good);
        asked.judge(rules.parse_code("ggyy").unwrap(), &Stop::new()).unwrap()
    };
    assert!(review(None).words.starts_with("It could not win, but"), "{:?}", review(None));
    let last = review(Some(4));
    assert!(!last.is_right && !last.words.contains("win, but"), "{last:?}");
    assert_eq!(last.review.map(|it| (it.grade, it.in_time.codes())), Some((Grade::Blunder, 0)));
}

#[test]
fn with_per_peg_feedback_a_guess_is_judged_by_its_marks() {
    let (rules, stop) = (Rules::default().with_feedback(FeedbackKind::PerPeg), &Stop::new());
    for (goal, most) in [(Goal::Leave(2), 2), (Goal::TellApart, 1)] {
        let asked = exercise(rules, "rrbg=W-WW", goal);
        let codes = fitting(rules.size(), &asked.clues);
        let mut any_is_right = false;
        for guess in rules.size().codes() {
            let parts = codes.iter().counts_by(|&code| rules.answer(code, guess));
            let is_right = parts.into_values().all(|count| count <= most);
            assert_eq!(asked.judge(guess, stop).unwrap().is_right, is_right, "{guess}");
            any_is_right |= is_right;
        }
        assert_eq!(asked.solution(stop).is_ok(), any_is_right);
    }
}

#[test]
fn the_words_of_every_goal_have_the_games_own_names() {
    let stop = &Stop::new();
    let own = PegNames::Own("pink,black,white,teal".parse().unwrap());
    for names in [PegNames::Digits, own] {
        let rules = Rules::default().with_names(names);
        let [secret, guess] = ["1243", "1134"].map(|code| rules.parse_code(code).unwrap());
        let get = Goal::Get { secret, answer: rules.answer(secret, guess) };
        let mut words = Vec::new();
        for goal in [get, Goal::Fit, Goal::Colors, Goal::Leave(1), Goal::Good, Goal::TellApart] {
            let asked = exercise(rules, "1234=2,2 1324=1,3", goal);
            words.push(asked.judge(guess, stop).unwrap().words);
            words.extend(asked.hints(stop).unwrap().into_iter().map(|hint| hint.words));
            words.extend(explain_miss(rules, &asked.clues, guess));
        }
        let words = words.join(" ");
        assert!(
            [" red", "(red", "blue", "green", "yellow"].iter().all(|it| !words.contains(it)),
            "{words}"
        );
        assert_eq!(words.contains("bull"), names == PegNames::Digits, "{words}");
        assert_eq!(words.contains("peg"), names == own, "{words}");
        assert_eq!(words.contains("perfect"), names == own, "{words}");
    }
}

#[test]
fn an_exercise_without_an_answer_says_why() {
    let (rules, stop) = (Preset::Starter.rules(), Stop::new());
    let solution = |clues, goal| exercise(rules, clues, goal).solution(&stop);
    assert_eq!(solution("rrrr=0,0 rrbb=3,0", Goal::Fit), Err(SolveError::NoCodeFits));
    assert_eq!(solution("", Goal::Leave(1)), Err(SolveError::GoalOutOfReach));
    let foreign = Preset::Classic.rules().parse_code("pppp").unwrap();
    let judgment = exercise(rules, "", Goal::Fit).judge(foreign, &stop);
    assert!(matches!(judgment, Err(SolveError::IllegalGuess(_))));
    stop.raise();
    assert_eq!(solution("", Goal::Leave(1)), Err(SolveError::Stopped));
}
