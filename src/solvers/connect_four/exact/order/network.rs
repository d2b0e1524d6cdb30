//! The learned move order: two networks with one hidden layer each, in 16-bit integers.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::super::bits::Word;
use super::super::cpu::{HIDDEN, HiddenVector, InstructionSet};
use super::Ranks;
use super::features::{Features, INPUTS, InputSink};
use crate::rules::connect_four::Rules;

/// The weights of the move order.
///
/// The network for an even number of empty cells comes first, and then the one for an odd number.
/// Each has a row for each input, and then the row of output weights.
#[derive(Debug)]
pub struct Network(Cow<'static, [HiddenVector]>);

/// A file of weights, aligned so that its rows can be read in place.
#[repr(align(64))]
struct WeightsFile<Bytes: ?Sized>(Bytes);

static STANDARD_FILE: &WeightsFile<[u8]> =
    &WeightsFile(*include_bytes!("../../../../../assets/connect-four-order-7x6.bin"));
static OTHERS_FILE: &WeightsFile<[u8]> =
    &WeightsFile(*include_bytes!("../../../../../assets/connect-four-order-others.bin"));

impl Network {
    const ROWS_PER_PARITY: usize = INPUTS + 1;

    /// The compiled-in weights for `rules`. Only lines of four have any.
    pub(in super::super) fn of(rules: Rules) -> Option<&'static Self> {
        static STANDARD: LazyLock<Option<Network>> =
            LazyLock::new(|| Network::in_place(STANDARD_FILE));
        static OTHERS: LazyLock<Option<Network>> = LazyLock::new(|| Network::in_place(OTHERS_FILE));
        if rules == Rules::STANDARD {
            STANDARD.as_ref()
        } else if rules.line_length() == 4 {
            OTHERS.as_ref()
        } else {
            None
        }
    }

    /// Borrows the rows from `file`. Copying them would take as long as solving hundreds of endgames.
    fn in_place(file: &'static WeightsFile<[u8]>) -> Option<Self> {
        // SAFETY: a row is only integers, so any bytes are one.
        let (_, rows, _) = unsafe { file.0.align_to::<HiddenVector>() };
        if cfg!(target_endian = "little") && rows.len() == 2 * Self::ROWS_PER_PARITY {
            Some(Self(Cow::Borrowed(rows)))
        } else {
            Self::from_bytes(&file.0)
        }
    }

    /// Reads rows of little-endian numbers. `None` if there are not as many as the network has.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let row = |bytes: &[u8; 2 * HIDDEN]| {
            HiddenVector(std::array::from_fn(|unit| {
                i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]])
            }))
        };
        (bytes.len() == 2 * Self::ROWS_PER_PARITY * size_of::<HiddenVector>())
            .then(|| Self(bytes.as_chunks().0.iter().map(row).collect()))
    }

    /// Rates each child by how soon it should be tried.
    #[inline(always)]
    pub(in super::super) fn rank<W: Word>(
        &self,
        cpu: impl InstructionSet,
        features: &Features<'_, W>,
        ranks: &mut Ranks,
    ) {
        let rows = &self.0[features.parity() * Self::ROWS_PER_PARITY..][..Self::ROWS_PER_PARITY];
        let mut shared = Accumulator { cpu, rows, sum: HiddenVector([0; HIDDEN]) };
        features.position(&mut shared);
        for (index, rank) in ranks.iter_mut().enumerate().take(features.child_count()) {
            let mut hidden = shared;
            features.child(index, &mut hidden);
            // The shift makes the output fit in a rank.
            *rank = cpu.output(&hidden.sum, &rows[INPUTS]) >> 6;
        }
    }
}

/// The hidden layer before activation, to which the row of each active input is added.
#[derive(Clone, Copy)]
struct Accumulator<'a, C> {
    cpu: C,
    rows: &'a [HiddenVector],
    sum: HiddenVector,
}

impl<C: InstructionSet> InputSink for Accumulator<'_, C> {
    #[inline(always)]
    fn set(&mut self, input: usize) {
        self.cpu.add_row(&mut self.sum, &self.rows[input]);
    }
}
