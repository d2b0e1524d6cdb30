//! `pegfall history`.

use std::io::{self, BufWriter, Write};

use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::{Failure, Shared, players};
use crate::model::{ConnectFourPlay, Ending, Maker, Mode, Play, Purpose, Record};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::{PegNames, Rules};
use crate::storage::History;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall history | head
  pegfall history --json | jq -r '.moves // empty'";

/// Reads all that is stored, and names each file that had to be skipped.
pub(super) fn load(shared: &Shared) -> Result<History, Failure> {
    let history = History::load(&players::home(shared)?);
    for file in &history.unreadable {
        let _ = writeln!(io::stderr(), "warning: skipped: {file}");
    }
    Ok(history)
}

pub(super) fn run(shared: &Shared) -> Result<(), Failure> {
    let history = load(shared)?;
    let zone = TimeZone::system();
    let mut out = BufWriter::new(io::stdout().lock());
    for record in history.games.iter().filter(|record| !record.play.is_of_guests()) {
        let line = if shared.json { object(record).to_string() } else { line(record, &zone) };
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

pub(super) fn line(record: &Record, zone: &TimeZone) -> String {
    let play = &record.play;
    let date = zone.to_datetime(record.updated).strftime("%Y-%m-%d %H:%M");
    let mut line = format!(
        "{date}  {:10}  {:7}  {:18}  {:19}  {}",
        game_name(play),
        play.setup(),
        play.players(),
        record.result(),
        play.notation()
    );
    if let Some(footnote) = record.footnote() {
        line += &format!("  ({footnote})");
    }
    line
}

/// The command that plays such a game.
fn game_name(play: &Play) -> &'static str {
    if matches!(play, Play::ConnectFour(_)) { "connect4" } else { "mastermind" }
}

pub(super) fn object(record: &Record) -> Value {
    let play = &record.play;
    let mut object = match play {
        Play::ConnectFour(game) => connect_four_fields(game, record),
        Play::Mastermind(game) => {
            let mode = if game.maker == Maker::Person { "two-players" } else { "solo" };
            mastermind_fields(game.game.rules(), mode, record)
        }
        Play::Breaker(game) => mastermind_fields(game.rules, "computer", record),
    };
    object["id"] = json!(record.id.to_string());
    object["game"] = json!(game_name(play));
    object["started"] = json!(record.started);
    object["updated"] = json!(record.updated);
    object["finished"] = json!(record.is_finished());
    object["abandoned"] = json!(record.is_abandoned());
    object["tryout"] = json!(record.purpose == Purpose::Tryout);
    object["online"] = json!(play.has_seat_elsewhere());
    object["result"] = json!(record.result());
    object["aids"] = json!({
        "hints": record.aids.hints,
        "undos": record.aids.undos,
        "scores_shown": record.aids.scores_shown,
        "threats_shown": record.aids.threats_shown,
        "warnings_on": record.aids.warnings_on,
        "moves_given": record.aids.moves_given,
    });
    object
}

fn connect_four_fields(play: &ConnectFourPlay, record: &Record) -> Value {
    let [red, yellow] = Player::BOTH.map(|player| {
        let level = play.seat(player).level().map(|level| level.number());
        let accuracy = record.accuracy(player.index());
        json!({ "name": play.name(player), "level": level, "accuracy": accuracy })
    });
    let winner = record.ending().and_then(Ending::winner).map(|winner| winner.to_string());
    let fields = json!({
        "size": play.game.size().to_string(),
        "moves": play.game.to_string(),
        "red": red,
        "yellow": yellow,
        "winner": winner,
    });
    super::connect_four::with_variant(fields, play.game.rules())
}

fn mastermind_fields(rules: Rules, mode: &str, record: &Record) -> Value {
    let clues = record.play.clues().iter();
    let hinted = record.play.hinted_guesses().iter().map(|place| place + 1);
    let mut fields = json!({
        "mode": mode,
        "pegs": rules.size().pegs(),
        "colors": rules.size().colors(),
        "repeats": rules.size().repeats(),
        "guess_limit": rules.guess_limit(),
        "per_peg": rules.is_per_peg(),
        "evil": record.play.mode() == Some(Mode::Evil),
        "digits": rules.names() == PegNames::Digits,
        "palette": match rules.names() {
            PegNames::Own(palette) => json!(palette.names().collect::<Vec<_>>()),
            _ => Value::Null,
        },
        "guesses": clues.clone().map(|clue| clue.guess.to_string()).collect::<Vec<_>>(),
        "feedback": clues.map(|clue| clue.feedback.to_string()).collect::<Vec<_>>(),
        "hinted": hinted.collect::<Vec<_>>(),
        "solved": record.ending() == Some(Ending::Solved),
        "accuracy": record.accuracy(0),
    });
    if let Some(secret) = record.revealed_secret() {
        fields["secret"] = json!(secret.to_string());
    }
    fields
}
