//! The form in which the solver holds a code.

use crate::rules::mastermind::{Code, Color, Size};

pub(super) const MAX_PEGS: usize = Size::MAX_PEGS;
pub(super) const MAX_COLORS: usize = Color::ALL.len();

/// A code in four bytes: a nibble per slot, the first slot highest, so that numbers sort as codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Packed(u32);

impl Packed {
    const fn shift(slot: usize) -> usize {
        4 * (MAX_PEGS - 1 - slot)
    }

    pub(super) fn from_colors(colors: impl IntoIterator<Item = usize>) -> Self {
        let pegs = colors.into_iter().enumerate();
        pegs.fold(Self::default(), |code, (slot, color)| code.with(slot, color))
    }

    #[inline]
    pub(super) const fn color(self, slot: usize) -> usize {
        (self.0 >> Self::shift(slot) & 0xf) as usize
    }

    #[inline]
    pub(super) const fn with(self, slot: usize, color: usize) -> Self {
        Self(self.0 & !(0xf << Self::shift(slot)) | (color as u32) << Self::shift(slot))
    }

    /// The code made of two that fill different slots.
    pub(super) const fn join(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// A bit for each color in the first `pegs` slots.
    #[inline]
    pub(super) fn color_bits(self, pegs: usize) -> u16 {
        (0..pegs).fold(0, |bits, slot| bits | 1 << self.color(slot))
    }

    pub(super) fn unpack(self, size: Size) -> Code {
        let slots: [Color; MAX_PEGS] = std::array::from_fn(|slot| Color::ALL[self.color(slot)]);
        Code::from_legal(&slots[..size.pegs()])
    }
}

impl From<Code> for Packed {
    fn from(code: Code) -> Self {
        Self::from_colors(code.colors().iter().map(|color| color.index()))
    }
}
