//! Every step of reasoning, against a plain list of the codes.

use itertools::Itertools;
use pegfall::coach::mastermind::{Notes, Puzzle, Reasoning, Step};
use pegfall::rules::mastermind::{Clue, Code, FeedbackKind, PegNames, Preset, Rules};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{Candidates, SolveError};

use super::{holds, size};

fn steps(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    Reasoning::new(rules, clues, &Stop::new()).unwrap().collect()
}

fn words(rules: Rules, clues: &str) -> Vec<String> {
    let clues = clues.split_whitespace().map(|it| rules.parse_clue(it).unwrap()).collect_vec();
    steps(rules, &clues).into_iter().map(|step| step.words).collect()
}

/// Random guesses, of which every third is the one before it with a peg or two changed.
fn random_clues(rules: Rules, count: usize, rng: &mut SeededRng) -> Vec<Clue> {
    let size = rules.size();
    let secret = size.random_code(rng);
    let mut clues: Vec<Clue> = Vec::new();
    for turn in 0..count {
        let mut guess = size.random_code(rng);
        if turn % 3 == 2 {
            let kept = &clues[turn - 1].guess.colors()[1 + count % 2..];
            guess = size.code(&[&guess.colors()[..1 + count % 2], kept].concat()).unwrap_or(guess);
        }
        clues.push(Clue { guess, feedback: rules.answer(secret, guess) });
    }
    clues
}

fn are_true_of(notes: Notes, code: Code) -> bool {
    let count = |color| code.colors().iter().filter(|&&peg| peg == color).count();
    code.colors().iter().enumerate().all(|(slot, &color)| notes.allows(slot, color))
        && notes.size().palette().iter().all(|&color| notes.pegs_of(color).contains(&count(color)))
}

/// What a step says of a code: its deductions, unless it supposes something that is not so.
fn is_true_of(step: &Step, code: Code) -> bool {
    step.supposition.is_some_and(|supposed| !holds(supposed, code))
        || step.deductions.iter().all(|&deduction| holds(deduction, code))
}

/// Holds each step against the `codes` that the steps before it allow, and the clues that it names.
fn check(rules: Rules, clues: &[Clue], mut codes: Vec<Code>) -> Vec<Step> {
    let steps = steps(rules, clues);
    for step in &steps {
        let context = format!("{}: {}", clues.iter().join(" "), step.words);
        let mut fitting =
            codes.iter().filter(|&&code| step.clues.iter().all(|&it| clues[it].allows(code)));
        assert!(fitting.all(|&code| is_true_of(step, code)), "{context}");
        codes.retain(|&code| is_true_of(step, code));
        assert!(codes.iter().all(|&code| are_true_of(step.notes, code)), "{context}");
        assert!(step.clues.len() <= 2 && !step.deductions.is_empty(), "{context}");
        assert_eq!(named_rows(&step.words), step.clues, "{context}");
        assert!(step.pegs.iter().all(|(row, _)| step.clues.contains(row)), "{context}");
        assert!(!step.words.contains("  ") && !step.words.contains(" ."), "{context}");
    }
    assert!(steps.last().is_none_or(|step| step.supposition.is_none()));
    steps
}

/// The places of the rows that some words name, as `guess 2` or `guesses 1 and 3`.
fn named_rows(words: &str) -> Vec<usize> {
    let words = words.to_lowercase().replace([',', '.', ':'], "");
    let words = words.split(' ').collect_vec();
    let numbers = words.iter().enumerate().flat_map(|(place, &word)| match word {
        "guess" => vec![words[place + 1]],
        "guesses" => vec![words[place + 1], words[place + 3]],
        _ => Vec::new(),
    });
    numbers.map(|number| number.parse::<usize>().unwrap() - 1).sorted().dedup().collect()
}

#[test]
fn every_step_follows_from_the_clues_that_it_names_and_the_steps_before() {
    let own = PegNames::Own("pink,black,white,teal,amber".parse().unwrap());
    let rng = &mut seeded_rng(1);
    for (rules, games) in [
        (Preset::Starter.rules(), 300),
        (Preset::Classic.rules(), 400),
        (Preset::Classic.rules().against_evil(), 30),
        (Preset::Bulls.rules().with_names(PegNames::Digits), 100),
        (Preset::Super.rules(), 24),
        (Rules::from(size(4, 5, true)).with_names(own), 60),
        (size(2, 3, true).into(), 60),
        (size(3, 7, false).into(), 120),
        (size(5, 5, false).into(), 120),
        (size(8, 2, true).into(), 120),
        (size(6, 3, true).into(), 120),
    ] {
        let all = rules.size().codes().collect_vec();
        for feedback in FeedbackKind::ALL {
            let rules = rules.with_feedback(feedback);
            let games = if feedback == FeedbackKind::PerPeg { games / 3 } else { games };
            let mut checked = 0;
            for count in (1..=6).cycle().take(games) {
                for step in check(rules, &random_clues(rules, count, rng), all.clone()) {
                    let has_colors =
                        ["peg", "color", "red", "blue"].map(|it| step.words.contains(it));
                    assert!(
                        rules.names() != PegNames::Digits || has_colors == [false; 4],
                        "{step:?}"
                    );
                    assert!(rules.names() != own || has_colors[2..] == [false; 2], "{step:?}");
                    checked += 1;
                }
            }
            assert!(checked > games, "{rules:?}");
        }
    }
}

/// There the codes are too many to list. Those near the fitting ones are the likeliest to refute a step.
#[test]
fn on_the_largest_sizes_every_step_holds_of_the_codes_that_fit_and_of_their_neighbors() {
    let rng = &mut seeded_rng(2);
    for (size, feedback) in
        [size(8, 10, true), size(8, 10, false)].into_iter().cartesian_product(FeedbackKind::ALL)
    {
        let rules = Rules::from(size).with_feedback(feedback);
        let clues = random_clues(rules, 14, rng);
        let fitting =
            Candidates::with_rules(rules, &clues, &Stop::new()).unwrap().list(500).unwrap();
        let mut codes = (0..5000).map(|_| size.random_code(rng)).collect_vec();
        for (code, (slot, &color)) in
            fitting.iter().cartesian_product((0..8).cartesian_product(size.palette()))
        {
            let mut pegs = code.colors().to_vec();
            pegs[slot] = color;
            codes.extend(size.code(&pegs));
        }
        let steps = check(rules, &clues, codes);
        let notes = steps.last().unwrap().notes;
        assert!(fitting.iter().all(|&code| are_true_of(notes, code)));
    }
}

#[test]
fn the_steps_reach_the_code_of_nearly_every_classic_puzzle() {
    let rules = Preset::Classic.rules();
    let all = rules.size().codes().collect_vec();
    let mut supposing = 0;
    let solved = (1..=3).cartesian_product(0..40).filter(|&(level, seed)| {
        let puzzle = Puzzle::find_code_on(rules.size(), level, seed, &Stop::new()).unwrap();
        let steps = check(rules, &puzzle.exercise().clues, all.clone());
        supposing += steps.iter().filter(|step| step.supposition.is_some()).count();
        steps.last().and_then(|step| step.notes.code()) == Some(puzzle.solution())
    });
    assert!(solved.count() >= 114 && supposing > 0);
}

#[test]
fn the_arguments_of_the_lessons_come_with_their_reasons() {
    let classic = Preset::Classic.rules();
    for (clues, step) in [
        ("bbbb=2,0", "Guess 1 has two marks, so the code has exactly two blues."),
        (
            "rbpp=1,0 gbpp=2,0",
            "Guess 2 is guess 1 with slot 1 changed. That gained one peg in place. So slot 1 is green.",
        ),
        (
            "rbgy=0,3 obgy=0,2",
            "Order aside, guess 2 is guess 1 with an orange instead of a red. That cost one mark. So \
             the code has a red, but no orange.",
        ),
        (
            "rrbb=0,0 rbgy=1,1",
            "Guess 2 has two marks, but there is no red or blue. So the code has a green \
             and a yellow.",
        ),
        (
            "gpbo=2,0 gbgr=3,0",
            "Guess 1 has two pegs in place, and guess 2 has three pegs in place. With just four \
             slots they must share one, and they agree only in slot 1. So slot 1 is green, and \
             each other slot matches one of the two. That leaves no slot for yellow.",
        ),
    ] {
        assert!(words(classic, clues).contains(&step.to_owned()), "{:#?}", words(classic, clues));
    }
}

#[test]
fn the_step_that_settles_most_comes_first_and_a_bare_limit_is_no_step() {
    let classic = Preset::Classic.rules();
    assert!(words(classic, "rrbb=0,1 gyoo=0,0")[0].starts_with("Guess 2 has no mark"));
    assert!(words(classic, "gpbo=2,0 gbgr=3,0 yyyy=0,0")[0].starts_with("Guess 3 has no mark"));
    // All that follows is that there is no second red or blue.
    assert_eq!(words(size(8, 10, true).into(), "rrbbggyy=1,1"), [""; 0]);
    assert_eq!(words(classic, ""), [""; 0]);
}

#[test]
fn conflicting_clues_are_refused_and_a_long_game_keeps_its_places() {
    let rules = Preset::Classic.rules();
    let clue = |text| rules.parse_clue(text).unwrap();
    let conflict = Reasoning::new(rules, &[clue("rrrr=0,0"), clue("rrbb=3,0")], &Stop::new());
    assert_eq!(conflict.err(), Some(SolveError::NoCodeFits));

    let mut clues = vec![clue("rrrr=1,0"); 5000];
    clues.push(clue("bbbb=0,0"));
    let cited = steps(rules, &clues).into_iter().flat_map(|step| step.clues).collect_vec();
    assert_eq!(cited, [5000, 0]);
}
