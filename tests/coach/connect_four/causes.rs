//! Every explanation is checked against the position that it speaks of.

use std::collections::HashSet;
use std::mem::discriminant;

use pegfall::coach::Grade;
use pegfall::coach::connect_four::{Cause, MoveReview};
use pegfall::rules::connect_four::{Cell, Column, Outcome, Player, Position};

use super::plain::{after, children, has_won_within, is_threat, threatens, wins_within};
use super::{game, played_out, reviewed, solver};

/// Whether the player who has just moved has both threats, and so cannot be stopped.
fn is_double_threat(position: &Position, [first, second]: [Cell; 2]) -> bool {
    let attacker = position.to_move().opponent();
    let are_threats = is_threat(position, attacker, first) && is_threat(position, attacker, second);
    first != second && are_threats && has_won_within(position, 2)
}

/// Whether `line` ends with `winner` completing four in `cell`.
fn is_won_in(start: &Position, line: &[Column], winner: Player, cell: Cell) -> bool {
    let end = after(start, line);
    let last_cell = after(start, &line[..line.len() - 1]).landing(line[line.len() - 1]);
    end.winner() == Some(winner) && last_cell == Ok(cell)
}

/// Whether the loser of `line`, with nothing to block, has only moves that lose at once.
fn ends_in_zugzwang(start: &Position, line: &[Column], cell: Cell) -> bool {
    let (winner, stuck) = (start.to_move(), after(start, &line[..line.len() - 2]));
    is_won_in(start, line, winner, cell)
        && !threatens(&stuck, winner)
        && children(&stuck).all(|(_, next)| wins_within(&next, 1))
}

fn is_series_of_threats(start: &Position, line: &[Column], first: Column) -> bool {
    let winner = start.to_move();
    let mut losers_turns = (1..line.len()).step_by(2).map(|played| after(start, &line[..played]));
    line[0] == first
        && after(start, line).winner() == Some(winner)
        && losers_turns.all(|turn| threatens(&turn, winner))
}

fn is_true(cause: Cause, review: &MoveReview, before: &Position) -> bool {
    let (player, opponent) = (review.player, review.player.opponent());
    let next = after(before, &[review.column]);
    let is_just_above = |cell: Cell| next.landing(review.column) == Ok(cell);
    let had_safe_move = children(before).any(|(_, other)| !wins_within(&other, 1));
    match cause {
        Cause::MissedWin(cell) => {
            is_won_in(before, &[cell.column], player, cell) && next.winner().is_none()
        }
        Cause::DidNotBlock(cell) => {
            before.landing(cell.column) == Ok(cell)
                && is_won_in(&next, &[cell.column], opponent, cell)
                && !wins_within(&after(before, &[cell.column]), 1)
        }
        Cause::PlayedUnderThreat(cell) => {
            is_just_above(cell) && is_threat(before, opponent, cell) && had_safe_move
        }
        Cause::AllowedDoubleThreat { reply, threats } => {
            let better = after(before, &review.better_line[..1]);
            is_double_threat(&after(&next, &[reply]), threats) && !wins_within(&better, 2)
        }
        Cause::MissedDoubleThreat { column, threats } => {
            is_double_threat(&after(before, &[column]), threats) && !has_won_within(&next, 2)
        }
        Cause::GaveUpThreat(cell) => is_just_above(cell) && is_threat(before, player, cell),
        Cause::GaveUpDecidingThreat(cell) => {
            is_just_above(cell)
                && is_threat(before, player, cell)
                && is_won_in(before, &review.better_line, player, cell)
        }
        Cause::AllowedDecidingThreat(cell) => ends_in_zugzwang(&next, &review.refutation, cell),
        Cause::MissedDecidingThreat(cell) => ends_in_zugzwang(before, &review.better_line, cell),
        Cause::AllowedThreatSeries(first) => is_series_of_threats(&next, &review.refutation, first),
        Cause::MissedThreatSeries(first) => {
            is_series_of_threats(before, &review.better_line, first)
        }
        Cause::AllowedWin { reply, moves } => {
            let winners_moves = review.refutation.iter().step_by(2);
            review.refutation[0] == reply
                && winners_moves.count() == moves
                && after(&next, &review.refutation).winner() == Some(opponent)
        }
        Cause::AllowedDraw(reply) => {
            review.refutation[0] == reply
                && after(&next, &review.refutation).outcome() == Outcome::Draw
        }
        _ => panic!("{cause:?} has no check"),
    }
}

#[test]
fn every_cause_is_true_of_its_position() {
    let mut kinds_seen = HashSet::new();
    for (size, games) in [("6x4", 120), ("5x5", 60), ("7x4", 12)] {
        let solver = &mut solver();
        let whole_games = (0..games).map(|seed| played_out(size.parse().unwrap(), seed));
        // No level misses a win, so one game is made to.
        for game in whole_games.chain([game(size, "1212123")]) {
            for review in reviewed(solver, &game) {
                let before = game.truncated(review.number - 1).position();
                let next = after(&before, &[review.column]);
                let Some(cause) = review.cause else {
                    let is_plain = wins_within(&before, 1) || wins_within(&next, 1);
                    assert!(!is_plain || review.grade == Grade::Best, "{size} {game} {review:?}");
                    assert!(![Grade::Mistake, Grade::Blunder].contains(&review.grade));
                    continue;
                };
                assert!(is_true(cause, &review, &before), "{size} {game} {review:?}");
                let words = review.words();
                for (parity, remainder) in [("odd threat", 1), ("even threat", 0)] {
                    if words.contains(parity) {
                        assert_eq!((cause.cells()[0].row + 1) % 2, remainder, "{words}");
                    }
                }
                kinds_seen.insert(discriminant(&cause));
            }
        }
    }
    assert_eq!(kinds_seen.len(), 13, "some kind of cause went untested");
}

#[test]
fn causes_read_as_sentences() {
    let cases = [
        ("1212123", "It missed a win in column 1."),
        ("121213", "It did not block column 1."),
        ("3344", "It allowed a double threat by column"),
        ("33441", "It missed a double threat by column"),
        ("112263634", "It played under the opponent's threat in column 4, row 2."),
    ];
    let solver = &mut solver();
    for (moves, sentence) in cases {
        let words = reviewed(solver, &game("6x4", moves)).pop().unwrap().words();
        assert!(words.contains(sentence), "{moves}: {words}");
    }
}
