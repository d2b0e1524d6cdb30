//! Arithmetic on rows of weights. Sums run in a fixed order, so that a seed gives one result.

use pegfall::solvers::connect_four::training::guide::HIDDEN;

pub type Vector = [f32; HIDDEN];
pub const ZERO: Vector = [0.0; HIDDEN];

#[inline(always)]
pub fn add_scaled(sum: &mut Vector, scale: f32, vector: &Vector) {
    for (sum, &value) in sum.iter_mut().zip(vector) {
        *sum = scale.mul_add(value, *sum);
    }
}

pub fn dot(left: &Vector, right: &Vector) -> f32 {
    // Sixteen sums side by side fill a vector register.
    let mut sums = [0.0_f32; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        sums = std::array::from_fn(|lane| left[lane].mul_add(right[lane], sums[lane]));
    }
    sums.iter().sum()
}
