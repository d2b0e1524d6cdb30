//! What the move order learns from: a position, and what each of its moves cost.

use super::super::children::Child;
use super::super::grid::Grid;
use super::super::node::Node;
use super::super::order::canvas::Canvas;
use super::super::order::features::{Inputs, Survey};
use super::super::portable::Portable;
use crate::rules::connect_four::Size;

/// A position in which at least one move reaches the target.
#[derive(Clone, Debug)]
pub struct Example {
    pub(super) size: Size,
    pub(super) mover: u128,
    pub(super) waiter: u128,
    /// The score that was being probed.
    pub(super) target: i32,
    /// The moves that had to be searched.
    pub attempts: Vec<Attempt>,
}

/// One move, searched as if it had been tried first.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub(super) column: u32,
    /// Whether it reached the target before it was given up.
    pub cuts: bool,
    /// What it cost.
    pub nodes: u64,
}

/// The inputs of the network that are on for a position.
#[derive(Clone, Debug)]
pub struct SampleInputs {
    /// Those that all moves share.
    pub position: Vec<u16>,
    /// Those of each move.
    pub moves: Vec<Vec<u16>>,
}

impl Inputs for Vec<u16> {
    fn set(&mut self, input: usize) {
        self.push(input as u16);
    }
}

impl Example {
    fn grid(&self) -> Grid<u128> {
        Grid::new(self.size.width() as u32, self.size.height() as u32, 4)
    }

    /// Their parity says which network this is for.
    pub fn empty_cells(&self) -> usize {
        self.size.cells() - (self.mover | self.waiter).count_ones() as usize
    }

    /// The same example with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let grid = self.grid();
        let mirror =
            |&attempt: &Attempt| Attempt { column: grid.width - 1 - attempt.column, ..attempt };
        Self {
            mover: grid.mirror(self.mover),
            waiter: grid.mirror(self.waiter),
            attempts: self.attempts.iter().map(mirror).collect(),
            ..*self
        }
    }

    /// The position, and the child of each attempt.
    pub(super) fn children(&self) -> (Node<u128>, Vec<Child<u128>>) {
        let grid = self.grid();
        let node = Node::new(&grid, self.mover, self.waiter);
        let child = |attempt: &Attempt| {
            let cell = node.playable(&grid) & grid.column(attempt.column);
            let next = node.play(&grid, cell);
            Child::settle(&grid, cell, next, next.safe_moves(&grid), node.ply)
        };
        (node, self.attempts.iter().map(child).collect())
    }

    /// What the search would show the network.
    pub fn inputs(&self) -> SampleInputs {
        let grid = self.grid();
        let canvas = Canvas::around(&grid);
        let (node, children) = self.children();
        let survey = Survey::new(Portable, grid, &canvas, &node, self.target, &children);
        let mut position = Vec::with_capacity(96);
        survey.position(&mut position);
        let inputs_of = |index| {
            let mut inputs = Vec::with_capacity(32);
            survey.child(index, &mut inputs);
            inputs
        };
        SampleInputs { position, moves: (0..children.len()).map(inputs_of).collect() }
    }
}
