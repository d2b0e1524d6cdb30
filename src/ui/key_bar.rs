//! The last row: what can be done now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::key_table::{Binding, KeyTable, Rank};
use super::spots::Spots;
use super::text;
use super::theme::{Role, Theme};

const GAP: u16 = 2;

/// Draws as many of the table's entries as fit, each whole, in the table's order.
pub fn draw<A: Copy>(canvas: &mut Canvas, area: Rect, table: &KeyTable<A>, spots: &mut Spots<A>) {
    let listed = table.bindings().iter().filter(|binding| binding.legend.rank != Rank::Unlisted);
    let mut entries: Vec<(usize, &Binding<A>, Line)> = listed
        .enumerate()
        .map(|(place, binding)| (place, binding, entry(binding, &canvas.theme)))
        .collect();

    // The help names whatever is left out, so it is the last to go.
    entries.sort_by_key(|(_, binding, _)| (binding.legend.label != "?", binding.legend.rank));
    let mut room = area.width + GAP;
    entries.retain(|(_, _, line)| {
        let left = room.checked_sub(line.width() as u16 + GAP);
        room = left.unwrap_or(room);
        left.is_some()
    });
    entries.sort_by_key(|&(place, ..)| place);

    let mut x = area.x;
    for (_, binding, line) in entries {
        let place = Rect::new(x, area.y, line.width() as u16, 1);
        canvas.line(place, line);
        if let [(_, command)] = binding.keys[..] {
            spots.click_for(place, command);
        }
        x = place.right() + GAP;
    }
}

fn entry<A>(binding: &Binding<A>, theme: &Theme) -> Line<'static> {
    let label = binding.legend.label_for(theme.ascii);
    let brief = &binding.legend.brief;
    if binding.legend.rank == Rank::Prominent {
        return Span::styled(format!(" {label} {brief} "), theme.badge(Role::Accent)).into();
    }
    let brief = format!(" {}", text::cut(brief, 24));
    Line::from(vec![
        Span::styled(label, theme.strong(Role::Accent)),
        Span::styled(brief, theme.faint()),
    ])
}
