//! The inputs of the guide. Each column has the same number of them on, one from each *group*.
//!
//! Most groups show one set of cells, such as a player's threats, through a window on the column's
//! lowest empty cells. So no input depends on the size of the board or on where the column stands.

use super::super::bits::Word;
use super::super::children::Child;
use super::super::grid::{Grid, MAX_WIDTH};
use super::super::lines;
use super::super::node::Node;

/// The sets of cells that describe one player's prospects.
const PLANES: usize = 14;
/// The groups that each hold a number.
const NUMBERS: usize = 6;
const GROUPS: usize = 2 * PLANES + NUMBERS;
const WINDOW_CELLS: usize = 6;
/// A window, and whether the column has an odd number of empty cells.
const GROUP_SIZE: usize = 2 << WINDOW_CELLS;

/// The number of inputs. An even and an odd number of empty cells each have half of them.
pub const INPUTS: usize = 2 * GROUPS * GROUP_SIZE;

/// The inputs that are on in a position.
#[derive(Clone, Debug)]
pub struct Inputs {
    columns: [[u16; GROUPS]; MAX_WIDTH],
    width: usize,
}

impl Inputs {
    /// The inputs for the claim that the player to move in `node` scores `target`.
    #[inline(always)]
    pub(in super::super) fn of<W: Word>(grid: &Grid<W>, node: &Node<W>, target: i32) -> Self {
        let players = [
            planes(grid, node, node.mover, node.mover_threats),
            planes(grid, node, node.waiter, node.waiter_threats),
        ];
        let empty_cells = (grid.area() - node.ply) as usize;
        let stage = (empty_cells / 6).saturating_sub(2).min(7);
        let goal = 8 * (target.clamp(-7, 8) + 7) as usize + stage;
        let time = grid.moves_to_win(node.ply, target).clamp(0, 23) as usize;
        let time = time + 24 * usize::from(target > 0);

        let width = grid.width as usize;
        let mut columns = [[0; GROUPS]; MAX_WIDTH];
        for (column, inputs) in columns.iter_mut().enumerate().take(width) {
            let mut set = |group: usize, value: usize| {
                inputs[group] = ((empty_cells % 2 * GROUPS + group) * GROUP_SIZE + value) as u16;
            };
            let free = node.empty(grid) & grid.column(column as u32);
            let room = free.count() as usize;
            let lowest = if room == 0 { 0 } else { free.first_index() };
            let window = (1 << room.min(WINDOW_CELLS)) - 1;
            for (group, &plane) in players.as_flattened().iter().enumerate() {
                let seen = (plane >> lowest).into() as usize & window;
                set(group, ((room % 2) << WINDOW_CELLS) + seen);
            }
            let place = MAX_WIDTH * room + column.min(width - 1 - column);
            let [replies, threats, lines] = after_move(grid, node, target, free);
            let numbers: [usize; NUMBERS] = [place, goal, time, replies, threats, lines];
            for (index, number) in numbers.into_iter().enumerate() {
                set(2 * PLANES + index, number);
            }
        }
        Self { columns, width }
    }

    /// Whether the move in `column` is safe, and its claim not settled without a search.
    #[cfg(feature = "training")]
    pub fn needs_search(&self, column: usize) -> bool {
        !usize::from(self.columns[column][GROUPS - 1]).is_multiple_of(GROUP_SIZE)
    }

    /// The inputs of each column, from left to right.
    #[inline(always)]
    pub fn columns(&self) -> &[[u16; GROUPS]] {
        &self.columns[..self.width]
    }
}

/// The empty cells that matter to the owner of `discs`, by the lines that they lie on.
#[inline(always)]
fn planes<W: Word>(grid: &Grid<W>, node: &Node<W>, discs: W, threats: W) -> [W; PLANES] {
    let (empty, playable) = (node.empty(grid), node.playable(grid));
    let (upper, lower) = (empty & grid.upper_rows, empty & !grid.upper_rows);
    // A move on a line of two discs makes a threat of its other gap. What that is worth depends on where it is.
    let gap_kinds = [upper & !playable, lower & !playable, playable, (playable << 1) & empty];

    let [mut live, mut forks, mut pairs, mut on_upper_rows, mut on_lower_rows] = [W::NONE; 5];
    let mut begun = [W::NONE; 3];
    let mut threat_makers = [W::NONE; 4];
    let [up, crossing @ ..] = grid.directions();
    for (step, begun) in crossing.into_iter().zip(&mut begun) {
        let cells_of = |lines: W| lines::cells_of(4, lines, step);
        let open = lines::fours_within(discs | empty, step);
        let with_two = open & lines::fours_with_two(discs, step);
        live = live | cells_of(open);
        *begun = cells_of(open & lines::through(4, discs, step));
        forks = forks | (pairs & cells_of(with_two));
        pairs = pairs | cells_of(with_two);
        for (gaps, makers) in gap_kinds.into_iter().zip(&mut threat_makers) {
            *makers = *makers | partners(with_two, gaps, step);
        }
        on_upper_rows =
            on_upper_rows | cells_of(lines::fours_within(discs | upper | playable, step));
        on_lower_rows =
            on_lower_rows | cells_of(lines::fours_within(discs | lower | playable, step));
    }
    let stacks = lines::cells_of(4, lines::fours_within(discs | empty, up) & discs, up);
    let [across, rising, falling] = begun;
    let [a, b, c, d] = threat_makers;
    [
        threats,
        live,
        across,
        rising,
        falling,
        forks,
        pairs,
        a,
        b,
        c,
        d,
        on_upper_rows,
        on_lower_rows,
        stacks,
    ]
}

/// The cells that share one of `lines` with another cell, which is one of `cells`.
#[inline(always)]
fn partners<W: Word>(lines: W, cells: W, step: u32) -> W {
    let [first, second, third, fourth] =
        [0, 1, 2, 3].map(|place| lines & (cells >> (place * step)));
    (second | third | fourth)
        | (first | third | fourth) << step
        | (first | second | fourth) << (2 * step)
        | (first | second | third) << (3 * step)
}

/// Three numbers for the move into the `free` cells of a column: the replies that it forces and then
/// allows, the new threats, and the lines that survive follow-up. They are 0 if it needs no search.
#[inline(always)]
fn after_move<W: Word>(grid: &Grid<W>, node: &Node<W>, target: i32, free: W) -> [usize; 3] {
    let cell = free & node.safe_moves(grid);
    if cell.is_empty() {
        return [0; 3];
    }
    let child = Child::of(grid, node, cell);
    if child.score.decides(target).is_some() {
        return [0; 3];
    }
    let next = &child.choice.node;
    let forced = (next.ply - node.ply - 1) as usize;
    let replies =
        (MAX_WIDTH + 1) * forced.min(4 + forced % 2) + child.choice.moves.count() as usize;

    let mut threats = 0;
    for side in [node.turn(), node.turn().opponent()] {
        let new = next.threats_of(side) & !node.threats_of(side);
        for rows in [grid.upper_rows, !grid.upper_rows] {
            threats = 3 * threats + (new & rows).count().min(2) as usize;
        }
    }
    let lines = (child.leader_lines & grid.cells).count().min(15) as usize;
    let is_unpaired = !(child.leader_lines & !grid.cells).is_empty();
    [1 + replies, 1 + threats, 1 + lines + 16 * (forced % 2) + 32 * usize::from(is_unpaired)]
}
