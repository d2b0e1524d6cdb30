use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::solving::{Phase, Solving};
use super::{Action, PuzzleScreen, State};
use crate::model::PuzzleRun;
use crate::rules::connect_four::{Position, Size};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Geometry, Trim};
use crate::screens::connect_four::stage;
use crate::ui::{Canvas, Flow, Message, Role, Spots, TextArea, Theme, disc, text};

const MESSAGE_ROWS: u16 = 7;

pub fn draw(screen: &PuzzleScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let size = screen.solving().map_or(Size::STANDARD, |solving| solving.game().size());
    let (geometry, text_area) = stage::arrange_wordy(scene.area, size, Trim::Numbers, &theme);
    let (TextArea::Panel(place) | TextArea::Status(place)) = text_area;
    let mut flow = Flow::new(place);
    let solving = match &screen.state {
        State::Solving(solving) => solving,
        State::Making(puzzle) => {
            Diagram::new(Position::new(size)).draw(canvas, &geometry);
            return flow.say(canvas, puzzle.status("Making a puzzle…"), theme.faint());
        }
    };
    draw_board(solving, canvas, &geometry, spots);
    if let TextArea::Panel(_) = text_area {
        flow.gap();
        flow.line(canvas, task(solving, &theme));
        flow.gap();
        flow.line(canvas, progress(solving, &theme));
        flow.gap();
        say(solving, &screen.run, scene, canvas, flow.take(MESSAGE_ROWS));
        flow.heading(canvas, "Result");
        flow.say(canvas, &(text::capitalized(screen.run.standing()) + "."), theme.faint());
    } else {
        let row = flow.take(1);
        canvas.line(row, task(solving, &theme));
        canvas.line(row, progress(solving, &theme).right_aligned());
        say(solving, &screen.run, scene, canvas, flow.free);
    }
}

fn draw_board(
    solving: &Solving,
    canvas: &mut Canvas,
    geometry: &Geometry,
    spots: &mut Spots<Action>,
) {
    let Solving { board, .. } = solving;
    if solving.can_drop() {
        let mut diagram = board.diagram_with_cursor(solving.game());
        diagram.advised = solving.hint();
        diagram.draw(canvas, geometry);
        board.add_spots(geometry, spots);
    } else {
        board.diagram(solving.game()).draw(canvas, geometry);
        spots.click(geometry.area(), Action::Follow);
    }
}

fn task(solving: &Solving, theme: &Theme) -> Line<'static> {
    if let Phase::Solved = solving.phase {
        return Span::styled(" Solved ", theme.badge(Role::Good)).into();
    }
    let player = solving.puzzle.game().position().to_move();
    let words = format!(" {} wins in {}", text::capitalized(player), solving.puzzle.win_in());
    vec![disc::span(theme, player), Span::styled(words, theme.strong(Role::PlayerText(player)))]
        .into()
}

/// A mark for each of the player's moves: made, or still to find.
fn progress(solving: &Solving, theme: &Theme) -> Line<'static> {
    let made = Span::styled("✓ ", theme.strong(Role::Good));
    let to_find = Span::styled("◇ ", theme.faint());
    let mark = |index| if index < solving.moves_made() { made.clone() } else { to_find.clone() };
    (0..solving.puzzle.win_in()).map(mark).collect()
}

fn say(solving: &Solving, run: &PuzzleRun, scene: &Scene, canvas: &mut Canvas, area: Rect) {
    let mut flow = Flow::new(area);
    let hint =
        solving.hint().map(|column| Message::toned(Role::Good, format!("Try column {column}.")));
    let message = scene.message.or(solving.verdict.as_ref()).or(hint.as_ref());
    if let Some(message) = message {
        flow.message(canvas, message);
    }
    let has_line = solving.board.next_in_line().is_some();
    let guidance = match solving.phase {
        Phase::Missed { .. } if has_line => "The numbers show best play from here.",
        Phase::Revealed { .. } if has_line => "The numbers show the solution.",
        Phase::Revealed { .. } => "That is the solution.",
        _ if message.is_some() => return,
        Phase::Solved if run.result().is_clean() => "Well played: no slip, no hint.",
        Phase::Solved => "You found the win.",
        Phase::Choosing { .. } if solving.moves_made() == 0 => &format!(
            "You are {}. Make four in a row in {} moves, against the best defense. \
             Only one first move does it.",
            solving.game().position().to_move(),
            solving.puzzle.win_in()
        ),
        Phase::Choosing { .. } => "Your move.",
        _ => return,
    };
    flow.message(canvas, &Message::plain(guidance));
}
