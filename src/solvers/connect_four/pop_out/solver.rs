//! The interface of PopOut's solver, and the deepening over the moves of a position.

use super::backward::Results;
use super::search::{GaveUp, MOST_MOVES, Question, Search};
use crate::rules::connect_four::{Move, Position, Rules, Situation};
use crate::solvers::connect_four::exact::{Memory, grid_of};
use crate::solvers::connect_four::{Bounds, Limits, Score, SolverOptions};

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

/// Proves wins and losses in PopOut by looking ever further ahead, on one thread. It proves a draw
/// on 4x4, 5x4 and 4x5, and on a full board where no pop wins.
///
/// It is asked about a [`Position`], and then ignores repetition, or about a
/// [`Game`](crate::rules::connect_four::Game), and then knows which positions would draw it.
///
/// ```
/// use pegfall::rules::connect_four::{Game, Rules, Size, Variant};
/// use pegfall::solvers::connect_four::{Limits, PopOutSolver};
///
/// let game = Game::parse_under(Rules::new(Size::STANDARD, Variant::PopOut)?, "4455")?;
/// let bounds = PopOutSolver::default().solve(&game, &Limits::default().with_nodes(100_000));
/// assert_eq!(bounds.exact().and_then(|score| score.winner_moves(&game.position())), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct PopOutSolver {
    memory_mib: usize,
    /// The rules and the repeated positions for which the table and the results hold.
    holds_for: (Rules, Vec<Position>),
    table: Option<Memory>,
    results: Option<Results>,
    nodes: u64,
}

/// A move, and what is known of its score.
struct Candidate {
    after: Position,
    lower: Score,
    upper: Score,
}

impl PopOutSolver {
    /// A solver with a table of the size in `options`, which is allocated when it is first needed.
    pub fn new(options: SolverOptions) -> Self {
        Self {
            memory_mib: options.memory_mib.max(1),
            holds_for: Default::default(),
            table: None,
            results: None,
            nodes: 0,
        }
    }

    /// Bounds on the score of the player to move. Without limits it may never return.
    pub fn solve(&mut self, situation: impl Into<Situation>, limits: &Limits) -> Bounds {
        let situation = situation.into();
        let position = situation.position();
        if let Some(score) = final_score(&position) {
            return score.into();
        }
        let moves = central_first(&position);
        Bounds::of_best(self.score_moves(&situation, &moves, Aim::Best, limits))
    }

    /// Bounds on what each legal move scores. A pop that loses at once is lost in 0 moves.
    pub fn solve_moves(
        &mut self,
        situation: impl Into<Situation>,
        limits: &Limits,
    ) -> Vec<(Move, Bounds)> {
        let situation = situation.into();
        let moves: Vec<Move> = situation.position().legal_moves().collect();
        let scores = self.score_moves(&situation, &moves, Aim::Every, limits);
        moves.into_iter().zip(scores).collect()
    }

    /// The number of positions that this solver has searched since it was made.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The bounds of each of `moves`, which are legal, and are tried in this order.
    pub(crate) fn score_moves(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        aim: Aim,
        limits: &Limits,
    ) -> Vec<Bounds> {
        let rules = situation.position().rules();
        if self.holds_for.0 != rules || self.holds_for.1 != situation.repeated() {
            self.holds_for = (rules, situation.repeated().to_vec());
            self.table = None;
            self.results = None;
        }
        let after = |&made| situation.after(made).expect("the moves are legal").position();
        let mut candidates: Vec<Candidate> = moves.iter().map(after).map(Candidate::new).collect();

        let budget = limits.nodes.unwrap_or(u64::MAX);
        let whole_board = Results::cost(rules).filter(|&cost| cost < budget);
        if rules.has_pops() && self.results.is_none() {
            let nodes = whole_board.map_or(budget, |cost| cost / FORWARD_SHARE);
            let limits = Limits::until(&limits.stop).with_nodes(nodes);
            // What was proven before the search gave up stays in the candidates.
            let _ = self.deepen(&mut candidates, aim, &mut limits.clone());
            if let Some(cost) = whole_board.filter(|_| !is_answered(&candidates, aim)) {
                self.results = Results::find(rules, situation.repeated(), &limits.stop);
                self.nodes += cost;
            }
        }
        if let Some(results) = &self.results {
            for candidate in candidates.iter_mut().filter(|it| it.is_open()) {
                candidate.settle(results.score(&candidate.after).a_move_earlier());
            }
        }
        candidates.iter().map(|it| Bounds::between(it.lower, it.upper)).collect()
    }

    /// Looks one move further each round: first for a win, and then for losses.
    fn deepen(
        &mut self,
        candidates: &mut [Candidate],
        aim: Aim,
        limits: &mut Limits,
    ) -> Result<(), GaveUp> {
        for moves in 1..MOST_MOVES {
            for index in 0..candidates.len() {
                if is_answered(candidates, aim) {
                    return Ok(());
                }
                self.look_for_win(&mut candidates[index], moves, limits)?;
            }
            for index in 0..candidates.len() {
                if is_answered(candidates, aim) {
                    return Ok(());
                }
                self.look_for_loss(&mut candidates[index], moves, limits)?;
                if aim == Aim::Best && candidates[index].is_open() {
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
        for after in position.legal_moves().flat_map(|made| position.make(made)) {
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

/// A solver with a table of 16 MiB.
impl Default for PopOutSolver {
    fn default() -> Self {
        Self::new(SolverOptions::default().with_memory_mib(16))
    }
}

impl Candidate {
    fn new(after: Position) -> Self {
        let mut candidate =
            Self { after, lower: -Score::pop_out_win(1), upper: Score::pop_out_win(2) };
        if let Some(score) = final_score(&after) {
            candidate.settle(score.a_move_earlier());
        } else if after.is_full() {
            candidate.upper = Score::DRAW;
        }
        candidate
    }

    fn is_open(&self) -> bool {
        self.lower < self.upper
    }

    fn settle(&mut self, score: Score) {
        self.lower = score;
        self.upper = score;
    }
}

fn is_answered(candidates: &[Candidate], aim: Aim) -> bool {
    match aim {
        Aim::Best => {
            let sure_of = candidates.iter().filter(|it| !it.is_open()).map(|it| it.lower).max();
            sure_of == candidates.iter().map(|it| it.upper).max()
        }
        Aim::Every => !candidates.iter().any(Candidate::is_open),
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
