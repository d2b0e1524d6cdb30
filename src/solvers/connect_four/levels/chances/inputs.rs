//! The features of a position that the network is given.
//!
//! Each feature switches on one input. No feature tells left from right or names a cell, so the same
//! inputs serve a mirror image and a board of any size. A change here needs new weights.

use std::ops::Range;

use super::super::grid::{Cells, Direction, Line, MAX_WIDTH, RED, STRIDE, bits};
use super::super::node::Node;

/// The longest forced win that is looked for, in the winner's moves.
const LONGEST_WIN: usize = 4;

/// One kind of feature. It is made of `N` small numbers, and has an input for each combination.
struct Feature<const N: usize> {
    first_input: usize,
    /// How many values each number has. A larger one counts as the last.
    ranges: [usize; N],
}

impl<const N: usize> Feature<N> {
    const fn followed_by<const M: usize>(&self, ranges: [usize; M]) -> Feature<M> {
        Feature { first_input: self.end(), ranges }
    }

    const fn end(&self) -> usize {
        let mut combinations = 1;
        let mut index = 0;
        while index < N {
            combinations *= self.ranges[index];
            index += 1;
        }
        self.first_input + combinations
    }

    fn input(&self, numbers: [usize; N]) -> u16 {
        let mut combination = 0;
        for (number, range) in numbers.into_iter().zip(self.ranges) {
            combination = combination * range + number.min(range - 1);
        }
        (self.first_input + combination) as u16
    }
}

// Features of a column. A cell's depth is the number of empty cells beneath it.

/// The row that a disc lands in, and the columns between it and the nearer edge.
const LANDING: Feature<2> = Feature { first_input: 0, ranges: [8, 5] };
/// The empty cells above the one that a disc lands in.
const ROOM: Feature<1> = LANDING.followed_by([9]);
/// What playing there leads to by force, and whether it has to be blocked.
const TACTIC: Feature<2> = ROOM.followed_by([2 * LONGEST_WIN, 2]);
/// How promising the move looks to a level.
const GAIN: Feature<1> = TACTIC.followed_by([28]);
/// How promising the reply on top of it looks.
const GAIN_ABOVE: Feature<1> = GAIN.followed_by([28]);
/// A threat: whose it is, its depth, its row's owner, whose is directly beneath, and whether any is lower.
const THREAT: Feature<5> = GAIN_ABOVE.followed_by([3, 5, 2, 4, 2]);
/// A cell of a line that lacks two discs: whose line, the cell's depth and its row's owner, then the
/// same of the other empty cell, and the threats near that one.
const PAIR: Feature<6> = THREAT.followed_by([2, 4, 2, 4, 2, 4]);
/// Whose two discs lie on top of the column, with room for four.
const STACK: Feature<1> = PAIR.followed_by([2]);

// Features of the whole board.

/// A line with one disc: whose, its direction, its lowest row, and the depths of its cells.
const SINGLE: Feature<4> = STACK.followed_by([2, 3, 5, 5]);
/// The empty cells, in pairs.
const CELLS_LEFT: Feature<1> = SINGLE.followed_by([40]);
/// The columns beyond the fewest that a board has.
const WIDTH: Feature<1> = CELLS_LEFT.followed_by([9]);
/// The rows beyond the fewest.
const HEIGHT: Feature<1> = WIDTH.followed_by([6]);
/// How far the mover's open lines outweigh the opponent's.
const LEAD: Feature<1> = HEIGHT.followed_by([32]);
/// The moves that can be made before someone has to play beneath a threat.
const WAITING_MOVES: Feature<1> = LEAD.followed_by([20]);
/// Whether those are odd in number, then the columns whose lowest threat is the mover's, the
/// opponent's, and shared.
const ENDING: Feature<4> = WAITING_MOVES.followed_by([2, 3, 3, 3]);

/// The number of inputs.
pub const INPUTS: usize = ENDING.end();

/// The width of one step of a gain, and of a lead.
const GAIN_STEP: i32 = 80;
const LEAD_STEP: i32 = 250;

/// The inputs that are switched on in a position where nobody can win at once.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// The inputs of each column that has room, from left to right, and then those of the whole board.
    all: Vec<u16>,
    /// The range of `all` that each column has.
    columns: Vec<Range<u16>>,
}

impl Inputs {
    pub(super) fn of(node: &Node) -> Self {
        let mut builder = InputBuilder::new(node);
        for bit in bits(node.playable()) {
            builder.note_move(bit);
        }
        builder.note_threats();
        for line in &node.grid.lines {
            builder.note_line(line);
        }
        builder.note_board();
        builder.note_ending();

        let mut all =
            Vec::with_capacity(builder.columns.iter().flatten().count() + builder.board.len());
        let mut columns = Vec::with_capacity(node.grid.size.width());
        for inputs in builder.columns.iter().filter(|inputs| !inputs.is_empty()) {
            let start = all.len() as u16;
            all.extend(inputs);
            columns.push(start..all.len() as u16);
        }
        all.extend(builder.board);
        Self { all, columns }
    }

    /// The inputs of each column that has room, from left to right.
    pub fn columns(&self) -> impl Iterator<Item = &[u16]> {
        self.columns.iter().map(|range| &self.all[range.start.into()..range.end.into()])
    }

    /// The inputs of the whole board.
    pub fn board(&self) -> &[u16] {
        &self.all[self.columns.last().map_or(0, |last| last.end.into())..]
    }
}

/// Gathers the inputs. Its arrays of two have the mover first, whatever their color.
struct InputBuilder<'n> {
    node: &'n Node<'n>,
    discs: [Cells; 2],
    threats: [Cells; 2],
    /// The discs in each column.
    heights: [usize; MAX_WIDTH],
    columns: [Vec<u16>; MAX_WIDTH],
    board: Vec<u16>,
}

impl<'n> InputBuilder<'n> {
    fn new(node: &'n Node) -> Self {
        let sides = [node.mover(), 1 - node.mover()];
        let mut heights = [0; MAX_WIDTH];
        for bit in bits(node.playable()) {
            heights[bit / STRIDE] = bit % STRIDE;
        }
        Self {
            node,
            discs: sides.map(|side| node.discs(side)),
            threats: sides.map(|side| node.threats(side)),
            heights,
            columns: Default::default(),
            board: Vec::with_capacity(64),
        }
    }

    fn note_move(&mut self, bit: usize) {
        let size = self.node.grid.size;
        let column = bit / STRIDE;
        let row = bit % STRIDE;
        let room = size.height() - 1 - row;
        let after = self.node.after(bit);
        let inputs = &mut self.columns[column];
        inputs.reserve(16);
        inputs.push(LANDING.input([row, column.min(size.width() - 1 - column)]));
        inputs.push(ROOM.input([room]));
        inputs.push(TACTIC.input([tactic(&after), usize::from(after.blocking_moves() != 0)]));
        inputs.push(GAIN.input([steps(self.node.gain(bit), GAIN_STEP)]));
        if room > 0 {
            inputs.push(GAIN_ABOVE.input([steps(after.gain(bit + 1), GAIN_STEP)]));
        }
    }

    fn note_threats(&mut self) {
        let all = self.threats[0] | self.threats[1];
        let above_another = self.node.grid.above(all);
        for bit in bits(all) {
            let input = THREAT.input([
                self.owners(bit) - 1,
                self.depth(bit) - 1,
                self.row_owner(bit),
                self.owners(bit - 1),
                usize::from(has(above_another, bit)),
            ]);
            self.columns[bit / STRIDE].push(input);
        }
    }

    fn note_line(&mut self, line: &Line) {
        let owner = match self.discs.map(|discs| discs & line.cells != 0) {
            [true, false] => 0,
            [false, true] => 1,
            _ => return,
        };
        let mut gaps = bits(line.cells & !self.discs[owner]);
        match [gaps.next(), gaps.next(), gaps.next()] {
            [Some(lower), Some(_), None] if line.direction == Direction::Vertical => {
                self.columns[lower / STRIDE].push(STACK.input([owner]));
            }
            [Some(left), Some(right), None] => {
                self.note_pair(owner, left, right);
                self.note_pair(owner, right, left);
            }
            [Some(first), Some(second), Some(third)] => {
                let depths = self.depth(first) + self.depth(second) + self.depth(third);
                let direction = line.direction as usize;
                let input = SINGLE.input([owner, direction, line.lowest_row, depths.div_ceil(2)]);
                self.board.push(input);
            }
            _ => {}
        }
    }

    /// Notes that a disc of `owner` at `bit` would make a threat at `other`.
    fn note_pair(&mut self, owner: usize, bit: usize, other: usize) {
        let own = self.threats[owner];
        let opposing = self.threats[1 - owner];
        let neighbors = if has(own | opposing << 1, other) {
            1 // It would be nothing new, or of no use.
        } else if has(own << 1 | own >> 1, other) {
            2 // It would stack two threats.
        } else if has(self.node.grid.above(own | opposing), other) {
            3 // The column may never fill that far.
        } else {
            0
        };
        let input = PAIR.input([
            owner,
            self.depth(bit),
            self.row_owner(bit),
            self.depth(other),
            self.row_owner(other),
            neighbors,
        ]);
        self.columns[bit / STRIDE].push(input);
    }

    fn note_board(&mut self) {
        let size = self.node.grid.size;
        let lead_of_last_step = LEAD_STEP * LEAD.ranges[0] as i32 / 2;
        self.board.extend([
            CELLS_LEFT.input([(size.cells() - self.node.played() as usize) / 2]),
            WIDTH.input([size.width() - 4]),
            HEIGHT.input([size.height() - 4]),
            LEAD.input([steps(self.node.lead() + lead_of_last_step, LEAD_STEP)]),
        ]);
    }

    /// Notes who runs out of moves first if no new threat arises.
    fn note_ending(&mut self) {
        let grid = self.node.grid;
        let all = self.threats[0] | self.threats[1];
        let out_of_play = all >> 1 | grid.above(all >> 1);
        let waiting_moves = (grid.cells & !self.node.filled() & !out_of_play).count_ones() as usize;
        let mut lowest = [0; 3];
        for bit in bits(all & !grid.above(all)) {
            lowest[self.owners(bit) - 1] += 1;
        }
        self.board.push(WAITING_MOVES.input([waiting_moves]));
        self.board.push(ENDING.input([waiting_moves % 2, lowest[0], lowest[1], lowest[2]]));
    }

    /// Whose threat a cell is: 0 for nobody's, 1 the mover's, 2 the opponent's, 3 shared.
    fn owners(&self, bit: usize) -> usize {
        usize::from(has(self.threats[0], bit)) + 2 * usize::from(has(self.threats[1], bit))
    }

    fn depth(&self, bit: usize) -> usize {
        bit % STRIDE - self.heights[bit / STRIDE]
    }

    /// Who gets the cell as the board fills up: 0 for the mover, 1 for the opponent.
    fn row_owner(&self, bit: usize) -> usize {
        let is_reds = has(self.node.grid.own_rows[RED], bit);
        usize::from(is_reds != (self.node.mover() == RED))
    }
}

/// What the move that led to `after` does by force: 0 for nothing, then the wins, then the losses.
fn tactic(after: &Node) -> usize {
    if let Some(moves) = moves_to_win(after, LONGEST_WIN) {
        return LONGEST_WIN - 1 + moves;
    }
    moves_to_lose(after, LONGEST_WIN - 1).unwrap_or(0)
}

fn has(cells: Cells, bit: usize) -> bool {
    cells >> bit & 1 == 1
}

/// The whole steps in a value, and none in a negative one.
fn steps(value: i32, step: i32) -> usize {
    (value.max(0) / step) as usize
}

/// The fewest moves in which the player to move forces a win, if `limit` moves are enough.
fn moves_to_win(node: &Node, mut limit: usize) -> Option<usize> {
    if node.winning_moves() != 0 {
        return Some(1);
    }
    let mut fewest = None;
    for bit in bits(node.safe_moves() & forcing_moves(node)) {
        if limit == 1 {
            break;
        }
        if let Some(further_moves) = moves_to_lose(&node.after(bit), limit - 1) {
            fewest = Some(further_moves + 1);
            limit = further_moves;
        }
    }
    fewest
}

/// The moves in which the opponent forces a win, if `limit` are enough. The player to move must
/// have no win at once.
fn moves_to_lose(node: &Node, limit: usize) -> Option<usize> {
    let replies = node.safe_moves();
    if replies == 0 && node.playable() != 0 {
        Some(1)
    } else if replies.is_power_of_two() && limit > 1 {
        moves_to_win(&node.after(replies.trailing_zeros() as usize), limit)
    } else {
        None
    }
}

/// The moves after which the mover threatens to win at once.
fn forcing_moves(node: &Node) -> Cells {
    let own = node.discs(node.mover());
    let beneath_a_threat = node.threats(node.mover()) >> 1;
    let third_of_a_stack = own << 1 & own << 2 & node.grid.cells >> 1;
    let mut forcing = beneath_a_threat | third_of_a_stack;

    // Across the columns it takes a line of two discs and two playable cells.
    let within_reach = own | node.playable();
    for step in [STRIDE - 1, STRIDE, STRIDE + 1] {
        // Each bit stands for the line that starts there.
        let along_line = |cells: Cells| [0, 1, 2, 3].map(|place| cells >> (place * step));
        let [a, b, c, d] = along_line(own);
        let has_two_discs = a & b | c & d | (a | b) & (c | d);
        let [a, b, c, d] = along_line(within_reach);
        let starts = has_two_discs & a & b & c & d;
        forcing |= starts | starts << step | starts << (2 * step) | starts << (3 * step);
    }
    forcing & node.playable()
}
