use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Action, Phase, PuzzleScreen};
use crate::rules::connect_four::{Player, Size};
use crate::screens::connect_four::board::Trim;
use crate::screens::connect_four::stage;
use crate::ui::canvas::Canvas;
use crate::ui::flow::{Flow, Remark};
use crate::ui::layout::Words;
use crate::ui::spots::Spots;
use crate::ui::theme::{Role, Theme};
use crate::ui::{disc, text};

const REMARK_ROWS: u16 = 7;

pub fn draw(screen: &PuzzleScreen, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let (geometry, words) = stage::arrange(area, Size::STANDARD, Trim::Numbers, &theme);
    let scratch = &screen.scratch;
    let mut board = if screen.can_drop() { scratch.board_with_cursor() } else { scratch.board() };
    board.advised = screen.hint;
    board.draw(canvas, &geometry);
    for column in Size::STANDARD.columns() {
        if screen.can_drop() {
            spots.click(geometry.column_area(column), Action::DropIn(column));
            spots.hover(geometry.column_area(column), Action::Aim(column));
        } else {
            spots.click(geometry.column_area(column), Action::Follow);
        }
    }

    let (Words::Panel(place) | Words::Status(place)) = words;
    let mut flow = Flow::new(place);
    let Some(player) = screen.puzzle.as_ref().map(|puzzle| puzzle.game().position().to_move())
    else {
        return flow.say(canvas, "Making a puzzle…", theme.faint());
    };
    if let Words::Panel(_) = words {
        flow.gap();
        flow.line(canvas, task(screen, &theme, player));
        flow.gap();
        flow.line(canvas, progress(screen, &theme));
        flow.gap();
        say(screen, canvas, flow.take(REMARK_ROWS), player);
        flow.heading(canvas, "Result");
        flow.say(canvas, &(text::capitalized(screen.trial.standing()) + "."), theme.faint());
    } else {
        let row = flow.take(1);
        canvas.line(row, task(screen, &theme, player));
        canvas.line(row, progress(screen, &theme).right_aligned());
        say(screen, canvas, flow.free, player);
    }
}

fn task(screen: &PuzzleScreen, theme: &Theme, player: Player) -> Line<'static> {
    if screen.phase == Phase::Solved {
        return Span::styled(" Solved ", theme.badge(Role::Good)).into();
    }
    let words = format!(" {} wins in {}", text::capitalized(player), screen.win_in());
    vec![disc::span(theme, player), Span::styled(words, theme.strong(Role::PlayerText(player)))]
        .into()
}

/// A mark for each of the player's moves: made, or still to find.
fn progress(screen: &PuzzleScreen, theme: &Theme) -> Line<'static> {
    let mark = |index: usize| match index < screen.moves_made() {
        true => Span::styled("✓ ", theme.strong(Role::Good)),
        false => Span::styled("◇ ", theme.faint()),
    };
    (0..screen.win_in()).map(mark).collect()
}

fn say(screen: &PuzzleScreen, canvas: &mut Canvas, area: Rect, player: Player) {
    let mut flow = Flow::new(area);
    let hint = screen.hint.map(|column| Remark::toned(Role::Good, format!("Try column {column}.")));
    if let Some(remark) = screen.remark.as_ref().or(hint.as_ref()) {
        flow.remark(canvas, remark);
    }
    let has_line = screen.scratch.next_in_line().is_some();
    let guidance = match screen.phase {
        Phase::Missed if has_line => "The numbers show best play from here.".to_owned(),
        Phase::Revealed if has_line => "The numbers show the solution.".to_owned(),
        Phase::Revealed => "That is the solution.".to_owned(),
        _ if screen.remark.is_some() || hint.is_some() => return,
        Phase::Solved if screen.trial.result().is_clean() => {
            "Well played: no slip, no hint.".into()
        }
        Phase::Solved => "You found the win.".to_owned(),
        Phase::Choosing if screen.moves_made() == 0 => format!(
            "You are {player}. Make four in a row in {} moves, against the best defense. \
             Only one first move does it.",
            screen.win_in()
        ),
        Phase::Choosing => "Your move.".to_owned(),
        _ => return,
    };
    flow.remark(canvas, &Remark::plain(guidance));
}
