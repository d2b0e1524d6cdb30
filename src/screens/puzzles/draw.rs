use jiff::ToSpan;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::trial::daily_difficulty;
use super::{Action, Offer, PuzzlesScreen, words};
use crate::screens::{connect_four, mastermind};
use crate::storage::PuzzleGame;
use crate::ui::canvas::Canvas;
use crate::ui::flow::Flow;
use crate::ui::spots::Spots;
use crate::ui::theme::{Role, Theme};
use crate::ui::{form, text};

/// The rows of both games and the note, with blank ones between them.
const ROOMY_HEIGHT: u16 = 19;
const DAYS_SHOWN: i64 = 7;

pub fn draw(screen: &PuzzlesScreen, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let (list, picture) = form::arrange(area, ROOMY_HEIGHT);
    let space = u16::from(list.height >= ROOMY_HEIGHT);
    let mut flow = Flow::new(list);
    for game in PuzzleGame::BOTH {
        flow.heading(canvas, words::name(game));
        flow.take(space);
        for offer in Offer::of(game) {
            let row = flow.take(1);
            draw_offer(screen, canvas, row, offer);
            spots.click(row, Action::Open(offer));
            spots.hover(row, Action::Select(offer));
        }
        flow.take(space);
        flow.line(canvas, streak(screen, &canvas.theme, game));
        flow.take(1 + space);
    }
    match &screen.remark {
        Some(remark) => flow.remark(canvas, remark),
        None => flow.say(canvas, &note(screen), canvas.theme.faint()),
    }
    match (picture, screen.selected.game()) {
        (Some(place), PuzzleGame::ConnectFour) => connect_four::draw_picture(canvas, place),
        (Some(place), PuzzleGame::Mastermind) => mastermind::draw_picture(canvas, place),
        (None, _) => {}
    }
}

fn draw_offer(screen: &PuzzlesScreen, canvas: &mut Canvas, row: Rect, offer: Offer) {
    let (label, difficulty, is_solved) = match offer {
        Offer::Daily(game) => {
            let is_solved = screen.log.daily(game, screen.today).is_some_and(|it| it.solved);
            ("Daily puzzle", daily_difficulty(game, screen.today), is_solved)
        }
        Offer::Practice(game) => ("Practice", screen.log.next_difficulty(game), false),
    };
    let theme = canvas.theme;
    let (detail, detail_style) = match is_solved {
        true => ("✓ solved".to_owned(), theme.ink(Role::Good)),
        false => (words::difficulty(offer.game(), difficulty), theme.faint()),
    };
    let (pointer, style, detail_style) = match offer == screen.selected {
        true => ("▸", theme.badge(Role::Accent), theme.badge(Role::Accent)),
        false => (" ", Style::new(), detail_style),
    };
    let room = usize::from(row.width.saturating_sub(text::width(&detail) + 4));
    let label = Span::styled(format!(" {pointer} {label:room$}"), style);
    canvas.line(row, vec![label, Span::styled(format!("{detail} "), detail_style)]);
}

/// The last week's daily puzzles, today's last, and the days in a row that were solved.
fn streak(screen: &PuzzlesScreen, theme: &Theme, game: PuzzleGame) -> Line<'static> {
    let mut line = Line::from("   ");
    for days_ago in (0..DAYS_SHOWN).rev() {
        let day = screen.today.checked_sub(days_ago.days()).ok();
        line.push_span(match day.and_then(|day| screen.log.daily(game, day)) {
            Some(result) if result.solved => Span::styled("● ", theme.ink(Role::Good)),
            Some(_) => Span::styled("× ", theme.ink(Role::Bad)),
            None => Span::styled("○ ", theme.faint()),
        });
    }
    let streak = screen.log.daily_streak(game, screen.today);
    line.push_span(format!(" Streak {}", streak.current));
    line.push_span(Span::styled(format!(" · best {}", streak.best), theme.faint()));
    line
}

fn note(screen: &PuzzlesScreen) -> String {
    match screen.selected {
        Offer::Daily(game) => match screen.log.daily(game, screen.today) {
            Some(result) => format!("Today's is {}.", words::standing(result, &screen.log)),
            None => "The same puzzle for everyone today. Solve one each day for a streak.".into(),
        },
        Offer::Practice(game) => {
            let solved = screen.log.results(game).filter(|result| result.solved).count();
            format!(
                "Puzzles without end, which get harder as you solve them. {solved} solved so far."
            )
        }
    }
}
