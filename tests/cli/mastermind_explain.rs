//! `mastermind explain`, and the words of `mastermind review`.

use serde_json::{Value, json};

use crate::mastermind_engine::{assert_fails, printed, run_with};

const PUZZLE: &str = "explain --preset classic pbpb=0,0 rgpp=0,0 bypy=0,2";

fn objects(command: &str) -> Vec<Value> {
    let lines = printed(&format!("{command} --json"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_step_is_a_line_and_the_last_gives_the_code() {
    let steps = objects(PUZZLE);
    let words: Vec<&str> = steps.iter().map(|step| step["words"].as_str().unwrap()).collect();
    assert_eq!(printed(PUZZLE), words.join("\n") + "\n");
    assert_eq!(
        steps[0],
        json!({
            "words": "Clue 2 has no mark, so there is no red, green or purple.",
            "clues": [2],
            "slots": ["byo", "byo", "byo", "byo"],
            "supposing": null,
        })
    );
    let last = steps.last().unwrap();
    assert_eq!(last["slots"], json!(["y", "o", "y", "o"]));
    assert!(words[words.len() - 1].ends_with("The code is yellow orange yellow orange."));
}

#[test]
fn where_no_step_follows_a_note_says_how_many_codes_fit() {
    let (status, out, note) = run_with(&["explain", "rrrr=0,0"]);
    assert_eq!((status, out.as_str()), (0, "Clue 1 has no mark, so there is no red.\n"));
    assert_eq!(note, "note: no further step follows: 81 codes fit\n");
    assert_eq!(run_with(&["explain"]).1, "");
}

#[test]
fn a_lock_riddle_is_explained_in_digits_and_per_peg_clues_by_their_marks() {
    let lock =
        printed("explain --pegs 3 --colors 10 --digits 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1");
    assert!(lock.starts_with("Clue 4 has no right digit, so there is no 3, 7 or 8.\n"), "{lock}");
    assert!(lock.ends_with("The code is 042.\n") && !lock.contains("peg"), "{lock}");
    let marks = objects("explain --feedback per-peg rbgy=BBWW");
    assert_eq!(marks.last().unwrap()["slots"], json!(["r", "b", "y", "g"]));
}

#[test]
fn clues_that_conflict_or_cannot_be_read_are_named() {
    assert_fails("explain rrrr=0,0 gggg=1,0 rrbb=3,0", 1, "clues 1 (rrrr=0,0) and 3 (rrbb=3,0)");
    assert_fails("explain rrrr=0,0 rrb=1,0", 1, "in clue 2: ");
    assert_fails("explain --preset bulls --digits 123=1,0", 1, "a code has 4 digits, not 3");
}

#[test]
fn a_review_has_one_point_in_its_words_and_the_figures_in_its_details() {
    let review = &objects("review --preset classic goyb rrrr rrbb")[1];
    assert_eq!(review["words"], "Guess 1 had ruled red out, so two pegs here tested nothing.");
    let details = review["details"].as_str().unwrap();
    assert!(details.starts_with("Guess 1 has no mark, so there is no red. bbgy fits"));
    assert!(details.ends_with("It cost 0.39 guesses. The answer left 128 of 625 codes."));
}
