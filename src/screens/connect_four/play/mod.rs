//! A game of Connect Four being played.

mod keys;
mod remarks;
mod standing;
mod threats;
mod warning;

use std::time::Duration;

use super::advice::Advice;
use super::board::{self, Board};
use super::diagram::{Diagram, Trim};
use super::opponent::Opponent;
use super::{AnalysisStart, directions, play_of, scoreboard, stage, words};
use crate::model::{Event, Id, Model, Play, Record, Seat, Tally};
use crate::rules::connect_four::{Move, Situation};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Route, Scene, Title, View};
use crate::solvers::connect_four::Level;
use crate::ui::{Canvas, Celebration, KeyTable, Message, Spots};
use standing::Standing;
use threats::ThreatSwitch;
use warning::Warning;

pub struct PlayScreen {
    id: Id,
    board: Board,
    /// The computer, while it is to move.
    opponent: Option<Opponent>,
    advice: Advice,
    threats: ThreatSwitch,
    warning: Option<Warning>,
    celebration: Celebration,
    /// What the game did to the rating, once it has ended.
    standing: Option<Pending<Standing>>,
    /// Whether a game between two computers has been paused.
    is_paused: bool,
    /// What the key bar says that `Esc` leads to.
    way_back: &'static str,
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    Undo,
    Redo,
    Hint,
    Scores,
    Threats,
    Pause,
    Review,
    Analyze,
    Copy,
    NewGame,
    /// A new game against another level.
    NewGameAt(Level),
    /// Plays the move that was warned of.
    Insist(Move),
    SkipCelebration,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl PlayScreen {
    pub fn new(record: &Record, way_back: &'static str) -> Self {
        let game = &play_of(record).game;
        Self {
            id: record.id.clone(),
            board: Board::new(game),
            opponent: None,
            advice: Advice::new(game),
            threats: ThreatSwitch::default(),
            warning: None,
            celebration: Celebration::default(),
            standing: None,
            is_paused: false,
            way_back,
        }
    }

    /// Makes a move, unless its seat is to be warned of it first.
    fn make_with_care(&mut self, chosen: Move, cx: &mut Context) -> Result<(), Message> {
        let play = play_of(&cx.model.games[&self.id]);
        self.warning = Warning::before(&Situation::from(&play.game), chosen)
            .filter(|_| play.aids_to_move().warnings);
        if self.warning.is_none() {
            return self.make(chosen, cx);
        }
        self.board.aim_at(chosen);
        Ok(())
    }

    fn make(&mut self, chosen: Move, cx: &mut Context) -> Result<(), Message> {
        cx.apply(&self.id, Event::Move(chosen))?;
        self.board.aim_at(chosen);
        let play = play_of(&cx.model.games[&self.id]);
        // A pop can win the game for the computer.
        if play.game.position().winner().is_some_and(|winner| play.seat(winner).is_here()) {
            self.board.follow(&play.game, cx);
            let start = self.board.at_rest_from();
            self.celebration = cx.celebration_from(start);
        }
        Ok(())
    }

    /// Gives the next step of the hint. It counts as one aid, however many steps are taken.
    fn hint(&mut self, cx: &mut Context) -> Result<(), Message> {
        let record = &cx.model.games[&self.id];
        if !record.is_finished() && !self.is_paused {
            play_of(record).require_own_turn()?;
        }
        self.warning = None;
        if !self.advice.has_hint() {
            cx.apply(&self.id, Event::Hint)?;
        }
        self.advice.advance_hint();
        Ok(())
    }

    fn start_again(&mut self, other_level: Option<Level>, cx: &mut Context) {
        let last = cx.model.games[&self.id].clone();
        let mut play = play_of(&last).next_game(last.ending(), cx.seed());
        if let Some((level, person)) = other_level.zip(play.own_color()) {
            play.seats[person.opponent().index()] = Seat::Computer(level);
            play.tally = Tally::default();
        }
        let has_tally = play.tally != Tally::default();
        cx.abandon(&self.id);
        let id = cx.new_game(Play::ConnectFour(play), cx.model.games.purpose_after(&last));
        if has_tally {
            cx.model.games.store(&id);
        }
        *self = Self::new(&cx.model.games[&id], self.way_back);
    }

    /// Has the computer think while it is to move, and says whether it has just moved.
    fn let_computer_move(&mut self, cx: &mut Context) -> bool {
        let record = &cx.model.games[&self.id];
        let play = play_of(record);
        let level = play.seat_to_move().level();
        let Some(level) = level.filter(|_| !record.is_finished() && !self.is_paused) else {
            self.opponent = None;
            return false;
        };
        let situation = Situation::from(&play.game);
        self.opponent.take_if(|opponent| opponent.situation != situation);
        let opponent =
            self.opponent.get_or_insert_with(|| Opponent::new(level, situation, play.seed));
        let Some(chosen) = opponent.poll(self.board.at_rest_from(), cx) else { return false };
        cx.apply(&self.id, Event::Reply(chosen)).expect("the computer's moves are legal");
        *cx.message = None;
        true
    }

    fn find_standing(&mut self, cx: &mut Context) {
        let record = &cx.model.games[&self.id];
        if record.is_finished() && record.rated_level().is_ok() {
            self.standing.get_or_insert_with(|| Standing::after(record, cx)).poll(cx);
        } else {
            self.standing = None;
        }
    }

    fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()?.get()
    }

    fn diagram(&self, record: &Record, now: Duration) -> Diagram<'_> {
        let play = play_of(record);
        let mut diagram = self.board.diagram(&play.game);
        if !record.is_finished() {
            let own_cursor = (!play.is_watched()).then_some(self.board.cursor());
            let position = play.game.position();
            let aim = if play.seat_to_move().is_here() {
                diagram.poppable = board::poppable(&position);
                own_cursor.map(Move::Drop)
            } else {
                self.opponent.as_ref().and_then(Opponent::aim)
            };
            let is_at_rest = self.board.at_rest_from() <= now;
            diagram.cursor = aim.filter(|_| is_at_rest).and_then(Move::column).or(own_cursor);
            match aim {
                Some(Move::Drop(_)) => diagram.in_hand = Some(position.to_move()),
                Some(Move::Pop(column)) => diagram.poppable.push(column),
                _ => {}
            }
        }
        self.advice.show_on(&mut diagram);
        if let Some(warning) = &self.warning {
            diagram.lines.clone_from(&warning.lines);
        }
        diagram
    }
}

impl View for PlayScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let record = &model.games[&self.id];
        Title { name: words::name(record), detail: words::setup(record) }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(directions::of_a_game(play_of(&model.games[&self.id]).game.rules().variant()))
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        keys::table(self, &model.games[&self.id])
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        Question::before_leaving(&model.games[&self.id])
            .filter(|_| matches!(action, Action::NewGame))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        self.celebration = Celebration::default();
        let record = &cx.model.games[&self.id];
        match action {
            Action::Board(board::Action::Aim(column)) => self.board.aim(column),
            // No refusal, so that a key that is held down leaves the result on the screen.
            Action::Board(board::Action::Make(_)) if record.is_finished() => {}
            Action::Board(board::Action::Make(chosen)) => self.make_with_care(chosen, cx)?,
            Action::Insist(chosen) => self.make(chosen, cx)?,
            Action::Undo => {
                let is_watched = play_of(record).is_watched();
                cx.apply(&self.id, Event::Undo)?;
                self.is_paused = is_watched;
            }
            Action::Redo => cx.apply(&self.id, Event::Redo)?,
            Action::Hint => self.hint(cx)?,
            Action::Scores => self.advice.shows_scores = !self.advice.shows_scores,
            Action::Threats => self.threats.flip(play_of(record)),
            Action::Pause => self.is_paused = !self.is_paused,
            Action::Review if !record.is_finished() => {
                return Err(Message::refusal("The review opens once the game is over"));
            }
            Action::Review => cx.open(Route::Review(Box::new(record.clone()))),
            Action::Analyze if !record.is_finished() => {
                return Err(Message::refusal("The analysis board opens once the game is over"));
            }
            Action::Analyze => cx.open(Route::Analysis(Box::new(AnalysisStart::of_record(record)))),
            Action::Copy => cx.copy(record.play.notation()),
            Action::NewGame => self.start_again(None, cx),
            Action::NewGameAt(level) => self.start_again(Some(level), cx),
            Action::SkipCelebration => {}
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        loop {
            self.board.follow(&play_of(&cx.model.games[&self.id]).game, cx);
            if !self.let_computer_move(cx) {
                break;
            }
        }
        let play = play_of(&cx.model.games[&self.id]);
        let position = play.game.position();
        self.warning.take_if(|warning| warning.position != position);
        self.advice.shows_threats = self.threats.is_on(play);
        self.advice.tick(&play.game.clone(), cx);
        self.find_standing(cx);
        // A finished game refuses these, since by then they are no help.
        let aids = cx.model.games[&self.id].aids;
        if self.advice.shows_scores && !aids.scores_shown {
            let _ = cx.apply(&self.id, Event::ShowScores);
        }
        if self.advice.shows_threats && !aids.threats_shown {
            let _ = cx.apply(&self.id, Event::ShowThreats);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        let computers_move = self.opponent.as_ref().and_then(|opponent| opponent.due);
        self.board.next_frame(now).or(computers_move).or(self.celebration.next_frame(now))
    }

    fn on_return(&mut self) {
        self.celebration = Celebration::default();
    }

    fn game(&self) -> Option<&Id> {
        Some(&self.id)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let record = &scene.model.games[&self.id];
        let size = play_of(record).game.size();
        let trim = Trim::of_a_game(play_of(record).game.rules(), self.advice.shows_scores);
        let arrange = if self.advice.has_hint() { stage::arrange_wordy } else { stage::arrange };
        let (geometry, text_area) = arrange(scene.area, size, trim, &canvas.theme);
        self.diagram(record, canvas.now).draw(canvas, &geometry);
        self.board.add_spots(&geometry, spots);
        let words = remarks::words(self, record, scene, text_area.place().width, &canvas.theme);
        scoreboard::draw(canvas, text_area, record, &words, spots);
        let winning_cells = scoreboard::winning_cells(&play_of(record).game, &geometry);
        self.celebration.draw(canvas, scene.area, &winning_cells);
    }
}
