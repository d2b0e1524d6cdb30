//! The guide in floating point, with the gradient of its loss.
//!
//! The columns of several positions stand in one list, with a column of zeros between two
//! positions. A column and its neighbors are then one slice, and a layer is one product of matrices.

use std::ops::Range;

use pegfall::rules::SeededRng;
use pegfall::solvers::connect_four::training::guide::{
    BASE_COST, BOARD_DIVISOR, HIDDEN, INPUTS, LAYER_ROWS, LAYERS, Lesson, OUTPUTS, ROWS,
};
use rand::RngExt;

use crate::matrix::{Matrix, add_product};
use crate::training::vectors::{Vector, ZERO, add_scaled, dot};

/// The rows of a layer that read the three columns, and those that read the board. The bias follows.
const COLUMN_ROWS: Range<usize> = 0..3 * HIDDEN;
const BOARD_ROWS: Range<usize> = 3 * HIDDEN..4 * HIDDEN;
const FIRST_OUTPUT: usize = ROWS - OUTPUTS;
const BOARD_SHARE: f32 = 1.0 / BOARD_DIVISOR as f32;

/// How much an error in either cost counts, beside one in the odds. The proof's chooses the move.
const COST_WEIGHTS: [f32; 2] = [0.4, 0.15];

/// The rows of the guide, in the order of its asset.
pub struct Model {
    pub rows: Vec<Vector>,
}

/// The units of a few positions after the inputs and after each layer.
struct Pass {
    /// Where each position's columns are.
    places: Vec<Range<usize>>,
    units: Vec<Vec<Vector>>,
}

impl Pass {
    /// The sum of each position's `vectors`, times `scale`.
    fn sums(&self, vectors: &[Vector], scale: f32) -> Vec<Vector> {
        let sum = |place: &Range<usize>| {
            let mut sum = ZERO;
            vectors[place.clone()].iter().for_each(|vector| add_scaled(&mut sum, scale, vector));
            sum
        };
        self.places.iter().map(sum).collect()
    }
}

fn layer_rows(layer: usize) -> Range<usize> {
    INPUTS + layer * LAYER_ROWS..INPUTS + (layer + 1) * LAYER_ROWS
}

impl Model {
    pub fn random(rng: &mut SeededRng) -> Self {
        let mut row = |spread: f32| std::array::from_fn(|_| rng.random_range(-spread..spread));
        Self {
            rows: (0..ROWS).map(|index| row(if index < INPUTS { 0.03 } else { 0.06 })).collect(),
        }
    }

    /// Each layer's weights the other way around, for passing slopes back.
    pub fn transposed(&self) -> Vec<Vec<Vector>> {
        let transpose = |layer: usize| {
            let rows = &self.rows[layer_rows(layer)];
            // A column is the right neighbor of its left neighbor.
            let blocks = [2, 1, 0, 3].into_iter();
            let row = |block: usize, unit: usize| {
                std::array::from_fn(|from| rows[block * HIDDEN + from][unit])
            };
            blocks.flat_map(|block| (0..HIDDEN).map(move |unit| row(block, unit))).collect()
        };
        (0..LAYERS).map(transpose).collect()
    }

    fn forward(&self, lessons: &[Lesson]) -> Pass {
        let (mut places, mut units) = (Vec::new(), vec![ZERO]);
        for lesson in lessons {
            places.push(units.len()..units.len() + lesson.inputs.columns().len());
            for inputs in lesson.inputs.columns() {
                let mut sum = ZERO;
                inputs
                    .iter()
                    .for_each(|&input| add_scaled(&mut sum, 1.0, &self.rows[usize::from(input)]));
                units.push(sum.map(|unit| unit.max(0.0)));
            }
            units.push(ZERO);
        }
        let mut pass = Pass { places, units: vec![units] };
        for layer in 0..LAYERS {
            let (rows, units) = (&self.rows[layer_rows(layer)], &pass.units[layer]);
            let mut shared = vec![rows[BOARD_ROWS.end]; lessons.len()];
            add_product(&mut shared, Matrix::of(&pass.sums(units, BOARD_SHARE)), &rows[BOARD_ROWS]);
            let mut next = units.clone();
            add_product(&mut next[1..units.len() - 1], Matrix::of(units), &rows[COLUMN_ROWS]);
            for (place, shared) in pass.places.iter().zip(&shared) {
                for column in &mut next[place.clone()] {
                    *column = std::array::from_fn(|unit| (column[unit] + shared[unit]).max(0.0));
                }
                next[place.end] = ZERO;
            }
            pass.units.push(next);
        }
        pass
    }

    /// Adds the gradient of the loss of `lessons`, and returns that loss.
    pub fn add_gradient(
        &self,
        transposed: &[Vec<Vector>],
        lessons: &[Lesson],
        gradient: &mut [Vector],
    ) -> f32 {
        let pass = self.forward(lessons);
        let last = &pass.units[LAYERS];
        let mut slopes = vec![ZERO; last.len()];
        let mut total = 0.0;
        for (lesson, place) in lessons.iter().zip(&pass.places) {
            let columns = lesson.moves.iter().map(|label| place.start + label.column);
            let outputs = |column: usize| {
                std::array::from_fn(|output| dot(&last[column], &self.rows[FIRST_OUTPUT + output]))
            };
            let (loss, by_move) =
                loss_and_slopes(lesson, &columns.clone().map(outputs).collect::<Vec<_>>());
            total += loss;
            for (column, by_output) in columns.zip(by_move) {
                for (row, slope) in (FIRST_OUTPUT..).zip(by_output) {
                    add_scaled(&mut slopes[column], slope, &self.rows[row]);
                    add_scaled(&mut gradient[row], slope, &last[column]);
                }
            }
        }
        for layer in (0..LAYERS).rev() {
            keep_active(&mut slopes, &pass.units[layer + 1]);
            slopes = pass_back(
                &pass,
                layer,
                &slopes,
                &transposed[layer],
                &mut gradient[layer_rows(layer)],
            );
        }
        keep_active(&mut slopes, &pass.units[0]);
        for (lesson, place) in lessons.iter().zip(&pass.places) {
            for (inputs, &slope) in lesson.inputs.columns().iter().zip(&slopes[place.clone()]) {
                inputs
                    .iter()
                    .for_each(|&input| add_scaled(&mut gradient[usize::from(input)], 1.0, &slope));
            }
        }
        total
    }
}

/// A unit that was cut off at zero passes no slope on.
fn keep_active(slopes: &mut [Vector], units: &[Vector]) {
    for (slope, &unit) in slopes.as_flattened_mut().iter_mut().zip(units.as_flattened()) {
        *slope = if unit > 0.0 { *slope } else { 0.0 };
    }
}

/// Adds the `gradient` of one layer, and returns the slopes of the units that it reads.
fn pass_back(
    pass: &Pass,
    layer: usize,
    slopes: &[Vector],
    transposed: &[Vector],
    gradient: &mut [Vector],
) -> Vec<Vector> {
    let (units, inner) = (&pass.units[layer], 1..slopes.len() - 1);
    let shared = pass.sums(slopes, 1.0);
    add_product(&mut gradient[COLUMN_ROWS], Matrix::of(units).transposed(), &slopes[inner.clone()]);
    add_product(
        &mut gradient[BOARD_ROWS],
        Matrix::of(&pass.sums(units, BOARD_SHARE)).transposed(),
        &shared,
    );
    shared.iter().for_each(|slope| add_scaled(&mut gradient[BOARD_ROWS.end], 1.0, slope));

    let mut before = slopes.to_vec();
    add_product(&mut before[inner], Matrix::of(slopes), &transposed[COLUMN_ROWS]);
    let mut boards = vec![ZERO; shared.len()];
    add_product(&mut boards, Matrix::of(&shared), &transposed[BOARD_ROWS]);
    for (place, board) in pass.places.iter().zip(&boards) {
        before[place.clone()].iter_mut().for_each(|slope| add_scaled(slope, BOARD_SHARE, board));
    }
    before
}

fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// The cross-entropy of the claim's odds, and the slope of the whole loss by each of `outputs`.
///
/// The claim's odds are the sum of its moves', as in a plan. The whole loss adds the cross-entropy
/// of each move's odds, and the squared error of the cost that came about.
fn loss_and_slopes(lesson: &Lesson, outputs: &[[f32; OUTPUTS]]) -> (f32, Vec<[f32; OUTPUTS]>) {
    let top = outputs.iter().map(|output| output[0]).fold(f32::MIN, f32::max);
    let sum: f32 = outputs.iter().map(|output| (output[0] - top).exp()).sum();
    let (expected, seen) = (chance(top + sum.ln()).clamp(1e-6, 1.0 - 1e-6), chance(lesson.odds));
    let mut slopes = Vec::with_capacity(outputs.len());
    for (label, &[odds, proof, disproof]) in lesson.moves.iter().zip(outputs) {
        let mut slope = [(expected - seen) * (odds - top).exp() / sum, 0.0, 0.0];
        if let Some(holds) = label.odds.map(chance) {
            slope[0] += chance(odds) - holds;
            if let Some(cost) = label.cost {
                slope[1] = COST_WEIGHTS[0] * holds * (proof + BASE_COST - cost);
                slope[2] = COST_WEIGHTS[1] * (1.0 - holds) * (disproof + BASE_COST - cost);
            }
        }
        slopes.push(slope);
    }
    (-(seen * expected.ln() + (1.0 - seen) * (1.0 - expected).ln()), slopes)
}
