//! `pegfall drills`.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use itertools::Itertools;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::players::home;
use super::shared::with_progress;
use super::{Failure, Shared};
use crate::model::{Deck, Drill, GameChange, Name, Record, Reviewed, Topic, Turns};
use crate::rules::words::grouped;
use crate::solvers::Stop;
use crate::solvers::connect_four::Solver;
use crate::storage::{EncodedFile, Notice, Reader, Store};
use crate::terminal;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall drills
  pegfall drills --json | jq -r .idea | sort | uniq -c";

/// So many games are reviewed in about a second, and are waited for if it takes longer.
pub(super) const FEW_GAMES: usize = 20;
/// How long a command goes on with those few, and with any others. The rest is left to the
/// program's background.
const PATIENCE: [Duration; 2] = [Duration::from_secs(20), Duration::from_secs(3)];

/// How many games a command reviews before it prints.
#[derive(clap::Args)]
pub(super) struct Reviews {
    /// Review no games first, and go by those that are reviewed already
    #[arg(long)]
    pub no_reviews: bool,
    /// Review every game first, however long that takes [default: the latest, for a few seconds]
    #[arg(long, conflicts_with = "no_reviews")]
    all_reviews: bool,
}

/// The stored drills, and the games that have yet to be reviewed for theirs.
pub(super) struct Backlog {
    store: Store,
    pub own_name: Option<Name>,
    pub deck: Deck,
    /// Newest first.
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
        let [own_name, _] = startup.settings.names;
        Ok(Self { store, own_name, deck, games })
    }

    /// Reviews as many games as `reviews` allows, and stores their accuracy and their drills.
    pub fn review(&mut self, reviews: &Reviews) {
        if reviews.no_reviews {
            return;
        }
        let (solver, start) = (&mut Solver::default(), Instant::now());
        let mut done = 0;
        with_progress("Reviewing games", Some(self.games.len() as u64), |bar| {
            for record in &self.games {
                if start.elapsed() > PATIENCE[usize::from(done >= FEW_GAMES)]
                    && !reviews.all_reviews
                {
                    break;
                }
                let reviewed = Reviewed::of(record, solver, &Stop::new());
                // Reviews can outrun the disk, and what is not written at the end is lost.
                self.store.flush();
                if let Some(Reviewed { summary, drills }) = reviewed {
                    if record.lacks_review() {
                        let after = Some(Record { review: summary, ..record.clone() });
                        self.store.change_game(GameChange { before: Some(record.clone()), after });
                    }
                    self.store.save(EncodedFile::of(&drills));
                    self.deck.games.insert(record.id.clone(), drills);
                }
                done += 1;
                bar.inc(1);
            }
        });
        self.games.drain(..done);
        if !self.games.is_empty() {
            let _ = writeln!(
                io::stderr(),
                "note: {} of the older games had no review yet. They get it while pegfall is open, or now with --all-reviews",
                grouped(self.games.len() as u64)
            );
        }
    }
}

pub(super) fn run(reviews: &Reviews, shared: &Shared) -> Result<(), Failure> {
    let today = terminal::clock().date();
    let warn = |notice: Notice| _ = writeln!(io::stderr(), "warning: {notice}");
    let mut backlog = Backlog::open(shared, warn, Reader::games)?;
    backlog.review(reviews);
    let mut out = BufWriter::new(io::stdout().lock());
    for drill in backlog.deck.drills() {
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
