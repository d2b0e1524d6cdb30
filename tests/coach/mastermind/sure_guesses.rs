use pegfall::coach::mastermind::{Idea, SureGuessPuzzle};
use pegfall::rules::mastermind::{Code, score};

fn puzzles() -> impl Iterator<Item = (u8, SureGuessPuzzle)> {
    let seeds = SureGuessPuzzle::LEVELS.flat_map(|level| (0..4).map(move |seed| (level, seed)));
    seeds.map(|(level, seed)| (level, SureGuessPuzzle::new(level, seed).unwrap()))
}

/// Plays it out: whatever the secret, the first code that still fits must be that secret.
fn always_wins_in_two(guess: Code, codes: &[Code]) -> bool {
    codes.iter().all(|&secret| {
        let answer = score(secret, guess);
        codes.iter().find(|&&code| score(code, guess) == answer) == Some(&secret)
    })
}

#[test]
fn exactly_the_guesses_that_always_win_in_time_are_accepted() {
    for (level, puzzle) in puzzles() {
        let mut sure = Vec::new();
        for guess in puzzle.size.codes() {
            let wins = always_wins_in_two(guess, &puzzle.codes);
            assert_eq!(puzzle.why_not(guess).is_none(), wins, "{guess} in {puzzle:?}");
            sure.extend(wins.then_some(guess));
        }
        assert!(sure.contains(&puzzle.solution));
        assert!(2 * sure.len() <= puzzle.size.code_count() as usize);
        let needs_probe = !sure.iter().any(|guess| puzzle.codes.contains(guess));
        let idea = if needs_probe { Idea::Probe } else { Idea::GuessLimit };
        assert_eq!((puzzle.idea(), SureGuessPuzzle::idea_of(level)), (idea, Some(idea)));
    }
}

#[test]
fn a_wrong_guess_is_told_all_the_codes_that_share_its_worst_answer() {
    let puzzle = SureGuessPuzzle::new(5, 1).unwrap();
    for guess in puzzle.size.codes().filter(|&guess| puzzle.why_not(guess).is_some()) {
        let sharing = |code: Code| {
            puzzle.codes.iter().filter(|&&it| score(it, guess) == score(code, guess)).count()
        };
        let confused = puzzle.confused_by(guess);
        assert_eq!(Some(confused.len()), puzzle.codes.iter().map(|&code| sharing(code)).max());
        let answer = |place: usize| score(puzzle.codes[place], guess);
        assert!(confused.iter().all(|&place| answer(place) == answer(confused[0])));
    }
}

#[test]
fn there_are_no_other_levels() {
    assert_eq!([0, 9].map(|level| SureGuessPuzzle::new(level, 0)), [None, None]);
}
