//! A game of Connect Four against a friend at another copy.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Line;

use super::mover::{self, Mover, Turn};
use super::{board, directions, play_of};
use crate::model::{Act, Event, Mark, Model, Play, Record, Refusal, Seat, TurnAct};
use crate::screens::match_play::{self, Watch, open_match, open_series};
use crate::screens::{Context, Question, Route, Scene, Shareable, Title, View, friend};
use crate::ui::{Canvas, KeyTable, Message, Need, Panel, Spots, Theme, layout};

pub struct MatchScreen {
    mover: Mover,
    watch: Watch,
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
        Self { mover: Mover::new(&present_game(model)), watch: Watch::default() }
    }

    /// Writes the screen's message, or else an offer, the hint, or how the match stands, and the talk.
    fn write(&self, record: &Record, scene: &Scene, panel: &mut Panel<Action>, theme: &Theme) {
        if let Some(message) = scene.message {
            return panel.message(message, theme);
        }
        let has_offer = open_series(scene.model).offer().is_some();
        if !has_offer && self.mover.write_advice(panel, theme) {
            return;
        }
        let comment = || self.mover.comment(record).map(Message::plain);
        let remark = match_play::remark(&scene.model.matches).or_else(comment);
        for message in self.watch.mark(scene.model).iter().chain(&remark) {
            panel.message(message, theme);
        }
        let lines = if layout::is_narrow(scene.area) { 1 } else { 3 };
        for line in match_play::recent_talk(open_match(scene.model), lines) {
            panel.say(Need::High, &line, Style::new().italic()).may_shrink_to(1);
        }
    }
}

impl View for MatchScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let rules = play_of(&present_game(model)).game.rules();
        let aids = if open_series(model).terms().allows_aids { " · aids allowed" } else { "" };
        let played = open_match(model);
        let carrier = if played.is_by_letter() { "by letter" } else { "online" };
        let detail = format!("{} · {carrier}{aids}", rules.size().on_screen());
        // The letter needs the room.
        let detail = if played.owes_a_letter() { String::new() } else { detail };
        Title { name: rules.variant().name(), detail }
    }

    fn progress(&self, theme: &Theme) -> Line<'static> {
        self.watch.letter(theme)
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(directions::of_a_match(play_of(&present_game(model)).game.rules().variant()))
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let turn = turn(&present_game(model), model);
        let mut keys = KeyTable::default();
        match_play::bind_first(&mut keys, model);
        self.mover.bind_first(&mut keys, turn);
        match_play::bind_friend(&mut keys, model);
        Mover::bind_last(&mut keys, turn);
        match_play::bind_last(&mut keys, model);
        // The key that copies the moves copies a letter first.
        keys.drop_shadowed();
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

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        friend::paste_word(text, cx).unwrap_or_else(|| {
            cx.open(Route::Talk(text.to_owned()));
            Ok(())
        })
    }

    fn tick(&mut self, cx: &mut Context) {
        self.watch.tick(cx);
        let record = present_game(cx.model);
        self.mover.jump_to(&record, cx);
        self.mover.tick(&record, &apply, cx);
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.mover.next_frame(now).or(self.watch.next_change())
    }

    fn has_text_to_select(&self, model: &Model) -> bool {
        match_play::has_letter_to_select(model)
    }

    fn on_return(&mut self) {
        self.mover.end_celebration();
    }

    fn shareable(&self, model: &Model) -> Option<Shareable> {
        open_match(model).connect_four_game().map(Shareable::game)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let record = as_shown(present_game(scene.model));
        let diagram = self.mover.diagram(&record, turn(&record, scene.model), None, canvas.now);
        let write = |panel: &mut Panel<_>, theme: &Theme| self.write(&record, scene, panel, theme);
        self.mover.draw(&record, &diagram, write, scene, canvas, spots);
    }
}
