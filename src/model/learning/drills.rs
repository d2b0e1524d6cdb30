//! The drills that a game gives: the turning point and key moments of the person here, asked again as exercises.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::schedule::Interval;
use crate::coach::Grade;
use crate::coach::connect_four::{self, MoveReview, key_moments, review, turning_points};
use crate::coach::mastermind::{self, review_game};
use crate::model::{
    ConnectFourPlay, ConnectFourTask, Exercise, Id, Length, MastermindPlay, MastermindTask, Play,
    PuzzleGame, Record, ReviewSummary, SideSummary, Task, Topic,
};
use crate::rules::connect_four::{Game, Player, Variant};
use crate::rules::mastermind::{Clue, Rules};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Departure, Repertoire, Solver};

/// A long game can have a mistake at every turn, and the later ones follow from the first.
const MOST_MOMENTS: usize = 3;

/// The drills of one game. They follow from it, and are stored only because a review takes long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameDrills {
    /// The id of the game.
    pub id: Id,
    pub played: Timestamp,
    pub moments: Vec<Moment>,
    /// In Connect Four between two people, the moments that are not the player's own. They are no
    /// drills, but show an opponent's habits.
    pub others: Option<Vec<Moment>>,
    /// The moves of the repertoire's card that the player first went against.
    pub card_left: Option<Game>,
}

/// A turn at which the player went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub turns: Turns,
    pub topic: Option<Topic>,
}

/// A game up to the wrong turn, which is its last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turns {
    ConnectFour(Game),
    Mastermind(Rules, Vec<Clue>),
}

impl Turns {
    pub fn game(&self) -> PuzzleGame {
        match self {
            Self::ConnectFour(_) => PuzzleGame::ConnectFour,
            Self::Mastermind(..) => PuzzleGame::Mastermind,
        }
    }

    /// The number of the wrong turn, from 1.
    pub fn number(&self) -> usize {
        match self {
            Self::ConnectFour(game) => game.moves().len(),
            Self::Mastermind(_, clues) => clues.len(),
        }
    }
}

/// What the review of a finished game found.
pub struct Reviewed {
    /// `None` where the computer did the guessing.
    pub summary: Option<ReviewSummary>,
    pub drills: GameDrills,
}

impl Reviewed {
    /// This takes as long as the review. `None` if that failed, or `stop` was raised.
    pub fn of(record: &Record, solver: &mut Solver, stop: &Stop) -> Option<Self> {
        let (sides, mut moments) = match &record.play {
            Play::ConnectFour(play) => review_connect_four(play, solver, stop)?,
            Play::Mastermind(play) => review_mastermind(play, record.play.graded_rules()?, stop)?,
            Play::Breaker(_) => (Vec::new(), Vec::new()),
        };
        moments.retain(|moment| moment.turns.number() > record.aids.moves_given as usize);
        let (moments, others) = moments.into_iter().partition(|moment| is_own(moment, record));
        let card_left = departure(record).and_then(|(side, departure)| {
            Some(Repertoire::of(side).cards()[departure.advice.card()?].game().clone())
        });
        let has_summary = !sides.is_empty() && record.play.turns() > 0;
        Some(Self {
            summary: has_summary.then_some(ReviewSummary { sides }),
            drills: GameDrills {
                id: record.id.clone(),
                played: record.updated,
                moments,
                others: is_between_people(record).then_some(others),
                card_left,
            },
        })
    }
}

fn is_own(moment: &Moment, record: &Record) -> bool {
    let Play::ConnectFour(play) = &record.play else { return true };
    play.own_color() == Some(Player::BOTH[(moment.turns.number() - 1) % 2])
}

/// Whether it is a game of Connect Four against a named person, whose errors are worth keeping.
pub(super) fn is_between_people(record: &Record) -> bool {
    matches!(record.play, Play::ConnectFour(_)) && record.opponents().next().is_some()
}

/// The side of the one person here, and where they left its repertoire by a move of their own.
pub fn departure(record: &Record) -> Option<(Player, Departure)> {
    let Play::ConnectFour(play) = &record.play else { return None };
    let side = play.own_color()?;
    let departure = Repertoire::of(side).departure(&play.game)?;
    (departure.moves >= record.aids.moves_given as usize).then_some((side, departure))
}

fn review_connect_four(
    play: &ConnectFourPlay,
    solver: &mut Solver,
    stop: &Stop,
) -> Option<(Vec<SideSummary>, Vec<Moment>)> {
    let reviews = review(solver, &play.game, stop, |_| {}).ok()?;
    let side = |player| SideSummary::of_moves(&reviews, player);
    let moment = |review: &MoveReview| Moment {
        turns: Turns::ConnectFour(play.game.truncated(review.number)),
        topic: review.explanation.as_ref().and_then(|it| it.idea).map(Topic::ConnectFour),
    };
    // Drills teach the standard game.
    let is_standard = play.game.rules().variant() == Variant::Standard;
    let people =
        Player::BOTH.into_iter().filter(|&it| is_standard && play.seat(it).level().is_none());
    let moments = people.flat_map(|player| worth_a_drill(&reviews, player));
    Some((Player::BOTH.map(side).to_vec(), moments.map(moment).collect()))
}

/// The player's turning point, unless only a solver could have seen it, their last fault that any
/// beginner could have, and their costliest key moments. What is easiest to see comes first.
fn worth_a_drill(reviews: &[MoveReview], player: Player) -> Vec<&MoveReview> {
    let own = |numbers: Vec<usize>| {
        numbers.into_iter().map(|number| &reviews[number - 1]).filter(|it| it.player == player)
    };
    let turning = own(turning_points(reviews)).filter(|it| !it.is_for_a_solver());
    let plain = reviews.iter().rfind(|it| it.player == player && it.is_plain_to_see());
    let costliest = own(key_moments(reviews)).sorted_by_key(|it| Reverse(it.cost()));
    let mut drills = turning
        .chain(plain)
        .chain(costliest)
        .unique_by(|it| it.number)
        .take(MOST_MOMENTS)
        .collect_vec();
    if drills.is_empty() {
        // Against a strong opponent a game slips away more cheaply than by key moments.
        let is_telling_mistake = |it: &&MoveReview| {
            it.player == player
                && matches!(it.grade, Grade::Mistake | Grade::Blunder)
                && it.depth().is_some()
        };
        drills.extend(reviews.iter().filter(is_telling_mistake).max_by_key(|it| it.cost()));
    }
    drills.sort_by_key(|it| (it.is_for_a_solver(), it.depth().unwrap_or(usize::MAX), it.number));
    drills
}

fn review_mastermind(
    play: &MastermindPlay,
    rules: Rules,
    stop: &Stop,
) -> Option<(Vec<SideSummary>, Vec<Moment>)> {
    let clues = play.game.clues();
    let reviews: Vec<_> = review_game(rules, clues, stop).try_collect().ok()?;
    let side = SideSummary::of_guesses(reviews.iter());
    let moment = |(review, number): (&mastermind::GuessReview, usize)| Moment {
        turns: Turns::Mastermind(rules, clues[..number].to_vec()),
        topic: review.idea().map(Topic::Mastermind),
    };
    // A drill is judged as against a hidden code.
    let gives_drills = play.is_own() && !rules.assumes_the_worst();
    let own = reviews.iter().zip(1..).filter(|(review, _)| gives_drills && review.is_key_moment());
    Some((vec![side], own.take(MOST_MOMENTS).map(moment).collect()))
}

/// One drill, with how it stands.
#[derive(Clone, Debug)]
pub struct Drill {
    /// The game that it is from, and when that was played.
    pub game: Id,
    pub played: Timestamp,
    pub moment: Moment,
    /// The round of its latest answer, or 0.
    pub rounds: u32,
    pub interval: Interval,
}

impl Drill {
    pub fn is_due(&self, today: Date) -> bool {
        self.interval.due(today) == Some(today)
    }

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
    let played = game.undo().and_then(|made| made.column()).expect("a drill has its wrong move");
    Task::ConnectFour(ConnectFourTask {
        player: game.position().to_move(),
        game,
        goal: connect_four::Goal::Improve(played.into()),
        length: Length::OneMove,
        accepted: Vec::new(),
        lines: Vec::new(),
        map: None,
    })
}

fn mastermind_task(rules: Rules, turns: &[Clue], topic: Option<Topic>, is_mirrored: bool) -> Task {
    let mut clues = turns[..turns.len() - 1].to_vec();
    for clue in clues.iter_mut().filter(|_| is_mirrored) {
        let backwards: Vec<_> = clue.guess.colors().iter().rev().copied().collect();
        clue.guess = rules.size().code(&backwards).expect("it has the same pegs");
    }
    let hint = topic.map(|topic| topic.rule().to_owned());
    let goal = mastermind::Goal::Good;
    Task::Mastermind(MastermindTask { rules, clues, goal, secret: None, hint, accepted: 0 })
}
