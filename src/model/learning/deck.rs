//! All that can be asked, and how each drill and card stands.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use jiff::civil::Date;

use super::cards::{Card, CardList, Face, Progress};
use super::drills::{Drill, GameDrills, Moment, Turns, is_between_people};
use super::schedule::{Answer, CardSet, DueDates, Interval, ReviewLog, Subject};
use crate::model::{Id, Lesson, Record, Studies, StudyChange, Topic};
use crate::rules::connect_four::{Game, Player, Position};
use crate::rules::mastermind::{Clue, Rules};
use crate::solvers::connect_four::Repertoire;

/// The drills and the cards, and the logs of the answers to them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// Of every finished game that has been reviewed.
    pub games: BTreeMap<Id, GameDrills>,
    pub review_logs: Vec<ReviewLog>,
    /// Of the studies that are trained.
    pub studies: Vec<CardList>,
}

/// What tells the answers to one drill or card from the others.
#[derive(PartialEq, Eq, Hash)]
enum Key<'s> {
    Drill(&'s Id, usize),
    Study(&'s Id, Position),
    /// A card by its number in this version, which the position and its mirror image both have.
    Repertoire(Player, Option<usize>),
}

impl<'s> Key<'s> {
    fn of(subject: &'s Subject) -> Self {
        match subject {
            Subject::Drill { game, turn } => Self::Drill(game, *turn),
            Subject::Card { set, moves, .. } => Self::of_card(set, moves),
        }
    }

    fn of_card(set: &'s CardSet, moves: &Game) -> Self {
        match set {
            CardSet::Study(id) => Self::Study(id, moves.position()),
            &CardSet::Repertoire(side) => {
                Self::Repertoire(side, Repertoire::of(side).find(&moves.position()))
            }
        }
    }
}

/// What a drill shows. The same one can come from several games.
#[derive(PartialEq, Eq, Hash)]
enum Question<'t> {
    ConnectFour(Position),
    Mastermind(Rules, &'t [Clue]),
}

impl<'t> Question<'t> {
    fn of(turns: &'t Turns) -> Self {
        let earlier = turns.number() - 1;
        match turns {
            Turns::ConnectFour(game) => Self::ConnectFour(game.truncated(earlier).position()),
            Turns::Mastermind(rules, clues) => Self::Mastermind(*rules, &clues[..earlier]),
        }
    }
}

impl Deck {
    pub fn new(games: Vec<GameDrills>, review_logs: Vec<ReviewLog>) -> Self {
        let games = games.into_iter().map(|game| (game.id.clone(), game)).collect();
        Self { games, review_logs, studies: Vec::new() }
    }

    pub fn with_studies(self, studies: &Studies) -> Self {
        Self { studies: studies.all().iter().filter_map(CardList::of_study).collect(), ..self }
    }

    pub(super) fn follow(&mut self, change: &StudyChange) {
        self.studies.retain(|list| list.set != CardSet::Study(change.id().clone()));
        self.studies.extend(change.after.as_ref().and_then(CardList::of_study));
    }

    pub fn card_lists(&self) -> impl Iterator<Item = &CardList> {
        Player::BOTH.map(CardList::of_repertoire).into_iter().chain(&self.studies)
    }

    pub fn card_list(&self, set: &CardSet) -> Option<&CardList> {
        self.card_lists().find(|list| list.set == *set)
    }

    /// The cards of a set, in the order in which they are taught.
    pub fn cards(&self, set: &CardSet) -> Vec<Card> {
        self.card_list(set).map(|list| self.cards_in(list, &self.answers())).unwrap_or_default()
    }

    pub fn progress(&self, set: &CardSet, today: Date) -> Progress {
        Progress::of(set, &self.cards(set), today)
    }

    fn cards_in(&self, list: &CardList, answers: &HashMap<Key, Vec<&Answer>>) -> Vec<Card> {
        let departures = self.departures(&list.set);
        let card = |face: &Arc<Face>| {
            let key = Key::of_card(&list.set, &face.game);
            let own = answers.get(&key).map_or(&[][..], Vec::as_slice);
            let is_open = |game: &&Id| !own.iter().any(|answer| answer.lapse() == Some(game));
            let lapse = departures.get(&key).copied().filter(is_open).cloned();
            Card {
                set: list.set.clone(),
                face: face.clone(),
                rounds: own.last().map_or(0, |answer| answer.round),
                interval: if lapse.is_some() { Interval::Over } else { Interval::after(own) },
                is_known: lapse.is_none() && own.last().is_some_and(|answer| answer.passed),
                since: own.first().map(|answer| answer.day),
                lapse,
            }
        };
        list.faces.iter().map(card).collect()
    }

    /// Whether the player has been asked any card of the set.
    pub fn has_begun(&self, set: &CardSet) -> bool {
        self.first_log_of(set).is_some()
    }

    fn first_log_of(&self, wanted: &CardSet) -> Option<&Id> {
        let is_of_set =
            |it: &Answer| matches!(&it.subject, Subject::Card { set, .. } if set == wanted);
        let logs = self.review_logs.iter().filter(|log| log.answers.iter().any(is_of_set));
        logs.map(|log| &log.id).min()
    }

    /// The latest game that left a repertoire at each card. Ids sort by age, and games from before
    /// the first card cannot have left what the player had not begun.
    fn departures<'d>(&'d self, set: &'d CardSet) -> HashMap<Key<'d>, &'d Id> {
        let (&CardSet::Repertoire(side), Some(begun)) = (set, self.first_log_of(set)) else {
            return HashMap::new();
        };
        let departure = |(id, game): (&'d Id, &GameDrills)| {
            let card = game.card_left.as_ref().filter(|card| card.position().to_move() == side)?;
            Some((Key::of_card(set, card), id))
        };
        self.games.range(begun..).filter_map(departure).collect()
    }

    /// Every drill, from the latest game back. A position that went wrong again starts afresh, as
    /// the drill of its latest game.
    pub fn drills(&self) -> Vec<Drill> {
        let drill =
            |(game, moment, rounds, interval): (&GameDrills, &Moment, u32, Interval)| Drill {
                game: game.id.clone(),
                played: game.played,
                moment: moment.clone(),
                rounds,
                interval,
            };
        self.standings().map(drill).collect()
    }

    /// The drill that asks each of these moments, and how many of them it stands for. A moment that
    /// is no drill is never due.
    pub fn drills_at<'m>(
        &self,
        moments: impl Iterator<Item = (&'m Record, &'m Moment)>,
    ) -> Vec<(Drill, usize)> {
        let moments = moments.collect_vec();
        let counts = moments.iter().counts_by(|(_, moment)| Question::of(&moment.turns));
        let all = self.drills();
        let drills: HashMap<_, _> =
            all.iter().map(|it| (Question::of(&it.moment.turns), it)).collect();
        let drill = |&(record, moment): &(&Record, &Moment)| {
            let question = Question::of(&moment.turns);
            let drill =
                drills.get(&question).map(|&drill| drill.clone()).unwrap_or_else(|| Drill {
                    game: record.id.clone(),
                    played: record.updated,
                    moment: moment.clone(),
                    rounds: 0,
                    interval: Interval::ForGood,
                });
            (drill, counts[&question])
        };
        moments.iter().unique_by(|(_, moment)| Question::of(&moment.turns)).map(drill).collect()
    }

    pub fn due_dates(&self, today: Date) -> DueDates {
        let mut due_dates = DueDates::default();
        for (_, moment, _, interval) in self.standings() {
            due_dates.add(moment.turns.game(), interval, today);
        }
        due_dates
    }

    /// Whether nothing is left for a review to add: neither drills here, nor the game's accuracy.
    pub fn has_whole_review_of(&self, game: &Record) -> bool {
        // Earlier versions kept no errors of the opponent.
        let is_whole = |drills: &GameDrills| drills.others.is_some() || !is_between_people(game);
        !game.is_finished()
            || (self.games.get(&game.id).is_some_and(is_whole) && !game.lacks_review())
    }

    /// How many key moments turned on each idea, the commonest first.
    pub fn errors(&self) -> Vec<(Topic, u32)> {
        let moments = self.games.values().flat_map(|game| &game.moments);
        Topic::counted(moments.filter_map(|moment| moment.topic))
    }

    /// What the drill that is `subject` asks.
    pub fn moment(&self, subject: &Subject) -> Option<&Moment> {
        let Subject::Drill { game, turn } = subject else { return None };
        self.games.get(game)?.moments.iter().find(|moment| moment.turns.number() == *turn)
    }

    /// The numbers, from 1, of the lesson's exercises that were solved.
    pub fn solved(&self, lesson: &Lesson) -> BTreeSet<usize> {
        let all = self.review_logs.iter().flat_map(|review_log| &review_log.solved);
        let numbers = all.filter(|it| it.lesson == lesson.name).map(|it| it.exercise);
        let exercises = 1..=lesson.exercises().count();
        numbers.filter(|number| exercises.contains(number)).collect()
    }

    /// Each drill's game and moment, the round of its latest answer, and its interval.
    fn standings(&self) -> impl Iterator<Item = (&GameDrills, &Moment, u32, Interval)> {
        let answers = self.answers();
        let mut seen = HashSet::new();
        let games = self.games.values().sorted_by_key(|game| Reverse(game.played));
        let moments = games.flat_map(|game| game.moments.iter().map(move |moment| (game, moment)));
        moments.filter(move |&(_, moment)| seen.insert(Question::of(&moment.turns))).map(
            move |(game, moment)| {
                let own = answers.get(&Key::Drill(&game.id, moment.turns.number()));
                let own = own.map_or(&[][..], Vec::as_slice);
                (game, moment, own.last().map_or(0, |answer| answer.round), Interval::after(own))
            },
        )
    }

    /// The answers to each drill and card, in order. Where two running copies both answered one round, it
    /// counts once, and as failed if either failed.
    fn answers(&self) -> HashMap<Key<'_>, Vec<&Answer>> {
        let all = self.review_logs.iter().flat_map(|review_log| &review_log.answers);
        let mut by_subject = all.into_group_map_by(|&answer| Key::of(&answer.subject));
        for answers in by_subject.values_mut() {
            answers.sort_by_key(|answer| (answer.round, answer.passed));
            answers.dedup_by_key(|answer| answer.round);
        }
        by_subject
    }
}
