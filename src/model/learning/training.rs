//! One way through a lesson or a sitting of drills or cards, in either game.

use std::collections::BTreeSet;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use rand::CryptoRng;
use rand::RngExt;

use super::cards::{Card, NEW_A_DAY, Progress};
use super::deck::Deck;
use super::drills::Drill;
use super::schedule::{Answer, CardSet, ReviewLog, Solved, Subject};
use super::scheduler::Scheduler;
use crate::model::{Exercise, Lesson, PuzzleGame, Step, Topic};
use crate::rules::SeededRng;
use crate::rules::connect_four::Game;
use crate::solvers::connect_four::Map;

/// The most drills, or cards that are not new, that are asked in a row.
const BATCH: usize = 10;

pub struct Training {
    pub source: Source,
    /// Whether it leads on to no other lesson or sitting.
    pub is_alone: bool,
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
    /// What each step is of. There is at least one.
    Sitting(Pile, Vec<Item>),
    /// One position, to be won with its map and then without. Nothing of it is stored.
    Win,
}

/// What a sitting was drawn from, and the next one would be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pile {
    Drills(PuzzleGame),
    Cards(CardSet),
}

pub enum Item {
    Drill(Box<Drill>),
    /// A new card, while it is shown or rehearsed.
    Preview(Card),
    Card(Card),
}

impl Item {
    /// What an answer to it is logged as, and its round. `None` if none counts.
    fn next_answer(&self, today: Date) -> Option<(Subject, u32)> {
        let (subject, rounds) = match self {
            Self::Drill(drill) if !drill.is_due(today) => return None,
            Self::Drill(drill) => {
                let Drill { game, moment, rounds, .. } = &**drill;
                (Subject::Drill { game: game.clone(), turn: moment.turns.number() }, rounds)
            }
            Self::Card(Card { set, face, lapse, rounds, .. }) => {
                let (set, moves, lapse) = (set.clone(), face.game.clone(), lapse.clone());
                (Subject::Card { set, moves, lapse }, rounds)
            }
            Self::Preview(_) => return None,
        };
        Some((subject, rounds.saturating_add(1)))
    }
}

impl Training {
    pub fn of_lesson(lesson: &'static Lesson) -> Self {
        Self::new(Source::Lesson(lesson), lesson.steps.clone())
    }

    pub fn of_win(game: &Game, map: Map) -> Self {
        let steps = [Some(map), None].map(|map| Step::Exercise(Exercise::of_win(game, map)));
        Self::new(Source::Win, steps.to_vec())
    }

    /// A lesson that was left halfway goes on at its first open exercise. Any other starts over.
    pub fn resuming(lesson: &'static Lesson, deck: &Deck) -> Self {
        let mut training = Self::of_lesson(lesson);
        training.recall(deck);
        let first_open = training.open_exercises().next();
        training.place = first_open.filter(|_| !training.solved.is_empty()).unwrap_or(0);
        training
    }

    /// The next sitting, unless the pile has nothing for today.
    pub fn of_pile(
        deck: &Deck,
        pile: &Pile,
        clock: &ZonedDateTime,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let Pile::Cards(set) = pile else { return Self::of_due(deck, pile, BATCH, clock, rng) };
        let cards = deck.cards(set);
        let Progress { due, new_today, .. } = Progress::of(set, &cards, clock.date());
        // New cards wait until the backlog fits one sitting.
        let new = waiting(&cards).take(if due > BATCH { 0 } else { new_today }).cloned();
        Self::of_cards(set, due_cards(&cards, clock.date(), rng).take(BATCH).chain(new).collect())
    }

    /// At `most` so many of the drills or cards that are due, if any is. Drills that were tried
    /// before come first.
    pub fn of_due(
        deck: &Deck,
        pile: &Pile,
        most: usize,
        clock: &ZonedDateTime,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let today = clock.date();
        match pile {
            Pile::Cards(set) => {
                Self::of_cards(set, due_cards(&deck.cards(set), today, rng).take(most).collect())
            }
            &Pile::Drills(game) => {
                let mut drills = deck.drills();
                drills.retain(|drill| drill.moment.turns.game() == game && drill.is_due(today));
                drills.sort_by_key(|drill| drill.rounds == 0);
                drills.truncate(most);
                Self::of_drills(drills, clock, rng)
            }
        }
    }

    /// More new cards than the day has, for a player who asks.
    pub fn of_new_cards(deck: &Deck, set: &CardSet) -> Option<Self> {
        Self::of_cards(set, waiting(&deck.cards(set)).take(NEW_A_DAY).cloned().collect())
    }

    /// The known cards are asked first. The new ones are all shown before any of them is asked, so
    /// that there is something to remember.
    fn of_cards(set: &CardSet, cards: Vec<Card>) -> Option<Self> {
        let (new, known): (Vec<&Card>, Vec<&Card>) = cards.iter().partition(|card| card.is_new());
        let ask = |card: &&Card| (card.exercise(), Item::Card((*card).clone()));
        let show = |&card: &&Card| {
            let steps = [card.page()].into_iter().chain(card.rehearsal());
            steps.map(|step| (step, Item::Preview(card.clone()))).collect::<Vec<_>>()
        };
        let all = known.iter().map(ask).chain(new.iter().flat_map(show)).chain(new.iter().map(ask));
        Self::of_sitting(Pile::Cards(set.clone()), all.collect())
    }

    fn of_sitting(pile: Pile, steps: Vec<(Step, Item)>) -> Option<Self> {
        let (steps, items): (Vec<Step>, _) = steps.into_iter().unzip();
        (!steps.is_empty()).then(|| Self::new(Source::Sitting(pile, items), steps))
    }

    /// These drills, which are of one game. The answer to one that is not due counts for nothing.
    pub fn of_drills(
        drills: Vec<Drill>,
        clock: &ZonedDateTime,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let pile = Pile::Drills(drills.first()?.moment.turns.game());
        let step = |drill: Drill| {
            let is_mirrored = rng.random::<bool>() && drill.moment.turns.number() > 1;
            (
                Step::Exercise(drill.exercise(is_mirrored, clock.time_zone())),
                Item::Drill(Box::new(drill)),
            )
        };
        Self::of_sitting(pile, drills.into_iter().map(step).collect())
    }

    fn new(source: Source, steps: Vec<Step>) -> Self {
        let (solved, answered) = Default::default();
        Self { source, is_alone: false, steps, place: 0, solved, answered }
    }

    pub fn alone(self) -> Self {
        Self { is_alone: true, ..self }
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
            Source::Sitting(Pile::Drills(game), _) => *game,
            Source::Sitting(Pile::Cards(_), _) | Source::Win => PuzzleGame::ConnectFour,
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
        if let Item::Drill(drill) = self.item()? { Some(drill) } else { None }
    }

    /// The card that is shown or asked.
    pub fn card(&self) -> Option<&Card> {
        if let Item::Preview(card) | Item::Card(card) = self.item()? { Some(card) } else { None }
    }

    /// Whether the step is of a card that is not being asked yet.
    pub fn is_preview(&self) -> bool {
        matches!(self.item(), Some(Item::Preview(_)))
    }

    fn item(&self) -> Option<&Item> {
        if let Source::Sitting(_, items) = &self.source { items.get(self.place) } else { None }
    }

    pub fn topic(&self) -> Option<Topic> {
        match &self.source {
            Source::Lesson(lesson) => lesson.topics.first().copied(),
            Source::Sitting(..) | Source::Win => self.drill()?.moment.topic,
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
            Source::Sitting(_, items) if self.answered.insert(self.place) => {
                self.solved.extend(is_solved.then_some(self.place));
                let (subject, round) = items[self.place].next_answer(clock.date())?;
                let answer = Answer { subject, round, day: clock.date(), passed: is_solved };
                Some(scheduler.log(now, rng, |review_log| review_log.answers.push(answer)))
            }
            Source::Win => {
                self.solved.extend(is_solved.then_some(self.place));
                None
            }
            _ => None,
        }
    }
}

/// The cards that have yet to be new, in their order.
fn waiting(cards: &[Card]) -> impl Iterator<Item = &Card> {
    cards.iter().filter(|card| !card.is_scheduled())
}

/// The cards that are due, half of them in a mirror.
fn due_cards(cards: &[Card], today: Date, rng: &mut SeededRng) -> impl Iterator<Item = Card> {
    cards.iter().filter(move |card| card.is_due(today)).map(|card| {
        let is_mirrored = !card.is_new() && rng.random();
        card.mirrored().filter(|_| is_mirrored).unwrap_or_else(|| card.clone())
    })
}
