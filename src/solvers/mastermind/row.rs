//! The unit that the kernel works on.

/// How many codes are scored at once.
pub(super) const LANES: usize = 32;

/// One byte for each code of a block.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row(pub(super) [u8; LANES]);

impl Row {
    pub(super) const ZERO: Self = Self([0; LANES]);
}
