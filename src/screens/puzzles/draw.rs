use jiff::ToSpan;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::offer::Offer;
use super::{Action, PuzzlesScreen};
use crate::model::PuzzleGame;
use crate::screens::{Scene, connect_four, mastermind};
use crate::ui::{Canvas, Flow, Role, Spots, Theme, form, page};

/// The tabs, the longer list and the note, with blank rows between their groups.
const ROOMY_HEIGHT: u16 = 18;
/// The rows that begin a group.
const AFTER_A_GAP: [usize; 3] = [0, 1, 3];
const DAYS_SHOWN: i64 = 7;

pub fn draw(screen: &PuzzlesScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let (list, picture) = form::arrange(scene.area, ROOMY_HEIGHT);
    let space = u16::from(list.height >= ROOMY_HEIGHT);
    let mut flow = Flow::new(list);
    draw_tabs(screen, canvas, flow.take(2), spots);
    for (row, offer) in screen.offers().iter().enumerate() {
        if AFTER_A_GAP.contains(&row) {
            flow.take(space);
        }
        draw_offer(screen, canvas, flow.take(1), row, spots);
        if let &Offer::Daily(game) = offer {
            flow.line(canvas, streak(screen, &canvas.theme, game));
        }
    }
    flow.take(space);
    let note = screen.selected().note(&screen.results.log, &screen.clock);
    match scene.message {
        Some(message) => flow.message(canvas, message),
        None => flow.say(canvas, &note, canvas.theme.faint()),
    }
    match (picture, screen.game) {
        (Some(place), PuzzleGame::ConnectFour) => connect_four::draw_picture(canvas, place),
        (Some(place), PuzzleGame::Mastermind) => mastermind::draw_picture(canvas, place),
        (None, _) => {}
    }
}

/// The games, and the player's rating in the one that is shown.
fn draw_tabs(screen: &PuzzlesScreen, canvas: &mut Canvas, bar: Rect, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    if let Some(ratings) = &screen.results.ratings {
        let rating = ratings[screen.game as usize].to_string();
        let line = Line::from(vec![Span::styled("Rating ", theme.faint()), rating.into()]);
        canvas.line(bar, line.right_aligned());
    }
    let tabs = PuzzleGame::BOTH.map(|game| (game.name(), Action::Show(game)));
    page::draw_tabs(canvas, bar, &tabs, screen.game as usize, spots);
}

fn draw_offer(
    screen: &PuzzlesScreen,
    canvas: &mut Canvas,
    place: Rect,
    row: usize,
    spots: &mut Spots<Action>,
) {
    let theme = canvas.theme;
    let log = &screen.results.log;
    let offer = screen.offers()[row];
    let words = offer.detail(log, &screen.clock);
    let mut detail = match offer {
        Offer::Daily(game) if log.daily(game, screen.clock.date()).is_some_and(|it| it.solved) => {
            Span::styled("✓ solved ", theme.ink(Role::Good))
        }
        _ if offer.choice().is_some() => Span::styled(format!("‹ {words} › "), theme.faint()),
        _ => Span::styled(format!("{words} "), theme.faint()),
    };
    let width = detail.width() as u16;
    spots.click(place, Action::Open(row));
    spots.hover(place, Action::Select(row));
    if offer.choice().is_some() {
        let choice = Rect { x: place.right() - width, width, ..place };
        spots.click(choice, Action::Change(row, 1));
        spots.click(Rect { width: 2, ..choice }, Action::Change(row, -1));
    }

    let name = offer.name();
    let room = usize::from(place.width.saturating_sub(width + 3));
    let mut label = Span::raw(format!("   {name:room$}"));
    if row == screen.row {
        label = Span::styled(format!(" ▸ {name:room$}"), theme.badge(Role::Accent));
        detail.style = label.style;
    }
    canvas.line(place, vec![label, detail]);
}

/// The last week's daily puzzles, today's last, and the days in a row that were solved.
fn streak(screen: &PuzzlesScreen, theme: &Theme, game: PuzzleGame) -> Line<'static> {
    let mut line = Line::from("   ");
    for days_ago in (0..DAYS_SHOWN).rev() {
        let day = screen.clock.date().checked_sub(days_ago.days()).ok();
        line.push_span(match day.and_then(|day| screen.results.log.daily(game, day)) {
            Some(result) if result.solved => Span::styled("● ", theme.ink(Role::Good)),
            Some(_) => Span::styled("× ", theme.ink(Role::Bad)),
            None => Span::styled("○ ", theme.faint()),
        });
    }
    let streak = screen.results.log.daily_streak(game, screen.clock.date());
    line.push_span(format!("{} in a row", streak.current));
    line.push_span(Span::styled(format!(" · best {}", streak.best), theme.faint()));
    line
}
