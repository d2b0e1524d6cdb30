//! The review of a game of Connect Four: its story, each move's lesson, and another try at it.

mod draw;
mod graph;
mod html;
mod keys;
mod move_page;
mod reviewed;
mod story;

pub use html::review_page;

use std::time::Duration;

use derive_more::From;
use itertools::Itertools;

use super::attempt::{self, Assignment, Attempt};
use super::board::{self, Board};
use super::map_aid::MapAid;
use super::playout::{self, Playout};
use super::repertoire::DepartureNote;
use super::{AnalysisStart, REVIEW_DIRECTIONS, play_of};
use crate::coach::connect_four::{Forecast, Goal, Idea, Solution};
use crate::model::{ConnectFourPlay, Length, Model, Play, Purpose, Record, Topic};
use crate::rules::connect_four::{Game, Move};
use crate::screens::{Context, Route, Scene, Shareable, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Spots, Stops, turn_beside};
use reviewed::{Branch, ReviewedGame, ReviewedMove};

pub struct ReviewScreen {
    record: Record,
    reviewed: ReviewedGame,
    departure: DepartureNote,
    /// The number of the move that is shown, from 1. Without one, the game's story is.
    shown: Option<usize>,
    /// Whether the played move is on the board, or the better one.
    branch: Branch,
    mode: Mode,
    board: Board,
    shows_threats: bool,
}

enum Mode {
    Reading,
    /// All that there is to say, scrolled down by so many rows.
    InFull {
        scroll: usize,
    },
    Following(Box<Playout>),
    /// The map of the win that the move had, or gave away.
    Mapping(Box<MapAid>),
    /// Looking for a better move, with the answer hidden. Nothing of it is stored.
    Retrying(Box<Attempt>),
}

#[derive(Clone, Copy, From)]
pub enum Action {
    /// A drop opens the analysis board with that move.
    #[from]
    Board(board::Action),
    #[from]
    Playout(playout::Action),
    #[from]
    Retry(attempt::Action),
    Story,
    Step(isize),
    Show(usize),
    NextMoment(isize),
    NextSlip(isize),
    ShowBranch(Branch),
    Follow,
    Explain,
    ScrollTo(usize),
    ShowMap,
    WinIt,
    BeginRetry,
    PlayOn,
    Close,
    Threats,
    Analyze,
    OpenLesson(Idea),
    Copy,
}

impl ReviewScreen {
    pub fn new(record: Record) -> Self {
        let game = &play_of(&record).game;
        Self {
            reviewed: ReviewedGame::new(game),
            departure: DepartureNote::new(&record),
            shown: None,
            branch: Branch::Played,
            mode: Mode::Reading,
            board: Board::new(game),
            shows_threats: false,
            record,
        }
    }

    fn play(&self) -> &ConnectFourPlay {
        play_of(&self.record)
    }

    /// The move that is shown, once it has been reviewed.
    fn shown_move(&self) -> Option<&ReviewedMove> {
        self.reviewed.of(self.shown?)
    }

    /// The idea of the move that is shown, unless a retry hides it.
    fn named_idea(&self) -> Option<Idea> {
        let is_hidden = matches!(&self.mode, Mode::Retrying(retry) if !retry.is_over());
        self.shown_move()?.idea.filter(|_| !is_hidden)
    }

    fn game_on_board(&self) -> Game {
        match &self.mode {
            Mode::Following(line) => line.game().clone(),
            Mode::Mapping(map) => map.start().clone(),
            Mode::Retrying(retry) => retry.game_on_board().clone(),
            Mode::Reading | Mode::InFull { .. } => self.game_of_the_page(),
        }
    }

    fn game_of_the_page(&self) -> Game {
        let mut game = self.play().game.truncated(self.shown.unwrap_or(usize::MAX));
        let continuation = self.shown_move().map(|found| found.continuation(self.branch));
        if let Some(&first) = continuation.and_then(|it| it.moves.first()) {
            game.undo();
            game.play(first).expect("the coach's moves are legal");
        }
        game
    }

    fn obey(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.mode) {
            (Action::Retry(action), Mode::Retrying(retry)) => _ = retry.act(action, cx)?,
            (Action::PlayOn, Mode::Retrying(retry)) => play_on(play_of(&self.record), retry, cx),
            (Action::Playout(action), Mode::Following(line)) => line.act(action, cx),
            (Action::WinIt, Mode::Mapping(map)) => map.win_it(cx)?,
            (Action::Board(board::Action::Make(chosen)), _) => self.analyze(Some(chosen), cx)?,
            (
                Action::Board(_)
                | Action::Playout(_)
                | Action::Retry(_)
                | Action::PlayOn
                | Action::WinIt,
                _,
            ) => {}

            (Action::Story, _) => self.show(None, Branch::Played, cx),
            (Action::Step(step), _) => {
                let number = turn_beside(self.shown, step, 1..self.reviewed.total() + 1);
                self.show(number, Branch::Played, cx);
            }
            (Action::Show(number), _) => {
                let last = self.reviewed.total();
                self.show((last > 0).then(|| number.clamp(1, last)), Branch::Played, cx);
            }
            (Action::NextMoment(step), _) => self.show(self.next_moment(step)?, Branch::Played, cx),
            (Action::NextSlip(step), _) => {
                let slip = self.stops(self.reviewed.slips(), "slip").jump(self.shown, step)?;
                self.show(slip, Branch::Played, cx);
            }
            (Action::ShowBranch(branch), _) => {
                self.require(branch)?;
                self.show(self.shown, branch, cx);
            }
            (Action::Follow, _) => self.follow(cx)?,
            (Action::Explain, _) => self.mode = Mode::InFull { scroll: 0 },
            (Action::ScrollTo(scroll), _) => self.mode = Mode::InFull { scroll },
            (Action::ShowMap, _) => self.show_map(cx)?,
            (Action::BeginRetry, _) => self.begin_retry(cx)?,
            (Action::Close, _) => self.show(self.shown, self.branch, cx),
            (Action::Threats, _) => self.shows_threats = !self.shows_threats,
            (Action::Analyze, _) => self.analyze(None, cx)?,
            (Action::OpenLesson(idea), _) => {
                let player = self.require(Branch::Played)?.review.player;
                cx.open(Route::lesson_for(Topic::ConnectFour(idea), player));
            }
            (Action::Copy, _) => cx.copy(self.record.play.notation()),
        }
        Ok(())
    }

    fn show(&mut self, shown: Option<usize>, branch: Branch, cx: &Context) {
        self.shown = shown;
        self.branch = branch;
        self.mode = Mode::Reading;
        self.board.jump_to(&self.game_of_the_page(), cx);
    }

    fn stops(&self, turns: Vec<usize>, name: &'static str) -> Stops {
        Stops { turns, name, is_complete: self.reviewed.story().is_some() }
    }

    /// The next of the story's moments, in its order. From any other move it is the nearest.
    fn next_moment(&self, step: isize) -> Result<Option<usize>, Message> {
        let moments = self.reviewed.moments();
        let place = self.shown.and_then(|shown| moments.iter().position(|&it| it == shown));
        if self.shown.is_some() && place.is_none() {
            let in_playing_order = moments.iter().copied().sorted().collect();
            return self.stops(in_playing_order, "moment").jump(self.shown, step);
        }
        let places = self.stops((0..moments.len()).collect(), "moment");
        Ok(places.jump(place, step)?.map(|place| moments[place]))
    }

    /// The move that is shown, if it has been reviewed and has this branch.
    fn require(&self, branch: Branch) -> Result<&ReviewedMove, Message> {
        match self.shown_move() {
            None if self.shown.is_none() => Err(Message::refusal("Choose a move first")),
            None => Err(Message::plain("This move has not been reviewed yet.")),
            Some(found) if branch == Branch::Better && found.better.is_none() => {
                let made = found.review.made.words();
                Err(Message::plain(format!("No move is known to be better than {made}.")))
            }
            Some(found) => Ok(found),
        }
    }

    fn follow(&mut self, cx: &Context) -> Result<(), Message> {
        let found = self.require(self.branch)?;
        if self.game_of_the_page().position().is_over() {
            return Err(Message::plain("The game ends with this move."));
        }
        let before = self.play().game.truncated(found.review.number - 1);
        let mut line = Playout::to_the_end(&before, found.continuation(self.branch).clone());
        line.play(cx);
        self.mode = Mode::Following(Box::new(line));
        Ok(())
    }

    /// The game up to the win that the shown move had, or else up to the one that it gave the opponent.
    fn game_to_win(&self) -> Option<Game> {
        let review = &self.shown_move()?.review;
        let had_a_win = matches!(review.best.forecast(), Some(Forecast::Win(_)));
        let game = self.play().game.truncated(review.number - usize::from(had_a_win));
        let has_a_win = had_a_win || review.winner().is_some();
        (has_a_win && !game.position().is_over() && !game.rules().has_pops()).then_some(game)
    }

    fn show_map(&mut self, cx: &Context) -> Result<(), Message> {
        let game =
            self.game_to_win().ok_or(Message::plain("There is no win to map at this move."))?;
        self.board.jump_to(&game, cx);
        self.mode = Mode::Mapping(Box::new(MapAid::new(&game)));
        Ok(())
    }

    fn begin_retry(&mut self, cx: &mut Context) -> Result<(), Message> {
        let found = self.require(Branch::Played)?;
        let before = self.play().game.truncated(found.review.number - 1);
        let right = found.continuation(Branch::Better).clone();
        let assignment = Assignment {
            solution: Some(Solution { idea: found.idea, right, wrong: None }),
            ..Assignment::new(before, Goal::Improve(found.review.made), Length::OneMove)
        };
        self.mode = Mode::Retrying(Box::new(Attempt::new(assignment, cx)));
        self.shows_threats = false;
        Ok(())
    }

    /// Opens the analysis board on the position that is shown, with `tried` played there.
    fn analyze(&self, tried: Option<Move>, cx: &mut Context) -> Result<(), Message> {
        let mut game = self.game_on_board();
        if let Some(tried) = tried {
            game.play(tried)?;
        }
        let pairs = game.moves().iter().zip(self.play().game.moves());
        let shared = pairs.take_while(|(here, played)| here == played).count();
        let start = AnalysisStart::of_record(&self.record).showing(shared);
        let start = game.moves()[shared..].iter().copied().fold(start, AnalysisStart::trying);
        cx.open(Route::Analysis(Box::new(start)));
        Ok(())
    }
}

/// Opens a game against the computer from the retried position, or from its answer once that is known.
fn play_on(play: &ConnectFourPlay, retry: &Attempt, cx: &mut Context) {
    let Assignment { game: before, player, .. } = retry.assignment();
    let answered = retry.line().map(|line| line.whole().truncated(before.moves().len() + 1));
    let game = match answered {
        Some(game) if retry.is_over() && !game.position().is_over() => game,
        _ => before.clone(),
    };
    let play = play.played_on(game, *player, cx.seed());
    let id = cx.new_game(Play::ConnectFour(play), Purpose::Exercise);
    cx.open(Route::PlayOn(id));
}

impl View for ReviewScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = match (self.shown, &self.mode) {
            (None, _) => "review · the story".to_owned(),
            (Some(number), Mode::Retrying(_)) => format!("review · retry move {number}"),
            (Some(number), _) => format!("review · move {number} of {}", self.reviewed.total()),
        };
        Title { name: self.play().game.rules().variant().name(), detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(REVIEW_DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        self.obey(action, cx)?;
        if let Mode::InFull { scroll } = self.mode {
            let scroll = scroll.min(draw::most_scroll(self, cx.area, &cx.theme));
            self.mode = Mode::InFull { scroll };
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        match &mut self.mode {
            Mode::Following(line) => line.tick(cx),
            Mode::Mapping(map) => map.tick(cx),
            Mode::Retrying(retry) => _ = retry.tick(cx),
            Mode::Reading | Mode::InFull { .. } => {}
        }
        self.departure.tick(&self.record, cx);
        if let Some(summary) = self.reviewed.tick(&self.record, self.shown, cx) {
            cx.model.games.note_review(&self.record, summary);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        match &self.mode {
            Mode::Following(line) => line.next_change(now),
            Mode::Retrying(retry) => retry.next_change(now),
            Mode::Reading | Mode::InFull { .. } | Mode::Mapping(_) => self.board.next_frame(now),
        }
    }

    fn shareable(&self, _: &Model) -> Option<Shareable> {
        Some(Shareable::review(self.record.clone()))
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
