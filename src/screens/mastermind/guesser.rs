//! A person's place at a hidden code, in a game of their own or in a match: the row in hand, the
//! hints and the animations. The game itself belongs to someone else.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Span;

use super::advice::Advice;
use super::board::{self, Board, Entered};
use super::diagram::{Diagram, PegRow, faces};
use super::stage::{self, Stage};
use super::{FEEDBACK_MILLIS, words};
use crate::commentary::mastermind::{contradiction, task, the_code_was, you_have};
use crate::model::{Ending, Event, Guessing, Model, Refusal, Settings};
use crate::rules::mastermind::{Code, Color, PegNames};
use crate::screens::{Context, Scene};
use crate::ui::{
    Canvas, Celebration, Face, Key, KeyTable, Message, Motion, Rank, Role, Shortcut, Spots, Theme,
};

const UNCOVER_MILLIS: u64 = 400;

pub struct Guesser {
    board: Board,
    advice: Advice,
    allows_aids: bool,
    scrolled_back: usize,
    /// How far the game had come when it was last followed.
    progress: Progress,
    /// The latest feedback pegs appear one by one, and at the end so does the secret.
    feedback: Motion,
    uncovering: Motion,
    celebration: Celebration,
}

#[derive(Clone, Copy)]
struct Progress {
    guesses: usize,
    answers: usize,
    is_revealed: bool,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from]
    Board(board::Action),
    CopyLast,
    Hint,
    BestGuess,
    RecallHint,
    Scroll(isize),
    GiveUp,
    SkipCelebration,
}

impl Progress {
    fn of(game: Guessing) -> Self {
        let answers = game.clues.len();
        let guesses = answers + usize::from(game.open_guess.is_some());
        Self { guesses, answers, is_revealed: game.revealed.is_some() }
    }
}

impl Guesser {
    pub fn new(game: Guessing, allows_aids: bool) -> Self {
        Self {
            board: Board::new(game.rules),
            advice: Advice::resuming(game),
            allows_aids,
            scrolled_back: 0,
            progress: Progress::of(game),
            feedback: Motion::default(),
            uncovering: Motion::default(),
            celebration: Celebration::default(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Binds the keys for guessing that follow the board's own.
    pub fn bind_help<A>(&self, keys: &mut KeyTable<A>, game: Guessing)
    where
        A: Copy + From<Action> + From<board::Action>,
    {
        let has_hint = self.advice.message(game).is_some();
        keys.shortcut(Shortcut::Hint, Action::Hint.into())
            .called(self.advice.next_step(game))
            .explain("The next step of reasoning")
            .rank(if has_hint { Rank::Essential } else { Rank::Ordinary })
            .listed_if(self.allows_aids && game.open_guess.is_none());
        // Until a hint is asked for, this key may begin the name of a color.
        if self.allows_aids && game.open_guess.is_none() && self.advice.offers_guess(game) {
            keys.shortcut(Shortcut::ShowBest, Action::BestGuess.into())
                .called("best guess")
                .explain("Skip the steps, and see the best guess")
                .rank(Rank::Essential);
        }
        // A code cannot be given up in the middle of a guess, so the key is then left to the match.
        if game.open_guess.is_none() {
            keys.shortcut(Shortcut::GiveUp, Action::GiveUp.into())
                .explain("Give up, and see the code");
        }
        self.advice.hints.bind_recall(keys, Action::RecallHint.into());
        Board::bind_notes(keys);
        keys.shortcut(Shortcut::Repeat, Action::CopyLast.into())
            .explain("Copy the last guess")
            .listed_if(!game.clues.is_empty());
    }

    /// Binds the keys for a board that is only looked at.
    pub fn bind_looking<A: Copy + From<Action>>(keys: &mut KeyTable<A>) {
        keys.also([(Key::Up, Action::Scroll(-1).into()), (Key::Down, Action::Scroll(1).into())]);
        keys.other_keys(Action::SkipCelebration.into());
    }

    pub fn bind_paging<A: Copy + From<Action>>(keys: &mut KeyTable<A>, game: Guessing) {
        let pages =
            [(Key::PageUp, Action::Scroll(-4).into()), (Key::PageDown, Action::Scroll(4).into())];
        keys.group("PgUp PgDn", "scroll", pages)
            .explain("Scroll a long game")
            .listed_if(game.clues.len() > 8);
    }

    /// Stops the celebration and the scrolling, as any action does.
    pub fn settle(&mut self) {
        self.celebration = Celebration::default();
        self.scrolled_back = 0;
    }

    /// Does what concerns the guesser alone, and returns what is to happen in the game.
    pub fn act(
        &mut self,
        action: Action,
        game: Guessing,
        cx: &Context,
    ) -> Result<Option<Event>, Message> {
        let scrolled_back = self.scrolled_back;
        self.settle();
        match action {
            Action::Board(board::Action::Submit) | Action::Hint if game.open_guess.is_some() => {
                return Err(Message::refusal("Wait for the answer to your last guess"));
            }
            Action::Board(action) => {
                return Ok(self.board.act(action)?.map(|entered| match entered {
                    Entered::Code(guess) => Event::Guess(guess),
                    Entered::Cross(color, slot) => Event::CrossOff(color, slot),
                }));
            }
            Action::CopyLast => match game.open_guess.or(game.clues.last().map(|it| it.guess)) {
                Some(last) => self.board = Board::holding(game.rules, last),
                None => return Err(Message::refusal("There is no guess to copy yet")),
            },
            Action::Hint if !self.allows_aids => return Err(Refusal::AidsOff.into()),
            Action::Hint => match self.advice.shown_guess() {
                Some(guess) => self.board = Board::holding(game.rules, guess),
                None => return Ok(self.advice.ask_for_step(game).then_some(Event::Hint)),
            },
            Action::BestGuess => return Ok(self.advice.ask_for_guess(game).then_some(Event::Hint)),
            Action::RecallHint => self.advice.hints.recall()?,
            Action::Scroll(step) => {
                let diagram = self.diagram(game, true, cx.now);
                let (geometry, _) =
                    stage::arrange(&diagram, cx.area, stage::STATUS_ROWS, &cx.theme);
                let wanted = scrolled_back.saturating_add_signed(-step);
                self.scrolled_back = wanted.min(diagram.hidden_rows(&geometry));
            }
            Action::GiveUp => return Ok(Some(Event::GiveUp)),
            Action::SkipCelebration => self.scrolled_back = scrolled_back,
        }
        Ok(None)
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Message> {
        self.board.paste(text)
    }

    /// What to say of `guess` if it contradicts a clue and the player wants to be told.
    pub fn warning(&self, guess: Code, game: Guessing, settings: &Settings) -> Option<Message> {
        if !(settings.warn_contradictions && self.allows_aids) {
            return None;
        }
        Some(Message::toned(Role::Caution, contradiction(game, guess)?))
    }

    /// Shows what has happened in `game` since the last call. `is_own` is false for its maker.
    pub fn follow(&mut self, game: Guessing, is_own: bool, cx: &Context) {
        let now = Progress::of(game);
        let before = std::mem::replace(&mut self.progress, now);
        if now.guesses > before.guesses {
            self.board = Board::new(game.rules);
        }
        if now.answers > before.answers {
            self.advice.next_turn();
            self.feedback = cx.motion(FEEDBACK_MILLIS);
        }
        if now.is_revealed && !before.is_revealed {
            self.advice = Advice::default();
            let start = self.feedback.end().max(cx.now);
            self.uncovering =
                Motion { start, ..cx.motion(if is_own { UNCOVER_MILLIS } else { 0 }) };
            if is_own && game.ending == Some(Ending::Solved) {
                self.celebration = cx.celebration_from(start);
            }
        }
        let is_guessing = is_own && game.ending.is_none();
        let wants_count = is_guessing && self.allows_aids && cx.model.settings.show_count;
        self.advice.keep_count(wants_count.then_some(game));
        if is_guessing {
            self.advice.follow(game);
        } else if !is_own {
            self.advice = Advice::default();
        }
    }

    /// Polls the jobs. `game` finds the game in the model, which is lent to the jobs meanwhile. It
    /// returns the colors that a hint crosses off or brings back, for the screen to put in the notes.
    pub fn poll(
        &mut self,
        cx: &mut Context,
        game: impl Fn(&Model) -> Guessing<'_>,
    ) -> Vec<(Color, Option<usize>)> {
        self.advice.poll(cx);
        // What has just arrived is shown at once, or leads to the next job.
        self.advice.follow(game(cx.model));
        self.advice.poll(cx);
        self.advice.take_toggles(game(cx.model))
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let pegs = self.feedback.next_frame(now).or(self.uncovering.next_frame(now));
        pegs.or(self.celebration.next_frame(now))
    }

    pub fn on_return(&mut self) {
        self.celebration = Celebration::default();
    }
}

/// The drawing.
impl Guesser {
    /// All that the guesser sees. A screen may add to it before [`Guesser::draw`].
    /// `is_own` is false for the code's maker, who only watches.
    pub fn stage(&self, game: Guessing, is_own: bool, scene: &Scene, canvas: &Canvas) -> Stage<'_> {
        let board = (is_own && game.has_row_to_fill()).then_some(&self.board);
        Stage {
            diagram: self.diagram(game, is_own, canvas.now),
            board,
            notes: game.notes,
            reasoned: self.advice.hints.notes(),
            lead: lead(game, &canvas.theme),
            message: board.and_then(|_| self.warning_or_hint(game, &scene.model.settings)),
            asides: self.asides(game, &canvas.theme),
            scores: Vec::new(),
            earlier_hints: self.advice.hints.others(),
        }
    }

    pub fn draw<A>(
        &self,
        mut stage: Stage,
        scene: &Scene,
        canvas: &mut Canvas,
        spots: &mut Spots<A>,
    ) where
        A: Copy + From<Action> + From<board::Action> + 'static,
    {
        let geometry = stage.draw(scene, canvas, spots);
        if let Some((_, last_guess)) = stage.diagram.filled_rows(&geometry).last() {
            self.celebration.draw(canvas, scene.area, &[last_guess]);
        }
        spots.wheel(scene.area, |step| Action::Scroll(step).into());
    }

    fn diagram(&self, game: Guessing, is_own: bool, now: Duration) -> Diagram {
        let size = game.rules.size();
        let mut diagram = Diagram::new(game.rules, game.clues);
        diagram.limit = game.rules.guess_limit();
        diagram.scrolled_back = self.scrolled_back;
        diagram.answer_gradually(self.feedback.progress(now));
        let mut secret = vec![Face::Covered; size.pegs()];
        if let Some(code) = game.revealed {
            let uncovered = (self.uncovering.progress(now) * size.pegs() as f32) as usize;
            secret[..uncovered].copy_from_slice(&faces(code)[..uncovered]);
        } else if game.ending.is_none() {
            if let Some(guess) = game.open_guess {
                diagram.push_active(PegRow::open(faces(guess)));
            }
            // The next guess can be made ready while the last waits for its answer.
            if game.has_row_to_fill() && (is_own || game.open_guess.is_none()) {
                diagram.push_active(PegRow::open(self.board.faces()));
            }
        }
        diagram.secret = Some(secret);
        diagram.flag_hinted(game.hinted_guesses());
        diagram.marks = self.advice.hints.marks();
        diagram
    }

    fn warning_or_hint(&self, game: Guessing, settings: &Settings) -> Option<Message> {
        let code = self.board.code().ok();
        let unadvised = code.filter(|_| code != self.advice.shown_guess());
        let warning = unadvised.and_then(|code| self.warning(code, game, settings));
        warning.or_else(|| self.advice.message(game))
    }

    fn asides(&self, game: Guessing, theme: &Theme) -> Vec<Span<'static>> {
        if game.ending.is_some() {
            return Vec::from_iter(
                game.revealed
                    .map(|code| the_code_was(game, &words::in_names(code, game.rules)).into()),
            );
        }
        let mut asides = Vec::from_iter(self.advice.count().map(words::still_possible));
        if game.rules.guess_limit().is_some() {
            asides.push(game.status() + ".");
        }
        if game.clues.is_empty() {
            let how = match game.rules.on_screen().names() {
                PegNames::Colors => "Press a color's number, or type its name.",
                PegNames::Digits => "Type the digits.",
                PegNames::Own(_) => "Press a color's number, or / and type its name.",
            };
            asides.push(how.to_owned());
        }
        if self.advice.hints.notes().is_none() {
            asides.extend(self.board.slot_notes(&game.notes));
        }
        if game.hinted_guesses().last().is_some_and(|row| row + 1 == game.clues.len()) {
            asides.push("h marks a hinted guess.".to_owned());
        }
        asides.into_iter().map(|words| Span::styled(words, theme.faint())).collect()
    }
}

fn lead(game: Guessing, theme: &Theme) -> Vec<Span<'static>> {
    let mut lead = Vec::from_iter(words::ending_badge(game.ending, &game.status(), theme));
    let sentence = match game.clues.last() {
        Some(clue) => you_have(clue.feedback, game.rules).replace(" and", "\nand"),
        None if game.ending.is_some() => return lead,
        None => task(game),
    };
    lead.push(Span::styled(sentence, Style::new().bold()));
    lead
}
