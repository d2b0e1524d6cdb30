//! What the network computes on.

/// The number of hidden units.
pub const HIDDEN: usize = 64;

/// A number for each hidden unit.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Row(pub [i16; HIDDEN]);
