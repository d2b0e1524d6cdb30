//! An opponent's page: the score between you, the games, their openings, and the errors of both.

use jiff::ZonedDateTime;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::history::list;
use super::jobs::{Pending, ReviewWatch};
use super::progress::charts::{self, Figure};
use super::{Context, Route, Scene, Title, View};
use crate::model::{Deck, Habits, Model, Name, Record, Results, Rivalry, Training};
use crate::rules::words::grouped;
use crate::ui::page::{self, WIDE};
use crate::ui::{
    Canvas, Flow, Key, KeyTable, Message, Need, Panel, Rank, Shortcut, Spots, Theme, cycled, panel,
    text,
};

const DIRECTIONS: &str = include_str!("../../assets/directions/opponent.txt");

pub struct OpponentScreen {
    name: Name,
    tab: Tab,
    /// What was last read. It stays on show while it is read again.
    report: Option<Report>,
    /// `None` when the next tick is to begin a new reading.
    reading: Option<Pending<(Report, Deck)>>,
    reviews: ReviewWatch,
    /// The place of the chosen game, or of the first opening that is shown.
    row: usize,
}

struct Report {
    rivalry: Rivalry,
    clock: ZonedDateTime,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Games,
    Openings,
    Errors,
}

const TABS: [(&str, Tab); 3] =
    [("Games", Tab::Games), ("Openings", Tab::Openings), ("Errors", Tab::Errors)];

#[derive(Clone, Copy)]
pub enum Action {
    Turn(isize),
    Show(Tab),
    Step(isize),
    Select(usize),
    Review,
    Practice,
}

impl OpponentScreen {
    pub fn new(name: Name) -> Self {
        let reviews = ReviewWatch::default();
        Self { name, tab: Tab::Games, report: None, reading: None, reviews, row: 0 }
    }

    fn rivalry(&self) -> Option<&Rivalry> {
        self.report.as_ref().map(|report| &report.rivalry)
    }

    fn chosen(&self) -> Option<&Record> {
        self.rivalry().filter(|_| self.tab == Tab::Games)?.games.get(self.row)
    }

    fn rows(&self) -> usize {
        self.rivalry().map_or(0, |rivalry| match self.tab {
            Tab::Games => rivalry.games.len(),
            Tab::Openings => rivalry.openings.len(),
            Tab::Errors => 0,
        })
    }

    fn select(&mut self, row: usize) {
        self.row = row.min(self.rows().saturating_sub(1));
    }

    fn practice(&self, cx: &mut Context) -> Result<(), Message> {
        let drills = self.rivalry().map(|rivalry| rivalry.practice(cx.clock.date(), cx.rng));
        let Some(training) = Training::of_drills(drills.unwrap_or_default(), cx.clock, cx.rng)
        else {
            return Err(Message::refusal(match cx.model.scheduler.intake() {
                Some(_) => "The games are still being reviewed",
                None => "No review has found an error of yours in these games",
            }));
        };
        cx.open(Route::Training(Box::new(training.alone())));
        Ok(())
    }
}

impl View for OpponentScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = match self.rivalry() {
            Some(Rivalry { opponent, games, .. }) => {
                let noun = if games.len() == 1 { "game" } else { "games" };
                format!("{} · {} {noun}", opponent.name, grouped(games.len() as u64))
            }
            None => self.name.to_string(),
        };
        Title { name: "Opponent", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.shortcut(Shortcut::Puzzles, Action::Practice)
            .called("practice")
            .explain("The positions where you go wrong against them")
            .rank(Rank::Prominent)
            .listed_if(self.rivalry().is_some_and(Rivalry::has_pitfalls));
        if self.chosen().is_some() {
            keys.key(Key::Enter, "review", Action::Review).rank(Rank::Back);
            keys.shortcut(Shortcut::Review, Action::Review).rank(Rank::Unlisted);
        }
        keys.left_right("tab", Action::Turn)
            .explain("The previous or the next tab")
            .rank(Rank::Essential);
        let brief = if self.tab == Tab::Games { "choose" } else { "scroll" };
        keys.up_down(brief, Action::Step).listed_if(self.rows() > 1);
        keys.also([(Key::Tab, Action::Turn(1)), (Key::BackTab, Action::Turn(-1))]);
        keys.also([(Key::PageUp, Action::Step(-10)), (Key::PageDown, Action::Step(10))]);
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(usize::MAX))]);
        keys.back("back");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Turn(step) => {
                (self.tab, self.row) = (cycled(TABS.map(|(_, tab)| tab), self.tab, step), 0);
            }
            Action::Show(tab) => (self.tab, self.row) = (tab, 0),
            Action::Step(step) => self.select(self.row.saturating_add_signed(step)),
            Action::Select(row) => self.select(row),
            Action::Review => {
                if let Some(record) = self.chosen() {
                    cx.open(list::route_to_review(record)?);
                }
            }
            Action::Practice => self.practice(cx)?,
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.reviews.have_news(cx.model) {
            self.reading = None;
        }
        let reading = self.reading.get_or_insert_with(|| {
            let (name, clock) = (self.name.clone(), cx.clock.clone());
            Pending::new(move |tools, _| {
                let deck = tools.files.deck();
                let rivalry = Rivalry::against(&name, &tools.files.games(), &deck);
                Ok((Report { rivalry, clock: clock.clone() }, deck))
            })
        });
        let Some((report, deck)) = reading.take(cx) else { return };
        let unreviewed = report.rivalry.games.iter().filter(|game| !deck.has_whole_review_of(game));
        cx.model.scheduler.take_in_first(unreviewed.cloned().collect());
        cx.model.scheduler.set_deck(deck);
        self.reviews.notice(cx.model);
        self.report = Some(report);
        self.select(self.row);
    }

    fn on_return(&mut self) {
        self.reading = None;
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let (bar, area) = page::arrange(scene.area);
        let tabs = TABS.map(|(label, tab)| (label, Action::Show(tab)));
        page::draw_tabs(canvas, bar, &tabs, self.tab as usize, spots);
        let Some(Report { rivalry, clock }) = &self.report else {
            return page::draw_waiting(canvas, area);
        };
        let mut flow = Flow::new(area);
        draw_score(canvas, &mut flow, rivalry);
        spots.wheel(flow.free, Action::Step);
        if let Some(record) = self.chosen() {
            let (rows, details) = list::arrange(flow.free);
            let click = |row| if row == self.row { Action::Review } else { Action::Select(row) };
            let games: Vec<&Record> = rivalry.games.iter().collect();
            list::draw(canvas, rows, &games, self.row, clock, spots, click);
            return list::draw_details(canvas, details, record, clock, scene.message);
        }
        let note = scene.model.scheduler.intake().filter(|_| self.tab == Tab::Errors).map(
            |(done, total)| {
                format!("Reviewing game {} of {}…", grouped(done as u64 + 1), grouped(total as u64))
            },
        );
        let note_rows = if scene.message.is_some() { 2 } else { u16::from(note.is_some()) };
        let body = flow.take(flow.free.height - note_rows);
        match self.tab {
            Tab::Games => page::draw_absence(canvas, body, "No games", "They were deleted."),
            Tab::Openings => draw_openings(canvas, body, rivalry, self.row),
            Tab::Errors => draw_errors(canvas, body, rivalry, spots),
        }
        panel::draw_note(canvas, flow.free, scene.message, &note.unwrap_or_default());
    }
}

fn draw_score(canvas: &mut Canvas, flow: &mut Flow, rivalry: &Rivalry) {
    let results @ Results { won, drawn, lost, .. } = rivalry.opponent.results;
    let codes = rivalry.habits.each_ref().map(|habits| habits.codes.len() as u32);
    let mut figures = Vec::new();
    if results.games() > 0 || codes == [0, 0] {
        let counts = [(won, "won"), (drawn, "drawn"), (lost, "lost")];
        figures.extend(counts.map(|(count, label)| Figure::count(count, label, label)));
    }
    if codes != [0, 0] {
        figures.push(Figure::new(format!("{} to {}", codes[0], codes[1]), "codes broken"));
    }
    charts::draw_in_a_row(canvas, flow, &figures);
    flow.take(u16::from(flow.free.height > 14));
}

fn draw_openings(canvas: &mut Canvas, area: Rect, rivalry: &Rivalry, scroll: usize) {
    if rivalry.openings.is_empty() {
        let remedy = "Their first moves in finished games of Connect Four are counted here.";
        return page::draw_absence(canvas, area, "No openings yet", remedy);
    }
    let is_wide = area.width >= WIDE;
    let visible = usize::from(area.height - 1);
    let first = scroll.min(rivalry.openings.len().saturating_sub(visible));
    let rows = rivalry.openings.iter().skip(first).take(visible).map(|opening| {
        let Results { won, drawn, lost, .. } = opening.results;
        let label = match is_wide {
            true => format!("As {}, column {}", opening.color(), opening.words()),
            false if opening.after.is_none() => format!("{} first", opening.words()),
            false => opening.words(),
        };
        (text::cut(&label, area.width - 22), [won, drawn, lost])
    });
    let names = [
        if is_wide { "Their first move, and your results" } else { "They open" },
        "won",
        "drawn",
        "lost",
    ];
    // The last cell of a row is for the arrows that tell of more.
    charts::draw_table(
        canvas,
        Rect { width: area.width - 1, ..area },
        names,
        &rows.collect::<Vec<_>>(),
    );
    let rows = Rect { y: area.y + 1, height: area.height - 1, ..area };
    canvas.tell_of_more(rows, first, rivalry.openings.len());
}

fn draw_errors(canvas: &mut Canvas, area: Rect, rivalry: &Rivalry, spots: &mut Spots<Action>) {
    let (own, theirs) = if area.width >= WIDE {
        page::columns(area, 50)
    } else {
        let mut flow = Flow::new(area);
        (flow.take(area.height / 2), flow.free)
    };
    let names = ["You", rivalry.opponent.name.as_str()];
    for ((habits, name), place) in rivalry.habits.iter().zip(names).zip([own, theirs]) {
        describe(habits, name, place.width, &canvas.theme).draw(canvas, place, spots);
    }
}

/// One side's errors by idea, and then the very moves that it repeats.
fn describe(habits: &Habits, name: &str, width: u16, theme: &Theme) -> Panel<'static, Action> {
    let mut panel = Panel::new(width);
    let name = text::cut(name, width - 2);
    let rule = "─".repeat(usize::from(width - text::width(&name) - 1));
    let title = Span::styled(name, Style::new().bold());
    panel.line(Need::Always, vec![title, Span::styled(format!(" {rule}"), theme.faint())]);
    if habits.errors.is_empty() {
        panel.say(Need::High, "No error has been found.", theme.faint());
    }
    for (rank, &(topic, count)) in habits.errors.iter().enumerate() {
        let style = if count > 1 { Style::new() } else { theme.faint() };
        let times = if count > 1 { format!("{} times", grouped(count)) } else { "once".to_owned() };
        let line =
            panel.spread(Span::styled(topic.title(), style).into(), Span::styled(times, style));
        panel.line(
            if rank < 2 {
                Need::High
            } else if rank < 6 {
                Need::Low
            } else {
                Need::Extra
            },
            line,
        );
    }
    for (need, words) in [Need::Medium, Need::Extra].into_iter().zip(habits.repeated_in_words()) {
        panel.gap();
        panel.labeled(need, "Same move:", &words, theme);
    }
    if let Some(words) = habits.codes_in_words() {
        panel.gap();
        panel.labeled(Need::Medium, "Broke", &words, theme);
    }
    panel
}
