//! `pegfall stats`.

mod against;

use std::io::{self, Write};

use itertools::Itertools;
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::drills::{Backlog, FEW_GAMES, Reviews};
use super::history::load;
use super::{Failure, Shared};
use crate::model::{
    Guesses, Ladder, Name, Opponent, PuzzleGame, Rating, Record, Results, Rivalry, Statistics,
    Streak, Topic,
};
use crate::rules::words::{counted, quoted};
use crate::storage::History;
use crate::terminal;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall stats
  pegfall stats --against Bo
  pegfall stats --json --no-reviews | jq .connect4.rating.value
  pegfall connect4 --level \"$(pegfall stats --json --no-reviews | jq .connect4.next_level)\"";

/// How many opponents the text lists. JSON has them all.
const PEOPLE_LISTED: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print the page of this opponent: the score, their openings, and the errors of both
    #[arg(long, value_name = "NAME")]
    against: Option<Name>,
    #[command(flatten)]
    reviews: Reviews,
}

struct Stats {
    statistics: Statistics,
    ladder: Ladder,
    /// In the order of [`PuzzleGame::BOTH`].
    puzzles: [Puzzles; 2],
    errors: Vec<(Topic, u32)>,
    people: Vec<Opponent>,
}

struct Puzzles {
    rating: Rating,
    tried: usize,
    solved: usize,
    daily: Streak,
}

pub(super) fn run(args: &Args, shared: &Shared) -> Result<(), Failure> {
    let clock = terminal::clock();
    let history = load(shared)?;
    if let Some(name) = &args.against {
        return print_page_of(name, &history.games, args, shared);
    }
    let mut stats = Stats::of(&history, &clock);
    // The files that cannot be read have just been named.
    let mut backlog = Backlog::open(shared, |_| {}, |_| history.games.clone())?;
    stats.people = Opponent::all_in(&history.games, backlog.own_name.as_ref());
    let errors_come_last =
        backlog.games.len() > FEW_GAMES && !args.reviews.no_reviews && !shared.json;
    let mut out = io::stdout().lock();
    if errors_come_last {
        writeln!(out, "{}\n\nErrors", stats.lines(false).join("\n"))?;
        out.flush()?;
    }
    backlog.review(&args.reviews);
    stats.errors = backlog.deck.errors();
    let text = if shared.json {
        with_unreviewed(stats.object(), &backlog).to_string()
    } else if errors_come_last {
        PuzzleGame::BOTH.map(|game| stats.errors_line(game.name(), game)).join("\n")
    } else {
        stats.lines(true).join("\n")
    };
    Ok(writeln!(out, "{text}")?)
}

fn print_page_of(
    name: &Name,
    history: &[Record],
    args: &Args,
    shared: &Shared,
) -> Result<(), Failure> {
    let theirs = history.iter().filter(|record| record.seat_of(name).is_some());
    let mut backlog = Backlog::open(shared, |_| {}, |_| theirs.cloned().collect())?;
    backlog.review(&args.reviews);
    let rivalry = Rivalry::against(name, history, &backlog.deck);
    if rivalry.games.is_empty() {
        let name = quoted(name.as_str());
        let _ = writeln!(
            io::stderr(),
            "note: no game is against {name}. pegfall stats lists your opponents"
        );
    }
    let object = with_unreviewed(against::object(&rivalry), &backlog);
    Ok(shared.print(against::lines(&rivalry).join("\n"), object)?)
}

/// Says how many games the errors leave out, if any.
fn with_unreviewed(mut object: Value, backlog: &Backlog) -> Value {
    if !backlog.games.is_empty() {
        object["unreviewed"] = backlog.games.len().into();
    }
    object
}

impl Stats {
    fn of(history: &History, clock: &ZonedDateTime) -> Self {
        let log = &history.puzzles;
        let puzzles = |game| Puzzles {
            rating: log.rating(game, clock.timestamp()),
            tried: log.results(game).count(),
            solved: log.results(game).filter(|result| result.solved).count(),
            daily: log.daily_streak(game, clock.date()),
        };
        Self {
            statistics: Statistics::of(&history.games, clock.timestamp()),
            ladder: history.ladder(clock.timestamp()),
            puzzles: PuzzleGame::BOTH.map(puzzles),
            errors: Vec::new(),
            people: Vec::new(),
        }
    }

    fn errors(&self, game: PuzzleGame) -> impl Iterator<Item = &(Topic, u32)> {
        self.errors.iter().filter(move |(topic, _)| topic.game() == game)
    }

    fn errors_line(&self, label: &str, game: PuzzleGame) -> String {
        row(label, errors_in_words(self.errors(game)))
    }

    fn lines(&self, with_errors: bool) -> Vec<String> {
        let errors = |game| with_errors.then(|| self.errors_line("Errors", game));
        let Statistics { connect_four, mastermind } = &self.statistics;
        let mut lines = vec![
            PuzzleGame::ConnectFour.name().to_owned(),
            row("Rating", rating_in_words(&self.ladder.rating, "rated game", "rated games")),
            row("Play next", format!("level {}", self.ladder.next_level())),
        ];
        for (level, &results) in &connect_four.by_level {
            lines.push(row(&format!("Level {level}"), results_in_words(results)));
        }
        for Opponent { name, results } in self.people.iter().take(PEOPLE_LISTED) {
            lines.push(row("Against", format!("{name}: {}", results_in_words(*results))));
        }
        lines.extend(errors(PuzzleGame::ConnectFour));
        lines.extend(self.puzzles[0].lines());

        lines.extend([String::new(), PuzzleGame::Mastermind.name().to_owned()]);
        lines.extend(mastermind.by_size.iter().map(|it| row("Codes", guesses_in_words(it))));
        lines.extend(errors(PuzzleGame::Mastermind));
        lines.extend(self.puzzles[1].lines());
        lines
    }

    fn object(&self) -> Value {
        let Statistics { connect_four, mastermind } = &self.statistics;
        let levels = connect_four.by_level.iter().map(|(&level, results)| {
            json!({
                "level": level.number(),
                "rating": Ladder::rating_of(level),
                "won": results.won,
                "drawn": results.drawn,
                "lost": results.lost,
                "won_with_aids": results.won_with_aids,
            })
        });
        let opponent =
            |it: &Opponent| against::with_results(json!({ "name": it.name.as_str() }), it.results);
        json!({
            "connect4": {
                "rating": rating_object(&self.ladder.rating),
                "next_level": self.ladder.next_level().number(),
                "results": levels.collect_vec(),
                "opponents": self.people.iter().map(opponent).collect_vec(),
                "streak": streak_object(connect_four.wins),
                "errors": errors_array(self.errors(PuzzleGame::ConnectFour)),
                "puzzles": self.puzzles[0].object(),
            },
            "mastermind": {
                "results": mastermind.by_size.iter().map(guesses_object).collect_vec(),
                "streak": streak_object(mastermind.solved),
                "errors": errors_array(self.errors(PuzzleGame::Mastermind)),
                "puzzles": self.puzzles[1].object(),
            },
        })
    }
}

impl Puzzles {
    fn lines(&self) -> [String; 2] {
        let Self { rating, tried, solved, daily } = self;
        [
            row("Puzzles", format!("{solved} of {tried} solved, daily streak {}", daily.current)),
            row("Puzzle rating", rating_in_words(rating, "puzzle", "puzzles")),
        ]
    }

    fn object(&self) -> Value {
        json!({
            "rating": rating_object(&self.rating),
            "tried": self.tried,
            "solved": self.solved,
            "streak": streak_object(self.daily),
        })
    }
}

fn row(label: &str, words: String) -> String {
    format!("  {label:15}{words}")
}

fn results_in_words(Results { won, drawn, lost, .. }: Results) -> String {
    format!("{won} won, {drawn} drawn, {lost} lost")
}

fn errors_in_words<'e>(errors: impl Iterator<Item = &'e (Topic, u32)>) -> String {
    let words = errors.map(|(topic, count)| format!("{count} {}", topic.name())).join(", ");
    if words.is_empty() { "none yet".to_owned() } else { words }
}

fn errors_array<'e>(errors: impl Iterator<Item = &'e (Topic, u32)>) -> Value {
    errors.map(|(topic, count)| json!({ "idea": topic.name(), "count": count })).collect()
}

fn rating_in_words(rating: &Rating, one: &str, many: &str) -> String {
    let doubt = if rating.is_provisional() { ", provisional" } else { "" };
    match rating.results() {
        0 => "none yet".to_owned(),
        results => format!("{} after {}{doubt}", rating.value(), counted(results, one, many)),
    }
}

fn guesses_in_words(guesses: &Guesses) -> String {
    let (pegs, colors) = (guesses.size.pegs(), guesses.size.colors());
    let repeats = if guesses.size.repeats() { "" } else { ", no repeats" };
    let solved = format!("{} of {} solved", guesses.solved(), guesses.games());
    let average = guesses.average().map(|average| format!(", in {average:.2} guesses on average"));
    format!("{pegs} pegs, {colors} colors{repeats}: {solved}{}", average.unwrap_or_default())
}

fn rating_object(rating: &Rating) -> Value {
    json!({
        "value": rating.value(),
        "deviation": rating.deviation(),
        "provisional": rating.is_provisional(),
        "past": rating.past(),
    })
}

fn streak_object(streak: Streak) -> Value {
    json!({ "current": streak.current, "best": streak.best })
}

fn guesses_object(guesses: &Guesses) -> Value {
    json!({
        "pegs": guesses.size.pegs(),
        "colors": guesses.size.colors(),
        "repeats": guesses.size.repeats(),
        "solved": guesses.solved(),
        "unsolved": guesses.unsolved,
        "average": guesses.average(),
        "with_aids": guesses.with_aids,
    })
}
