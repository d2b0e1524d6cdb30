//! `mastermind solve`, `strategy`, `review` and `puzzle`.

use std::process::Command;

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
pub fn run_with(args: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
    let output = command.arg("mastermind").args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(line: &str) -> (i32, String, String) {
    run_with(&line.split(' ').collect::<Vec<_>>())
}

pub fn printed(line: &str) -> String {
    let (status, out, errors) = run(line);
    assert_eq!((status, errors.as_str()), (0, ""), "{line}");
    out
}

pub fn assert_fails(line: &str, status: i32, words: &str) {
    let result = run(line);
    assert!(result.0 == status && result.1.is_empty() && result.2.contains(words), "{result:?}");
}

#[test]
fn solve_prints_the_count_and_the_guess() {
    assert_eq!(
        printed("solve --preset classic --strategy MiniMax"),
        "remaining 1296\nguess rrbb\n"
    );
    assert_eq!(printed("solve --strategy simple 1111=0,0"), "remaining 81\nguess bbbb\n");
    assert_eq!(printed("solve rbgy=4,0"), "remaining 1\nguess rbgy\n");
    let in_words = run_with(&["solve", "--strategy", "simple", "RED red, red Red = 0, 0 "]);
    assert_eq!(in_words.1, "remaining 81\nguess bbbb\n");
    let object: Value = serde_json::from_str(&printed("solve --json rrrr=3,0 rrrb=3,0")).unwrap();
    assert_eq!((&object["remaining"], &object["codes"]), (&json!(2), &json!(["rrrg", "rrry"])));
}

#[test]
fn solve_says_when_the_guess_is_from_a_sample() {
    let (status, out, errors) = run("solve --pegs 8 --colors 10 rrrrbbbb=0,0");
    assert!(status == 0 && out.starts_with("remaining 16777216\n") && errors.contains("sample"));
}

#[test]
fn solve_names_conflicting_and_impossible_clues() {
    assert_fails("solve rrrr=0,0 gggg=1,0 rrbb=3,0", 1, "1 (rrrr=0,0) and 3 (rrbb=3,0) conflict");
    assert_fails("solve rrrr=0,1", 1, "no code fits clue 1 (rrrr=0,1)");
    assert_fails("solve rrbb=1,0 rbgy=3,1", 1, "in clue 2: no code can give that");
    assert_fails("solve rrbb", 1, "GUESS=PERFECT,OTHER");
    assert_fails("solve --preset bulls rrbb=1,0", 1, "red is repeated");
    assert_fails("solve --strategy knuth", 2, "use simple, minimax");
    let (status, out, _) = run("solve --json rrrr=0,0 rrbb=3,0");
    let object: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, &object["conflict"]), (1, &json!(["rrrr=0,0", "rrbb=3,0"])));
}

#[test]
fn strategy_prints_totals_and_a_histogram() {
    let out = printed("strategy --preset classic --strategy minimax --threads 1");
    let lines: Vec<&str> = out.lines().map(|line| line.trim_end_matches(['#', ' '])).collect();
    let histogram = ["1   1", "2   6", "3  62", "4 533", "5 694"];
    assert_eq!(lines, [&["total 5801", "worst 5", "average 4.4761"][..], &histogram].concat());
    let object: Value = serde_json::from_str(&printed("strategy --json")).unwrap();
    assert_eq!(object["total"], 905);
}

#[test]
fn the_tree_leaves_out_the_winning_answer() {
    let tree = printed("strategy --pegs 2 --colors 2 --strategy simple --tree");
    let leaf = |guess| json!({ "guess": guess, "next": {} });
    let after_one_red = json!({ "guess": "rb", "next": { "0,2": leaf("br") } });
    let expected = json!({ "guess": "rr", "next": { "0,0": leaf("bb"), "1,0": after_one_red } });
    assert_eq!(serde_json::from_str::<Value>(&tree).unwrap(), expected);
}

#[test]
fn work_that_cannot_finish_is_refused() {
    assert_fails("strategy --preset super --strategy optimal", 1, "use `best`");
    assert_fails("solve --preset super --strategy optimal", 1, "use `best`");
    assert_fails("strategy --pegs 8 --colors 10", 1, "100000000 codes, and the limit");
    assert_fails("strategy --threads 0", 2, "1..=256");
}

#[test]
fn review_prints_a_line_per_guess() {
    let out = printed("review rrrb rrbg rrbg rrrb");
    let starts: Vec<Vec<&str>> =
        out.lines().map(|line| line.split(' ').take(5).collect()).collect();
    assert_eq!(
        starts[..2],
        [["1", "rrbg", "2,1", "20", "best"], ["2", "rrbg", "2,1", "20", "blunder"]]
    );
    assert_eq!(starts[2][..4], ["3", "rrrb", "4,0", "1"]);
    assert_fails("review rrrb rrrb rrbg", 1, "in guess 2: the game is already over");
    assert_fails("review --guesses 1 rrrb rrbg rrrb", 1, "--guesses");
    assert_fails("review rrrb rrbg rrb", 1, "in guess 2: a code has 4 pegs");
}

#[test]
fn a_puzzle_repeats_with_its_seed_and_solve_finds_its_one_code() {
    let line = printed("puzzle --preset classic --seed 7");
    assert_eq!(line, printed("puzzle --preset classic --seed 7"));
    assert_ne!(line, printed("puzzle --preset classic --seed 8"));
    assert!(
        printed(&format!("solve --preset classic {}", line.trim())).starts_with("remaining 1\n")
    );
    assert!(run_with(&["solve", "--preset", "classic", &line]).1.starts_with("remaining 1\n"));
    assert_fails("puzzle --pegs 2 --colors 2", 1, "too few codes");
    assert_fails("puzzle --difficulty 9", 2, "1 to 8");
}

fn object(line: &str) -> Value {
    serde_json::from_str(&printed(line)).unwrap()
}

#[test]
fn solve_minds_the_limit_until_the_clues_have_used_it_up() {
    let (status, out, errors) = run("solve --preset classic --guesses 2 rbgy=3,0");
    assert_eq!((status, out.as_str()), (0, "remaining 20\nguess rrgy\n"));
    assert_eq!(errors, "note: the chance of finishing in time is 5%\n");
    let last = object("solve --json --preset classic --guesses 2 rbgy=3,0");
    assert_eq!((&last["chance"], &last["chance_is"]), (&json!(0.05), &json!("exact")));
    assert!(printed("solve --preset classic --guesses 1 rbgy=3,0").ends_with("guess rgop\n"));
    let sure = printed("solve --preset classic --guesses 5 rrbg=0,1 byyo=1,0 gpyp=1,0");
    assert!(sure.ends_with("guess rgog\n"));
}

#[test]
fn simple_says_that_it_rated_nothing() {
    assert_eq!(object("solve --json --strategy simple")["basis"], "unrated");
}

#[test]
fn strategy_keeps_to_the_limit_or_says_that_it_does_not() {
    let within_five = printed("strategy --preset classic --strategy optimal --guesses 5");
    assert!(within_five.starts_with("total 5626\nworst 5\n"));
    let too_few = "no strategy finds every code within 4 guesses";
    assert_fails("strategy --preset classic --strategy optimal --guesses 4", 1, too_few);
    assert_fails("strategy --preset classic --guesses 4", 1, "take more than 4 guesses");
    let (status, out, errors) = run("strategy --preset classic --strategy minimax --guesses 4");
    assert!(status == 0 && out.starts_with("total 5801\nworst 5\n"));
    assert_eq!(errors, "note: 694 of the 1296 secrets take more than 4 guesses\n");
}

#[test]
fn review_names_ideas_key_moments_and_a_lucky_win() {
    let out = printed("review --preset classic --json goyb rrrr rrbb goyb");
    let lines: Vec<serde_json::Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    let fields =
        |line: usize| ["idea", "cites", "key", "lucky"].map(|it| lines[line][it].to_string());
    assert_eq!(fields(0), ["\"weak-split\"", "[]", "true", "false"]);
    assert_eq!(fields(1), ["\"known-already\"", "[1]", "true", "false"]);
    assert!(lines[1]["words"].as_str().unwrap().starts_with("Guess 1 had ruled red out"));

    let won: serde_json::Value = printed("review rrrr rrrr --json").parse().unwrap();
    assert_eq!(
        ["grade", "key", "lucky"].map(|it| won[it].to_string()),
        ["\"mistake\"", "false", "true"]
    );
    assert!(
        printed("review rrrr rrrr")
            .starts_with("1 rrrr 4,0 1 mistake It was a gamble, and a lucky")
    );
}

#[test]
fn review_minds_the_limit() {
    let last = |guess| {
        let out = printed(&format!("review --preset classic --guesses 2 rbgo rbgy {guess}"));
        out.lines().last().unwrap().split(' ').nth(4).unwrap().to_owned()
    };
    assert_eq!([last("rgop"), last("rbgo")], ["blunder", "best"]);
}

#[test]
fn review_takes_answers_and_checks_them() {
    let plain = printed("review rbgy rrbb rgby rbgy");
    assert_eq!(printed("review rbgy rrbb=1,1 rgby rbgy=4,0"), plain);
    assert_eq!(run_with(&["review", "rbgy", "rrbb=1,1 rgby=2,2 rbgy=4,0"]).1, plain);
    assert_eq!(run_with(&["review", "rbgy", "red red blue blue = 1, 1", "rgby", "rbgy"]).1, plain);
    let mismatch = "in guess 2: the secret answers rgby with 2,2, not 1,2";
    assert_fails("review rbgy rrbb=1,1 rgby=1,2", 1, mismatch);
    assert_fails("review rbgy rrbb=1", 1, "PERFECT,OTHER");
}

#[test]
fn flags_with_few_values_are_completed_and_still_take_any_case_and_spaces() {
    let output = Command::new(env!("CARGO_BIN_EXE_pegfall")).args(["completions", "bash"]).output();
    let script = String::from_utf8(output.unwrap().stdout).unwrap();
    for (flag, values) in [
        ("--preset", "starter classic super bulls"),
        ("--strategy", "simple minimax parts expected entropy optimal best"),
        ("--pegs", "2 3 4 5 6 7 8"),
        ("--colors", "2 3 4 5 6 7 8 9 10"),
        ("--guesses", "unlimited"),
        ("--difficulty", "1 2 3 4 5 6 7 8"),
    ] {
        let cases: Vec<&str> = script.split(&format!(" {flag})\n")).skip(1).collect();
        let offers = |case: &&str| case.lines().next().unwrap().contains(&format!("\"{values}\""));
        assert!(!cases.is_empty() && cases.iter().all(offers), "{flag}");
    }
    let spaced = run_with(&["solve", "--preset", " Classic ", "--strategy", " MINIMAX "]);
    assert_eq!(spaced.1, "remaining 1296\nguess rrbb\n");
}

#[test]
#[cfg(target_os = "linux")]
fn threads_that_cannot_start_are_an_error_and_no_panic() {
    for command in ["solve", "strategy"] {
        // No address space has room for a stack of this size.
        let output = Command::new(env!("CARGO_BIN_EXE_pegfall"))
            .args(["mastermind", command, "--strategy", "optimal"])
            .env("RUST_MIN_STACK", (1u64 << 60).to_string())
            .output()
            .unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{errors}");
        assert!(errors.starts_with("error: cannot start the threads"), "{errors}");
    }
}

#[test]
fn chances_that_are_compared_are_equally_precise() {
    let review = printed("review --preset classic --guesses 2 rbgo rrbb --json");
    // The two guesses have 13 and 14 possible answers, among 1296 codes.
    assert!(review.contains("to 1.00%, from 1.08%"), "{review}");
}

#[test]
fn the_levels_above_5_bring_the_size_that_they_have_on_screen() {
    for (level, pegs, colors) in [(6, 5, 7), (7, 5, 8), (8, 6, 7)] {
        let flags = format!("--pegs {pegs} --colors {colors}");
        let (status, clues, note) = run(&format!("puzzle --seed 3 --difficulty {level}"));
        assert!(status == 0 && note.contains(&flags), "{note}");
        assert_eq!(clues, printed(&format!("puzzle --seed 3 --difficulty 5 {flags}")));
        let puzzle = object(&format!("puzzle --seed 3 --difficulty {level} --json"));
        assert_eq!((&puzzle["pegs"], &puzzle["colors"]), (&json!(pegs), &json!(colors)));
        let solved = object(&format!("solve --json {flags} {}", clues.trim()));
        assert_eq!(solved["codes"], json!([puzzle["solution"]]));
    }
    let on_classic =
        |level| printed(&format!("puzzle --seed 3 --preset classic --difficulty {level}"));
    assert_eq!(on_classic(8), on_classic(5));
}

#[test]
fn a_conflict_names_the_only_answers_that_can_be_the_wrong_one() {
    assert_fails("solve rrrr=0,0 rrbb=3,0 rrrg=2,0", 1, "it is that of clue 1\n");
    assert_fails("solve rrrr=0,0 rrrr=1,0 bbbb=0,0 bbbb=1,0", 1, "At least 2 answers are wrong");
}

#[test]
fn every_command_reads_its_secret_from_standard_input() {
    let piped = |line: &str, input: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pegfall"));
        let output = command.arg("mastermind").args(line.split(' ')).write_stdin(input).output();
        let output = output.unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    for line in ["score - rrbb", "review - rrbb rgby", "challenge --seed 1 -"] {
        let expected = printed(&line.replace(" - ", " rgby ").replace("1 -", "1 rgby"));
        assert_eq!(piped(line, "red green blue yellow\r\n"), (Some(0), expected));
        assert_eq!(piped(line, "\n"), (Some(1), "error: no secret was given\n".to_owned()));
    }
    assert_eq!(piped("challenge --seed 1", "rgby").1, printed("challenge --seed 1 rgby"));
    assert!(piped("challenge", &"r".repeat(1 << 16)).1.contains("too long"));
}
