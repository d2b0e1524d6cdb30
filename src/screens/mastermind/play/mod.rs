//! A game of Mastermind in which a person guesses.

mod advice;
mod draw;
mod keys;

use std::time::Duration;

use super::board::{self, Board, Entered};
use super::{DIRECTIONS, FEEDBACK_MILLIS, stage, words};
use crate::coach::mastermind::explain_miss;
use crate::model::{
    Ending, Event, Id, Maker, MastermindPlay, MastermindSetup, Mode, Model, Play, Record,
};
use crate::rules::mastermind::{Code, Game, Rules};
use crate::screens::{Context, Question, Route, Scene, Title, View};
use crate::ui::{Canvas, Celebration, KeyTable, Message, Motion, Role, Spots};
use advice::Advice;

const UNCOVER_MILLIS: u64 = 400;

pub struct PlayScreen {
    id: Id,
    rules: Rules,
    board: Board,
    advice: Advice,
    scrolled_back: usize,
    /// The latest feedback pegs appear one by one, and at the end so does the secret.
    feedback: Motion,
    uncovering: Motion,
    celebration: Celebration,
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    CopyLast,
    Hint,
    RecallHint,
    Scroll(isize),
    Undo,
    Review,
    NewGame,
    GiveUp,
    SkipCelebration,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

/// Opens a game against a secret drawn at random.
pub fn begin_solo(rules: Rules, cx: &mut Context) {
    let secret = rules.size().random_code(cx.rng);
    let game = Game::new(rules, secret).expect("the secret has the game's size");
    cx.open_new_game(Play::Mastermind(MastermindPlay::new(game, Maker::Computer)));
}

fn play_of(record: &Record) -> &MastermindPlay {
    let Play::Mastermind(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}

impl PlayScreen {
    pub fn new(record: &Record) -> Self {
        let rules = play_of(record).game.rules();
        Self {
            id: record.id.clone(),
            rules,
            board: Board::new(rules.size()),
            advice: Advice::default(),
            scrolled_back: 0,
            feedback: Motion::default(),
            uncovering: Motion::default(),
            celebration: Celebration::default(),
        }
    }

    /// What to say of `guess` if it contradicts a clue and the player wants to be told.
    fn warning(&self, guess: Code, model: &Model) -> Option<Message> {
        if !model.settings.warn_contradictions {
            return None;
        }
        let why = explain_miss(model.games[&self.id].play.clues(), guess, "guess")?;
        Some(Message::toned(Role::Caution, format!("That contradicts a clue. {why}")))
    }

    fn guess(&mut self, guess: Code, cx: &mut Context) -> Result<(), Message> {
        *cx.message = self.warning(guess, cx.model);
        cx.apply(&self.id, Event::Guess(guess))?;
        self.board = Board::new(self.rules.size());
        self.advice.next_turn();
        self.feedback = cx.motion(FEEDBACK_MILLIS);
        self.uncover_if_over(cx);
        if cx.model.games[&self.id].ending() == Some(Ending::Solved) {
            let start = self.feedback.end();
            self.celebration = Celebration::new(Motion { start, ..cx.motion(Celebration::MILLIS) });
        }
        Ok(())
    }

    fn uncover_if_over(&mut self, cx: &Context) {
        if cx.model.games[&self.id].is_finished() {
            self.advice = Advice::default();
            self.uncovering =
                Motion { start: self.feedback.end().max(cx.now), ..cx.motion(UNCOVER_MILLIS) };
        }
    }

    fn start_again(&self, maker: Maker, cx: &mut Context) {
        if maker == Maker::Computer {
            cx.abandon(&self.id);
            return begin_solo(self.rules, cx);
        }
        // This game is replaced only once the new secret has been entered.
        let last_setup = cx.model.setups.mastermind;
        let setup = MastermindSetup { rules: self.rules, mode: Mode::TwoPlayers, ..last_setup };
        cx.open(Route::MastermindSecret(setup));
    }
}

impl View for PlayScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Mastermind", detail: words::rules(self.rules) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        keys::table(self, &model.games[&self.id])
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        let record = &model.games[&self.id];
        let has_begun = record.play.turns() > 0 || !self.board.entry.is_blank();
        match action {
            Action::NewGame if has_begun && !record.is_finished() => Some(Question::NEW_GAME),
            Action::GiveUp => Some(Question { text: "Give up, and see the code?", yes: "give up" }),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        self.celebration = Celebration::default();
        let record = &cx.model.games[&self.id];
        let scrolled_back = std::mem::take(&mut self.scrolled_back);
        match action {
            Action::Board(action) => match self.board.act(action)? {
                Some(Entered::Code(guess)) => self.guess(guess, cx)?,
                Some(Entered::Cross(color, slot)) => {
                    cx.apply(&self.id, Event::CrossOff(color, slot))?;
                }
                None => {}
            },
            Action::CopyLast => match record.play.clues().last() {
                Some(last) => self.board = Board::holding(self.rules.size(), last.guess),
                None => return Err(Message::refusal("There is no guess to copy yet")),
            },
            Action::Hint => match self.advice.shown_guess() {
                Some(guess) => self.board = Board::holding(self.rules.size(), guess),
                None => {
                    if self.advice.ask_for_more(play_of(record)) {
                        cx.apply(&self.id, Event::Hint)?;
                    }
                }
            },
            Action::RecallHint => self.advice.hints.recall()?,
            Action::Scroll(step) => {
                let diagram = draw::diagram(self, record, cx.now);
                let (geometry, _) =
                    stage::arrange(&diagram, cx.area, stage::STATUS_ROWS, &cx.theme);
                let wanted = scrolled_back.saturating_add_signed(-step);
                self.scrolled_back = wanted.min(diagram.hidden_rows(&geometry));
            }
            Action::Undo => cx.apply(&self.id, Event::Undo)?,
            Action::Review if !record.is_finished() => {
                return Err(Message::refusal("The review opens once the game is over"));
            }
            Action::Review if record.play.turns() == 0 => {
                return Err(Message::refusal("There is no guess to review"));
            }
            Action::Review => cx.open(Route::Review(Box::new(record.clone()))),
            Action::NewGame => self.start_again(play_of(record).maker, cx),
            Action::SkipCelebration => self.scrolled_back = scrolled_back,
            Action::GiveUp => {
                cx.apply(&self.id, Event::GiveUp)?;
                self.uncover_if_over(cx);
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        if cx.model.games[&self.id].is_finished() { Ok(()) } else { self.board.paste(text) }
    }

    fn tick(&mut self, cx: &mut Context) {
        let record = &cx.model.games[&self.id];
        let wants_count = cx.model.settings.show_count && !record.is_finished();
        self.advice.keep_count(wants_count.then_some(&play_of(record).game));
        if !record.is_finished() {
            self.advice.deduce(play_of(record));
        }
        if let Some(deduced) = self.advice.poll(cx) {
            self.advice.receive(deduced, play_of(&cx.model.games[&self.id]));
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        let pegs = self.feedback.next_frame(now).or(self.uncovering.next_frame(now));
        pegs.or(self.celebration.next_frame(now))
    }

    fn on_return(&mut self) {
        self.celebration = Celebration::default();
    }

    fn game(&self) -> Option<&Id> {
        Some(&self.id)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let mut stage = draw::stage(self, scene, canvas);
        let geometry = stage.draw(canvas, scene.area, spots);
        if let Some((_, last_guess)) = stage.diagram.filled_rows(&geometry).last() {
            self.celebration.draw(canvas, scene.area, &[last_guess]);
        }
        spots.wheel(scene.area, Action::Scroll);
    }
}
