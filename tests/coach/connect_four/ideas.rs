//! Every claim of an explanation, against plain minimax and the rules.

use std::collections::{BTreeSet, HashMap};

use pegfall::coach::connect_four::{
    Continuation, Explanation, Idea, MoveReview, Sign, WinningLine, review_move,
};
use pegfall::rules::connect_four::{Cell, Column, Outcome, Player, Position};
use pegfall::solvers::Stop;

use super::plain::{
    Minimax, above, after, children, empty_cells, is_threat, threatens, wins_within,
};
use super::{game, played_out, reviewed, solver};

const MOST_EMPTY_CELLS: usize = 14;

fn is_playable(position: &Position, cell: Cell) -> bool {
    position.height_of(cell.column) == cell.row
}

fn is_completed(end: &Position, line: &WinningLine) -> bool {
    line.cells().iter().all(|&cell| end.at(cell) == Some(line.player))
}

/// The exact share of games that one of `lines` ends, when the winner plays any fastest win and
/// the loser any move within a point of the best.
fn share_ended_by(
    minimax: &mut Minimax,
    known: &mut HashMap<Position, f64>,
    position: &Position,
    lines: &[WinningLine],
) -> f64 {
    if position.is_over() {
        return f64::from(lines.iter().any(|line| is_completed(position, line)));
    }
    if let Some(&share) = known.get(position) {
        return share;
    }
    let best = minimax.score(position);
    let least = if best < 0 { best - 1 } else { best };
    let choices: Vec<_> =
        children(position).filter(|(_, it)| -minimax.score(it) >= least).collect();
    let shares = choices.iter().map(|(_, next)| share_ended_by(minimax, known, next, lines));
    let share = shares.sum::<f64>() / choices.len() as f64;
    known.insert(*position, share);
    share
}

/// An explanation, and the position that it is about.
struct Case<'e> {
    before: Position,
    played: Cell,
    explanation: &'e Explanation,
}

impl Case<'_> {
    fn main(&self) -> &Continuation {
        self.explanation.main()
    }

    fn mover(&self) -> Player {
        self.before.to_move()
    }

    fn winner(&self) -> Player {
        self.main().lines[0].player
    }

    fn after_played(&self) -> Position {
        after(&self.before, &[self.played.column])
    }

    fn after_better(&self) -> Option<Position> {
        Some(after(&self.before, &self.explanation.better.as_ref()?.moves[..1]))
    }

    /// The position in which the loser of the main line moves for the last time.
    fn losers_last_turn(&self) -> Position {
        let moves = &self.main().moves;
        after(&self.before, &moves[..moves.len() - 2])
    }

    /// The cells of the winner's that the words name last, apart from a move that leads to them.
    fn named_threats<const N: usize>(&self) -> [Cell; N] {
        let labels = self.main().labels.iter();
        let letters =
            labels.filter(|it| matches!(it.sign, Sign::Letter(_)) && it.player == self.winner());
        let cells: Vec<Cell> = letters.map(|it| it.cell).collect();
        cells[cells.len() - N..].try_into().unwrap()
    }

    /// The two threats that end the main line, checked to be two that cannot both be stopped.
    fn fork(&self) -> [Cell; 2] {
        let turn = self.losers_last_turn();
        let cells = self.named_threats();
        assert!(cells.iter().all(|&cell| is_threat(&turn, self.winner(), cell)));
        assert!(is_playable(&turn, cells[0]));
        assert!(children(&turn).all(|(_, next)| wins_within(&next, 1)));
        cells
    }

    /// The threat that ends the main line, checked to be one that the loser has to play under.
    fn awaited_threat(&self) -> Cell {
        let turn = self.losers_last_turn();
        let [cell] = self.named_threats();
        assert!(is_threat(&turn, self.winner(), cell) && !threatens(&turn, self.winner()));
        assert!(children(&turn).all(|(_, next)| wins_within(&next, 1)), "a safe move is left");
        assert_eq!(turn.height_of(cell.column) + 1, cell.row);
        cell
    }

    fn check_idea(&self, idea: Idea, minimax: &mut Minimax) {
        let opponent = self.mover().opponent();
        let opened = above(self.played);
        let is_praise = self.explanation.better.is_none();
        match idea {
            Idea::WinInOne if is_praise => assert!(self.after_played().winner().is_some()),
            Idea::WinInOne => {
                assert!(self.after_better().unwrap().winner().is_some());
                assert!(self.after_played().winner().is_none());
            }
            Idea::Block if is_praise => assert!(is_threat(&self.before, opponent, self.played)),
            Idea::Block => {
                assert!(threatens(&self.before, opponent) && wins_within(&self.after_played(), 1));
                assert!(!wins_within(&self.after_better().unwrap(), 1));
            }
            Idea::UnderThreat => {
                let is_own = self.explanation.deed == "spoiled a threat";
                let owner = if is_own { self.mover() } else { opponent };
                assert!(is_threat(&self.before, owner, opened));
                assert!(is_threat(&self.after_better().unwrap(), owner, opened));
            }
            // Praise for stopping two threats.
            Idea::OpenThree | Idea::DoubleThreat | Idea::StackedThreats
                if self.main().lines.is_empty() =>
            {
                let others = children(&self.before).filter(|&(it, _)| it != self.played.column);
                let (losing, safe): (Vec<_>, Vec<_>) = others.partition(|it| wins_within(&it.1, 2));
                assert!(is_praise && losing.len() > safe.len());
                assert!(!wins_within(&self.after_played(), 2));
            }
            Idea::OpenThree | Idea::DoubleThreat => {
                let [left, right] = self.fork();
                let turn = self.losers_last_turn();
                assert!(is_playable(&turn, right));
                assert_eq!(
                    has_three_between(&turn, self.winner(), left, right),
                    idea == Idea::OpenThree
                );
            }
            Idea::StackedThreats => {
                let [lower, upper] = self.fork();
                assert_eq!(above(lower), upper);
            }
            Idea::ForcingSequence => {
                self.fork();
                let moves = &self.main().moves;
                let turns = (1..moves.len()).map(|count| after(&self.before, &moves[..count]));
                let losers_turns: Vec<_> =
                    turns.filter(|it| it.to_move() != self.winner()).collect();
                assert!(losers_turns.len() >= 2);
                assert!(losers_turns.iter().all(|turn| threatens(turn, self.winner())));
            }
            Idea::OddThreat | Idea::EvenThreat => {
                let cell = self.awaited_threat();
                assert_eq!((cell.row + 1) % 2 == 1, idea == Idea::OddThreat);
                let stands_anyway = is_threat(&self.before, opponent, cell)
                    && self.after_better().is_some_and(|it| is_threat(&it, opponent, cell));
                assert!(self.winner() == self.mover() || !stands_anyway, "it blames an old threat");
            }
            Idea::Undercut => {
                let deciding = self.awaited_threat();
                let loser = self.winner().opponent();
                let rows = (0..self.before.size().height()).map(|row| Cell { row, ..deciding });
                let (lower, upper): (Vec<_>, Vec<_>) = rows.partition(|it| it.row < deciding.row);
                let is_made = upper.iter().any(|&cell| is_threat(&self.before, loser, cell));
                let was_missed = self.after_better().is_some_and(|better| {
                    lower.iter().any(|&cell| is_threat(&better, loser, cell))
                });
                assert!(is_made || was_missed);
            }
            Idea::WaitingMove if self.explanation.deed == "let them block on top" => {
                let taken = after(&self.after_played(), &[opened.column]);
                assert_eq!(minimax.score(&taken), -minimax.score(&self.after_played()));
                assert!(self.main().lines.iter().any(|line| line.cells().contains(&opened)));
                assert_eq!(after(&self.before, &self.main().moves).at(opened), Some(self.mover()));
            }
            Idea::WaitingMove => {
                assert!(is_threat(&self.before, self.winner(), self.awaited_threat()))
            }
            Idea::Opening => assert!(self.before.moves_played() < 8),
            _ => panic!("{idea} has no check"),
        }
    }

    /// The sentences that say what differs.
    fn check_words(&self) {
        let Explanation { played, better, .. } = self.explanation;
        let cell_at = |words: &str, start: &str| {
            let letter = Sign::Letter(words.split_once(start)?.1.chars().next()?);
            Some(self.explanation.labels().into_iter().find(|it| it.sign == letter)?.cell)
        };
        let reply = played
            .moves
            .get(1)
            .map(|it| self.after_played().landing(it.column().unwrap()).unwrap());
        if let Some(cell) = cell_at(&played.words, "block on top, at ") {
            assert_eq!((cell, Some(cell)), (above(self.played), reply));
        }
        let Some(better) = better else { return };
        if let Some(cell) = cell_at(&played.words, " plays ") {
            assert_eq!(Some(cell), reply);
        }
        let better_cell = self.before.landing(better.moves[0].column().unwrap()).unwrap();
        let is_in_a_line = |cell| self.main().lines.iter().any(|line| line.cells().contains(&cell));
        if better.words.ends_with("'s line.") && self.explanation.idea != Some(Idea::Block) {
            assert!(is_in_a_line(better_cell));
        }
        if ["win starts", "cell 1", "on top"].iter().any(|it| better.words.contains(it)) {
            let start = if better.words.contains("on top") || better.words.contains("reach") {
                above(self.played)
            } else {
                better_cell
            };
            assert_eq!(reply, Some(start));
        }
        for start in ["lower threat at ", "too, at ", "needing only "] {
            if let Some(cell) = cell_at(&better.words, start) {
                assert!(is_threat(&self.after_better().unwrap(), self.mover(), cell));
                assert!(start == "needing only " || !is_threat(&self.before, self.mover(), cell));
            }
        }
        if let Some(cell) = cell_at(&better.words, " getting ") {
            assert!(is_in_a_line(cell));
            assert_eq!(after(&self.before, &better.moves).at(cell), Some(self.mover()));
        }
    }

    /// Both futures are perfect play, and the named lines end the main one and most others.
    fn check_lines(&self, minimax: &mut Minimax) -> Option<f64> {
        let explanation = self.explanation;
        assert_eq!(explanation.played.moves[0], self.played.column.into());
        for continuation in
            [Some(&explanation.played), explanation.better.as_ref()].into_iter().flatten()
        {
            for count in 1..continuation.moves.len() {
                let turn = after(&self.before, &continuation.moves[..count]);
                let column = continuation.moves[count].column().unwrap();
                assert_eq!(minimax.of_move(&turn, column), minimax.score(&turn));
            }
        }
        if let Some(better) = &explanation.better {
            let [played, better] = [self.played.column, better.moves[0].column().unwrap()];
            assert!(minimax.of_move(&self.before, better) > minimax.of_move(&self.before, played));
        }
        let main = self.main();
        // Without an idea, a line only shows the reason.
        main.lines.first().and(explanation.idea)?;
        let lines = [&main.lines[..], &main.other_lines].concat();
        let end = after(&self.before, &main.moves);
        assert!(matches!(end.outcome(), Outcome::Won { by, .. } if by == self.winner()));
        assert!(main.lines.iter().any(|line| is_completed(&end, line)));
        let start = after(&self.before, &main.moves[..1]);
        Some(share_ended_by(minimax, &mut HashMap::new(), &start, &lines))
    }
}

fn has_three_between(position: &Position, player: Player, left: Cell, right: Cell) -> bool {
    let rise = right.row as isize - left.row as isize;
    let between = |step: usize| Cell {
        column: Column::new(left.column.index() + step),
        row: left.row.wrapping_add_signed(rise / 4 * step as isize),
    };
    right.column.index() == left.column.index() + 4
        && rise % 4 == 0
        && (1..4).all(|step| position.at(between(step)) == Some(player))
}

/// Checks a review's explanation, and returns its idea.
fn check(minimax: &mut Minimax, before: &Position, review: &MoveReview) -> Option<Idea> {
    let Some(explanation) = &review.explanation else {
        assert!(!review.needs_attention());
        return None;
    };
    // A failure shows what was printed last.
    println!("{before}\n{} {:?} {explanation}", review.made, explanation.idea);
    let case = Case {
        before: *before,
        played: before.landing(review.made.column().unwrap()).unwrap(),
        explanation,
    };
    case.check_words();
    let share = case.check_lines(minimax);
    assert!(share.is_none_or(|share| share > 0.5), "the lines end only {share:?} of the games");
    if let Some(idea) = explanation.idea {
        case.check_idea(idea, minimax);
    }
    explanation.idea
}

#[test]
fn every_idea_that_is_named_is_true() {
    let mut faults = BTreeSet::new();
    let mut praised = BTreeSet::new();
    for (size, games) in [("7x6", 70), ("6x5", 30), ("5x5", 12), ("6x4", 12)] {
        let solver = &mut solver();
        for game in (0..games).map(|seed| played_out(size.parse().unwrap(), seed)) {
            let minimax = &mut Minimax::default();
            for count in (0..game.moves().len()).rev() {
                let before = game.truncated(count).position();
                if empty_cells(&before) > MOST_EMPTY_CELLS {
                    break;
                }
                for column in before.legal_columns() {
                    let review = review_move(solver, &before, column, &Stop::new()).unwrap();
                    let is_fault =
                        review.explanation.as_ref().is_some_and(|it| it.better.is_some());
                    let seen = if is_fault { &mut faults } else { &mut praised };
                    seen.extend(check(minimax, &before, &review));
                }
            }
        }
    }
    let all_but = |left_out: &[Idea]| Idea::all().filter(|it| !left_out.contains(it)).collect();
    assert_eq!(faults, all_but(&[Idea::Opening]));
    assert_eq!(praised, all_but(&[Idea::Opening, Idea::UnderThreat]));
}

#[test]
fn a_cell_that_was_given_away_is_blamed_and_not_a_threat_that_stood_anyway() {
    let game = game("7x6", "444446666222226453353633277371117771115555");
    let review = &reviewed(&mut solver(), &game)[32];
    let before = game.truncated(32).position();
    assert_eq!(check(&mut Minimax::default(), &before, review), Some(Idea::WaitingMove));
    let blamed = review.explanation.as_ref().unwrap().played.labels[0].cell;
    assert_eq!(blamed, Cell { column: Column::new(6), row: 4 });
}

#[test]
fn a_slip_in_the_opening_has_a_reason_of_its_own_unless_a_win_is_near() {
    let solver = &mut solver();
    let explanation_of_last = |solver: &mut _, moves| {
        reviewed(solver, &game("7x6", moves)).pop().unwrap().explanation.unwrap()
    };
    let theory = explanation_of_last(solver, "2");
    assert_eq!(theory.idea, Some(Idea::Opening));
    assert_eq!(theory.to_string(), "This disc has only 4 ways to make four. Column 4 has 7 ways.");

    assert_eq!(explanation_of_last(solver, "4455").idea, Some(Idea::OpenThree));
}

#[test]
fn short_tactics_are_explained_on_a_board_that_cannot_be_solved() {
    let moves = reviewed(&mut solver(), &game("12x9", "6677818c5"));
    let idea = |number: usize| moves[number - 1].explanation.as_ref().and_then(|it| it.idea);
    assert_eq!(
        [idea(4), idea(5), idea(7)],
        [Idea::OpenThree, Idea::OpenThree, Idea::WinInOne].map(Some)
    );
    assert_eq!(idea(1), None);
}

#[test]
fn an_explanation_does_not_depend_on_what_the_solver_did_before() {
    let game = game("7x6", "44444752555666656422267");
    let before = game.truncated(16).position();
    let alone = review_move(&mut solver(), &before, game.moves()[16], &Stop::new()).unwrap();
    assert_eq!(alone, reviewed(&mut solver(), &game)[16]);
    assert_eq!(alone.explanation.unwrap().idea, Some(Idea::EvenThreat));
}
