//! `pegfall drills`.

use std::io::{self, BufWriter, Write};

use itertools::Itertools;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::players::home;
use super::shared::with_progress;
use super::{Failure, Shared};
use crate::model::{Deck, Drill, DueDates, GameChange, Record, Reviewed, Topic, Turns};
use crate::solvers::Stop;
use crate::solvers::connect_four::Solver;
use crate::storage::{EncodedFile, Notice, Reader, Store};
use crate::terminal;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall drills
  pegfall drills --json | jq -r .idea | sort | uniq -c";

/// The stored drills, and the games that have yet to be reviewed for theirs.
pub(super) struct Backlog {
    store: Store,
    stored_due_dates: DueDates,
    pub deck: Deck,
    pub games: Vec<Record>,
}

impl Backlog {
    /// `games` gives all stored games.
    pub fn open(
        shared: &Shared,
        warn: fn(Notice),
        games: impl FnOnce(&Reader) -> Vec<Record>,
    ) -> Result<Self, Failure> {
        let (store, startup) = Store::open(Some(home(shared)?), warn);
        let deck = store.reader().deck();
        let mut games = games(&store.reader());
        games.retain(|game| !deck.has_whole_review_of(game));
        Ok(Self { store, stored_due_dates: startup.due_dates, deck, games })
    }

    /// Reviews the games, and stores their accuracy and their drills.
    pub fn review(self, today: Date) -> Deck {
        let Self { store, stored_due_dates, mut deck, games } = self;
        let solver = &mut Solver::default();
        with_progress("Reviewing games", Some(games.len() as u64), |bar| {
            for record in games {
                if let Some(Reviewed { summary, drills }) =
                    Reviewed::of(&record, solver, &Stop::new())
                {
                    if record.lacks_review() {
                        let after = Some(Record { review: summary, ..record.clone() });
                        store.change_game(GameChange { before: Some(record.clone()), after });
                    }
                    store.save(EncodedFile::of(&drills));
                    deck.games.insert(record.id, drills);
                }
                bar.inc(1);
            }
        });
        let due_dates = deck.due_dates(today);
        if due_dates != stored_due_dates {
            store.save_due_dates(&due_dates);
        }
        deck
    }
}

pub(super) fn run(shared: &Shared) -> Result<(), Failure> {
    let today = terminal::clock().date();
    let warn = |notice: Notice| _ = writeln!(io::stderr(), "warning: {notice}");
    let deck = Backlog::open(shared, warn, Reader::games)?.review(today);
    let mut out = BufWriter::new(io::stdout().lock());
    for drill in deck.drills() {
        let line =
            if shared.json { object(&drill, today).to_string() } else { line(&drill, today) };
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

fn line(drill: &Drill, today: Date) -> String {
    let due = drill.interval.due(today).map_or("learned".to_owned(), |day| day.to_string());
    let idea = drill.moment.topic.map_or("-", Topic::name);
    let position = match &drill.moment.turns {
        Turns::ConnectFour(game) => game.truncated(game.moves().len() - 1).to_string(),
        Turns::Mastermind(_, clues) if clues.len() == 1 => "-".to_owned(),
        Turns::Mastermind(rules, clues) => {
            let names = rules.on_screen().names();
            clues.iter().dropping_back(1).map(|&clue| names.clue(clue)).join(" ")
        }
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
