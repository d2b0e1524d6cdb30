//! The lessons. Each is a file in `assets/lessons`, whose format `docs/learn.md` gives.

mod connect_four_file;
mod file;
mod mastermind_file;
mod step;

use std::sync::LazyLock;

pub use step::{
    ConnectFourPicture, ConnectFourTask, Exercise, Length, MastermindPicture, MastermindTask,
    Picture, Step, Task,
};

use super::{PuzzleGame, Topic};
use crate::rules::words::is_same_name;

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
                file::read(name, text).unwrap_or_else(|fault| panic!("lesson {name}: {fault}"))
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
