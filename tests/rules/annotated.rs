//! Records with variations and comments: written, read back, read as people write them, and refused.

use pegfall::rules::connect_four::{Annotated, Comment, Game, MoveTree, Rules, Size, Variant};
use pegfall::rules::name::Name;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn read(text: &str) -> Result<Annotated, String> {
    Annotated::find(text, Rules::STANDARD)
        .unwrap_or_else(|| panic!("{text:.99}"))
        .map_err(|it| it.to_string())
}

/// The lines, and then each comment after its moves.
fn outline(text: &str) -> String {
    let tree = read(text).unwrap().tree;
    let comments = tree.comments().map(|(moves, comment)| {
        format!("{}:{comment}", moves.iter().map(|made| made.symbol()).collect::<String>())
    });
    tree.lines().iter().map(Game::to_string).chain(comments).collect::<Vec<_>>().join("|")
}

#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "{", "}", "\\", "\\}", "(", ")", " ", "\n", "4", "1.", "> ", "Moves:", "Study: x", "Result: draw", "```",
    "[Event \"x\"]", "[0m", "^[31m", "🔴", "漢", "e\u{301}", "\u{feff}", "../", "Connect Four 9x9", "\t\t", ";",
    "a-word-that-is-so-long-that-it-takes-most-of-a-line-and-has-the-next-wrapped",
];

fn any_text(pieces: usize) -> impl Strategy<Value = String> {
    let piece = prop_oneof![4 => select(AWKWARD).prop_map(String::from), 1 => ".{1,3}"];
    vec(piece, 0..pieces).prop_map(|pieces| pieces.concat())
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let variants: Vec<Variant> = Variant::all().collect();
    (Size::WIDTHS, Size::HEIGHTS, select(variants))
        .prop_filter_map("the line fits", |(width, height, variant)| {
            Rules::new(Size::new(width, height).ok()?, variant).ok()
        })
}

/// A study that was made as on the board: by moves, steps, comments, promotions and deletions.
fn any_study() -> impl Strategy<Value = Annotated> {
    let edits = vec((0..30_u8, any::<Index>(), any_text(12)), 0..150);
    (any_rules(), edits, [any_text(4), any_text(4), any_text(4)]).prop_map(
        |(rules, edits, names)| {
            let mut tree = MoveTree::new(Game::new(rules));
            for (kind, choice, text) in edits {
                let game = tree.game();
                let legal: Vec<_> = game.position().legal_moves().collect();
                match kind {
                    0 => _ = tree.delete(),
                    1 => _ = tree.promote(),
                    2 => tree.set_up(choice.index(9)),
                    3 => tree.go_to(choice.index(tree.lines().len()), choice.index(97) % 20),
                    4..7 => tree.step(-(choice.index(3) as isize)),
                    7..12 => {
                        _ = tree.set_comment(game.moves(), Comment::optional(&text).ok().flatten())
                    }
                    _ if legal.is_empty() => tree.step(-2),
                    _ => tree.play(*choice.get(&legal)).unwrap(),
                }
            }
            tree.go_to(0, 0);
            let [title, red, yellow] = names.map(|text| Name::optional(&text).ok().flatten());
            Annotated { title: title.or("x".parse().ok()), names: [red, yellow], tree }
        },
    )
}

#[test]
fn any_study_reads_back_the_same_however_it_was_saved_or_quoted() {
    proptest!(super::seeded(400), |(study in any_study())| {
        let text = study.to_string();
        let quoted = format!("Look:\n```\n> {}\n```\nThanks", text.replace('\n', "\n> "));
        let saved = format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"));
        for text in [text.replace('\n', "\r"), quoted, saved, text] {
            prop_assert_eq!(read(&text), Ok(study.clone()), "{}", text);
        }
    });
}

#[test]
fn the_text_is_laid_out_as_the_manual_shows() {
    let text = "Connect Four 7x6\nStudy: The center\n\
                Moves: {Red wins.} 1. 4 {The only win.} 1... 4\n  \
                (1... 3 2. 6\n    (2. 4 {Also good.}))\n  (1... 2 2. 2)\n2. 4 4 3. 4";
    assert_eq!(read(text).unwrap().to_string(), text);
    assert_eq!(outline(text), "44444|436|434|422|:Red wins.|4:The only win.|434:Also good.");
    assert!(include_str!("../../docs/analysis.md").replace("\r\n", "\n").contains(text));
}

#[test]
fn every_notation_of_moves_works_between_the_brackets() {
    for text in [
        "44 (3 {x} 6) 53",
        "4 4 (3{x}6) 5 3",
        "1. 4 4 (1... 3 {x} 2. 6) 2. 5 3 1-0",
        "1. 4 2. 4 (2. 3 {x} 3. 6) 3. 5 4. 3",
        "1.d1 d2! $1 (1...c1? {x} 2.f1) 2.\ne1 c1 *",
        "d d (c {x} f) e c",
        "4,4 ({x} 3,6) 5-3",
        "4 4 (4 5) (3 {x}) (3 6) 5 3",
        "[Event \"?\"]\n[Site \"Here\"]\n[Result \"*\"]\n\n1. 4 4 (1... 3 {x} 2. 6) 2. 5 3\n*",
        "Moves: 44 (3 {x} 6) 53\nResult: red to move",
    ] {
        assert_eq!(outline(text), "4453|436|43:x", "{text}");
    }
    assert_eq!(outline(&format!("Study: A{}Moves: 4", "\n".repeat(999))), "4");
    assert_eq!(outline("4 {a} (3) {b\n c:\\d}"), "4|3|4:a b c:\\d");
    assert_eq!(outline("Connect Four 12x4\nMoves: 11 (12 a) (1) 10"), "ba|ca|1");
    assert_eq!(outline("Connect Four 12x4\nMoves: d (a) b"), "42|1");
    assert_eq!(outline("[Size \"5x4\"]\n[Variant \"PopOut\"]\n12 {} p1 (3) p234"), "12p1p234|123");
    let tagged = read("[Event \"A \\\"trap\\\"\"] [White \"Ann\"]\n4").unwrap();
    assert_eq!(tagged.to_string(), "Connect Four 7x6\nStudy: A \"trap\"\nRed: Ann\nMoves: 1. 4");
}

#[test]
fn boards_and_plain_records_are_left_to_their_reader() {
    for text in [
        "4453",
        "Red: Ann (level 3)\nMoves: 4453\n(what a game)",
        "array([[0, 0, 0, 0],\n[0, 0, 0, 0],\n[0, -1, 0, 0],\n[0, 1, 1, 0]])",
        "{\"board\": [[0,0,0,0],[0,0,0,0],[0,2,0,0],[0,1,1,0]]}",
    ] {
        assert_eq!(Annotated::find(text, Rules::STANDARD), None, "{text}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, message) in [
        ("4 4\n(3 {x", "line 2: this { is never closed"),
        ("4 {x\n\n} 4 (3\n3", "line 3: this ( is never closed"),
        ("4 {x} 4)", "line 1: this ) closes nothing"),
        ("4 {x}}", "line 1: this } closes nothing"),
        ("{x} (4)", "line 1: a variation stands after the move"),
        ("4 ({x})", "line 1: this variation has no move"),
        ("Study: A\n\n4 4 (8)", "line 3: move 2: "),
        ("1. 4 4 (1... 3 3. 3)", "line 1: the move number \"3.\" comes after 2 moves"),
        ("4 {\u{1b}[2J}", "line 1: a comment cannot hold the control character U+001B"),
        ("Study: \u{7}\n4", "the name of the study: "),
        ("Study: A\nMoves: 4\nStudy: B\nMoves: 3", "line 4 is a second \"Moves:\""),
        ("[Event \"A\"]\n4\n[Event \"B\"]\n3", "line 3 is a second \"Study:\""),
        ("Study: A\nMoves: 4\nRed: Ann\n(3)", "line 4: \"(3)\" has no place"),
        ("Study: A\nRed: Ann", "the record has no line such as"),
        ("[FEN \"7/7\"]\n4", "line 1: "),
        ("Study: A\nSet up: some\n4", "line 2: \"Set up:\" takes the number"),
        ("Study: A\nMoves: 4 (3)\nResult: red to move", "line 3 says"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn a_text_past_a_limit_is_refused_and_the_deepest_one_within_them_is_read() {
    let comments = |count: usize, length: usize| {
        let variation = |it: usize| {
            let comment = format!("{{{}}}", "é".repeat(length));
            format!(
                "({} {} {} {} {comment})",
                it / 343 + 1,
                it / 49 % 7 + 1,
                it / 7 % 7 + 1,
                it % 7 + 1
            )
        };
        format!("7 {}", (0..count).map(variation).collect::<String>())
    };
    assert_eq!(read(&comments(150, 1000)).unwrap().tree.comments().len(), 150);
    assert_eq!(read(&comments(1000, 1)).unwrap().tree.lines().len(), 1001);
    for (text, message) in [
        (comments(151, 1000), "room for 2,000 comments, of 150,000 characters"),
        (comments(1, 1001), "at most 1,000 characters"),
        (comments(1001, 1), "room for 1,000 variations"),
        (format!("4 {}", "{x}".repeat(100_000)), "room for 2,000 comments"),
        (format!("4 {}", "(4".repeat(500_000)), "room for 1,000 variations"),
        (format!("Study: A\n{}", "4 ".repeat(500_000)), "room for 100,000 moves"),
        (format!("Study: A\n{}4", "Red: B\n".repeat(100_000)), "has no place"),
        (format!("Study: A\n4\nRed: B\n{}", ". R ".repeat(400_000)), "has no place"),
        ("(".repeat(Annotated::MAX_BYTES + 1), "longer than 2 MiB"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(outline(&format!("4 {}{}", "(4".repeat(1000), ")".repeat(1000))), "4");
}
