//! What Today says of each part, and of what was learned.

use itertools::Itertools;

use crate::model::{
    Activity, Focus, Interval, Learner, Model, Moment, Outcome, Part, PuzzleGame, PuzzleLevel,
    Today, Topic, is_played_for_practice, rules_in_words,
};
use crate::rules::words::{counted, listed};
use crate::ui::{Need, text};

pub fn label(part: &Part, plan: &Today, learner: &Learner) -> String {
    let game = part.activity.game();
    let (alone, beside_the_other) = match &part.activity {
        Activity::Cards(set) => return learner.name_of(set).unwrap_or("Cards").to_owned(),
        Activity::Lesson(lesson) => return format!("Lesson: {}", lesson.title),
        Activity::Drills(_) => ("Drills", "Drills"),
        Activity::Missed(_) => ("Missed puzzles", "Missed"),
        Activity::Daily(_) => ("Daily puzzle", "Daily"),
        Activity::Game(_) => ("A game", "Game"),
    };
    if plan.focus == Focus::Only(game) {
        alone.to_owned()
    } else {
        format!("{beside_the_other}: {}", game.name())
    }
}

/// What stands at the end of a part's row: how it went, or else what it holds.
pub fn detail(part: &Part, learner: &Learner, model: &Model) -> String {
    let game = part.activity.game();
    match learner.outcome(part) {
        Outcome::Answers { tried: 0, left: 0, .. } => "none".to_owned(),
        Outcome::Answers { passed, tried, left: 0 } => format!("{passed} of {tried}"),
        Outcome::Puzzle(Some(result)) => if result.solved { "solved" } else { "missed" }.to_owned(),
        Outcome::Game(Some(record)) => record.brief_result().to_lowercase(),
        outcome if part.is_skipped && !outcome.is_done() => "skipped".to_owned(),
        Outcome::Answers { tried: 0, left, .. } => left.to_string(),
        Outcome::Answers { left, .. } => format!("{left} more"),
        Outcome::Lesson { solved: 0, .. } => String::new(),
        Outcome::Lesson { solved, total } => format!("{solved} of {total}"),
        Outcome::Puzzle(None) => match (game, PuzzleLevel::daily(game, learner.day)) {
            (PuzzleGame::ConnectFour, level) => level.to_string(),
            (PuzzleGame::Mastermind, level) => format!("level {}", level.number()),
        },
        Outcome::Game(None) if has_game_waiting(game, model) => "under way".to_owned(),
        Outcome::Game(None) => match (game, learner.code_rules.preset()) {
            (PuzzleGame::ConnectFour, _) => format!("level {}", learner.ladder.next_level()),
            (PuzzleGame::Mastermind, preset) => preset.map_or("", |it| it.name()).to_owned(),
        },
    }
}

fn has_game_waiting(game: PuzzleGame, model: &Model) -> bool {
    let under_way = model.games.under_way();
    under_way.iter().any(|it| is_played_for_practice(it, game) && it.play.turns() > 0)
}

/// What the key bar calls opening a part.
pub fn verb(part: &Part, learner: &Learner, model: &Model) -> &'static str {
    match learner.outcome(part) {
        Outcome::Game(Some(_)) => "review",
        outcome if outcome.is_done() => "open",
        Outcome::Game(None) if has_game_waiting(part.activity.game(), model) => "go on",
        Outcome::Answers { tried: 1.., .. } | Outcome::Lesson { solved: 1.., .. } => "go on",
        _ => "start",
    }
}

/// What a part is, in at most three lines of the smallest screen.
pub fn note(part: &Part, learner: &Learner, model: &Model) -> String {
    let words = match (&part.activity, learner.outcome(part)) {
        (Activity::Drills(_), _) => "Turns at which you went wrong in your own games.",
        (Activity::Cards(_), _) => "Cards that you have learned, before you forget them.",
        (Activity::Missed(_), _) => {
            "A puzzle that you missed comes back until you have solved it cleanly on two days."
        }
        (Activity::Lesson(lesson), _) => &lesson.summary,
        (_, Outcome::Puzzle(Some(result))) => {
            &format!("Today's is {}.", learner.puzzles.standing(result))
        }
        (&Activity::Daily(game), _) if learner.is_new_to(game) => {
            "The same puzzle for everyone today. It can be hard at first, and Tab skips it."
        }
        (Activity::Daily(_), _) => "The same puzzle for everyone today.",
        (_, Outcome::Game(Some(_))) => "Its review shows where the game turned.",
        (&Activity::Game(game), _) if has_game_waiting(game, model) => {
            "Finish the game that you began. Esc then brings you back here."
        }
        (Activity::Game(PuzzleGame::ConnectFour), _) => {
            "The level that should give you an even game. Esc then brings you back here."
        }
        (Activity::Game(PuzzleGame::Mastermind), _) => &format!(
            "Break a code: {}. Esc then brings you back here.",
            rules_in_words(learner.code_rules)
        ),
    };
    words.to_owned()
}

/// What was learned, as paragraphs that each begin with a label.
pub fn learned(plan: &Today, learner: &Learner) -> Vec<(Need, &'static str, String)> {
    let mut said = Vec::new();
    for part in &plan.parts {
        if let (Activity::Lesson(lesson), Outcome::Lesson { solved: 1.., .. }) =
            (&part.activity, learner.outcome(part))
        {
            said.push((Need::Always, "Remember:", lesson.rule.clone()));
        }
    }

    let drills = |has_passed: bool| {
        let answers = learner.drills_answered.iter();
        answers.filter(move |&&(_, passed)| passed == has_passed).map(|(moment, _)| moment)
    };
    let new_drills = learner.played.iter().flat_map(|(_, moments)| moments);
    let new_drills =
        new_drills.filter(|new| !learner.drills_answered.iter().any(|(it, _)| it == *new));
    let (right, wrong) = (ideas(drills(true)), ideas(drills(false).chain(new_drills.clone())));
    let right = right.iter().filter(|topic| !wrong.contains(topic));
    let right = listed(right.map(|topic| topic.title().to_lowercase()), "and");
    let mut gains = Vec::from_iter((!right.is_empty()).then(|| format!("drills on {right}")));
    let cards = plan.parts.iter().map(|part| match (&part.activity, learner.outcome(part)) {
        (Activity::Cards(_), Outcome::Answers { passed, .. }) => passed,
        _ => 0,
    });
    gains.extend(some(cards.sum(), "card", "cards"));
    let mended = learner.missed_and_tried().filter(|it| it.latest.is_clean()).count();
    gains.extend(some(mended, "puzzle that you once missed", "puzzles that you once missed"));
    if !gains.is_empty() {
        said.push((Need::High, "You got right:", gains.join("; ") + "."));
    }
    if let Some(topic) = wrong.first() {
        let words = format!("{}. {}", topic.title().to_lowercase(), topic.rule());
        said.push((Need::High, "Work on:", words));
    }

    if learner.played.iter().any(|(record, _)| record.rated_result().is_some()) {
        let (rating, level) = (&learner.ladder.rating, learner.ladder.next_level());
        said.push((Need::Low, "Rating:", format!("{rating}, with level {level} next.")));
    }
    let to_repeat = learner.missed_and_tried().filter(|it| it.interval != Interval::ForGood);
    let returning = some(drills(false).count() + new_drills.count(), "drill", "drills")
        .into_iter()
        .chain(some(to_repeat.count(), "puzzle", "puzzles"))
        .collect_vec();
    if !returning.is_empty() {
        said.push((Need::Medium, "To come back:", listed(returning, "and") + "."));
    }
    said.into_iter().map(|(need, label, words)| (need, label, text::capitalized(words))).collect()
}

/// The ideas of `moments`, the commonest first.
fn ideas<'m>(moments: impl Iterator<Item = &'m Moment>) -> Vec<Topic> {
    Topic::counted(moments.filter_map(|it| it.topic)).into_iter().map(|(topic, _)| topic).collect()
}

fn some(count: usize, one: &str, many: &str) -> Option<String> {
    (count > 0).then(|| counted(count, one, many))
}
