//! The learned move order: two networks with one hidden layer each, in 16-bit integers.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::super::bits::Word;
use super::super::cpu::InstructionSet;
use super::super::row::{HIDDEN, Row};
use super::Ranks;
use super::features::{INPUTS, Inputs, Survey};
use crate::rules::connect_four::Rules;

/// The weights. For an even and then an odd number of empty cells, which on 7x6 is for red and
/// then yellow: a row for each input, then the row of output weights.
#[derive(Debug)]
pub struct Network(Cow<'static, [Row]>);

/// A file of weights that lies in memory as rows do.
#[repr(align(64))]
struct WeightsFile<Bytes: ?Sized>(Bytes);

static STANDARD_FILE: &WeightsFile<[u8]> =
    &WeightsFile(*include_bytes!("../../../../../assets/connect-four-order-7x6.bin"));
static OTHERS_FILE: &WeightsFile<[u8]> =
    &WeightsFile(*include_bytes!("../../../../../assets/connect-four-order-others.bin"));

impl Network {
    const ROWS_PER_PARITY: usize = INPUTS + 1;

    /// The weights for 7x6 that are compiled in.
    pub fn built_in() -> Option<&'static Self> {
        static STANDARD: LazyLock<Option<Network>> =
            LazyLock::new(|| Network::in_place(STANDARD_FILE));
        STANDARD.as_ref()
    }

    /// The weights that serve `rules`. Only lines of four have any.
    pub(in super::super) fn of(rules: Rules) -> Option<&'static Self> {
        static OTHERS: LazyLock<Option<Network>> = LazyLock::new(|| Network::in_place(OTHERS_FILE));
        if rules == Rules::STANDARD {
            Self::built_in()
        } else if rules.line_length() == 4 {
            OTHERS.as_ref()
        } else {
            None
        }
    }

    /// Copying the weights would take as long as solving hundreds of endgames.
    fn in_place(file: &'static WeightsFile<[u8]>) -> Option<Self> {
        // SAFETY: a row is only integers, so any bytes are one.
        let (_, rows, _) = unsafe { file.0.align_to::<Row>() };
        if cfg!(target_endian = "little") && rows.len() == 2 * Self::ROWS_PER_PARITY {
            Some(Self(Cow::Borrowed(rows)))
        } else {
            Self::from_bytes(&file.0)
        }
    }

    /// Reads rows of little-endian numbers. `None` if there are not as many as the network has.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let row = |bytes: &[u8; 2 * HIDDEN]| {
            Row(std::array::from_fn(|unit| {
                i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]])
            }))
        };
        (bytes.len() == 2 * Self::ROWS_PER_PARITY * size_of::<Row>())
            .then(|| Self(bytes.as_chunks().0.iter().map(row).collect()))
    }

    /// Rates each child of the survey by how soon it should be tried.
    #[inline(always)]
    pub(in super::super) fn rank<W: Word>(
        &self,
        cpu: impl InstructionSet,
        survey: &Survey<'_, W>,
        ranks: &mut Ranks,
    ) {
        let rows = &self.0[survey.parity() * Self::ROWS_PER_PARITY..][..Self::ROWS_PER_PARITY];
        let mut shared = Hidden { cpu, rows, sum: Row([0; HIDDEN]) };
        survey.position(&mut shared);
        for (index, rank) in ranks.iter_mut().enumerate().take(survey.child_count()) {
            let mut hidden = shared;
            survey.child(index, &mut hidden);
            // The shift makes the output fit in a rank.
            *rank = cpu.output(&hidden.sum, &rows[INPUTS]) >> 6;
        }
    }
}

/// The hidden layer, as inputs are added to it.
#[derive(Clone, Copy)]
struct Hidden<'a, C> {
    cpu: C,
    rows: &'a [Row],
    sum: Row,
}

impl<C: InstructionSet> Inputs for Hidden<'_, C> {
    #[inline(always)]
    fn set(&mut self, input: usize) {
        self.cpu.add_row(&mut self.sum, &self.rows[input]);
    }
}
