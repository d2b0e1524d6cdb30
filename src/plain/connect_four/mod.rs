//! A game of Connect Four in lines.

mod beginning;
mod board;
mod review;
mod words;

pub use beginning::{WAYS_TO_BEGIN, begin, described, is_same};
pub use words::title;

use super::context::{Context, GAME_OVER, Refused, Table};
use super::moments::Ask;
use crate::coach::connect_four::{Guide, Warning, evaluate_moves, guide};
use crate::commentary::connect_four::Standing;
use crate::commentary::connect_four::{
    AID_COST, RESULT_STANDS, forecast, notice_in_pop_out, rated_game_waits, stake, why_unrated,
};
use crate::commentary::{NO_MOVE_TO_REVIEW, REVIEW_WAITS};
use crate::model::{ConnectFourPlay, Event, Id, Play, Record, Refusal, Tally};
use crate::rules::connect_four::{Game, Move, MoveError, NotationError, Situation};
use crate::rules::words::quoted;
use crate::solvers::Stop;
use review::Review;

const HELP: &str = "\
board: reads the columns. Add a number, to hear just one.
rows, diagonals, or moves: read the game in those ways. For just one row, type row and its number.
grid: prints the board in letters, for a braille display.
hint: gives the idea. Type it again for where to look, and again for the move.
threats, or scores: tell where a line can be completed, or what each column is worth.
undo, and redo: take your move back, and play it again.
resign: gives the game up.
review: tells the story of a finished game.
rules: says how to play.";

pub struct ConnectFour {
    id: Id,
    /// The hint for this position, and how many of its steps have been given.
    hint: Option<(Guide, usize)>,
    /// The move that the last line was warned of. It is played if it comes again.
    held_back: Option<Move>,
    review: Option<Review>,
}

fn play_of(record: &Record) -> &ConnectFourPlay {
    let Play::ConnectFour(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}

impl Table for ConnectFour {
    fn id(&self) -> &Id {
        &self.id
    }

    fn open(&mut self, cx: &mut Context) -> Result<(), Refused> {
        let record = &cx.record(&self.id);
        let play = play_of(record);
        cx.say(title(record, play));
        cx.say(words::sides(play));
        if let Some(waiting) = cx.model.games.rated_game_in_the_way_of(record) {
            let waits = rated_game_waits(play_of(waiting));
            cx.say(
                waits + " So this one is not rated. To finish or resign the other, type continue.",
            );
            cx.apply(&self.id, Event::DeclineRating)?;
        } else if let Some(stake) = stake(record) {
            let cost = record
                .rated_level()
                .map(|_| format!("Hints, threats, scores and undo are aids. {AID_COST}"));
            cx.say(format!("{stake}. {}", cost.unwrap_or_default()));
        }
        // By a rematch, the player knows how.
        if !play.is_watched() && (play.tally == Tally::default() || record.play.turns() > 0) {
            cx.say(format!("{} For the commands, type help.", how_to_move(&play.game)));
        }
        if let last @ 1.. = record.play.turns() {
            cx.say(format!("Move {last} was the last: {}", words::move_made(play, last)));
        }
        self.go_on(cx)
    }

    fn prompt(&self, cx: &Context) -> String {
        let record = &cx.model.games[&self.id];
        let (name, rest) = record.status();
        match &self.review {
            Some(review) => review.moments.prompt(),
            None if record.is_finished() => "Game over".to_owned(),
            None => format!("{name}{rest}"),
        }
    }

    fn obey(&mut self, line: &str, words: &[&str], cx: &mut Context) -> Result<(), Refused> {
        let record = &cx.record(&self.id);
        let game = &play_of(record).game;
        let held_back = self.held_back.take();
        let reviewed = self.review.as_ref().and_then(|review| review.moments.current);
        let shown = reviewed.map_or_else(|| game.clone(), |number| game.truncated(number));
        if let Some(lines) = board::read(words, &shown) {
            let after = reviewed.map(|number| format!("After move {number}."));
            after.into_iter().chain(lines?).for_each(|line| cx.say(line));
            return Ok(());
        } else if let Some(ask) = Ask::of(words) {
            return self.review(ask, record, cx);
        }
        match *words {
            ["help"] => {
                cx.say(how_to_move(game));
                HELP.lines().for_each(|line| cx.say(line));
                cx.say(format!("new: begins the next game. {WAYS_TO_BEGIN}"));
            }
            ["rules"] => words::rules(game.rules().variant()).iter().for_each(|line| cx.say(line)),
            ["grid"] => cx.console.say(&board::grid(&shown.position())),
            ["hint"] => self.hint(record, cx)?,
            ["threats"] => {
                self.take_aid(Event::ShowThreats, cx)?;
                board::threats(&game.position()).iter().for_each(|line| cx.say(line));
            }
            ["scores"] => {
                self.take_aid(Event::ShowScores, cx)?;
                let scores = evaluate_moves(&mut cx.solver, game, &Stop::new(), |_, _| {})?;
                scores.into_iter().for_each(|(made, score)| cx.say(forecast(made, score)));
            }
            ["undo"] => self.undo(record, cx)?,
            ["redo"] => self.play(Event::Redo, cx).and_then(|()| self.go_on(cx))?,
            ["resign"] => {
                cx.apply(&self.id, record.resignation().ok_or(Refusal::GameOver)?)?;
                self.go_on(cx)?;
            }
            ["new"] => {
                let (seed, now) = (cx.seed(), cx.now());
                *self = Self::new(cx.model.games.begin_after(
                    record,
                    None,
                    seed,
                    now,
                    &mut rand::rng(),
                ));
                self.open(cx)?;
            }
            [number] if self.review.is_some() && number.parse::<usize>().is_ok() => {
                self.review(Ask::Turn(number.parse()?), record, cx)?;
            }
            _ if record.is_finished() => {
                return Err(GAME_OVER.into());
            }
            [] => cx.say(format!("{} For the commands, type help.", how_to_move(game))),
            _ => self.make(move_in(line, words, game)?, held_back, play_of(record), cx)?,
        }
        Ok(())
    }
}

impl ConnectFour {
    pub fn new(id: Id) -> Self {
        Self { id, hint: None, held_back: None, review: None }
    }

    fn make(
        &mut self,
        chosen: Move,
        held_back: Option<Move>,
        play: &ConnectFourPlay,
        cx: &mut Context,
    ) -> Result<(), Refused> {
        let is_warned = play.aids_to_move().warnings && held_back != Some(chosen);
        if let Some(warning) =
            Warning::before(&Situation::from(&play.game), chosen).filter(|_| is_warned)
        {
            self.held_back = Some(chosen);
            cx.say(warning.words() + " To play it anyway, type it again.");
            return Ok(());
        }
        self.play(Event::Move(chosen), cx)?;
        self.go_on(cx)
    }

    /// Applies an event that adds moves, and announces them.
    fn play(&mut self, event: Event, cx: &mut Context) -> Result<(), Refused> {
        let before = cx.model.games[&self.id].play.turns();
        cx.apply(&self.id, event)?;
        let record = &cx.record(&self.id);
        (before + 1..=record.play.turns())
            .for_each(|it| cx.say(words::move_made(play_of(record), it)));
        Ok(())
    }

    /// Lets the computer move while it is to, and then says what the player has to know.
    fn go_on(&mut self, cx: &mut Context) -> Result<(), Refused> {
        *self = Self::new(self.id.clone());
        let mut record = cx.record(&self.id);
        while let play = play_of(&record)
            && let Some(level) = play.seat_to_move().level().filter(|_| !record.is_finished())
        {
            let chosen = level.choose(
                &mut cx.solver,
                Situation::from(&play.game),
                play.seed,
                &Stop::new(),
            )?;
            self.play(Event::Reply(chosen), cx)?;
            record = cx.record(&self.id);
        }
        let play = play_of(&record);
        cx.say(notice_in_pop_out(&play.game).unwrap_or_default());
        if record.is_finished() {
            tell_result(&record, cx);
        } else if play.aids_to_move().threats {
            board::threats(&play.game.position()).iter().for_each(|line| cx.say(line));
        }
        Ok(())
    }

    /// Applies an aid, and says if that has cost the rating of a win.
    fn take_aid(&self, aid: Event, cx: &mut Context) -> Result<(), Refusal> {
        let was_rated = cx.model.games[&self.id].rated_level().is_ok();
        cx.apply(&self.id, aid)?;
        if was_rated {
            let is_at_stake = cx.model.games[&self.id].is_at_stake();
            cx.say(if is_at_stake {
                AID_COST
            } else {
                "With an aid from the start, this game is not rated."
            });
        }
        Ok(())
    }

    /// Gives the next step of the hint. It counts as one aid, however many steps are taken.
    fn hint(&mut self, record: &Record, cx: &mut Context) -> Result<(), Refused> {
        let (guide, given) = match self.hint.take() {
            Some(hint) => hint,
            None => {
                self.take_aid(Event::Hint, cx)?;
                (guide(&mut cx.solver, &play_of(record).game, &Stop::new())?, 0)
            }
        };
        let variant = play_of(record).game.rules().variant();
        let meaning = guide.idea.map(|idea| idea.meaning(variant)).unwrap_or_default();
        let lines = match given {
            0 => {
                vec![guide.nudge.clone(), meaning, "For where to look, type hint again.".to_owned()]
            }
            1 => vec![guide.pointer_without_a_board(), "For the move, type hint again.".to_owned()],
            _ => vec![guide.hint.to_string(), guide.reason_without_a_board()],
        };
        lines.iter().for_each(|line| cx.say(line));
        self.hint = Some((guide, given + 1));
        Ok(())
    }

    fn undo(&mut self, record: &Record, cx: &mut Context) -> Result<(), Refused> {
        if play_of(record).is_watched() {
            return Err(Refusal::NotInThisGame.into());
        } else if record.rated_result().is_some() {
            let tryout = record.tryout_after_undo(cx.now(), &mut rand::rng())?;
            self.id = cx.model.games.begin(tryout);
            cx.say(RESULT_STANDS);
        } else {
            self.take_aid(Event::Undo, cx)?;
        }
        let kept = cx.model.games[&self.id].play.turns();
        cx.say(words::taken_back(play_of(record), kept));
        self.go_on(cx)
    }

    fn review(&mut self, ask: Ask, record: &Record, cx: &mut Context) -> Result<(), Refused> {
        let review = match &mut self.review {
            Some(review) => review,
            None if !record.is_finished() => return Err(REVIEW_WAITS.into()),
            None if record.play.turns() == 0 => return Err(NO_MOVE_TO_REVIEW.into()),
            None => self.review.insert(Review::of(record, play_of(record), cx)?),
        };
        review.tell(ask, play_of(record), cx)
    }
}

fn tell_result(record: &Record, cx: &mut Context) {
    cx.say(words::result(record, play_of(record)));
    cx.say(words::score(record, play_of(record)).unwrap_or_default());
    if let Some(result) = record.rated_result() {
        let standing = Standing::after(&result, cx.store.reader().rated_results(), cx.now());
        cx.say(words::standing(&standing));
    }
    cx.say(why_unrated(record).unwrap_or_default());
    cx.say("Type review, new or quit.");
}

fn how_to_move(game: &Game) -> String {
    let pop = if game.rules().has_pops() {
        " To pop a disc of yours, type pop and its column."
    } else {
        ""
    };
    format!("Type a column, from 1 to {}.{pop}", game.size().width())
}

/// The one move on a line: `4`, `column four`, `d`, `pop 4`, `p4` or `draw`.
fn move_in(line: &str, words: &[&str], game: &Game) -> Result<Move, Refused> {
    let is_meant =
        |word: &&str| !["play", "drop", "in", "column", "col", "take", "the"].contains(word);
    let text = match words.iter().copied().filter(is_meant).collect::<Vec<_>>()[..] {
        ["pop" | "p", column] => format!("p{column}"),
        ["draw"] => "=".to_owned(),
        ref words => words.join(" "),
    };
    let is_of_pop_out =
        text == "=" || text.strip_prefix('p').is_some_and(|it| it.parse::<u8>().is_ok());
    let next = game.moves().len() + 1;
    match game.read_next(&text).as_deref() {
        Ok(&[chosen]) => Ok(chosen),
        _ if is_of_pop_out && !game.rules().has_pops() => Err(MoveError::NotPopOut.into()),
        Ok([_, _, ..]) if !text.contains(char::is_alphabetic) => {
            Err(format!("Give one move on a line. {}", how_to_move(game)).into())
        }
        Err(NotationError::Illegal { number, cause }) if *number == next && text.len() <= 3 => {
            Err((*cause).into())
        }
        _ => Err(format!(
            "{} is not a column or a command. {} Or type help.",
            quoted(line),
            how_to_move(game)
        )
        .into()),
    }
}
