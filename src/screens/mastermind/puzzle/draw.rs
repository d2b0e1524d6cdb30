use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, Ending, Phase, PuzzleScreen, Solving};
use crate::model::{Notes, PuzzleRun};
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Place, faces};
use crate::screens::mastermind::stage::Stage;
use crate::ui::{Canvas, Message, Role, Spots, Theme, layout, text};

pub fn draw(screen: &PuzzleScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let mut stage = match &screen.phase {
        Phase::Making(making) => {
            let middle = layout::centered(scene.area, scene.area.width, 1);
            return canvas.put_centered(middle, making.status("Making a puzzle…"), theme.faint());
        }
        Phase::Solving(solving) => while_solving(solving, &screen.run, &theme),
        Phase::Over(ending) => when_over(ending, &screen.run, &theme),
    };
    stage.message = scene.message.cloned().or(stage.message);
    stage.draw(canvas, scene.area, spots);
}

/// The answer is made in the secret's row, above the clues.
fn while_solving<'a>(solving: &'a Solving, run: &PuzzleRun, theme: &Theme) -> Stage<'a> {
    let Solving { puzzle, board, notes, .. } = solving;
    let still_shown = solving.missed.filter(|&answer| board.entry.code() == Ok(answer));
    let mut diagram = puzzle.diagram(still_shown);
    diagram.secret = Some(board.entry.faces());
    diagram.active = Some(Place::Secret);
    diagram.marks = solving.hints.marks();
    let has_missed = run.result().is_missed();
    let directions = (!has_missed).then(|| puzzle.directions().to_owned());
    let standing =
        (has_missed || run.streak().is_some()).then(|| text::capitalized(run.standing()));
    let asides = [board.slot_notes(notes).or(directions), standing].into_iter().flatten();
    Stage {
        diagram,
        board: Some(board),
        notes: *notes,
        lead: vec![Span::styled(puzzle.question(), Style::new().bold())],
        message: solving.hints.message(),
        asides: asides.map(|aside| Span::styled(aside, theme.faint())).collect(),
        scores: Vec::new(),
        earlier_hints: solving.hints.others(),
    }
}

fn when_over(ending: &Ending, run: &PuzzleRun, theme: &Theme) -> Stage<'static> {
    let badge = if ending.is_solved {
        theme.label(Role::Good, "Solved")
    } else {
        theme.label(Role::Cover, "You gave up")
    };
    let topic = ending.topic(run);
    let idea = format!("The idea: {}", topic.title().to_lowercase());
    let result = format!(
        "Puzzle rated {}. {}",
        run.result().puzzle_rating(),
        text::capitalized(run.standing())
    );
    let mut diagram = ending.puzzle.diagram(Some(ending.answer));
    diagram.secret = Some(faces(ending.answer));
    Stage {
        diagram,
        board: None,
        notes: Notes::default(),
        lead: vec![badge, Span::styled(idea, theme.strong(Role::Accent))],
        message: Some(Message::plain(ending.puzzle.explanation(ending.answer))),
        asides: [result, topic.meaning().to_owned()]
            .map(|it| Span::styled(it, theme.faint()))
            .into(),
        scores: Vec::new(),
        earlier_hints: Vec::new(),
    }
}
