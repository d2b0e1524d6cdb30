//! One exercise on the board: try, be refuted, and try again. A retry from a review, a lesson, a
//! drill and a puzzle differ only in the exercise's goal, and in what they make of the result.

use ratatui::text::Span;

use super::board::{self, Board, Entered};
use super::diagram::{Diagram, Marks, PegRow, Place, faces};
use super::hints::Hints;
use super::stage::Stage;
use super::words;
use crate::coach::mastermind::{Exercise, Goal, Hint, Judgment, explain_gain};
use crate::model::{Notes, PuzzleEvent, Topic};
use crate::rules::mastermind::{Clue, Code};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Route};
use crate::solvers::Stop;
use crate::ui::{Key, KeyTable, Message, Rank, Role, Shortcut, Theme, grade};

const BEFORE_GIVING_UP: Question =
    Question { text: "Give up, and see the solution?", yes: "give up" };

pub struct Attempt {
    /// Its clues grow by each right guess that the secret answers.
    exercise: Exercise,
    /// With one, each right guess is answered, and the exercise goes on until it is found.
    secret: Option<Code>,
    /// The idea that is explained once the attempt is over.
    topic: Option<Topic>,
    /// The codes that are shown in place of the clues, if the goal is to tell them apart.
    codes: Vec<Code>,
    board: Board,
    notes: Notes,
    /// Every hint for the guess that is asked for, in the order that they are given.
    all_hints: Pending<Vec<Hint>>,
    hints: Hints,
    phase: Phase,
    /// The latest wrong guess. Making it again is no second miss.
    missed: Option<Code>,
    is_given_up: bool,
}

enum Phase {
    Asking,
    /// The latest guess was right and has its answer, and the next is asked for.
    Answered,
    Judging(Pending<Try>),
    Refuted(Try),
    /// It holds the player's right guess, or else the solution.
    Over(Try),
}

/// A guess, and what the judge said of it.
pub struct Try {
    pub guess: Code,
    pub judgment: Judgment,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from]
    Board(board::Action),
    TryAgain,
    Hint,
    RecallHint,
    GiveUp,
    Explain(Topic),
    OpenLesson(Topic),
}

impl Attempt {
    /// `first_hint` comes before the coach's hints.
    pub fn new(exercise: Exercise, first_hint: Option<String>, topic: Option<Topic>) -> Self {
        // A puzzle of that kind has so few codes that listing them needs no job.
        let codes = (exercise.goal == Goal::TellApart).then(|| exercise.codes(&Stop::new()));
        Self {
            secret: None,
            topic,
            codes: codes.and_then(Result::ok).unwrap_or_default(),
            board: Board::new(exercise.rules),
            notes: Notes::default(),
            all_hints: find_hints(exercise.clone(), first_hint),
            hints: Hints::default(),
            phase: Phase::Asking,
            missed: None,
            is_given_up: false,
            exercise,
        }
    }

    /// Has `secret`, if there is one, answer each right guess until it is found.
    pub fn against(self, secret: Option<Code>) -> Self {
        Self { secret, ..self }
    }

    pub fn goal(&self) -> Goal {
        self.exercise.goal
    }

    pub fn topic(&self) -> Option<Topic> {
        self.topic
    }

    /// Whether a guess is still asked for.
    pub fn is_open(&self) -> bool {
        !self.is_given_up && !matches!(self.phase, Phase::Over(_))
    }

    /// The player's right guess, once there is one.
    pub fn success(&self) -> Option<&Try> {
        match &self.phase {
            Phase::Over(right) if !self.is_given_up => Some(right),
            _ => None,
        }
    }

    /// Whether it needs every key for itself, `Esc` included.
    pub fn is_modal(&self) -> bool {
        self.board.is_modal()
    }

    /// Once the attempt is over, its screen binds `Enter` to going on.
    pub fn keys<A: Copy + From<Action> + From<board::Action>>(&self) -> KeyTable<A> {
        let mut keys = KeyTable::default();
        if !self.is_open() {
            if let Some(topic) = self.topic {
                keys.shortcut(Shortcut::More, Action::Explain(topic).into())
                    .explain("What the idea means");
                keys.shortcut(Shortcut::Lesson, Action::OpenLesson(topic).into())
                    .explain("Open the lesson on this idea");
            }
            return keys;
        }
        if self.is_modal() {
            return self.board.keys("check");
        }
        if self.judged_row().is_some() {
            keys.key(Key::Enter, "try again", Action::TryAgain.into())
                .explain("Clear the row")
                .rank(Rank::Prominent);
            self.board.bind_pegs(&mut keys);
        } else {
            keys = self.board.keys("check");
        }
        keys.shortcut(Shortcut::Hint, Action::Hint.into())
            .explain("Help in steps")
            .rank(Rank::Essential);
        keys.shortcut(Shortcut::GiveUp, Action::GiveUp.into())
            .explain("Give up, and see the solution");
        self.hints.bind_recall(&mut keys, Action::RecallHint.into());
        Board::bind_notes(&mut keys);
        keys
    }

    /// Giving up is confirmed where its key may have been meant as the start of a color's name.
    pub fn question(&self, action: Action) -> Option<Question> {
        let may_be_a_name = self.board.has_name_starting_with(Shortcut::GiveUp.key());
        (matches!(action, Action::GiveUp) && may_be_a_name).then_some(BEFORE_GIVING_UP)
    }

    /// Does what was asked, and says whether that was taking a hint or giving up.
    pub fn act(
        &mut self,
        action: Action,
        cx: &mut Context,
    ) -> Result<Option<PuzzleEvent>, Message> {
        let rules = self.exercise.rules;
        match action {
            Action::Board(action) => match self.board.act(action)? {
                Some(Entered::Code(guess)) => {
                    self.board = Board::holding(rules, guess);
                    self.judge(Some(guess));
                }
                Some(Entered::Cross(color, slot)) => self.notes.toggle(rules.size(), color, slot),
                None => {}
            },
            Action::TryAgain => self.board = Board::new(rules),
            Action::Hint => {
                self.give_hint()?;
                return Ok(Some(PuzzleEvent::Hint));
            }
            Action::RecallHint => self.hints.recall()?,
            Action::GiveUp => {
                self.is_given_up = true;
                self.judge(None);
                return Ok(Some(PuzzleEvent::GiveUp));
            }
            Action::Explain(topic) => {
                let (title, meaning, rule) = (topic.title(), topic.meaning(), topic.rule());
                cx.say(Message::plain(format!("{title}. {meaning} {rule}")));
            }
            Action::OpenLesson(topic) => cx.open(Route::Lesson(topic)),
        }
        Ok(None)
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Message> {
        if self.is_open() { self.board.paste(text) } else { Ok(()) }
    }

    /// Polls the jobs, and says whether the exercise has just been solved or missed.
    pub fn tick(&mut self, cx: &mut Context) -> Option<PuzzleEvent> {
        let tried = match &mut self.phase {
            Phase::Judging(judging) => judging.take(cx),
            _ => None,
        };
        let event = tried.and_then(|tried| self.receive(tried));
        self.all_hints.poll(cx);
        event
    }

    /// All that the attempt has to show. Its screen adds what is asked.
    pub fn stage(&self, theme: &Theme) -> Stage<'_> {
        let mut stage = Stage::new(self.diagram());
        stage.message = self.hints.message().or_else(|| self.verdict());
        if self.is_open() {
            stage.board = Some(&self.board);
            stage.notes = self.notes;
            stage.earlier_hints = self.hints.others();
            stage.reasoned = self.hints.notes();
            let slot_notes =
                self.board.slot_notes(&self.notes).filter(|_| stage.reasoned.is_none());
            stage.asides.extend(slot_notes.map(|words| Span::styled(words, theme.faint())));
        } else if self.is_given_up {
            stage.lead.push(theme.label(Role::Cover, "You gave up"));
        } else {
            stage.lead.push(theme.label(Role::Good, "Solved"));
        }
        stage
    }

    fn give_hint(&mut self) -> Result<(), Message> {
        let waiting = || Message::plain(self.all_hints.status("Thinking…"));
        let next = self.all_hints.get().ok_or_else(waiting)?.get(self.hints.count());
        let none_left = || Message::refusal("There are no more hints: f shows the solution");
        let hint = next.ok_or_else(none_left)?.clone();
        let toggles = hint.notes.map(|reasoned| self.notes.toggles_for(reasoned));
        for (color, slot) in toggles.unwrap_or_default() {
            self.notes.toggle(self.exercise.rules.size(), color, slot);
        }
        self.hints.give(hint);
        Ok(())
    }

    /// Has the player's `guess` judged, or else the solution.
    fn judge(&mut self, guess: Option<Code>) {
        let exercise = self.exercise.clone();
        self.hints.put_away();
        self.phase = Phase::Judging(Pending::new(move |_, stop| {
            let guess = guess.map_or_else(|| exercise.solution(stop), Ok)?;
            Ok(Try { guess, judgment: exercise.judge(guess, stop)? })
        }));
    }

    fn receive(&mut self, tried: Try) -> Option<PuzzleEvent> {
        let (guess, rules) = (tried.guess, self.exercise.rules);
        self.hints.put_away();
        match self.secret {
            _ if !self.is_given_up && !tried.judgment.is_right => {
                self.phase = Phase::Refuted(tried);
                (self.missed.replace(guess) != Some(guess)).then_some(PuzzleEvent::Miss)
            }
            Some(secret) if !self.is_given_up && secret != guess => {
                let mut exercise = self.exercise.clone();
                exercise.clues.push(Clue { guess, feedback: rules.answer(secret, guess) });
                let next = Self::new(exercise, None, self.topic).against(self.secret);
                *self = Self { phase: Phase::Answered, notes: self.notes, ..next };
                None
            }
            _ => {
                self.board = Board::holding(rules, guess);
                self.phase = Phase::Over(tried);
                (!self.is_given_up).then_some(PuzzleEvent::Solve)
            }
        }
    }

    fn latest_try(&self) -> Option<&Try> {
        match &self.phase {
            Phase::Refuted(tried) | Phase::Over(tried) => Some(tried),
            Phase::Asking | Phase::Answered | Phase::Judging(_) => None,
        }
    }

    /// The latest try, for as long as the row in hand still holds it.
    fn judged_row(&self) -> Option<&Try> {
        self.latest_try().filter(|tried| self.board.code() == Ok(tried.guess))
    }

    /// What is said of the latest try, or of the solution.
    fn verdict(&self) -> Option<Message> {
        Some(match &self.phase {
            Phase::Asking => return None,
            Phase::Answered => Message::toned(Role::Good, "Right. There is its answer: go on."),
            Phase::Judging(judging) => Message::plain(judging.status("Thinking…")),
            Phase::Refuted(wrong) => Message::toned(Role::Caution, self.refutation(wrong)),
            Phase::Over(solution) if self.is_given_up => Message::plain(self.revelation(solution)),
            Phase::Over(Try { judgment, .. }) => {
                match judgment.review.as_ref().and_then(|review| review.contrast.as_ref()) {
                    Some(contrast) => Message::plain(format!("{} {contrast}", judgment.words)),
                    None => Message::plain(&judgment.words),
                }
            }
        })
    }

    fn refutation(&self, Try { guess, judgment }: &Try) -> String {
        let opening = match (&judgment.review, self.goal()) {
            (Some(review), _) => {
                &grade::verdict(&self.exercise.rules.names().in_brief(*guess), review.grade)
            }
            (None, Goal::FindCode) => "Not that one.",
            (None, Goal::TellApart) => "That might not win in time.",
            (None, _) => "Not that.",
        };
        format!("{opening} {}", judgment.words)
    }

    fn revelation(&self, Try { guess, judgment }: &Try) -> String {
        let rules = self.exercise.rules;
        let names = words::in_names(*guess, rules);
        match &judgment.review {
            Some(review) => {
                format!("The best guess was {names}. {}", explain_gain(rules, &review.best))
            }
            None if is_puzzle(self.goal()) => judgment.words.clone(),
            None => format!("One solution is {names}. {}", judgment.words),
        }
    }

    fn diagram(&self) -> Diagram {
        let mut diagram =
            if is_puzzle(self.goal()) { self.puzzle_diagram() } else { self.game_diagram() };
        if self.hints.message().is_some() {
            diagram.marks = self.hints.marks();
        }
        diagram
    }

    /// The clues, and under them the guess.
    fn game_diagram(&self) -> Diagram {
        let Exercise { rules, ref clues, goal } = self.exercise;
        let shown_secret = match goal {
            Goal::Get { secret, .. } => Some(secret),
            _ => self.success().and(self.secret),
        };
        let mut diagram = Diagram::new(rules, clues).under(shown_secret);
        diagram.limit = Some(clues.len() + 1);
        let mut row = PegRow::open(self.board.faces());
        if let Some(Try { judgment, .. }) = self.latest_try() {
            diagram.marks = Marks { rows: judgment.rows.clone(), pegs: judgment.pegs.clone() };
        }
        match self.judged_row() {
            Some(tried) => row.feedback = shown_secret.map(|it| rules.answer(it, tried.guess)),
            None => diagram.marks.pegs.retain(|&(row, _)| row < clues.len()),
        }
        diagram.push_active(row);
        diagram
    }

    /// The guess in the secret's row, and under it the clues or the codes to tell apart.
    fn puzzle_diagram(&self) -> Diagram {
        let Exercise { rules, ref clues, goal } = self.exercise;
        let judged = self.judged_row();
        let mut diagram = Diagram::new(rules, if goal == Goal::TellApart { &[] } else { clues });
        diagram.rows.extend(self.codes.iter().map(|&code| PegRow {
            feedback: judged.map(|tried| rules.answer(code, tried.guess)),
            ..PegRow::open(faces(code))
        }));
        for &row in judged.iter().flat_map(|tried| &tried.judgment.rows) {
            diagram.rows[row].flag = Some(("✗", Role::Bad));
        }
        diagram.limit = Some(diagram.rows.len());
        diagram.secret = Some(self.board.faces());
        diagram.active = self.is_open().then_some(Place::Secret);
        diagram
    }
}

fn is_puzzle(goal: Goal) -> bool {
    matches!(goal, Goal::FindCode | Goal::TellApart)
}

/// Finds the hints in their order. The last is a solution, except in a puzzle, which is rated.
fn find_hints(exercise: Exercise, first_hint: Option<String>) -> Pending<Vec<Hint>> {
    Pending::new(move |_, stop| {
        let mut hints = Vec::from_iter(first_hint.clone().map(Hint::plain));
        hints.extend(exercise.hints(stop)?);
        if !is_puzzle(exercise.goal) {
            let solution = words::in_names(exercise.solution(stop)?, exercise.rules);
            hints.push(Hint::plain(format!("Try {solution}.")));
        }
        Ok(hints)
    })
}
