//! A game of Mastermind in which a person guesses.

mod advice;
mod draw;
mod keys;

use std::time::Duration;

use ratatui::layout::Rect;

use super::crossing::{self, Crossing};
use super::entry::{self, Entry};
use super::{DIRECTIONS, words};
use crate::coach::mastermind::explain_miss;
use crate::rules::mastermind::{Code, Game, Outcome, Rules, Size};
use crate::screens::{Context, Route, Title, View};
use crate::storage::{Maker, MastermindPlay, MastermindSetup, Mode, Play, Record};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::key_table::KeyTable;
use crate::ui::motion::Motion;
use crate::ui::spots::Spots;
use crate::ui::theme::Role;
use advice::Advice;

const FEEDBACK_MILLIS: u64 = 320;
const UNCOVER_MILLIS: u64 = 400;

pub struct PlayScreen {
    record: Record,
    play: MastermindPlay,
    entry: Entry,
    state: State,
    advice: Advice,
    warns: bool,
    remark: Option<Remark>,
    scrolled_back: usize,
    /// The latest feedback pegs appear one by one, and at the end so does the secret.
    feedback: Motion,
    uncovering: Motion,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Guessing,
    Crossing(Crossing),
    AskingToLeave,
    AskingToGiveUp,
}

#[derive(Clone, Copy)]
pub enum Action {
    Entry(entry::Action),
    Submit,
    CopyLast,
    Hint,
    StartCrossing,
    Crossing(crossing::Action),
    Scroll(isize),
    Undo,
    Review,
    NewGame,
    GiveUp,
    Confirm,
    Cancel,
}

impl From<entry::Action> for Action {
    fn from(action: entry::Action) -> Self {
        Self::Entry(action)
    }
}

impl From<crossing::Action> for Action {
    fn from(action: crossing::Action) -> Self {
        Self::Crossing(action)
    }
}

/// Opens a game against a secret drawn at random.
pub fn begin_solo(rules: Rules, cx: &mut Context) {
    let game =
        Game::new(rules, rules.size().random_code(cx.rng)).expect("the secret has the game's size");
    cx.begin(Play::Mastermind(MastermindPlay::new(game, Maker::Computer)));
}

impl PlayScreen {
    pub fn new(record: Record, play: MastermindPlay) -> Self {
        Self {
            entry: Entry::new(play.game.rules().size()),
            record,
            play,
            state: State::Guessing,
            advice: Advice::default(),
            warns: false,
            remark: None,
            scrolled_back: 0,
            feedback: Motion::default(),
            uncovering: Motion::default(),
        }
    }

    fn size(&self) -> Size {
        self.play.game.rules().size()
    }

    fn is_over(&self) -> bool {
        self.play.given_up || self.play.game.outcome() != Outcome::InProgress
    }

    /// What to say of `guess` if it contradicts a clue and the player wants to be told.
    fn warning(&self, guess: Code) -> Option<Remark> {
        let why = self.warns.then(|| explain_miss(self.play.game.clues(), guess, "guess"))??;
        Some(Remark::toned(Role::Caution, format!("That contradicts a clue. {why}")))
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), Remark> {
        let guess = self.entry.code()?;
        self.remark = self.warning(guess);
        self.play.game.guess(guess).map_err(Remark::refusal)?;
        self.entry = Entry::new(self.size());
        self.advice.next_turn();
        self.feedback = cx.motion(FEEDBACK_MILLIS);
        self.moved(cx);
        Ok(())
    }

    fn moved(&mut self, cx: &mut Context) {
        if self.is_over() {
            self.uncovering =
                Motion { start: self.feedback.end().max(cx.now), ..cx.motion(UNCOVER_MILLIS) };
        }
        cx.save_move(&mut self.record, Play::Mastermind(self.play.clone()));
    }

    fn hint(&mut self, cx: &mut Context) {
        if let Some(guess) = self.advice.shown_guess() {
            self.entry = Entry::holding(self.size(), guess);
        } else {
            self.advice.ask_for_more();
            self.record.aids.hints = self.record.aids.hints.saturating_add(1);
            cx.save(&self.record);
        }
    }

    fn start_again(&mut self, cx: &mut Context) {
        let rules = self.play.game.rules();
        match self.play.maker {
            Maker::Computer => {
                cx.abandon(&mut self.record);
                begin_solo(rules, cx);
            }
            // This game is replaced only once the new secret has been entered.
            Maker::Person => {
                cx.open(Route::MastermindSecret(MastermindSetup {
                    rules,
                    mode: Mode::TwoPlayers,
                    ..cx.setups.mastermind
                }));
            }
        }
    }

    fn try_to(&mut self, action: Action, state: State, cx: &mut Context) -> Result<(), Remark> {
        match (action, state) {
            (Action::Entry(action), _) => self.entry.act(action)?,
            (Action::Submit, _) => self.submit(cx)?,
            (Action::CopyLast, _) => {
                let last = self
                    .play
                    .game
                    .clues()
                    .last()
                    .ok_or_else(|| Remark::refusal("There is no guess to copy yet"))?;
                self.entry = Entry::holding(self.size(), last.guess);
            }
            (Action::Hint, _) => self.hint(cx),
            (Action::StartCrossing, _) => self.state = State::Crossing(Crossing::default()),
            (Action::Crossing(action), State::Crossing(crossing)) => {
                let before = self.play.notes;
                let next = crossing.act(action, self.size(), &mut self.play.notes)?;
                self.state = next.map_or(State::Guessing, State::Crossing);
                if self.play.notes != before {
                    self.moved(cx);
                }
            }
            (Action::Undo, _) => {
                return Err(Remark::refusal("A guess cannot be undone: you have seen its answer"));
            }
            (Action::Review, _) if !self.is_over() => {
                return Err(Remark::refusal("The review opens once the game is over"));
            }
            (Action::Review, _) if self.play.game.clues().is_empty() => {
                return Err(Remark::refusal("There is no guess to review"));
            }
            (Action::Review, _) => cx.open(Route::Review(Box::new(self.record.clone()))),
            (Action::NewGame, _)
                if !self.is_over()
                    && (!self.play.game.clues().is_empty() || !self.entry.is_blank()) =>
            {
                self.state = State::AskingToLeave;
            }
            (Action::NewGame, _) | (Action::Confirm, State::AskingToLeave) => self.start_again(cx),
            (Action::GiveUp, _) => self.state = State::AskingToGiveUp,
            (Action::Confirm, _) => {
                self.play.given_up = true;
                self.moved(cx);
            }
            (Action::Scroll(_) | Action::Cancel | Action::Crossing(_), _) => {}
        }
        Ok(())
    }
}

impl View for PlayScreen {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: "Mastermind", detail: words::rules(self.play.game.rules()) }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if let Action::Scroll(step) = action {
            let hidden = draw::hidden_rows(self, cx);
            self.scrolled_back = self.scrolled_back.saturating_add_signed(-step).min(hidden);
            return;
        }
        self.scrolled_back = 0;
        self.remark = None;
        let state = std::mem::replace(&mut self.state, State::Guessing);
        if let Err(refusal) = self.try_to(action, state, cx) {
            self.remark = Some(refusal);
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        if self.state == State::Guessing && !self.is_over() {
            self.remark = self.entry.paste(text).err();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.warns = cx.settings.warn_contradictions;
        if !self.is_over() {
            self.advice.tick(&self.play.game, cx);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.feedback.next_frame(now).or(self.uncovering.next_frame(now))
    }

    fn pause(&mut self) {
        self.advice.pause();
        self.state = State::Guessing;
    }

    fn game(&self) -> Option<&Record> {
        Some(&self.record)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        draw::stage(self, &canvas.theme, canvas.now).draw(canvas, area, spots);
        spots.wheel(area, Action::Scroll);
    }
}
