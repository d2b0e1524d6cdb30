//! Follow-up, the simplest kind of map. `docs/connect-four-engine.md` has the argument.

use std::fmt;

use super::tactics::{WinningLine, above, moves};
use super::words::{line, side};
use crate::rules::connect_four::{Cell, Column, Player, Position};
use crate::rules::words::listed;
use crate::solvers::connect_four::Map;

/// The digit of the upper cell of each upright pair. Each other pair has a higher digit of its own.
const ON_TOP: u8 = 1;

/// The simplest kind of [`Map`], which takes no search to find. It wins, or at least draws, by
/// answering every move in a fixed way, and displays as the instructions.
///
/// The empty cells are paired, and whenever the opponent takes one cell of a pair, the plan's
/// player takes the other. Most pairs are a cell and the one on top of it.
///
/// ```
/// use pegfall::coach::connect_four::Plan;
/// use pegfall::rules::connect_four::{Game, Player, Size};
///
/// let position = Game::parse(Size::new(4, 4)?, "122211")?.position();
/// let plan = Plan::of(&position).expect("Yellow can follow up");
/// assert_eq!((plan.player(), plan.wins()), (Player::Yellow, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The map of the pairs. It starts on the opponent's turn.
    pairs: Box<Map>,
    /// The move that comes first, and the position before it, if it is the player's turn.
    first_move: Option<(Cell, Position)>,
    /// The threat at which the sure line is completed, if it lacks only that.
    winning_cell: Option<Cell>,
    /// The lines that the player is sure of, the lowest first.
    lines: Vec<WinningLine>,
}

impl Plan {
    /// The plan that proves most in `position`, for either player, if there is one. It takes no search.
    pub fn of(position: &Position) -> Option<Self> {
        let mut plans = Vec::from_iter(Self::after_own_move(position));
        for (column, _) in moves(position) {
            plans.extend(Self::starting_with(position, column));
        }
        Self::best_of(plans)
    }

    /// The plan of the player to move that starts with `column`.
    pub(super) fn starting_with(position: &Position, column: Column) -> Option<Self> {
        let plan = Self::after_own_move(&position.play(column).ok()?)?;
        Some(Self { first_move: Some((position.landing(column).ok()?, *position)), ..plan })
    }

    /// The plan of the player who has just moved.
    pub(super) fn after_own_move(position: &Position) -> Option<Self> {
        // A pop would undo the pairs.
        if position.is_over() || position.rules().has_pops() {
            return None;
        }
        let size = position.size();
        let mut threats = position.threats(position.to_move().opponent());
        threats.retain(|cell| cell.row > position.height_of(cell.column));
        let (even_above, odd_above): (Vec<Cell>, Vec<Cell>) =
            threats.iter().partition(|cell| (size.height() - 1 - cell.row).is_multiple_of(2));

        let ceilings_with = |chosen: Option<Cell>| -> Vec<Cell> {
            let ceiling = |column: Column| {
                let mut candidates = chosen.iter().chain(&even_above).copied();
                let top = Cell { column, row: size.height() - 1 };
                candidates.find(|cell| cell.column == column).unwrap_or(top)
            };
            size.columns().map(ceiling).collect()
        };
        let choices: Vec<Option<Cell>> = if (size.cells() - position.moves_played()) % 2 == 1 {
            // Leaving out the odd number of cells above one threat makes the rest come out even.
            odd_above.into_iter().map(Some).collect()
        } else {
            vec![None]
        };
        let plans = choices.into_iter().map(ceilings_with);
        Self::best_of(
            plans.filter_map(|ceilings| Self::paired_below(position, &ceilings, &threats)),
        )
    }

    /// Pairs each column's cells from its ceiling down. `None` if that leaves the opponent a line.
    fn paired_below(position: &Position, ceilings: &[Cell], threats: &[Cell]) -> Option<Self> {
        let player = position.to_move().opponent();
        // The playable cells that are left over pair with one another.
        let (mut upper_cells, mut odd_ones) = (Vec::new(), Vec::new());
        for &Cell { column, row: ceiling } in ceilings {
            let playable = position.height_of(column);
            for row in (playable..=ceiling).rev().step_by(2) {
                let cells = if row == playable { &mut odd_ones } else { &mut upper_cells };
                cells.push(Cell { column, row });
            }
        }

        let may_fall_to_opponent = |&cell: &Cell| match position.at(cell) {
            Some(owner) => owner != player,
            None => odd_ones.contains(&cell) || upper_cells.contains(&above(cell)),
        };
        let mut opponents_lines = WinningLine::all(position.rules(), player.opponent());
        if opponents_lines.any(|line| line.cells().iter().all(may_fall_to_opponent)) {
            return None;
        }
        let is_sure =
            |&cell: &Cell| position.at(cell) == Some(player) || upper_cells.contains(&cell);
        let own_lines = WinningLine::all(position.rules(), player);
        let sure_lines = own_lines.filter(|line| line.cells().iter().all(is_sure));
        let line = sure_lines.min_by_key(|line| line.lacking(position).len());
        let is_winning = |cell: &Cell| {
            threats.contains(cell) && line.is_some_and(|line| line.cells().contains(cell))
        };

        let on_top = upper_cells.iter().map(|&cell| (cell, ON_TOP));
        let apart = odd_ones.iter().zip(0..).map(|(&cell, index)| (cell, ON_TOP + 1 + index / 2));
        Some(Self {
            pairs: Box::new(Map::with_digits(position, player, on_top.chain(apart))),
            first_move: None,
            winning_cell: ceilings.iter().copied().find(is_winning),
            lines: Vec::from_iter(line),
        })
    }

    /// A win before a draw, then the one with the fewest exceptions, then the first.
    fn best_of(plans: impl IntoIterator<Item = Self>) -> Option<Self> {
        plans.into_iter().min_by_key(|plan| (!plan.wins(), plan.odd_ones().count()))
    }

    /// The playable cells that pair with one another.
    fn odd_ones(&self) -> impl Iterator<Item = Cell> {
        self.pairs.digits().filter(|&(_, digit)| digit != ON_TOP).map(|(cell, _)| cell)
    }

    /// The plan in digits, from the position that it was made for.
    pub fn map(&self) -> Map {
        let Some((cell, start)) = self.first_move else { return *self.pairs };
        // No other playable cell has the lowest digit, since an upper cell is never playable.
        Map::with_digits(&start, self.player(), self.pairs.digits().chain([(cell, ON_TOP)]))
    }

    /// Who carries it out.
    pub fn player(&self) -> Player {
        self.pairs.player()
    }

    /// Whether it wins. If not, it holds at least a draw.
    pub fn wins(&self) -> bool {
        !self.lines.is_empty()
    }

    /// The move to begin with, if it is the turn of the plan's player.
    pub fn first_move(&self) -> Option<Column> {
        self.first_move.map(|(cell, _)| cell.column)
    }

    /// The map's answer to the opponent's move in `column`, which led to `position`. `None` if the
    /// game has left the plan.
    pub fn answer(&self, position: &Position, column: Column) -> Option<Column> {
        let played = Cell { column, row: position.height_of(column).checked_sub(1)? };
        let is_paired = self.odd_ones().any(|cell| cell == played)
            || self.pairs.digit(above(played)) == Some(ON_TOP);
        self.pairs.step(position).filter(|_| is_paired).map(|step| step.column())
    }

    /// The cells that each side gets, unless the game is won first. Those that could go to either
    /// are left out.
    pub fn cells(&self) -> Vec<(Cell, Player)> {
        let player = self.player();
        let mut cells = Vec::from_iter(self.first_move.map(|(cell, _)| (cell, player)));
        for (upper, _) in self.pairs.digits().filter(|&(_, digit)| digit == ON_TOP) {
            cells.push((Cell { row: upper.row - 1, ..upper }, player.opponent()));
            cells.push((upper, player));
        }
        cells
    }

    /// The line that the plan is sure to complete, if it wins.
    pub fn lines(&self) -> &[WinningLine] {
        &self.lines
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let player = side(self.player());
        let opponent = side(self.player().opponent());
        let start = match self.first_move() {
            Some(column) => format!("play column {column}, then "),
            None => String::new(),
        };
        let columns: Vec<Column> = self.odd_ones().map(|cell| cell.column).collect();
        let exception = match columns.len() {
            0 => String::new(),
            count => format!(
                " Only the next cells of columns {} pair up: if {opponent} takes one, take {}.",
                listed(columns, "and"),
                if count == 2 { "the other" } else { "another" }
            ),
        };
        let result = match (self.winning_cell, self.lines.first()) {
            (Some(cell), _) => {
                format!("{player} gets {}, and {opponent} has no line left", cell.words())
            }
            (None, Some(sure)) => {
                format!("{player} gets the {}, and {opponent} has no line left", line(sure))
            }
            (None, None) => format!("{opponent} has no line left, so {player} cannot lose"),
        };
        f.pad(&format!("{player}'s plan: {start}answer on top of every move.{exception} {result}."))
    }
}
