//! `connect4 solve`. It reads its lines as `connect4 move` does, which is tested with that.

use serde_json::json;

use super::connect_four_coach::{connect4, objects, printed};

#[test]
fn solve_prints_the_score_of_each_position_in_compact_form() {
    assert_eq!(printed("solve 4,4,5,5 44553 121212"), "4455 18\n44553 -18\n121212 18\n");
    assert_eq!(printed("solve --size 6x4 --threads 2 --memory 3 -"), "- -1\n");
    assert_eq!(printed("solve --size 12x9 --weak AABB"), "aabb 1\n");
    assert_eq!(objects(&printed("solve --json 4455")), [json!({"moves": "4455", "score": 18})]);
}

#[test]
fn all_scores_each_column_and_marks_the_full_ones() {
    // Red wins at once in column 1, and otherwise has to block column 2.
    let scores = &objects(&printed("solve --all --json --size 4x4 4444121212"))[0]["scores"];
    assert_eq!([&scores[0], &scores[2], &scores[3]], [3, -3, -1000]);
    let text = printed("solve --all --size 4x4 4444121212");
    assert_eq!(text, format!("4444121212 3 {} -3 -1000\n", scores[1]));
    let weak = printed("solve --all --weak --size 4x4 4444121212");
    assert_eq!(weak, format!("4444121212 1 {} -1 -1000\n", scores[1].as_i64().unwrap().signum()));
}

#[test]
fn stats_show_that_the_book_saves_the_search() {
    let (status, output, errors) = connect4("solve --stats -", "");
    assert_eq!((status, output.as_str()), (0, "- 1\n"));
    assert!(errors.starts_with("-: 0 nodes in "), "{errors}");
    let (_, output, errors) = connect4("solve --stats --no-book --time 0.01 -", "");
    assert_eq!(output, "- unknown\n");
    assert!(errors.starts_with("-: ") && !errors.starts_with("-: 0 nodes"), "{errors}");
}

#[test]
fn the_time_limit_is_for_each_position() {
    let (status, output, errors) = connect4("solve --size 12x9 --time 0.05", "-\n6677\n6\n");
    assert_eq!((status, output.as_str()), (1, "- unknown\n6677 51\n6 unknown\n"));
    assert!(errors.contains("2 positions were not solved in time"), "{errors}");
    let (_, output, _) = connect4("solve --size 12x9 --time 0.05 --all --json 6677", "");
    let scores = &objects(&output)[0]["scores"];
    assert_eq!([&scores[4], &scores[5]], [&json!(51), &json!(null)]);
}

#[test]
fn the_time_limit_covers_the_first_touches_of_a_large_table() {
    // These touches are so slow that the time is up within the nodes that an easy position gets.
    let nodes_searched = || {
        let (_, _, errors) = connect4("solve --size 12x9 --time 0.001 --memory 500 --stats -", "");
        errors.split(' ').nth(1).unwrap().parse::<u64>().unwrap()
    };
    // A busy machine may be late to run the timer.
    assert!((0..10).any(|_| nodes_searched() < 2000));
}

#[test]
fn an_easy_position_is_answered_however_short_the_time() {
    let answer = connect4("solve --no-book --time 0.000000001", "4455\n".repeat(200));
    assert_eq!(answer, (0, "4455 18\n".repeat(200), String::new()));
}

#[test]
fn a_bad_line_costs_only_itself() {
    let (status, output, errors) = connect4("solve", "4455 18\r\n1212121\r\n\r\n4455\r\n");
    assert_eq!((status, output.as_str()), (1, "4455 18\n"));
    assert!(errors.contains("line 1: ") && errors.contains("line 2: "), "{errors}");
}

#[test]
fn impossible_flags_are_refused_with_what_is_accepted() {
    let cases = [
        ("--threads 0", "1 to 256"),
        ("--threads 1000000", "1 to 256"),
        ("--memory 0", "1 to 262144"),
        ("--memory 99999999999999", "1 to 262144"),
        ("--time 0", "above zero"),
        ("--time -1", "above zero"),
        ("--time NaN", "above zero"),
    ];
    for (flag, cause) in cases {
        let (status, output, errors) = connect4(&format!("solve {flag} 4455"), "");
        assert_eq!((status, output.as_str()), (2, ""), "{flag}");
        assert!(errors.contains(cause), "{errors}");
    }
}
