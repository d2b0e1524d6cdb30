//! What a day's plan needs to know of the player: what they play, what is due, and what they did.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use super::{Activity, Focus, Part};
use crate::model::{
    Answer, CardSet, Deck, DueDates, Kind, Ladder, Lesson, MissedPuzzle, Mode, Moment, Play,
    Purpose, PuzzleGame, PuzzleLog, PuzzleResult, Record, Subject,
};
use crate::rules::mastermind::{Preset, Rules};

/// So many of the latest games and puzzles tell which games someone plays.
const LATELY: usize = 20;
/// A game with less than one in so many of those was only tried.
const LEAST_SHARE: usize = 5;
/// Whoever is to play this level has no use for the course's first lessons.
const PAST_THE_BASICS_FROM: u8 = 4;
const BASIC_LESSONS: usize = 3;
const PRESETS_BY_LEVEL: [Preset; 3] = [Preset::Starter, Preset::Classic, Preset::Super];

/// Making one goes through all that is stored. Asking it anything is quick.
pub struct Learner {
    /// The day of the sitting, which may run past midnight.
    pub day: Date,
    pub ladder: Ladder,
    /// The rules of the game of Mastermind to play next.
    pub code_rules: Rules,
    pub puzzles: PuzzleLog,
    pub missed: Vec<MissedPuzzle>,
    /// The day's answers to drills, and whether each was passed.
    pub drills_answered: Vec<(Moment, bool)>,
    /// The day's finished games against the computer, the latest first, each with its drills.
    pub played: Vec<(Record, Vec<Moment>)>,
    today: Date,
    due_dates: DueDates,
    cards: Vec<Cards>,
    /// How many exercises of each lesson are solved.
    solved: HashMap<&'static str, usize>,
    /// The game of each of the latest games and puzzles, the latest first.
    lately: Vec<PuzzleGame>,
    /// The games that were played or tried before the day.
    known: Vec<PuzzleGame>,
}

/// A set of cards that has been begun.
struct Cards {
    set: CardSet,
    name: String,
    due: usize,
    /// Whether each of the day's answers was right. That to a new card is none of them.
    answers: Vec<bool>,
}

/// How far a part has come.
pub enum Outcome<'l> {
    Answers { passed: usize, tried: usize, left: usize },
    Puzzle(Option<&'l PuzzleResult>),
    Lesson { solved: usize, total: usize },
    Game(Option<&'l Record>),
}

impl Outcome<'_> {
    pub fn is_done(&self) -> bool {
        match *self {
            Self::Answers { left, .. } => left == 0,
            Self::Puzzle(result) => result.is_some(),
            // One exercise that will not come out must not hold up the course.
            Self::Lesson { solved, total } => solved + 1 >= total,
            Self::Game(record) => record.is_some(),
        }
    }
}

/// Whether it is the player's own game of `game` against the computer, as a sitting ends with.
pub fn is_played_for_practice(record: &Record, game: PuzzleGame) -> bool {
    let is_against_computer = match &record.play {
        Play::ConnectFour(play) => play.against_computer().is_some(),
        play => play.mode() == Some(Mode::Solo),
    };
    is_against_computer && record.purpose == Purpose::Real && game_of(record) == game
}

fn game_of(record: &Record) -> PuzzleGame {
    match record.play.kind() {
        Kind::ConnectFour => PuzzleGame::ConnectFour,
        Kind::Mastermind | Kind::Breaker => PuzzleGame::Mastermind,
    }
}

impl Learner {
    /// `games` come newest first.
    pub fn new(
        games: &[Record],
        ladder: Ladder,
        puzzles: PuzzleLog,
        deck: &Deck,
        day: Date,
        clock: &ZonedDateTime,
    ) -> Self {
        let today = clock.date();
        let is_of_the_day = |date: Date| date == day || date == today;
        let is_today = |time: Timestamp| is_of_the_day(clock.time_zone().to_datetime(time).date());

        let own = games.iter().filter(|record| !record.play.is_of_guests());
        let activity = own.map(|record| (record.updated, game_of(record)));
        let activity = activity.chain(puzzles.all().map(|it| (it.started, it.level.game())));
        let activity = activity.sorted_by_key(|&(time, _)| Reverse(time)).collect_vec();
        let earlier = activity.iter().filter(|&&(time, _)| !is_today(time));

        let answers = deck.review_logs.iter().flat_map(|review_log| &review_log.answers);
        let answers = answers.filter(|answer| is_of_the_day(answer.day)).collect_vec();
        let drill = |answer: &&Answer| Some((deck.moment(&answer.subject)?.clone(), answer.passed));
        let with_drills = |record: &Record| {
            let drills = deck.games.get(&record.id).map(|drills| drills.moments.clone());
            (record.clone(), drills.unwrap_or_default())
        };
        let played = games.iter().filter(|it| {
            it.is_finished() && is_today(it.updated) && is_played_for_practice(it, game_of(it))
        });
        Self {
            day,
            ladder,
            code_rules: code_rules_after(games),
            missed: puzzles.missed(clock),
            drills_answered: answers.iter().filter_map(drill).collect(),
            played: played.map(with_drills).collect(),
            today,
            due_dates: deck.due_dates(today),
            cards: begun_cards(deck, &answers, today),
            solved: Lesson::all().iter().map(|it| (&*it.name, deck.solved(it).len())).collect(),
            lately: activity.iter().take(LATELY).map(|&(_, game)| game).collect(),
            known: earlier.map(|&(_, game)| game).unique().collect(),
            puzzles,
        }
    }

    pub fn outcome(&self, part: &Part) -> Outcome<'_> {
        match part.activity {
            Activity::Daily(game) => {
                let on = |day| self.puzzles.daily(game, day);
                Outcome::Puzzle(on(self.day).or_else(|| on(self.today)))
            }
            Activity::Lesson(lesson) => self.outcome_of_lesson(lesson),
            Activity::Game(game) => {
                let mut records = self.played.iter().map(|(record, _)| record);
                Outcome::Game(records.find(|record| game_of(record) == game))
            }
            _ => {
                let (due, answers) = self.pile(&part.activity);
                let passed = answers.iter().filter(|&&is_passed| is_passed).count();
                let left = part.count.saturating_sub(answers.len()).min(due);
                Outcome::Answers { passed, tried: answers.len(), left }
            }
        }
    }

    pub fn name_of(&self, set: &CardSet) -> Option<&str> {
        self.cards.iter().find(|cards| cards.set == *set).map(|cards| &*cards.name)
    }

    pub fn is_new_to(&self, game: PuzzleGame) -> bool {
        !self.known.contains(&game)
    }

    pub fn missed_and_due(&self, game: PuzzleGame) -> impl Iterator<Item = &MissedPuzzle> {
        self.missed.iter().filter(move |it| it.game() == game && it.is_due(self.today))
    }

    /// The missed puzzles that were tried on the day, for the first time or again.
    pub fn missed_and_tried(&self) -> impl Iterator<Item = &MissedPuzzle> {
        self.missed.iter().filter(|it| it.day == self.day || it.day == self.today)
    }

    /// Both for someone who has yet to play either.
    pub(super) fn usual_focus(&self) -> Focus {
        let is_played = |game: PuzzleGame| {
            let has_begun = |it: &Lesson| it.game == game && self.solved[&*it.name] > 0;
            match self.lately.iter().filter(|&&it| it == game).count() {
                _ if self.lately.is_empty() => Lesson::all().iter().any(has_begun),
                count => count * LEAST_SHARE >= self.lately.len(),
            }
        };
        let played = PuzzleGame::BOTH.into_iter().filter(|&game| is_played(game));
        played.exactly_one().map_or(Focus::Both, Focus::Only)
    }

    pub(super) fn latest_game(&self) -> PuzzleGame {
        self.lately.first().copied().unwrap_or(PuzzleGame::ConnectFour)
    }

    pub(super) fn next_lesson(&self, game: PuzzleGame) -> Option<&'static Lesson> {
        let knows_the_basics = game == PuzzleGame::ConnectFour
            && self.ladder.next_level().number() >= PAST_THE_BASICS_FROM;
        let course = Lesson::all().iter().filter(|lesson| lesson.game == game);
        let mut course = course.skip(if knows_the_basics { BASIC_LESSONS } else { 0 });
        course.find(|lesson| !self.outcome_of_lesson(lesson).is_done())
    }

    pub(super) fn card_sets(&self) -> impl Iterator<Item = CardSet> {
        self.cards.iter().map(|cards| cards.set.clone())
    }

    /// How many of a pile's items fall on the day, answered or not.
    pub(super) fn of_the_day(&self, activity: &Activity) -> usize {
        let (due, answers) = self.pile(activity);
        due + answers.len()
    }

    fn outcome_of_lesson(&self, lesson: &Lesson) -> Outcome<'_> {
        Outcome::Lesson { solved: self.solved[&*lesson.name], total: lesson.exercises().count() }
    }

    /// How many are due, and whether each of the day's answers was right.
    fn pile(&self, activity: &Activity) -> (usize, Vec<bool>) {
        match *activity {
            Activity::Drills(game) => {
                let own = self.drills_answered.iter().filter(|(it, _)| it.turns.game() == game);
                (self.due_dates.due(game, self.today), own.map(|&(_, passed)| passed).collect())
            }
            Activity::Cards(ref set) => {
                let cards = self.cards.iter().find(|cards| cards.set == *set);
                cards.map(|cards| (cards.due, cards.answers.clone())).unwrap_or_default()
            }
            Activity::Missed(game) => {
                let own = self.missed_and_tried().filter(|it| it.game() == game);
                let answers = own.filter(|it| it.has_come_back()).map(|it| it.latest.is_clean());
                (self.missed_and_due(game).count(), answers.collect())
            }
            Activity::Daily(_) | Activity::Lesson(_) | Activity::Game(_) => (0, Vec::new()),
        }
    }
}

fn begun_cards(deck: &Deck, answers: &[&Answer], today: Date) -> Vec<Cards> {
    let begun = deck.card_lists().filter(|list| deck.has_begun(&list.set));
    let cards = begun.map(|list| {
        let was_due = |answer: &&&Answer| {
            matches!(&answer.subject, Subject::Card { set, lapse, .. }
                if *set == list.set && (answer.round > 1 || lapse.is_some()))
        };
        Cards {
            set: list.set.clone(),
            name: list.name.to_string(),
            due: deck.progress(&list.set, today).due,
            answers: answers.iter().filter(was_due).map(|answer| answer.passed).collect(),
        }
    });
    cards.collect()
}

/// The rules of the latest code. Three good games at a preset step up, and two failures step down.
fn code_rules_after(games: &[Record]) -> Rules {
    let codes = games.iter().filter(|it| is_played_for_practice(it, PuzzleGame::Mastermind));
    let latest = codes.filter(|record| record.is_finished()).take(3).collect_vec();
    let Some(rules) = latest.first().and_then(|record| record.play.code_rules()) else {
        return PRESETS_BY_LEVEL[0].rules();
    };
    let are_all = |count: usize, is_so: &dyn Fn(&Record) -> bool| {
        let alike = latest.iter().take(count).filter(|it| it.play.code_rules() == Some(rules));
        alike.filter(|record| is_so(record)).count() == count
    };
    let is_good = |record: &Record| {
        record.is_success() == Some(true)
            && !record.aids.any()
            && record.play.turns() <= rules.size().pegs() + 2
    };
    let step = isize::from(are_all(3, &is_good))
        - isize::from(are_all(2, &|record| record.is_success() == Some(false)));
    let level = PRESETS_BY_LEVEL.iter().position(|&preset| rules.preset() == Some(preset));
    let preset = level.and_then(|level| PRESETS_BY_LEVEL.get(level.checked_add_signed(step)?));
    preset.map_or(rules, |preset| preset.rules().in_variant_of(rules))
}
