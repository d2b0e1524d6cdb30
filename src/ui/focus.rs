//! Where the terminal's cursor rests, since a screen reader or a braille display follows it.
//!
//! Whatever can have the focus says so in its style, and so the claim goes wherever its text is
//! wrapped, scrolled or left out. The most urgent claim in the finished frame gets the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

/// A claim to the cursor. A later one is more urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The start of what there is to read.
    Words,
    /// The column, the cell, the slot or the tab.
    Place,
    /// The chosen entry of a list, or field of a form.
    Row,
    /// Where the next letter goes.
    Caret,
    /// A question or a notice.
    Alert,
}

/// The claims take the bits of a `Modifier` from here up, which ratatui leaves unused.
const FIRST_BIT: u16 = 11;
const CLAIMS: u16 = u16::MAX << FIRST_BIT;
const _: () = assert!(Modifier::all().bits() & CLAIMS == 0);

impl Focus {
    /// `style`, with this claim.
    pub fn on(self, style: Style) -> Style {
        style.add_modifier(Modifier::from_bits_retain(1 << (FIRST_BIT + self as u16)))
    }

    /// Claims what has been drawn in `area`.
    pub fn claim(self, buffer: &mut Buffer, area: Rect) {
        buffer.set_style(area, self.on(Style::new()));
    }

    /// Takes the claims out of a finished frame, and returns the place for the cursor: the first
    /// cell of the most urgent claim, or the first with a character in it if there is one.
    pub fn take(buffer: &mut Buffer) -> Option<Position> {
        let mut best = None;
        for (position, cell) in buffer.area.positions().zip(&mut buffer.content) {
            let bits = cell.modifier.bits();
            let Some(urgency) = (bits & CLAIMS).checked_ilog2() else { continue };
            cell.modifier = Modifier::from_bits_retain(bits & !CLAIMS);
            let rank = (urgency, cell.symbol() != " ");
            if best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, position));
            }
        }
        best.map(|(_, position)| position)
    }
}
