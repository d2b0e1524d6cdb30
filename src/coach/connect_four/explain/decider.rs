//! What decides a won game: how most games from there finish, and the lines that end them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::playouts::{Defense, Finish, WonGame};
use super::scored_move::ScoredMove;
use crate::coach::connect_four::explanation::{Continuation, Label, Sign};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::rule::Rule;
use crate::coach::connect_four::tactics::{WinningLine, above, to_block};
use crate::coach::connect_four::words::side;
use crate::rules::connect_four::{Cell, Move, Player, Position};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::connect_four::Prover;

/// Games are played this many at a time: one batch of perfect defense, then strong ones.
const BATCH: usize = 20;
const MOST_STRONG_GAMES: usize = 80;
/// A share that is this far from the least one needs no second batch.
const DOUBT_OF_A_BATCH: usize = 24;

/// A win that takes more lines than this to end most games has no one idea.
const MOST_LINES: usize = 3;
/// A forced win is worth showing even if there are several ways to it.
const MOST_LINES_IF_FORCED: usize = 5;

/// Lines are added until they end this many in a hundred of each kind of game.
const WANTED_SHARE: usize = 68;
/// Below this nothing is named. It is well over half, since the games are only a sample.
const LEAST_SHARE: usize = 60;

/// An end that is this many of the winner's moves later is another story.
const CLEARLY_LATER: usize = 2;

/// A sequence that is not forced is numbered on the board only up to this many discs.
const LONGEST_EXAMPLE: usize = 5;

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

    /// What the winner gets, in words that need no lesson: `a double threat`.
    pub fn name(&self) -> &'static str {
        match (self.idea(), self.finish) {
            (Idea::ForcingSequence, _) => "a forced win",
            (_, Finish::OpenThree(_)) => "an open three",
            (_, Finish::Double(_) | Finish::Stacked(_)) => "a double threat",
            (_, Finish::Under(_)) => "a slow, sure win",
        }
    }

    /// The rules that the winner's move under study may follow, the most fitting first.
    pub fn rules(&self) -> Vec<Rule<'_>> {
        let mut rules = vec![Rule::MakeTwoThreats, Rule::ForceTheWin];
        if self.is_by_waiting() && self.stands_in(&self.start.after) && !self.is_only_waiting() {
            rules = vec![Rule::ThreatenOnOwnRows(self.winner), Rule::MakeALastingThreat];
        }
        if self.idea() == Idea::Undercut {
            rules.insert(0, Rule::Undercut);
        }
        rules.push(Rule::AddToTheLine(&self.main_lines));
        rules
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

    /// Whether the deciding threat stood before the move under study, and the winner need only wait.
    pub fn is_only_waiting(&self) -> bool {
        self.is_by_waiting() && self.stands_in(&self.start.before)
    }

    /// Whether the way to the two threats takes several discs, and is forced or short enough to show.
    pub fn is_numbered(&self) -> bool {
        let length = self.way().len();
        let can_be_shown = self.forcing_moves.is_some() || length <= LONGEST_EXAMPLE;
        !self.is_by_waiting() && length > 1 && can_be_shown
    }

    /// The discs of the game to be shown, from the winner's first to the one that makes the threats.
    fn way(&self) -> Vec<(Cell, Player)> {
        let own_move =
            (self.start.player() == self.winner).then_some((self.start.cell, self.winner));
        let mut discs: Vec<_> = own_move.into_iter().chain(self.examples[0].discs()).collect();
        discs.truncate(discs.len().saturating_sub(2));
        discs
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
}

/// Words.
impl Decider {
    /// What the loser's move under study allows.
    pub fn allowed(&self) -> Continuation {
        let mut shown = self.example();
        let (winner, loser) = (side(self.winner), side(self.winner.opponent()));
        let way = self.way();
        shown.words = match (self.finish, self.reply()) {
            (Finish::Under(threat), _) if self.stands_in(&self.start.after) => {
                let threat = shown.letter(threat, self.winner);
                format!(
                    "{winner} needs only {threat}. Now {loser} runs out of other moves first, and must play under it."
                )
            }
            (Finish::Under(threat), Some(reply)) if self.is_made_by(reply) => {
                let reply = shown.letter(reply, self.winner);
                let threat = shown.letter(threat, self.winner);
                format!(
                    "{winner} plays {reply}, and then needs only {threat}. {}",
                    waiting_game(self.winner, threat)
                )
            }
            (Finish::Under(threat), _) => {
                let threat = shown.letter(threat, self.winner);
                format!(
                    "{winner} fills the marked line, all but {threat}. {}",
                    waiting_game(self.winner, threat)
                )
            }
            (fork, _) if way.len() == 1 => {
                let first = shown.letter(way[0].0, self.winner);
                format!("{winner} plays {first} and {}.", fork.words(self.winner, &[], &mut shown))
            }
            (fork, _) if self.is_numbered() => self.sequence(fork, &[], &mut shown),
            (fork, _) => {
                let threats = fork.words(self.winner, &[], &mut shown);
                format!("{winner} builds the marked lines, and later {threats}.")
            }
        };
        shown
    }

    /// What the winner's move under study achieves. `subject` names that move, and the words come
    /// after those with the `earlier` labels.
    pub fn achieved(&self, subject: &str, earlier: &[Label]) -> Continuation {
        let mut shown = self.example();
        let (winner, loser) = (side(self.winner), side(self.winner.opponent()));
        shown.words = match self.finish {
            Finish::Under(threat) => {
                let threat = shown.letter_after(earlier, threat, self.winner);
                let deed = if self.is_only_waiting() && self.start.is_quiet() {
                    format!("just waits, as {winner} needs only {threat}")
                } else if self.is_only_waiting() {
                    format!("keeps the win, as {winner} needs only {threat}")
                } else if self.stands_in(&self.start.after) {
                    format!("leaves {winner} needing only {threat}")
                } else {
                    format!("lets {winner} fill the marked line, all but {threat}")
                };
                match self.undercut_threat() {
                    Some(upper) => {
                        let upper = shown.letter_after(earlier, upper, self.winner.opponent());
                        format!(
                            "{subject} {deed}. That comes before {loser}'s winning cell, {upper}."
                        )
                    }
                    None => format!("{subject} {deed}. {}", waiting_game(self.winner, threat)),
                }
            }
            fork if self.way().len() == 1 => {
                format!("{subject} {}.", fork.words(self.winner, earlier, &mut shown))
            }
            fork if self.is_numbered() => {
                format!("{subject} sets up a win. {}", self.sequence(fork, earlier, &mut shown))
            }
            fork => {
                let threats = fork.words(self.winner, earlier, &mut shown);
                format!("{subject} sets up the marked lines: later {winner} {threats}.")
            }
        };
        shown
    }

    /// Numbers the way to `fork` on the board, and tells it.
    fn sequence(&self, fork: Finish, earlier: &[Label], shown: &mut Continuation) -> String {
        let (winner, way) = (side(self.winner), self.way());
        let how = match (&self.forcing_moves, way.len()) {
            (Some(_), 3) => format!("{winner} forces a block, then"),
            (Some(_), _) => format!("{winner} forces block after block, then"),
            (None, _) => format!("it is then too late to stop {winner}, who"),
        };
        shown.number(way);
        format!("Follow the numbers: {how} {}.", fork.words(self.winner, earlier, shown))
    }

    /// Whether the winner has the threats of the finish right after a disc in `reply`.
    fn is_made_by(&self, reply: Cell) -> bool {
        self.start.after.play(reply.column).is_ok_and(|next| self.stands_in(&next))
    }

    /// The game to be shown and its lines, with nothing said yet.
    fn example(&self) -> Continuation {
        let columns =
            [self.start.column()].into_iter().chain(self.examples[0].moves.iter().copied());
        let others = self.lines.iter().filter(|line| !self.main_lines.contains(line));
        Continuation {
            moves: columns.map(Move::Drop).collect(),
            lines: self.main_lines.clone(),
            other_lines: others.copied().collect(),
            plan: self.start.plan(),
            ..Continuation::default()
        }
    }
}

/// Why a threat that nobody can reach yet wins.
fn waiting_game(winner: Player, threat: Sign) -> String {
    format!(
        "{} will run out of other moves, and must play under {threat}.",
        side(winner.opponent())
    )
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
