//! A match of Mastermind, at one keyboard or online.

mod draw;

use std::time::Duration;

use super::board::{self, Board, Entered};
use super::guesser::{self, Guesser};
use super::words;
use crate::model::{Act, Codes, Event, HiddenCode, Mark, Model, Refusal, TurnAct};
use crate::screens::match_play::{self, MessageSweeper, open_match, open_match_mut, open_series};
use crate::screens::{Context, Question, Route, Scene, Title, View};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Spots};

pub struct MatchScreen {
    /// The place of the code on show. It stays on a broken one until the player goes on.
    place: usize,
    /// How many rematches there had been when that place was taken.
    rematches: usize,
    phase: Phase,
    sweeper: MessageSweeper,
}

enum Phase {
    /// The code is not hidden yet. The board is for its maker, if that is someone here.
    Hiding(Box<Board>),
    Guessing(Box<Guesser>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Guesser(guesser::Action),
    Match(match_play::Action),
    NextCode,
    Review,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl From<guesser::Action> for Action {
    fn from(action: guesser::Action) -> Self {
        Self::Guesser(action)
    }
}

impl From<match_play::Action> for Action {
    fn from(action: match_play::Action) -> Self {
        Self::Match(action)
    }
}

fn codes_of(model: &Model) -> &Codes {
    open_series(model).contest().codes().expect("a match keeps its game")
}

impl MatchScreen {
    pub fn new(model: &Model) -> Self {
        Self::at(codes_of(model).hidden().len().saturating_sub(1), model)
    }

    fn at(place: usize, model: &Model) -> Self {
        let (series, codes) = (open_series(model), codes_of(model));
        let phase = match codes.hidden().get(place) {
            Some(code) => {
                Phase::Guessing(Box::new(Guesser::new(code.guessing(), series.terms().allows_aids)))
            }
            None => Phase::Hiding(Box::new(Board::new(codes.rules))),
        };
        Self { place, rematches: series.rematches(), phase, sweeper: MessageSweeper::default() }
    }

    /// The code on show with its guesser, once it is hidden.
    fn shown<'m>(&self, model: &'m Model) -> Option<(&Guesser, &'m HiddenCode)> {
        let Phase::Guessing(guesser) = &self.phase else { return None };
        Some((guesser, codes_of(model).hidden().get(self.place)?))
    }

    /// The board on which someone here is making a code or a guess.
    fn board_in_use(&self, model: &Model) -> Option<&Board> {
        let (played, maker) = (open_match(model), codes_of(model).maker_of(self.place));
        match &self.phase {
            _ if match_play::is_over(model) => None,
            Phase::Hiding(board) => played.is_here(maker).then_some(&**board),
            Phase::Guessing(_) => {
                let (guesser, code) = self.shown(model)?;
                let is_guessing = played.is_here(maker.other()) && code.guessing().ending.is_none();
                is_guessing.then(|| guesser.board())
            }
        }
    }

    fn has_next_code(&self, model: &Model) -> bool {
        let is_done = self.shown(model).is_some_and(|(_, code)| code.is_revealed);
        is_done && (!match_play::is_over(model) || self.place + 1 < codes_of(model).hidden().len())
    }

    fn hide(&mut self, action: board::Action, cx: &mut Context) -> Result<(), Message> {
        let Phase::Hiding(board) = &mut self.phase else { return Ok(()) };
        if let Some(Entered::Code(code)) = board.act(action)? {
            let (maker, now) = (codes_of(cx.model).maker_of(self.place), cx.clock.timestamp());
            open_match_mut(cx).hide(maker, code, now)?;
        }
        Ok(())
    }

    fn let_guesser_act(
        &mut self,
        action: guesser::Action,
        cx: &mut Context,
    ) -> Result<(), Message> {
        let (Phase::Guessing(guesser), Some(code)) =
            (&mut self.phase, codes_of(cx.model).hidden().get(self.place))
        else {
            return Ok(());
        };
        let submits = matches!(
            action,
            guesser::Action::Board(board::Action::Submit) | guesser::Action::GiveUp
        );
        if submits && code.open_guess.is_some() {
            return Err(Message::refusal("Wait for the answer to your last guess"));
        }
        let act = match guesser.act(action, code.guessing(), cx)? {
            None => return Ok(()),
            Some(Event::Guess(guess)) => Act::Move(TurnAct::Guess(guess)),
            Some(Event::GiveUp) => Act::Move(TurnAct::GiveUp),
            Some(Event::CrossOff(color, slot)) => Act::Mark(Mark::CrossOff(color, slot)),
            Some(Event::Hint) => Act::Mark(Mark::Hint),
            Some(_) => return Err(Refusal::NotInThisGame.into()),
        };
        Ok(match_play::act_as(code.maker.other(), act, cx)?)
    }
}

impl View for MatchScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let codes = codes_of(model);
        let round = format!("round {} of {}", self.place / 2 + 1, codes.rounds);
        let detail = format!("{} · {round} · {}", draw::score(model), words::rules(codes.rules));
        Title { name: "Mastermind", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(match_play::DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let shown = self.shown(model);
        let mut keys = KeyTable::default();
        match_play::bind_first(&mut keys, model);
        if let Some(board) = self.board_in_use(model) {
            let board_keys = board.keys(if shown.is_some() { "check guess" } else { "hide it" });
            if board.is_modal() {
                return board_keys;
            }
            keys.append(board_keys);
            if let Some((guesser, code)) = shown {
                guesser.bind_help(&mut keys, code.guessing());
                Guesser::bind_giving_up(&mut keys);
            }
        } else if let Some((_, code)) = shown {
            if self.has_next_code(model) {
                keys.key(Key::Enter, "next code", Action::NextCode).rank(Rank::Prominent);
            }
            keys.key(Key::Char('v'), "review", Action::Review)
                .explain("Review the guesses at this code")
                .rank(Rank::Essential)
                .listed_if(code.is_revealed && !code.clues.is_empty());
            Guesser::bind_looking(&mut keys);
        }
        if let Some((_, code)) = shown {
            Guesser::bind_paging(&mut keys, code.guessing());
        }
        match_play::bind_last(&mut keys, model);
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        match action {
            Action::Guesser(guesser::Action::GiveUp) => Some(Question {
                text: "Give up this code? Its maker gets full points.",
                yes: "give up",
            }),
            Action::Match(action) => match_play::question(action, model),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Board(action) if matches!(self.phase, Phase::Hiding(_)) => {
                self.hide(action, cx)?
            }
            Action::Board(action) => self.let_guesser_act(action.into(), cx)?,
            Action::Guesser(action) => self.let_guesser_act(action, cx)?,
            Action::Match(action) => match_play::act(action, cx)?,
            Action::NextCode => *self = Self::at(self.place + 1, cx.model),
            Action::Review => {
                let record = open_match(cx.model).game_of_code(self.place);
                let refusal =
                    Message::refusal("A code is reviewed once it has been guessed at, and shown");
                cx.open(Route::Review(Box::new(record.ok_or(refusal)?)));
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        if self.board_in_use(cx.model).is_none() {
            return Ok(());
        }
        match &mut self.phase {
            Phase::Hiding(board) => board.paste(text),
            Phase::Guessing(guesser) => guesser.paste(text),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let hidden = codes_of(cx.model).hidden().len();
        let has_fallen_behind = self.place + 2 < hidden;
        let was_just_hidden = || self.place < hidden && self.shown(cx.model).is_none();
        if self.rematches != open_series(cx.model).rematches() {
            *self = Self::new(cx.model);
        } else if has_fallen_behind || was_just_hidden() {
            *self = Self::at(hidden - 1, cx.model);
        }
        if open_match(cx.model).is_online() {
            self.sweeper.tick(cx);
        }
        let place = self.place;
        if let Phase::Guessing(guesser) = &mut self.phase {
            let code = &codes_of(cx.model).hidden()[place];
            guesser.follow(code.guessing(), open_match(cx.model).is_here(code.maker.other()), cx);
            guesser.poll(cx, |model| codes_of(model).hidden()[place].guessing());
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        let Phase::Guessing(guesser) = &self.phase else { return None };
        guesser.next_change(now)
    }

    fn on_return(&mut self) {
        if let Phase::Guessing(guesser) = &mut self.phase {
            guesser.on_return();
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
