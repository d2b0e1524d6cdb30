//! What the trainers of the exact solver's two networks share.

pub mod adam;
pub mod openings;
pub mod vectors;
