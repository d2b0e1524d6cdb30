//! The guide: a network that forecasts, for each move, whether it proves a claim and at what cost.
//! A poor forecast costs time, never correctness.
//!
//! Each column has a vector of units, which starts as the sum of the rows of its inputs. Each layer
//! adds to it what it makes of the column, of its two neighbors and of the whole board. All columns
//! share their weights, so one network serves every size. It computes in integers.

pub mod forecast;
pub mod inputs;

use std::sync::LazyLock;

use super::cpu::{HIDDEN, HiddenVector, InstructionSet, PairedRows, Row, SCALE_BITS, weights};
use super::grid::MAX_WIDTH;
use crate::rules::connect_four::Rules;
use forecast::Forecast;
use inputs::{INPUTS, Inputs};

/// A third layer saves no nodes.
pub const LAYERS: usize = 2;
/// A layer has a row for each unit of the left neighbor, the column, the right neighbor and the
/// board, in that order, and then its bias.
pub const LAYER_ROWS: usize = 4 * HIDDEN + 1;
/// The last rows give the odds, the proof and the disproof of a forecast.
pub const OUTPUTS: usize = 3;
/// The rows of the inputs, of the layers and of the outputs, in the order of the asset.
pub const ROWS: usize = INPUTS + LAYERS * LAYER_ROWS + OUTPUTS;
/// The board's units are the sum of the columns' over this.
pub const BOARD_DIVISOR: i16 = 4;
/// This is added to both costs, so that an untrained network leaves everything to the plain search.
pub const BASE_COST: f32 = 3.0;

/// No unit exceeds 32, so that no sum overflows.
const MOST_ACTIVE: i32 = 32 << SCALE_BITS;

/// The weights of the guide.
#[derive(Debug)]
pub struct Guide<'a> {
    input_rows: &'a [Row],
    layers: Vec<Layer>,
    outputs: &'a [Row],
}

#[derive(Debug)]
struct Layer {
    columns: Vec<PairedRows>,
    board: Vec<PairedRows>,
    bias: [i32; HIDDEN],
}

/// The units of each column, with a column of zeros beyond each edge.
type Columns = [[i16; HIDDEN]; MAX_WIDTH + 2];

impl Guide<'static> {
    /// The compiled-in weights for `rules`. Only lines of four have any.
    pub(super) fn of(rules: Rules) -> Option<&'static Self> {
        static GUIDE: LazyLock<Guide> = LazyLock::new(|| {
            Guide::new(weights!("connect-four-guide.bin")).expect("the trainer writes every row")
        });
        (rules.line_length() == 4).then(|| &*GUIDE)
    }
}

impl<'a> Guide<'a> {
    /// `None` unless there are [`ROWS`] rows.
    pub fn new(rows: &'a [Row]) -> Option<Self> {
        if rows.len() != ROWS {
            return None;
        }
        let (input_rows, rest) = rows.split_at(INPUTS);
        let (layers, outputs) = rest.as_chunks::<LAYER_ROWS>();
        let layer = |rows: &[Row; LAYER_ROWS]| {
            let paired = |rows: &[Row]| rows.as_chunks().0.iter().map(PairedRows::new).collect();
            Layer {
                columns: paired(&rows[..3 * HIDDEN]),
                board: paired(&rows[3 * HIDDEN..4 * HIDDEN]),
                bias: rows[4 * HIDDEN].0.map(|weight| i32::from(weight) << SCALE_BITS),
            }
        };
        Some(Self { input_rows, layers: layers.iter().map(layer).collect(), outputs })
    }

    /// The forecast for the move in each column that has a bit in `wanted`.
    #[inline(never)]
    pub fn forecasts(
        &self,
        cpu: impl InstructionSet,
        inputs: &Inputs,
        wanted: u32,
    ) -> [Forecast; MAX_WIDTH] {
        cpu.run(
            #[inline(always)]
            || {
                let width = inputs.columns().len();
                let mut units: Columns = [[0; HIDDEN]; _];
                for (units, inputs) in units[1..].iter_mut().zip(inputs.columns()) {
                    let mut sum = HiddenVector([0; HIDDEN]);
                    for &input in inputs {
                        cpu.add_row(&mut sum, &self.input_rows[usize::from(input)]);
                    }
                    for (unit, sum) in units.iter_mut().zip(sum.0) {
                        *unit = sum.clamp(0, MOST_ACTIVE as i16);
                    }
                }
                for (index, layer) in self.layers.iter().enumerate() {
                    let needed = if index + 1 < LAYERS { (1 << width) - 1 } else { wanted };
                    units = layer.apply(cpu, &units, needed);
                }
                let mut forecasts = [Forecast::default(); MAX_WIDTH];
                for column in (0..width).filter(|column| wanted >> column & 1 == 1) {
                    forecasts[column] = self.read_out(cpu, &HiddenVector(units[column + 1]));
                }
                forecasts
            },
        )
    }

    #[inline(always)]
    fn read_out(&self, cpu: impl InstructionSet, units: &HiddenVector) -> Forecast {
        let scale = 1.0 / (1 << (2 * SCALE_BITS)) as f32;
        Forecast {
            odds: cpu.output(units, &self.outputs[0]) as f32 * scale,
            proof: cpu.output(units, &self.outputs[1]) as f32 * scale + BASE_COST,
            disproof: cpu.output(units, &self.outputs[2]) as f32 * scale + BASE_COST,
        }
    }
}

impl Layer {
    /// The next units of the columns that have a bit in `needed`. The others are zero.
    #[inline(always)]
    fn apply(&self, cpu: impl InstructionSet, units: &Columns, mut needed: u32) -> Columns {
        let mut board = [0; HIDDEN];
        for column in units {
            for (sum, unit) in board.iter_mut().zip(column) {
                *sum += unit;
            }
        }
        board.iter_mut().for_each(|sum| *sum /= BOARD_DIVISOR);
        let shared = cpu.add_products(self.bias, &board, &self.board);

        let mut next: Columns = [[0; HIDDEN]; _];
        while needed != 0 {
            let column = needed.trailing_zeros() as usize;
            needed &= needed - 1;
            let sums = cpu.add_products(shared, units[column..][..3].as_flattened(), &self.columns);
            for unit in 0..HIDDEN {
                let rounded = (sums[unit] + (1 << (SCALE_BITS - 1))) >> SCALE_BITS;
                let total = i32::from(units[column + 1][unit]) + rounded;
                next[column + 1][unit] = total.clamp(0, MOST_ACTIVE) as i16;
            }
        }
        next
    }
}
