//! The network that predicts level 4's move and its score.
//!
//! One layer sums up each column, and rates the move there. A second takes all columns together with
//! the features of the whole board. Floats are only added, multiplied and divided, in a fixed order,
//! so every platform gets the same bits.

use std::sync::LazyLock;

use super::super::node::Node;
use super::inputs::{INPUTS, Inputs};
use crate::rules::connect_four::Size;

/// The units in each layer.
pub const UNITS: usize = 48;

/// A number for each unit of a layer.
pub type LayerVector = [f32; UNITS];

/// The integer that stands for a weight of 1 in a file.
const SCALE: f32 = 1024.0;

/// The weights for one kind of board and one of its players.
#[derive(Clone, Debug)]
pub struct Network {
    /// A row for each input, then those that the constants of this type name.
    pub rows: Vec<LayerVector>,
}

/// The network's outputs for a position, and the activations that a trainer needs.
#[cfg_attr(not(feature = "training"), expect(dead_code))]
#[derive(Clone, Debug)]
pub struct Prediction {
    /// What the player to move scores, from 0 to 1.
    pub score: f32,
    /// How likely each column with room is to be played, from left to right.
    pub shares: Vec<f32>,
    /// The first layer, for each of those columns.
    pub columns: Vec<LayerVector>,
    /// The sum of `columns`.
    pub all_columns: LayerVector,
    /// The second layer.
    pub board: LayerVector,
}

impl Network {
    /// The first of the rows that lead from each unit of the first layer to the second.
    pub const LINKS: usize = INPUTS;
    /// The row that rates a move from its column's units.
    pub const MOVE: usize = Self::LINKS + UNITS;
    /// The row that gives the score from the second layer.
    pub const SCORE: usize = Self::MOVE + 1;
    /// The number of rows.
    pub const ROWS: usize = Self::SCORE + 1;

    /// The compiled-in network for a position.
    ///
    /// 7x6 has a file to itself, and all other sizes share one. Each file has two networks, since
    /// the ending favors one player: first for an even number of empty cells, then for an odd one.
    pub(super) fn built_in(node: &Node) -> &'static Self {
        static STANDARD: LazyLock<Vec<Network>> = LazyLock::new(|| {
            Network::read_all(include_bytes!("../../../../../assets/connect-four-chances-7x6.bin"))
        });
        static OTHERS: LazyLock<Vec<Network>> = LazyLock::new(|| {
            Network::read_all(include_bytes!(
                "../../../../../assets/connect-four-chances-others.bin"
            ))
        });
        let networks = if node.grid.size == Size::STANDARD { &STANDARD } else { &OTHERS };
        &networks[(node.grid.area - node.played()) as usize % 2]
    }

    fn read_all(bytes: &[u8]) -> Vec<Self> {
        let weight = |&bytes: &[u8; 2]| f32::from(i16::from_le_bytes(bytes)) / SCALE;
        let weights: Vec<f32> = bytes.as_chunks().0.iter().map(weight).collect();
        let rows: &[LayerVector] = weights.as_chunks().0;
        rows.chunks_exact(Self::ROWS).map(|rows| Self { rows: rows.to_vec() }).collect()
    }

    /// The weights as a file has them: little-endian integers of 16 bits.
    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter();
        weights.flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
    }

    /// Runs the network.
    pub fn predict(&self, inputs: &Inputs) -> Prediction {
        let columns: Vec<LayerVector> =
            inputs.columns().map(|inputs| activated(self.sum(inputs))).collect();
        let mut all_columns = [0.0; UNITS];
        for column in &columns {
            add_scaled(&mut all_columns, column, 1.0);
        }

        let mut board = self.sum(inputs.board());
        for (link, &unit) in self.rows[Self::LINKS..].iter().zip(&all_columns) {
            add_scaled(&mut board, link, unit);
        }
        let board = activated(board);
        let odds = exp(dot(&board, &self.rows[Self::SCORE]));
        let score = odds / (1.0 + odds);
        Prediction { score, shares: self.shares(&columns), columns, all_columns, board }
    }

    fn shares(&self, columns: &[LayerVector]) -> Vec<f32> {
        let odds_of = |column| exp(dot(column, &self.rows[Self::MOVE]));
        let odds: Vec<f32> = columns.iter().map(odds_of).collect();
        let total: f32 = odds.iter().sum();
        odds.into_iter().map(|odds| odds / total).collect()
    }

    fn sum(&self, inputs: &[u16]) -> LayerVector {
        let mut sum = [0.0; UNITS];
        for &input in inputs {
            add_scaled(&mut sum, &self.rows[usize::from(input)], 1.0);
        }
        sum
    }
}

/// Adds `row`, multiplied by `factor`, to `sum`.
#[inline]
pub fn add_scaled(sum: &mut LayerVector, row: &LayerVector, factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

/// The sum of the products of two rows.
#[inline]
pub fn dot(left: &LayerVector, right: &LayerVector) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn activated(sums: LayerVector) -> LayerVector {
    sums.map(|sum| sum.max(0.0))
}

/// Nearly `e` to the power `x`, as `(1 + x/256)^256`. The last bits of `f32::exp` vary by platform.
fn exp(x: f32) -> f32 {
    let mut power = 1.0 + x.clamp(-30.0, 30.0) / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    power
}
