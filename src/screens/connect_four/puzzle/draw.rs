use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lesson::Lesson;
use super::solving::{Phase, Solving};
use super::{Action, PuzzleScreen, State};
use crate::rules::connect_four::{Position, Size};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Geometry, Trim};
use crate::screens::connect_four::{playout, stage};
use crate::ui::{Canvas, Flow, Need, Role, Sheet, Spots, TextArea, Theme, disc, text};

/// The rows at the foot of the panel: a gap, the heading of the result, and its words.
const RESULT_ROWS: u16 = 4;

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
    let mut sheet = Sheet::new(place.width);
    match scene.message {
        Some(message) => sheet.message(message, &theme),
        None => write(solving, &theme, &mut sheet),
    }
    if let TextArea::Panel(_) = text_area {
        flow.gap();
        flow.line(canvas, task(solving, &theme));
        flow.line(canvas, progress(solving, &theme));
        flow.gap();
        let has_room_for_result = sheet.height() as u16 + RESULT_ROWS <= flow.free.height;
        let footer = if has_room_for_result || solving.is_over() { RESULT_ROWS } else { 0 };
        sheet.draw(canvas, flow.take(flow.free.height.saturating_sub(footer)), spots);
        flow.gap();
        flow.heading(canvas, "Result");
        flow.say(canvas, &(text::capitalized(screen.run.standing()) + "."), theme.faint());
    } else {
        let row = flow.take(1);
        canvas.line(row, task(solving, &theme));
        canvas.line(row, progress(solving, &theme).right_aligned());
        sheet.draw(canvas, flow.free, spots);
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
        if let Some(hint) = &solving.hint {
            hint.show_on(&mut diagram);
        }
        diagram.draw(canvas, geometry);
        board.add_spots(geometry, spots);
    } else if let Some((playout, lesson)) = solving.demonstration() {
        let mut diagram = lesson.diagram(playout);
        if canvas.now < board.at_rest_from() {
            // The player's own disc is still on its way down.
            diagram.falls = board.diagram(solving.game()).falls;
        }
        diagram.draw(canvas, geometry);
        spots.click(geometry.area(), playout::Action::Step(1).into());
    } else {
        board.diagram(solving.game()).draw(canvas, geometry);
    }
}

fn task(solving: &Solving, theme: &Theme) -> Line<'static> {
    if let Phase::Solved { .. } = solving.phase {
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

fn write(solving: &Solving, theme: &Theme, sheet: &mut Sheet<Action>) {
    if let Some(verdict) = &solving.verdict {
        sheet.message(verdict, theme);
    }
    if let Some((playout, lesson)) = solving.demonstration() {
        if solving.is_over() {
            write_solution(solving, lesson, theme, sheet);
        } else {
            // The idea is not named, since it may be that of the move that is still to be found.
            sheet.paragraph(Need::Always, &lesson.continuation.words, Style::new());
        }
        sheet.paragraph(Need::High, &playout.caption(), theme.faint());
    } else if solving.can_drop() {
        write_task(solving, theme, sheet);
    }
}

fn write_solution(solving: &Solving, lesson: &Lesson, theme: &Theme, sheet: &mut Sheet<Action>) {
    let Some(idea) = lesson.idea else { return };
    let title = format!("The idea: {}", idea.title().to_lowercase());
    let words = format!("Column {} wins. {}", solving.puzzle.solution(), lesson.continuation.words);
    sheet.paragraph(Need::Always, &title, theme.strong(Role::Accent));
    sheet.paragraph(Need::Always, &words, Style::new());
    sheet.paragraph(Need::Low, idea.meaning(), theme.faint());
}

fn write_task(solving: &Solving, theme: &Theme, sheet: &mut Sheet<Action>) {
    if let Some(hint) = &solving.hint {
        hint.write(theme, sheet);
    } else if solving.moves_made() == 0 {
        let task = format!(
            "You are {}. Make four in a row in {} moves, against the best defense. \
             Only one first move does it.",
            solving.game().position().to_move(),
            solving.puzzle.win_in()
        );
        sheet.paragraph(Need::Always, &task, Style::new());
    } else if solving.verdict.is_none() {
        sheet.paragraph(Need::Always, "Your move.", Style::new());
    }
}
