//! A game of Connect Four at this keyboard: against the computer, between two people, or watched.

use std::sync::LazyLock;
use std::time::Duration;

use super::mover::{self, Mover, Turn};
use super::opponent::Opponent;
use super::{board, directions, play_of, words};
use crate::commentary::connect_four::Standing;
use crate::commentary::connect_four::{
    AID_COST, RESULT_STANDS, rated_game_waits, setup, why_unrated,
};
use crate::model::{Event, Id, Model, RatedResult, Record, Refusal};
use crate::rules::connect_four::Situation;
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Scene, Title, View};
use crate::solvers::connect_four::Level;
use crate::ui::{Canvas, Key, KeyTable, Message, Panel, Rank, Shortcut, Spots, Theme};

static BEFORE_AN_AID: LazyLock<String> = LazyLock::new(|| format!("{AID_COST} Take it?"));

pub struct PlayScreen {
    id: Id,
    mover: Mover,
    /// The computer, while it is to move.
    opponent: Option<Opponent>,
    /// What the game did to the rating, once it has ended.
    standing: Option<Pending<Standing>>,
    /// Whether a game between two computers has been paused.
    is_paused: bool,
    /// What the key bar says that `Esc` leads to.
    way_back: &'static str,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from(mover::Action, board::Action)]
    Mover(mover::Action),
    Undo,
    Redo,
    Pause,
    Resign,
    NewGame,
    /// A new game against another level.
    NewGameAt(Level),
    /// Resigns the rated game that waits, so that this one is rated.
    ResignTheOther,
    /// Lets the rated game go on waiting, and plays this one unrated.
    PlayUnrated,
}

fn turn(record: &Record) -> Turn {
    let is_over = record.is_finished();
    // The computer replies so soon that the keys for a move stay listed meanwhile.
    Turn { is_over, can_move: !is_over && !play_of(record).is_watched(), allows_aids: true }
}

impl PlayScreen {
    pub fn new(record: &Record, way_back: &'static str) -> Self {
        Self {
            id: record.id.clone(),
            mover: Mover::new(record),
            opponent: None,
            standing: None,
            is_paused: false,
            way_back,
        }
    }

    /// The rated game that waits. Nobody moves here until the player has said what becomes of it.
    fn game_in_the_way<'m>(&self, model: &'m Model) -> Option<&'m Record> {
        model.games.rated_game_in_the_way_of(&model.games[&self.id])
    }

    fn undo(&mut self, record: &Record, cx: &mut Context) -> Result<(), Message> {
        if record.rated_result().is_none() {
            cx.apply(&self.id, Event::Undo)?;
            self.is_paused = play_of(record).is_watched();
            return Ok(());
        }
        let id =
            cx.model.games.begin(record.tryout_after_undo(cx.clock.timestamp(), &mut rand::rng())?);
        *self = Self::new(&cx.model.games[&id], self.way_back);
        cx.say(Message::plain(RESULT_STANDS));
        Ok(())
    }

    fn start_again(&mut self, last: &Record, other_level: Option<Level>, cx: &mut Context) {
        let seed = cx.seed();
        let id = cx.model.games.begin_after(
            last,
            other_level,
            seed,
            cx.clock.timestamp(),
            &mut rand::rng(),
        );
        *self = Self::new(&cx.model.games[&id], self.way_back);
    }

    /// Has the computer think while it is to move, and says whether it has just moved.
    fn let_computer_move(&mut self, record: &Record, cx: &mut Context) -> bool {
        let play = play_of(record);
        let waits =
            record.is_finished() || self.is_paused || self.game_in_the_way(cx.model).is_some();
        let Some(level) = play.seat_to_move().level().filter(|_| !waits) else {
            self.opponent = None;
            return false;
        };
        let situation = Situation::from(&play.game);
        self.opponent.take_if(|opponent| opponent.situation != situation);
        let opponent =
            self.opponent.get_or_insert_with(|| Opponent::new(level, situation, play.seed));
        let Some(chosen) = opponent.poll(self.mover.at_rest_from(), cx) else { return false };
        cx.apply(&self.id, Event::Reply(chosen)).expect("the computer's moves are legal");
        *cx.message = None;
        true
    }

    fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()?.get()
    }

    /// Writes the one thing that is most worth saying.
    fn write(&self, record: &Record, scene: &Scene, panel: &mut Panel<Action>, theme: &Theme) {
        let message = if let Some(message) = scene.message {
            Some(message.clone())
        } else if let Some(waiting) = self.game_in_the_way(scene.model) {
            Some(question_about(waiting))
        } else if self.mover.write_advice(panel, theme) {
            None
        } else if let Some(standing) = self.standing() {
            Some(Message::plain(standing_in_words(standing, panel.width)))
        } else if self.is_paused && !record.is_finished() {
            Some(Message::plain("Paused."))
        } else {
            self.mover
                .comment(record)
                .or_else(|| why_unrated(record).map(String::from))
                .map(Message::plain)
        };
        if let Some(message) = message {
            panel.message(&message, theme);
        }
    }

    fn bind_for_game(&self, record: &Record, keys: &mut KeyTable<Action>) {
        let (play, turn) = (play_of(record), turn(record));
        if turn.is_over {
            keys.shortcut(Shortcut::New, Action::NewGame)
                .called("rematch")
                .explain("Rematch, with colors swapped")
                .rank(Rank::Prominent);
        } else if play.is_watched() {
            let brief = if self.is_paused { "play on" } else { "pause" };
            keys.key(Key::Enter, brief, Action::Pause).rank(Rank::Essential);
        }
        self.mover.bind_first(keys, turn);
        if let Some(level) = self.standing().map(|standing| standing.next_level)
            && play.against_computer().is_some_and(|(_, played)| played != level)
        {
            keys.shortcut(Shortcut::NextLevel, Action::NewGameAt(level))
                .called(&format!("level {level}"))
                .explain("Start a game at the level to play next")
                .rank(Rank::Essential);
        }
        let has_moves = record.play.turns() > 0;
        keys.shortcut(Shortcut::Undo, Action::Undo).listed_if(has_moves);
        keys.shortcut(Shortcut::Redo, Action::Redo).listed_if(!play.undone.is_empty());
        Mover::bind_last(keys, turn);
        if !turn.is_over {
            keys.shortcut(Shortcut::New, Action::NewGame);
        }
        if turn.can_move {
            // It is the only way out of a rated game, so there it takes an aid's place in the bar.
            keys.shortcut(Shortcut::GiveUp, Action::Resign)
                .called("resign")
                .rank(if record.is_at_stake() { Rank::Back } else { Rank::Ordinary })
                .listed_if(has_moves);
        }
        keys.back(self.way_back);
    }
}

impl View for PlayScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let record = &model.games[&self.id];
        Title { name: words::name(record), detail: setup(record, play_of(record)) }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(directions::of_a_game(play_of(&model.games[&self.id]).game.rules().variant()))
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if self.game_in_the_way(model).is_some() {
            // `Enter` has just begun this game, and a second one must not resign the other.
            keys.shortcut(Shortcut::GiveUp, Action::ResignTheOther)
                .called("resign it")
                .rank(Rank::Prominent);
            keys.key(Key::Enter, "keep it", Action::PlayUnrated).rank(Rank::Essential);
            keys.other_keys(Action::PlayUnrated);
        } else {
            self.bind_for_game(&model.games[&self.id], &mut keys);
        }
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        use mover::Action::{Hint, Repertoire, Scores, Threats};
        let record = &model.games[&self.id];
        let before_aid = record
            .has_win_at_stake()
            .then_some(Question { text: BEFORE_AN_AID.as_str(), yes: "take it" });
        match action {
            Action::Mover(Hint) if play_of(record).seat_to_move().is_here() => before_aid,
            Action::Mover(Scores | Threats | Repertoire) | Action::Undo => before_aid,
            Action::Resign if record.is_at_stake() || record.rated_level().is_ok() => {
                Some(Question { text: "Resign? Your rating counts the loss.", yes: "resign" })
            }
            Action::Resign => Some(Question { text: "Resign, and lose this game?", yes: "resign" }),
            // A rated game is not left behind: it waits, and the new game asks about it.
            Action::NewGame if !record.is_at_stake() => Question::before_leaving(record),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        self.mover.end_celebration();
        let record = &cx.model.games[&self.id].clone();
        match action {
            Action::Mover(action) => {
                let apply = |event, cx: &mut Context| cx.apply(&record.id, event);
                self.mover.act(action, record, turn(record), &apply, cx)?;
            }
            Action::Undo => self.undo(record, cx)?,
            Action::Redo => cx.apply(&self.id, Event::Redo)?,
            Action::Pause => self.is_paused = !self.is_paused,
            Action::Resign => resign(record, cx)?,
            Action::NewGame => self.start_again(record, None, cx),
            Action::NewGameAt(level) => self.start_again(record, Some(level), cx),
            Action::ResignTheOther => {
                if let Some(waiting) = self.game_in_the_way(cx.model).cloned() {
                    resign(&waiting, cx)?;
                }
            }
            Action::PlayUnrated => {
                cx.apply(&self.id, Event::DeclineRating)?;
                cx.say(Message::plain("This game is not rated. The rated one waits in the menu."));
            }
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        let record = loop {
            let record = cx.model.games[&self.id].clone();
            self.mover.follow(&record, cx);
            if !self.let_computer_move(&record, cx) {
                break record;
            }
        };
        self.mover.tick(&record, &|event, cx| cx.apply(&record.id, event), cx);
        if let Some(result) = record.rated_result() {
            self.standing.get_or_insert_with(|| read_standing(result, cx)).poll(cx);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.mover.next_frame(now).or(self.opponent.as_ref().and_then(|opponent| opponent.due))
    }

    fn on_return(&mut self) {
        self.mover.end_celebration();
    }

    fn game(&self) -> Option<&Id> {
        Some(&self.id)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let record = &scene.model.games[&self.id];
        let reply = self.opponent.as_ref().and_then(Opponent::aim);
        let diagram = self.mover.diagram(record, turn(record), reply, canvas.now);
        let write = |panel: &mut Panel<_>, theme: &Theme| self.write(record, scene, panel, theme);
        // Only the key bar answers a question.
        let is_asking = self.game_in_the_way(scene.model).is_some();
        let spots = if is_asking { &mut Spots::default() } else { spots };
        self.mover.draw(record, &diagram, write, scene, canvas, spots);
    }
}

fn resign(record: &Record, cx: &mut Context) -> Result<(), Message> {
    Ok(cx.apply(&record.id, record.resignation().ok_or(Refusal::GameOver)?)?)
}

fn question_about(waiting: &Record) -> Message {
    let words = rated_game_waits(play_of(waiting)) + " Resign it, to rate this one?";
    Message::question(words)
}

fn read_standing(result: RatedResult, cx: &Context) -> Pending<Standing> {
    let now = cx.clock.timestamp();
    Pending::new(move |tools, _| Ok(Standing::after(&result, tools.files.rated_results(), now)))
}

/// On one row if that is `width` enough, and else a sentence to a row.
fn standing_in_words(standing: &Standing, width: u16) -> String {
    let Standing { rating, change, next_level } = standing;
    let words = format!("Rating {rating} ({change:+}). Next: level {next_level}.");
    if words.len() <= width.into() { words } else { words.replace(". ", ".\n") }
}
