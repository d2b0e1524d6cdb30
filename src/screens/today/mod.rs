//! Today: the parts of the day's sitting, each of which opens a screen and comes back here.

mod draw;
mod words;

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ZonedDateTime};

use super::jobs::{Pending, ReviewWatch};
use super::{Context, Request, Route, Scene, Title, View, mastermind};
use crate::model::{
    Activity, Deck, Focus, Learner, Model, Outcome, Part, Pile, Play, Purpose, PuzzleGame,
    PuzzleRun, Record, Today, Training, is_played_for_practice,
};
use crate::storage::EncodedFile;
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Shortcut, Spots, cycled};

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/today.txt");

/// A sitting goes on past midnight, unless no part has been opened for this long.
const LONGEST_PART: SignedDuration = SignedDuration::from_hours(1);

#[derive(Default)]
pub struct TodayScreen {
    /// As last read. It stays on show while it is read again.
    day: Option<Day>,
    /// `None` when the next tick is to begin a new reading.
    reading: Option<Pending<Reading>>,
    is_read: bool,
    reviews: ReviewWatch,
    /// Until the player chooses a row, what is to be done next is selected.
    chosen: Option<usize>,
    /// The selected row is to open as soon as the files are read.
    is_opening: bool,
    last_opened: Option<Timestamp>,
}

struct Day {
    plan: Today,
    learner: Learner,
    /// Until a part is opened or skipped, each reading plans anew.
    is_begun: bool,
}

struct Reading {
    learner: Learner,
    deck: Deck,
    stored: Option<Today>,
    unreviewed: Vec<Record>,
}

/// Rows are counted from the top. The one after the last part is that of what was learned.
#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open,
    Skip,
    Turn(isize),
    Show(Focus),
    Progress,
}

fn read(day: Date, clock: &ZonedDateTime) -> Pending<Reading> {
    let clock = clock.clone();
    Pending::new(move |tools, _| {
        let (history, deck) = (tools.files.history(), tools.files.deck());
        let ladder = history.ladder(clock.timestamp());
        let learner = Learner::new(&history.games, ladder, history.puzzles, &deck, day, &clock);
        let stored = tools.files.all::<Today>().into_iter().find(|it| it.id == Today::file_id());
        let mut unreviewed = history.games;
        unreviewed.retain(|game| !deck.has_whole_review_of(game));
        Ok(Reading { learner, deck, stored, unreviewed })
    })
}

impl Day {
    fn next_row(&self) -> usize {
        self.plan.open_parts(&self.learner).next().unwrap_or(self.plan.parts.len())
    }

    fn is_over(&self) -> bool {
        self.next_row() == self.plan.parts.len()
    }

    fn save(&mut self, cx: &mut Context) {
        self.is_begun = true;
        cx.request(Request::Save(EncodedFile::of(&self.plan)));
    }

    /// `None` if the part has nothing left to show.
    fn route_to(&self, part: &Part, cx: &mut Context) -> Option<Route> {
        let (log, now) = (|| self.learner.puzzles.clone(), cx.clock.timestamp());
        let puzzle = |run: PuzzleRun| Route::Puzzle(Box::new(run.alone()));
        let training = |training: Training| Route::Training(Box::new(training.alone()));
        let deck = cx.model.scheduler.deck()?;
        let outcome = self.learner.outcome(part);
        let left = if let Outcome::Answers { left, .. } = outcome { left } else { 0 };
        match (&part.activity, outcome) {
            (&Activity::Drills(game), _) => {
                Training::of_due(deck, &Pile::Drills(game), left, cx.clock, cx.rng).map(training)
            }
            (Activity::Cards(set), _) => {
                let pile = Pile::Cards(set.clone());
                Training::of_due(deck, &pile, left, cx.clock, cx.rng).map(training)
            }
            (&Activity::Missed(game), _) => {
                let missed = self.learner.missed_and_due(game).take(left).next()?;
                Some(puzzle(PuzzleRun::again(&missed.latest, log(), now, &mut rand::rng())))
            }
            (&Activity::Daily(game), _) => {
                Some(puzzle(PuzzleRun::daily(game, log(), cx.clock.date(), now, &mut rand::rng())))
            }
            (Activity::Lesson(lesson), _) => Some(training(Training::resuming(lesson, deck))),
            (Activity::Game(_), Outcome::Game(Some(played))) => {
                (played.play.turns() > 0).then(|| Route::Review(Box::new(played.clone())))
            }
            (&Activity::Game(game), _) => {
                let waiting = waiting_game(cx.model, game).map(|record| record.id.clone());
                Some(Route::PlayOn(waiting.unwrap_or_else(|| {
                    let play = self.new_play(game, cx);
                    cx.new_game(play, Purpose::Real)
                })))
            }
        }
    }

    fn new_play(&self, game: PuzzleGame, cx: &mut Context) -> Play {
        if game == PuzzleGame::Mastermind {
            let rules = cx.model.settings.with_own_colors(self.learner.code_rules);
            return mastermind::solo_play(rules, cx);
        }
        let (level, seed) = (self.learner.ladder.next_level(), cx.seed());
        let Model { setups, settings, .. } = &cx.model;
        Play::ConnectFour(setups.connect_four.game_against(level, settings, seed))
    }
}

/// The game under way that a new one would displace, and that is therefore played on.
fn waiting_game(model: &Model, game: PuzzleGame) -> Option<&Record> {
    let is_wanted = |it: &&Record| is_played_for_practice(it, game) && it.play.turns() > 0;
    model.games.under_way().into_iter().find(is_wanted)
}

impl TodayScreen {
    fn selected(&self) -> usize {
        let Some(day) = &self.day else { return 0 };
        self.chosen.map_or_else(|| day.next_row(), |row| row.min(day.plan.parts.len()))
    }

    fn read_again(&mut self) {
        (self.reading, self.is_read) = (None, false);
    }

    fn take_in(&mut self, reading: Reading, cx: &mut Context) {
        let Reading { learner, deck, stored, unreviewed } = reading;
        cx.model.scheduler.set_deck(deck);
        cx.model.scheduler.take_in(unreviewed);
        self.reviews.notice(cx.model);
        let own = self.day.take().filter(|day| day.is_begun).map(|day| day.plan);
        self.day = Some(match own.or(stored) {
            Some(plan) if plan.day == learner.day => Day { plan, learner, is_begun: true },
            last => Day { plan: Today::plan(&learner, last.as_ref()), learner, is_begun: false },
        });
        self.is_read = true;
    }

    fn open(&mut self, cx: &mut Context) {
        let row = self.selected();
        let Some(day) = &mut self.day else { return };
        let Some(part) = day.plan.parts.get(row) else { return cx.request(Request::Back) };
        let Some(route) = day.route_to(part, cx) else {
            return cx.say(Message::refusal("That is done for today"));
        };
        day.plan.parts[row].is_skipped = false;
        day.save(cx);
        (self.chosen, self.last_opened) = (None, Some(cx.clock.timestamp()));
        cx.open(route);
    }
}

impl View for TodayScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = self.day.as_ref().map(|day| {
            let date = day.plan.day.strftime("%A %-d %B");
            match day.plan.minutes_left(&day.learner) {
                0 => date.to_string(),
                1 => format!("about a minute · {date}"),
                minutes => format!("about {minutes} minutes · {date}"),
            }
        });
        Title { name: "Today", detail: detail.unwrap_or_default() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let row = self.selected();
        let part = self.day.as_ref().and_then(|day| Some((day, day.plan.parts.get(row)?)));
        let brief = match part {
            Some((day, part)) => words::verb(part, &day.learner, model),
            None if self.day.is_some() => "done",
            None => "start",
        };
        let is_open = |day: &Day| day.plan.open_parts(&day.learner).any(|place| place == row);
        let mut keys = KeyTable::default();
        // The same key has just ended a part, and held down it would run through the next.
        keys.key(Key::Enter, brief, Action::Open).rank(Rank::Prominent).once();
        keys.key(Key::Tab, "skip", Action::Skip)
            .explain("Leave this part out today")
            .rank(Rank::Essential)
            .listed_if(self.day.as_ref().is_some_and(is_open));
        keys.up_down("choose", Action::Step);
        keys.left_right("games", Action::Turn).explain("Both games, or only one");
        keys.shortcut(Shortcut::Progress, Action::Progress).explain("Your ratings and errors");
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(usize::MAX))]);
        keys.back("menu").explain("Back to the menu. The sitting waits");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let row = self.selected();
        self.is_opening = matches!(action, Action::Open);
        let Some(day) = &mut self.day else { return Ok(()) };
        match action {
            Action::Step(step) => self.chosen = Some(cycled(0..=day.plan.parts.len(), row, step)),
            Action::Select(row) => self.chosen = Some(row),
            Action::Open => {}
            Action::Skip => {
                if day.plan.open_parts(&day.learner).any(|place| place == row) {
                    day.plan.parts[row].is_skipped = true;
                    day.save(cx);
                }
                self.chosen = None;
            }
            Action::Turn(step) => {
                let focus = cycled(Focus::ALL, day.plan.focus, step);
                self.act(Action::Show(focus), cx)?;
            }
            Action::Show(focus) => {
                day.plan.refocus(focus, &day.learner);
                day.save(cx);
                self.chosen = None;
            }
            Action::Progress => cx.open(Route::Progress),
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        let since_opening = self.last_opened.map(|at| cx.clock.timestamp().duration_since(at));
        let is_sitting = since_opening.is_some_and(|since| since.abs() < LONGEST_PART);
        let shown = self.day.as_ref().map(|day| day.plan.day);
        let day = shown.filter(|_| is_sitting).unwrap_or(cx.clock.date());
        if self.is_read && shown != Some(day) {
            self.chosen = None;
            self.read_again();
        } else if self.is_read && self.reviews.have_news(cx.model) {
            self.read_again();
        }
        if let Some(reading) = self.reading.get_or_insert_with(|| read(day, cx.clock)).take(cx) {
            self.take_in(reading, cx);
        }
        if self.is_read && std::mem::take(&mut self.is_opening) {
            self.open(cx);
        }
    }

    fn on_return(&mut self) {
        self.read_again();
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self.day.as_ref(), self.selected(), scene, canvas, spots);
    }
}
