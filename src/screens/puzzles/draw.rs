use jiff::ToSpan;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Action, Offer, PuzzlesScreen};
use crate::model::{PuzzleGame, PuzzleLevel};
use crate::screens::{Scene, connect_four, mastermind};
use crate::ui::{Canvas, Flow, Role, Spots, Theme, form};

/// The rows of both games and the note, with blank ones between them.
const ROOMY_HEIGHT: u16 = 19;
const DAYS_SHOWN: i64 = 7;

pub fn draw(screen: &PuzzlesScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let (list, picture) = form::arrange(scene.area, ROOMY_HEIGHT);
    let space = u16::from(list.height >= ROOMY_HEIGHT);
    let mut flow = Flow::new(list);
    for game in PuzzleGame::BOTH {
        flow.heading(canvas, game.name());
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
    match scene.message {
        Some(message) => flow.message(canvas, message),
        None => flow.say(canvas, &note(screen), canvas.theme.faint()),
    }
    match (picture, screen.selected.game()) {
        (Some(place), PuzzleGame::ConnectFour) => connect_four::draw_picture(canvas, place),
        (Some(place), PuzzleGame::Mastermind) => mastermind::draw_picture(canvas, place),
        (None, _) => {}
    }
}

fn draw_offer(screen: &PuzzlesScreen, canvas: &mut Canvas, row: Rect, offer: Offer) {
    let today = screen.clock.date();
    let theme = canvas.theme;
    let faint = |level: PuzzleLevel| Span::styled(format!("{level} "), theme.faint());
    let mut detail = match offer {
        Offer::Daily(game) if screen.log.daily(game, today).is_some_and(|it| it.solved) => {
            Span::styled("✓ solved ", theme.ink(Role::Good))
        }
        Offer::Daily(game) => faint(PuzzleLevel::daily(game, today)),
        Offer::Practice(game) => faint(screen.log.next_level(game, screen.clock.timestamp())),
    };
    let name = if let Offer::Daily(_) = offer { "Daily puzzle" } else { "Practice" };
    let room = usize::from(row.width).saturating_sub(detail.width() + 3);
    let mut label = Span::raw(format!("   {name:room$}"));
    if offer == screen.selected {
        label = Span::styled(format!(" ▸ {name:room$}"), theme.badge(Role::Accent));
        detail.style = label.style;
    }
    canvas.line(row, vec![label, detail]);
}

/// The last week's daily puzzles, today's last, and the days in a row that were solved.
fn streak(screen: &PuzzlesScreen, theme: &Theme, game: PuzzleGame) -> Line<'static> {
    let mut line = Line::from("   ");
    for days_ago in (0..DAYS_SHOWN).rev() {
        let day = screen.clock.date().checked_sub(days_ago.days()).ok();
        line.push_span(match day.and_then(|day| screen.log.daily(game, day)) {
            Some(result) if result.solved => Span::styled("● ", theme.ink(Role::Good)),
            Some(_) => Span::styled("× ", theme.ink(Role::Bad)),
            None => Span::styled("○ ", theme.faint()),
        });
    }
    let streak = screen.log.daily_streak(game, screen.clock.date());
    line.push_span(format!(" Streak {}", streak.current));
    line.push_span(Span::styled(format!(" · best {}", streak.best), theme.faint()));
    line
}

fn note(screen: &PuzzlesScreen) -> String {
    match screen.selected {
        Offer::Daily(game) => match screen.log.daily(game, screen.clock.date()) {
            Some(result) => format!("Today's is {}.", screen.log.standing(result)),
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
