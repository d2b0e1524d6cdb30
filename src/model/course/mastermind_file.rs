//! A step of a Mastermind lesson, as its file has it.

use std::error::Error;

use itertools::Itertools;
use serde::Deserialize;

use super::{Exercise, MastermindPicture, MastermindTask, Picture, Step, Task};
use crate::coach::mastermind::Goal;
use crate::rules::mastermind::{Code, Rules, Size};

const PEGS: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepFile {
    colors: usize,
    #[serde(default)]
    clues: String,
    secret: Option<String>,

    say: Option<String>,
    #[serde(default)]
    mark: Vec<usize>,

    ask: Option<String>,
    goal: Option<String>,
    #[serde(default)]
    accept: usize,
    idea: Option<String>,
    hint: Option<String>,
    praise: Option<String>,
}

pub fn read_step(file: StepFile) -> Result<Step, Box<dyn Error>> {
    let size = Size::new(PEGS, file.colors, true)?;
    let rules = Rules::from(size);
    let clues = file.clues.split_whitespace().map(|clue| rules.parse_clue(clue)).try_collect()?;
    let secret = file.secret.map(|code| rules.parse_code(&code)).transpose()?;
    if let Some(words) = file.say {
        let marked = file.mark.iter().map(|row| row.saturating_sub(1)).collect();
        let picture = Picture::Mastermind(MastermindPicture { rules, secret, clues, marked });
        return Ok(Step::Page { words, picture });
    }
    let goal = file.goal.ok_or("a step needs `say`, or `ask` and `goal`")?;
    let goal = read_goal(&goal, size, secret)?;
    let secret = secret.filter(|_| !matches!(goal, Goal::Get { .. }));
    let task =
        MastermindTask { rules, clues, goal, secret, hint: file.hint, accepted: file.accept };
    Ok(Step::Exercise(Exercise {
        ask: file.ask.ok_or("an exercise needs `ask`")?,
        praise: file.praise,
        idea: file.idea.ok_or("an exercise needs `idea`")?,
        task: Task::Mastermind(task),
    }))
}

fn read_goal(text: &str, size: Size, secret: Option<Code>) -> Result<Goal, Box<dyn Error>> {
    Ok(match text.split_whitespace().collect_vec()[..] {
        ["get", perfect, other] => Goal::Get {
            secret: secret.ok_or("this goal needs a `secret`")?,
            answer: size.feedback(perfect.parse()?, other.parse()?)?,
        },
        ["fit"] => Goal::Fit,
        ["colors"] => Goal::Colors,
        ["leave", codes] => Goal::Leave(codes.parse()?),
        ["good"] => Goal::Good,
        _ => return Err(format!("there is no goal \"{text}\"").into()),
    })
}
