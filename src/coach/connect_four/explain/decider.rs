//! What decides a won game: how most games from there finish, and the lines that end them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::playouts::{Defense, Finish, WonGame};
use super::scored_move::ScoredMove;
use crate::coach::connect_four::explanation::Continuation;
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::tactics::{WinningLine, above, to_block};
use crate::coach::connect_four::words::{is_on_odd_row, line, side, threat};
use crate::rules::connect_four::{Cell, Move, Player, Position};
use crate::rules::words::listed;
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::connect_four::Prover;

/// Games are played this many at a time: one batch of perfect defense, then strong ones.
const BATCH: usize = 20;
const MOST_STRONG_GAMES: usize = 80;
/// A share that is this far from the least one needs no second batch.
const DOUBT_OF_A_BATCH: usize = 24;

/// More lines than this on one board show nothing.
const MOST_LINES: usize = 3;
/// A forced win is worth showing even if there are several ways to it.
const MOST_LINES_IF_FORCED: usize = 5;

/// Lines are added until they end this many in a hundred of each kind of game.
const WANTED_SHARE: usize = 68;
/// Below this nothing is named. It is well over half, since the games are only a sample.
const LEAST_SHARE: usize = 60;

/// An end that is this many of the winner's moves later is another story.
const CLEARLY_LATER: usize = 2;

const OWN_THREAT: &str = "Do not play under your own threat. Leave that to the other side.";
const ANY_THREAT: &str =
    "A threat shuts the other side out of its column. Count who runs out of safe moves first.";

/// How a won game is won.
pub(super) struct Decider {
    pub winner: Player,
    /// The commonest finish against perfect defense.
    pub finish: Finish,
    /// The lines that end most games, the likeliest first.
    pub lines: Vec<WinningLine>,
    /// Those of them that make up the finish.
    pub main_lines: Vec<WinningLine>,
    /// The winner's moves from the one under study to the finish, if each of them threatens a line.
    pub forcing_moves: Option<Vec<Cell>>,
    /// The move under study.
    start: ScoredMove,
    /// The games of perfect defense that have the finish. The first is the one to show.
    examples: Vec<WonGame>,
}

impl Decider {
    /// `None` unless `start` leads to a proven win, and a few lines end most games from there.
    pub fn after(prover: &mut Prover, start: &ScoredMove) -> Option<Self> {
        let rng = &mut seeded_rng(0);
        let perfect = play_batch(prover, start, Defense::Perfect, rng)?;
        let decider = Self::of_clearest(start, &perfect)?;
        let most = if decider.forcing_moves.is_some() { MOST_LINES_IF_FORCED } else { MOST_LINES };

        let mut strong = Vec::new();
        loop {
            strong.extend(play_batch(prover, start, Defense::Strong, rng)?);
            let (lines, share) =
                likeliest_lines(decider.main_lines.clone(), most, &perfect, &strong);
            let doubt = if strong.len() < MOST_STRONG_GAMES {
                DOUBT_OF_A_BATCH * BATCH / strong.len()
            } else {
                0
            };
            if share >= LEAST_SHARE + doubt {
                return Some(Self { lines, ..decider });
            } else if share + doubt / 2 < LEAST_SHARE {
                return None;
            }
        }
    }

    /// What decides the game against one perfect defense. Other defenses may lose to other lines.
    pub fn of_one_defense(prover: &mut Prover, start: &ScoredMove) -> Option<Self> {
        Self::of_clearest(start, &play_batch(prover, start, Defense::Perfect, &mut seeded_rng(0))?)
    }

    fn of_clearest(start: &ScoredMove, perfect: &[WonGame]) -> Option<Self> {
        let winner = start.winner()?;
        let examples = with_the_clearest_finish(start, perfect);
        let example = examples.first()?;
        let finish = example.finish();
        let last_position = example.positions.last()?;
        let likeliest_through = |&cell: &Cell| {
            let lines = WinningLine::completed_by(last_position, winner, cell);
            lines.into_iter().min_by_key(|line| Reverse(share_ended_by(&[*line], perfect)))
        };
        let main_lines: Vec<WinningLine> =
            finish.cells().iter().filter_map(likeliest_through).collect();
        let forcing_moves = forcing_moves(start, example);
        let lines = main_lines.clone();
        Some(Self { winner, finish, lines, main_lines, forcing_moves, start: *start, examples })
    }

    pub fn idea(&self) -> Idea {
        match &self.forcing_moves {
            Some(moves) if moves.len() > 1 => Idea::ForcingSequence,
            _ if self.undercut_threat().is_some() => Idea::Undercut,
            _ => self.finish.idea(),
        }
    }

    /// The rule to take away from a game that this decides, where the usual one of `idea` may not fit.
    pub fn rule(&self, idea: Idea) -> &'static str {
        let size = self.start.before.size();
        match (idea, self.finish) {
            // Playing under the opponent's threat loses at once, and so has no self.
            (Idea::UnderThreat, _) => OWN_THREAT,
            (Idea::OddThreat | Idea::EvenThreat, Finish::Under(cell)) => {
                let red_gets_the_odd_rows = ((size.width() - 1) * size.height()).is_multiple_of(2);
                let is_on_own_row = is_on_odd_row(cell) == (self.winner == Player::Red);
                if red_gets_the_odd_rows && is_on_own_row { idea.rule() } else { ANY_THREAT }
            }
            (Idea::WaitingMove, Finish::Under(_)) => ANY_THREAT,
            _ => idea.rule(),
        }
    }

    /// The loser's threat that never comes into play, since the deciding one is made below it.
    fn undercut_threat(&self) -> Option<Cell> {
        let Finish::Under(cell) = self.finish else { return None };
        if self.stands_in(&self.start.before) {
            return None;
        }
        let threats = self.start.before.threats(self.winner.opponent());
        threats.into_iter().find(|other| other.column == cell.column && other.row > cell.row)
    }

    /// Whether the winner has all the threats of the finish in `position` already.
    pub fn stands_in(&self, position: &Position) -> bool {
        let threats = position.threats(self.winner);
        self.finish.cells().iter().all(|cell| threats.contains(cell))
    }

    pub fn is_by_waiting(&self) -> bool {
        matches!(self.finish, Finish::Under(_))
    }

    /// The line of the finish that needs `cell`.
    pub fn line_through(&self, cell: Cell) -> Option<&WinningLine> {
        self.main_lines.iter().find(|line| line.cells().contains(&cell))
    }

    /// Whether `other` puts the end off by several moves, and its best line, which starts with it,
    /// then ends by none of these lines.
    pub fn is_avoided_by(&self, other: &ScoredMove, best_line: &[Move]) -> bool {
        let end = best_line.iter().try_fold(other.before, |position, &made| position.play(made));
        let is_complete = |line: &WinningLine, end: &Position| {
            line.cells().iter().all(|&cell| end.at(cell) == Some(self.winner))
        };
        let ends_otherwise = end.is_ok_and(|end| {
            end.is_over() && !self.main_lines.iter().any(|line| is_complete(line, &end))
        });
        ends_otherwise && best_line.len() >= self.examples[0].moves.len() + 2 * CLEARLY_LATER
    }

    /// The cell that the game to be shown goes on with.
    pub fn reply(&self) -> Option<Cell> {
        self.start.after.landing(*self.examples[0].moves.first()?).ok()
    }

    /// Whether in most games the winner gets `cell` because the loser plays under it.
    pub fn is_won_by_waiting(&self, cell: Cell) -> bool {
        let is_handed_over = |game: &&WonGame| {
            let mut pairs = game.discs().tuple_windows();
            pairs.any(|((lower, _), upper)| above(lower) == cell && upper == (cell, self.winner))
        };
        2 * self.examples.iter().filter(is_handed_over).count() > self.examples.len()
    }

    /// What the winner does, to follow the winner's name or the move: `makes an open three …`.
    pub fn deed(&self) -> String {
        let loser = side(self.winner.opponent());
        let finish = self.finish.words();
        let is_own_move = self.winner == self.start.player();
        if let Some(moves) = &self.forcing_moves {
            return match (&moves[..], self.finish) {
                ([_], Finish::Stacked(_)) => format!("makes {finish}: a block opens the second"),
                ([_], _) => format!("makes {finish}: {loser} can block only one cell"),
                _ => {
                    let columns = || moves.iter().map(|cell| cell.column);
                    let place = match columns().all_equal_value() {
                        Ok(column) => format!("each in column {column}"),
                        Err(_) => format!("in columns {}", listed(columns(), "and")),
                    };
                    format!("forces a block with every move, {place}, and so gets {finish}")
                }
            };
        }
        let verb = if self.stands_in(&self.start.before) {
            "keeps"
        } else if self.stands_in(&self.start.after) {
            "makes"
        } else if is_own_move {
            "leads to"
        } else {
            "can build"
        };
        match (self.finish, self.undercut_threat()) {
            (Finish::Under(_), Some(upper)) => {
                format!(
                    "{verb} {finish}, below {loser}'s in row {}, and the lower one counts",
                    upper.row + 1
                )
            }
            (Finish::Under(cell), None) if verb == "keeps" => {
                format!(
                    "keeps the {}, and {loser} runs out of moves and has to play under it",
                    threat(cell)
                )
            }
            (Finish::Under(_), None) => {
                format!("{verb} {finish}, and in the end {loser} has to play under it")
            }
            _ => format!("{verb} {finish}"),
        }
    }

    /// The game to be shown, with its lines and threats. `words` gets a sentence on the other lines.
    pub fn continuation(&self, mut words: String) -> Continuation {
        let others: Vec<&WinningLine> =
            self.lines.iter().filter(|it| !self.main_lines.contains(it)).collect();
        match others[..] {
            [] => {}
            [other] => words += &format!(" Against another defense, the {} wins.", line(other)),
            _ => words += " Against other defenses, the other lines win.",
        }
        let columns =
            [self.start.column()].into_iter().chain(self.examples[0].moves.iter().copied());
        Continuation {
            words,
            moves: columns.map(Move::Drop).collect(),
            lines: self.lines.clone(),
            cells: self.finish.cells().iter().map(|&cell| (cell, self.winner)).collect(),
            plan: self.start.plan(),
        }
    }
}

fn play_batch(
    prover: &mut Prover,
    start: &ScoredMove,
    defense: Defense,
    rng: &mut SeededRng,
) -> Option<Vec<WonGame>> {
    let score = -start.evaluation.score()?;
    (0..BATCH).map(|_| WonGame::play(prover, &start.after, score, defense, rng)).collect()
}

/// The winner's moves before the last, if the loser does nothing in `game` but block.
fn forcing_moves(start: &ScoredMove, game: &WonGame) -> Option<Vec<Cell>> {
    let winner = start.winner()?;
    let mut losers_turns = game.positions.iter().filter(|position| position.to_move() != winner);
    if !losers_turns.all(|position| to_block(position).is_some()) {
        return None;
    }
    let discs = [(start.cell, start.player())].into_iter().chain(game.discs());
    let mut cells: Vec<Cell> = discs.filter(|disc| disc.1 == winner).map(|disc| disc.0).collect();
    cells.pop();
    (!cells.is_empty()).then_some(cells)
}

/// The games with the commonest finish. One that is forced throughout goes before any other, since
/// it is a proof that a player can follow.
fn with_the_clearest_finish(start: &ScoredMove, games: &[WonGame]) -> Vec<WonGame> {
    let finishes: Vec<Finish> = games.iter().map(WonGame::finish).collect();
    let clearness = |&index: &usize| {
        let is_forced = forcing_moves(start, &games[index]).is_some();
        (is_forced, finishes.iter().filter(|&&finish| finish == finishes[index]).count())
    };
    let Some(clearest) = (0..games.len()).max_by_key(clearness) else { return Vec::new() };
    let alike = (0..games.len()).filter(|&it| it != clearest && finishes[it] == finishes[clearest]);
    [clearest].into_iter().chain(alike).map(|index| games[index].clone()).collect()
}

/// How many in a hundred of `games` end by one of `lines`.
fn share_ended_by(lines: &[WinningLine], games: &[WonGame]) -> usize {
    100 * games.iter().filter(|game| game.ends_by(lines)).count() / games.len()
}

/// `lines` and as few others as it takes to end most games of both kinds, the likeliest first, with
/// the smaller of their two shares.
fn likeliest_lines(
    mut lines: Vec<WinningLine>,
    most: usize,
    perfect: &[WonGame],
    strong: &[WonGame],
) -> (Vec<WinningLine>, usize) {
    let smaller_share =
        |lines: &[WinningLine]| share_ended_by(lines, perfect).min(share_ended_by(lines, strong));
    let both_shares =
        |lines: &[WinningLine]| share_ended_by(lines, perfect) + share_ended_by(lines, strong);
    let candidates = perfect.iter().chain(strong).flat_map(|game| &game.lines).unique();
    while lines.len() < most && smaller_share(&lines) < WANTED_SHARE {
        let with = |line: &&WinningLine| both_shares(&[&lines[..], &[**line]].concat());
        let Some(&next) = candidates.clone().max_by_key(with) else { break };
        lines.push(next);
    }
    lines.sort_by_key(|line| Reverse(both_shares(&[*line])));
    let share = smaller_share(&lines);
    (lines, share)
}
