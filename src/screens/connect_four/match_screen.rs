//! A game of Connect Four against a friend at another copy.

use std::time::Duration;

use super::mover::{self, Mover, Turn};
use super::{board, directions, play_of};
use crate::model::{Act, Event, Mark, Model, Play, Record, Refusal, Seat, TurnAct};
use crate::screens::match_play::{self, MessageSweeper, open_match, open_series};
use crate::screens::{Context, Question, Scene, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Panel, Spots, Theme};

pub struct MatchScreen {
    mover: Mover,
    sweeper: MessageSweeper,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from(mover::Action, board::Action)]
    Mover(mover::Action),
    #[from]
    Match(match_play::Action),
}

fn present_game(model: &Model) -> Record {
    open_match(model).connect_four_game().expect("a match keeps its game")
}

/// The game with the player here as "You", since the friend may have any name.
fn as_shown(mut record: Record) -> Record {
    if let Play::ConnectFour(play) = &mut record.play {
        play.seats
            .iter_mut()
            .filter(|seat| seat.is_here())
            .for_each(|seat| *seat = Seat::Here(None));
    }
    record
}

fn turn(record: &Record, model: &Model) -> Turn {
    let series = open_series(model);
    let is_over = match_play::is_over(model);
    let awaits_an_answer = series.offer().is_some_and(|offer| open_match(model).is_here(offer.by));
    Turn {
        is_over,
        can_move: !is_over && !awaits_an_answer && play_of(record).seat_to_move().is_here(),
        allows_aids: series.terms().allows_aids,
    }
}

/// Does in the match what `event` does in a game.
fn apply(event: Event, cx: &mut Context) -> Result<(), Refusal> {
    let act = match event {
        Event::Move(chosen) => Act::Move(TurnAct::Disc(chosen)),
        Event::Hint => Act::Mark(Mark::Hint),
        Event::ShowScores => Act::Mark(Mark::ShowScores),
        Event::ShowThreats => Act::Mark(Mark::ShowThreats),
        _ => return Err(Refusal::NotInThisGame),
    };
    match_play::act_as(open_match(cx.model).own_side(), act, cx)
}

impl MatchScreen {
    pub fn new(model: &Model) -> Self {
        Self { mover: Mover::new(&present_game(model)), sweeper: MessageSweeper::default() }
    }

    /// Writes the screen's message, or else an offer, the hint, or how the match stands.
    fn write(&self, record: &Record, scene: &Scene, panel: &mut Panel<Action>, theme: &Theme) {
        let has_offer = open_series(scene.model).offer().is_some();
        if scene.message.is_none() && !has_offer && self.mover.write_advice(panel, theme) {
            return;
        }
        let remark = || match_play::remark(&scene.model.matches);
        let comment = || self.mover.comment(record).map(Message::plain);
        if let Some(message) = scene.message.cloned().or_else(remark).or_else(comment) {
            panel.message(&message, theme);
        }
    }
}

impl View for MatchScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let rules = play_of(&present_game(model)).game.rules();
        let aids = if open_series(model).terms().allows_aids { " · aids allowed" } else { "" };
        Title {
            name: rules.variant().name(),
            detail: format!("{} · online{aids}", rules.size().on_screen()),
        }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(directions::of_a_match(play_of(&present_game(model)).game.rules().variant()))
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let turn = turn(&present_game(model), model);
        let mut keys = KeyTable::default();
        match_play::bind_first(&mut keys, model);
        self.mover.bind_first(&mut keys, turn);
        Mover::bind_last(&mut keys, turn);
        match_play::bind_last(&mut keys, model);
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        let Action::Match(action) = action else { return None };
        match_play::question(action, model)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        self.mover.end_celebration();
        let record = present_game(cx.model);
        match action {
            Action::Mover(action) => {
                self.mover.act(action, &record, turn(&record, cx.model), &apply, cx)
            }
            Action::Match(action) => match_play::act(action, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.sweeper.tick(cx);
        let record = present_game(cx.model);
        self.mover.jump_to(&record, cx);
        self.mover.tick(&record, &apply, cx);
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.mover.next_frame(now)
    }

    fn on_return(&mut self) {
        self.mover.end_celebration();
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let record = as_shown(present_game(scene.model));
        let diagram = self.mover.diagram(&record, turn(&record, scene.model), None, canvas.now);
        let write = |panel: &mut Panel<_>, theme: &Theme| self.write(&record, scene, panel, theme);
        self.mover.draw(&record, &diagram, write, scene, canvas, spots);
    }
}
