//! One guess of a reviewed game, to be made again. Nothing here is stored.

mod draw;
mod steps;

use super::board::{self, Board, Entered};
use super::hints::{Hint, Hints};
use crate::coach::mastermind::{Exercise, Goal, GuessReview};
use crate::model::{Model, Notes};
use crate::rules::mastermind::Code;
use crate::screens::jobs::Pending;
use crate::screens::{Context, GuessToRetry, Request, Scene, Title, View};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Spots};

pub struct RetryScreen {
    turn: GuessToRetry,
    board: Board,
    notes: Notes,
    /// Every hint, in the order that they are given.
    steps: Pending<Vec<Hint>>,
    hints: Hints,
    phase: Phase,
}

enum Phase {
    Asking,
    Judging(Pending<GuessReview>),
    /// The latest try was weak, and another is asked for.
    Refuted(GuessReview),
    Found(GuessReview),
    AnswerShown,
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Hint,
    RecallHint,
    ShowAnswer,
    Close,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl RetryScreen {
    pub fn new(turn: GuessToRetry) -> Self {
        let for_steps = turn.clone();
        Self {
            board: Board::new(turn.rules),
            notes: Notes::default(),
            steps: Pending::new(move |_, stop| Ok(steps::hints(&for_steps, stop)?)),
            hints: Hints::default(),
            phase: Phase::Asking,
            turn,
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Found(_) | Phase::AnswerShown)
    }

    fn has_had_every_hint(&self) -> bool {
        self.steps.get().is_some_and(|steps| steps.len() == self.hints.count())
    }

    fn judge(&mut self, guess: Code) {
        let rules = self.turn.rules;
        let exercise = Exercise { rules, clues: self.turn.earlier.clone(), goal: Goal::Good };
        self.board = Board::holding(rules, guess);
        self.hints.put_away();
        self.phase = Phase::Judging(Pending::new(move |_, stop| {
            Ok(exercise.judge(guess, stop)?.review.ok_or("the guess has no review")?)
        }));
    }

    fn give_hint(&mut self) -> Result<(), Message> {
        let waiting = || Message::plain(self.steps.status("Thinking…"));
        match self.steps.get().ok_or_else(waiting)?.get(self.hints.count()) {
            Some(hint) => self.hints.give(hint.clone()),
            None => self.show_answer(),
        }
        Ok(())
    }

    fn show_answer(&mut self) {
        self.board = Board::holding(self.turn.rules, self.turn.review.best.guess);
        self.hints.put_away();
        self.phase = Phase::AnswerShown;
    }
}

impl View for RetryScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Mastermind", detail: format!("retry · guess {}", self.turn.number()) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(include_str!("../../../../assets/directions/mastermind-retry.txt"))
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if self.is_over() {
            keys.key(Key::Enter, "back to the review", Action::Close).rank(Rank::Prominent);
        } else {
            keys = self.board.keys("try it");
            if self.board.is_modal() {
                return keys;
            }
            let step = if self.has_had_every_hint() { "answer" } else { "hint" };
            keys.key(Key::Char('t'), step, Action::Hint)
                .explain("Help in steps, and at last the answer")
                .rank(Rank::Essential);
            self.hints.bind_recall(&mut keys, Action::RecallHint);
            keys.key(Key::Ctrl('g'), "answer", Action::ShowAnswer)
                .explain("See the best guess")
                .listed_if(!self.has_had_every_hint());
            Board::bind_notes(&mut keys);
        }
        keys.back("review");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Board(action) => match self.board.act(action)? {
                Some(Entered::Code(guess)) => self.judge(guess),
                Some(Entered::Cross(color, slot)) => {
                    self.notes.toggle(self.turn.rules.size(), color, slot);
                }
                None => {}
            },
            Action::Hint => self.give_hint()?,
            Action::RecallHint => self.hints.recall()?,
            Action::ShowAnswer => self.show_answer(),
            Action::Close => cx.request(Request::Back),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        if self.is_over() { Ok(()) } else { self.board.paste(text) }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.steps.poll(cx);
        if let Phase::Judging(judging) = &mut self.phase
            && let Some(tried) = judging.take(cx)
        {
            self.hints.put_away();
            if tried.grade.is_fault() {
                self.phase = Phase::Refuted(tried);
            } else {
                self.board = Board::holding(self.turn.rules, tried.clue.guess);
                self.phase = Phase::Found(tried);
            }
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::stage(self, scene, &canvas.theme).draw(canvas, scene.area, spots);
    }
}
