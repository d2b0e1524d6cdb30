//! A game of Mastermind: its story, and then guess by guess what each was worth.

mod better;
mod codes;
mod draw;
mod keys;
mod story;
mod verdict;
mod whole;

use crate::coach::mastermind::{GuessReview, Idea, review_game};
use crate::model::{Kind, Model, Record, ReviewSummary, SideSummary, Topic};
use crate::rules::mastermind::{Clue, Rules};
use crate::screens::jobs::Stream;
use crate::screens::{Context, GuessToRetry, Route, Scene, Title, View};
use crate::solvers::mastermind::SolveError;
use crate::ui::{Canvas, KeyTable, Message, Spots, Stops, turn_beside};

pub struct ReviewScreen {
    record: Record,
    rules: Rules,
    /// The guesses reviewed so far. From the first answer that conflicts on, there is no review.
    reviews: Vec<Option<GuessReview>>,
    /// It sends each row's number, from 0, with its review.
    reviewing: Stream<(usize, Option<GuessReview>)>,
    /// The chosen guess. Before the first stands the story.
    row: Option<usize>,
    page: Page,
    /// How far the whole explanation is scrolled.
    scroll: usize,
}

/// What is said of the chosen guess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Verdict,
    Better,
    Codes,
    Whole,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    GoTo(Option<usize>),
    NextKeyMoment(isize),
    NextSlip(isize),
    /// Opens a page, or closes it if it is open.
    Turn(Page),
    Scroll(isize),
    Retry,
    OpenLesson(Idea),
    Copy,
}

impl ReviewScreen {
    pub fn new(record: Record, rules: Rules) -> Self {
        let rules = rules.on_screen();
        let clues = record.play.clues().to_vec();
        let reviewing = Stream::new(move |_, stop, send| {
            for (row, review) in review_game(rules, &clues, stop).enumerate() {
                match review {
                    Err(SolveError::NoCodeFits) => send((row, None)),
                    review => send((row, Some(review?))),
                }
            }
            Ok(())
        });
        Self {
            record,
            rules,
            reviews: Vec::new(),
            reviewing,
            row: None,
            page: Page::Verdict,
            scroll: 0,
        }
    }

    fn clues(&self) -> &[Clue] {
        self.record.play.clues()
    }

    /// Why there is nothing to show. The best guesses of an open game would give its secret away.
    fn obstacle(&self) -> Option<&'static str> {
        if self.record.play.kind() == Kind::Mastermind && !self.record.is_finished() {
            Some("The review opens once the game is over, as it would give the code away.")
        } else {
            self.clues().is_empty().then_some("There is no guess to review.")
        }
    }

    fn is_complete(&self) -> bool {
        self.reviews.len() == self.clues().len()
    }

    fn review(&self, row: usize) -> Option<&GuessReview> {
        self.reviews.get(row)?.as_ref()
    }

    /// The chosen row and its review, once it has one.
    fn chosen(&self) -> Option<(usize, &GuessReview)> {
        let row = self.row?;
        Some((row, self.review(row)?))
    }

    /// The same, or why there is none.
    fn chosen_or_refusal(&self) -> Result<(usize, &GuessReview), Message> {
        self.chosen().ok_or_else(|| match self.row {
            None => Message::refusal("Choose a guess first"),
            Some(_) => Message::refusal("This guess has no grade"),
        })
    }

    /// The rows that have a review, with it.
    fn reviewed(&self) -> impl DoubleEndedIterator<Item = (usize, &GuessReview)> {
        self.reviews.iter().enumerate().filter_map(|(row, review)| Some((row, review.as_ref()?)))
    }

    fn key_moments(&self) -> impl Iterator<Item = (usize, &GuessReview)> {
        self.reviewed().filter(|(_, review)| review.is_key_moment())
    }

    /// The key moments and the inaccuracies.
    fn slips(&self) -> impl Iterator<Item = (usize, &GuessReview)> {
        self.reviewed().filter(|(_, review)| review.grade.is_fault() && !review.is_lucky())
    }

    fn summary(&self) -> SideSummary {
        SideSummary::of_guesses(self.reviews.iter().flatten())
    }

    fn go_to(&mut self, row: Option<usize>) {
        self.row = row.map(|row| row.min(self.clues().len().saturating_sub(1)));
        if self.page != Page::Codes || row.is_none() {
            self.page = Page::Verdict;
        }
    }

    /// Goes to the next or the previous of `turns`, each of which is called a `name`.
    fn jump(&mut self, step: isize, turns: Vec<usize>, name: &'static str) -> Result<(), Message> {
        let stops = Stops { turns, name, is_complete: self.is_complete() };
        let wanted = stops.jump(self.row, step)?;
        self.page = Page::Verdict;
        self.go_to(wanted);
        Ok(())
    }

    fn turn(&mut self, page: Page) -> Result<(), Message> {
        if page == self.page {
            self.page = Page::Verdict;
            return Ok(());
        }
        let (_, review) = self.chosen_or_refusal()?;
        if page == Page::Better && review.contrast.is_none() {
            return Err(Message::plain("There is no better guess to show."));
        }
        self.page = page;
        self.scroll = 0;
        Ok(())
    }

    fn retry(&mut self, cx: &mut Context) -> Result<(), Message> {
        let (row, review) = self.chosen_or_refusal()?;
        let earlier = self.clues()[..row].to_vec();
        let turn = GuessToRetry { rules: self.rules, earlier, review: review.clone() };
        cx.open(Route::RetryGuess(Box::new(turn)));
        self.page = Page::Verdict;
        Ok(())
    }
}

impl View for ReviewScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = match self.row {
            Some(row) => format!("review · guess {} of {}", row + 1, self.clues().len()),
            None => "review".to_owned(),
        };
        Title { name: "Mastermind", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(include_str!("../../../../assets/directions/mastermind-review.txt"))
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => self.go_to(turn_beside(self.row, step, 0..self.clues().len())),
            Action::GoTo(row) => self.go_to(row),
            Action::NextKeyMoment(step) => {
                self.jump(step, self.key_moments().map(|(row, _)| row).collect(), "key moment")?;
            }
            Action::NextSlip(step) => {
                self.jump(step, self.slips().map(|(row, _)| row).collect(), "slip")?;
            }
            Action::Turn(page) => self.turn(page)?,
            Action::Scroll(step) => {
                let most = whole::most_scroll(self, cx.area, &cx.theme);
                self.scroll = self.scroll.min(most).saturating_add_signed(step).min(most);
            }
            Action::Retry => self.retry(cx)?,
            Action::OpenLesson(idea) => cx.open(Route::Lesson(Topic::Mastermind(idea))),
            Action::Copy => cx.copy(self.record.play.notation_on_screen()),
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_complete() || self.obstacle().is_some() {
            return;
        }
        for (row, review) in self.reviewing.poll(cx) {
            if row == self.reviews.len() {
                self.reviews.push(review);
            }
        }
        if self.is_complete() {
            cx.model.games.note_review(&self.record, ReviewSummary { sides: vec![self.summary()] });
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
