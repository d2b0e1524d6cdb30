//! The board that is being set up, and whether it is possible.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, EditorScreen, Reachability};
use crate::rules::connect_four::{Grid, Player};
use crate::rules::words::counted;
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Trim};
use crate::screens::connect_four::ordering;
use crate::screens::connect_four::stage;
use crate::solvers::connect_four::OrderError;
use crate::ui::{
    Canvas, Focus, Message, Need, Panel, Role, Spots, TextArea, Theme, disc, layout, text,
};

const TIP: &str = "Type each column from the bottom up with r and y, and Tab for the next. \
                   The arrows or a click choose any cell. A board can be pasted too.";

pub fn draw(screen: &EditorScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let grid = screen.shown();
    let (geometry, text_area) =
        stage::arrange_wordy(scene.area, grid.size(), Trim::Numbers, &theme);
    let mut diagram = Diagram::of_grid(grid);
    if screen.size_on_offer.is_none() {
        diagram.cell_cursor = Some(screen.draft.cursor());
        diagram.faults = screen.reachability.faults().to_vec();
        for cell in grid.size().all_cells() {
            spots.click(geometry.cell_area(cell), Action::Cycle(cell));
        }
    }
    diagram.draw(canvas, &geometry);
    if let Some(cell) = diagram.cell_cursor {
        Focus::Place.claim(canvas.buffer, layout::centered(geometry.cell_area(cell), 1, 1));
    }

    let message = scene.message.cloned().unwrap_or_else(|| remark(screen));
    let place = text_area.place();
    let mut panel = Panel::new(place.width);
    let (headline, counts) = (headline(screen, &theme), counts(&grid, &theme));
    if let TextArea::Panel(_) = text_area {
        panel.gap();
        panel.lines(Need::High, vec![headline, Line::default(), counts, Line::default()]);
        panel.message(&message, &theme);
        panel.fill();
        panel.say(Need::Low, TIP, theme.faint()).headed("From a photo");
    } else {
        // Where the rows are few, what is wrong gets them all.
        let is_possible = matches!(screen.reachability, Reachability::Possible(_));
        let need = if is_possible && scene.message.is_none() { Need::Always } else { Need::High };
        panel.line(need, panel.spread(headline, counts));
        panel.message(&message, &theme);
    }
    panel.draw(canvas, place, spots);
}

fn headline(screen: &EditorScreen, theme: &Theme) -> Line<'static> {
    let grid = screen.shown();
    let words = text::capitalized(grid.status());
    match &screen.reachability {
        _ if screen.size_on_offer.is_some() => Span::styled("Size", Style::new().bold()).into(),
        Reachability::Refused(OrderError::OutOfBudget(_)) => {
            Span::styled("Undecided", theme.strong(Role::Caution)).into()
        }
        Reachability::Refused(_) => {
            Span::styled("Not possible", theme.strong(Role::Caution)).into()
        }
        _ if grid.is_over() && grid.winner().is_none() => {
            Span::styled(words, Style::new().bold()).into()
        }
        _ => {
            let player = grid.winner().unwrap_or(grid.to_move());
            let words = Span::styled(words, theme.strong(Role::PlayerText(player)));
            vec![disc::span(theme, player), " ".into(), words].into()
        }
    }
}

/// `● 5 red  ● 4 yellow`.
fn counts(grid: &Grid, theme: &Theme) -> Line<'static> {
    let count = |player| format!(" {} {player}", grid.count(player));
    Line::from(vec![
        disc::span(theme, Player::Red),
        count(Player::Red).into(),
        " ".into(),
        disc::span(theme, Player::Yellow),
        count(Player::Yellow).into(),
    ])
}

/// What there is to say about the board, where no message is.
fn remark(screen: &EditorScreen) -> Message {
    if screen.size_on_offer.is_some() {
        return match screen.draft.grid().discs().count() - screen.shown().discs().count() {
            0 => Message::plain("The discs stay where they are, from the bottom left."),
            lost => {
                let words = format!("This size leaves out {}.", counted(lost, "disc", "discs"));
                Message::toned(Role::Caution, words)
            }
        };
    }
    match &screen.reachability {
        Reachability::Searching(search) => Message::plain(search.status(ordering::WAITING)),
        Reachability::Possible(game) if game.moves().is_empty() => {
            Message::plain("The board is empty. Red moves first.")
        }
        Reachability::Possible(game) => Message::plain(format!("These moves lead here: {game}")),
        Reachability::Refused(cause) => Message::plain(text::capitalized(cause) + "."),
    }
}
