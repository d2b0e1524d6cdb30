//! The puzzles of both games: today's, and the ways to play more.

mod offer;
pub mod sitting;

use jiff::{ToSpan, ZonedDateTime};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::jobs::Pending;
use super::{Context, Route, Scene, Title, View, connect_four, mastermind};
use crate::model::{Model, PuzzleGame, PuzzleLog, PuzzleRun, PuzzleSeries, Rating, Topic};
use crate::ui::{
    Canvas, Flow, Focus, Key, KeyTable, Message, Rank, Role, Shortcut, Spots, Theme, cycled, form,
    page, panel,
};
use offer::Offer;

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/puzzles.txt");

pub struct PuzzlesScreen {
    /// As last read. They stay on show while they are read again.
    results: Results,
    reading: Option<Pending<Results>>,
    clock: ZonedDateTime,
    game: PuzzleGame,
    /// Each game's rows, as the player has set them.
    offers: [[Offer; 4]; 2],
    row: usize,
    /// A puzzle that was chosen, and opens as soon as the results are in.
    chosen: Option<Offer>,
}

#[derive(Default)]
struct Results {
    log: PuzzleLog,
    /// One for each game, once the log is read.
    ratings: Option<[Rating; 2]>,
    /// Whether they are to be read again, at the next tick, which knows the time.
    is_stale: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    /// Selects a row, and changes its choice.
    Change(usize, isize),
    Open(usize),
    Show(PuzzleGame),
    Copy,
}

fn read_results(clock: &ZonedDateTime) -> Pending<Results> {
    let now = clock.timestamp();
    Pending::new(move |tools, _| {
        let log = PuzzleLog::new(tools.files.all());
        let ratings = PuzzleGame::BOTH.map(|game| log.rating(game, now));
        Ok(Results { log, ratings: Some(ratings), is_stale: false })
    })
}

impl PuzzlesScreen {
    pub fn new(clock: &ZonedDateTime) -> Self {
        Self {
            results: Results::default(),
            reading: Some(read_results(clock)),
            clock: clock.clone(),
            game: PuzzleGame::ConnectFour,
            offers: PuzzleGame::BOTH.map(Offer::all_of),
            row: 0,
            chosen: None,
        }
    }

    /// The screen on its way into puzzles on `topic`.
    pub fn leading_to(topic: Topic, clock: &ZonedDateTime) -> Self {
        let offer = Offer::Series(PuzzleSeries::OnIdea(topic));
        let mut screen = Self { game: topic.game(), chosen: Some(offer), ..Self::new(clock) };
        screen.row = screen.offers().len() - 1;
        screen.offers[screen.game as usize][screen.row] = offer;
        screen
    }

    fn offers(&self) -> &[Offer] {
        &self.offers[self.game as usize]
    }

    fn selected(&self) -> Offer {
        self.offers()[self.row]
    }

    /// Today's result in the shown game, as a line to share.
    fn share_text(&self) -> Option<String> {
        let log = &self.results.log;
        Some(log.share_text(log.daily(self.game, self.clock.date())?))
    }

    fn open(&self, offer: Offer, cx: &mut Context) {
        let log = self.results.log.clone();
        let now = cx.clock.timestamp();
        let run = match offer {
            Offer::Daily(game) => {
                PuzzleRun::daily(game, log, cx.clock.date(), now, &mut rand::rng())
            }
            Offer::Series(series) => PuzzleRun::of(series, log, cx.seed(), now, &mut rand::rng()),
        };
        cx.open(Route::Puzzle(Box::new(run)));
    }
}

impl View for PuzzlesScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Puzzles", detail: self.clock.date().strftime("%A %-d %B").to_string() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.key(Key::Enter, "play", Action::Open(self.row)).rank(Rank::Essential);
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        let other_game = Action::Show(cycled(PuzzleGame::BOTH, self.game, 1));
        if self.selected().is_theme() {
            let change = |step| Action::Change(self.row, step);
            keys.group("←→", "theme", [(Key::Left, change(-1)), (Key::Right, change(1))]);
        }
        keys.key(Key::Tab, "game", other_game)
            .explain("The other game's puzzles")
            .rank(Rank::Essential);
        keys.also([Key::BackTab, Key::Left, Key::Right].map(|key| (key, other_game)));
        keys.shortcut(Shortcut::Copy, Action::Copy)
            .called("copy result")
            .explain("Copy today's result, without spoilers")
            .listed_if(self.share_text().is_some());
        keys.back("back");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => self.row = cycled(0..self.offers().len(), self.row, step),
            Action::Select(row) => self.row = row,
            Action::Change(row, step) => {
                self.row = row;
                self.offers[self.game as usize][row] = self.selected().changed(step);
            }
            Action::Open(row) => {
                self.row = row;
                self.chosen = Some(self.selected());
            }
            Action::Show(game) => self.game = game,
            Action::Copy => {
                let refusal =
                    || Message::refusal("There is no result until you try today's puzzle");
                cx.copy(self.share_text().ok_or_else(refusal)?);
            }
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.clock = cx.clock.clone();
        if self.reading.is_none() && self.results.is_stale {
            self.reading = Some(read_results(&self.clock));
        }
        if let Some(results) = self.reading.as_mut().and_then(|reading| reading.take(cx)) {
            self.results = results;
            self.reading = None;
        }
        if let Some(offer) = self.chosen.take_if(|_| self.reading.is_none()) {
            self.open(offer, cx);
        }
    }

    fn on_return(&mut self) {
        self.reading = None;
        self.results.is_stale = true;
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw_page(self, scene, canvas, spots);
    }
}

/// The tabs, the list and the note, with blank rows between them.
const ROOMY_HEIGHT: u16 = 15;
const DAYS_SHOWN: i64 = 7;

fn draw_page(
    screen: &PuzzlesScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    spots: &mut Spots<Action>,
) {
    let (list, picture) = form::arrange(scene.area, ROOMY_HEIGHT);
    let space = u16::from(list.height >= ROOMY_HEIGHT);
    let mut flow = Flow::new(list);
    draw_tabs(screen, canvas, flow.take(2), spots);
    for (row, offer) in screen.offers().iter().enumerate() {
        flow.take(space);
        draw_offer(screen, canvas, flow.take(1), row, spots);
        if let &Offer::Daily(game) = offer {
            canvas.line(flow.take(1), streak(screen, &canvas.theme, game));
        }
    }
    flow.take(space);
    let note = screen.selected().note(&screen.results.log, &screen.clock);
    panel::draw_note(canvas, flow.free, scene.message, &note);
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
        _ if offer.is_theme() => Span::styled(format!("‹ {words} › "), theme.faint()),
        _ => Span::styled(format!("{words} "), theme.faint()),
    };
    let width = detail.width() as u16;
    spots.click(place, Action::Open(row));
    spots.hover(place, Action::Select(row));
    if offer.is_theme() {
        let choice = Rect { x: place.right() - width, width, ..place };
        spots.click(choice, Action::Change(row, 1));
        spots.click(Rect { width: 2, ..choice }, Action::Change(row, -1));
    }

    let name = offer.name();
    let room = usize::from(place.width.saturating_sub(width + 3));
    let mut label = Span::raw(format!("   {name:room$}"));
    if row == screen.row {
        label = Span::styled(format!(" ▸ {name:room$}"), Focus::Row.on(theme.badge(Role::Accent)));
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
