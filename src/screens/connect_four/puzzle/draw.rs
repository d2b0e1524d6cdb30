use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::ending::Ending;
use super::solving::Solving;
use super::{Action, PuzzleScreen, State};
use crate::coach::connect_four::PuzzleGoal;
use crate::model::{PuzzleRun, Topic};
use crate::rules::connect_four::{Position, Size};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Geometry, Trim};
use crate::screens::connect_four::{playout, stage};
use crate::ui::{Canvas, Flow, Need, Panel, Role, Spots, TextArea, Theme, disc, text};

/// The rows at the foot of the panel: a gap, the heading of the result, and its words.
const RESULT_ROWS: u16 = 4;

pub fn draw(screen: &PuzzleScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let size = screen.solving().map_or(Size::STANDARD, |solving| solving.game().size());
    let (geometry, text_area) = stage::arrange_wordy(scene.area, size, Trim::Numbers, &theme);
    let place = text_area.place();
    let mut flow = Flow::new(place);
    let solving = match &screen.state {
        State::Solving(solving) => solving,
        State::Making(puzzle) => {
            Diagram::new(Position::new(size)).draw(canvas, &geometry);
            return flow.say(canvas, puzzle.status("Making a puzzle…"), theme.faint());
        }
    };
    draw_board(solving, canvas, &geometry, spots);
    let mut panel = Panel::new(place.width);
    match scene.message {
        Some(message) => panel.message(message, &theme),
        None => write(solving, &screen.run, &theme, &mut panel),
    }
    if let TextArea::Panel(_) = text_area {
        flow.gap();
        flow.line(canvas, task(solving, &theme));
        flow.line(canvas, progress(solving, &theme));
        flow.gap();
        let has_room_for_result = panel.height() as u16 + RESULT_ROWS <= flow.free.height;
        let footer = if has_room_for_result || solving.is_over() { RESULT_ROWS } else { 0 };
        panel.draw(canvas, flow.take(flow.free.height.saturating_sub(footer)), spots);
        flow.gap();
        flow.heading(canvas, &result_heading(solving, &screen.run));
        flow.say(canvas, &text::capitalized(screen.run.standing()), theme.faint());
    } else {
        let row = flow.take(1);
        canvas.line(row, task(solving, &theme));
        canvas.line(row, progress(solving, &theme).right_aligned());
        panel.draw(canvas, flow.free, spots);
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
    } else if let Some(demonstration) = solving.demonstration() {
        let mut diagram = demonstration.diagram();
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

/// The puzzle's rating would tell how hard to look, so it comes with the result.
fn result_heading(solving: &Solving, run: &PuzzleRun) -> String {
    if solving.is_over() {
        format!("Puzzle rated {}", run.result().puzzle_rating())
    } else {
        "Result".to_owned()
    }
}

fn task(solving: &Solving, theme: &Theme) -> Line<'static> {
    let player = solving.puzzle.game.position().to_move();
    if let Some(ending) = solving.ending() {
        if ending.is_solved {
            return theme.label(Role::Good, "Solved").into();
        }
        let answer = format!(" Answer: {} ", solving.puzzle.column);
        return Span::styled(answer, theme.badge(Role::Cover)).into();
    }
    let goal = match solving.puzzle.goal {
        PuzzleGoal::FastestWin => format!("wins in {}", solving.puzzle.length()),
        PuzzleGoal::Win => "to win".to_owned(),
        PuzzleGoal::Draw => "to draw".to_owned(),
        PuzzleGoal::Survive => "to survive".to_owned(),
    };
    let words = format!(" {} {goal}", text::capitalized(player));
    vec![disc::span(theme, player), Span::styled(words, theme.strong(Role::PlayerText(player)))]
        .into()
}

/// A mark for each of the player's moves: made, or still to find as far as the task tells. At the
/// end, the idea takes their place.
fn progress(solving: &Solving, theme: &Theme) -> Line<'static> {
    if let Some(idea) = solving.solution.idea.filter(|_| solving.is_over()) {
        let title = format!("The idea: {}", idea.title().to_lowercase());
        return Span::styled(title, theme.strong(Role::Accent)).into();
    }
    let marks = match solving.puzzle.goal {
        PuzzleGoal::FastestWin => solving.puzzle.length(),
        _ => solving.moves_made() + 1,
    };
    let made = Span::styled("✓ ", theme.strong(Role::Good));
    let to_find = Span::styled("◇ ", theme.faint());
    let mark = |index| if index < solving.moves_made() { made.clone() } else { to_find.clone() };
    (0..marks).map(mark).collect()
}

fn write(solving: &Solving, run: &PuzzleRun, theme: &Theme, panel: &mut Panel<Action>) {
    if let Some(verdict) = &solving.verdict {
        panel.message(verdict, theme);
    }
    if let Some(demonstration) = solving.demonstration() {
        if let Some(ending) = solving.ending() {
            write_solution(solving, ending, theme, panel);
        } else {
            // The idea is not named, since it may be that of the move that is still to be found.
            panel.paragraph(Need::Always, &demonstration.continuation.words, Style::new());
        }
        panel.paragraph(Need::Medium, &demonstration.playout.caption(), theme.faint());
    } else if solving.can_drop() {
        write_task(solving, run, theme, panel);
    }
}

fn write_solution(solving: &Solving, ending: &Ending, theme: &Theme, panel: &mut Panel<Action>) {
    let solution = &solving.solution;
    let mut write_move = |words: &str, is_on_the_board: bool| {
        if is_on_the_board {
            panel.paragraph(Need::Always, words, Style::new());
        } else {
            panel.paragraph(Need::High, words, theme.faint());
        }
    };
    write_move(&solution.right.words, !ending.shows_wrong);
    if let Some(wrong) = &solution.wrong {
        write_move(&wrong.words, ending.shows_wrong);
    }
    let meaning = solution.idea.map(|idea| Topic::ConnectFour(idea).meaning());
    panel.paragraph(Need::Extra, &meaning.unwrap_or_default(), theme.faint());
}

fn write_task(solving: &Solving, run: &PuzzleRun, theme: &Theme, panel: &mut Panel<Action>) {
    if let Some(hint) = &solving.hint {
        hint.write(theme, panel);
    } else if solving.moves_made() == 0 {
        let task = match solving.puzzle.goal {
            PuzzleGoal::FastestWin => format!(
                "Make four in a row in {} moves, against the best defense. \
                 Only one first move does it.",
                solving.puzzle.length()
            ),
            PuzzleGoal::Win => "Only one move wins. Find it.".to_owned(),
            PuzzleGoal::Draw => "One move holds the draw, and every other loses.".to_owned(),
            PuzzleGoal::Survive => format!(
                "One move survives, and every other loses within {} moves.",
                PuzzleGoal::FEW_MOVES
            ),
        };
        let player = solving.game().position().to_move();
        panel.paragraph(Need::Always, &format!("You are {player}. {task}"), Style::new());
        panel.paragraph(
            Need::Low,
            &run.told_topic().map(Topic::meaning).unwrap_or_default(),
            theme.faint(),
        );
    } else if solving.verdict.is_none() {
        panel.paragraph(Need::Always, "Your move.", Style::new());
    }
}
