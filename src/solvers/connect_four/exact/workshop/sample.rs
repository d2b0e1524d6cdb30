//! A lesson for the move order: a position, and what each of its moves cost.

use super::super::children::{Child, Choice};
use super::super::cpu::Portable;
use super::super::grid::STANDARD;
use super::super::interval::Interval;
use super::super::node::Node;
use super::super::order::features::{Inputs, Survey};

/// A position of 7x6 in which at least one move reaches the target.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The discs of the player to move.
    pub mover: u64,
    /// The discs of the other player.
    pub waiter: u64,
    /// The score that was being probed.
    pub target: i32,
    /// The moves that had to be searched.
    pub trials: Vec<Trial>,
}

/// One move, searched as if it had been tried first.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    /// The move.
    pub cell: u64,
    /// What was known of it beforehand.
    pub known: Interval,
    /// Whether it reached the target before it was given up.
    pub cuts: bool,
    /// What it cost.
    pub nodes: u64,
}

/// The inputs of the network that are on for a [`Sample`].
#[derive(Clone, Debug)]
pub struct SampleInputs {
    /// Those that all moves share.
    pub position: Vec<u16>,
    /// Those of each trial.
    pub moves: Vec<Vec<u16>>,
}

impl Inputs for Vec<u16> {
    fn set(&mut self, input: usize) {
        self.push(input as u16);
    }
}

impl Sample {
    /// The number of discs on the board.
    pub fn ply(&self) -> usize {
        (self.mover | self.waiter).count_ones() as usize
    }

    /// The same lesson with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mirror = |bits| STANDARD.mirror(bits);
        let trials = self.trials.iter().map(|&trial| Trial { cell: mirror(trial.cell), ..trial });
        Self {
            mover: mirror(self.mover),
            waiter: mirror(self.waiter),
            target: self.target,
            trials: trials.collect(),
        }
    }

    /// What the search would show the network.
    pub fn inputs(&self) -> SampleInputs {
        let node = Node::new(&STANDARD, self.mover, self.waiter);
        let child = |trial: &Trial| {
            let next = node.play(&STANDARD, trial.cell);
            let child =
                Child::settle(&STANDARD, trial.cell, next, next.safe_moves(&STANDARD), node.ply);
            Child { score: trial.known, ..child }
        };
        let children: Vec<_> = self.trials.iter().map(child).collect();
        let survey = Survey::new(Portable, &node, &children);
        let mut inputs =
            SampleInputs { position: Vec::new(), moves: vec![Vec::new(); children.len()] };
        survey.position(&node, self.target, &mut inputs.position);
        for (index, child) in children.iter().enumerate() {
            survey.child(&node, self.target, index, child, &mut inputs.moves[index]);
        }
        inputs
    }

    pub(super) fn new(choice: &Choice<u64>, target: i32, trials: Vec<Trial>) -> Self {
        Self { mover: choice.node.mover, waiter: choice.node.waiter, target, trials }
    }
}
