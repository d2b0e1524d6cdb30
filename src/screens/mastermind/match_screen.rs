//! A match of Mastermind, at one keyboard or at two copies.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{self, Board, Entered};
use super::diagram::faces;
use super::guesser::{self, Guesser};
use super::stage::{Score, Stage};
use super::words;
use crate::model::{
    Act, Codes, Ending, Event, HiddenCode, Mark, Model, Refusal, Side, TurnAct, Verdict, conjugated,
};
use crate::rules::words::counted;
use crate::screens::match_play::{self, Watch, open_match, open_match_mut, open_series};
use crate::screens::{Context, Question, Route, Scene, Shareable, Title, View, friend};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Role, Shortcut, Spots, Theme, layout, text};

pub struct MatchScreen {
    /// The place of the code on show. It stays on a broken one until the player goes on.
    place: usize,
    phase: Phase,
    watch: Watch,
}

enum Phase {
    /// The code is not hidden yet. The board is for its maker, if that is someone here.
    Hiding(Box<Board>),
    Guessing(Box<Guesser>),
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from]
    Board(board::Action),
    #[from]
    Guesser(guesser::Action),
    #[from]
    Match(match_play::Action),
    NextCode,
    Review,
}

fn codes_of(model: &Model) -> &Codes {
    open_series(model).contest().codes().expect("a match keeps its game")
}

impl MatchScreen {
    pub fn new(model: &Model) -> Self {
        Self::at(codes_of(model).hidden().len().saturating_sub(1), model)
    }

    fn at(place: usize, model: &Model) -> Self {
        let (series, codes) = (open_series(model), codes_of(model));
        let phase = match codes.hidden().get(place) {
            Some(code) => {
                Phase::Guessing(Box::new(Guesser::new(code.guessing(), series.terms().allows_aids)))
            }
            None => Phase::Hiding(Box::new(Board::new(codes.rules))),
        };
        Self { place, phase, watch: Watch::default() }
    }

    /// The code on show with its guesser, once it is hidden.
    fn shown<'m>(&self, model: &'m Model) -> Option<(&Guesser, &'m HiddenCode)> {
        let Phase::Guessing(guesser) = &self.phase else { return None };
        Some((guesser, codes_of(model).hidden().get(self.place)?))
    }

    /// The board on which someone here is making a code or a guess.
    fn board_in_use(&self, model: &Model) -> Option<&Board> {
        let (played, maker) = (open_match(model), codes_of(model).maker_of(self.place));
        match &self.phase {
            _ if match_play::is_over(model) => None,
            Phase::Hiding(board) => played.is_here(maker).then_some(&**board),
            Phase::Guessing(_) => {
                let (guesser, code) = self.shown(model)?;
                let is_guessing =
                    played.is_here(maker.other()) && code.guessing().has_row_to_fill();
                is_guessing.then(|| guesser.board())
            }
        }
    }

    /// Whether letters that are typed now make a code.
    pub fn takes_a_code(&self, model: &Model) -> bool {
        self.board_in_use(model).is_some()
    }

    fn has_next_code(&self, model: &Model) -> bool {
        let is_done = self.shown(model).is_some_and(|(_, code)| code.is_revealed);
        is_done && (!match_play::is_over(model) || self.place + 1 < codes_of(model).hidden().len())
    }

    fn hide(&mut self, action: board::Action, cx: &mut Context) -> Result<(), Message> {
        let Phase::Hiding(board) = &mut self.phase else { return Ok(()) };
        if let Some(Entered::Code(code)) = board.act(action)? {
            let (maker, now) = (codes_of(cx.model).maker_of(self.place), cx.clock.timestamp());
            open_match_mut(cx).hide(maker, code, now, &mut rand::rng())?;
        }
        Ok(())
    }

    fn let_guesser_act(
        &mut self,
        action: guesser::Action,
        cx: &mut Context,
    ) -> Result<(), Message> {
        let (Phase::Guessing(guesser), Some(code)) =
            (&mut self.phase, codes_of(cx.model).hidden().get(self.place))
        else {
            return Ok(());
        };
        let act = match guesser.act(action, code.guessing(), cx)? {
            None => return Ok(()),
            Some(Event::Guess(guess)) => Act::Move(TurnAct::Guess(guess)),
            Some(Event::GiveUp) => Act::Move(TurnAct::GiveUp),
            Some(Event::CrossOff(color, slot)) => Act::Mark(Mark::CrossOff(color, slot)),
            Some(Event::Hint) => Act::Mark(Mark::Hint),
            Some(_) => return Err(Refusal::NotInThisGame.into()),
        };
        Ok(match_play::act_as(code.maker.other(), act, cx)?)
    }
}

impl View for MatchScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let codes = codes_of(model);
        let round = format!("round {} of {}", self.place / 2 + 1, codes.rounds);
        let detail = format!("{} · {round} · {}", score(model), words::rules(codes.rules));
        Title { name: "Mastermind", detail }
    }

    fn progress(&self, theme: &Theme) -> Line<'static> {
        self.watch.letter(theme)
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(match_play::DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let shown = self.shown(model);
        let mut keys = KeyTable::default();
        match_play::bind_first(&mut keys, model);
        if let Some(board) = self.board_in_use(model) {
            let board_keys = board.keys(if shown.is_some() { "check guess" } else { "hide it" });
            if board.is_modal() {
                return board_keys;
            }
            if shown.is_some_and(|(_, code)| code.open_guess.is_some()) {
                // The next guess can be made ready, and `Enter` says why it cannot be sent.
                keys.also([(Key::Enter, board::Action::Submit.into())]);
                board.bind_pegs(&mut keys);
            } else {
                keys.append(board_keys);
            }
            if let Some((guesser, code)) = shown {
                guesser.bind_help(&mut keys, code.guessing());
            }
        } else if let Some((_, code)) = shown {
            if self.has_next_code(model) {
                keys.key(Key::Enter, "next code", Action::NextCode).rank(Rank::Prominent);
            }
            keys.shortcut(Shortcut::Review, Action::Review)
                .explain("Review the guesses at this code")
                .rank(Rank::Essential)
                .listed_if(code.is_revealed && !code.clues.is_empty());
            Guesser::bind_looking(&mut keys);
        }
        if let Some((_, code)) = shown {
            Guesser::bind_paging(&mut keys, code.guessing());
        }
        match_play::bind_friend(&mut keys, model);
        match_play::bind_last(&mut keys, model);
        // For the guesser, the key that resigns the match gives up only the code.
        keys.drop_shadowed();
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        match action {
            Action::Guesser(guesser::Action::GiveUp) => Some(Question {
                text: "Give up this code? Its maker gets full points.",
                yes: "give up",
            }),
            Action::Match(action) => match_play::question(action, model),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Board(action) if matches!(self.phase, Phase::Hiding(_)) => {
                self.hide(action, cx)?
            }
            Action::Board(action) => self.let_guesser_act(action.into(), cx)?,
            Action::Guesser(action) => self.let_guesser_act(action, cx)?,
            Action::Match(action) => match_play::act(action, cx)?,
            Action::NextCode => *self = Self::at(self.place + 1, cx.model),
            Action::Review => {
                let record = open_match(cx.model).game_of_code(self.place);
                let refusal =
                    Message::refusal("A code is reviewed once it has been guessed at, and shown");
                cx.open(Route::Review(Box::new(record.ok_or(refusal)?)));
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        let is_remote = open_match(cx.model).is_remote();
        if let Some(result) = is_remote.then(|| friend::paste_word(text, cx)).flatten() {
            return result;
        }
        if !self.takes_a_code(cx.model) {
            if is_remote {
                cx.open(Route::Talk(text.to_owned()));
            }
            return Ok(());
        }
        match &mut self.phase {
            Phase::Hiding(board) => board.paste(text),
            Phase::Guessing(guesser) => guesser.paste(text),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let hidden = codes_of(cx.model).hidden().len();
        let has_fallen_behind = self.place + 2 < hidden;
        let was_just_hidden = || self.place < hidden && self.shown(cx.model).is_none();
        if has_fallen_behind || was_just_hidden() {
            *self = Self::at(hidden - 1, cx.model);
        }
        self.watch.tick(cx);
        let place = self.place;
        if let Phase::Guessing(guesser) = &mut self.phase {
            let code = &codes_of(cx.model).hidden()[place];
            let side = code.maker.other();
            guesser.follow(code.guessing(), open_match(cx.model).is_here(side), cx);
            let toggles = guesser.poll(cx, |model| codes_of(model).hidden()[place].guessing());
            for (color, slot) in toggles {
                if let Err(refusal) =
                    match_play::act_as(side, Act::Mark(Mark::CrossOff(color, slot)), cx)
                {
                    return cx.say(refusal.into());
                }
            }
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        let Phase::Guessing(guesser) = &self.phase else { return self.watch.next_change() };
        guesser.next_change(now).or(self.watch.next_change())
    }

    fn has_text_to_select(&self, model: &Model) -> bool {
        match_play::has_letter_to_select(model)
    }

    fn on_return(&mut self) {
        if let Phase::Guessing(guesser) = &mut self.phase {
            guesser.on_return();
        }
    }

    fn shareable(&self, _: &Model) -> Option<Shareable> {
        Some(Shareable::default())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw(self, scene, canvas, spots);
    }
}

/// `You 5–4 Bo`, short enough for the title of the smallest screen.
fn score(model: &Model) -> String {
    let played = open_match(model);
    let [left, right] = played.sides_from_here();
    let points = codes_of(model).points();
    let room = if played.is_remote() { 6 } else { 9 };
    let [left_name, right_name] = [left, right].map(|side| text::cut(played.name(side), room));
    format!("{left_name} {}–{} {right_name}", points[left.index()], points[right.index()])
}

fn scores(model: &Model) -> Vec<Score> {
    let (played, points) = (open_match(model), codes_of(model).points());
    let score_of = |side: Side| Score {
        name: played.name(side).to_owned(),
        points: points[side.index()],
        has_turn: open_series(model).turn() == Some(side),
    };
    played.sides_from_here().map(score_of).into()
}

fn name(side: Side, model: &Model) -> String {
    match_play::name(open_match(model), side)
}

fn bold(words: String) -> Span<'static> {
    Span::styled(words, Style::new().bold())
}

fn draw(screen: &MatchScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let model = scene.model;
    let theme = canvas.theme;
    let mut stage = match screen.shown(model) {
        Some((guesser, code)) => {
            let is_own = open_match(model).is_here(code.maker.other());
            at_a_code(guesser.stage(code.guessing(), is_own, scene, canvas), code, model, &theme)
        }
        None => before_a_code(screen, scene, &theme),
    };
    stage.scores = scores(model);
    stage.board = screen.board_in_use(model);
    if let Some(verdict) = open_series(model).checked_verdict() {
        stage.lead.splice(..0, result(verdict, model, &theme));
    }
    let remarks = screen.watch.mark(model).into_iter().chain(match_play::remark(&model.matches));
    let joined =
        |first: Message, next: Message| Message { text: first.text + " " + &next.text, ..next };
    let has_offer = open_series(model).offer().is_some();
    if has_offer || stage.message.is_none() {
        stage.message = remarks.reduce(joined);
    }
    let lines = if layout::is_narrow(scene.area) { 1 } else { 2 };
    let talk = match_play::recent_talk(open_match(model), lines);
    stage.lead.extend(talk.into_iter().map(|line| Span::styled(line, Style::new().italic())));
    match screen.shown(model) {
        Some((guesser, _)) => guesser.draw(stage, scene, canvas, spots),
        None => _ = stage.draw(scene, canvas, spots),
    }
}

fn result(verdict: Verdict, model: &Model, theme: &Theme) -> Vec<Span<'static>> {
    let (played, series) = (open_match(model), open_series(model));
    let (role, object) = match verdict {
        Verdict::Won(side) if played.is_here(side) => (Role::Perfect, " the match"),
        Verdict::Won(_) => (Role::Bad, " the match"),
        Verdict::Drawn => (Role::Cover, ""),
    };
    let words = format!(" {}{object} ", match_play::result(played, verdict));
    let mut spans = vec![Span::styled(words, theme.badge(role))];
    if series.checkpoint().contests > 0 {
        let score = match_play::tally(played, model.matches.score_for_life(played));
        spans.push(format!("In all: {score}.").into());
    }
    spans
}

fn before_a_code<'a>(screen: &'a MatchScreen, scene: &Scene, theme: &Theme) -> Stage<'a> {
    let model = scene.model;
    let codes = codes_of(model);
    let maker = codes.maker_of(screen.place);
    let (maker_name, guesser_name) = (name(maker, model), name(maker.other(), model));
    let board = screen.board_in_use(model);
    let (lead, aside) = match board {
        _ if match_play::is_over(model) => (None, None),
        None => (Some(format!("{maker_name} is choosing a code for you.")), None),
        Some(_) if open_match(model).is_remote() => {
            (Some(format!("Hide a code for {guesser_name}")), None)
        }
        Some(_) => (
            Some(format!("{maker_name}, hide a code")),
            Some(format!("{guesser_name}: look away until it is hidden.")),
        ),
    };
    let scoring = board.map(|_| "Each guess scores you one.".to_owned());
    let mut stage = Stage::for_a_secret(codes.rules, board);
    stage.lead.extend(lead.map(bold));
    stage.asides.extend(aside.into_iter().chain(scoring).map(|it| Span::styled(it, theme.faint())));
    stage
}

/// Turns what a guesser sees into what this copy shows of a code.
fn at_a_code<'a>(
    mut stage: Stage<'a>,
    code: &HiddenCode,
    model: &Model,
    theme: &Theme,
) -> Stage<'a> {
    let played = open_match(model);
    let game = code.guessing();
    let guesser = code.maker.other();
    let is_watching = !played.is_here(guesser);
    if let Some(secret) = code.known_code().filter(|_| is_watching) {
        stage.diagram.secret = Some(faces(secret));
    }
    if code.is_revealed {
        stage.lead = Vec::from_iter(outcome(code, model).map(bold));
    } else if match_play::is_over(model) && game.ending.is_none() {
        stage.lead.clear();
        stage.asides.clear();
    } else if is_watching {
        stage.lead = vec![bold(format!("{} is guessing your code.", name(guesser, model)))];
        stage.asides = vec![Span::styled(game.status() + ".", theme.faint())];
    } else if game.ending.is_some() {
        stage.lead = vec![bold(format!(
            "Waiting for {}'s code, to check the answers.",
            name(code.maker, model)
        ))];
    } else if game.open_guess.is_some() {
        stage.lead = vec![bold("Waiting for the answer…".to_owned())];
    } else if !played.is_remote() {
        stage.lead.insert(
            0,
            Span::styled(format!("{} guesses.", name(guesser, model)), theme.strong(Role::Accent)),
        );
    }
    stage
}

/// `Bo broke it in 5 guesses. You score 5.`, unless the match was conceded first.
fn outcome(code: &HiddenCode, model: &Model) -> Option<String> {
    let points = code.points()?;
    let (maker, guesser) = (name(code.maker, model), name(code.maker.other(), model));
    let deed = match code.guessing().ending {
        Some(Ending::Solved) => {
            format!("broke it in {}", counted(code.clues.len(), "guess", "guesses"))
        }
        Some(Ending::OutOfGuesses) => "ran out of guesses".to_owned(),
        _ => "gave up".to_owned(),
    };
    let scores = conjugated(&maker, "score");
    Some(format!("{guesser} {deed}.\n{maker} {scores} {points}."))
}
