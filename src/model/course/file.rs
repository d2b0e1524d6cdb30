//! What every lesson's file holds.

use std::error::Error;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::step::Step;
use super::{Lesson, connect_four_file, mastermind_file};
use crate::model::{PuzzleGame, Topic};

type Fault = Box<dyn Error>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile<S> {
    title: String,
    summary: String,
    rule: String,
    #[serde(default)]
    ideas: Vec<String>,
    step: Vec<S>,
}

/// Reads a file that is named as `connect4-04-open-threes.toml` is.
pub fn read(file_name: &str, text: &str) -> Result<Lesson, Fault> {
    match file_name.trim_end_matches(".toml").splitn(3, '-').collect_tuple() {
        Some(("connect4", _, name)) => {
            read_lesson(name, PuzzleGame::ConnectFour, text, connect_four_file::read_step)
        }
        Some(("mastermind", _, name)) => {
            read_lesson(name, PuzzleGame::Mastermind, text, mastermind_file::read_step)
        }
        _ => Err("name it connect4-NUMBER-NAME.toml or mastermind-NUMBER-NAME.toml".into()),
    }
}

fn read_lesson<S: DeserializeOwned>(
    name: &str,
    game: PuzzleGame,
    text: &str,
    read_step: fn(S) -> Result<Step, Fault>,
) -> Result<Lesson, Fault> {
    let LessonFile { title, summary, rule, ideas, step } = toml_edit::de::from_str(text)?;
    let topic = |name: &String| Topic::named(name).ok_or(format!("there is no idea {name}"));
    let topics = ideas.iter().map(topic).try_collect()?;
    let numbered_step = |(step, number): (S, usize)| {
        read_step(step).map_err(|fault| format!("step {number}: {fault}"))
    };
    let steps = step.into_iter().zip(1..).map(numbered_step).try_collect()?;
    Ok(Lesson { name: name.to_owned(), game, title, summary, rule, topics, steps })
}
