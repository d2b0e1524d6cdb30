//! A game of Mastermind in which a person guesses.

use std::time::Duration;

use super::guesser::{self, Guesser};
use super::review::route_to_review;
use super::{board, words};
use crate::commentary::REVIEW_WAITS;
use crate::model::{
    Event, Guessing, Id, Maker, MastermindPlay, Model, Play, Record, challenge_result,
};
use crate::rules::mastermind::{Game, Rules};
use crate::screens::{Context, Question, Route, Scene, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Rank, Shortcut, Spots};

pub struct PlayScreen {
    id: Id,
    guesser: Guesser,
    /// What the key bar says that `Esc` leads to.
    way_back: &'static str,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from(guesser::Action, board::Action)]
    Guesser(guesser::Action),
    Undo,
    Review,
    NewGame,
    CopyResult,
}

/// A game against a secret drawn at random.
pub fn solo_play(rules: Rules, cx: &mut Context) -> Play {
    Play::Mastermind(MastermindPlay::solo(rules, cx.rng))
}

pub fn begin_solo(rules: Rules, cx: &mut Context) {
    let play = solo_play(rules, cx);
    cx.open_new_game(play);
}

pub fn begin_against_evil(rules: Rules, cx: &mut Context) {
    cx.open_new_game(Play::Mastermind(MastermindPlay::against_evil(rules)));
}

/// Opens a game against a secret that another person has chosen.
pub fn begin_with_secret(game: Game, cx: &mut Context) {
    cx.open_new_game(Play::Mastermind(MastermindPlay::new(game, Maker::Person)));
}

fn play_of(record: &Record) -> &MastermindPlay {
    let Play::Mastermind(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}

fn guessing(record: &Record) -> Guessing<'_> {
    play_of(record).guessing(record.ending())
}

impl PlayScreen {
    pub fn new(record: &Record, way_back: &'static str) -> Self {
        Self { id: record.id.clone(), guesser: Guesser::new(guessing(record), true), way_back }
    }

    fn start_again(&self, cx: &mut Context) {
        let play = play_of(&cx.model.games[&self.id]);
        let rules = play.game.rules();
        if play.maker != Maker::Person {
            let begin = if play.maker == Maker::Evil { begin_against_evil } else { begin_solo };
            cx.abandon(&self.id);
            return begin(rules, cx);
        }
        cx.open(Route::MastermindForTwo(rules));
    }

    fn let_guesser_act(
        &mut self,
        action: guesser::Action,
        cx: &mut Context,
    ) -> Result<(), Message> {
        let game = guessing(&cx.model.games[&self.id]);
        let Some(event) = self.guesser.act(action, game, cx)? else { return Ok(()) };
        if let Event::Guess(guess) = event {
            *cx.message = self.guesser.warning(guess, game, &cx.model.settings);
        }
        Ok(cx.apply(&self.id, event)?)
    }
}

impl View for PlayScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let game = guessing(&model.games[&self.id]);
        let evil = if game.is_against_evil { "Evil · " } else { "" };
        Title { name: "Mastermind", detail: format!("{evil}{}", words::rules(game.rules)) }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        let game = guessing(&model.games[&self.id]);
        Some(words::guessing_directions(game.rules, game.is_against_evil))
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let game = guessing(&model.games[&self.id]);
        let mut keys = KeyTable::default();
        if game.ending.is_some() {
            keys.shortcut(Shortcut::New, Action::NewGame).rank(Rank::Prominent);
            keys.shortcut(Shortcut::Review, Action::Review).rank(Rank::Essential);
            if challenge_result(&model.games[&self.id]).is_some() {
                keys.shortcut(Shortcut::Copy, Action::CopyResult)
                    .called("copy result")
                    .explain("Copy your result to send back, without spoilers")
                    .rank(Rank::Essential);
            }
            Guesser::bind_looking(&mut keys);
        } else {
            keys = self.guesser.board().keys("check guess");
            if self.guesser.board().is_modal() {
                return keys;
            }
            self.guesser.bind_help(&mut keys, game);
            keys.shortcut(Shortcut::New, Action::NewGame);
            keys.shortcut(Shortcut::Review, Action::Review)
                .explain("Review the finished game")
                .rank(Rank::Unlisted);
        }
        // These only say why a guess cannot be taken back.
        keys.also([Shortcut::Undo, Shortcut::Redo].map(|it| (it.key(), Action::Undo)));
        Guesser::bind_paging(&mut keys, game);
        keys.back(self.way_back);
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        let record = &model.games[&self.id];
        let has_begun = record.play.turns() > 0 || !self.guesser.board().is_blank();
        match action {
            Action::NewGame if has_begun && !record.is_finished() => Some(Question::NEW_GAME),
            Action::Guesser(guesser::Action::GiveUp) => {
                let text = if guessing(record).is_against_evil {
                    "Give up, and see a code that fits?"
                } else {
                    "Give up, and see the code?"
                };
                Some(Question { text, yes: "give up" })
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        if !matches!(action, Action::Guesser(_)) {
            self.guesser.settle();
        }
        let record = &cx.model.games[&self.id];
        match action {
            Action::Guesser(action) => self.let_guesser_act(action, cx)?,
            Action::Undo => cx.apply(&self.id, Event::Undo)?,
            Action::Review if !record.is_finished() => {
                return Err(Message::refusal(REVIEW_WAITS));
            }
            Action::Review => cx.open(route_to_review(record)?),
            Action::NewGame => self.start_again(cx),
            Action::CopyResult => challenge_result(record).into_iter().for_each(|it| cx.copy(it)),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        if cx.model.games[&self.id].is_finished() { Ok(()) } else { self.guesser.paste(text) }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.guesser.follow(guessing(&cx.model.games[&self.id]), true, cx);
        for (color, slot) in self.guesser.poll(cx, |model| guessing(&model.games[&self.id])) {
            if let Err(refusal) = cx.apply(&self.id, Event::CrossOff(color, slot)) {
                return cx.say(refusal.into());
            }
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.guesser.next_change(now)
    }

    fn on_return(&mut self) {
        self.guesser.on_return();
    }

    fn game(&self) -> Option<&Id> {
        Some(&self.id)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let stage = self.guesser.stage(guessing(&scene.model.games[&self.id]), true, scene, canvas);
        self.guesser.draw(stage, scene, canvas, spots);
    }
}
