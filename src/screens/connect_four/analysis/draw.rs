//! The board, and where it and the words go.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use super::page::Page;
use super::{Action, AnalysisScreen, Mode, actions, panel};
use crate::rules::connect_four::{Move, Rules, Variant};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Geometry, Trim};
use crate::screens::connect_four::{board, stage};
use crate::ui::{Canvas, Flow, Spots, TextArea, Theme};

/// The chances under the columns give way if the words would have fewer rows than this.
const FEWEST_TEXT_ROWS: u16 = 3;

pub fn draw(
    screen: &AnalysisScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    spots: &mut Spots<Action>,
) {
    let wants_room = match screen.mode {
        Mode::Sizing(rules) => return draw_size_on_offer(rules, scene, canvas),
        Mode::Moves | Mode::Popping => screen.page != Page::Overview,
        Mode::Typing(_) => true,
        Mode::BestLine(_) => false,
    };
    let (geometry, mut place) = arrange(scene.area, screen.game.rules(), &canvas.theme);
    let message_rows = scene.message.map_or(0, |it| Flow::new(place).rows_for(&it.text));
    if wants_room && place.height < panel::FULL_ROWS {
        place = Rect { y: scene.area.y, height: scene.area.height, ..place };
    } else {
        diagram(screen).draw(canvas, &geometry);
        if matches!(screen.mode, Mode::Moves) && screen.ordering.is_none() {
            screen.board.add_spots(&geometry, spots);
            spots.wheel(geometry.area(), Action::Step);
        }
    }
    if message_rows > place.height {
        // A refusal is of no use unless it is whole, so it covers the foot of the board.
        let height = message_rows.min(scene.area.height);
        place = Rect { y: scene.area.bottom() - height, height, ..place };
        Clear.render(Rect { x: scene.area.x, width: scene.area.width, ..place }, canvas.buffer);
    }
    panel::draw(screen, scene, canvas, place, spots);
}

fn arrange(area: Rect, rules: Rules, theme: &Theme) -> (Geometry, Rect) {
    let with = |trim| {
        let (geometry, TextArea::Panel(place) | TextArea::Status(place)) =
            stage::arrange_wordy(area, rules.size(), trim, theme);
        (geometry, place)
    };
    let (geometry, place) = with(match rules.variant() {
        Variant::Standard => Trim::Chances,
        _ => Trim::of_a_game(rules, true),
    });
    if place.height < FEWEST_TEXT_ROWS { with(Trim::Scores) } else { (geometry, place) }
}

fn diagram(screen: &AnalysisScreen) -> Diagram<'_> {
    if let Mode::BestLine(line) = &screen.mode
        && let Some(playout) = &line.playout
    {
        return playout.diagram();
    }
    let mut diagram = if screen.is_aiming {
        screen.board.diagram_with_cursor(&screen.game)
    } else {
        screen.board.diagram(&screen.game)
    };
    diagram.poppable = board::poppable(&screen.game.position());
    if screen.shows_figures {
        let findings = screen.study.findings();
        diagram.scores = Some(&findings.scores);
        diagram.chances = Some(&findings.chances);
        diagram.advised = findings.best_move();
        if let Some(plan) = &findings.plan {
            diagram.show_plan(plan);
        } else if let Some(guide) = &findings.guide
            && !matches!(guide.hint.advised, Move::Pop(_))
        {
            diagram.show(&guide.continuation);
        }
    }
    if screen.shows_threats {
        diagram.mark_threats();
    }
    diagram
}

fn draw_size_on_offer(rules: Rules, scene: &Scene, canvas: &mut Canvas) {
    let size = rules.size();
    let line = scene.model.analysis.tree().line();
    let game = actions::on_board_of(rules, line);
    let (geometry, TextArea::Panel(place) | TextArea::Status(place)) =
        stage::arrange(scene.area, size, Trim::Numbers, &canvas.theme);
    Diagram::new(game.position()).draw(canvas, &geometry);
    let mut flow = Flow::new(place);
    let words = format!("{} columns, {} rows", size.width(), size.height());
    flow.say(canvas, &words, Style::new().bold());
    if rules.variant() != Variant::Standard {
        flow.say(canvas, rules.variant().name(), Style::new().bold());
    }
    if game.moves() != line.moves() {
        flow.say(canvas, "The moves do not fit this board.", canvas.theme.faint());
    }
}
