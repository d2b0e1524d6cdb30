//! One day's sitting of about ten minutes, and how it is planned.
//!
//! Only the plan is stored. How far each part has come follows from the games, results and answers
//! of the day, so what is done on any other screen counts too.

mod learner;

use jiff::civil::Date;

pub use learner::{Learner, Outcome, is_played_for_practice};

use super::{CardSet, Id, Lesson, PuzzleGame};

const SECONDS: u32 = 600;
/// What is due gets this long, however much else there is.
const LEAST_REVIEW_SECONDS: u32 = 180;
/// Of each game. A missed puzzle takes long, and must not crowd out the drills.
const MOST_MISSED: usize = 3;

/// The plan of one day.
#[derive(Clone, Debug)]
pub struct Today {
    pub id: Id,
    pub day: Date,
    pub focus: Focus,
    /// Whether the player chose the focus, which then holds on later days too.
    pub is_chosen: bool,
    pub parts: Vec<Part>,
}

/// The games that a sitting is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Both,
    Only(PuzzleGame),
}

impl Focus {
    pub const ALL: [Self; 3] =
        [Self::Both, Self::Only(PuzzleGame::ConnectFour), Self::Only(PuzzleGame::Mastermind)];

    fn games(self) -> impl Iterator<Item = PuzzleGame> + Clone {
        PuzzleGame::BOTH.into_iter().filter(move |&it| self == Self::Both || self == Self::Only(it))
    }
}

#[derive(Clone, Debug)]
pub struct Part {
    pub activity: Activity,
    /// How many drills, cards or missed puzzles it asks. Of anything else there is one.
    pub count: usize,
    pub is_skipped: bool,
}

#[derive(Clone, Debug)]
pub enum Activity {
    Drills(PuzzleGame),
    Cards(CardSet),
    Missed(PuzzleGame),
    Daily(PuzzleGame),
    Lesson(&'static Lesson),
    Game(PuzzleGame),
}

impl Activity {
    pub fn game(&self) -> PuzzleGame {
        match *self {
            Self::Drills(game) | Self::Missed(game) | Self::Daily(game) | Self::Game(game) => game,
            Self::Cards(_) => PuzzleGame::ConnectFour,
            Self::Lesson(lesson) => lesson.game,
        }
    }

    /// About how long one of it takes.
    fn seconds(&self) -> u32 {
        match self {
            Self::Cards(_) => 10,
            Self::Drills(PuzzleGame::ConnectFour) => 25,
            Self::Drills(PuzzleGame::Mastermind) => 40,
            Self::Missed(_) | Self::Daily(_) => 60,
            Self::Lesson(_) | Self::Game(_) => 180,
        }
    }

    /// Whether a day has room for only one of the two.
    fn is_in_place_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cards(own), Self::Cards(other)) => own == other,
            _ => {
                std::mem::discriminant(self) == std::mem::discriminant(other)
                    && self.game() == other.game()
            }
        }
    }
}

impl Part {
    fn of(activity: Activity, count: usize) -> Self {
        Self { activity, count, is_skipped: false }
    }

    fn seconds(&self) -> u32 {
        self.activity.seconds() * self.count as u32
    }
}

impl Today {
    /// There is one file, which each day's plan replaces.
    pub fn file_id() -> Id {
        Id::of_file("plan.json".as_ref()).expect("it ends in .json")
    }

    /// The plan for the learner's day, after the `last` one that was begun.
    pub fn plan(learner: &Learner, last: Option<&Self>) -> Self {
        let chosen = last.filter(|last| last.is_chosen).map(|last| last.focus);
        let focus = chosen.unwrap_or_else(|| learner.usual_focus());
        // Ten minutes have room for one lesson and one game, so the two games take turns at those.
        let lead = match last.and_then(Self::lead) {
            Some(PuzzleGame::ConnectFour) => PuzzleGame::Mastermind,
            Some(PuzzleGame::Mastermind) => PuzzleGame::ConnectFour,
            None => learner.latest_game(),
        };
        let parts = parts_for(learner, focus, lead);
        Self { id: Self::file_id(), day: learner.day, focus, is_chosen: chosen.is_some(), parts }
    }

    /// Plans the rest of the day for other games. What is done stays.
    pub fn refocus(&mut self, focus: Focus, learner: &Learner) {
        let mut parts = parts_for(learner, focus, self.lead().unwrap_or(learner.latest_game()));
        let mut done = Vec::new();
        for old in self.parts.drain(..) {
            match parts.iter_mut().find(|new| new.activity.is_in_place_of(&old.activity)) {
                Some(new) => *new = old,
                None if learner.outcome(&old).is_done() => done.push(old),
                None => {}
            }
        }
        (self.parts, self.focus, self.is_chosen) = ([done, parts].concat(), focus, true);
    }

    /// The places of the parts that are neither done nor skipped.
    pub fn open_parts(&self, learner: &Learner) -> impl Iterator<Item = usize> {
        let is_open = |part: &Part| !part.is_skipped && !learner.outcome(part).is_done();
        (0..self.parts.len()).filter(move |&place| is_open(&self.parts[place]))
    }

    /// About how long the open parts take.
    pub fn minutes_left(&self, learner: &Learner) -> u32 {
        let seconds = self.open_parts(learner).map(|place| {
            let part = &self.parts[place];
            match learner.outcome(part) {
                Outcome::Answers { left, .. } => part.activity.seconds() * left as u32,
                _ => part.seconds(),
            }
        });
        seconds.sum::<u32>().div_ceil(60)
    }

    /// The game that is to be played.
    fn lead(&self) -> Option<PuzzleGame> {
        let played = self.parts.iter().rfind(|part| matches!(part.activity, Activity::Game(_)));
        played.map(|part| part.activity.game())
    }
}

fn parts_for(learner: &Learner, focus: Focus, lead: PuzzleGame) -> Vec<Part> {
    let lead = if let Focus::Only(game) = focus { game } else { lead };
    let lesson = [lead].into_iter().chain(focus.games()).find_map(|it| learner.next_lesson(it));
    let main = lesson.map(Activity::Lesson).into_iter().chain([Activity::Game(lead)]);
    // The daily puzzle is as hard for everyone, so a newcomer meets it after learning the game.
    let (late, early): (Vec<_>, Vec<_>) =
        focus.games().map(Activity::Daily).partition(|daily| learner.is_new_to(daily.game()));
    let fixed: Vec<Part> =
        early.into_iter().chain(main).chain(late).map(|it| Part::of(it, 1)).collect();

    let room = SECONDS.saturating_sub(fixed.iter().map(Part::seconds).sum());
    [reviews(learner, focus, room.max(LEAST_REVIEW_SECONDS)), fixed].concat()
}

/// Shares out `room` seconds among what is due, an item at a time, so that no pile starves another.
fn reviews(learner: &Learner, focus: Focus, mut room: u32) -> Vec<Part> {
    let cards = learner.card_sets().map(Activity::Cards);
    let cards = cards.filter(|cards| focus.games().any(|game| game == cards.game()));
    let piles =
        focus.games().map(Activity::Drills).chain(cards).chain(focus.games().map(Activity::Missed));
    let mut parts: Vec<Part> = piles.map(|activity| Part::of(activity, 0)).collect();
    loop {
        let mut has_grown = false;
        for part in &mut parts {
            let most = match part.activity {
                Activity::Missed(_) => learner.of_the_day(&part.activity).min(MOST_MISSED),
                _ => learner.of_the_day(&part.activity),
            };
            // Each pile gets one, even if that takes a little longer.
            if part.count < most && (part.count == 0 || part.activity.seconds() <= room) {
                room = room.saturating_sub(part.activity.seconds());
                part.count += 1;
                has_grown = true;
            }
        }
        if !has_grown {
            parts.retain(|part| part.count > 0);
            return parts;
        }
    }
}
