//! `--line` and `--popout`.

use serde_json::{Value, json};

use crate::basics::run;

#[track_caller]
fn printed(arguments: &str) -> String {
    let (status, out, error) = run(&format!("connect4|{}", arguments.replace(' ', "|")));
    assert_eq!(status, 0, "{error}");
    out
}

#[track_caller]
fn refuses(arguments: &str, status: i32, words: &str) {
    let (code, _, error) = run(&format!("connect4|{}", arguments.replace(' ', "|")));
    assert!(code == status && error.contains(words), "{arguments}: {code} {error}");
}

#[test]
fn solve_writes_the_scores_of_pop_out_as_lengths() {
    assert_eq!(printed("solve --popout - 4441122337"), "- W11\n4441122337 W1\n");
    assert_eq!(printed("--popout solve --size 4x4 -"), "- =\n");
    assert_eq!(printed("solve --popout --weak 4441122337"), "4441122337 1\n");
    let all = printed("solve --popout --size 4x4 --all 4411p12");
    assert_eq!(
        all.split(' ').skip(1).map(|it| it.split(':').next().unwrap()).collect::<Vec<_>>(),
        ["1", "2", "3", "4", "p4"]
    );
    let full = "1212212134344343";
    assert!(printed(&format!("solve --popout --size 4x4 --all {full}")).ends_with(" =:=\n"));
    assert!(printed(&format!("show --popout --size 4x4 {full}=")).ends_with("draw\n"));
    let (status, out, _) = run("connect4|solve|--popout|--size|12x9|--time|0.05|--json|1c");
    assert_eq!(
        (status, out.parse::<Value>().unwrap()),
        (1, json!({ "moves": "1c", "score": null }))
    );
}

#[test]
fn every_command_plays_by_the_variant() {
    assert!(printed("show --line 3 11223").ends_with("red wins\n"));
    assert!(printed("show --line 5 1122334").ends_with("yellow to move\n"));
    assert!(printed("show --popout 44717263p4").ends_with("Y Y Y Y . R R\nyellow wins\n"));
    assert_eq!(printed("solve --line 3 44"), "44 19\n");
    assert_eq!(printed("move --popout --level 1 4441122337"), "4441122337 p4\n");
    assert_eq!(printed("move --line 5 --level 3 1122334"), "1122334 5\n");
    assert_eq!(printed("chance --line 3 443"), "443 0\n");
    assert_eq!(printed("convert --popout 4,4,5,3,P4"), "4453p4\n");
    assert!(printed("convert --popout --record 4453p4").starts_with("Connect Four 7x6 PopOut\n"));

    assert!(printed("show --line 5 --json 44").contains(r#""variant":"connect5""#));

    let review = printed("review --popout --json 44717263p4");
    let last: Value = review.lines().last().unwrap().parse().unwrap();
    let fields = ["move", "grade", "score", "chance", "cost"].map(|name| last[name].clone());
    assert_eq!(fields, [json!("p4"), json!("blunder"), json!("L0"), json!(null), json!(null)]);
}

#[test]
fn what_cannot_be_played_is_named() {
    refuses("show --line 7 44", 2, "give 3, 4, 5 or 6");
    refuses("show --line 5 --popout 44", 2, "leave out --line");
    refuses("show --line 6 --size 5x5 33", 2, "a line of 6 does not fit on 5x5");
    refuses("show 4453p4", 1, "with --popout");
    refuses("puzzle --popout --win-in 2", 2, "standard game");
    refuses("solve --popout 12p1p212p1p2", 1, "already over: it is a draw");
}

#[test]
fn a_command_lists_just_the_rules_flags_that_it_takes() {
    let commands = ["show 4", "convert 4", "solve 11223", "chance 112233", "move --level 1 4"];
    let others = ["review -", "puzzle --win-in 2", "puzzle --idea block"];
    for command in commands.into_iter().chain(others) {
        let help = printed(&format!("{} --help", command.split(' ').next().unwrap()));
        for flag in ["--popout", "--line 3", "--size 5x4"] {
            let arguments = format!("connect4 {command} {flag}").replace(' ', "|");
            let is_refused = run(&arguments).0 == 2;
            let is_listed = help.contains(&format!("  {} ", flag.split(' ').next().unwrap()));
            assert_ne!(is_listed, is_refused, "{command} {flag}");
        }
    }
    refuses("puzzle --win-in 2 --popout", 2, "puzzles are of the standard game");
    refuses("--size 8x7 puzzle --win-in 2", 2, "always 7x6");
}
