//! Products of matrices, in which training spends most of its time.

use pegfall::solvers::connect_four::training::guide::HIDDEN;

use crate::training::vectors::{Vector, add_scaled};

/// Vectors read as the rows of a matrix. A row that is read past its end goes on into the next.
#[derive(Clone, Copy)]
pub struct Matrix<'a> {
    values: &'a [f32],
    row_step: usize,
    column_step: usize,
}

impl<'a> Matrix<'a> {
    pub fn of(rows: &'a [Vector]) -> Self {
        Self { values: rows.as_flattened(), row_step: HIDDEN, column_step: 1 }
    }

    pub fn transposed(self) -> Self {
        Self { row_step: self.column_step, column_step: self.row_step, ..self }
    }
}

/// Adds `left` times `right` to `sums`.
pub fn add_product(sums: &mut [Vector], left: Matrix<'_>, right: &[Vector]) {
    // Four rows at a time stay in registers, and share each load from `right`.
    let (blocks, rest) = sums.as_chunks_mut::<4>();
    for (index, block) in blocks.iter_mut().enumerate() {
        add_to_rows(block, 4 * index, left, right);
    }
    for (index, sum) in rest.iter_mut().enumerate() {
        add_to_rows(std::array::from_mut(sum), 4 * blocks.len() + index, left, right);
    }
}

#[inline(always)]
fn add_to_rows<const N: usize>(
    rows: &mut [Vector; N],
    first: usize,
    left: Matrix<'_>,
    right: &[Vector],
) {
    let mut sums = *rows;
    for (column, vector) in right.iter().enumerate() {
        let start = first * left.row_step + column * left.column_step;
        let factors: [f32; N] = std::array::from_fn(|row| left.values[start + row * left.row_step]);
        for row in 0..N {
            add_scaled(&mut sums[row], factors[row], vector);
        }
    }
    *rows = sums;
}
