//! `pegfall stats --against`: an opponent's page.

use itertools::Itertools;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::{errors_in_words, results_in_words, row};
use crate::cli::history;
use crate::model::{Habits, Opening, Results, Rivalry};
use crate::rules::words::grouped;

/// How many games, openings and repeated moves the text lists. JSON has them all.
const LISTED: usize = 10;
const REPEATS_LISTED: usize = 3;

pub fn lines(rivalry: &Rivalry) -> Vec<String> {
    let Rivalry { opponent, games, openings, habits, .. } = rivalry;
    let mut lines = vec![
        format!("Against {}", opponent.name),
        row("Games", grouped(games.len() as u64)),
        row("Score", results_in_words(opponent.results)),
    ];
    let mut section = |title: &str, rows: Vec<String>| {
        if !rows.is_empty() {
            lines.extend([String::new(), title.to_owned()].into_iter().chain(rows));
        }
    };
    let opening = |it: &Opening| {
        let words = format!("column {}: {}", it.words(), results_in_words(it.results));
        row(&format!("As {}", it.color()), words)
    };
    section(
        "Their openings, and your results",
        openings.iter().take(LISTED).map(opening).collect(),
    );
    for (title, habits) in ["You", opponent.name.as_str()].into_iter().zip(habits) {
        let mut rows = vec![row("Errors", errors_in_words(habits.errors.iter()))];
        rows.extend(habits.repeated_in_words().take(REPEATS_LISTED).map(|it| row("Same move", it)));
        rows.extend(habits.codes_in_words().map(|words| row("Broke", words)));
        section(title, if games.is_empty() { Vec::new() } else { rows });
    }
    let zone = TimeZone::system();
    let latest = games.iter().take(LISTED).map(|it| format!("  {}", history::line(it, &zone)));
    section("Latest games", latest.collect());
    lines
}

pub fn object(rivalry: &Rivalry) -> Value {
    let Rivalry { opponent, games, openings, habits: [own, theirs], .. } = rivalry;
    let opening = |it: &Opening| {
        let fields = json!({
            "color": it.color().to_string(),
            "rules": it.rules.to_string(),
            "moves": it.after.into_iter().chain([it.first]).map(|made| made.symbol()).join(""),
        });
        with_results(fields, it.results)
    };
    let fields = json!({
        "name": opponent.name.as_str(),
        "games": games.iter().map(history::object).collect_vec(),
        "openings": openings.iter().map(opening).collect_vec(),
        "you": habits_object(own),
        "they": habits_object(theirs),
    });
    with_results(fields, opponent.results)
}

pub fn with_results(mut object: Value, Results { won, drawn, lost, .. }: Results) -> Value {
    (object["won"], object["drawn"], object["lost"]) = (won.into(), drawn.into(), lost.into());
    object
}

fn habits_object(Habits { errors, repeated, codes }: &Habits) -> Value {
    let repeated =
        repeated.iter().map(|(game, count)| json!({ "moves": game.to_string(), "count": count }));
    json!({
        "errors": super::errors_array(errors.iter()),
        "repeated": repeated.collect_vec(),
        "codes": codes,
    })
}
