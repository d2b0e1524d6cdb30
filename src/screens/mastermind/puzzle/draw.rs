use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, Made, Phase, PuzzleScreen};
use crate::coach::mastermind::Puzzle;
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Place, faces};
use crate::screens::mastermind::stage::Stage;
use crate::screens::mastermind::words;
use crate::solvers::mastermind::first_contradicted;
use crate::ui::{Canvas, Message, Role, Spots, Theme, layout, text};

pub fn draw(screen: &PuzzleScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let Some(Made { puzzle, hints }) = screen.made.get() else {
        let middle = layout::centered(scene.area, scene.area.width, 1);
        return canvas.put_centered(middle, screen.made.status("Making a puzzle…"), theme.faint());
    };
    let is_solving = screen.phase == Phase::Solving;
    let latest_hint = hints[..screen.hints_given].last().filter(|_| is_solving);
    let mut stage = Stage {
        diagram: diagram(screen, puzzle),
        board: is_solving.then_some(&screen.board),
        notes: screen.notes,
        lead: vec![match screen.phase {
            Phase::Solving => Span::styled("Which code fits every clue?", Style::new().bold()),
            Phase::Solved => Span::styled(" Solved ", theme.badge(Role::Good)),
            Phase::Revealed => Span::styled(" You gave up ", theme.badge(Role::Cover)),
        }],
        message: scene.message.cloned().or(latest_hint.map(|it| Message::toned(Role::Good, it))),
        asides: asides(screen, puzzle, &theme),
    };
    stage.draw(canvas, scene.area, spots);
}

/// The answer is made in the secret's row, above the clues.
fn diagram(screen: &PuzzleScreen, puzzle: &Puzzle) -> Diagram {
    let mut diagram = Diagram::new(screen.size, puzzle.clues());
    diagram.limit = Some(puzzle.clues().len());
    if screen.phase != Phase::Solving {
        diagram.secret = Some(faces(puzzle.solution()));
        return diagram;
    }
    diagram.secret = Some(screen.board.entry.faces());
    diagram.active = Some(Place::Secret);
    let still_shown = screen.missed.filter(|&answer| screen.board.entry.code() == Ok(answer));
    if let Some(row) = still_shown.and_then(|answer| first_contradicted(puzzle.clues(), answer)) {
        diagram.rows[row].flag = Some(("✗", Role::Bad));
    }
    diagram
}

fn asides(screen: &PuzzleScreen, puzzle: &Puzzle, theme: &Theme) -> Vec<Span<'static>> {
    let result = screen.run.result();
    let standing = text::capitalized(screen.run.standing()) + ".";
    if screen.phase != Phase::Solving {
        return vec![words::the_code_was(puzzle.solution()), Span::styled(standing, theme.faint())];
    }
    let aside = match screen.board.slot_notes(&screen.notes) {
        Some(notes) => notes,
        None if result.tries > 0 || result.hints > 0 => standing,
        None => "Exactly one does. Put it in the top row. Colors may repeat.".to_owned(),
    };
    vec![Span::styled(aside, theme.faint())]
}
