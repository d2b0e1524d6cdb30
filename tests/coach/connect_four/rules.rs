//! No rule of thumb is one that the better move breaks. Each is read here from its words.

use std::collections::BTreeSet;

use pegfall::coach::connect_four::{Explanation, review_move};
use pegfall::rules::connect_four::{Cell, Column, Player, Position};
use pegfall::solvers::Stop;

use super::plain::{above, after, children, is_threat, open_lines, threatens, threats};
use super::{played_out, reviewed, solver};

/// Whether the player to move wins by moves that each have to be blocked.
fn wins_by_forcing(position: &Position) -> bool {
    threatens(position, position.to_move())
        || children(position).any(|(_, next)| has_won_by_forcing(&next))
}

fn has_won_by_forcing(position: &Position) -> bool {
    let attacker = position.to_move().opponent();
    position.winner() == Some(attacker)
        || threatens(position, attacker)
            && children(position).all(|(_, next)| !next.is_over() && wins_by_forcing(&next))
}

fn follows(rule: &str, before: &Position, column: Column, explanation: &Explanation) -> bool {
    let (player, opponent) = (before.to_move(), before.to_move().opponent());
    let cell = before.landing(column).unwrap();
    let next = after(before, &[column]);
    let playable = || before.legal_columns().map(|it| before.landing(it).unwrap());
    let is_in_a_line_of = |owner: Player, cell: Cell| {
        explanation.main().lines.iter().any(|it| it.player == owner && it.cells().contains(&cell))
    };
    let mut made = threats(&next, player);
    made.retain(|&it| !is_threat(before, player, it) && it.row > next.height_of(it.column));
    let lines_at = |cell| open_lines(before, player, cell);
    let shared_at = |cell| {
        let is_begun = |line: &&Vec<Cell>| line.iter().any(|&it| before.at(it).is_some());
        lines_at(cell).iter().filter(is_begun).count()
    };
    let says = |words: &str| rule.contains(words);
    let own_row = if says("odd row") { 0 } else { 1 };
    assert!(!says("As Red") || player == Player::Red && says("odd"), "{rule}");
    assert!(!says("As Yellow") || player == Player::Yellow && says("even"), "{rule}");
    if says("a move that wins at once") {
        next.winner().is_some()
    } else if says("whether they could win next") {
        threatens(before, opponent) && !threatens(&next, opponent)
    } else if says("under a cell where they would win") {
        !is_threat(before, opponent, above(cell))
    } else if says("under a cell where you would win") {
        !is_threat(before, player, above(cell))
    } else if says("cannot make a threat on top") {
        let is_new = |threat: &Cell| !is_threat(&next, opponent, *threat);
        !next.play(column).is_ok_and(|top| threats(&top, opponent).iter().any(is_new))
    } else if says("cannot win by forcing") {
        !wins_by_forcing(&next)
    } else if says("block it at once") || says("block one of them") || says("Block their line") {
        is_in_a_line_of(opponent, cell)
    } else if says("take that cell first") {
        let moves = &explanation.played.moves;
        after(before, &moves[..1]).landing(moves[1].column().unwrap()) == Ok(cell)
    } else if says("win in two places") {
        threatens(&next, player)
            && children(&next).all(|(_, it)| !it.is_over() && threatens(&it, player))
    } else if says("each move that forces a block") {
        has_won_by_forcing(&next)
    } else if says("below theirs") {
        let is_under =
            |own: &Cell, theirs: &Cell| own.column == theirs.column && own.row < theirs.row;
        made.iter().any(|own| threats(before, opponent).iter().any(|theirs| is_under(own, theirs)))
    } else if says("last gap is in an") {
        made.iter().any(|threat| threat.row % 2 == own_row)
    } else if says("too high to block") {
        !made.is_empty()
    } else if says("Do not force a block") {
        !threatens(&next, player)
    } else if says("that your own line needs") {
        !is_in_a_line_of(player, above(cell))
    } else if says("Add to your line") {
        is_in_a_line_of(player, cell)
    } else if says("prefer cells on the") {
        cell.row % 2 == own_row
    } else if says("above the bottom row") {
        cell.row > 0
    } else if says("outer columns") {
        column.index() > 0 && column.number() < before.size().width()
    } else if says("near the center") {
        let distance = |it: Cell| (2 * it.column.index() + 1).abs_diff(before.size().width());
        playable().all(|other| distance(other) >= distance(cell))
    } else if says("most open lines run through") {
        playable().all(|other| lines_at(other).len() <= lines_at(cell).len())
    } else if says("shares the most open lines") {
        playable().all(|other| shared_at(other) <= shared_at(cell))
    } else {
        panic!("no check reads this rule: {rule}")
    }
}

#[test]
fn the_better_move_follows_the_rule_and_the_played_one_breaks_it() {
    let solver = &mut solver();
    let mut seen = BTreeSet::new();
    for (size, games) in [("7x6", 10), ("6x4", 30), ("6x5", 15)] {
        for game in (0..games).map(|seed| played_out(size.parse().unwrap(), seed)) {
            let mut reviews = reviewed(solver, &game);
            // Few games have the rarer faults, so every move of their ends is tried.
            for count in game.size().cells() - 14..game.moves().len() {
                let before = game.truncated(count);
                let review = |column| review_move(solver, &before, column, &Stop::new()).unwrap();
                reviews.extend(before.position().legal_columns().map(review));
            }
            for review in reviews {
                let Some(explanation) = &review.explanation else { continue };
                let Some(rule) = explanation.rule else { continue };
                let before = game.truncated(review.number - 1).position();
                let follows = |column| follows(rule, &before, column, explanation);
                let context =
                    format!("{size} {game}, move {} {}: {rule}", review.number, review.made);
                let is_fault = explanation.better.is_some();
                assert_eq!(follows(review.made.column().unwrap()), !is_fault, "{context}");
                if let Some(better) = &explanation.better {
                    assert!(follows(better.moves[0].column().unwrap()), "{context}");
                    seen.insert(rule);
                }
            }
        }
    }
    assert!(seen.len() >= 22, "{} rules were met: {seen:#?}", seen.len());
}
