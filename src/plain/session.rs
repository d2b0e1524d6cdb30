//! The round of prompt and answer, and the commands that choose or leave a game.

use super::context::{Context, Refused, Table};
use super::speech::{refusal, words_of};
use super::wish::{Continuing, Wish};
use super::{connect_four, mastermind};
use crate::commentary::mastermind::summary;
use crate::model::{Event, Id, Kind, Maker, Play, Record, Tally};
use crate::rules;
use crate::rules::words::quoted;

const CHOICE: &str = "Type connect four or mastermind. For the other commands, type help.";

const HELP: &str = "\
connect four, or mastermind: continues that game, or begins one.
computer guesses: begins a game of Mastermind in which you think of the code. Add classic, or the like.
games: lists the unfinished games.
continue: goes to another unfinished game. Add its number, to choose one.
quit: ends. Every move is saved as it is made.";

#[derive(Default)]
pub struct Session {
    table: Option<Box<dyn Table>>,
}

impl Session {
    /// Says whether everything is saved.
    pub fn run(mut self, wish: Option<(Wish, Continuing)>, cx: &mut Context) -> bool {
        match wish {
            Some((wish, continuing)) => {
                self.grant(wish, continuing, cx).unwrap_or_else(|cause| cx.say(refusal(cause)));
            }
            None => {
                cx.say("This is pegfall.");
                if !unfinished(cx).is_empty() {
                    list_games(cx);
                }
                cx.say(CHOICE);
            }
        }
        while let Some(typed) = self.ask(cx) {
            match typed.and_then(|line| self.obey(&line, cx)) {
                Ok(true) => {}
                Ok(false) => break,
                Err(cause) => cx.say(refusal(cause)),
            }
        }
        let is_saved = cx.finish();
        let waits = |game: &Record| game.is_under_way() && game.play.turns() > 0;
        if is_saved
            && cx.store.home().is_some()
            && self.game().is_some_and(|id| waits(&cx.model.games[id]))
        {
            cx.say("The game is saved.");
        }
        is_saved
    }

    fn game(&self) -> Option<&Id> {
        self.table.as_ref().map(|table| table.id())
    }

    fn ask(&self, cx: &mut Context) -> Option<Result<String, Refused>> {
        cx.save();
        cx.model.games.release_all_but(self.game().as_slice());
        let prompt = self.table.as_ref().map_or("Which game".to_owned(), |table| table.prompt(cx));
        Some(cx.console.ask(&prompt)?.map_err(Refused::from))
    }

    /// Says whether to go on.
    fn obey(&mut self, line: &str, cx: &mut Context) -> Result<bool, Refused> {
        let words = words_of(line);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let continuing =
            |how: &[&str]| if how.is_empty() { Continuing::Any } else { Continuing::Same };
        match (&words[..], &mut self.table) {
            (["quit"], _) => return Ok(false),
            (["games"], _) => list_games(cx),
            (["continue"], _) => self.go_to_another(cx)?,
            (["continue", number] | [number], None) | (["continue", number], _)
                if number.parse::<usize>().is_ok() =>
            {
                let games = unfinished(cx);
                let game = number.parse::<usize>()?.checked_sub(1).and_then(|it| games.get(it));
                self.resume(
                    game.ok_or("No unfinished game has that number. Type games for a list.")?,
                    cx,
                )?;
            }
            (["connect4", how @ ..], _) => {
                self.grant(connect_four_wish(how, None, cx)?, continuing(how), cx)?
            }
            (["mastermind", how @ ..], _) => {
                self.grant(mastermind_wish(how, None, cx)?, continuing(how), cx)?
            }
            (["computer", "guesses", how @ ..], _) => {
                let (rules, _) = mastermind::described(how, None, cx)?;
                let id = mastermind::Breaker::begin(rules, false, cx);
                self.open(&id, cx)?;
            }
            (["new", how @ ..], Some(table)) if !how.is_empty() => {
                let wish = match cx.record(table.id()).play {
                    Play::ConnectFour(play) => connect_four_wish(how, Some(play.game.rules()), cx)?,
                    play => mastermind_wish(how, play.code_rules(), cx)?,
                };
                self.grant(wish, Continuing::Never, cx)?;
            }
            (["help"], table) => {
                let own = table.as_mut().map(|table| table.obey(line, &words, cx)).transpose()?;
                HELP.lines().for_each(|line| cx.say(line));
                if own.is_none() {
                    cx.say(format!(
                        "For a new game of Connect Four: {}",
                        connect_four::WAYS_TO_BEGIN
                    ));
                    cx.say(format!("For a new game of Mastermind: {}", mastermind::WAYS_TO_BEGIN));
                }
            }
            (_, Some(table)) => table.obey(line, &words, cx)?,
            ([], None) => cx.say(CHOICE),
            (_, None) => return Err(format!("{} is not a game. {CHOICE}", quoted(line)).into()),
        }
        Ok(true)
    }

    /// Continues the game that is wished for, or else begins it.
    fn grant(
        &mut self,
        wish: Wish,
        continuing: Continuing,
        cx: &mut Context,
    ) -> Result<(), Refused> {
        let mut games = unfinished(cx);
        let is_connect_four = matches!(wish, Wish::ConnectFour(..));
        games.retain(|game| (game.play.kind() == Kind::ConnectFour) == is_connect_four);
        let is_wished = |game: &&Record| match (continuing, &wish) {
            (Continuing::Any, _) => true,
            (Continuing::Never, _) => false,
            (_, Wish::ConnectFour(start, seats)) => {
                connect_four::is_same(game, start, seats, &cx.model)
            }
            (_, Wish::Mastermind(rules, maker)) => mastermind::is_same(game, *rules, *maker, None),
            (_, Wish::MastermindWithSecret(hidden)) => {
                mastermind::is_same(game, hidden.rules(), Maker::Person, Some(hidden.secret()))
            }
        };
        // A tryout is offered after the real games, even if it was played last.
        if let Some(game) = games.iter().rev().filter(is_wished).max_by_key(|game| game.updated) {
            return self.resume(game, cx);
        }
        let id = match wish {
            Wish::ConnectFour(start, seats) => connect_four::begin(start, seats, cx),
            Wish::Mastermind(rules, maker) => mastermind::begin(rules, maker, cx)?,
            Wish::MastermindWithSecret(hidden) => mastermind::begin_with_secret(hidden, cx),
        };
        self.open(&id, cx)?;
        let offered = cx.model.games.under_way();
        let is_hidden = |old: &Record| {
            old.play.turns() > 0
                && cx.model.games[&old.id].is_under_way()
                && offered.iter().all(|game| game.id != old.id)
        };
        if games.iter().any(is_hidden) {
            cx.say("If you play here, this replaces an unfinished game. To go back to that, type continue.");
        }
        Ok(())
    }

    /// Goes to the latest other game, and to one of the same kind if there is any.
    fn go_to_another(&mut self, cx: &mut Context) -> Result<(), Refused> {
        let left = self.game().map(|id| cx.record(id));
        // A game in which nothing has happened only hides the one that it would replace.
        let untouched = left.as_ref().filter(|left| is_untouched(left));
        if let Some(left) = untouched {
            cx.apply(&left.id, Event::Abandon)?;
        }
        let mut others = unfinished(cx);
        others.retain(|game| Some(&game.id) != self.game());
        let is_another_kind =
            |game: &&Record| left.as_ref().is_some_and(|it| it.play.kind() != game.play.kind());
        if let Some(other) = others.iter().min_by_key(is_another_kind) {
            return self.resume(other, cx);
        }
        if let Some(left) = untouched {
            cx.model.games.resume(cx.record(&left.id));
        }
        Err("There is no other unfinished game.".into())
    }

    fn resume(&mut self, game: &Record, cx: &mut Context) -> Result<(), Refused> {
        cx.model.games.resume(game.clone());
        cx.say("Continuing your game.");
        self.open(&game.id, cx)
    }

    fn open(&mut self, id: &Id, cx: &mut Context) -> Result<(), Refused> {
        let table: Box<dyn Table> = match cx.model.games[id].play.kind() {
            Kind::ConnectFour => Box::new(connect_four::ConnectFour::new(id.clone())),
            Kind::Mastermind => Box::new(mastermind::Mastermind::new(id.clone())),
            Kind::Breaker => Box::new(mastermind::Breaker::new(id.clone())),
        };
        self.table.insert(table).open(cx)
    }
}

fn connect_four_wish(
    how: &[&str],
    rules: Option<rules::connect_four::Rules>,
    cx: &Context,
) -> Result<Wish, Refused> {
    connect_four::described(how, rules, cx).map(|(start, seats)| Wish::ConnectFour(start, seats))
}

fn mastermind_wish(
    how: &[&str],
    rules: Option<rules::mastermind::Rules>,
    cx: &Context,
) -> Result<Wish, Refused> {
    mastermind::described(how, rules, cx).map(|(rules, maker)| Wish::Mastermind(rules, maker))
}

fn is_untouched(game: &Record) -> bool {
    let has_tally = matches!(&game.play, Play::ConnectFour(play) if play.tally != Tally::default());
    game.is_under_way() && game.play.turns() == 0 && !has_tally
}

/// The games under way that can be played in lines.
fn unfinished(cx: &Context) -> Vec<Record> {
    let can_be_played = |game: &&Record| !game.play.has_seat_elsewhere();
    cx.model.games.under_way().into_iter().filter(can_be_played).cloned().collect()
}

fn list_games(cx: &mut Context) {
    let games = unfinished(cx);
    for (game, number) in games.iter().zip(1..) {
        let said = match &game.play {
            Play::ConnectFour(play) => {
                format!("{}, {}", connect_four::title(game, play), game.play.turns_in_words())
            }
            play => {
                let rules = play.code_rules().expect("Mastermind has them");
                format!("Mastermind. {}. {}", play.headline(), summary(game, rules))
            }
        };
        cx.say(format!("Game {number}: {said}"));
    }
    cx.say(match games.len() {
        0 => "There is no unfinished game.",
        1 => "To go on with it, type continue 1.",
        _ => "To go on with one, type continue and its number.",
    });
}
