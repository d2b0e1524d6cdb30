//! Finds a map from start to finish: is the position won, search, tidy and prove.

use super::changes::Changes;
use super::digits::Digits;
use super::graph::{Graph, Halt};
use super::search::Search;
use super::tidy::Tidier;
use super::{Map, MapError};
use crate::rules::connect_four::Position;
use crate::rules::seeded_rng;
use crate::solvers::Stop;
use crate::solvers::connect_four::exact::{Grid, Node, Oracle, Word, grid_of};
use crate::solvers::connect_four::{Goal, Limits, Prover, Reach, Score, Solver, Verdict};

/// For a win in up to this many moves, the search first tries for a map that is as quick.
const QUICK_MOVES: usize = 7;
/// The nodes for that try.
const QUICK_NODES: u64 = 30_000;
/// The nodes for tidying.
const TIDY_NODES: u64 = 100_000;

impl Map {
    /// A tidy and proven map with which the player to move wins.
    ///
    /// Some won positions have no map, so without `limits` it may never return. A second is about
    /// three million of their nodes. If they end the search while it tidies, the map is less tidy.
    /// The same seed gives the same map, if `solver` is new or cleared and has one thread.
    pub fn find(
        solver: &mut Solver,
        position: &Position,
        seed: u64,
        limits: &Limits,
    ) -> Result<Self, MapError> {
        let mut map = Self::blank(position, position.to_move())?;
        let mut prover = Prover::within(solver, limits);
        let win = Score::new(1);
        let bounds =
            prover.spend(|solver, limits| solver.solve(position, Goal::AtLeast(win), limits));
        match bounds.is_at_least(win) {
            Some(true) => {}
            Some(false) => return Err(MapError::NotWon),
            None => return Err(MapError::Unknown),
        }
        let mut quick_wins = (1..=QUICK_MOVES).map_while(|moves| Score::win_in(moves, position));
        let quick_win = quick_wins.find(|&win| prover.is_at_least(position, win) == Some(true));
        let mut found = None;
        prover.spend(|solver, limits| {
            solver.engine().consult(position.rules(), &limits.stop, &mut |oracle| {
                let job = Job { position, quick_win, seed, limits };
                let grid = grid_of(position.rules());
                found = match grid.narrow() {
                    Some(narrow) => job.run(narrow, oracle),
                    None => job.run(grid, oracle),
                };
            });
        });
        map.digits = found.ok_or(MapError::Unknown)?;
        if quick_win.is_some() {
            map = map.without_haste(&limits.stop);
        }
        // The search has followed the whole map, so this is soon over and needs no limits.
        match map.prove(&Limits::default())?.verdict() {
            Verdict::Win => Ok(map),
            _ => Err(MapError::Fails),
        }
    }

    /// This map without the digits that only make its win quicker.
    fn without_haste(mut self, stop: &Stop) -> Self {
        let limits = Limits::until(stop).with_nodes(QUICK_NODES);
        let wins = |map: &Self| map.prove(&limits).is_ok_and(|it| it.verdict() == Verdict::Win);
        let without = |map: Self, blank| {
            Self::with_digits(&map.start, map.player, map.digits().filter(|&it| it != blank))
        };
        while let Some(fewer) = self.digits().map(|it| without(self, it)).find(wins) {
            self = fewer;
        }
        self.digits.renumber();
        self
    }
}

/// The search for the digits of a won position.
struct Job<'a> {
    position: &'a Position,
    /// The position's score, if it is that of a quick win.
    quick_win: Option<Score>,
    seed: u64,
    limits: &'a Limits,
}

impl Job<'_> {
    fn run<W: Word>(&self, grid: Grid<W>, oracle: &mut dyn Oracle) -> Option<Digits> {
        let starts = vec![Node::of(&grid, self.position)];
        let graph = &mut Graph::new(grid, oracle, self.limits, starts, 1);
        let rng = &mut seeded_rng(self.seed);
        let changes = &mut Changes::new(graph, rng);
        let digits = self.search(graph, changes).ok()??;
        let mut tidier = Tidier::new(graph, changes, digits);
        // A map that is not quite tidy is better than none.
        let _ = tidier.run(TIDY_NODES);
        Some(tidier.best)
    }

    fn search<W: Word>(
        &self,
        graph: &mut Graph<W>,
        changes: &mut Changes,
    ) -> Result<Option<Digits>, Halt> {
        if let Some(score) = self.quick_win {
            graph.aim_at(score.value());
            // Where the solver cannot see to the end, only a quick win can be checked.
            let can_be_slower = Reach::of(self.position.rules()).is_worth_solving(self.position);
            let until = if can_be_slower { QUICK_NODES } else { u64::MAX };
            if let Some(digits) = Search::new(graph, changes).run(&[], until)? {
                return Ok(Some(digits));
            }
            graph.aim_at(1);
        }
        Search::new(graph, changes).run(&[], u64::MAX)
    }
}
