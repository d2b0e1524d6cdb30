use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, Phase, PuzzleScreen, Solving};
use crate::coach::mastermind::Puzzle;
use crate::model::{Notes, PuzzleRun};
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Place, faces};
use crate::screens::mastermind::stage::Stage;
use crate::screens::mastermind::words;
use crate::solvers::mastermind::first_contradicted;
use crate::ui::{Canvas, Face, Role, Spots, Theme, layout, text};

pub fn draw(screen: &PuzzleScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let mut stage = match &screen.phase {
        Phase::Making(making) => {
            let middle = layout::centered(scene.area, scene.area.width, 1);
            return canvas.put_centered(middle, making.status("Making a puzzle…"), theme.faint());
        }
        Phase::Solving(solving) => while_solving(solving, &screen.run, &theme),
        Phase::Over { puzzle, is_solved } => when_over(puzzle, *is_solved, &screen.run, &theme),
    };
    stage.message = scene.message.cloned().or(stage.message);
    stage.draw(canvas, scene.area, spots);
}

/// The answer is made in the secret's row, above the clues.
fn while_solving<'a>(solving: &'a Solving, run: &PuzzleRun, theme: &Theme) -> Stage<'a> {
    let Solving { puzzle, board, notes, .. } = solving;
    let mut diagram = clues(puzzle, board.entry.faces());
    diagram.active = Some(Place::Secret);
    let still_shown = solving.missed.filter(|&answer| board.entry.code() == Ok(answer));
    if let Some(row) = still_shown.and_then(|answer| first_contradicted(puzzle.clues(), answer)) {
        diagram.rows[row].flag = Some(("✗", Role::Bad));
    }
    let aside = match board.slot_notes(notes) {
        Some(notes) => notes,
        None if run.result().tries > 0 || run.result().hints > 0 => standing(run),
        None => "Exactly one does. Put it in the top row. Colors may repeat.".to_owned(),
    };
    diagram.marks = solving.hints.marks();
    Stage {
        diagram,
        board: Some(board),
        notes: *notes,
        lead: vec![Span::styled("Which code fits every clue?", Style::new().bold())],
        message: solving.hints.message(),
        asides: vec![Span::styled(aside, theme.faint())],
        earlier_hints: solving.hints.others(),
    }
}

fn when_over(puzzle: &Puzzle, is_solved: bool, run: &PuzzleRun, theme: &Theme) -> Stage<'static> {
    let badge = if is_solved {
        Span::styled(" Solved ", theme.badge(Role::Good))
    } else {
        Span::styled(" You gave up ", theme.badge(Role::Cover))
    };
    Stage {
        diagram: clues(puzzle, faces(puzzle.solution())),
        board: None,
        notes: Notes::default(),
        lead: vec![badge],
        message: None,
        asides: vec![
            words::the_code_was(puzzle.solution()),
            Span::styled(standing(run), theme.faint()),
        ],
        earlier_hints: Vec::new(),
    }
}

fn clues(puzzle: &Puzzle, top_row: Vec<Face>) -> Diagram {
    let mut diagram = Diagram::new(puzzle.size(), puzzle.clues());
    diagram.limit = Some(puzzle.clues().len());
    diagram.secret = Some(top_row);
    diagram
}

fn standing(run: &PuzzleRun) -> String {
    text::capitalized(run.standing()) + "."
}
