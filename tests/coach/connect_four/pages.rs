//! What a page draws is what its words point at, and a reason without a tactic holds on the board.

use std::collections::BTreeSet;

use pegfall::coach::connect_four::{Explanation, Idea, MoveReview, Sign, review_move};
use pegfall::rules::connect_four::{Cell, Column, Game, Move, Position};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Limits, Solver};

use super::plain::{above, after, is_threat, open_lines, threatens};
use super::{game, played_out, reviewed, solver};

fn letters_in(words: &str) -> BTreeSet<String> {
    let is_a_letter =
        |word: &&str| word.len() == 1 && word.chars().all(|it| it.is_ascii_uppercase());
    words.split([' ', ',', '.', ':']).filter(is_a_letter).map(str::to_owned).collect()
}

fn numbers_in(words: &str) -> Vec<usize> {
    words.split([' ', ',', '.', ':']).filter_map(|word| word.parse().ok()).collect()
}

fn check_drawing(before: &Position, review: &MoveReview, explanation: &Explanation) {
    let words = review.words();
    assert!(words.split(' ').count() <= 45 && !words.contains(", row"), "{words}");
    let is_a_fork = matches!(
        explanation.idea,
        Some(Idea::OpenThree | Idea::DoubleThreat | Idea::StackedThreats | Idea::ForcingSequence)
    );
    assert!(explanation.main().lines.len() <= 1 + usize::from(is_a_fork), "{words}");
    assert!(!words.contains("marked") || !explanation.main().lines.is_empty(), "{words}");

    let labels = explanation.labels();
    let letters = labels.iter().filter(|it| matches!(it.sign, Sign::Letter(_)));
    let letters: BTreeSet<String> = letters.map(|it| it.sign.to_string()).collect();
    assert_eq!(letters, letters_in(&words), "{words}");
    assert!(labels.iter().all(|label| before.at(label.cell).is_none()));

    let main = explanation.main();
    assert_eq!(words.contains("Follow the numbers"), main.sequence().next().is_some(), "{words}");
    let mut position = *before;
    let mut discs = Vec::new();
    for made in &main.moves {
        discs.push((position.landing(made.column().unwrap()).unwrap(), position.to_move()));
        position = position.play(*made).unwrap();
    }
    // The opponent's sequence begins with the reply.
    let first = main.sequence().next().map_or(0, |it| usize::from(it.player != review.player));
    for (place, label) in main.sequence().enumerate() {
        assert_eq!(label.sign, Sign::Number(place + 1));
        assert_eq!((label.cell, label.player), discs[first + place]);
    }
}

#[test]
fn words_point_at_labels_and_a_sequence_is_numbered_in_its_order() {
    let solver = &mut solver();
    let mut sequences = 0;
    for (size, games) in [("7x6", 3), ("6x5", 25)] {
        for game in (0..games).map(|seed| played_out(size.parse().unwrap(), 100 + seed)) {
            for review in reviewed(solver, &game) {
                let Some(explanation) = &review.explanation else { continue };
                println!("{size} {game}, move {}", review.number);
                if explanation.idea.is_none() && explanation.better.is_some() {
                    check_reason(
                        solver,
                        &game.truncated(review.number - 1).position(),
                        explanation,
                    );
                }
                check_drawing(&game.truncated(review.number - 1).position(), &review, explanation);
                sequences += explanation.main().sequence().take(1).count();
            }
        }
    }
    assert!(sequences >= 10, "{sequences}");
}

/// Each column's score, by the solver alone.
fn scores(solver: &mut Solver, position: &Position) -> Vec<(Column, i32)> {
    let score = |column| {
        let next = after(position, &[column]);
        (column, -solver.solve(&next, Goal::Score, &Limits::default()).exact().unwrap().value())
    };
    position.legal_columns().map(score).collect()
}

/// Checks the reason for a fault that has no tactic.
fn check_reason(solver: &mut Solver, before: &Position, explanation: &Explanation) {
    let (player, opponent) = (before.to_move(), before.to_move().opponent());
    let better = explanation.better.as_ref().unwrap();
    let cell_of = |made: &Move| before.landing(made.column().unwrap());
    let [played_cell, better_cell] =
        [&explanation.played, better].map(|it| cell_of(&it.moves[0]).unwrap());
    let next = after(before, &[played_cell.column]);
    let labels = explanation.labels();
    let at = |place: usize| labels[place].cell;
    let line = explanation.main().lines.first();
    let is_in_the_line = |owner, cell: Cell| {
        line.is_some_and(|it| it.player == owner && it.cells().contains(&cell))
            && open_lines(before, owner, cell).iter().any(|it| it == line.unwrap().cells())
    };
    let mut is_best_reply = |cell: Cell| {
        let scores = scores(solver, &next);
        let best = scores.iter().map(|it| it.1).max().unwrap();
        next.landing(cell.column) == Ok(cell) && scores.contains(&(cell.column, best))
    };
    let (said_of_played, said_of_better) =
        (numbers_in(&explanation.played.words), numbers_in(&better.words));
    let shared = |cell| {
        let lines = open_lines(before, player, cell);
        lines.iter().filter(|line| line.iter().any(|&it| before.at(it).is_some())).count()
    };
    let holds = match &*explanation.deed {
        "wasted a threat" => is_threat(&next, player, at(0)) && threatens(&next, player),
        "let a line grow" | "let them build on top" => {
            let is_the_cause = at(0) == above(played_cell) || is_in_the_line(opponent, better_cell);
            let replied = after(&next, &[at(0).column]);
            is_the_cause && is_best_reply(at(0)) && is_threat(&replied, opponent, at(1))
        }
        "missed a strong move" => {
            let better = after(before, &[better_cell.column]);
            is_threat(&better, player, at(0)) && better.height_of(at(0).column) < at(0).row
        }
        "left them a good cell" => {
            at(0) == better_cell && is_in_the_line(opponent, at(0)) && is_best_reply(at(0))
        }
        "gave a good row away" => {
            at(0) == above(played_cell) && is_in_the_line(player, at(0)) && is_best_reply(at(0))
        }
        "built too low" => {
            is_in_the_line(player, played_cell)
                && is_in_the_line(player, at(0))
                && is_best_reply(at(0))
        }
        "played on the edge" | "played off center" | "took a weak cell" => {
            let [few, many] =
                [played_cell, better_cell].map(|it| open_lines(before, player, it).len());
            (few < 2 || said_of_played == [few]) && said_of_better[1] == many && few < many
        }
        "left a line open" => is_in_the_line(opponent, better_cell) && at(0) == better_cell,
        "played a lone disc" => {
            said_of_played.first().copied().unwrap_or(0) == shared(played_cell)
                && said_of_better.get(1).copied().unwrap_or(1) == shared(better_cell)
        }
        "took the wrong row" => {
            (said_of_played[0], said_of_better[1]) == (played_cell.row + 1, better_cell.row + 1)
        }
        "made a hidden error" if explanation.played.words.is_empty() => explanation.rule.is_none(),
        "made a hidden error" => {
            let mut keeping = |position| {
                let scores = scores(solver, position);
                let result = scores.iter().map(|it| it.1.signum()).max().unwrap();
                let good = scores.iter().filter(|it| it.1.signum() == result);
                good.map(|it| it.0.number()).collect::<Vec<_>>()
            };
            let replies = keeping(&next);
            let told = if replies.len() == 1 { replies[0] } else { replies.len() };
            said_of_better == keeping(before) && said_of_played == [told]
        }
        other => panic!("no check reads this reason: {other}"),
    };
    assert!(holds, "{before}\n{}: {explanation}", played_cell.column);
}

#[test]
fn every_reason_for_a_slip_in_the_opening_holds_in_its_position() {
    let solver = &mut solver();
    let mut reasons = BTreeSet::new();
    // The last move of each has one of the rarer reasons, and every other move there is tried too.
    let slips = "2 21 2334 11 1534335 44775 5534443 2424 443 322 663446 23344 65557444";
    for before in
        slips.split(' ').map(|moves| game("7x6", moves).truncated(moves.len() - 1).position())
    {
        for column in before.legal_columns() {
            let review = review_move(solver, &before, column, &Stop::new()).unwrap();
            let slip = review.explanation.as_ref().filter(|it| it.idea == Some(Idea::Opening));
            let Some(explanation) = slip else { continue };
            check_reason(solver, &before, explanation);
            check_drawing(&before, &review, explanation);
            reasons.insert(explanation.deed.clone());
        }
    }
    assert_eq!(reasons.len(), 14, "{reasons:#?}");
}

fn last_review(game: &Game) -> MoveReview {
    reviewed(&mut solver(), game).pop().unwrap()
}

#[test]
fn a_missed_win_in_three_is_explained_although_its_grade_is_good() {
    let review = last_review(&game("7x6", "46444665533133554653717511131477766").truncated(25));
    assert_eq!(review.grade.name(), "good");
    assert!(review.needs_attention() && review.words().starts_with("This misses a quick win."));
}

#[test]
fn a_distance_is_counted_in_turns_and_told_by_the_number_of_its_last_move() {
    let details = last_review(&game("7x6", "4455")).details().join(" ");
    assert!(details.contains("Red wins in 2 more turns, at move 7 of the game"), "{details}");
}
