//! What lessons, drills and cards have in common in both games: the way from step to step, and the close.

use jiff::civil::Date;
use ratatui::text::{Line, Span};

use super::{Context, Request, Route, Title};
use crate::model::{
    CardSet, Deck, Exercise, Lesson, Model, Picture, Pile, Progress, PuzzleEvent, PuzzleGame,
    Source, Step, Task, Topic, Training,
};
use crate::rules::words::{counted, grouped};
use crate::storage::EncodedFile;
use crate::ui::{Key, KeyTable, Legend, Rank, Role, Shortcut, Theme};

pub const DIRECTIONS: &str = include_str!("../../assets/directions/training.txt");

pub struct Trainer {
    pub training: Training,
    today: Date,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    GoTo(usize),
    Begin(&'static Lesson),
    NextSitting,
    /// More new cards than the day has.
    NewCards,
    OpenLesson(Topic),
    OpenPuzzles(Topic),
    Leave,
}

/// What the page after the last step says.
pub struct Closing {
    headline: String,
    is_success: bool,
    pub words: String,
}

impl Closing {
    pub fn badge(&self, theme: &Theme) -> Span<'static> {
        let role = if self.is_success { Role::Good } else { Role::Accent };
        theme.label(role, &self.headline)
    }
}

impl Trainer {
    pub fn new(training: Training) -> Self {
        Self { training, today: Date::default() }
    }

    /// How the cards of this sitting's set stand.
    fn card_progress(&self, model: &Model) -> Option<Progress> {
        let Source::Sitting(Pile::Cards(set), _) = &self.training.source else { return None };
        Some(model.scheduler.deck()?.progress(set, self.today))
    }

    pub fn title(&self) -> Title {
        let training = &self.training;
        let exercises = training.exercise_places().len();
        let name = match training.source {
            Source::Lesson(lesson) => &lesson.title,
            Source::Sitting(Pile::Drills(_), _) => "Drills",
            Source::Sitting(Pile::Cards(CardSet::Repertoire(_)), _) => "Repertoire",
            Source::Sitting(Pile::Cards(CardSet::Study(_)), _) => "Study",
            Source::Win => "Win it",
        };
        let detail = match (training.step(), training.exercise_number()) {
            (None, _) => "the end".to_owned(),
            (_, Some(number)) => format!("{number} of {exercises}"),
            (_, None) if training.card().is_some() => "a new card".to_owned(),
            (_, None) => "lesson".to_owned(),
        };
        Title { name, detail }
    }

    /// The board of a page. A lesson closes on that of its last page.
    pub fn picture(&self) -> Option<&Picture> {
        match (self.training.step(), &self.training.source) {
            (Some(Step::Page { picture, .. }), _) => Some(picture),
            (None, Source::Lesson(lesson)) => lesson.pictures().next_back(),
            _ => None,
        }
    }

    /// What the lesson teaches.
    pub fn rule(&self) -> Option<&'static str> {
        if let Source::Lesson(lesson) = self.training.source { Some(&lesson.rule) } else { None }
    }

    /// The idea of the drill that is shown, with its rule.
    pub fn drill_rule(&self) -> Option<String> {
        let topic = self.training.drill()?.moment.topic?;
        Some(format!("{}. {}", topic.title(), topic.rule()))
    }

    /// A mark for each step: a dot for a page, and for an exercise whether it is solved.
    pub fn progress(&self, theme: &Theme) -> Line<'static> {
        let mark = |(place, step): (usize, &Step)| {
            let (sign, style) = match step {
                _ if place == self.training.place() => ("▸ ", theme.strong(Role::Accent)),
                Step::Page { .. } => ("· ", theme.faint()),
                _ if self.training.is_solved(place) => ("✓ ", theme.strong(Role::Good)),
                _ => ("◇ ", theme.faint()),
            };
            Span::styled(sign, style)
        };
        self.training.steps().iter().enumerate().map(mark).collect()
    }

    pub fn closing(&self, model: &Model) -> Closing {
        let total = self.training.exercise_places().len();
        let solved = total - self.training.open_exercises().count();
        let is_success = solved == total;
        match self.training.source {
            Source::Lesson(lesson) => {
                let headline = if is_success {
                    "Lesson done".to_owned()
                } else {
                    format!("{solved} of {total} solved")
                };
                Closing { headline, is_success, words: format!("Remember: {}", lesson.rule) }
            }
            Source::Win => {
                let headline = format!("{solved} of {total} won");
                let words = if is_success {
                    "You can win this without help."
                } else {
                    "Home starts again, with the map."
                };
                Closing { headline, is_success, words: words.to_owned() }
            }
            Source::Sitting(..) => Closing {
                headline: format!("{solved} of {total} at the first try"),
                is_success,
                words: match self.card_progress(model) {
                    _ if self.training.is_alone && is_success => "None was missed.".to_owned(),
                    _ if self.training.is_alone => "What you missed will come back.".to_owned(),
                    Some(progress) if progress.coverage.is_some() => {
                        cards_in_words(&progress, self.today)
                            + "\nIn a game, @ shows the repertoire's move."
                    }
                    Some(progress) => cards_in_words(&progress, self.today),
                    None => drills_in_words(model, self.training.game(), self.today),
                },
            },
        }
    }

    /// Binds the way on from a page, a solved exercise or the close.
    pub fn bind_onward<A: Copy + From<Action>>(&self, model: &Model, keys: &mut KeyTable<A>) {
        let due = model.scheduler.due_dates.due(self.training.game(), self.today);
        let leads_on = self.training.step().is_none() && !self.training.is_alone;
        let cards = leads_on.then(|| self.card_progress(model)).flatten();
        let has_cards = cards.as_ref().is_some_and(|it| it.due + it.new_today > 0);
        let (brief, action) = match (self.training.step(), &self.training.source) {
            (Some(_), _) => ("next", Action::Step(1)),
            (None, Source::Sitting(Pile::Drills(_), _)) if leads_on && due > 0 => {
                ("more drills", Action::NextSitting)
            }
            (None, Source::Sitting(..)) if has_cards => ("more cards", Action::NextSitting),
            (None, Source::Sitting(..) | Source::Win) => ("done", Action::Leave),
            (None, Source::Lesson(lesson)) => {
                match (self.training.open_exercises().next(), lesson.next().filter(|_| leads_on)) {
                    (Some(place), _) => ("solve the rest", Action::GoTo(place)),
                    (None, Some(next)) => ("next lesson", Action::Begin(next)),
                    (None, None) => ("done", Action::Leave),
                }
            }
        };
        keys.key(Key::Enter, brief, action.into()).rank(Rank::Prominent);
        if cards.is_some_and(|cards| cards.waiting > 0) {
            bind_new_cards(keys, Action::NewCards.into());
        }
        match (self.training.step(), self.training.drill(), self.training.topic()) {
            (None, _, Some(topic)) => {
                keys.shortcut(Shortcut::Puzzles, Action::OpenPuzzles(topic).into())
                    .explain("Puzzles on this idea");
            }
            (_, Some(_), Some(topic)) => {
                bind_lesson(keys, Action::OpenLesson(topic).into());
            }
            _ => {}
        }
    }

    /// Binds `←` and `→`, where no board needs them.
    pub fn bind_paging<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>) {
        keys.left_right("page", |step| Action::Step(step).into()).explain("Turn the page");
    }

    /// Binds what works on every step. `is_asking` says that an exercise is open.
    pub fn bind_always<A: Copy + From<Action>>(&self, is_asking: bool, keys: &mut KeyTable<A>) {
        keys.key(Key::Tab, "skip", Action::Step(1).into())
            .explain("The next step. Shift-Tab goes back")
            .listed_if(is_asking);
        keys.also([(Key::BackTab, Action::Step(-1).into()), (Key::Home, Action::GoTo(0).into())]);
        keys.back("back");
    }

    /// Says whether another step is now shown.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> bool {
        let place = self.training.place();
        let deck = cx.model.scheduler.deck();
        match action {
            Action::Step(step) => self.training.go_to(place.saturating_add_signed(step)),
            Action::GoTo(place) => self.training.go_to(place),
            Action::Begin(lesson) => {
                self.training = Training::of_lesson(lesson);
                return true;
            }
            Action::NextSitting | Action::NewCards => {
                let next = |deck: &Deck| match (&self.training.source, action) {
                    (Source::Sitting(Pile::Cards(set), _), Action::NewCards) => {
                        Training::of_new_cards(deck, set)
                    }
                    (Source::Sitting(pile, _), _) => {
                        Training::of_pile(deck, pile, cx.clock, cx.rng)
                    }
                    (Source::Lesson(_) | Source::Win, _) => None,
                };
                match deck.and_then(next) {
                    Some(training) => self.training = training,
                    None => cx.request(Request::Back),
                }
            }
            Action::OpenLesson(topic) => cx.open(match self.training.step() {
                Some(Step::Exercise(Exercise { task: Task::ConnectFour(task), .. })) => {
                    Route::lesson_for(topic, task.player)
                }
                _ => Route::Lesson(topic),
            }),
            Action::OpenPuzzles(topic) => cx.open(Route::PuzzlesOn(topic)),
            Action::Leave => cx.request(Request::Back),
        }
        self.training.place() != place
    }

    /// Notes that the exercise was solved, or that it took a hint or a wrong try.
    pub fn note(&mut self, event: PuzzleEvent, cx: &mut Context) {
        let is_solved = matches!(event, PuzzleEvent::Solve);
        if let Some(review_log) =
            self.training.note(is_solved, &mut cx.model.scheduler, cx.clock, &mut rand::rng())
        {
            cx.request(Request::Save(EncodedFile::of(&review_log)));
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.today = cx.clock.date();
        match cx.model.scheduler.deck() {
            Some(deck) => self.training.recall(deck),
            None => cx.model.scheduler.ask_for_reading(),
        }
        // Only the closing page tells what is still due.
        if self.training.step().is_none() && !self.training.is_alone {
            cx.model.scheduler.renew_due_dates(self.today);
        }
    }
}

/// Binds the key that leads from a named idea to its lesson.
pub fn bind_lesson<A: Copy>(keys: &mut KeyTable<A>, action: A) -> &mut Legend {
    keys.shortcut(Shortcut::Lesson, action).explain("Open the lesson on this idea")
}

/// Binds the key that asks for more new cards than the day has.
pub fn bind_new_cards<A: Copy>(keys: &mut KeyTable<A>, action: A) {
    keys.shortcut(Shortcut::New, action).called("new cards").explain("Learn more new cards today");
}

/// How a set of cards stands, in two or three sentences.
pub fn cards_in_words(progress: &Progress, today: Date) -> String {
    let &Progress { total, seen, due, new_today, waiting, next_day, coverage } = progress;
    let next = match (due, new_today, next_day.map(|day| (day - today).get_days())) {
        _ if total == 0 => return "This study has no move for that side.".to_owned(),
        (1.., ..) => format!("{} due.", counted(due, "card is", "cards are")),
        (0, 1.., _) => format!("{} for today.", counted(new_today, "new card", "new cards")),
        (0, 0, days) if waiting > 0 || days == Some(1) => "More comes tomorrow.".to_owned(),
        (0, 0, Some(days)) => format!("The next comes back in {days} days."),
        (0, 0, None) => "You have learned them all.".to_owned(),
    };
    let [seen, total] = [seen, total].map(|count| grouped(count as u64));
    match coverage {
        Some(_) if progress.seen == 0 => {
            format!("{total} cards, in the order in which opponents play. {next}")
        }
        Some(share) => format!(
            "Cards seen: {seen} of {total}. You cover {} of games against levels 4 to 7. {next}",
            percent(share)
        ),
        None => format!("Cards seen: {seen} of {total}. {next}"),
    }
}

/// It is rounded down, and has a decimal so that a day's cards show.
fn percent(share: f64) -> String {
    let tenths = (share * 1000.0 + 1e-6) as u32;
    if tenths.is_multiple_of(1000) {
        format!("{}%", tenths / 10)
    } else {
        format!("{}.{}%", tenths / 10, tenths % 10)
    }
}

/// How a game's drills stand, in a sentence or two.
pub fn drills_in_words(model: &Model, game: PuzzleGame, today: Date) -> String {
    let due_dates = &model.scheduler.due_dates;
    match due_dates.next_day(game, today).map(|day| (day - today).get_days()) {
        Some(0) => {
            format!("{} due.", counted(due_dates.due(game, today), "drill is", "drills are"))
        }
        Some(1) => "No drill is due. The next comes back tomorrow.".to_owned(),
        Some(days) => format!("No drill is due. The next comes back in {days} days."),
        None if due_dates.total(game) > 0 => "You have learned every drill so far.".to_owned(),
        None => {
            "There is no drill yet. The costly mistakes in your games become drills.".to_owned()
        }
    }
}
