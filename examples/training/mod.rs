//! What the trainers of the exact solver's two networks share.

mod adam;
pub mod byte_weights;
pub mod openings;
pub mod vectors;
