//! A game of Connect Four being played.

mod keys;
mod panel;
mod standing;
mod threats;
mod warning;

use std::time::Duration;

use ratatui::layout::Rect;

use super::advice::Advice;
use super::board::{self, Board};
use super::diagram::{Diagram, Geometry, Trim};
use super::hint::SteppedHint;
use super::opponent::Opponent;
use super::{AnalysisStart, DIRECTIONS, play_of, stage, words};
use crate::model::{ConnectFourPlay, Event, Id, Model, Play, Record, Seat, Tally};
use crate::rules::connect_four::{Column, Outcome};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Route, Scene, Title, View};
use crate::solvers::connect_four::Level;
use crate::ui::{Canvas, Celebration, KeyTable, Message, Motion, Spots, TextArea};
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
    Insist(Column),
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
            advice: Advice::new(game.position()),
            threats: ThreatSwitch::default(),
            warning: None,
            celebration: Celebration::default(),
            standing: None,
            is_paused: false,
            way_back,
        }
    }

    /// Drops a disc, unless its seat is to be warned of that move first.
    fn drop_with_care(&mut self, column: Column, cx: &mut Context) -> Result<(), Message> {
        let play = play_of(&cx.model.games[&self.id]);
        self.warning =
            Warning::before(play.game.position(), column).filter(|_| play.aids_to_move().warnings);
        if self.warning.is_none() {
            return self.drop_in(column, cx);
        }
        self.board.aim(column);
        Ok(())
    }

    fn drop_in(&mut self, column: Column, cx: &mut Context) -> Result<(), Message> {
        cx.apply(&self.id, Event::Drop(column))?;
        self.board.aim(column);
        let game = &play_of(&cx.model.games[&self.id]).game;
        if game.position().winner().is_some() {
            self.board.follow(game, cx);
            let start = self.board.at_rest_from();
            self.celebration = Celebration::new(Motion { start, ..cx.motion(Celebration::MILLIS) });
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
        if let Some(hint) = &mut self.advice.hint {
            hint.advance();
        } else {
            let position = play_of(record).game.position();
            cx.apply(&self.id, Event::Hint)?;
            self.advice.hint = Some(SteppedHint::new(position));
        }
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
        let position = play.game.position();
        let level = play.seat_to_move().level();
        let Some(level) = level.filter(|_| !record.is_finished() && !self.is_paused) else {
            self.opponent = None;
            return false;
        };
        self.opponent.take_if(|opponent| opponent.position != position);
        let opponent =
            self.opponent.get_or_insert_with(|| Opponent::new(level, position, play.seed));
        let Some(column) = opponent.poll(self.board.at_rest_from(), cx) else { return false };
        cx.apply(&self.id, Event::Reply(column)).expect("the computer's moves are legal");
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
            let computers_aim = self.opponent.as_ref().and_then(Opponent::aim);
            let aim = if play.seat_to_move().is_here() { own_cursor } else { computers_aim };
            diagram.cursor = aim.filter(|_| self.board.at_rest_from() <= now).or(own_cursor);
            diagram.in_hand = aim.map(|_| play.game.position().to_move());
        }
        self.advice.show_on(&mut diagram);
        if let Some(warning) = &self.warning {
            diagram.lines.clone_from(&warning.lines);
        }
        diagram
    }
}

fn winning_cells(play: &ConnectFourPlay, geometry: &Geometry) -> Vec<Rect> {
    let Outcome::Won { lines, .. } = play.game.position().outcome() else { return Vec::new() };
    lines.iter().flat_map(|line| line.cells()).map(|&cell| geometry.cell_area(cell)).collect()
}

impl View for PlayScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        Title { name: "Connect Four", detail: words::setup(&model.games[&self.id]) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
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
            Action::Board(board::Action::Drop(_)) if record.is_finished() => {}
            Action::Board(board::Action::Drop(column)) => self.drop_with_care(column, cx)?,
            Action::Insist(column) => self.drop_in(column, cx)?,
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
        self.advice.tick(position, cx);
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
        let trim = if self.advice.shows_scores { Trim::Scores } else { Trim::Numbers };
        let arrange =
            if self.advice.hint.is_some() { stage::arrange_wordy } else { stage::arrange };
        let (geometry, text_area) = arrange(scene.area, size, trim, &canvas.theme);
        self.diagram(record, canvas.now).draw(canvas, &geometry);
        self.board.add_spots(&geometry, spots);
        let (TextArea::Panel(place) | TextArea::Status(place)) = text_area;
        let words = panel::words(self, record, scene, place.width, &canvas.theme);
        let words_place = match text_area {
            TextArea::Panel(_) => panel::draw(canvas, place, record, words.height() as u16),
            TextArea::Status(_) => panel::draw_status(canvas, place, record, words.height() as u16),
        };
        words.draw(canvas, words_place, spots);
        self.celebration.draw(canvas, scene.area, &winning_cells(play_of(record), &geometry));
    }
}
