//! The drills that are due, and every lesson.

mod draw;
mod entry;

use jiff::civil::Date;

use super::jobs::Stream;
use super::{Context, Route, Scene, Title, View};
use crate::model::{Deck, Model, Record, Training};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Spots, cycled};
use entry::{Entry, Standing};

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/learn.txt");

pub struct LearnScreen {
    entries: Vec<Entry>,
    /// Until the player chooses one, what is to be done next is selected.
    chosen: Option<usize>,
    today: Date,
    reading: Stream<Read>,
    /// An entry was opened before the files were read, and opens as soon as they are.
    is_opening: bool,
}

enum Read {
    Deck(Deck),
    Unreviewed(Vec<Record>),
}

/// Entries are counted from the top.
#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    /// To the start of the next section, or of the previous one.
    Leap(isize),
    Select(usize),
    Open(usize),
    Progress,
}

impl LearnScreen {
    pub fn new() -> Self {
        let reading = Stream::new(|tools, _, send| {
            let deck = tools.files.deck();
            let reviewed = deck.games.keys().cloned().collect();
            send(Read::Deck(deck));
            send(Read::Unreviewed(tools.files.finished_games_except(&reviewed)));
            Ok(())
        });
        let entries = Entry::all();
        Self { entries, chosen: None, today: Date::default(), reading, is_opening: false }
    }

    fn selected(&self, model: &Model) -> usize {
        let is_next = |entry: &Entry| match (entry, entry.standing(model, self.today)) {
            (_, Standing::Open(_)) | (Entry::Lesson(_), Standing::Untouched) => true,
            (_, Standing::Done) | (Entry::Drills(_), Standing::Untouched) => false,
        };
        self.chosen.or_else(|| self.entries.iter().position(is_next)).unwrap_or(0)
    }

    fn start_of_section(&self, from: usize, step: isize) -> usize {
        let section = |index: usize| self.entries[index].section();
        let starts =
            (0..self.entries.len()).filter(|&it| it == 0 || section(it - 1) != section(it));
        let own = starts.clone().rfind(|&start| start <= from).unwrap_or(0);
        cycled(starts, own, step)
    }

    fn open(&self, cx: &mut Context) {
        let entry = self.entries[self.selected(cx.model)];
        let deck = cx.model.scheduler.deck();
        let training = match entry {
            Entry::Lesson(lesson) => deck.map(|deck| Training::resuming(lesson, deck)),
            Entry::Drills(game) => {
                deck.and_then(|deck| Training::of_drills(deck, game, cx.clock, cx.rng))
            }
        };
        match training {
            Some(training) => cx.open(Route::Training(Box::new(training))),
            None => cx.say(Message::refusal(entry.note(cx.model, self.today))),
        }
    }
}

impl View for LearnScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let lessons = || self.entries.iter().filter(|entry| matches!(entry, Entry::Lesson(_)));
        let is_done = |entry: &&Entry| matches!(entry.standing(model, self.today), Standing::Done);
        let detail = match model.scheduler.deck() {
            Some(_) => {
                format!(
                    "{} of {} lessons done",
                    lessons().filter(is_done).count(),
                    lessons().count()
                )
            }
            None => self.reading.status("reading…").to_owned(),
        };
        Title { name: "Learn", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.key(Key::Enter, "open", Action::Open(self.selected(model))).rank(Rank::Essential);
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.left_right("section", Action::Leap).explain("The drills, or either game's lessons");
        keys.key(Key::Char('p'), "progress", Action::Progress).explain("Your ratings and errors");
        keys.also([(Key::Tab, Action::Leap(1)), (Key::BackTab, Action::Leap(-1))]);
        keys.also([(Key::PageDown, Action::Leap(1)), (Key::PageUp, Action::Leap(-1))]);
        let last = self.entries.len() - 1;
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(last))]);
        keys.back("menu");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let selected = self.selected(cx.model);
        self.is_opening = matches!(action, Action::Open(_));
        self.chosen = match action {
            Action::Step(step) => Some(cycled(0..self.entries.len(), selected, step)),
            Action::Leap(step) => Some(self.start_of_section(selected, step)),
            // What is next stays selected, and so moves on as things get done.
            Action::Open(index) if index == selected => self.chosen,
            Action::Progress => {
                cx.open(Route::Progress);
                self.chosen
            }
            Action::Select(index) | Action::Open(index) => Some(index),
        };
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.today = cx.clock.date();
        for read in self.reading.poll(cx) {
            match read {
                Read::Deck(deck) => cx.model.scheduler.set_deck(deck),
                Read::Unreviewed(games) => cx.model.scheduler.take_in(games),
            }
        }
        if self.is_opening && cx.model.scheduler.deck().is_some() {
            self.is_opening = false;
            self.open(cx);
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
