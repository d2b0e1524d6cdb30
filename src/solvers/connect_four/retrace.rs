//! Finds an order of moves that leads to a board.
//!
//! Without pops, a line that is on the board stays there, so a board without one had none earlier.
//! Once the winning move is taken back, all that is left to find is a way for the colors to take
//! turns.
//!
//! The search for that takes discs off the columns in alternating colors, until none is left. In
//! PopOut it takes moves back until the board is empty, and tries first the boards that seem nearest
//! to that.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rand::RngExt;
use rustc_hash::FxHashSet;

use crate::rules::connect_four::{
    Cell, Column, Game, Grid, GridError, Move, Player, Position, Rules, Size,
};
use crate::rules::words::grouped;
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;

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

const MOST_COLUMNS: usize = *Size::WIDTHS.end();

/// Which end of the game a search starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Forward,
    Backward,
}

/// How one run of the search ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SearchResult {
    Found,
    Impossible,
    OutOfNodes,
}

/// A depth-first search that can be restarted, and remembers its dead ends when it is.
struct StackSearch {
    direction: Direction,
    stacks: [Stack; MOST_COLUMNS],
    width: usize,
    discs: usize,
    first_mover: Player,
    dead_ends: FxHashSet<u128>,
    /// Once the order is found, its columns, from the one taken last.
    found: Vec<Column>,
    nodes_left: u64,
    rng: SeededRng,
}

impl StackSearch {
    /// A search of `grid`, which has right counts, no floating disc and no line.
    fn new(grid: &Grid, direction: Direction) -> Self {
        let mut discs: Vec<_> = grid.discs().collect();
        let mut first_mover = grid.to_move().opponent();
        if direction == Direction::Forward {
            discs.reverse();
            first_mover = Player::Red;
        }
        let mut stacks = [Stack::EMPTY; MOST_COLUMNS];
        for &(cell, player) in &discs {
            stacks[cell.column.index()] = stacks[cell.column.index()].with_next(player);
        }
        Self {
            direction,
            stacks,
            width: grid.size().width(),
            discs: discs.len(),
            first_mover,
            dead_ends: FxHashSet::default(),
            found: Vec::new(),
            nodes_left: 0,
            rng: seeded_rng(0),
        }
    }

    /// Searches from the start, for at most `nodes`.
    fn restart(&mut self, nodes: u64) -> SearchResult {
        self.nodes_left = nodes;
        self.take(self.first_mover, self.discs)
    }

    /// The order that was found, from the game's first move.
    fn moves(&self) -> Vec<Column> {
        let mut moves = self.found.clone();
        if self.direction == Direction::Forward {
            moves.reverse();
        }
        moves
    }

    fn take(&mut self, mover: Player, discs_left: usize) -> SearchResult {
        if discs_left == 0 {
            return SearchResult::Found;
        }
        let key = self.key();
        if self.dead_ends.contains(&key) {
            return SearchResult::Impossible;
        }
        if self.nodes_left == 0 {
            return SearchResult::OutOfNodes;
        }
        self.nodes_left -= 1;
        for column in self.choices(mover, discs_left) {
            let stack = self.stacks[column];
            self.stacks[column] = stack.without_next();
            let result = self.take(mover.opponent(), discs_left - 1);
            self.stacks[column] = stack;
            if result == SearchResult::Found {
                self.found.push(Column::new(column));
            }
            if result != SearchResult::Impossible {
                return result;
            }
        }
        self.dead_ends.insert(key);
        SearchResult::Impossible
    }

    /// It makes no difference which column holds which stack, so they are sorted.
    fn key(&self) -> u128 {
        let mut stacks = self.stacks;
        stacks[..self.width].sort_unstable();
        Stack::key(&stacks[..self.width])
    }

    /// The columns that `mover` can take from. The stack that needs the most moves comes first,
    /// since left to the end it would have no other stack to take turns with.
    fn choices(&mut self, mover: Player, discs_left: usize) -> impl Iterator<Item = usize> + use<> {
        let mut choices = [(0, 0); MOST_COLUMNS];
        let mut count = 0;
        for (column, stack) in self.stacks[..self.width].iter().enumerate() {
            let needed = stack.moves_needed(mover);
            if needed > discs_left {
                count = 0;
                break;
            }
            if stack.next() == Some(mover) {
                // A little noise sends each restart another way.
                choices[count] = (needed + self.rng.random_range(0..3), column);
                count += 1;
            }
        }
        choices[..count].sort_unstable();
        choices.into_iter().take(count).rev().map(|(_, column)| column)
    }
}

/// The discs of a column that are still to be taken: a bit each, the next one lowest, 1 for
/// yellow, and one more 1 above them all to mark their end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stack(u16);

impl Stack {
    const EMPTY: Self = Self(1);
    /// Nine discs and the mark.
    const BITS: u32 = 10;

    /// The stack with a disc that is taken before all the others.
    fn with_next(self, disc: Player) -> Self {
        Self(self.0 << 1 | disc.index() as u16)
    }

    fn next(self) -> Option<Player> {
        (self != Self::EMPTY).then(|| Player::BOTH[usize::from(self.0 & 1)])
    }

    fn without_next(self) -> Self {
        Self(self.0 >> 1)
    }

    fn len(self) -> usize {
        self.0.ilog2() as usize
    }

    /// The fewest moves that take the whole stack, if `mover` is to move. Between two discs of one
    /// color, the other player must move in another column.
    fn moves_needed(self, mover: Player) -> usize {
        let disc_before = self.0 << 1 | mover.opponent().index() as u16;
        let repeats = !(self.0 ^ disc_before) & ((1 << self.len()) - 1);
        self.len() + repeats.count_ones() as usize
    }

    /// Up to twelve stacks as one number.
    fn key(stacks: &[Self]) -> u128 {
        stacks.iter().fold(0, |key, stack| key << Self::BITS | u128::from(stack.0))
    }
}

/// Why the search ended without a game.
enum NoOrderFound {
    Impossible,
    OutOfNodes,
    Stopped,
}

/// A board that was reached by taking moves back.
struct Step {
    grid: Grid,
    /// The move from here, and the index of the step that it leads to.
    next: Option<(Move, usize)>,
}

/// A best-first search for a game that ends on `grid`, which has no floating disc.
fn order_with_pops(grid: &Grid, nodes: u64, stop: &Stop) -> Result<Game, NoOrderFound> {
    let mut steps = vec![Step { grid: *grid, next: None }];
    let mut seen = FxHashSet::from_iter([*grid]);
    // Of boards that seem equally near, the latest goes first.
    let mut open = BinaryHeap::from([(Reverse(distance(grid)), 0)]);
    while let Some((Reverse(distance_left), index)) = open.pop() {
        if distance_left == 0 {
            return replay(&steps, index).ok_or(NoOrderFound::OutOfNodes);
        } else if stop.is_raised() {
            return Err(NoOrderFound::Stopped);
        } else if steps.len() as u64 >= nodes {
            return Err(NoOrderFound::OutOfNodes);
        }
        for (made, earlier) in earlier_boards(&steps[index].grid) {
            if earlier.winner().is_none() && seen.insert(earlier) {
                open.push((Reverse(distance(&earlier)), steps.len()));
                steps.push(Step { grid: earlier, next: Some((made, index)) });
            }
        }
    }
    Err(NoOrderFound::Impossible)
}

/// A guess at the moves that lead to `grid`. A player with fewer discs has to be given pops.
fn distance(grid: &Grid) -> usize {
    2 * grid.count(Player::Red).max(grid.count(Player::Yellow))
        + grid.count(Player::Red).abs_diff(grid.count(Player::Yellow))
}

/// Each move that can have been the last, with the board before it.
fn earlier_boards(grid: &Grid) -> Vec<(Move, Grid)> {
    let last_mover = grid.to_move().opponent();
    let mut boards = Vec::new();
    for column in grid.size().columns() {
        let height = grid.landing(column).map_or(grid.size().height(), |cell| cell.row);
        if height < grid.size().height() {
            boards.push((Move::Pop(column), before_pop(grid, column, height, last_mover)));
        }
        let top = height.checked_sub(1).map(|row| Cell { column, row });
        if let Some(top) = top.filter(|&top| grid.at(top) == Some(last_mover)) {
            let mut earlier = *grid;
            earlier.set(top, None);
            boards.push((Move::Drop(column), earlier));
        }
    }
    boards
}

fn before_pop(grid: &Grid, column: Column, height: usize, popper: Player) -> Grid {
    let mut earlier = *grid;
    for row in 0..height {
        earlier.set(Cell { column, row: row + 1 }, grid.at(Cell { column, row }));
    }
    earlier.set(Cell { column, row: 0 }, Some(popper));
    earlier
}

/// The game that leads from the empty board to the first step. `None` if it is too long.
fn replay(steps: &[Step], empty_board: usize) -> Option<Game> {
    let mut game = Game::new(steps[0].grid.rules());
    let mut next = steps[empty_board].next;
    while let Some((made, index)) = next {
        game.play(made).ok()?;
        next = steps[index].next;
    }
    Some(game)
}
