//! PopOut's engine, which deepens over the moves of a position, so the first win found is the
//! fastest. On a full board it proves the draw once every pop is lost.
//!
//! A fastest win never returns to a position, so only the positions that have already stood twice
//! can matter in a game. Hints, levels and reviews give those to the engine, which treats them as
//! draws.

mod backward;
mod node;
mod search;
mod table;

use backward::Results;
pub(super) use node::{Node, Side, each};
use search::{GaveUp, MOST_MOVES, Question, Search};

use super::exact::{Memory, grid_of};
use super::{Bounds, Goal, Limits, Score};
use crate::rules::connect_four::{Move, Position, Rules, Situation};

/// Before a small board is solved whole, a forward search gets this share of what that costs.
const FORWARD_SHARE: u64 = 16;

/// What is to be found out about the moves of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The score of the first best one. If there is no proof, the first that is not lost is
    /// searched deepest.
    Best,
    /// The score of each.
    Every,
}

/// Proves wins and losses in PopOut by looking ever further ahead, on one thread.
#[derive(Debug, Default)]
pub(crate) struct PopOutEngine {
    /// The size of the table, which is allocated when it is first needed.
    memory_mib: usize,
    /// The rules and the repeated positions for which the table and the results hold.
    holds_for: (Rules, Vec<Position>),
    table: Option<Memory>,
    results: Option<Results>,
    nodes: u64,
}

/// A move, and what is known of its score.
struct Candidate {
    made: Move,
    after: Position,
    lower: Score,
    upper: Score,
    /// Whether the goal is met for it, which has then been reported.
    is_answered: bool,
}

/// What a deepening search is after, and who hears of its answers.
struct Task<'t> {
    aim: Aim,
    goal: Goal,
    on_move: &'t mut dyn FnMut(Move, Bounds),
}

impl PopOutEngine {
    /// Forgets what has been proven, and frees the table.
    pub fn clear(&mut self) {
        self.table = None;
        self.results = None;
    }

    /// Takes a table of this size from now on.
    pub fn resize(&mut self, memory_mib: usize) {
        if self.memory_mib != memory_mib {
            self.memory_mib = memory_mib;
            self.table = None;
        }
    }

    /// The number of positions that this engine has searched since it was made.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Bounds on the score of the player to move.
    pub fn solve(&mut self, situation: &Situation, goal: Goal, limits: &Limits) -> Bounds {
        let position = situation.position();
        if let Some(score) = final_score(&position) {
            return score.into();
        }
        let moves = central_first(&position);
        Bounds::of_best(self.answer(situation, &moves, Aim::Best, goal, limits, &mut |_, _| {}))
    }

    /// The bounds of each of `moves`, from a search for exact scores.
    pub fn score_moves(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        aim: Aim,
        limits: &Limits,
    ) -> Vec<Bounds> {
        self.answer(situation, moves, aim, Goal::Score, limits, &mut |_, _| {})
    }

    /// The bounds of each of `moves`, which are legal, and are tried in this order. `on_move` hears
    /// of a move as soon as `goal` is met for it.
    pub fn answer(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        aim: Aim,
        goal: Goal,
        limits: &Limits,
        on_move: &mut dyn FnMut(Move, Bounds),
    ) -> Vec<Bounds> {
        let rules = situation.position().rules();
        if self.holds_for.0 != rules || self.holds_for.1 != situation.repeated() {
            self.holds_for = (rules, situation.repeated().to_vec());
            self.clear();
        }
        let task = &mut Task { aim, goal, on_move };
        let mut candidates: Vec<_> =
            moves.iter().map(|&made| Candidate::new(situation, made)).collect();
        candidates.iter_mut().for_each(|candidate| task.report(candidate));

        let budget = limits.nodes.unwrap_or(u64::MAX);
        let whole_board = Results::cost(rules).filter(|&cost| cost < budget);
        if self.results.is_none() {
            let nodes = whole_board.map_or(budget, |cost| cost / FORWARD_SHARE);
            let mut limits = Limits::until(&limits.stop).with_nodes(nodes);
            // What was proven before the search gave up stays in the candidates.
            let _ = self.deepen(&mut candidates, task, &mut limits);
            if let Some(cost) = whole_board.filter(|_| !task.is_done(&candidates)) {
                self.results = Results::find(rules, situation.repeated(), &limits.stop);
                self.nodes += cost;
            }
        }
        for candidate in &mut candidates {
            if let Some(results) = self.results.as_ref().filter(|_| candidate.is_open()) {
                candidate.settle(results.score(&candidate.after).a_move_earlier());
            }
            task.report(candidate);
        }
        candidates.iter().map(Candidate::bounds).collect()
    }

    /// Looks one move further each round: first for a win, and then for losses.
    fn deepen(
        &mut self,
        candidates: &mut [Candidate],
        task: &mut Task,
        limits: &mut Limits,
    ) -> Result<(), GaveUp> {
        for moves in 1..MOST_MOVES {
            for index in 0..candidates.len() {
                if task.is_done(candidates) {
                    return Ok(());
                }
                if !candidates[index].is_answered {
                    self.look_for_win(&mut candidates[index], moves, limits)?;
                    task.report(&mut candidates[index]);
                }
            }
            for index in 0..candidates.len() {
                if task.is_done(candidates) {
                    return Ok(());
                }
                if !candidates[index].is_answered {
                    self.look_for_loss(&mut candidates[index], moves, limits)?;
                    task.report(&mut candidates[index]);
                }
                if task.aim == Aim::Best && !candidates[index].is_answered {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Finds out whether the candidate wins in so many `moves`. It does not in fewer.
    fn look_for_win(
        &mut self,
        candidate: &mut Candidate,
        moves: usize,
        limits: &mut Limits,
    ) -> Result<(), GaveUp> {
        if candidate.is_open() && candidate.upper == Score::pop_out_win(moves) {
            if self.ask(&candidate.after, Question::LosesWithin(moves - 1), limits)? {
                candidate.lower = candidate.upper;
            } else {
                candidate.upper = Score::pop_out_win(moves + 1);
            }
        }
        Ok(())
    }

    /// Finds out whether the candidate loses in so many `moves` or fewer, and in how many.
    fn look_for_loss(
        &mut self,
        candidate: &mut Candidate,
        moves: usize,
        limits: &mut Limits,
    ) -> Result<(), GaveUp> {
        for moves in 1..=moves {
            if candidate.is_open() && candidate.lower == -Score::pop_out_win(moves) {
                if self.ask(&candidate.after, Question::WinsWithin(moves), limits)? {
                    candidate.upper = candidate.lower;
                } else {
                    candidate.lower = -Score::pop_out_win(moves + 1);
                }
            }
        }
        if candidate.is_open() && self.has_only_the_draw(&candidate.after, moves, limits)? {
            candidate.settle(Score::DRAW);
        }
        Ok(())
    }

    /// Whether the board is full, and every pop loses within so many `moves`.
    fn has_only_the_draw(
        &mut self,
        position: &Position,
        moves: usize,
        limits: &mut Limits,
    ) -> Result<bool, GaveUp> {
        if !position.is_full() {
            return Ok(false);
        }
        for after in position.legal_moves().flat_map(|made| position.play(made)) {
            let does_not_win = match final_score(&after) {
                Some(opponents_score) => opponents_score >= Score::DRAW,
                None => self.ask(&after, Question::WinsWithin(moves), limits)?,
            };
            if !does_not_win {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs one search, and takes its nodes off `limits`.
    fn ask(
        &mut self,
        position: &Position,
        question: Question,
        limits: &mut Limits,
    ) -> Result<bool, GaveUp> {
        if self.table.is_none() {
            self.table = Memory::zeroed(self.memory_mib.saturating_mul(1 << 20)).ok();
        }
        let table = self.table.as_ref().ok_or(GaveUp)?.words();
        let (rules, repeated) = &self.holds_for;
        let nodes = limits.nodes.unwrap_or(u64::MAX);
        let grid = grid_of(*rules);
        let (answer, nodes_left) = if let Some(narrow) = grid.narrow() {
            let mut search = Search::new(narrow, table, repeated, &limits.stop, nodes);
            (search.answer(position, question), search.nodes_left)
        } else {
            let mut search = Search::new(grid, table, repeated, &limits.stop, nodes);
            (search.answer(position, question), search.nodes_left)
        };
        self.nodes += nodes - nodes_left;
        limits.nodes = Some(nodes_left);
        answer
    }
}

impl Task<'_> {
    /// Tells of a move once, when the goal is met for it.
    fn report(&mut self, candidate: &mut Candidate) {
        if !candidate.is_answered && self.goal.is_met_by(candidate.bounds()) {
            candidate.is_answered = true;
            (self.on_move)(candidate.made, candidate.bounds());
        }
    }

    fn is_done(&self, candidates: &[Candidate]) -> bool {
        let best = || Bounds::of_best(candidates.iter().map(Candidate::bounds));
        candidates.iter().all(|candidate| candidate.is_answered)
            || self.aim == Aim::Best && self.goal.is_met_by(best())
    }
}

impl Candidate {
    fn new(situation: &Situation, made: Move) -> Self {
        let after = situation.after(made).expect("the moves are legal").position();
        let (lower, upper) = (-Score::pop_out_win(1), Score::pop_out_win(2));
        let mut candidate = Self { made, after, lower, upper, is_answered: false };
        if let Some(score) = final_score(&after) {
            candidate.settle(score.a_move_earlier());
        } else if after.is_full() {
            candidate.upper = Score::DRAW;
        }
        candidate
    }

    fn bounds(&self) -> Bounds {
        Bounds::between(self.lower, self.upper)
    }

    fn is_open(&self) -> bool {
        self.lower < self.upper
    }

    fn settle(&mut self, score: Score) {
        self.lower = score;
        self.upper = score;
    }
}

/// The score of the player to move, if the game is over.
fn final_score(position: &Position) -> Option<Score> {
    match position.winner() {
        Some(winner) if winner == position.to_move() => Some(Score::pop_out_win(0)),
        Some(_) => Some(-Score::pop_out_win(0)),
        None => position.is_over().then_some(Score::DRAW),
    }
}

fn central_first(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.legal_moves().collect();
    moves.sort_by_key(|made| made.column().map(|column| position.size().off_center(column)));
    moves
}
