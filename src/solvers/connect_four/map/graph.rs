//! The positions that maps lead to. They are made as they are needed, and kept for the next map.
//!
//! The solver says once of each move whether it wins, so a map fails at its first bad move and not
//! at the end of the game.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::digits::{NO_CELL, indices};
use super::essence::Essence;
use crate::solvers::connect_four::Limits;
use crate::solvers::connect_four::exact::{Grid, MAX_WIDTH, Node, Oracle, Word};

/// The most choices that a graph holds. They take about 250 MB on 7x6.
const MOST_CHOICES: usize = 1_750_000;
/// How many visits to known choices take as long as one node of the solver.
const VISITS_PER_NODE: u64 = 24;

/// The number of a [`Choice`] in its graph.
pub type Id = u32;

/// A position in which the digits choose the move, since there is nothing to win or block at once.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The playable cell of each column, or [`NO_CELL`].
    pub playable: [u8; MAX_WIDTH],
    /// A bit for each column that is known not to win, and for each number that is no column.
    failing: u16,
    /// A bit for each column that is known to win.
    winning: u16,
    pub discs: u8,
    /// What a failure here counts for. The search raises it where it is stuck.
    pub weight: f32,
    /// While a map is followed, the chance of coming here. Otherwise zero.
    pub chance: f32,
}

impl Choice {
    #[inline(always)]
    pub fn is_known_to_fail(&self, column: usize) -> bool {
        self.failing >> column & 1 == 1
    }
}

/// Why the work on a graph cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A limit was reached.
    Spent,
    /// The graph has to be cleared first.
    Full,
}

/// The winning moves of some won positions, and every reply to them that does not lose at once.
pub struct Graph<'a, W> {
    pub grid: Grid<W>,
    oracle: &'a mut dyn Oracle,
    limits: &'a Limits,
    /// The positions that a map has to win. In each it is the turn of the map's player.
    starts: Vec<Node<W>>,
    /// The least score that counts as a win.
    score: i32,
    /// The choices that come first.
    pub roots: Vec<Id>,
    pub choices: Vec<Choice>,
    /// For each choice, the discs of the mover and of the other player.
    discs: Vec<[W; 2]>,
    ids: FxHashMap<Essence<W>, Id>,
    /// For each choice and column, where its list is in `successors`, or 0 if it has none yet.
    edges: Vec<u32>,
    /// Lists of the choices that come next, each after its length.
    pub successors: Vec<Id>,
    /// The queues of a trial, which are kept so that the next need not allocate them.
    pub waiting: Vec<Vec<(Id, Option<u32>)>>,
    /// The work that is not the oracle's, in visits.
    visits: u64,
}

impl<'a, W: Word> Graph<'a, W> {
    /// The mover must score at least `score` in all `starts`, which is a win.
    pub fn new(
        grid: Grid<W>,
        oracle: &'a mut dyn Oracle,
        limits: &'a Limits,
        starts: Vec<Node<W>>,
        score: i32,
    ) -> Self {
        let mut graph = Self {
            grid,
            oracle,
            limits,
            starts,
            score,
            roots: Vec::new(),
            choices: Vec::new(),
            discs: Vec::new(),
            ids: FxHashMap::default(),
            edges: Vec::new(),
            successors: Vec::new(),
            waiting: Vec::new(),
            visits: 0,
        };
        graph.clear();
        graph
    }

    /// Forgets all but the roots.
    pub fn clear(&mut self) {
        self.choices.clear();
        self.discs.clear();
        self.ids.clear();
        self.edges.clear();
        self.successors = vec![0];
        for start in self.starts.clone() {
            if (start.playable(&self.grid) & start.mover_threats).is_empty() {
                self.add_turn(start, 1);
            }
        }
        self.roots = self.successors.split_off(1);
    }

    /// From now on counts as a win whatever scores at least `score`.
    pub fn aim_at(&mut self, score: i32) {
        if std::mem::replace(&mut self.score, score) != score {
            self.clear();
        }
    }

    /// Gives every failure the same weight again.
    pub fn forget_weights(&mut self) {
        self.choices.iter_mut().for_each(|choice| choice.weight = 1.0);
        self.visits += self.choices.len() as u64 / 8;
    }

    /// The cells that are empty in some start.
    pub fn empty(&self) -> W {
        self.starts.iter().fold(W::NONE, |cells, start| cells | start.empty(&self.grid))
    }

    /// Whether the board fills up on a move of the opponent's.
    pub fn opponent_moves_last(&self) -> bool {
        (self.grid.area() - self.starts[0].ply) % 2 == 0
    }

    /// All the work so far, in nodes of the solver.
    pub fn nodes(&self) -> u64 {
        self.oracle.nodes() + self.visits / VISITS_PER_NODE
    }

    /// Counts work that took as long as so many `visits`, and checks the limits.
    pub fn spend(&mut self, visits: usize) -> Result<(), Halt> {
        self.visits += visits as u64;
        if self.nodes_left() == 0 || self.limits.stop.is_raised() {
            Err(Halt::Spent)
        } else {
            Ok(())
        }
    }

    fn nodes_left(&self) -> u64 {
        self.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.nodes())
    }

    /// Whether the move in `column` wins.
    #[inline(always)]
    pub fn wins(&mut self, id: Id, column: usize) -> Result<bool, Halt> {
        let choice = &self.choices[id as usize];
        if (choice.winning | choice.failing) >> column & 1 == 0 {
            self.ask(id as usize, column)?;
        }
        Ok(!self.choices[id as usize].is_known_to_fail(column))
    }

    /// Where in `successors` the choices are that follow a winning move.
    #[inline(always)]
    pub fn after(&mut self, id: Id, column: usize) -> Result<Range<usize>, Halt> {
        let edge = id as usize * self.grid.width as usize + column;
        if self.edges[edge] == 0 {
            self.expand(id as usize, column)?;
        }
        let list = self.edges[edge] as usize;
        Ok(list + 1..list + 1 + self.successors[list] as usize)
    }

    /// The discs of the opponent and of the map's player after a move.
    fn played(&self, id: usize, column: usize) -> [W; 2] {
        let [mover, waiter] = self.discs[id];
        [waiter, mover | W::truncate(1 << self.choices[id].playable[column])]
    }

    #[inline(never)]
    fn ask(&mut self, id: usize, column: usize) -> Result<(), Halt> {
        self.spend(VISITS_PER_NODE as usize / 3)?;
        let (discs, nodes) = (self.played(id, column).map(W::into), self.nodes_left());
        let wins = self.oracle.waiter_scores(discs, self.score, nodes).ok_or(Halt::Spent)?;
        let choice = &mut self.choices[id];
        *if wins { &mut choice.winning } else { &mut choice.failing } |= 1 << column;
        Ok(())
    }

    #[inline(never)]
    fn expand(&mut self, id: usize, column: usize) -> Result<(), Halt> {
        self.spend(VISITS_PER_NODE as usize)?;
        if self.choices.len() > MOST_CHOICES {
            return Err(Halt::Full);
        }
        let [opponent, player] = self.played(id, column);
        let list = self.successors.len();
        self.successors.push(0);
        self.add_replies(Node::new(&self.grid, opponent, player), list + 1);
        self.successors[list] = (self.successors.len() - list - 1) as u32;
        self.edges[id * self.grid.width as usize + column] = list as u32;
        Ok(())
    }

    /// Adds to the list that begins at `list` the choices after each of the opponent's moves.
    fn add_replies(&mut self, node: Node<W>, list: usize) {
        for reply in indices(node.safe_moves(&self.grid)) {
            self.add_turn(node.play(&self.grid, W::truncate(1 << reply)), list);
        }
    }

    /// Adds to that list the choice in `node`, or those after its block.
    fn add_turn(&mut self, node: Node<W>, list: usize) {
        let block = node.playable(&self.grid) & node.waiter_threats;
        if !block.is_empty() {
            return self.add_replies(node.play(&self.grid, block), list);
        }
        let unused = self.choices.len() as Id;
        let id = *self.ids.entry(Essence::of(&self.grid, &node)).or_insert(unused);
        if id == unused {
            self.add_choice(&node);
        }
        if !self.successors[list..].contains(&id) {
            self.successors.push(id);
        }
    }

    fn add_choice(&mut self, node: &Node<W>) {
        let mut choice = Choice {
            playable: [NO_CELL; _],
            failing: u16::MAX,
            winning: 0,
            discs: node.ply as u8,
            weight: 1.0,
            chance: 0.0,
        };
        let (heights, safe_moves) =
            (self.grid.heights(node.filled()), node.safe_moves(&self.grid).into());
        let cells: u128 = self.grid.cells.into();
        for (column, cell) in indices(heights).enumerate() {
            if cells >> cell & 1 == 1 {
                choice.playable[column] = cell as u8;
                choice.failing ^= ((safe_moves >> cell & 1) as u16) << column;
            }
        }
        self.choices.push(choice);
        self.discs.push([node.mover, node.waiter]);
        self.edges.extend((0..self.grid.width).map(|_| 0));
    }
}
