//! A person's place at a hidden code, in a game of their own or in a match: the row in hand, the
//! hints and the animations. The game itself belongs to someone else.

mod advice;
mod draw;

use std::time::Duration;

use super::board::{self, Board, Entered};
use super::{FEEDBACK_MILLIS, stage};
use crate::coach::mastermind::explain_miss;
use crate::model::{Ending, Event, Guessing, Model, Refusal, Settings};
use crate::rules::mastermind::Code;
use crate::screens::Context;
use crate::ui::{Celebration, Key, KeyTable, Message, Motion, Rank, Role};
use advice::Advice;

const UNCOVER_MILLIS: u64 = 400;

pub struct Guesser {
    board: Board,
    advice: Advice,
    allows_aids: bool,
    scrolled_back: usize,
    /// How far the game had come when it was last followed.
    progress: Progress,
    /// The latest feedback pegs appear one by one, and at the end so does the secret.
    feedback: Motion,
    uncovering: Motion,
    celebration: Celebration,
}

#[derive(Clone, Copy)]
struct Progress {
    guesses: usize,
    answers: usize,
    is_revealed: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    CopyLast,
    Hint,
    RecallHint,
    Scroll(isize),
    GiveUp,
    SkipCelebration,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl Progress {
    fn of(game: Guessing) -> Self {
        let answers = game.clues.len();
        let guesses = answers + usize::from(game.open_guess.is_some());
        Self { guesses, answers, is_revealed: game.revealed.is_some() }
    }
}

impl Guesser {
    pub fn new(game: Guessing, allows_aids: bool) -> Self {
        Self {
            board: Board::new(game.rules),
            advice: Advice::default(),
            allows_aids,
            scrolled_back: 0,
            progress: Progress::of(game),
            feedback: Motion::default(),
            uncovering: Motion::default(),
            celebration: Celebration::default(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Binds the keys for guessing that follow the board's own.
    pub fn bind_help<A>(&self, keys: &mut KeyTable<A>, game: Guessing)
    where
        A: Copy + From<Action> + From<board::Action>,
    {
        let has_hint = self.advice.message(game).is_some();
        keys.key(Key::Char('t'), self.advice.next_step(game), Action::Hint.into())
            .explain("Help in steps")
            .rank(if has_hint { Rank::Essential } else { Rank::Ordinary })
            .listed_if(self.allows_aids);
        self.advice.hints.bind_recall(keys, Action::RecallHint.into());
        Board::bind_notes(keys);
        keys.key(Key::Char('.'), "copy last", Action::CopyLast.into())
            .explain("Copy the last guess")
            .listed_if(!game.clues.is_empty());
    }

    pub fn bind_giving_up<A: Copy + From<Action>>(keys: &mut KeyTable<A>) {
        keys.key(Key::Ctrl('g'), "give up", Action::GiveUp.into())
            .explain("Give up, and see the code");
    }

    /// Binds the keys for a board that is only looked at.
    pub fn bind_looking<A: Copy + From<Action>>(keys: &mut KeyTable<A>) {
        keys.also([(Key::Up, Action::Scroll(-1).into()), (Key::Down, Action::Scroll(1).into())]);
        keys.other_keys(Action::SkipCelebration.into());
    }

    pub fn bind_paging<A: Copy + From<Action>>(keys: &mut KeyTable<A>, game: Guessing) {
        let pages =
            [(Key::PageUp, Action::Scroll(-4).into()), (Key::PageDown, Action::Scroll(4).into())];
        keys.group("PgUp PgDn", "scroll", pages)
            .explain("Scroll a long game")
            .listed_if(game.clues.len() > 8);
    }

    /// Stops the celebration and the scrolling, as any action does.
    pub fn settle(&mut self) {
        self.celebration = Celebration::default();
        self.scrolled_back = 0;
    }

    /// Does what concerns the guesser alone, and returns what is to happen in the game.
    pub fn act(
        &mut self,
        action: Action,
        game: Guessing,
        cx: &Context,
    ) -> Result<Option<Event>, Message> {
        let scrolled_back = self.scrolled_back;
        self.settle();
        match action {
            Action::Board(action) => {
                return Ok(self.board.act(action)?.map(|entered| match entered {
                    Entered::Code(guess) => Event::Guess(guess),
                    Entered::Cross(color, slot) => Event::CrossOff(color, slot),
                }));
            }
            Action::CopyLast => match game.clues.last() {
                Some(last) => self.board = Board::holding(game.rules, last.guess),
                None => return Err(Message::refusal("There is no guess to copy yet")),
            },
            Action::Hint if !self.allows_aids => return Err(Refusal::AidsOff.into()),
            Action::Hint => match self.advice.shown_guess() {
                Some(guess) => self.board = Board::holding(game.rules, guess),
                None => return Ok(self.advice.ask_for_more(game).then_some(Event::Hint)),
            },
            Action::RecallHint => self.advice.hints.recall()?,
            Action::Scroll(step) => {
                let diagram = self.diagram(game, cx.now);
                let (geometry, _) =
                    stage::arrange(&diagram, cx.area, stage::STATUS_ROWS, &cx.theme);
                let wanted = scrolled_back.saturating_add_signed(-step);
                self.scrolled_back = wanted.min(diagram.hidden_rows(&geometry));
            }
            Action::GiveUp => return Ok(Some(Event::GiveUp)),
            Action::SkipCelebration => self.scrolled_back = scrolled_back,
        }
        Ok(None)
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Message> {
        self.board.paste(text)
    }

    /// What to say of `guess` if it contradicts a clue and the player wants to be told.
    pub fn warning(&self, guess: Code, game: Guessing, settings: &Settings) -> Option<Message> {
        if !(settings.warn_contradictions && self.allows_aids) {
            return None;
        }
        let why = explain_miss(game.rules.on_screen(), game.clues, guess)?;
        Some(Message::toned(Role::Caution, format!("That contradicts a clue. {why}")))
    }

    /// Shows what has happened in `game` since the last call. `is_own` is false for its maker.
    pub fn follow(&mut self, game: Guessing, is_own: bool, cx: &Context) {
        let now = Progress::of(game);
        let before = std::mem::replace(&mut self.progress, now);
        if now.guesses > before.guesses {
            self.board = Board::new(game.rules);
        }
        if now.answers > before.answers {
            self.advice.next_turn();
            self.feedback = cx.motion(FEEDBACK_MILLIS);
        }
        if now.is_revealed && !before.is_revealed {
            self.advice = Advice::default();
            let start = self.feedback.end().max(cx.now);
            self.uncovering =
                Motion { start, ..cx.motion(if is_own { UNCOVER_MILLIS } else { 0 }) };
            if is_own && game.ending == Some(Ending::Solved) {
                self.celebration = cx.celebration_from(start);
            }
        }
        let is_guessing = is_own && game.ending.is_none();
        let wants_count = is_guessing && self.allows_aids && cx.model.settings.show_count;
        self.advice.keep_count(wants_count.then_some(game));
        if is_guessing {
            self.advice.deduce(game);
        }
    }

    /// Polls the jobs. `game` finds the game in the model, which is lent to the jobs meanwhile.
    pub fn poll(&mut self, cx: &mut Context, game: impl Fn(&Model) -> Guessing<'_>) {
        if let Some(deduced) = self.advice.poll(cx) {
            self.advice.receive(deduced, game(cx.model));
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let pegs = self.feedback.next_frame(now).or(self.uncovering.next_frame(now));
        pegs.or(self.celebration.next_frame(now))
    }

    pub fn on_return(&mut self) {
        self.celebration = Celebration::default();
    }
}
