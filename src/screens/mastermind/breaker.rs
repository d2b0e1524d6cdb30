//! The computer breaks a code: one that it is told, one that the player keeps and answers for, or
//! the one on a real board.

use std::time::Duration;

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::Span;

use super::answer::{self, Answer};
use super::board::{self, Board, Entered};
use super::diagram::{Diagram, PegRow, Place, faces};
use super::review::route_to_review;
use super::stage::Stage;
use super::{FEEDBACK_MILLIS, words};
use crate::coach::mastermind::{counts_in_words, explain_basis};
use crate::commentary::breaker::{Finding, conflict};
use crate::model::{BreakerPlay, Event, Id, MastermindSetup, Mode, Model, Play, Record};
use crate::rules::mastermind::{Clue, Code};
use crate::rules::words::grouped;
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Route, Scene, SecretUse, Title, View};
use crate::solvers::mastermind::{Basis, PartSizes, Suspects, wrong_answers};
use crate::ui::picture::pin_sign;
use crate::ui::{
    Canvas, Face, Focus, Key, KeyTable, Message, Motion, Rank, Role, Shortcut, Spots, Theme, cycled,
};

/// How long a guess stands before it is answered, while the player only watches.
const WATCH_MILLIS: u64 = 700;

pub struct BreakerScreen {
    id: Id,
    finding: Pending<Finding>,
    /// The player's own guess, in place of the computer's.
    own_guess: Option<Code>,
    /// The row whose answer is being given or corrected.
    row: usize,
    answer: Answer,
    /// A code that the player is entering, and what for.
    entering: Option<(Entering, Board)>,
    /// The code in the player's head, once they have shown it.
    revealed: Option<Code>,
    feedback: Motion,
    /// When the guess of a watched game gets its answer.
    answer_due: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Entering {
    OwnGuess,
    Secret,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from]
    Answer(answer::Action),
    Submit,
    #[from]
    Board(board::Action),
    StopEntering,
    /// Goes to the next row that may be wrong or, if none is in doubt, to the next row.
    NextRow(isize),
    StepRow(isize),
    GoToRow(usize),
    ChangeGuess,
    Reveal,
    Undo,
    Redo,
    Review,
    NewGame,
}

fn play_of(record: &Record) -> &BreakerPlay {
    let Play::Breaker(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}

impl BreakerScreen {
    pub fn new(record: &Record) -> Self {
        Self {
            id: record.id.clone(),
            finding: think(play_of(record)),
            own_guess: None,
            row: record.play.turns(),
            answer: Answer::new(play_of(record).rules),
            entering: None,
            revealed: None,
            feedback: Motion::default(),
            answer_due: None,
        }
    }

    /// The rows that may be wrong, if no code fits all the answers.
    fn conflict(&self) -> Option<&Suspects> {
        if let Some(Finding::Conflict(it)) = self.finding.get() { Some(it) } else { None }
    }

    /// Whether the player has a row to answer or correct.
    fn takes_answer(&self, record: &Record) -> bool {
        !play_of(record).is_watched() && (self.row < record.play.turns() || !record.is_finished())
    }

    /// The guess that waits for an answer.
    fn open_guess(&self, record: &Record) -> Option<Code> {
        match self.finding.get() {
            Some(&Finding::Guess { guess, .. }) if !record.is_finished() => {
                Some(self.own_guess.unwrap_or(guess))
            }
            _ => None,
        }
    }

    /// The rows that the revealed code shows to be wrong, or else all that may be.
    fn faulty_rows(&self, record: &Record) -> Vec<usize> {
        match self.revealed {
            Some(code) => wrong_answers(record.play.clues(), code),
            None => self.conflict().map(|it| it.rows.clone()).unwrap_or_default(),
        }
    }

    /// Moves to a row, and starts from its answer, or from the right one if the code is known.
    fn go_to(&mut self, row: usize, record: &Record) {
        let rules = play_of(record).rules;
        self.row = row;
        self.answer = match (record.play.clues().get(row), self.revealed) {
            (Some(clue), Some(code)) => Answer::holding(rules, clue.answer_of(code)),
            (Some(clue), None) => Answer::holding(rules, clue.feedback),
            (None, _) => Answer::new(rules),
        };
    }

    fn step_row(&mut self, step: isize, record: &Record) {
        let has_row_after_the_clues = record.is_finished() || self.conflict().is_none();
        let rows = record.play.turns() + usize::from(has_row_after_the_clues);
        self.go_to(cycled(0..rows, self.row, step), record);
    }

    fn step_to_faulty_row(&mut self, step: isize, record: &Record) {
        let mut rows = self.faulty_rows(record);
        if step < 0 {
            rows.reverse();
        }
        let is_ahead = |&&row: &&usize| if step < 0 { row < self.row } else { row > self.row };
        match rows.iter().find(is_ahead).or(rows.first()) {
            Some(&row) => self.go_to(row, record),
            None => self.step_row(step, record),
        }
    }

    fn go_to_first_fault_or_the_end(&mut self, record: &Record) {
        self.go_to(
            self.faulty_rows(record).first().copied().unwrap_or(record.play.turns()),
            record,
        );
    }

    /// Applies an event that changes the clues, and has the computer think again.
    fn change_clues(&mut self, event: Event, cx: &mut Context) -> Result<(), Message> {
        let is_new_answer = matches!(event, Event::Answer(_));
        cx.apply(&self.id, event)?;
        if is_new_answer {
            self.feedback = cx.motion(FEEDBACK_MILLIS);
        }
        let record = &cx.model.games[&self.id];
        self.finding = think(play_of(record));
        self.own_guess = None;
        self.answer_due = None;
        self.go_to_first_fault_or_the_end(record);
        Ok(())
    }

    fn submit_answer(&mut self, cx: &mut Context) -> Result<(), Message> {
        let record = &cx.model.games[&self.id];
        let feedback = self.answer.feedback()?;
        if let Some(clue) = record.play.clues().get(self.row) {
            if clue.feedback == feedback && self.conflict().is_some() {
                self.step_to_faulty_row(1, record);
                return Ok(());
            }
            return self.change_clues(Event::Correct(self.row, feedback), cx);
        }
        let waiting = || Message::refusal(self.finding.status("Wait: the computer is thinking"));
        let guess = self.open_guess(record).ok_or_else(waiting)?;
        self.change_clues(Event::Answer(Clue { guess, feedback }), cx)
    }

    fn act_on_board(&mut self, action: board::Action, record: &Record) -> Result<(), Message> {
        let Some((entering, board)) = &mut self.entering else { return Ok(()) };
        let Some(Entered::Code(code)) = board.act(action)? else { return Ok(()) };
        match entering {
            Entering::OwnGuess => self.own_guess = Some(code),
            Entering::Secret => {
                self.revealed = Some(code);
                self.go_to_first_fault_or_the_end(record);
            }
        }
        self.entering = None;
        Ok(())
    }

    fn start_again(&self, cx: &mut Context) {
        let &BreakerPlay { rules, strength, secret, is_at_real_board, .. } =
            play_of(&cx.model.games[&self.id]);
        if secret.is_some() {
            let setup = MastermindSetup { rules, strength, mode: Mode::ComputerPlays };
            return cx.open(Route::MastermindSecret(SecretUse::Game(setup)));
        }
        cx.abandon(&self.id);
        let play = BreakerPlay::new(rules, strength, cx.seed(), None);
        cx.open_new_game(Play::Breaker(BreakerPlay { is_at_real_board, ..play }));
    }
}

impl View for BreakerScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let play = play_of(&model.games[&self.id]);
        let role = match play.is_at_real_board {
            true => Mode::RealBoard.name().to_lowercase(),
            false => format!("{} computer", play.strength.name()),
        };
        let detail = format!("{role} · {}", words::rules(play.rules));
        Title { name: "Mastermind", detail }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(words::answering_directions(play_of(&model.games[&self.id])))
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        keys(self, &model.games[&self.id])
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        Question::before_leaving(&model.games[&self.id])
            .filter(|_| matches!(action, Action::NewGame))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let record = &cx.model.games[&self.id];
        let rules = play_of(record).rules;
        match action {
            Action::Answer(action) => self.answer.act(action)?,
            Action::Submit => self.submit_answer(cx)?,
            Action::Board(action) => self.act_on_board(action, record)?,
            Action::StopEntering => self.entering = None,
            Action::NextRow(step) => self.step_to_faulty_row(step, record),
            Action::StepRow(step) => self.step_row(step, record),
            Action::GoToRow(row) => self.go_to(row, record),
            Action::ChangeGuess => {
                let Some(guess) = self.open_guess(record) else {
                    return Err(Message::refusal("There is no guess to change now"));
                };
                self.go_to(record.play.turns(), record);
                self.entering = Some((Entering::OwnGuess, Board::holding(rules, guess)));
            }
            Action::Reveal => self.entering = Some((Entering::Secret, Board::new(rules))),
            Action::Undo => self.change_clues(Event::Undo, cx)?,
            Action::Redo => self.change_clues(Event::Redo, cx)?,
            Action::Review => cx.open(route_to_review(record)?),
            Action::NewGame => self.start_again(cx),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        let takes_answer = self.takes_answer(&cx.model.games[&self.id]);
        match &mut self.entering {
            Some((_, board)) => board.paste(text),
            None if takes_answer => self.answer.paste(text),
            None => Ok(()),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.finding.poll(cx);
        let record = &cx.model.games[&self.id];
        if let Some(&last_in_conflict) = self.conflict().and_then(|it| it.rows.last())
            && self.row == record.play.turns()
            && !record.is_finished()
        {
            self.go_to(last_in_conflict, record);
        }
        if let Some((secret, guess)) = play_of(record).secret.zip(self.open_guess(record)) {
            let pause_ends = self.feedback.end().max(cx.now) + cx.motion(WATCH_MILLIS).length;
            if *self.answer_due.get_or_insert(pause_ends) <= cx.now {
                let clue = Clue { guess, feedback: play_of(record).rules.answer(secret, guess) };
                self.change_clues(Event::Answer(clue), cx).expect("the true answer is possible");
                self.finding.poll(cx);
            }
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.feedback.next_frame(now).or(self.answer_due)
    }

    fn on_return(&mut self) {
        self.answer_due = None;
    }

    fn game(&self) -> Option<&Id> {
        Some(&self.id)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw(self, scene, canvas, spots);
    }
}

fn think(play: &BreakerPlay) -> Pending<Finding> {
    let play = play.clone();
    Pending::new(move |_, stop| Ok(Finding::of(&play, stop)?))
}

fn keys(screen: &BreakerScreen, record: &Record) -> KeyTable<Action> {
    let Some((entering, board)) = &screen.entering else { return answering_keys(screen, record) };
    let mut keys = board.keys(match entering {
        Entering::OwnGuess => "use this guess",
        Entering::Secret => "check answers",
    });
    if !board.is_modal() {
        keys.key(Key::Esc, "cancel", Action::StopEntering).rank(Rank::Back);
    }
    keys
}

fn answering_keys(screen: &BreakerScreen, record: &Record) -> KeyTable<Action> {
    let play = play_of(record);
    let mut keys = KeyTable::default();
    if screen.answer.is_typed() {
        screen.answer.bind(&mut keys, Action::Submit);
        return keys;
    }
    let has_clues = !play.clues.is_empty();
    let takes_answer = screen.takes_answer(record);
    let shows_result = record.is_finished() && !takes_answer;
    if shows_result {
        keys.shortcut(Shortcut::New, Action::NewGame).rank(Rank::Prominent);
    }
    keys.shortcut(Shortcut::Review, Action::Review)
        .explain("Review the guesses")
        .rank(Rank::Essential)
        .listed_if(shows_result);
    if takes_answer {
        screen.answer.bind(&mut keys, Action::Submit);
    }
    if !play.is_watched() {
        let is_in_doubt = !screen.faulty_rows(record).is_empty();
        let rank = if is_in_doubt { Rank::Essential } else { Rank::Ordinary };
        keys.shortcut(Shortcut::Edit, Action::ChangeGuess)
            .called("change guess")
            .explain("Play a guess of your own")
            .listed_if(screen.open_guess(record).is_some());
        keys.key(Key::Tab, "other row", Action::NextRow(1))
            .explain("Correct an earlier answer, or the next that may be wrong")
            .rank(rank)
            .listed_if(has_clues);
        keys.also([(Key::BackTab, Action::NextRow(-1))]);
        let steps = [(Key::PageUp, Action::StepRow(-1)), (Key::PageDown, Action::StepRow(1))];
        keys.group("PgUp PgDn", "any row", steps).explain("Go to any row").rank(Rank::Unlisted);
        keys.shortcut(Shortcut::GiveUp, Action::Reveal)
            .called("reveal code")
            .explain("Show your code, to find a wrong answer")
            .rank(rank)
            .listed_if(is_in_doubt || (has_clues && shows_result));
        keys.shortcut(Shortcut::Undo, Action::Undo).listed_if(has_clues);
        keys.shortcut(Shortcut::Redo, Action::Redo).listed_if(!play.undone.is_empty());
    }
    if !shows_result {
        keys.shortcut(Shortcut::New, Action::NewGame);
    }
    keys.back("menu");
    keys
}

fn draw(screen: &BreakerScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let record = &scene.model.games[&screen.id];
    let mut stage = Stage::new(diagram(screen, record, canvas.now));
    stage.board = screen.entering.as_ref().map(|(_, board)| board);
    stage.lead = lead(screen, record, &canvas.theme);
    stage.message = fault(screen, record).map(|words| Message::toned(Role::Bad, words));
    let asides = asides(screen, record, scene.model.settings.show_count).into_iter();
    stage.asides.extend(asides.map(|words| Span::styled(words, canvas.theme.faint())));
    let geometry = stage.draw(scene, canvas, spots);
    if screen.entering.is_none() && !play_of(record).is_watched() {
        for (row, band) in stage.diagram.filled_rows(&geometry) {
            spots.click(band, Action::GoToRow(row));
        }
    }
}

fn diagram(screen: &BreakerScreen, record: &Record, now: Duration) -> Diagram {
    let play = play_of(record);
    let size = play.rules.size();
    let mut diagram =
        Diagram::new(play.rules, &play.clues).under(screen.revealed.or(play.known_code()));
    diagram.limit = play.rules.guess_limit();
    diagram.answer_gradually(screen.feedback.progress(now));
    for row in screen.faulty_rows(record) {
        diagram.rows[row].flag = Some(("!", Role::Bad));
    }
    if !record.is_finished() && screen.conflict().is_none() {
        let guess = screen.open_guess(record).map_or(vec![Face::Empty; size.pegs()], faces);
        diagram.push_active(PegRow::open(guess));
    }
    match (&screen.entering, diagram.rows.get_mut(screen.row)) {
        (Some((Entering::Secret, board)), _) => {
            diagram.secret = Some(board.faces());
            diagram.active = Some(Place::Secret);
        }
        (Some((Entering::OwnGuess, board)), Some(row)) => row.pegs = board.faces(),
        (None, Some(row)) if screen.takes_answer(record) => {
            row.feedback = screen.answer.feedback().ok();
            diagram.active = Some(Place::Guess(screen.row));
        }
        _ => {}
    }
    diagram
}

fn lead(screen: &BreakerScreen, record: &Record, theme: &Theme) -> Vec<Span<'static>> {
    let bold = |words: String| Span::styled(words, Style::new().bold());
    let answer = Span::styled(screen.answer.words(), Focus::Row.on(theme.strong(Role::Accent)));
    match screen.entering {
        Some((Entering::OwnGuess, _)) => vec![bold("Enter the guess to play".into())],
        Some((Entering::Secret, _)) => vec![bold("Enter your code".into())],
        None if !screen.takes_answer(record) => {
            vec![words::badge(record, theme).unwrap_or_else(|| bold(words::status(record)))]
        }
        None if screen.conflict().is_some() && screen.revealed.is_none() => {
            vec![bold(format!("Is row {}'s answer right?", screen.row + 1)), answer]
        }
        None if screen.row < record.play.turns() => {
            vec![bold(format!("Correct the answer in row {}:", screen.row + 1)), answer]
        }
        None if play_of(record).is_at_real_board => {
            vec![bold(format!("{}. What answer did it get?", words::status(record))), answer]
        }
        None => vec![bold(format!("{}. How close is it?", words::status(record))), answer],
    }
}

/// What is wrong with the answers.
fn fault(screen: &BreakerScreen, record: &Record) -> Option<String> {
    let rows = screen.faulty_rows(record);
    let first = *rows.first()?;
    let Some(code) = screen.revealed else { return screen.conflict().map(conflict) };
    let clue = record.play.clues()[first];
    let right = clue.answer_of(code);
    if play_of(record).rules.is_per_peg() {
        let marks = (0..code.colors().len()).map(|slot| pin_sign(right.pin(slot))).join(" ");
        return Some(format!("Row {} was wrong: its marks are {marks}", first + 1));
    }
    let truth = counts_in_words(right, &play_of(record).rules.on_screen().names());
    let (perfect, other) = (clue.feedback.perfect(), clue.feedback.other());
    Some(format!("Row {} was wrong: it is {truth}, not {perfect} and {other}.", first + 1))
}

fn asides(screen: &BreakerScreen, record: &Record, shows_count: bool) -> Vec<String> {
    let mut asides = Vec::new();
    if screen.revealed.is_some() && screen.faulty_rows(record).is_empty() {
        asides.push("Every answer fits your code.".to_owned());
    }
    match screen.finding.get() {
        _ if record.is_finished() => {}
        None => asides.push(screen.finding.status("Thinking…").to_owned()),
        Some(Finding::Conflict(_)) => {}
        Some(Finding::Guess { parts, basis, .. }) => {
            if record.play.turns() == 0 && !play_of(record).is_watched() {
                let is_per_peg = play_of(record).rules.is_per_peg();
                let how = if is_per_peg { "mark each slot" } else { "answer with two digits" };
                let start = match play_of(record).is_at_real_board {
                    true => "Play this guess on your board",
                    false => "Think of a code",
                };
                asides.push(format!("{start}, then {how}."));
            }
            if shows_count {
                asides.push(words::still_possible(parts.total()));
            }
            if screen.own_guess.is_none() && !parts.can_win() {
                let whose = if play_of(record).is_at_real_board { "the" } else { "your" };
                asides.push(why_not_the_code(parts, *basis, whose));
            }
            if screen.own_guess.is_none() && *basis == Some(Basis::Sampled) {
                asides.push(explain_basis(Basis::Sampled).to_owned());
            }
        }
    }
    asides
}

/// A guess that cannot be the code looks like a fault unless it is explained.
fn why_not_the_code(parts: &PartSizes, basis: Option<Basis>, whose: &str) -> String {
    let worst = grouped(parts.worst_case());
    match basis {
        Some(_) => {
            format!("This is a probe: it cannot be {whose} code, but leaves at most {worst}.")
        }
        None => "This cannot be your code: at this strength it overlooks answers.".to_owned(),
    }
}
