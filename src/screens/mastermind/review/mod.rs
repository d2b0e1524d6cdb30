//! A game of Mastermind, guess by guess, with what each guess was worth.

mod draw;
mod panel;

use ratatui::layout::Rect;

use crate::coach::mastermind::{GuessReview, accuracy, review_guess};
use crate::rules::mastermind::{Clue, Rules, Size};
use crate::screens::{Context, Title, View};
use crate::storage::{Kind, Record, ReviewSummary, SideSummary};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};
use crate::ui::spots::Spots;
use crate::worker::Task;

pub struct ReviewScreen {
    record: Record,
    size: Size,
    /// The guesses reviewed so far. From the first answer that conflicts on, there is no review.
    reviews: Vec<Option<GuessReview>>,
    reviewing: Option<Task<Option<GuessReview>>>,
    row: usize,
    page: Page,
    remark: Option<Remark>,
}

/// What is said of the chosen guess.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Verdict,
    Codes,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    GoTo(usize),
    NextFault(isize),
    TurnPage,
}

impl ReviewScreen {
    pub fn new(record: Record, rules: Rules) -> Self {
        let (size, reviews, page) = (rules.size(), Vec::new(), Page::Verdict);
        Self { record, size, reviews, reviewing: None, row: 0, page, remark: None }
    }

    fn clues(&self) -> &[Clue] {
        self.record.play.clues()
    }

    /// Why there is nothing to show. The best guesses of an open game would give its secret away.
    fn obstacle(&self) -> Option<&'static str> {
        let play = &self.record.play;
        if play.kind() == Kind::Mastermind && !play.is_finished() {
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

    fn summary(&self) -> SideSummary {
        let reviews = self.reviews.iter().flatten();
        SideSummary::new(accuracy(reviews.clone()), reviews.map(|review| review.grade))
    }

    fn next_fault(&self, step: isize) -> Result<usize, Remark> {
        let is_fault = |&row: &usize| self.review(row).is_some_and(|it| it.grade.is_fault());
        let (found, side) = match step {
            ..0 => ((0..self.row).rfind(is_fault), "earlier"),
            _ => ((self.row + 1..self.reviews.len()).find(is_fault), "later"),
        };
        let so_far = if self.is_complete() { "" } else { " so far" };
        found.ok_or_else(|| Remark::plain(format!("No {side} mistake{so_far}.")))
    }

    fn try_to(&mut self, action: Action) -> Result<(), Remark> {
        let last = self.clues().len().saturating_sub(1);
        match action {
            Action::Step(step) => self.row = self.row.saturating_add_signed(step).min(last),
            Action::GoTo(row) => self.row = row.min(last),
            Action::NextFault(step) => {
                (self.row, self.page) = (self.next_fault(step)?, Page::Verdict)
            }
            Action::TurnPage if self.page == Page::Codes => self.page = Page::Verdict,
            Action::TurnPage => self.page = Page::Codes,
        }
        Ok(())
    }
}

impl View for ReviewScreen {
    type Action = Action;

    fn title(&self) -> Title {
        let detail = match self.obstacle() {
            None => format!("review · guess {} of {}", self.row + 1, self.clues().len()),
            Some(_) => "review".to_owned(),
        };
        Title { name: "Mastermind", detail }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(include_str!("../../../../assets/directions/mastermind-review.txt"))
    }

    fn keys(&self) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if self.obstacle().is_none() {
            keys.up_down("step", Action::Step).explain("Choose a guess").rank(Rank::Essential);
            let has_list = self.review(self.row).is_some_and(|review| review.remaining.is_some());
            let brief = if self.page == Page::Codes { "grade" } else { "codes" };
            keys.key(Key::Enter, brief, Action::TurnPage)
                .explain("List the codes left, or go back to the grade")
                .listed_if(has_list || self.page == Page::Codes);
            keys.left_right("mistakes", Action::NextFault).explain("Jump between mistakes");
            keys.also([(Key::Home, Action::GoTo(0)), (Key::End, Action::GoTo(usize::MAX))]);
        }
        keys.back("back");
        keys
    }

    fn act(&mut self, action: Action, _: &mut Context) {
        self.remark = self.try_to(action).err();
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_complete() || self.obstacle().is_some() {
            return;
        }
        let reviewing = self.reviewing.get_or_insert_with(|| {
            let (size, clues, done) =
                (self.size, self.record.play.clues().to_vec(), self.reviews.len());
            cx.start(move |_, outlet| {
                for turn in (done..clues.len()).take_while(|_| !outlet.stop.is_raised()) {
                    outlet.send(review_guess(size, &clues[..turn], clues[turn], &outlet.stop).ok());
                }
            })
        });
        self.reviews.extend(std::iter::from_fn(|| reviewing.poll()));
        if self.is_complete() && self.record.play.is_finished() {
            let summary = Some(ReviewSummary { sides: vec![self.summary()] });
            if self.record.review != summary {
                self.record.review = summary;
                cx.save(&self.record);
            }
        }
    }

    fn pause(&mut self) {
        self.reviewing = None;
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        draw::draw(self, canvas, area, spots);
    }
}
