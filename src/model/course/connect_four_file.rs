//! A step of a Connect Four lesson, as its file has it.

use std::error::Error;

use itertools::Itertools;
use serde::Deserialize;

use super::{ConnectFourPicture, ConnectFourTask, Exercise, Length, Picture, Step, Task};
use crate::coach::connect_four::{Goal, Plan, WinningLine, threat_lines};
use crate::rules::connect_four::{Cell, Column, Game, NotationError, Player, Size};
use crate::solvers::connect_four::Map;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepFile {
    #[serde(default)]
    moves: String,
    #[serde(default)]
    show: Vec<String>,
    map: Option<String>,

    say: Option<String>,
    #[serde(default)]
    play: String,

    ask: Option<String>,
    goal: Option<String>,
    #[serde(default)]
    accept: Vec<usize>,
    idea: Option<String>,
    praise: Option<String>,
    #[serde(default)]
    play_out: bool,
    drill: Option<DrillFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DrillFile {
    side: String,
    lines: usize,
    moves: usize,
}

pub fn read_step(file: StepFile) -> Result<Step, Box<dyn Error>> {
    let mut picture = read_picture(&file.moves, &file.play, &file.show)?;
    if let Some(rows) = &file.map {
        picture.map = Some(Map::parse(&picture.game.position(), rows)?);
    }
    if let Some(words) = file.say {
        return Ok(Step::Page { words, picture: Picture::ConnectFour(picture) });
    }
    let ConnectFourPicture { game, lines, map, .. } = picture;
    let goal = read_goal(&file.goal.ok_or("a step needs `say`, or `ask` and `goal`")?)?;
    let mut player = game.position().to_move();
    let length = match (file.drill, goal) {
        (Some(DrillFile { side, lines, moves }), _) => {
            player = read_player(&side)?;
            Length::Lines { count: lines, moves }
        }
        (None, Goal::WinWithin(_)) => Length::ToTheEnd,
        (None, _) if file.play_out => Length::ToTheEnd,
        (None, _) => Length::OneMove,
    };
    let accepted = file.accept.iter().map(|number| Column::new(number.saturating_sub(1))).collect();
    Ok(Step::Exercise(Exercise {
        ask: file.ask.ok_or("an exercise needs `ask`")?,
        praise: file.praise,
        idea: file.idea.ok_or("an exercise needs `idea`")?,
        task: Task::ConnectFour(ConnectFourTask {
            game,
            player,
            goal,
            length,
            accepted,
            lines,
            map,
        }),
    }))
}

fn read_game(moves: &str) -> Result<Game, NotationError> {
    Game::parse(Size::STANDARD, if moves.is_empty() { "-" } else { moves })
}

fn read_goal(text: &str) -> Result<Goal, Box<dyn Error>> {
    Ok(match text.split_whitespace().collect_vec()[..] {
        ["win"] => Goal::Win,
        ["win", "in", moves] => Goal::WinWithin(moves.parse()?),
        ["survive", moves] => Goal::Survive(moves.parse()?),
        ["hold"] => Goal::Hold,
        ["best"] => Goal::Best,
        _ => return Err(format!("there is no goal \"{text}\"").into()),
    })
}

fn read_picture(
    moves: &str,
    play: &str,
    show: &[String],
) -> Result<ConnectFourPicture, Box<dyn Error>> {
    let whole = read_game(&format!("{moves}{play}"))?;
    let game = read_game(moves)?;
    let played = whole.moves()[game.moves().len()..].to_vec();
    let mut picture = ConnectFourPicture { game, played, lines: Vec::new(), map: None };
    for item in show {
        match item.split_whitespace().collect_vec()[..] {
            ["plan"] => {
                let plan = Plan::of(&picture.game.position()).ok_or("the position has no plan")?;
                picture.lines.extend(plan.lines());
                picture.map = Some(plan.map());
            }
            ["threats"] => picture.lines.extend(threat_lines(&picture.game.position())),
            [player, from, to] => picture.lines.push(read_line(player, from, to)?),
            _ => return Err(format!("\"{item}\" cannot be shown").into()),
        }
    }
    Ok(picture)
}

fn read_player(name: &str) -> Result<Player, String> {
    let player = Player::BOTH.into_iter().find(|player| player.to_string() == name);
    player.ok_or(format!("\"{name}\" is neither red nor yellow"))
}

/// The line between two cells such as `a1` and `d4`.
fn read_line(player: &str, from: &str, to: &str) -> Result<WinningLine, String> {
    let is_named = |cell: &Cell, name: &str| {
        name == format!("{}{}", char::from(b'a' + cell.column.index() as u8), cell.row + 1)
    };
    let has_these_ends = |line: &WinningLine| {
        let [first, last] = &line.ends();
        is_named(first, from) && is_named(last, to) || is_named(first, to) && is_named(last, from)
    };
    let line = WinningLine::all(Size::STANDARD.into(), read_player(player)?).find(has_these_ends);
    line.ok_or(format!("{from} and {to} are not the ends of a line of four"))
}
