//! The learned move order: for each player, one hidden layer in 16-bit integers.

use std::sync::LazyLock;

use super::super::children::Child;
use super::super::cpu::Cpu;
use super::super::node::Node;
use super::super::row::{HIDDEN, Row};
use super::Ranks;
use super::features::{INPUTS, Inputs, Survey};

/// The weights. For red and then yellow: a row for each input, then the row of output weights.
#[derive(Debug)]
pub struct Network(Box<[Row]>);

impl Network {
    const ROWS_PER_PLAYER: usize = INPUTS + 1;

    /// The weights that are compiled in.
    pub fn built_in() -> Option<&'static Self> {
        static NETWORK: LazyLock<Option<Network>> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../../assets/connect-four-order.bin"))
        });
        NETWORK.as_ref()
    }

    /// Reads rows of little-endian numbers. `None` if there are not as many as the network has.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let row = |bytes: &[u8; 2 * HIDDEN]| {
            Row(std::array::from_fn(|unit| {
                i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]])
            }))
        };
        (bytes.len() == 2 * Self::ROWS_PER_PLAYER * size_of::<Row>())
            .then(|| Self(bytes.as_chunks().0.iter().map(row).collect()))
    }

    /// Rates each child by how soon it should be tried.
    #[inline(always)]
    pub(in super::super) fn rank<C: Cpu<u64>>(
        &self,
        cpu: C,
        parent: &Node<u64>,
        target: i32,
        children: &[Child<u64>],
        ranks: &mut Ranks,
    ) {
        let player = (parent.ply & 1) as usize;
        let rows = &self.0[player * Self::ROWS_PER_PLAYER..][..Self::ROWS_PER_PLAYER];
        let survey = Survey::new(cpu, parent, children);
        let mut shared = Hidden { cpu, rows, sum: Row([0; HIDDEN]) };
        survey.position(parent, target, &mut shared);
        for (index, child) in children.iter().enumerate() {
            let mut hidden = shared;
            survey.child(parent, target, index, child, &mut hidden);
            // The shift makes the output fit in a rank.
            ranks[index] = cpu.output(&hidden.sum, &rows[INPUTS]) >> 6;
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

impl<C: Cpu<u64>> Inputs for Hidden<'_, C> {
    #[inline(always)]
    fn set(&mut self, input: usize) {
        self.cpu.add_row(&mut self.sum, &self.rows[input]);
    }
}
