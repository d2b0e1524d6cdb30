//! `pegfall stats`.

use std::io::{self, BufWriter, Write};

use itertools::Itertools;
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::drills::learn_from_every_game;
use super::history::load;
use super::{Failure, Shared};
use crate::model::{Guesses, Ladder, PuzzleGame, Rating, Results, Statistics, Streak, Topic};
use crate::rules::words::counted;
use crate::storage::History;
use crate::terminal;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall stats
  pegfall stats --json | jq .connect4.rating.value
  pegfall connect4 --level \"$(pegfall stats --json | jq .connect4.next_level)\"";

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

pub(super) fn run(shared: &Shared) -> Result<(), Failure> {
    let clock = terminal::clock();
    let history = load()?;
    // The files that cannot be read have just been named.
    let errors = learn_from_every_game(clock.date(), |_| {})?.errors();
    let stats = Stats::of(&history, errors, &clock);
    let text = if shared.json { stats.object().to_string() } else { stats.lines().join("\n") };
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{text}")?;
    Ok(out.flush()?)
}

impl Stats {
    fn of(history: &History, errors: Vec<(Topic, u32)>, clock: &ZonedDateTime) -> Self {
        let log = &history.puzzles;
        let puzzles = |game| Puzzles {
            rating: log.rating(game, clock.timestamp()),
            tried: log.results(game).count(),
            solved: log.results(game).filter(|result| result.solved).count(),
            daily: log.daily_streak(game, clock.date()),
        };
        Self {
            statistics: Statistics::of(&history.games, clock.timestamp()),
            ladder: Ladder::of(&history.games, clock.timestamp()),
            puzzles: PuzzleGame::BOTH.map(puzzles),
            errors,
        }
    }

    fn errors(&self, game: PuzzleGame) -> impl Iterator<Item = &(Topic, u32)> {
        self.errors.iter().filter(move |(topic, _)| topic.game() == game)
    }

    fn errors_line(&self, game: PuzzleGame) -> String {
        let errors =
            self.errors(game).map(|(topic, count)| format!("{count} {}", topic.name())).join(", ");
        row("Errors", if errors.is_empty() { "none yet".to_owned() } else { errors })
    }

    fn errors_array(&self, game: PuzzleGame) -> Value {
        self.errors(game)
            .map(|(topic, count)| json!({ "idea": topic.name(), "count": count }))
            .collect()
    }

    fn lines(&self) -> Vec<String> {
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
        lines.push(self.errors_line(PuzzleGame::ConnectFour));
        lines.extend(self.puzzles[0].lines());

        lines.extend([String::new(), PuzzleGame::Mastermind.name().to_owned()]);
        lines.extend(mastermind.by_size.iter().map(|it| row("Codes", guesses_in_words(it))));
        lines.push(self.errors_line(PuzzleGame::Mastermind));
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
