//! Each game's drills and lessons, and the cards of the repertoires and of the studies that are trained.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::jobs::Stream;
use super::trainer::{bind_new_cards, cards_in_words, drills_in_words};
use super::{Context, Route, Scene, Title, View, connect_four, picture};
use crate::model::{CardSet, Deck, Lesson, Model, Pile, Progress, PuzzleGame, Record, Training};
use crate::rules::connect_four::Game;
use crate::rules::words::grouped;
use crate::ui::entry_list::{self, Mark};
use crate::ui::{
    Canvas, Flow, Key, KeyTable, Message, Rank, Role, Shortcut, Spots, Theme, cycled, layout, panel,
};

pub const DIRECTIONS: &str = include_str!("../../assets/directions/learn.txt");

const LIST_WIDTH: u16 = 35;
const GUTTER: u16 = 3;
const NOTE_ROWS: u16 = 3;
/// From this width the preview has a column of its own.
const THIRD_COLUMN_FROM: u16 = 116;

pub struct LearnScreen {
    entries: Vec<Entry>,
    /// Until the player chooses one, the next lesson is selected.
    chosen: Option<usize>,
    today: Date,
    reading: Stream<Read>,
    /// An entry was opened before the files were read, and opens as soon as they are.
    opening: Option<Opening>,
    /// Whether its own reading has come. An earlier deck may lack what another copy has added.
    is_read: bool,
}

enum Opening {
    Selected,
    /// More new cards of the selected set than the day has.
    NewCards,
    Set(CardSet),
}

enum Read {
    Deck(Deck),
    Unreviewed(Vec<Record>),
}

enum Entry {
    Drills(PuzzleGame),
    Lesson(&'static Lesson),
    Cards(Cards),
}

/// A set of cards, as it stood at the latest tick.
struct Cards {
    set: CardSet,
    name: String,
    progress: Progress,
    /// The moves of the next new card, or else of the last.
    preview: Option<Game>,
}

/// Entries are counted from Connect Four's first.
#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open(usize),
    NewCards,
    Progress,
}

impl Entry {
    /// Connect Four's, and then Mastermind's. The cards are listed once the deck has been read.
    fn all(deck: Option<&Deck>, today: Date) -> Vec<Self> {
        let course = |game| {
            let lessons = Lesson::all().iter().filter(move |lesson| lesson.game == game);
            std::iter::once(Self::Drills(game)).chain(lessons.map(Self::Lesson))
        };
        let cards = deck.into_iter().flat_map(|deck| {
            deck.card_lists().map(move |list| {
                let progress = deck.progress(&list.set, today);
                let next = list.faces.get(progress.seen).or(list.faces.last());
                let (name, preview) = (list.name.to_string(), next.map(|face| face.game.clone()));
                Self::Cards(Cards { set: list.set.clone(), name, progress, preview })
            })
        });
        course(PuzzleGame::ConnectFour).chain(cards).chain(course(PuzzleGame::Mastermind)).collect()
    }

    fn game(&self) -> PuzzleGame {
        match self {
            Self::Drills(game) => *game,
            Self::Cards(_) => PuzzleGame::ConnectFour,
            Self::Lesson(lesson) => lesson.game,
        }
    }

    fn label(&self) -> String {
        match self {
            Self::Drills(_) => "Drills from your games".to_owned(),
            Self::Lesson(lesson) => format!("{:>2} {}", lesson.number(), lesson.title),
            Self::Cards(cards) => cards.name.clone(),
        }
    }

    /// How far a lesson has come. What is due is Today's to ask for.
    fn standing(&self, model: &Model) -> (String, Mark) {
        let Self::Lesson(lesson) = self else { return (String::new(), Mark::Open) };
        let total = lesson.exercises().count();
        match model.scheduler.deck().map_or(0, |deck| deck.solved(lesson).len()) {
            0 => (String::new(), Mark::Open),
            solved if solved == total => (String::new(), Mark::Done),
            solved => (format!("{solved} of {total}"), Mark::Open),
        }
    }

    fn is_done(&self, model: &Model) -> bool {
        self.standing(model).1 == Mark::Done
    }

    fn note(&self, model: &Model, today: Date) -> String {
        match self {
            &Self::Drills(game) => drills_in_words(model, game, today),
            Self::Cards(cards) => cards_in_words(&cards.progress, today),
            Self::Lesson(lesson) => lesson.summary.clone(),
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        match self {
            Self::Cards(Cards { preview: Some(game), .. }) if !game.moves().is_empty() => {
                connect_four::draw_game_picture(canvas, area, game);
            }
            Self::Drills(_) | Self::Cards(_) => picture::draw_emblem(canvas, area, self.game()),
            Self::Lesson(lesson) => picture::draw_lesson(canvas, area, lesson),
        }
    }
}

impl LearnScreen {
    pub fn new() -> Self {
        let reading = Stream::new(|tools, _, send| {
            let deck = tools.files.deck();
            // The repertoires are read on first use, which is to be here and not in a frame.
            deck.card_lists().for_each(drop);
            let reviewed = deck.games.keys().cloned().collect();
            send(Read::Deck(deck));
            send(Read::Unreviewed(tools.files.finished_games_except(&reviewed)));
            Ok(())
        });
        let today = Date::default();
        Self {
            entries: Entry::all(None, today),
            chosen: None,
            today,
            reading,
            opening: None,
            is_read: false,
        }
    }

    pub fn leading_to(set: CardSet) -> Self {
        Self { opening: Some(Opening::Set(set)), ..Self::new() }
    }

    /// Lists the cards as they now stand. A choice among Mastermind's entries moves with those.
    fn relist(&mut self, deck: Option<&Deck>) {
        let from_the_end = self.chosen.map(|place| self.entries.len() - place);
        let is_behind =
            self.chosen.is_some_and(|it| self.entries[it].game() == PuzzleGame::Mastermind);
        self.entries = Entry::all(deck, self.today);
        if is_behind {
            self.chosen = from_the_end.map(|places| self.entries.len() - places);
        }
        self.chosen = self.chosen.map(|place| place.min(self.entries.len() - 1));
    }

    /// The chosen entry, or else the first lesson that is not done.
    fn selected(&self, model: &Model) -> usize {
        let is_next = |it: &Entry| matches!(it, Entry::Lesson(_)) && !it.is_done(model);
        self.chosen.or_else(|| self.entries.iter().position(is_next)).unwrap_or(0)
    }

    fn places_of(&self, game: PuzzleGame) -> Vec<usize> {
        (0..self.entries.len()).filter(|&place| self.entries[place].game() == game).collect()
    }

    /// The entry in the other game's list that is nearest to the row of `place`.
    fn beside(&self, place: usize) -> usize {
        let game = self.entries[place].game();
        let row = place - self.places_of(game)[0];
        let others = self.places_of(cycled(PuzzleGame::BOTH, game, 1));
        others[row.min(others.len() - 1)]
    }

    fn open(&mut self, opening: Opening, cx: &mut Context) {
        if let Opening::Set(set) = &opening {
            let is_wanted = |it: &Entry| matches!(it, Entry::Cards(cards) if cards.set == *set);
            let Some(place) = self.entries.iter().position(is_wanted) else { return };
            self.chosen = Some(place);
        }
        let entry = &self.entries[self.selected(cx.model)];
        let training = cx.model.scheduler.deck().and_then(|deck| match (entry, opening) {
            (Entry::Lesson(lesson), _) => Some(Training::resuming(lesson, deck)),
            (&Entry::Drills(game), _) => {
                Training::of_pile(deck, &Pile::Drills(game), cx.clock, cx.rng)
            }
            (Entry::Cards(cards), Opening::NewCards) => Training::of_new_cards(deck, &cards.set),
            (Entry::Cards(cards), _) => {
                Training::of_pile(deck, &Pile::Cards(cards.set.clone()), cx.clock, cx.rng)
            }
        });
        match training {
            Some(training) => cx.open(Route::Training(Box::new(training))),
            None => cx.say(Message::refusal(entry.note(cx.model, self.today))),
        }
    }

    /// Draws a game's heading and entries, and returns the rows that are left under them.
    fn draw_list(
        &self,
        game: PuzzleGame,
        model: &Model,
        canvas: &mut Canvas,
        area: Rect,
        spots: &mut Spots<Action>,
    ) -> Rect {
        let selected = self.selected(model);
        let places = self.places_of(game);
        // The last cell of a row is for the arrows that tell of more.
        let mut flow = Flow::new(Rect { width: area.width - 1, ..area });
        canvas.line(flow.take(1), panel::heading(game.name(), area.width - 1, &canvas.theme));
        let list = flow.take(places.len() as u16);
        let focus = places.iter().position(|&place| place == selected).unwrap_or(0);
        let first = layout::scroll_to(focus, places.len(), list.height.into());
        for (&place, row) in places[first..].iter().zip(list.rows()) {
            let entry = &self.entries[place];
            let (label, (detail, mark)) = (entry.label(), entry.standing(model));
            let is_selected = place == selected;
            let theme = canvas.theme;
            canvas
                .line(row, entry_list::row(&label, &detail, mark, is_selected, row.width, &theme));
            spots.click(row, if is_selected { Action::Open(place) } else { Action::Select(place) });
        }
        spots.wheel(list, Action::Step);
        canvas.tell_of_more(list, first, places.len());
        flow.take(1);
        Rect { width: area.width, ..flow.free }
    }
}

impl View for LearnScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let is_done = |&lesson: &&'static Lesson| Entry::Lesson(lesson).is_done(model);
        let detail = match model.scheduler.deck() {
            Some(_) => {
                let done = Lesson::all().iter().filter(is_done).count();
                format!("{done} of {} lessons done", Lesson::all().len())
            }
            None => self.reading.status("reading…").to_owned(),
        };
        Title { name: "Learn", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let selected = self.selected(model);
        let other_game = Action::Select(self.beside(selected));
        let mut keys = KeyTable::default();
        keys.key(Key::Enter, "open", Action::Open(selected)).rank(Rank::Essential);
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.group("←→", "game", [Key::Left, Key::Right].map(|key| (key, other_game)))
            .explain("The other game's drills and lessons")
            .rank(Rank::Essential);
        if matches!(&self.entries[selected], Entry::Cards(it) if it.progress.waiting > 0) {
            bind_new_cards(&mut keys, Action::NewCards);
        }
        keys.shortcut(Shortcut::Progress, Action::Progress).explain("Your ratings and errors");
        keys.also([Key::Tab, Key::BackTab].map(|key| (key, other_game)));
        let last = self.entries.len() - 1;
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(last))]);
        keys.back("menu");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let selected = self.selected(cx.model);
        self.opening = matches!(action, Action::Open(_)).then_some(Opening::Selected);
        match action {
            Action::Step(step) => self.chosen = Some(cycled(0..self.entries.len(), selected, step)),
            // What is next stays selected, and so moves on as things get done.
            Action::Open(place) if place == selected => {}
            Action::Select(place) | Action::Open(place) => self.chosen = Some(place),
            Action::NewCards => self.opening = Some(Opening::NewCards),
            Action::Progress => cx.open(Route::Progress),
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.today = cx.clock.date();
        for read in self.reading.poll(cx) {
            match read {
                Read::Deck(deck) => {
                    cx.model.scheduler.set_deck(deck);
                    self.is_read = true;
                }
                Read::Unreviewed(games) => cx.model.scheduler.take_in(games),
            }
        }
        cx.model.scheduler.renew_due_dates(self.today);
        self.relist(cx.model.scheduler.deck());
        if let Some(opening) = self.opening.take_if(|_| self.is_read) {
            self.open(opening, cx);
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let model = scene.model;
        let entry = &self.entries[self.selected(model)];
        let both_lists = 2 * LIST_WIDTH + GUTTER;
        let width = match scene.area.width {
            width if width >= THIRD_COLUMN_FROM => (width - 4).min(140),
            width if width > both_lists => both_lists,
            _ => LIST_WIDTH + 3,
        };
        let mut page = Flow::new(layout::centered(scene.area, width, 26));
        page.take(u16::from(page.free.height > 20));
        if let Some((done, total)) = model.scheduler.intake() {
            canvas.line(page.take(1), intake_line(done, total, width, &canvas.theme));
        }
        let note_rows = if width < both_lists { NOTE_ROWS } else { NOTE_ROWS - 1 };
        let lists = page.take(page.free.height - note_rows);
        if width < both_lists {
            self.draw_list(entry.game(), model, canvas, lists, spots);
        } else {
            let left = Rect { width: LIST_WIDTH, ..lists };
            let right = Rect { x: left.right() + GUTTER, ..left };
            self.draw_list(PuzzleGame::ConnectFour, model, canvas, left, spots);
            let mut preview = self.draw_list(PuzzleGame::Mastermind, model, canvas, right, spots);
            if width > both_lists {
                let x = right.right() + GUTTER;
                preview = Rect { x, width: lists.right() - x, ..lists };
            }
            entry.draw_preview(canvas, preview);
        }
        panel::draw_note(canvas, page.free, scene.message, &entry.note(model, self.today));
    }
}

/// How far the review of the older games has come.
fn intake_line(done: usize, total: usize, width: u16, theme: &Theme) -> Line<'static> {
    let words =
        format!("Reviewing game {} of {} ", grouped(done as u64 + 1), grouped(total as u64));
    let cells = usize::from(width).saturating_sub(words.len());
    let filled = cells * done / total;
    Line::from(vec![
        Span::styled(words, theme.ink(Role::Accent)),
        Span::styled("■".repeat(filled), theme.ink(Role::Accent)),
        Span::styled("·".repeat(cells - filled), theme.faint()),
    ])
}
