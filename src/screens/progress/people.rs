//! The people whom the player has met, and the score against each.

use ratatui::layout::Rect;

use super::{Action, charts};
use crate::model::{Opponent, Results};
use crate::ui::{Canvas, Flow, Focus, Spots, layout, text};

/// The counts and a short bar take the rest of a row.
const BESIDE_THE_NAME: u16 = 26;
const WIDEST_NAME: u16 = 24;

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    people: &[Opponent],
    chosen: usize,
    spots: &mut Spots<Action>,
) {
    let mut flow = Flow::new(area);
    flow.take(u16::from(area.height > 16));
    let table = flow.take(people.len().min(usize::from(area.height)) as u16 + 1);
    let rows = Rect { y: table.y + 1, height: table.height - 1, ..table };
    let first = layout::scroll_to(chosen, people.len(), rows.height.into());
    let mut shown = Vec::new();
    for ((index, person), place) in people.iter().enumerate().skip(first).zip(rows.rows()) {
        let name = text::cut(person.name.as_str(), WIDEST_NAME.min(area.width - BESIDE_THE_NAME));
        let Results { won, drawn, lost, .. } = person.results;
        shown.push((
            format!("{} {name}", if index == chosen { "▸" } else { " " }),
            [won, drawn, lost],
        ));
        spots.click(place, if index == chosen { Action::Opponent } else { Action::Select(index) });
    }
    // The last cell of a row is for the arrows that tell of more.
    let names = ["Against", "won", "drawn", "lost"];
    charts::draw_table(canvas, Rect { width: table.width - 1, ..table }, names, &shown);
    Focus::Row
        .claim(canvas.buffer, Rect { y: rows.y + (chosen - first) as u16, height: 1, ..rows });
    canvas.tell_of_more(rows, first, people.len());
}
