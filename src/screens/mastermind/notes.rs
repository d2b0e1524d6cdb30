//! The player's notes as the coach writes in them and shows them.

use ratatui::text::{Line, Span};

use crate::coach::mastermind as coach;
use crate::model::Notes;
use crate::rules::mastermind::{Color, PegNames};
use crate::ui::{Need, Panel, Theme, peg};

/// The cells for a label such as `Slot 1`, with the space after it.
const LABEL_WIDTH: usize = 7;

/// What each slot may still have, by the hints and by the player's own crosses.
pub struct Sheet {
    pub reasoned: coach::Notes,
    pub own: Notes,
    pub names: PegNames,
}

impl Sheet {
    fn allows(&self, slot: usize, color: Color) -> bool {
        let size = self.reasoned.size();
        self.reasoned.allows(slot, color) && !self.own.is_crossed(size, color, Some(slot))
    }

    /// Adds a row of pegs for each slot, and the colors that are known but not yet placed.
    pub fn add_grid<A: Copy>(&self, panel: &mut Panel<A>, theme: &Theme) {
        let size = self.reasoned.size();
        let is_wide = LABEL_WIDTH + 3 * size.colors() <= panel.width.into();
        let row = |slot: usize| {
            let mut line = Line::from(Span::styled(format!("Slot {} ", slot + 1), theme.faint()));
            line.extend(size.palette().iter().map(|&color| {
                let mut cell = match self.allows(slot, color) {
                    true => peg::span(theme, color, &self.names),
                    false => Span::styled(" · ", theme.faint()),
                };
                if !is_wide {
                    cell.content = cell.content.chars().skip(1).take(1).chain([' ']).collect();
                }
                cell
            }));
            line
        };
        panel.lines(Need::High, (0..size.pegs()).map(row).collect()).headed("Still possible");
        if let Some(words) = self.reasoned.unplaced_in_words(self.names) {
            panel.say(Need::Medium, &format!("Still to place: {words}."), theme.faint());
        }
    }

    /// Adds the same in one line, for a narrow screen: `Slots: RB | G | RBY | RY`.
    pub fn add_line<A: Copy>(&self, panel: &mut Panel<A>, theme: &Theme) {
        let size = self.reasoned.size();
        let of_slot = |slot: usize| -> String {
            let colors = size.palette().iter().filter(|&&color| self.allows(slot, color));
            colors.map(|&color| self.names.symbol(color)).collect()
        };
        let slots: Vec<String> = (0..size.pegs()).map(of_slot).collect();
        panel.labeled(Need::High, "Slots:", &slots.join(" | "), theme);
    }
}
