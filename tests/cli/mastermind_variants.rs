//! `--digits`, `--palette`, `--feedback`, `--evil`, and answers as people write them.

use serde_json::{Value, json};

use crate::basics::run;
use crate::mastermind_engine::{assert_fails, printed, run_with};

const OWN: &str = "--palette pink,black,white,blue";

#[test]
fn the_lock_puzzle_reads_as_people_know_it() {
    let lock = "solve --pegs 3 --colors 10 --digits 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";
    assert_eq!(printed(lock), "remaining 1\nguess 042\n");
    assert_fails("solve --digits 1111=0,0 1122=3,0", 1, "clues 1 (1111=0,0) and 2 (1122=3,0)");
}

#[test]
fn every_command_prints_the_same_codes_in_digits_and_in_own_names() {
    let is_code = |word: &str| word.len() == 4 && word.chars().all(|it| "rbgy".contains(it));
    let renamed = |text: &str, names: [&str; 4], separator: &str| -> String {
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            let pegs = word.chars().filter_map(|letter| Some(names["rbgy".find(letter)?]));
            let code = pegs.collect::<Vec<_>>().join(separator);
            if is_code(word) { piece.replace(word, &code) } else { piece.to_owned() }
        };
        text.split_inclusive(|c: char| !c.is_alphabetic()).map(rename).collect()
    };
    for command in [
        "score 1234 1122 --json",
        "solve 1122=1,1",
        "solve 1122=1,1 1134=2,0 --json",
        "strategy --json",
        "strategy --tree",
        "puzzle --seed 3",
        "puzzle --seed 3 --json",
        "review 1123 1123",
    ] {
        let usual = printed(command);
        let digits = printed(&format!("{command} --digits"));
        assert_ne!(digits, usual);
        assert_eq!(digits, renamed(&usual, ["1", "2", "3", "4"], ""));
        let own = renamed(&usual, ["pink", "black", "white", "blue"], ",");
        assert_eq!(printed(&format!("{OWN} {command}")), own);
    }
}

#[test]
fn a_palette_sets_the_number_of_colors_and_its_output_is_input() {
    assert!(printed("solve --preset classic --palette a,b,c").starts_with("remaining 81\n"));
    let puzzle = printed(&format!("puzzle --seed 3 {OWN}"));
    let solved = run_with(&["solve", "--palette", "Pink, Black, White, Blue", &puzzle]);
    assert!(solved.1.starts_with("remaining 1\n"), "{solved:?}");
    assert_fails(&format!("solve {OWN} pbww=1,0"), 1, "could be black (k) or blue (u)");
    assert_fails(&format!("solve {OWN} --colors 5"), 2, "--palette names 4 colors");
    assert_fails(&format!("--digits solve {OWN}"), 2, "not both");
    assert_fails("solve --palette pink", 2, "2 to 10 colors");
}

#[test]
fn an_answer_in_words_may_be_quoted_or_not() {
    let expected = printed("solve rrbg=1,2 rbby=2,0");
    for clues in [
        &["rrbg=1A2B", "rbby=BB"][..],
        &["rrbg=1 black 2 white", "rbby=2 bulls"],
        &["rrbg=1", "bull", "2", "cows", "rbby=2", "black"],
        &["rrbg = 1 black, 2 white rbby=2A 0B"],
        &["rrbg=+--", "rbby", "++"],
        &["rrbg", "RWW", "rbby", "bb"],
        &["rrbg:", "1,2", "rbby", "=", "2", "0"],
        &["rrbg 1,2 rbby 2,0"],
        &["```csv\nrrbg,1.0,2.0\nrbby,2.0,0.0\n```"],
        &[
            "\u{feff}1. red red blue green -> 🟩🟨🟨⬛\r\n\r\n2. red blue blue yellow -> 🟩🟩⬛⬛\r\n",
        ],
        &["1123: three are correct, one is well placed 1224: two are correct and well placed"],
    ] {
        assert_eq!(run_with(&[&["solve"], clues].concat()).1, expected, "{clues:?}");
    }
    assert_fails("solve rrbg=2B", 1, "2B is ambiguous");
    // In a review, what follows a clue may be a guess.
    assert_eq!(printed("review rbgy rrbb=1 black 1 white bbbb 1234").lines().count(), 3);
    assert_eq!(printed("review rbgy rrbb +- bbbb: 1,0 1234").lines().count(), 3);
    assert_fails("review rbgy rrbb +--", 1, "answers rrbb with 1,1, not 1,2");
    assert_fails("solve rrbg: one is correct", 1, "\"one is correct\" is not an answer");
}

#[test]
fn per_peg_feedback_is_scored_solved_and_reviewed() {
    assert_eq!(printed("score --feedback per-peg rbgy ryyb"), "BW-W\n");
    let solved = printed("solve --feedback Per_Peg --json rrbb=BW-- gggg=----");
    let solved: Value = serde_json::from_str(&solved).unwrap();
    assert_eq!(solved["codes"], json!(["ryrr", "ryry", "ryyr"]));
    let review = printed("review --feedback per-peg rbgy rbyg=BBWW rbgy");
    assert!(review.starts_with("1 rbyg BBWW 1 "), "{review}");
    assert_fails("review --feedback per-peg rbgy rbyg=WWBB", 1, "with BBWW, not WWBB");
    assert_fails("solve --feedback per-peg rrbb=1,1", 1, "mark each of the 4 slots");
    assert_fails("strategy --feedback per-peg", 2, "per-peg is for playing");
}

#[test]
fn the_evil_codemaker_is_refused_where_a_person_hides_the_code() {
    let word = printed("challenge rbgy");
    for line in
        ["--evil --secret rbgy", "challenge --evil rbgy", &format!("--evil --challenge {word}")]
    {
        assert_fails(line, 2, "where a person hides one");
    }
    assert_fails("solve --evil", 2, "starts a game");
    if cfg!(feature = "online") {
        let (status, _, errors) = run("host|mastermind|--evil|--relay|none|--listen|127.0.0.1:0");
        assert!(status == 2 && errors.contains("where a person hides one"), "{errors}");
    }
}

#[test]
fn a_commands_help_lists_exactly_the_variant_flags_that_it_takes() {
    for line in
        ["score 1234 1234", "solve", "strategy", "review 1234 1234", "puzzle", "challenge 1234"]
    {
        let help = printed(&format!("{line} --help"));
        for flag in ["--evil", "--feedback per-peg", "--digits", OWN] {
            let line = format!("{line} {flag}");
            let (status, _, error) = run_with(&line.split(' ').collect::<Vec<_>>());
            let name = flag.split(' ').next().unwrap();
            assert_eq!(help.contains(name), status == 0, "{line}: {error}");
            assert!(!error.contains("unexpected argument"), "{error}");
        }
    }
}

#[test]
fn a_review_of_bulls_and_cows_has_digits_bulls_and_cows_and_its_json_keeps_the_letters() {
    let game = "review --preset bulls 0564 1234 5678 5679 0564";
    let text = printed(game);
    assert!(text.starts_with("1 1234 1,0 "), "{text}");
    let uneven = printed("review --digits 1234 1111");
    assert!(uneven.contains("It has four 1s, so it tests only one digit."), "{uneven}");
    let misplaced = printed("review --digits 1234 2143 2134 2143");
    let out_of_place = printed("review --digits --guesses 2 1234 2143 2134");
    assert!(out_of_place.contains("Guess 1 had no bull,"), "{out_of_place}");
    for text in [text, uneven, misplaced, out_of_place] {
        assert!(["perfect", "peg", "color"].iter().all(|it| !text.contains(it)), "{text}");
    }
    assert!(printed(&format!("{game} --json")).contains(r#""guess":"rbgy""#));
    assert_fails("solve --preset bulls 1123=0,0", 1, "1 is repeated");
}
