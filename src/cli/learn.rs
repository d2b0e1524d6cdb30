//! `pegfall learn`.

use std::io::{self, Write};

use serde_json::json;

use super::{Failure, Shared, play};
use crate::app::Launch;
use crate::model::Lesson;
use crate::rules::words::quoted;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall learn --list
  pegfall learn double-threats";

#[derive(clap::Args)]
pub(super) struct Args {
    /// The lesson to open, by its name in the list, its title or its idea
    #[arg(value_name = "LESSON")]
    words: Vec<String>,
    /// Print a line for each lesson: LESSON GAME EXERCISES TITLE
    #[arg(long, conflicts_with = "words")]
    list: bool,
}

pub(super) fn run(args: Args, shared: &Shared) -> Result<(), Failure> {
    if args.list {
        return list(shared.json);
    }
    if args.words.is_empty() {
        return play::run(Launch::Learn(None), shared);
    }
    let name = args.words.join(" ");
    let lesson = Lesson::named(&name).ok_or_else(|| {
        Failure::message(format!("there is no lesson {}: see pegfall learn --list", quoted(&name)))
    })?;
    play::run(Launch::Learn(Some(lesson)), shared)
}

fn list(as_json: bool) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for lesson in Lesson::all() {
        let Lesson { name, title, summary, .. } = lesson;
        let game = lesson.game.command();
        let exercises = lesson.exercises().count();
        if as_json {
            let ideas: Vec<&str> = lesson.topics.iter().map(|topic| topic.name()).collect();
            let object = json!({
                "lesson": name, "game": game, "exercises": exercises,
                "title": title, "summary": summary, "ideas": ideas,
            });
            writeln!(out, "{object}")?;
        } else {
            writeln!(out, "{name} {game} {exercises} {title}")?;
        }
    }
    Ok(())
}
