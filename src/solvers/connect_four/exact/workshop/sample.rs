//! Examples of 7x6 in the form that earlier trainers read.

use std::io;

use super::super::grid::STANDARD;
use super::super::interval::Interval;
use super::{Attempt, Collector, Example, Network, SampleInputs};
use crate::rules::connect_four::{Position, Size};

/// An [`Example`] of 7x6.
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

/// An [`Attempt`] on 7x6.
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

impl Sample {
    /// The number of discs on the board.
    pub fn ply(&self) -> usize {
        (self.mover | self.waiter).count_ones() as usize
    }

    /// The same sample with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::of(&self.example().mirrored())
    }

    /// What the search would show the network.
    pub fn inputs(&self) -> SampleInputs {
        self.example().inputs()
    }

    fn of(example: &Example) -> Self {
        let (_, children) = example.children();
        let trials = children.iter().zip(&example.attempts).map(|(child, attempt)| Trial {
            cell: child.cell as u64,
            known: child.score,
            cuts: attempt.cuts,
            nodes: attempt.nodes,
        });
        Self {
            mover: example.mover as u64,
            waiter: example.waiter as u64,
            target: example.target,
            trials: trials.collect(),
        }
    }

    fn example(&self) -> Example {
        let attempts = self.trials.iter().map(|&Trial { cell, cuts, nodes, .. }| Attempt {
            column: STANDARD.column_index(cell) as u32,
            cuts,
            nodes,
        });
        Example {
            size: Size::STANDARD,
            mover: self.mover.into(),
            waiter: self.waiter.into(),
            target: self.target,
            attempts: attempts.collect(),
        }
    }
}

/// A [`Collector`] for 7x6.
pub struct Sampler<'a>(Collector<'a>);

impl<'a> Sampler<'a> {
    /// A sampler that orders moves by `network`, or by threats.
    pub fn new(network: Option<&'a Network>) -> io::Result<Self> {
        Collector::new(Size::STANDARD, network).map(Self)
    }

    /// See [`Collector::collect`].
    #[inline]
    pub fn sample(&self, position: &Position, budget: u64, samples: &mut Vec<Sample>) -> u64 {
        let mut examples = Vec::new();
        let nodes = self.0.collect(position, budget, &mut examples);
        samples.extend(examples.iter().map(Sample::of));
        nodes
    }
}
