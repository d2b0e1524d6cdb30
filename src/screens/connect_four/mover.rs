//! What a person does at the board of a game, against the computer or a friend alike: moving,
//! taking aids, and leaving for the review. The screen around it keeps the game.

use std::time::Duration;

use super::advice::Advice;
use super::board::{self, Board};
use super::diagram::{Diagram, Trim};
use super::repertoire::RepertoireAid;
use super::{AnalysisStart, play_of, scoreboard, stage};
use crate::coach::connect_four::Warning;
use crate::commentary::connect_four::{forecast, no_threats, notice_in_pop_out, pop_threats};
use crate::commentary::{NO_MOVE_TO_REVIEW, REVIEW_WAITS};
use crate::model::{ConnectFourPlay, Event, Record, Refusal};
use crate::rules::connect_four::{Move, Player, Rules, Situation};
use crate::screens::{Context, Route, Scene};
use crate::ui::{
    Canvas, Celebration, KeyTable, Message, Panel, Rank, Role, Shortcut, Spots, Theme,
};

/// Words that need more rows than this under the board make it smaller.
const FEW_ROWS: usize = 2;

pub struct Mover {
    board: Board,
    advice: Advice,
    repertoire: RepertoireAid,
    threats: ThreatSwitch,
    /// Only a key of its own plays the move that was held back, so no key that is held down can.
    warning: Option<Warning>,
    celebration: Celebration,
    /// Whether the game was finished when it was last followed.
    was_finished: bool,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from]
    Board(board::Action),
    /// Plays the move that was warned of.
    Insist(Move),
    Hint,
    Scores,
    Threats,
    Repertoire,
    Review,
    Analyze,
    Copy,
    SkipCelebration,
}

/// What the screen lets the player do now.
#[derive(Clone, Copy)]
pub struct Turn {
    /// Whether no more can be played. A match can be ended before its game is finished.
    pub is_over: bool,
    pub can_move: bool,
    pub allows_aids: bool,
}

/// How a screen changes its game.
pub type Apply<'a> = &'a dyn Fn(Event, &mut Context) -> Result<(), Refusal>;

impl Mover {
    pub fn new(record: &Record) -> Self {
        let game = &play_of(record).game;
        Self {
            board: Board::new(game),
            advice: Advice::new(game),
            repertoire: RepertoireAid::default(),
            threats: ThreatSwitch::default(),
            warning: None,
            celebration: Celebration::default(),
            was_finished: record.is_finished(),
        }
    }

    /// Binds the keys that lead the key bar: the board's, the review's and the hint's.
    pub fn bind_first<A>(&self, keys: &mut KeyTable<A>, turn: Turn)
    where
        A: Copy + From<Action> + From<board::Action>,
    {
        if let Some(warning) = &self.warning {
            keys.shortcut(Shortcut::Insist, Action::Insist(warning.held_back).into())
                .explain("Play the move that you were warned of")
                .rank(Rank::Essential);
        }
        self.board.bind(keys, turn.can_move);
        keys.shortcut(Shortcut::Review, Action::Review.into())
            .explain("Review the finished game")
            .rank(Rank::Essential)
            .listed_if(turn.is_over);
        self.advice
            .bind_hint(keys, Action::Hint.into())
            .listed_if(turn.can_move && turn.allows_aids);
        if turn.is_over {
            keys.other_keys(Action::SkipCelebration.into());
        }
    }

    /// Binds the keys that are the first to leave a key bar that is short of room.
    pub fn bind_last<A: Copy + From<Action>>(keys: &mut KeyTable<A>, turn: Turn) {
        let has_aids = turn.allows_aids && !turn.is_over;
        keys.shortcut(Shortcut::Scores, Action::Scores.into())
            .explain("Every column's score")
            .listed_if(has_aids);
        keys.shortcut(Shortcut::Mark, Action::Threats.into())
            .explain("Both sides' threats")
            .listed_if(has_aids);
        keys.shortcut(Shortcut::Repertoire, Action::Repertoire.into())
            .explain("The repertoire's move or map, on each turn")
            .rank(Rank::Unlisted);
        keys.shortcut(Shortcut::Copy, Action::Copy.into())
            .called("copy moves")
            .explain("Copy the moves")
            .listed_if(turn.is_over);
        keys.shortcut(Shortcut::Analyze, Action::Analyze.into())
            .explain("Analyze the finished game")
            .listed_if(turn.is_over);
    }

    pub fn act(
        &mut self,
        action: Action,
        record: &Record,
        turn: Turn,
        apply: Apply,
        cx: &mut Context,
    ) -> Result<(), Message> {
        match action {
            Action::Board(board::Action::Aim(column)) => self.board.aim(column),
            // No refusal, so that a key that is held down leaves the result on the screen.
            Action::Board(board::Action::Make(_)) if turn.is_over => {}
            Action::Board(board::Action::Make(chosen)) => {
                let play = play_of(record);
                self.warning = Warning::before(&Situation::from(&play.game), chosen)
                    .filter(|_| play.aids_to_move().warnings);
                if self.warning.is_none() {
                    apply(Event::Move(chosen), cx)?;
                }
                self.board.aim_at(chosen);
            }
            Action::Insist(chosen) => {
                apply(Event::Move(chosen), cx)?;
                self.board.aim_at(chosen);
            }
            Action::Hint | Action::Scores | Action::Threats | Action::Repertoire
                if !turn.allows_aids =>
            {
                return Err(Refusal::AidsOff.into());
            }
            Action::Hint => self.hint(record, apply, cx)?,
            Action::Scores => self.advice.shows_scores = !self.advice.shows_scores,
            Action::Threats => self.threats.flip(play_of(record)),
            Action::Repertoire if play_of(record).game.rules() != Rules::STANDARD => {
                return Err(Message::refusal("The repertoires are for the standard game on 7×6"));
            }
            Action::Repertoire => self.repertoire.is_on = !self.repertoire.is_on,
            Action::Review if !turn.is_over => {
                return Err(Message::refusal(REVIEW_WAITS));
            }
            Action::Review if record.play.turns() == 0 => {
                return Err(Message::refusal(NO_MOVE_TO_REVIEW));
            }
            Action::Review => cx.open(Route::Review(Box::new(record.clone()))),
            Action::Analyze if !turn.is_over => {
                return Err(Message::refusal("The analysis board opens once the game is over"));
            }
            Action::Analyze => cx.open(Route::Analysis(Box::new(AnalysisStart::of_record(record)))),
            Action::Copy => cx.copy(record.play.notation()),
            Action::SkipCelebration => {}
        }
        Ok(())
    }

    /// Gives the next step of the hint. It counts as one aid, however many steps are taken.
    fn hint(&mut self, record: &Record, apply: Apply, cx: &mut Context) -> Result<(), Refusal> {
        if !self.advice.has_hint() {
            if !record.is_finished() && !play_of(record).is_watched() {
                play_of(record).require_own_turn()?;
            }
            apply(Event::Hint, cx)?;
        }
        self.advice.advance_hint();
        self.warning = None;
        Ok(())
    }

    /// Lets the discs fall for the moves that the game has gained, and celebrates a win of a person
    /// here.
    pub fn follow(&mut self, record: &Record, cx: &mut Context) {
        let play = play_of(record);
        self.board.follow(&play.game, cx);
        let is_won_here = play.game.position().winner().is_some_and(|it| play.seat(it).is_here());
        if is_won_here && !self.was_finished {
            self.celebration = cx.celebration_from(self.board.at_rest_from());
        }
        self.was_finished = record.is_finished();
    }

    /// Shows a game that may have changed in any way, as a match's can between two ticks.
    pub fn jump_to(&mut self, record: &Record, cx: &mut Context) {
        self.board.jump_to(&play_of(record).game, cx);
        self.follow(record, cx);
    }

    /// Finds the advice that is wanted, and notes in the game that it was shown.
    pub fn tick(&mut self, record: &Record, apply: Apply, cx: &mut Context) {
        let play = play_of(record);
        self.warning.take_if(|it| it.position != play.game.position() || record.is_finished());
        if record.is_finished() {
            self.advice.drop_hint();
        }
        self.advice.shows_threats = self.threats.is_on(play);
        self.advice.tick(&play.game, cx);
        self.repertoire.is_on &= !record.is_finished();
        // Each move that it gives away counts as a hint.
        if self.repertoire.follow(&play.game, play.seat_to_move().is_here()) {
            let _ = apply(Event::Hint, cx);
        }
        // A finished game refuses these, since by then they are no help.
        if self.advice.shows_scores && !record.aids.scores_shown {
            let _ = apply(Event::ShowScores, cx);
        }
        if self.advice.shows_threats && !record.aids.threats_shown {
            let _ = apply(Event::ShowThreats, cx);
        }
    }

    /// When the last disc has come to rest, or comes to it.
    pub fn at_rest_from(&self) -> Duration {
        self.board.at_rest_from()
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.board.next_frame(now).or(self.celebration.next_frame(now))
    }

    pub fn end_celebration(&mut self) {
        self.celebration = Celebration::default();
    }

    /// Writes the warning, or else the hint, or else the repertoire's move, and says whether there is any.
    pub fn write_advice<A: Copy>(&self, panel: &mut Panel<A>, theme: &Theme) -> bool {
        match (&self.warning, self.advice.has_hint()) {
            (Some(warning), _) => {
                panel.message(&Message::toned(Role::Caution, warning.words()), theme)
            }
            (None, true) => self.advice.write_hint(theme, panel),
            (None, false) if self.repertoire.is_shown() => self.repertoire.write(theme, panel),
            (None, false) => return false,
        }
        true
    }

    /// The one thing that is most worth saying of the position, given the aids that are on.
    pub fn comment(&self, record: &Record) -> Option<String> {
        let play = play_of(record);
        let position = play.game.position();
        let line = position.rules().variant().line_word();
        if self.advice.shows_scores && play.seat_to_move().is_here() && !record.is_finished() {
            let at_cursor = [Move::Drop(self.board.cursor()), Move::Pop(self.board.cursor())];
            let forecasts =
                at_cursor.into_iter().filter_map(|it| Some(forecast(it, self.advice.score(it)?)));
            forecasts.reduce(|drop, pop| format!("{drop} {pop}"))
        } else if !self.advice.shows_threats || record.is_finished() {
            notice_in_pop_out(&play.game)
        } else if let Some(pop_threats) = pop_threats(&position) {
            Some(pop_threats)
        } else if Player::BOTH.into_iter().all(|player| position.threats(player).is_empty()) {
            Some(no_threats(position.rules().variant()))
        } else {
            Some(format!("R and Y mark cells that make {line}."))
        }
    }

    /// The board with its cursor and aids. `reply` is the move that the computer is about to make.
    pub fn diagram(
        &self,
        record: &Record,
        turn: Turn,
        reply: Option<Move>,
        now: Duration,
    ) -> Diagram<'_> {
        let play = play_of(record);
        let mut diagram = self.board.diagram(&play.game);
        if !turn.is_over {
            let own_cursor = (!play.is_watched()).then_some(self.board.cursor());
            let position = play.game.position();
            let aim = if play.seat_to_move().is_here() {
                diagram.poppable = board::poppable(&position);
                own_cursor.map(Move::Drop)
            } else {
                reply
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
        if !self.advice.has_hint() {
            self.repertoire.show_on(&mut diagram);
        }
        if let Some(warning) = &self.warning {
            diagram.lines.clone_from(&warning.lines);
        }
        diagram
    }

    /// Draws the `diagram` and the scoreboard, in which `write` puts what there is to say.
    pub fn draw<A: Copy + From<board::Action>>(
        &self,
        record: &Record,
        diagram: &Diagram,
        write: impl Fn(&mut Panel<A>, &Theme),
        scene: &Scene,
        canvas: &mut Canvas,
        spots: &mut Spots<A>,
    ) {
        let theme = canvas.theme;
        let words = |width| {
            let mut panel = Panel::new(width);
            write(&mut panel, &theme);
            panel
        };
        let game = &play_of(record).game;
        let trim = Trim::of_a_game(game.rules(), self.advice.shows_scores);
        let is_wordy = self.advice.has_hint()
            || self.repertoire.is_shown()
            || words(scene.area.width - 2).height() > FEW_ROWS;
        let arrange = if is_wordy { stage::arrange_wordy } else { stage::arrange };
        let (geometry, text_area) = arrange(scene.area, game.size(), trim, &theme);
        diagram.draw(canvas, &geometry);
        self.board.add_spots(&geometry, spots);
        scoreboard::draw(canvas, text_area, record, &words(text_area.place().width), spots);
        self.celebration.draw(canvas, scene.area, &scoreboard::winning_cells(game, &geometry));
    }
}

/// On whose turns the threats are shown. The key switches a seat that has this aid apart from the
/// others, so that one player's look at the threats does not take the other's aid away.
#[derive(Default)]
struct ThreatSwitch {
    is_aid_hidden: bool,
    is_asked_for: bool,
}

impl ThreatSwitch {
    fn is_on(&self, play: &ConnectFourPlay) -> bool {
        if play.aids_to_move().threats { !self.is_aid_hidden } else { self.is_asked_for }
    }

    fn flip(&mut self, play: &ConnectFourPlay) {
        if play.aids_to_move().threats {
            self.is_aid_hidden = !self.is_aid_hidden;
        } else {
            self.is_asked_for = !self.is_asked_for;
        }
    }
}
