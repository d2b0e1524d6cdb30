//! `pegfall stats`.

use std::io::{self, Write};

use itertools::Itertools;
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::drills::Backlog;
use super::history::load;
use super::{Failure, Shared};
use crate::model::{Guesses, Ladder, PuzzleGame, Rating, Results, Statistics, Streak, Topic};
use crate::rules::words::counted;
use crate::storage::History;
use crate::terminal;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall stats
  pegfall stats --json --no-reviews | jq .connect4.rating.value
  pegfall connect4 --level \"$(pegfall stats --json --no-reviews | jq .connect4.next_level)\"";

/// So many games are reviewed in about a second. With more, the rest is printed before their errors.
const FEW_GAMES: usize = 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Review no games first, and count the errors of those that are reviewed already
    #[arg(long)]
    no_reviews: bool,
}

struct Stats {
    statistics: Statistics,
    ladder: Ladder,
    /// In the order of [`PuzzleGame::BOTH`].
    puzzles: [Puzzles; 2],
    errors: Vec<(Topic, u32)>,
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
    let mut stats = Stats::of(&history, &clock);
    // The files that cannot be read have just been named.
    let backlog = Backlog::open(shared, |_| {}, |_| history.games)?;
    let errors_come_last = backlog.games.len() > FEW_GAMES && !args.no_reviews && !shared.json;
    let mut out = io::stdout().lock();
    if errors_come_last {
        writeln!(out, "{}\n\nErrors", stats.lines(false).join("\n"))?;
        out.flush()?;
    }
    let deck = if args.no_reviews { backlog.deck } else { backlog.review(clock.date()) };
    stats.errors = deck.errors();
    let text = if shared.json {
        stats.object().to_string()
    } else if errors_come_last {
        PuzzleGame::BOTH.map(|game| stats.errors_line(game.name(), game)).join("\n")
    } else {
        stats.lines(true).join("\n")
    };
    Ok(writeln!(out, "{text}")?)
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
        }
    }

    fn errors(&self, game: PuzzleGame) -> impl Iterator<Item = &(Topic, u32)> {
        self.errors.iter().filter(move |(topic, _)| topic.game() == game)
    }

    fn errors_line(&self, label: &str, game: PuzzleGame) -> String {
        let errors =
            self.errors(game).map(|(topic, count)| format!("{count} {}", topic.name())).join(", ");
        row(label, if errors.is_empty() { "none yet".to_owned() } else { errors })
    }

    fn errors_array(&self, game: PuzzleGame) -> Value {
        self.errors(game)
            .map(|(topic, count)| json!({ "idea": topic.name(), "count": count }))
            .collect()
    }

    fn lines(&self, with_errors: bool) -> Vec<String> {
        let errors = |game| with_errors.then(|| self.errors_line("Errors", game));
        let Statistics { connect_four, mastermind } = &self.statistics;
        let mut lines = vec![
            PuzzleGame::ConnectFour.name().to_owned(),
            row("Rating", rating_in_words(&self.ladder.rating, "rated game", "rated games")),
            row("Play next", format!("level {}", self.ladder.next_level())),
        ];
        for (level, Results { won, drawn, lost, .. }) in &connect_four.by_level {
            let results = format!("{won} won, {drawn} drawn, {lost} lost");
            lines.push(row(&format!("Level {level}"), results));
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
        json!({
            "connect4": {
                "rating": rating_object(&self.ladder.rating),
                "next_level": self.ladder.next_level().number(),
                "results": levels.collect_vec(),
                "streak": streak_object(connect_four.wins),
                "errors": self.errors_array(PuzzleGame::ConnectFour),
                "puzzles": self.puzzles[0].object(),
            },
            "mastermind": {
                "results": mastermind.by_size.iter().map(guesses_object).collect_vec(),
                "streak": streak_object(mastermind.solved),
                "errors": self.errors_array(PuzzleGame::Mastermind),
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
