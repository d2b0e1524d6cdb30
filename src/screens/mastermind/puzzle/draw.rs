use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Action, Phase, PuzzleScreen};
use crate::coach::mastermind::Puzzle;
use crate::screens::mastermind::board::{Board, Place, faces};
use crate::screens::mastermind::stage::{Saying, Stage};
use crate::screens::mastermind::{crossing, words};
use crate::solvers::mastermind::first_contradicted;
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::spots::Spots;
use crate::ui::theme::{Role, Theme};
use crate::ui::{layout, text};

pub fn draw(screen: &PuzzleScreen, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let Some(puzzle) = &screen.puzzle else {
        let middle = layout::centered(area, area.width, 1);
        return canvas.put_centered(middle, "Making a puzzle…", theme.faint());
    };
    let crossing = if let Phase::Crossing(crossing) = screen.phase { Some(crossing) } else { None };
    let takes_colors = screen.phase == Phase::Solving || crossing.is_some();
    let stage = Stage {
        board: board(screen, puzzle),
        entry: (screen.phase == Phase::Solving).then_some(&screen.entry),
        lead: vec![lead(screen, &theme)],
        urgent: urgent(screen),
        asides: asides(screen, puzzle, &theme),
        palette: takes_colors
            .then(|| crossing::palette(screen.size(), &screen.notes, &screen.entry, crossing)),
    };
    stage.draw(canvas, area, spots);
}

/// The answer is made in the secret's row, above the clues.
fn board(screen: &PuzzleScreen, puzzle: &Puzzle) -> Board {
    let mut board = Board::new(screen.size(), puzzle.clues());
    board.limit = Some(puzzle.clues().len());
    if screen.is_over() {
        board.secret = Some(faces(puzzle.solution()));
        return board;
    }
    board.secret = Some(screen.entry.faces());
    board.active = Some(Place::Secret);
    board.cursor = match screen.phase {
        Phase::Crossing(crossing) => crossing.slot,
        _ => screen.entry.cursor(),
    };
    let still_shown = screen.missed.filter(|&answer| screen.entry.code() == Ok(answer));
    if let Some(row) = still_shown.and_then(|answer| first_contradicted(puzzle.clues(), answer)) {
        board.rows[row].flag = Some(("✗", Role::Bad));
    }
    board
}

fn lead(screen: &PuzzleScreen, theme: &Theme) -> Saying {
    match screen.phase {
        Phase::Solved => Saying::new(" Solved ", theme.badge(Role::Good)),
        Phase::Revealed => Saying::new(" You gave up ", theme.badge(Role::Cover)),
        _ => Saying::new("Which code fits every clue?", Style::new().bold()),
    }
}

fn urgent(screen: &PuzzleScreen) -> Option<Remark> {
    let latest_hint = screen.hints[..screen.hints_given].last();
    match screen.phase {
        _ if screen.remark.is_some() => screen.remark.clone(),
        Phase::Solving => latest_hint.map(|hint| Remark::toned(Role::Good, hint)),
        Phase::Crossing(crossing) => Some(crossing.question()),
        Phase::AskingToGiveUp => {
            Some(Remark::toned(Role::Caution, "Give up, and see the solution?"))
        }
        Phase::Solved | Phase::Revealed => None,
    }
}

fn asides(screen: &PuzzleScreen, puzzle: &Puzzle, theme: &Theme) -> Vec<Saying> {
    let result = screen.trial.result();
    let standing = text::capitalized(screen.trial.standing()) + ".";
    if screen.is_over() {
        let solution = format!("The code was {}.", words::in_names(puzzle.solution()));
        return vec![Saying::new(solution, Style::new()), Saying::new(standing, theme.faint())];
    }
    let progress = match result.tries.max(result.hints) {
        0 => "Exactly one does. Put it in the top row. Colors may repeat.".to_owned(),
        _ => standing,
    };
    let notes = crossing::slot_notes(screen.size(), &screen.notes);
    notes.or(Some(progress)).map(|words| Saying::new(words, theme.faint())).into_iter().collect()
}
