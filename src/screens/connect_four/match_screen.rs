//! A game of Connect Four against a friend at another copy.

use std::time::Duration;

use super::advice::Advice;
use super::board::{self, Board};
use super::diagram::{Diagram, Trim};
use super::{AnalysisStart, directions, game_keys, play_of, scoreboard, stage, words};
use crate::model::{Act, Mark, Model, Play, Record, Refusal, Seat, TurnAct};
use crate::screens::match_play::{self, MessageSweeper, open_match, open_series};
use crate::screens::{Context, Question, Route, Scene, Title, View};
use crate::ui::{Canvas, Celebration, KeyTable, Message, Panel, Spots};

/// Words that need more rows than this under the board make it smaller.
const FEW_ROWS: usize = 2;

pub struct MatchScreen {
    board: Board,
    advice: Advice,
    celebration: Celebration,
    /// Whether the game was over at the last tick.
    was_over: bool,
    sweeper: MessageSweeper,
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Match(match_play::Action),
    Hint,
    Scores,
    Threats,
    Review,
    Analyze,
    Copy,
    SkipCelebration,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl From<match_play::Action> for Action {
    fn from(action: match_play::Action) -> Self {
        Self::Match(action)
    }
}

fn present_game(model: &Model) -> Record {
    open_match(model).game_of_discs().expect("a match keeps its game")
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

fn act_here(act: Act, cx: &mut Context) -> Result<(), Refusal> {
    match_play::act_as(open_match(cx.model).own_side(), act, cx)
}

impl MatchScreen {
    pub fn new(model: &Model) -> Self {
        let record = present_game(model);
        let game = &play_of(&record).game;
        Self {
            board: Board::new(game),
            advice: Advice::new(game),
            celebration: Celebration::default(),
            was_over: record.is_finished(),
            sweeper: MessageSweeper::default(),
        }
    }

    fn hint(&mut self, record: &Record, cx: &mut Context) -> Result<(), Refusal> {
        if self.advice.has_hint() {
            self.advice.advance_hint();
            return Ok(());
        }
        if !record.is_finished() {
            play_of(record).require_own_turn()?;
        }
        act_here(Act::Mark(Mark::Hint), cx)?;
        self.advice.advance_hint();
        Ok(())
    }

    /// Notes the aids that are on, once in each game.
    fn note_aids(&self, record: &Record, cx: &mut Context) {
        // A finished game refuses these, since by then they are no help.
        if self.advice.shows_scores && !record.aids.scores_shown {
            let _ = act_here(Act::Mark(Mark::ShowScores), cx);
        }
        if self.advice.shows_threats && !record.aids.threats_shown {
            let _ = act_here(Act::Mark(Mark::ShowThreats), cx);
        }
    }

    fn diagram(&self, record: &Record, model: &Model) -> Diagram<'_> {
        let play = play_of(record);
        let mut diagram = self.board.diagram(&play.game);
        if !match_play::is_over(model) {
            diagram.cursor = Some(self.board.cursor());
            if play.seat_to_move().is_here() {
                diagram.in_hand = Some(play.game.position().to_move());
                diagram.poppable = board::poppable(&play.game.position());
            }
        }
        self.advice.show_on(&mut diagram);
        diagram
    }

    fn words(&self, scene: &Scene, width: u16, canvas: &Canvas) -> Panel<'static, Action> {
        let notice = || words::notice_in_pop_out(&play_of(&present_game(scene.model)).game);
        let remark =
            match_play::remark(&scene.model.matches).or_else(|| notice().map(Message::plain));
        let has_offer = open_series(scene.model).offer().is_some();
        let mut panel = Panel::new(width);
        match (scene.message, self.advice.has_hint()) {
            (None, true) if !has_offer => self.advice.write_hint(&canvas.theme, &mut panel),
            (message, _) => {
                if let Some(message) = message.or(remark.as_ref()) {
                    panel.message(message, &canvas.theme);
                }
            }
        }
        panel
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
        let series = open_series(model);
        let is_over = match_play::is_over(model);
        let has_aids = series.terms().allows_aids && !is_over;
        let mut keys = KeyTable::default();
        match_play::bind_first(&mut keys, model);
        self.board.bind(&mut keys, !is_over);
        game_keys::bind_review(&mut keys, Action::Review, is_over);
        self.advice.bind_hint(&mut keys, Action::Hint).listed_if(has_aids);
        game_keys::bind_aids(&mut keys, Action::Scores, Action::Threats, has_aids);
        game_keys::bind_copy_and_analysis(&mut keys, Action::Copy, Action::Analyze, is_over);
        match_play::bind_last(&mut keys, model);
        if is_over {
            keys.other_keys(Action::SkipCelebration);
        }
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        let Action::Match(action) = action else { return None };
        match_play::question(action, model)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        self.celebration = Celebration::default();
        let record = present_game(cx.model);
        let is_over = match_play::is_over(cx.model);
        let allows_aids = open_series(cx.model).terms().allows_aids;
        match action {
            Action::Board(board::Action::Aim(column)) => self.board.aim(column),
            // No refusal, so that a key that is held down leaves the result on the screen.
            Action::Board(board::Action::Make(_)) if is_over => {}
            Action::Board(board::Action::Make(chosen)) => {
                act_here(Act::Move(TurnAct::Disc(chosen)), cx)?;
                self.board.aim_at(chosen);
            }
            Action::Match(action) => match_play::act(action, cx)?,
            Action::Hint | Action::Scores | Action::Threats if !allows_aids => {
                return Err(Refusal::AidsOff.into());
            }
            Action::Hint => self.hint(&record, cx)?,
            Action::Scores => self.advice.shows_scores = !self.advice.shows_scores,
            Action::Threats => self.advice.shows_threats = !self.advice.shows_threats,
            Action::Review | Action::Analyze if !is_over => return Err(Refusal::GameNotOver.into()),
            Action::Review if record.play.turns() == 0 => {
                return Err(Message::refusal("There is no move to review"));
            }
            Action::Review => cx.open(Route::Review(Box::new(record))),
            Action::Analyze => {
                cx.open(Route::Analysis(Box::new(AnalysisStart::of_record(&record))))
            }
            Action::Copy => cx.copy(record.play.notation()),
            Action::SkipCelebration => {}
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.sweeper.tick(cx);
        let record = present_game(cx.model);
        let game = &play_of(&record).game;
        self.board.jump_to(game, cx);
        if record.is_finished() {
            self.advice.drop_hint();
        }
        if !self.was_over && record.is_success() == Some(true) && game.position().is_over() {
            let start = self.board.at_rest_from();
            self.celebration = cx.celebration_from(start);
        }
        self.was_over = record.is_finished();
        self.advice.tick(game, cx);
        self.note_aids(&record, cx);
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.board.next_frame(now).or(self.celebration.next_frame(now))
    }

    fn on_return(&mut self) {
        self.celebration = Celebration::default();
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let record = as_shown(present_game(scene.model));
        let game = &play_of(&record).game;
        let trim = Trim::of_a_game(game.rules(), self.advice.shows_scores);
        let is_wordy = self.words(scene, scene.area.width - 2, canvas).height() > FEW_ROWS;
        let arrange =
            if is_wordy || self.advice.has_hint() { stage::arrange_wordy } else { stage::arrange };
        let (geometry, text_area) = arrange(scene.area, game.size(), trim, &canvas.theme);
        self.diagram(&record, scene.model).draw(canvas, &geometry);
        self.board.add_spots(&geometry, spots);
        let words = self.words(scene, text_area.place().width, canvas);
        scoreboard::draw(canvas, text_area, &record, &words, spots);
        self.celebration.draw(canvas, scene.area, &scoreboard::winning_cells(game, &geometry));
    }
}
