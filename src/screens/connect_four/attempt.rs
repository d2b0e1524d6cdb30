//! Try, be refuted, try again: the way to a goal in a puzzle, a lesson, a drill or a retry.
//!
//! A screen says what is asked and what comes afterwards. All between is here.

use std::time::Duration;

use derive_more::From;
use ratatui::style::Style;
use ratatui::text::Span;

use super::advice::Advice;
use super::board::{self, Board};
use super::conclusion::Conclusion;
use super::diagram::{Diagram, Geometry};
use super::map_aid::step_in_words;
use super::opponent::Opponent;
use super::playout::{self, Playout};
use crate::coach::connect_four::{
    Continuation, Forecast, Goal, Judgment, Solution, WinningLine, judge,
};
use crate::model::{Length, PuzzleEvent};
use crate::rules::connect_four::{Game, Move, MoveError, Player, Situation};
use crate::rules::words::listed;
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::solvers::connect_four::{Level, Map, Step};
use crate::ui::{Key, KeyTable, Need, Panel, Rank, Role, Shortcut, Spots, Theme};

/// A refutation of at most this many moves plays by itself. A longer one waits to be asked for.
const SHORT_REFUTATION: usize = 6;

/// What is asked of the player.
#[derive(Clone)]
pub struct Assignment {
    pub game: Game,
    pub player: Player,
    pub goal: Goal,
    pub length: Length,
    /// What is shown at the end. Without one, the coach explains the first right move at once.
    pub solution: Option<Solution>,
    /// A lesson's rule, which is the first hint for the first move.
    pub rule: Option<&'static str>,
    /// What a lesson says and draws of the first right move, in place of the coach.
    pub praise: Option<String>,
    pub lines: Vec<WinningLine>,
    /// It is in sight, and each move has to be its move.
    pub map: Option<Map>,
}

impl Assignment {
    /// For the player to move in `game`.
    pub fn new(game: Game, goal: Goal, length: Length) -> Self {
        let player = game.position().to_move();
        Self {
            game,
            player,
            goal,
            length,
            solution: None,
            rule: None,
            praise: None,
            lines: vec![],
            map: None,
        }
    }
}

pub struct Attempt {
    assignment: Assignment,
    /// The assignment's game, then the right moves and their replies.
    game: Game,
    board: Board,
    advice: Advice,
    phase: Phase,
    /// The judgments of the right moves.
    right: Vec<Judgment>,
    /// The moves that were tried in vain in this position.
    refuted: Vec<Move>,
}

enum Phase {
    Choosing,
    Judging {
        tried: Game,
        judgment: Box<Pending<Judgment>>,
    },
    Replying(Box<Opponent>),
    Refuted {
        judgment: Box<Judgment>,
        line: Box<Playout>,
    },
    /// The player has given up, and the best move is being looked for.
    GivingUp,
    Over(Box<Conclusion>),
}

#[derive(Clone, Copy, From)]
pub enum Action {
    #[from]
    Board(board::Action),
    #[from]
    Playout(playout::Action),
    Hint,
    GiveUp,
    TryAgain,
    /// Goes from the solution to what it prevents, or back.
    Switch,
}

impl Attempt {
    pub fn new(assignment: Assignment, cx: &mut Context) -> Self {
        let game = assignment.game.clone();
        let mut attempt = Self {
            board: Board::new(&game),
            advice: Advice::new(&game),
            phase: Phase::Choosing,
            right: Vec::new(),
            refuted: Vec::new(),
            assignment,
            game,
        };
        attempt.advice.rule = attempt.assignment.rule;
        attempt.go_on(cx);
        attempt
    }

    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// How many right moves the player has made.
    pub fn moves_made(&self) -> usize {
        self.right.len()
    }

    /// Whether the player has had neither a hint nor a right move, and so needs the whole task.
    pub fn is_fresh(&self) -> bool {
        !self.advice.has_hint() && self.right.is_empty()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn is_solved(&self) -> bool {
        matches!(&self.phase, Phase::Over(conclusion) if conclusion.is_solved)
    }

    /// Whether a move can be tried now.
    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Choosing | Phase::Refuted { .. })
    }

    /// The refutation or the solution that is on the board.
    pub fn line(&self) -> Option<&Playout> {
        match &self.phase {
            Phase::Refuted { line, .. } => Some(line),
            Phase::Over(conclusion) => Some(conclusion.shown()),
            _ => None,
        }
    }

    pub fn game_on_board(&self) -> &Game {
        match (&self.phase, self.line()) {
            (_, Some(line)) => line.game(),
            (Phase::Judging { tried, .. }, _) => tried,
            _ => &self.game,
        }
    }

    /// The keys of every attempt. A screen binds `Enter` for going on from one that is over.
    pub fn keys(&self) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        match &self.phase {
            Phase::Over(conclusion) if conclusion.wrong.is_some() => {
                let brief = if conclusion.shows_wrong { "solution" } else { "what if" };
                keys.key(Key::Tab, brief, Action::Switch)
                    .explain("The solution, or what it prevents")
                    .rank(Rank::Essential);
            }
            Phase::Over(_) => {}
            Phase::Refuted { .. } => {
                keys.key(Key::Enter, "try again", Action::TryAgain).rank(Rank::Prominent);
                let columns = self.board.bind_columns(&mut keys, "try");
                columns.explain("Try that column").rank(Rank::Unlisted);
            }
            _ => self.board.bind(&mut keys, true),
        }
        if !self.is_over() {
            // The coach's hint would be to its own move, and not to the one to remember.
            if !matches!(self.assignment.goal, Goal::Play(_)) {
                match self.assignment.map {
                    Some(_) => {
                        keys.shortcut(Shortcut::Hint, Action::Hint).explain("The map's move")
                    }
                    None => self.advice.bind_hint(&mut keys, Action::Hint),
                };
            }
            keys.shortcut(Shortcut::GiveUp, Action::GiveUp)
                .explain("Give up, and see the solution");
        }
        if let Some(line) = self.line().filter(|line| line.moves().len() > 1) {
            line.bind(&mut keys);
        }
        keys
    }

    /// Does what was asked, and says if that counts for a result.
    pub fn act(&mut self, action: Action, cx: &Context) -> Result<Option<PuzzleEvent>, MoveError> {
        let is_open = self.is_open();
        match (action, &mut self.phase) {
            (Action::Board(board::Action::Aim(column)), _) => self.board.aim(column),
            (Action::Playout(action), Phase::Refuted { line, .. }) => line.act(action, cx),
            (Action::Playout(action), Phase::Over(conclusion)) => conclusion.steer(action, cx),
            (Action::Switch, Phase::Over(conclusion)) => {
                conclusion.turn_to_idea(!conclusion.shows_wrong, cx);
            }
            (Action::Board(board::Action::Make(chosen)), _) if is_open => {
                self.try_move(chosen, cx)?
            }
            (Action::TryAgain, _) if is_open => self.try_again(cx),
            (Action::Hint, _) if is_open => {
                let is_first_step = !self.advice.has_hint();
                self.try_again(cx);
                if is_first_step || self.assignment.map.is_none() {
                    self.advice.advance_hint();
                }
                return Ok(is_first_step.then_some(PuzzleEvent::Hint));
            }
            (Action::GiveUp, _) if is_open => {
                self.give_up(cx);
                return Ok(Some(PuzzleEvent::GiveUp));
            }
            _ => {}
        }
        Ok(None)
    }

    /// Moves on once what the phase waits for has come, and says if that counts for a result.
    ///
    /// The steps stand in the order of the phases, so a phase that one begins has its job started.
    pub fn tick(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        let event = self.take_judgment(cx).or_else(|| self.take_reply(cx));
        self.advice.tick(&self.game, cx);
        if let (Phase::GivingUp, Some(guide)) = (&self.phase, self.advice.guide()) {
            let words = format!("{} {}", guide.hint, guide.continuation.words);
            let mut best = Continuation { words, ..guide.continuation };
            if best.moves.is_empty() {
                best.moves.push(guide.hint.advised);
            }
            let mut line = Playout::to_the_end(&self.game, best);
            line.act(playout::Action::Show(1), cx);
            self.phase = Phase::Over(Box::new(Conclusion::of_line(false, line)));
        }
        match &mut self.phase {
            Phase::Refuted { line, .. } => line.tick(cx),
            Phase::Over(conclusion) => conclusion.tick(cx),
            _ => {}
        }
        event
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let due = match &self.phase {
            Phase::Replying(opponent) => opponent.due,
            Phase::Over(conclusion) => conclusion.turn,
            _ => None,
        };
        let playing = self.line().and_then(|line| line.next_change(now));
        [self.board.next_frame(now), due, playing].into_iter().flatten().min()
    }

    fn try_move(&mut self, chosen: Move, cx: &Context) -> Result<(), MoveError> {
        let tried = self.board.try_out(&self.game, chosen, cx)?;
        let situation = Situation::from(&self.game);
        let goal = match self.step_of_the_map() {
            // Of two wins at once, the map names only one.
            Some(step) if tried.position().winner().is_none() => Goal::Play(step.column().into()),
            _ => self.assignment.goal.after(self.moves_made()),
        };
        let judgment = Pending::new(move |tools, stop| {
            Ok(judge(&mut tools.solver, &situation, chosen, goal, stop)?)
        });
        self.phase = Phase::Judging { tried, judgment: Box::new(judgment) };
        Ok(())
    }

    fn step_of_the_map(&self) -> Option<Step> {
        self.assignment.map?.step(&self.game.position())
    }

    fn try_again(&mut self, cx: &Context) {
        self.phase = Phase::Choosing;
        self.board.jump_to(&self.game, cx);
    }

    fn give_up(&mut self, cx: &Context) {
        self.try_again(cx);
        if self.assignment.solution.is_some() {
            self.conclude(false, cx);
        } else if let Some(step) = self.step_of_the_map() {
            let (words, moves) = (step_in_words(step), vec![step.column().into()]);
            let mut line =
                Playout::new(&self.game, Continuation { words, moves, ..Continuation::default() });
            line.act(playout::Action::Show(1), cx);
            self.phase = Phase::Over(Box::new(Conclusion::of_line(false, line)));
        } else if let Goal::Play(remembered) = self.assignment.goal {
            let plain = || format!("{} is the move.", remembered.opening_words());
            let words = self.assignment.praise.clone().unwrap_or_else(plain);
            let answer = Continuation { words, moves: vec![remembered], ..Continuation::default() };
            let mut line = Playout::new(&self.game, answer);
            line.act(playout::Action::Show(1), cx);
            self.phase = Phase::Over(Box::new(Conclusion::of_line(false, line)));
        } else {
            self.advice.rule = None;
            self.advice.advance_hint();
            self.phase = Phase::GivingUp;
        }
    }

    fn take_judgment(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        let Phase::Judging { tried, judgment } = &mut self.phase else { return None };
        // The verdict waits for the disc to land.
        let has_landed = self.board.at_rest_from() <= cx.now;
        let Some(judgment) = judgment.poll(cx).filter(|_| has_landed).cloned() else {
            if judgment.has_failed() {
                self.try_again(cx);
            }
            return None;
        };
        if !judgment.is_right {
            self.refute(judgment, cx);
            return Some(PuzzleEvent::Miss);
        }
        self.game = tried.clone();
        self.right.push(judgment);
        self.refuted.clear();
        self.advice.rule = None;
        self.go_on(cx)
    }

    fn refute(&mut self, mut judgment: Judgment, cx: &Context) {
        if self.assignment.map.is_some() {
            judgment.verdict = "That is not the map's move.".to_owned();
            let moves = vec![judgment.review.made];
            judgment.continuation =
                Continuation { moves, words: Map::RULE.to_owned(), ..Continuation::default() };
        }
        if !self.refuted.contains(&judgment.review.made) {
            self.refuted.push(judgment.review.made);
        }
        let mut line = Playout::to_the_end(&self.game, judgment.continuation.clone());
        line.skip(1);
        if line.is_complete() && line.moves().len() <= SHORT_REFUTATION {
            line.go_on_after(1, cx);
        }
        self.phase = Phase::Refuted { judgment: Box::new(judgment), line: Box::new(line) };
    }

    fn take_reply(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        let Phase::Replying(opponent) = &mut self.phase else { return None };
        let reply = opponent.poll(self.board.at_rest_from(), cx)?;
        self.board.play(&mut self.game, reply, cx).expect("the computer's moves are legal");
        self.go_on(cx)
    }

    /// Enters the phase that the game now calls for, and says if that solves the assignment.
    fn go_on(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        let position = self.game.position();
        let is_done = match self.assignment.length {
            Length::OneMove => self.moves_made() == 1,
            Length::Lines { moves, .. } => self.moves_made() == moves,
            Length::ToTheEnd => false,
        };
        if is_done || position.is_over() {
            self.conclude(true, cx);
            return Some(PuzzleEvent::Solve);
        }
        let situation = Situation::from(&self.game);
        self.phase = match self.assignment.length {
            _ if position.to_move() == self.assignment.player => Phase::Choosing,
            Length::Lines { .. } => {
                Phase::Replying(Box::new(Opponent::new(Level::ORDINARY, situation, cx.seed())))
            }
            _ => Phase::Replying(Box::new(Opponent::with_best_defense(situation))),
        };
        None
    }

    /// Ends the attempt on its solution, or else on the moves made.
    fn conclude(&mut self, is_solved: bool, cx: &Context) {
        let start = &self.assignment.game;
        let made = &self.game.moves()[start.moves().len()..];
        // Many moves may improve on one, and the player's own then gets the praise.
        let has_own_answer = is_solved && matches!(self.assignment.goal, Goal::Improve(_));
        let conclusion = match self.assignment.solution.as_ref().filter(|_| !has_own_answer) {
            Some(solution) => {
                let mut conclusion = Conclusion::of_solution(is_solved, solution, start, made, cx);
                if !is_solved && self.assignment.length == Length::ToTheEnd {
                    conclusion.right.go_on_after(1, cx);
                }
                conclusion
            }
            None if self.assignment.length == Length::OneMove => {
                let mut line = Playout::to_the_end(start, self.praise());
                line.skip(1);
                Conclusion::of_line(is_solved, line)
            }
            None => {
                let words = Continuation { words: self.summary(), ..Continuation::default() };
                Conclusion::of_line(is_solved, Playout::new(&self.game, words))
            }
        };
        self.phase = Phase::Over(Box::new(conclusion));
    }

    /// What is said and drawn of the first right move.
    fn praise(&self) -> Continuation {
        let Some(judgment) = self.right.first() else { return Continuation::default() };
        let mut praise = judgment.continuation.clone();
        praise.words = judgment.to_string();
        if let Some(step) =
            self.assignment.map.and_then(|map| map.step(&self.assignment.game.position()))
        {
            let moves = vec![judgment.review.made];
            praise = Continuation { words: step_in_words(step), moves, ..Continuation::default() };
        }
        if let Some(words) = &self.assignment.praise {
            praise.words.clone_from(words);
            praise.labels.clear();
        }
        if !self.assignment.lines.is_empty() {
            praise.lines.clone_from(&self.assignment.lines);
        }
        praise
    }

    /// What is said of an assignment of several moves, once they are made.
    fn summary(&self) -> String {
        match (self.assignment.length, self.game.position().winner()) {
            (Length::Lines { .. }, _) => {
                self.right.last().map(Judgment::to_string).unwrap_or_default()
            }
            _ if self.moves_made() == 1 => self.praise().words,
            (_, Some(_)) => format!("You won in {} turns.", self.moves_made()),
            (_, None) => "You held the draw.".to_owned(),
        }
    }
}

/// Drawing.
impl Attempt {
    pub fn diagram(&self, now: Duration) -> Diagram<'_> {
        if let Some(line) = self.line() {
            let mut diagram = line.diagram();
            if now < self.board.at_rest_from() {
                // The last disc of the attempt is still on its way down.
                diagram.falls = self.board.diagram(&self.game).falls;
            }
            if let (Some(map), Phase::Refuted { .. }) = (&self.assignment.map, &self.phase) {
                diagram.show_map(map);
            }
            return diagram;
        }
        let mut diagram = match &self.phase {
            Phase::Choosing => self.board.diagram_with_cursor(&self.game),
            _ => self.board.diagram(self.game_on_board()),
        };
        if let Some(map) = &self.assignment.map {
            diagram.show_map(map);
            let step = self.step_of_the_map().filter(|_| self.advice.has_hint());
            diagram.advised = step.map(|step| step.column().into());
        } else if self.advice.has_hint() && matches!(self.phase, Phase::Choosing) {
            self.advice.show_on(&mut diagram);
        } else if self.shows_first_lines() && !diagram.position.is_over() {
            let position = diagram.position;
            let Continuation { lines, labels, .. } = self.praise();
            diagram.lines.extend(lines.into_iter().filter(|line| line.is_open_in(&position)));
            diagram.labels = labels;
        }
        diagram
    }

    pub fn add_spots<A: Copy + From<Action>>(&self, geometry: &Geometry, spots: &mut Spots<A>) {
        let mut own = Spots::<Action>::default();
        if self.is_open() {
            self.board.add_spots(geometry, &mut own);
        }
        if self.line().is_some() {
            own.wheel(geometry.area(), |step| playout::Action::Step(step).into());
        }
        spots.adopt(own);
    }

    /// How the latest try came out, in a word.
    pub fn badge(&self, theme: &Theme) -> Option<Span<'static>> {
        Some(match &self.phase {
            Phase::Refuted { judgment, .. } if judgment.is_near_miss() => {
                theme.label(Role::Caution, "Nearly")
            }
            Phase::Refuted { .. } => theme.label(Role::Bad, "Not that"),
            Phase::Over(conclusion) if conclusion.is_solved => theme.label(Role::Good, "Solved"),
            Phase::Over(conclusion) => {
                theme.label(Role::Accent, format!("Answer: {}", conclusion.right.moves().first()?))
            }
            _ => return None,
        })
    }

    /// Writes all that there is to say under the task or the badge.
    pub fn write<A: Copy>(&self, theme: &Theme, panel: &mut Panel<A>) {
        match &self.phase {
            Phase::Refuted { judgment, line } => {
                panel.paragraph(Need::Always, &judgment.verdict, Style::new().bold());
                panel.paragraph(Need::Always, &line.continuation.words, Style::new());
                // With nothing to draw, the result alone would teach nothing.
                let rule = self.assignment.rule.filter(|_| line.continuation.lines.is_empty());
                panel.paragraph(Need::Medium, rule.unwrap_or(""), theme.ink(Role::Accent));
            }
            Phase::Over(conclusion) => conclusion.write(theme, panel),
            _ => {
                if !self.refuted.is_empty() {
                    let tried = format!("Tried so far: {}.", listed(self.refuted.clone(), "and"));
                    panel.paragraph(Need::Low, &tried, theme.faint());
                }
                if self.assignment.map.is_some() {
                    let hint = self.step_of_the_map().filter(|_| self.advice.has_hint());
                    panel.paragraph(
                        Need::Always,
                        &hint.map(step_in_words).unwrap_or_default(),
                        theme.ink(Role::Good),
                    );
                    panel.paragraph(Need::High, Map::RULE, theme.ink(Role::Accent));
                } else if self.advice.has_hint() {
                    self.advice.write_hint(theme, panel);
                } else if let Some(words) = self.encouragement() {
                    panel.paragraph(Need::Always, &words, theme.ink(Role::Good));
                }
            }
        }
        if let Some(line) = self.line().filter(|line| line.moves().len() > 1) {
            panel.paragraph(Need::Medium, &line.progress(), theme.faint());
        }
    }

    /// What is said between two right moves.
    fn encouragement(&self) -> Option<String> {
        let latest = self.right.last().filter(|_| self.assignment.length == Length::ToTheEnd)?;
        let words = match latest.review.played.forecast() {
            _ if self.shows_first_lines() || self.has_praise_of_its_own() => self.praise().words,
            Some(Forecast::Win(2)) => "Now finish it.".to_owned(),
            Some(Forecast::Win(moves)) => format!("{} turns to go.", moves - 1),
            _ => "Go on.".to_owned(),
        };
        Some(format!("Right. {words}"))
    }

    fn explains_at_once(&self) -> bool {
        self.moves_made() == 1 && self.assignment.solution.is_none()
    }

    fn has_praise_of_its_own(&self) -> bool {
        self.explains_at_once() && self.assignment.praise.is_some()
    }

    /// The lines of the first move stay until the second, unless they would give a short win away.
    fn shows_first_lines(&self) -> bool {
        let has_more_to_find = matches!(self.assignment.goal, Goal::WinWithin(3..));
        self.assignment.length == Length::ToTheEnd && self.explains_at_once() && !has_more_to_find
    }
}
