//! The search for maps, opened up for the program that makes the repertoire.

use rustc_hash::FxHashMap;

use super::Map;
use super::changes::Changes;
use super::digits::Digits;
use super::graph::Graph;
use super::search::Search;
use super::tidy::Tidier;
use crate::rules::connect_four::{Position, Rules};
use crate::rules::seeded_rng;
use crate::solvers::connect_four::exact::{Grid, Node, Oracle};
use crate::solvers::connect_four::{Limits, Solver};

const GRID: Grid<u64> = Grid::new(7, 6, 4).narrow().unwrap();

/// The solver's answers are kept if they took this many nodes.
const COSTLY_NODES: u64 = 40;

/// Searches for many maps on 7x6, and keeps the answers of the solver that were costly. Its table
/// has room for only three positions with the same heights.
pub struct Workshop {
    solver: Solver,
    /// Whether the player who has just moved wins, by a key of the position or its mirror image.
    pub verdicts: FxHashMap<u64, bool>,
}

/// The best map that a search has seen.
pub struct Attempt {
    /// Its digits, on the empty board.
    pub map: Map,
    /// The chance that random replies lead it to a move that does not win. It is zero if it wins.
    pub risk: f32,
    /// The nodes that the search took.
    pub nodes: u64,
}

impl Workshop {
    /// A workshop that knows nothing yet.
    pub fn new(solver: Solver) -> Self {
        Self { solver, verdicts: FxHashMap::default() }
    }

    /// Searches for one map that wins all `positions`, each of which is won for the player to move.
    /// It starts from the best of `hints`, and ends after about `nodes`.
    pub fn search(
        &mut self,
        positions: &[Position],
        hints: &[Map],
        seed: u64,
        nodes: u64,
    ) -> Attempt {
        // Only a start that needs a long time of the solver goes far past `nodes`.
        let limits = Limits::default().with_nodes(4 * nodes + 3_000_000);
        self.with_graph(positions, seed, &limits, |graph, changes| {
            let hints: Vec<Digits> = hints.iter().map(|it| digits_for(graph, it)).collect();
            let mut search = Search::new(graph, changes);
            let _ = search.run(&hints, nodes);
            Attempt { map: on_empty_board(search.best), risk: search.risk, nodes: graph.nodes() }
        })
    }

    /// `map`, which wins all `positions`, tidied for about `nodes`.
    pub fn tidy(&mut self, positions: &[Position], map: &Map, seed: u64, nodes: u64) -> Map {
        self.with_graph(positions, seed, &Limits::default(), |graph, changes| {
            let digits = digits_for(graph, map);
            let mut tidier = Tidier::new(graph, changes, digits);
            let _ = tidier.run(nodes);
            on_empty_board(tidier.best)
        })
    }

    /// Whether the player who made the move that led to `position` wins. It has not ended the game.
    pub fn has_won(&mut self, position: &Position) -> bool {
        let discs = [position.to_move(), position.to_move().opponent()].map(|it| position.bits(it));
        position.wins_at_once(position.to_move()).is_empty()
            && self.with_oracle(|oracle| oracle.waiter_scores(discs, 1, u64::MAX)) == Some(true)
    }

    fn with_graph<T>(
        &mut self,
        positions: &[Position],
        seed: u64,
        limits: &Limits,
        mut work: impl FnMut(&mut Graph<u64>, &mut Changes) -> T,
    ) -> T {
        self.with_oracle(|oracle| {
            let starts = positions.iter().map(|position| Node::of(&GRID, position)).collect();
            let graph = &mut Graph::new(GRID, oracle, limits, starts, 1);
            let rng = &mut seeded_rng(seed);
            let changes = &mut Changes::new(graph, rng);
            work(graph, changes)
        })
    }

    fn with_oracle<T>(&mut self, mut work: impl FnMut(&mut dyn Oracle) -> T) -> T {
        let mut result = None;
        self.solver.engine().consult(Rules::STANDARD, &Limits::default().stop, &mut |oracle| {
            result = Some(work(&mut Remembering { oracle, verdicts: &mut self.verdicts }));
        });
        result.expect("there is memory for a table")
    }
}

fn digits_for(graph: &Graph<u64>, map: &Map) -> Digits {
    let mut digits = map.digits.on(graph.empty().into());
    digits.renumber();
    digits
}

fn on_empty_board(digits: Digits) -> Map {
    let start = Position::new(Rules::STANDARD);
    Map { start, player: start.to_move(), digits }
}

/// An oracle that is only asked about plain wins, and looks among the kept answers first.
struct Remembering<'a> {
    oracle: &'a mut dyn Oracle,
    verdicts: &'a mut FxHashMap<u64, bool>,
}

impl Oracle for Remembering<'_> {
    fn waiter_scores(&mut self, discs: [u128; 2], score: i32, nodes: u64) -> Option<bool> {
        let [mover, waiter] = discs.map(|discs| discs as u64);
        let key = mover | GRID.heights(mover | waiter);
        let key = key.min(GRID.mirror(key));
        // Later in the game the solver is about as quick as looking an answer up.
        let is_early = (mover | waiter).count_ones() < 22;
        if is_early && let Some(&wins) = self.verdicts.get(&key) {
            return Some(wins);
        }
        let before = self.nodes();
        let wins = self.oracle.waiter_scores(discs, score, nodes)?;
        if is_early && self.nodes() - before >= COSTLY_NODES {
            self.verdicts.insert(key, wins);
        }
        Some(wins)
    }

    fn nodes(&self) -> u64 {
        self.oracle.nodes()
    }
}
