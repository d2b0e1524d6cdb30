use pegfall::coach::Grade;
use pegfall::coach::mastermind::{GuessReview, accuracy, review_game, review_guess};
use pegfall::rules::mastermind::{Clue, Rules, Size, score};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{Candidates, SolveError, Strategy};

use super::{fitting, size};

fn review(size: Size, secret: &str, guesses: &str) -> Vec<GuessReview> {
    let clues = clues(size, secret, guesses);
    review_game(size.into(), &clues, &Stop::new()).collect::<Result<_, _>>().unwrap()
}

fn review_classic_within(limit: usize, secret: &str, guesses: &str) -> Vec<GuessReview> {
    let rules = Rules::new(size(4, 6, true), Some(limit)).unwrap();
    let clues = clues(rules.size(), secret, guesses);
    review_game(rules, &clues, &Stop::new()).collect::<Result<_, _>>().unwrap()
}

fn clues(size: Size, secret: &str, guesses: &str) -> Vec<Clue> {
    let secret = Rules::from(size).parse_code(secret).unwrap();
    let guesses = guesses.split(' ').map(|guess| Rules::from(size).parse_code(guess).unwrap());
    guesses.map(|guess| Clue { guess, feedback: score(secret, guess) }).collect()
}

#[test]
fn counts_and_contradictions_agree_with_a_plain_filter() {
    let size = size(4, 6, true);
    let reviews = review(size, "goyb", "rrbb ggyo pppp gyob goyb");
    let clues: Vec<Clue> = reviews.iter().map(|review| review.clue).collect();
    for (turn, review) in reviews.iter().enumerate() {
        let (before, after) = (fitting(size, &clues[..turn]), fitting(size, &clues[..=turn]));
        assert_eq!((review.before as usize, review.after as usize), (before.len(), after.len()));
        assert_eq!(review.remaining, (after.len() <= 24).then_some(after));
        assert_eq!(review.contradicts.is_none(), before.contains(&review.clue.guess));
        assert!(review.sentences.iter().all(|words| words.is_ascii() && words.ends_with('.')));
    }
    assert_eq!(
        reviews[2].sentences[0],
        "Guesses 1 and 2 have no color in common, and four marks between them. That accounts for \
         all four pegs of the code. So there is no purple. Yet this guess spends four pegs on purple."
    );
}

#[test]
fn a_weak_guess_that_left_few_codes_is_told_of_its_luck() {
    let verdict = |secret| review(size(4, 6, true), secret, "rrrr bbbb")[1].verdict();
    assert!(verdict("gbbr").ends_with("one color. Its answer was lucky, which the grade ignores."));
    assert!(verdict("gyyr").ends_with("one color."));
}

#[test]
fn losses_are_the_extra_guesses_worked_out_by_hand() {
    // Two codes are left, rrrb and rrrg: guessing one takes 1.5 on average.
    let last = |guess| {
        let game = format!("rrrr rrry yyyy {guess}");
        let review = review(size(4, 4, true), "rrrb", &game).pop().unwrap();
        assert!(review.before == 2 && review.loss_is_exact);
        (review.loss, review.grade)
    };
    assert_eq!(last("rrrg"), (0.0, Grade::Best));
    assert_eq!(last("bbbb"), (0.5, Grade::Mistake));
    assert_eq!(last("rrrr"), (1.0, Grade::Blunder));
}

#[test]
fn openings_are_ranked_as_in_the_literature() {
    let opening = |guess| review(size(4, 6, true), "goyb", guess).remove(0);
    let reviews = ["oyop", "rbgy", "rrrb", "rrrr"].map(opening);
    assert!(reviews.is_sorted_by(|a, b| a.loss < b.loss));
    let grades = reviews.map(|review| review.grade);
    assert_eq!(grades, [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake]);
}

#[test]
fn following_the_hints_is_fully_accurate_and_repeating_a_guess_is_not() {
    let (size, stop) = (size(4, 4, true), Stop::new());
    let (secret, mut clues) = (Rules::from(size).parse_code("ybgy").unwrap(), Vec::new());
    while !clues.last().is_some_and(Clue::is_win) {
        let candidates = Candidates::with_rules(size.into(), &clues, &stop).unwrap();
        let guess = candidates.suggest(Strategy::Best, &stop).unwrap().guess;
        clues.push(Clue { guess, feedback: score(secret, guess) });
    }
    let reviews: Vec<_> = review_game(size.into(), &clues, &stop).map(Result::unwrap).collect();
    assert_eq!(accuracy(&reviews), Some(100.0));
    assert_eq!(accuracy(&review(size, "ybgy", "rrbg rrbg")), Some(50.0));
    assert_eq!(accuracy(&[]), None);
}

#[test]
fn luck_averages_a_half_and_is_greatest_for_a_win() {
    let size = size(3, 3, true);
    let luck = |secret: String| review(size, &secret, "rrb")[0].luck;
    let sum: f64 = size.codes().map(|secret| luck(secret.to_string()).share()).sum();
    assert!((sum / 27.0 - 0.5).abs() < 1e-9);
    assert_eq!(luck("rrb".into()).share(), 26.5 / 27.0);
    assert_eq!(luck("rrb".into()).name(), "very lucky");
}

#[test]
fn the_largest_size_is_graded_by_estimates() {
    let reviews = review(size(8, 10, true), "rbgyopcs", "rrrrrrrr bbggyyoo");
    assert_eq!((reviews[0].before, reviews[0].grade), (100_000_000, Grade::Mistake));
    assert!(reviews[1].loss < 0.25 && !reviews[1].loss_is_exact);
}

#[test]
fn conflicting_answers_cannot_be_reviewed() {
    let size = size(4, 4, true);
    let [first, second] =
        ["rrrr=0,0", "rrbb=3,0"].map(|clue| Rules::from(size).parse_clue(clue).unwrap());
    assert_eq!(
        review_guess(size.into(), &[first], second, &Stop::new()),
        Err(SolveError::NoCodeFits)
    );
}

#[test]
fn a_last_guess_is_best_if_it_can_win_and_a_blunder_if_not() {
    let probe = review_classic_within(2, "rbgo", "rbgy rgop").remove(1);
    assert_eq!((probe.grade, accuracy([&probe])), (Grade::Blunder, Some(0.0)));
    assert_eq!(
        probe.sentences,
        [
            "Guess 1 got three marks: exactly three of its pegs are somewhere in the code. This \
             guess reuses only two, so it could not win.",
            "rrgy fits every clue, so it could have won.",
            "It cut the chance of finishing in time to 0%, from 5%.",
            "The guesses ran out with 3 of 20 codes left."
        ]
    );

    let win = review_classic_within(2, "rbgo", "rbgy rbgo").remove(1);
    assert_eq!(win.grade, Grade::Best);
    assert_eq!(
        win.sentences,
        [
            "The last guess has to fit every clue, and this one did.",
            "It won on a chance of 1 in 20."
        ]
    );
    let miss = review_classic_within(2, "rbgo", "rbgy rbgp").remove(1);
    assert_eq!(miss.grade, Grade::Best);
    assert_eq!(miss.sentences[1], "The chance of finishing in time was 5%.");
}

#[test]
fn a_guess_that_gives_up_a_sure_win_is_a_mistake() {
    let game = "rrbg byyo gpyp gggo";
    assert_eq!(review_classic_within(6, "gggo", game)[3].grade, Grade::Best);
    let risky = review_classic_within(5, "gooo", game).remove(3);
    assert_eq!(risky.grade, Grade::Mistake);
    assert!(risky.verdict().starts_with("With two guesses left, its answer had to single out"));
    let details = risky.details();
    assert!(details.starts_with("rgog cannot win at once, but it gets a different answer from"));
    assert!(details.contains("It cut the chance of finishing in time to 80%, from 100%."));

    // Knuth's opening always wins in five guesses, and one of a single color cannot.
    let opening = |guess| review_classic_within(5, "gggo", guess).remove(0);
    assert_eq!((opening("rrbb").grade, opening("rrbb").best_in_time), (Grade::Good, None));
    assert!(opening("rrrr").details().contains("It cut the chance"));
}

#[test]
fn a_gamble_that_wins_is_lucky_and_no_key_moment_but_keeps_its_grade() {
    let gamble = |secret| review_classic_within(5, secret, "rrbg byyo gpyp gggo").remove(3);
    let won = gamble("gggo");
    let lost = gamble("gooo");
    assert!(won.is_lucky() && !won.is_key_moment());
    assert!(!lost.is_lucky() && lost.is_key_moment());
    assert_eq!((won.grade, won.loss, &won.explanation), (lost.grade, lost.loss, &lost.explanation));
    assert_eq!(won.sentences[0], "It was a gamble, and a lucky one: it won on a chance of 1 in 5.");
    assert!(!review_classic_within(2, "rbgo", "rbgy rbgo")[1].is_lucky(), "it was no gamble");
}

#[test]
fn a_tiny_loss_of_chance_is_a_mistake_and_is_called_little() {
    // With two guesses, each different answer finds one code: rrbb gets 13, and rrbg 14.
    let tiny = review_classic_within(2, "oooo", "rrbb").remove(0);
    assert_eq!((tiny.grade, tiny.in_time.codes()), (Grade::Mistake, 13));
    assert!(tiny.sentences[0].contains("very little"), "{tiny:?}");
    let large = review_classic_within(2, "oooo", "rrrr").remove(0);
    assert!(!large.sentences[0].contains("little"), "{large:?}");
}

#[test]
fn a_long_game_is_reviewed_as_its_guesses_are_one_by_one() {
    let size = size(4, 6, true);
    let unhelpful =
        size.codes().map(|code| code.to_string()).filter(|code| !code.contains(['r', 'b']));
    let idle: Vec<String> = unhelpful.take(50).collect();
    let game = format!("gyop {} rrrr rrgg gggr rrrr bbbb rbrb", idle.join(" "));
    let clues = clues(size, "rbrb", &game);
    for (turn, review) in review_game(size.into(), &clues, &Stop::new()).enumerate() {
        assert_eq!(review, review_guess(size.into(), &clues[..turn], clues[turn], &Stop::new()));
    }
}

#[test]
fn chances_without_a_proof_are_said_to_come_from_a_search() {
    let rules = Rules::new(size(5, 8, true), Some(5)).unwrap();
    let clues = clues(rules.size(), "ooccw", "rbgyo");
    let review = review_game(rules, &clues, &Stop::new()).next().unwrap().unwrap();
    assert_eq!((review.grade, review.loss_is_exact), (Grade::Mistake, false));
    assert!(review.details().contains("in time: a search found "), "{review:?}");
}
