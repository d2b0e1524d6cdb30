//! The lessons. Each is a file in `assets/lessons`, whose format `docs/learn.md` gives.

mod connect_four_file;
mod mastermind_file;

use std::error::Error;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{PuzzleGame, Topic};
use crate::coach::connect_four::{self, WinningLine};
use crate::coach::mastermind;
use crate::rules::connect_four::{Column, Game, Move, Player};
use crate::rules::mastermind::{Clue, Code, Rules};
use crate::rules::words::is_same_name;
use crate::solvers::connect_four::Map;

/// Each file's name and text, in the order of the names.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

#[derive(Clone, Debug)]
pub struct Lesson {
    /// For commands and files: `open-threes`.
    pub name: String,
    pub game: PuzzleGame,
    pub title: String,
    /// What it is about, in a sentence.
    pub summary: String,
    /// What to take away from it.
    pub rule: String,
    /// The ideas that lead to it.
    pub topics: Vec<Topic>,
    pub steps: Vec<Step>,
}

impl Lesson {
    /// Every lesson, in the order of the course.
    pub fn all() -> &'static [Self] {
        static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let read = |&(name, text): &(&str, &str)| {
                read(name, text).unwrap_or_else(|fault| panic!("lesson {name}: {fault}"))
            };
            FILES.iter().map(read).collect()
        });
        &COURSE
    }

    /// The lesson with this name or title, or on the idea of this name, however it is spaced.
    pub fn named(name: &str) -> Option<&'static Self> {
        let is_named = |text: &str| is_same_name(text, name);
        let lesson = Self::all().iter().find(|it| is_named(&it.name) || is_named(&it.title));
        lesson.or_else(|| Topic::all().find(|topic| is_named(topic.name())).map(Self::on))
    }

    /// The first lesson that teaches `topic`.
    pub fn on(topic: Topic) -> &'static Self {
        let lesson = Self::all().iter().find(|lesson| lesson.topics.contains(&topic));
        lesson.expect("every idea has a lesson")
    }

    /// The lesson on `topic` whose exercises are all for `player`, or else the first on it.
    pub fn for_side(topic: Topic, player: Player) -> &'static Self {
        let is_own =
            |it: &Exercise| matches!(&it.task, Task::ConnectFour(task) if task.player == player);
        let mut lessons = Self::all().iter().filter(|lesson| lesson.topics.contains(&topic));
        lessons.find(|lesson| lesson.exercises().all(is_own)).unwrap_or_else(|| Self::on(topic))
    }

    /// Its place among the lessons of its game, from 1.
    pub fn number(&self) -> usize {
        let of_its_game = Self::all().iter().filter(|lesson| lesson.game == self.game);
        of_its_game.take_while(|lesson| lesson.name != self.name).count() + 1
    }

    /// The lesson of the same game that follows.
    pub fn next(&self) -> Option<&'static Self> {
        Self::all().iter().filter(|lesson| lesson.game == self.game).nth(self.number())
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.steps.iter().filter_map(|step| match step {
            Step::Exercise(exercise) => Some(exercise),
            Step::Page { .. } => None,
        })
    }

    /// The boards of its pages.
    pub fn pictures(&self) -> impl DoubleEndedIterator<Item = &Picture> {
        self.steps.iter().filter_map(|step| match step {
            Step::Page { picture, .. } => Some(picture),
            Step::Exercise(_) => None,
        })
    }
}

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

#[derive(Clone, Debug)]
pub enum Step {
    /// Something to read, beside a board that shows it.
    Page {
        words: String,
        picture: Picture,
    },
    Exercise(Exercise),
}

#[derive(Clone, Debug)]
pub enum Picture {
    ConnectFour(ConnectFourPicture),
    Mastermind(MastermindPicture),
}

#[derive(Clone, Debug)]
pub struct ConnectFourPicture {
    pub game: Game,
    /// Moves that are played out from there.
    pub played: Vec<Move>,
    pub lines: Vec<WinningLine>,
    pub map: Option<Map>,
}

#[derive(Clone, Debug)]
pub struct MastermindPicture {
    pub rules: Rules,
    /// It is covered unless it is given.
    pub secret: Option<Code>,
    pub clues: Vec<Clue>,
    /// The rows that the words speak of, from 0.
    pub marked: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub ask: String,
    /// What is said of the right move. Without it, the coach speaks.
    pub praise: Option<String>,
    /// The name of the idea that it shows.
    pub idea: String,
    pub task: Task,
}

impl Exercise {
    /// Winning `game` against the best defense, by a `map` or without one.
    pub fn of_win(game: &Game, map: Option<Map>) -> Self {
        let ask = match map {
            Some(_) => "Win it: follow the map against the best defense.",
            None => "Win it, without the map.",
        };
        let task = ConnectFourTask {
            game: game.clone(),
            player: game.position().to_move(),
            goal: connect_four::Goal::Win,
            length: Length::ToTheEnd,
            accepted: Vec::new(),
            lines: Vec::new(),
            map,
        };
        Self {
            ask: ask.to_owned(),
            praise: None,
            idea: String::new(),
            task: Task::ConnectFour(task),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Task {
    ConnectFour(ConnectFourTask),
    Mastermind(MastermindTask),
}

#[derive(Clone, Debug)]
pub struct ConnectFourTask {
    pub game: Game,
    pub player: Player,
    pub goal: connect_four::Goal,
    pub length: Length,
    /// The first moves that its author says reach the goal. The solver is the judge.
    pub accepted: Vec<Column>,
    /// What is drawn after the right move. Without any, the coach's lines are.
    pub lines: Vec<WinningLine>,
    /// It is in sight, and each move has to be its move.
    pub map: Option<Map>,
}

/// How far an exercise goes. Each of the player's moves has to reach the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    OneMove,
    /// To the end of the game, against perfect play.
    ToTheEnd,
    /// So many lines of so many moves each, against an ordinary player's replies.
    Lines {
        count: usize,
        moves: usize,
    },
}

#[derive(Clone, Debug)]
pub struct MastermindTask {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub goal: mastermind::Goal,
    /// With one, each right guess is answered, until it is found.
    pub secret: Option<Code>,
    pub hint: Option<String>,
    /// How many first guesses its author says reach the goal. The rules are the judge.
    pub accepted: usize,
}
