//! One drill, with how it stands.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::drills::{Moment, Turns};
use super::schedule::Rest;
use crate::coach::{connect_four, mastermind};
use crate::model::{ConnectFourTask, Exercise, Id, Length, MastermindTask, Task, Topic};
use crate::rules::connect_four::Game;
use crate::rules::mastermind::{Clue, Rules};

#[derive(Clone, Debug)]
pub struct Drill {
    /// The game that it is from, and when that was played.
    pub game: Id,
    pub played: Timestamp,
    pub moment: Moment,
    /// The round of its latest answer, or 0.
    pub rounds: u32,
    pub rest: Rest,
}

impl Drill {
    pub fn exercise(&self, is_mirrored: bool, zone: &TimeZone) -> Exercise {
        // Per-peg answers mark repeated colors from the left, so they have no mirror image.
        let is_per_peg =
            matches!(self.moment.turns, Turns::Mastermind(rules, _) if rules.is_per_peg());
        let is_mirrored = is_mirrored && !is_per_peg;
        let (task, turn) = match &self.moment.turns {
            Turns::ConnectFour(game) => (connect_four_task(game, is_mirrored), "move"),
            Turns::Mastermind(rules, clues) => {
                (mastermind_task(rules.on_screen(), clues, self.moment.topic, is_mirrored), "guess")
            }
        };
        let day = zone.to_datetime(self.played).strftime("%-d %b");
        let mirrored = if is_mirrored { ", in a mirror" } else { "" };
        Exercise {
            ask: format!("Your game of {day}{mirrored}. You went wrong here: find a good {turn}."),
            praise: None,
            idea: self.moment.topic.map_or("", Topic::name).to_owned(),
            task,
        }
    }
}

fn connect_four_task(turns: &Game, is_mirrored: bool) -> Task {
    let mut game = if is_mirrored { turns.mirrored() } else { turns.clone() };
    let played = game.undo().expect("a drill has its wrong move");
    Task::ConnectFour(ConnectFourTask {
        player: game.position().to_move(),
        game,
        goal: connect_four::exercise::Goal::Improve(played),
        length: Length::OneMove,
        accepted: Vec::new(),
        lines: Vec::new(),
    })
}

fn mastermind_task(rules: Rules, turns: &[Clue], topic: Option<Topic>, is_mirrored: bool) -> Task {
    let mut clues = turns[..turns.len() - 1].to_vec();
    for clue in clues.iter_mut().filter(|_| is_mirrored) {
        let backwards: Vec<_> = clue.guess.colors().iter().rev().copied().collect();
        clue.guess = rules.size().code(&backwards).expect("it has the same pegs");
    }
    let hint = topic.map(|topic| topic.rule().to_owned());
    let goal = mastermind::exercise::Goal::Good;
    Task::Mastermind(MastermindTask { rules, clues, goal, secret: None, hint, accepted: 0 })
}
