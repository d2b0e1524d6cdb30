//! Finds an order of moves that leads to a board.
//!
//! Without pops, a line that is on the board stays there, so a board without one had none earlier.
//! Once the winning move is taken back, all that is left to find is a way for the colors to take
//! turns.

mod stacks;
mod with_pops;

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::rules::connect_four::{Cell, Game, Grid, GridError, Position, Rules};
use crate::rules::words::grouped;
use crate::solvers::Stop;
use stacks::{Direction, SearchResult, StackSearch};
use with_pops::{NoOrderFound, order_with_pops};

/// The nodes that [`find_order`] may search.
pub const ORDER_BUDGET: u64 = 1_000_000;
/// A search that has gone astray seldom recovers, so it is restarted after this many nodes.
const NODES_PER_RESTART: u64 = 500;

/// Why there is no game for a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// [`Grid::check`] refuses it.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// Every order was ruled out.
    #[error(
        "no game reaches this board: there is no order of moves in which the colors take turns"
    )]
    NoOrder,
    /// There is only an order in which yellow moves first.
    #[error("no game reaches this board with red moving first: swap the colors if yellow started")]
    YellowStarted,
    /// The search gave up after this many nodes. The board may be possible.
    #[error(
        "the search for an order of moves used up its budget of {} nodes: the board may still be possible",
        grouped(*.0)
    )]
    OutOfBudget(u64),
}

impl OrderError {
    /// Whether the message advises swapping the colors.
    pub fn suggests_swapping(&self) -> bool {
        match self {
            Self::Grid(GridError::Counts { red, yellow }) => *yellow == red + 1,
            other => *other == Self::YellowStarted,
        }
    }
}

/// A game that ends on `grid`, always the same one, or why there is none. `None` if stopped.
pub fn find_order(grid: &Grid, stop: &Stop) -> Option<Result<Game, OrderError>> {
    find_order_within(grid, ORDER_BUDGET, stop)
}

/// Like [`find_order`], with a budget of `nodes` in place of [`ORDER_BUDGET`].
pub fn find_order_within(grid: &Grid, nodes: u64, stop: &Stop) -> Option<Result<Game, OrderError>> {
    if grid.rules().has_pops() {
        return pop_out_order(grid, nodes, stop);
    }
    let mut budget = Budget { whole: nodes, left: nodes, stop };
    Some(match any_order(grid, &mut budget)? {
        Ok(game) => Ok(natural_order(grid).unwrap_or(game)),
        Err(OrderError::NoOrder)
            if any_order(&grid.with_colors_swapped(), &mut budget)?.is_ok() =>
        {
            Err(OrderError::YellowStarted)
        }
        Err(cause) => Err(cause),
    })
}

fn pop_out_order(grid: &Grid, nodes: u64, stop: &Stop) -> Option<Result<Game, OrderError>> {
    if let Err(cause) = grid.check() {
        return Some(Err(cause.into()));
    }
    match natural_order(grid).map_or_else(|| order_with_pops(grid, nodes, stop), Ok) {
        Ok(game) => Some(Ok(game)),
        Err(NoOrderFound::Impossible) => Some(Err(OrderError::NoOrder)),
        Err(NoOrderFound::OutOfNodes) => Some(Err(OrderError::OutOfBudget(nodes))),
        Err(NoOrderFound::Stopped) => None,
    }
}

struct Budget<'a> {
    whole: u64,
    left: u64,
    stop: &'a Stop,
}

/// One way for the game to have ended, searched from both ends: an obstacle near one end is soon
/// met from there, and very late from the other.
struct Ending {
    winning_move: Option<Cell>,
    /// The first of them is the next to run.
    searches: [StackSearch; 2],
}

impl Ending {
    fn new(mut grid: Grid, winning_move: Option<Cell>) -> Self {
        if let Some(cell) = winning_move {
            grid.set(cell, None);
        }
        let directions = [Direction::Forward, Direction::Backward];
        Self {
            winning_move,
            searches: directions.map(|direction| StackSearch::new(&grid, direction)),
        }
    }

    /// The game that the first search has found.
    fn game(&self, rules: Rules) -> Game {
        let mut game = Game::new(rules);
        let last = self.winning_move.map(|cell| cell.column);
        for column in self.searches[0].moves().into_iter().chain(last) {
            game.play(column).expect("no line comes before the last move");
        }
        game
    }
}

fn any_order(grid: &Grid, budget: &mut Budget) -> Option<Result<Game, OrderError>> {
    if let Err(cause) = grid.check() {
        return Some(Err(cause.into()));
    }
    let mut endings: VecDeque<Ending> =
        grid.winning_moves().into_iter().map(|cell| Ending::new(*grid, Some(cell))).collect();
    if endings.is_empty() {
        endings.push_back(Ending::new(*grid, None));
    }
    // The endings take turns, so that a hard one cannot use up the budget of an easy one.
    while let Some(mut ending) = endings.pop_front() {
        if budget.stop.is_raised() {
            return None;
        }
        if budget.left == 0 {
            return Some(Err(OrderError::OutOfBudget(budget.whole)));
        }
        let nodes = budget.left.min(NODES_PER_RESTART);
        budget.left -= nodes;
        match ending.searches[0].restart(nodes) {
            SearchResult::Found => return Some(Ok(ending.game(grid.rules()))),
            SearchResult::Impossible => {}
            SearchResult::OutOfNodes => {
                ending.searches.swap(0, 1);
                endings.push_back(ending);
            }
        }
    }
    Some(Err(OrderError::NoOrder))
}

/// A natural order is only nice to have, so the search for it is short.
const MOST_DEAD_ENDS: usize = 2_000;

/// Looks for an order that people might have played: from the middle outwards, and with no win in
/// one left lying.
fn natural_order(grid: &Grid) -> Option<Game> {
    let mut search = NaturalSearch {
        grid: *grid,
        discs: grid.discs().count(),
        game: Game::new(grid.rules()),
        dead_ends: FxHashSet::default(),
    };
    search.finish_game().then_some(search.game)
}

struct NaturalSearch {
    grid: Grid,
    discs: usize,
    game: Game,
    dead_ends: FxHashSet<Position>,
}

impl NaturalSearch {
    fn finish_game(&mut self) -> bool {
        let position = self.game.position();
        let discs_left = self.discs - position.moves_played();
        if discs_left == 0 {
            return true;
        }
        if self.dead_ends.len() >= MOST_DEAD_ENDS || self.dead_ends.contains(&position) {
            return false;
        }
        let may_play_on = discs_left == 1 || !can_win_at_once(&position);
        if may_play_on {
            for cell in self.choices(&position) {
                self.game.play(cell.column).expect("the column is legal");
                if self.finish_game() {
                    return true;
                }
                self.game.undo();
            }
        }
        self.dead_ends.insert(position);
        false
    }

    /// The cells that the mover can fill, the low and central ones first.
    fn choices(&self, position: &Position) -> Vec<Cell> {
        let landings = position.size().columns().flat_map(|column| position.landing(column));
        let mut cells: Vec<Cell> =
            landings.filter(|&cell| self.grid.at(cell) == Some(position.to_move())).collect();
        let last_column = position.size().width() - 1;
        cells.sort_by_key(|cell| (2 * cell.column.index()).abs_diff(last_column) + cell.row);
        cells
    }
}

fn can_win_at_once(position: &Position) -> bool {
    let mut children = position.size().columns().flat_map(|column| position.play(column));
    children.any(|child| child.winner().is_some())
}
