//! Ratings, results and errors, as the tabs of one screen.

pub(super) mod charts;
mod errors;
mod guesses;
mod levels;
mod people;
mod puzzles;

use std::collections::HashMap;

use jiff::ZonedDateTime;

use super::jobs::{Pending, ReviewWatch};
use super::{Context, Route, Scene, Title, View};
use crate::model::{
    Guesses, Ladder, Model, Opponent, Play, PuzzleGame, PuzzleLog, Rating, Record, Statistics,
    Topic,
};
use crate::rules::mastermind::Size;
use crate::rules::words::counted;
use crate::solvers::connect_four::Level;
use crate::solvers::mastermind::{Average, best_average};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Shortcut, Spots, cycled, page};

const DIRECTIONS: &str = include_str!("../../../assets/directions/progress.txt");

pub struct ProgressScreen {
    tab: Tab,
    /// What was last read. It stays on show while it is read again.
    report: Option<Report>,
    /// `None` when the next tick is to begin a new reading.
    reading: Option<Pending<Report>>,
    levels_chart: levels::Chart,
    puzzles_chart: puzzles::Chart,
    /// The place of the Mastermind size on show.
    size: usize,
    /// The place of the chosen idea among the errors.
    error: usize,
    /// The place of the chosen opponent.
    person: usize,
    reviews: ReviewWatch,
    /// What the strongest play averages at each size that was shown, where that can be found.
    best_averages: HashMap<Size, Pending<Option<Average>>>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(isize),
    Show(Tab),
    /// Another chart, size or row of the tab on show.
    Step(isize),
    Select(usize),
    Play(Level),
    Lesson(Topic),
    Puzzles(Topic),
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    ConnectFour,
    Mastermind,
    Puzzles,
    Errors,
    People,
}

impl Tab {
    const ALL: [Self; 5] =
        [Self::ConnectFour, Self::Mastermind, Self::Puzzles, Self::Errors, Self::People];

    /// What its page is about.
    fn subject(self) -> &'static str {
        match self {
            Self::ConnectFour => "against the computer",
            Self::Mastermind => "codes that you broke",
            Self::Puzzles => "puzzles and daily streaks",
            Self::Errors => "your errors by idea",
            Self::People => "your score against each",
        }
    }

    /// What it is called in a bar of `width` cells that has so many `tabs`.
    fn label(self, width: u16, tabs: usize) -> &'static str {
        let is_crowded = tabs == Self::ALL.len() && width < 50;
        match self {
            Self::ConnectFour if is_crowded => "Four",
            Self::Mastermind if is_crowded => "Codes",
            Self::ConnectFour if width < 42 => "Connect 4",
            Self::ConnectFour => "Connect Four",
            Self::Mastermind => "Mastermind",
            Self::Puzzles => "Puzzles",
            Self::Errors => "Errors",
            Self::People => "People",
        }
    }
}

/// All that the tabs show, as it stood when it was read.
pub struct Report {
    statistics: Statistics,
    ladder: Ladder,
    puzzles: PuzzleLog,
    /// In the order of [`PuzzleGame::BOTH`].
    puzzle_ratings: [Rating; 2],
    /// The commonest first.
    errors: Vec<(Topic, u32)>,
    people: Vec<Opponent>,
    /// The games that `errors` lacks, until they are handed over to be reviewed.
    unreviewed: Vec<Record>,
    /// The games that lack their accuracy alone, until they are handed over too.
    half_reviewed: Vec<Record>,
    skipped_files: usize,
    clock: ZonedDateTime,
}

impl Report {
    fn read(cx: &Context) -> Pending<Self> {
        let (clock, own_name) = (cx.clock.clone(), cx.model.settings.names[0].clone());
        Pending::new(move |tools, _| {
            let history = tools.files.history();
            let deck = tools.files.deck();
            let is_unreviewed = |game: &&Record| !deck.has_whole_review_of(game);
            let now = clock.timestamp();
            Ok(Self {
                statistics: Statistics::of(&history.games, now),
                ladder: history.ladder(now),
                puzzle_ratings: PuzzleGame::BOTH.map(|game| history.puzzles.rating(game, now)),
                unreviewed: history.games.iter().filter(is_unreviewed).cloned().collect(),
                half_reviewed: tools.files.half_reviewed(&history.games),
                errors: deck.errors(),
                people: Opponent::all_in(&history.games, own_name.as_ref()),
                puzzles: history.puzzles,
                skipped_files: history.unreadable.len(),
                clock: clock.clone(),
            })
        })
    }
}

impl ProgressScreen {
    pub fn new() -> Self {
        Self {
            tab: Tab::ConnectFour,
            report: None,
            reading: None,
            levels_chart: levels::Chart::Rating,
            puzzles_chart: puzzles::Chart::Rating,
            size: 0,
            error: 0,
            person: 0,
            reviews: ReviewWatch::default(),
            best_averages: HashMap::new(),
        }
    }

    fn sizes(&self) -> &[Guesses] {
        self.report.as_ref().map_or(&[], |report| &report.statistics.mastermind.by_size)
    }

    fn errors(&self) -> &[(Topic, u32)] {
        self.report.as_ref().map_or(&[], |report| &report.errors)
    }

    fn people(&self) -> &[Opponent] {
        self.report.as_ref().map_or(&[], |report| &report.people)
    }

    /// Someone who has met nobody has no tab for people.
    fn tabs(&self) -> &'static [Tab] {
        let has_people = !self.people().is_empty() || self.tab == Tab::People;
        &Tab::ALL[..Tab::ALL.len() - usize::from(!has_people)]
    }

    fn step(&mut self, step: isize, cx: &Context) {
        let (_, area) = page::arrange(cx.area);
        match self.tab {
            Tab::ConnectFour => self.levels_chart = self.levels_chart.stepped(step, area),
            Tab::Mastermind => self.size = cycled(0..self.sizes().len().max(1), self.size, step),
            Tab::Puzzles => {
                self.puzzles_chart = cycled(puzzles::Chart::BOTH, self.puzzles_chart, step);
            }
            Tab::Errors => self.error = cycled(0..self.errors().len().max(1), self.error, step),
            Tab::People => self.person = cycled(0..self.people().len().max(1), self.person, step),
        }
    }

    fn read(&mut self, cx: &mut Context) {
        let reading = self.reading.get_or_insert_with(|| Report::read(cx));
        if let Some(mut report) = reading.take(cx) {
            cx.model.scheduler.take_in(std::mem::take(&mut report.half_reviewed));
            self.reviews.notice(cx.model);
            let chosen = self.errors().get(self.error).map(|&(topic, _)| topic);
            let place = report.errors.iter().position(|&(topic, _)| Some(topic) == chosen);
            // The commonest stays chosen, whichever that now is.
            self.error = place.filter(|_| self.error > 0).unwrap_or(0);
            self.report = Some(report);
            self.size = self.size.min(self.sizes().len().saturating_sub(1));
        }
    }

    /// Has older games reviewed, once their errors are asked for.
    fn take_in_older_games(&mut self, cx: &mut Context) {
        if let Some(report) = &mut self.report
            && self.tab == Tab::Errors
            && !report.unreviewed.is_empty()
        {
            cx.model.scheduler.take_in(std::mem::take(&mut report.unreviewed));
            self.reviews.notice(cx.model);
        }
    }

    fn find_best_average(&mut self, cx: &mut Context) {
        let shown = self.sizes().get(self.size).filter(|_| self.tab == Tab::Mastermind);
        let shown = shown.map(|guesses| guesses.size);
        self.best_averages.retain(|&size, average| Some(size) == shown || average.get().is_some());
        if let Some(size) = shown {
            let find = || Pending::new(move |_, stop| Ok(best_average(size.into(), stop)?));
            self.best_averages.entry(size).or_insert_with(find).poll(cx);
        }
    }

    fn bind_for_tab(&self, report: &Report, keys: &mut KeyTable<Action>) {
        match self.tab {
            Tab::ConnectFour => {
                let level = report.ladder.next_level();
                keys.key(Key::Enter, &format!("level {level}"), Action::Play(level))
                    .explain("Start a game at the level to play next")
                    .rank(Rank::Essential);
                keys.up_down("chart", Action::Step)
                    .explain("Your rating, results by level, or accuracy")
                    .rank(Rank::Back)
                    .listed_if(levels::has_results(report));
            }
            Tab::Mastermind => {
                keys.up_down("size", Action::Step)
                    .explain("Another size that you played")
                    .listed_if(self.sizes().len() > 1);
            }
            Tab::Puzzles => {
                keys.up_down("chart", Action::Step)
                    .explain("Your ratings, or results by level")
                    .rank(Rank::Back)
                    .listed_if(puzzles::has_results(report));
            }
            Tab::Errors => {
                let Some(&(topic, _)) = report.errors.get(self.error) else { return };
                keys.key(Key::Enter, "lesson", Action::Lesson(topic))
                    .explain("The lesson on the chosen idea")
                    .rank(Rank::Essential);
                keys.shortcut(Shortcut::Lesson, Action::Lesson(topic)).rank(Rank::Unlisted);
                keys.shortcut(Shortcut::Puzzles, Action::Puzzles(topic))
                    .explain("Puzzles on the chosen idea")
                    .rank(Rank::Essential);
                keys.up_down("choose", Action::Step).explain("Choose an idea");
            }
            Tab::People => {
                keys.key(Key::Enter, "open", Action::Opponent)
                    .explain("The games against them, their openings and errors")
                    .rank(Rank::Essential);
                keys.up_down("choose", Action::Step).explain("Choose an opponent");
            }
        }
    }
}

impl View for ProgressScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let mut detail = self.tab.subject().to_owned();
        if let Some(skipped @ 1..) = self.report.as_ref().map(|report| report.skipped_files) {
            detail = format!("{} · {detail}", counted(skipped, "file skipped", "files skipped"));
        }
        Title { name: "Progress", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if let Some(report) = &self.report {
            self.bind_for_tab(report, &mut keys);
        }
        keys.left_right("tab", Action::Turn)
            .explain("The previous or the next tab")
            .rank(Rank::Essential);
        keys.also([(Key::Tab, Action::Turn(1)), (Key::BackTab, Action::Turn(-1))]);
        keys.back("back");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Turn(step) => self.tab = *cycled(self.tabs(), &self.tab, step),
            Action::Show(tab) => self.tab = tab,
            Action::Step(step) => self.step(step, cx),
            Action::Select(person) if self.tab == Tab::People => self.person = person,
            Action::Select(error) => self.error = error,
            Action::Opponent => {
                if let Some(person) = self.people().get(self.person) {
                    cx.open(Route::Opponent(person.name.clone()));
                }
            }
            Action::Lesson(topic) => cx.open(Route::Lesson(topic)),
            Action::Puzzles(topic) => cx.open(Route::PuzzlesOn(topic)),
            Action::Play(level) => {
                let seed = cx.seed();
                let Model { setups, settings, .. } = &cx.model;
                let play = setups.connect_four.game_against(level, settings, seed);
                cx.open_new_game(Play::ConnectFour(play));
            }
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.reviews.have_news(cx.model) {
            self.reading = None;
        }
        self.read(cx);
        self.take_in_older_games(cx);
        self.find_best_average(cx);
    }

    /// Puzzles may have been solved meanwhile.
    fn on_return(&mut self) {
        self.reading = None;
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let (bar, area) = page::arrange(scene.area);
        let labeled = |&tab: &Tab| (tab.label(bar.width, self.tabs().len()), Action::Show(tab));
        let tabs: Vec<_> = self.tabs().iter().map(labeled).collect();
        page::draw_tabs(canvas, bar, &tabs, self.tab as usize, spots);
        let Some(report) = &self.report else { return page::draw_waiting(canvas, area) };
        match self.tab {
            Tab::ConnectFour => levels::draw(canvas, area, report, self.levels_chart),
            Tab::Mastermind => {
                let size = self.sizes().get(self.size).map(|guesses| guesses.size);
                let best = size.and_then(|size| *self.best_averages.get(&size)?.get()?);
                guesses::draw(canvas, area, &report.statistics.mastermind, self.size, best);
            }
            Tab::Puzzles => puzzles::draw(canvas, area, report, self.puzzles_chart),
            Tab::Errors => {
                let intake = scene.model.scheduler.intake();
                errors::draw(canvas, area, &report.errors, self.error, intake, spots);
            }
            Tab::People => people::draw(canvas, area, &report.people, self.person, spots),
        }
        spots.wheel(area, Action::Step);
    }
}
