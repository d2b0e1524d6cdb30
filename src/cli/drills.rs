//! `pegfall drills`.

use std::io::{self, BufWriter, Write};

use itertools::Itertools;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::history::home;
use super::progress::with_progress;
use super::{Failure, Shared};
use crate::model::{Deck, Drill, GameChange, Record, Reviewed, Topic, Turns};
use crate::solvers::Stop;
use crate::solvers::connect_four::Solver;
use crate::storage::{EncodedFile, Notice, Store};
use crate::terminal;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall drills
  pegfall drills --json | jq -r .idea | sort | uniq -c";

/// Reviews the games that have not been, and stores their drills.
pub(super) fn learn_from_every_game(today: Date, warn: fn(Notice)) -> Result<Deck, Failure> {
    let (store, startup) = Store::open(Some(home()?), warn);
    let mut deck = store.reader().deck();
    take_in_unreviewed_games(&store, &mut deck);
    let due_dates = deck.due_dates(today);
    if due_dates != startup.due_dates {
        store.save_due_dates(&due_dates);
    }
    Ok(deck)
}

pub(super) fn run(shared: &Shared) -> Result<(), Failure> {
    let today = terminal::clock().date();
    let warn = |notice: Notice| _ = writeln!(io::stderr(), "warning: {notice}");
    let deck = learn_from_every_game(today, warn)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for drill in deck.drills() {
        let line =
            if shared.json { object(&drill, today).to_string() } else { line(&drill, today) };
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

fn take_in_unreviewed_games(store: &Store, deck: &mut Deck) {
    let games = store.reader().finished_games_except(&deck.games.keys().cloned().collect());
    let solver = &mut Solver::default();
    with_progress("Reviewing games", Some(games.len() as u64), |bar| {
        for record in games {
            if let Some(Reviewed { summary, drills }) = Reviewed::of(&record, solver, &Stop::new())
            {
                // No later review will come to give the history this game's accuracy.
                if record.review.is_none() && summary.is_some() {
                    let after = Some(Record { review: summary, ..record.clone() });
                    store.change_game(GameChange { before: Some(record.clone()), after });
                }
                store.save(EncodedFile::of(&drills));
                deck.games.insert(record.id, drills);
            }
            bar.inc(1);
        }
    });
}

fn line(drill: &Drill, today: Date) -> String {
    let due = drill.interval.due(today).map_or("learned".to_owned(), |day| day.to_string());
    let idea = drill.moment.topic.map_or("-", Topic::name);
    let position = match &drill.moment.turns {
        Turns::ConnectFour(game) => game.truncated(game.moves().len() - 1).to_string(),
        Turns::Mastermind(_, clues) if clues.len() == 1 => "-".to_owned(),
        Turns::Mastermind(_, clues) => clues.iter().dropping_back(1).join(" "),
    };
    format!("{due} {} {idea} {position}", drill.moment.turns.game().command())
}

fn object(drill: &Drill, today: Date) -> Value {
    let mut object = match &drill.moment.turns {
        Turns::ConnectFour(game) => {
            let mut before = game.clone();
            let played = before.undo().and_then(|made| made.column()).map(|column| column.number());
            json!({ "size": game.size().to_string(), "moves": before.to_string(), "played": played })
        }
        Turns::Mastermind(rules, clues) => json!({
            "pegs": rules.size().pegs(),
            "colors": rules.size().colors(),
            "repeats": rules.size().repeats(),
            "guess_limit": rules.guess_limit(),
            "per_peg": rules.is_per_peg(),
            "clues": clues.iter().dropping_back(1).map(ToString::to_string).collect_vec(),
            "played": clues.last().map(|clue| clue.guess.to_string()),
        }),
    };
    object["game"] = json!(drill.moment.turns.game().command());
    object["idea"] = json!(drill.moment.topic.map(Topic::name));
    object["due"] = json!(drill.interval.due(today));
    object["from"] = json!(drill.game.to_string());
    object
}
