//! A game of Mastermind, guess by guess, with what each guess was worth.

mod draw;
mod panel;

use crate::coach::mastermind::{GuessReview, accuracy, review_game_with_rules};
use crate::model::{Kind, Model, Record, ReviewSummary, SideSummary};
use crate::rules::mastermind::{Clue, Rules, Size};
use crate::screens::jobs::Stream;
use crate::screens::{Context, Scene, Title, View};
use crate::solvers::mastermind::SolveError;
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Spots};

pub struct ReviewScreen {
    record: Record,
    size: Size,
    /// The guesses reviewed so far. From the first answer that conflicts on, there is no review.
    reviews: Vec<Option<GuessReview>>,
    /// It sends each row's number, from 0, with its review.
    reviewing: Stream<(usize, Option<GuessReview>)>,
    row: usize,
    page: Page,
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
        let clues = record.play.clues().to_vec();
        let reviewing = Stream::new(move |_, stop, send| {
            for (row, review) in review_game_with_rules(rules, &clues, stop).enumerate() {
                match review {
                    Err(SolveError::NoCodeFits) => send((row, None)),
                    review => send((row, Some(review?))),
                }
            }
            Ok(())
        });
        Self {
            record,
            size: rules.size(),
            reviews: Vec::new(),
            reviewing,
            row: 0,
            page: Page::Verdict,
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

    fn summary(&self) -> SideSummary {
        let reviews = self.reviews.iter().flatten();
        SideSummary::new(accuracy(reviews.clone()), reviews.map(|review| review.grade))
    }

    fn next_fault(&self, step: isize) -> Result<usize, Message> {
        let is_fault = |&row: &usize| self.review(row).is_some_and(|it| it.grade.is_fault());
        let (found, side) = match step {
            ..0 => ((0..self.row).rfind(is_fault), "earlier"),
            _ => ((self.row + 1..self.reviews.len()).find(is_fault), "later"),
        };
        let so_far = if self.is_complete() { "" } else { " so far" };
        found.ok_or_else(|| Message::plain(format!("No {side} mistake{so_far}.")))
    }
}

impl View for ReviewScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = match self.obstacle() {
            None => format!("review · guess {} of {}", self.row + 1, self.clues().len()),
            Some(_) => "review".to_owned(),
        };
        Title { name: "Mastermind", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(include_str!("../../../../assets/directions/mastermind-review.txt"))
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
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

    fn act(&mut self, action: Action, _: &mut Context) -> Result<(), Message> {
        let last = self.clues().len().saturating_sub(1);
        match action {
            Action::Step(step) => self.row = self.row.saturating_add_signed(step).min(last),
            Action::GoTo(row) => self.row = row.min(last),
            Action::NextFault(step) => {
                self.row = self.next_fault(step)?;
                self.page = Page::Verdict;
            }
            Action::TurnPage if self.page == Page::Codes => self.page = Page::Verdict,
            Action::TurnPage => self.page = Page::Codes,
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
