//! One way through a lesson or a batch of drills, in either game.

use std::collections::BTreeSet;

use jiff::ZonedDateTime;
use rand::CryptoRng;
use rand::RngExt;

use super::Deck;
use super::drills::Drill;
use super::schedule::{Answer, ReviewLog, Solved};
use super::scheduler::Scheduler;
use crate::model::{Lesson, PuzzleGame, Step, Topic};
use crate::rules::SeededRng;

/// The most drills that are asked in a row.
const BATCH: usize = 10;

pub struct Training {
    pub source: Source,
    steps: Vec<Step>,
    /// The step that is shown. One past the last is the closing page.
    place: usize,
    /// The places of the exercises that are solved. A drill is solved only at its first try.
    solved: BTreeSet<usize>,
    /// The places of the drills that have had their first try.
    answered: BTreeSet<usize>,
}

pub enum Source {
    Lesson(&'static Lesson),
    /// One for each step. There is at least one.
    Drills(Vec<Drill>),
}

impl Training {
    pub fn of_lesson(lesson: &'static Lesson) -> Self {
        Self::new(Source::Lesson(lesson), lesson.steps.clone())
    }

    /// A lesson that was left halfway goes on at its first open exercise. Any other starts over.
    pub fn resuming(lesson: &'static Lesson, deck: &Deck) -> Self {
        let mut training = Self::of_lesson(lesson);
        training.recall(deck);
        let first_open = training.open_exercises().next();
        training.place = first_open.filter(|_| !training.solved.is_empty()).unwrap_or(0);
        training
    }

    /// A batch of the drills that are due, if any is. Those that were tried before come first.
    pub fn of_drills(
        deck: &Deck,
        game: PuzzleGame,
        clock: &ZonedDateTime,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let today = clock.date();
        let mut drills = deck.drills();
        drills.retain(|it| it.moment.turns.game() == game && it.interval.due(today) == Some(today));
        drills.sort_by_key(|drill| drill.rounds == 0);
        drills.truncate(BATCH);
        let step = |drill: &Drill| {
            let is_mirrored = rng.random::<bool>() && drill.moment.turns.number() > 1;
            Step::Exercise(drill.exercise(is_mirrored, clock.time_zone()))
        };
        let steps = drills.iter().map(step).collect();
        (!drills.is_empty()).then(|| Self::new(Source::Drills(drills), steps))
    }

    fn new(source: Source, steps: Vec<Step>) -> Self {
        Self { source, steps, place: 0, solved: BTreeSet::new(), answered: BTreeSet::new() }
    }

    /// Marks the exercises that were solved before.
    pub fn recall(&mut self, deck: &Deck) {
        if let Source::Lesson(lesson) = self.source {
            let places = self.exercise_places();
            self.solved.extend(deck.solved(lesson).iter().map(|number| places[number - 1]));
        }
    }

    pub fn game(&self) -> PuzzleGame {
        match &self.source {
            Source::Lesson(lesson) => lesson.game,
            Source::Drills(drills) => drills[0].moment.turns.game(),
        }
    }

    /// `None` on the closing page.
    pub fn step(&self) -> Option<&Step> {
        self.steps.get(self.place)
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn go_to(&mut self, place: usize) {
        self.place = place.min(self.steps.len());
    }

    pub fn is_solved(&self, place: usize) -> bool {
        self.solved.contains(&place)
    }

    pub fn exercise_places(&self) -> Vec<usize> {
        let is_exercise = |&place: &usize| matches!(self.steps[place], Step::Exercise(_));
        (0..self.steps.len()).filter(is_exercise).collect()
    }

    /// The places of the exercises that are not solved.
    pub fn open_exercises(&self) -> impl Iterator<Item = usize> {
        self.exercise_places().into_iter().filter(|&place| !self.is_solved(place))
    }

    /// The number, from 1, of the exercise that is shown.
    pub fn exercise_number(&self) -> Option<usize> {
        Some(self.exercise_places().iter().position(|&place| place == self.place)? + 1)
    }

    /// The drill that is shown.
    pub fn drill(&self) -> Option<&Drill> {
        if let Source::Drills(drills) = &self.source { drills.get(self.place) } else { None }
    }

    pub fn topic(&self) -> Option<Topic> {
        match &self.source {
            Source::Lesson(lesson) => lesson.topics.first().copied(),
            Source::Drills(_) => self.drill()?.moment.topic,
        }
    }

    /// Notes that the exercise was solved, or that it took a hint or a wrong try. Returns the
    /// review log if that is to be stored.
    pub fn note(
        &mut self,
        is_solved: bool,
        scheduler: &mut Scheduler,
        clock: &ZonedDateTime,
        rng: &mut impl CryptoRng,
    ) -> Option<ReviewLog> {
        let now = clock.timestamp();
        let exercise = self.exercise_number()?;
        match &self.source {
            Source::Lesson(lesson) if is_solved && self.solved.insert(self.place) => {
                let solved = Solved { lesson: lesson.name.clone(), exercise };
                Some(scheduler.log(now, rng, |review_log| review_log.solved.push(solved)))
            }
            Source::Drills(drills) if self.answered.insert(self.place) => {
                self.solved.extend(is_solved.then_some(self.place));
                let drill = &drills[self.place];
                let answer = Answer {
                    game: drill.game.clone(),
                    turn: drill.moment.turns.number(),
                    round: drill.rounds.saturating_add(1),
                    day: clock.date(),
                    passed: is_solved,
                };
                Some(scheduler.log(now, rng, |review_log| review_log.answers.push(answer)))
            }
            _ => None,
        }
    }
}
