//! Which positions become cards, and how many of them a day brings.

use jiff::ToSpan;
use jiff::tz::TimeZone;
use pegfall::model::{
    CardList, CardSet, Deck, Face, GameChange, Id, Label, Pile, Recall, Reviewed, Scheduler, Step,
    Studies, Study, Training,
};
use pegfall::rules::connect_four::{Annotated, Player, Rules};
use pegfall::rules::seeded_rng;

use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Repertoire, Solver};

use crate::records::{PERSON, computer, connect_four, minute};

fn study(side: Player, text: &str) -> Study {
    let read = Annotated::find(&format!("Study: A\n{text}"), Rules::STANDARD).unwrap().unwrap();
    let id = Id::new(minute(0), &mut rand::rng());
    Study::new(Label { id, name: read.title.unwrap(), side: Some(side) }, read.tree, read.names)
}

/// The moves of each card, with its answer last.
fn cards_of(side: Player, text: &str) -> Vec<String> {
    let list = CardList::of_study(&study(side, text)).unwrap();
    let card = |face: &Face| match face.recall {
        Recall::Move(answer) => format!("{}:{answer}", face.game),
        Recall::Map(_) => panic!("a study has no maps"),
    };
    list.faces.iter().map(|face| card(face)).collect()
}

#[test]
fn a_study_asks_its_first_move_at_each_turn_of_one_side_and_each_position_once() {
    let text = "4 4 (3 6 (5 5 1 (2)) 6 (7 7) 2) (2 2) 4 (1 1 1) 4";
    assert_eq!(cards_of(Player::Red, text), ["-:4", "44:4", "43:6", "4366:2", "4367:7", "42:2"]);
    assert_eq!(cards_of(Player::Yellow, text), ["4:4", "444:4", "441:1"]);
    assert_eq!(
        cards_of(Player::Yellow, "1 (2 4 1 4 3 7) 4 2 4 3 6"),
        ["1:4", "142:4", "14243:6", "2:4"]
    );
    assert_eq!(
        cards_of(Player::Red, "Set up: 4\n4 4 5 5 3 2 (6 2) 6"),
        ["4455:3", "445532:6", "445536:2"]
    );
}

/// A player with one set of cards.
struct Learner {
    scheduler: Scheduler,
    set: CardSet,
}

impl Learner {
    fn new(deck: Deck, set: CardSet) -> Self {
        let mut scheduler = Scheduler::default();
        scheduler.set_deck(deck);
        Self { scheduler, set }
    }

    /// Goes through the next sitting of `day`, and gives a letter for each step: `s` for a card that
    /// is shown, `n` for a new one that is asked, and `k` for a known one.
    fn sit(&mut self, day: i64, wants_more: bool, passes: bool) -> String {
        let clock = (minute(0) + (24 * day).hours()).to_zoned_datetime(TimeZone::UTC);
        let deck = self.scheduler.deck().unwrap();
        let training = match wants_more {
            true => Training::of_new_cards(deck, &self.set),
            false => {
                Training::of_pile(deck, &Pile::Cards(self.set.clone()), &clock, &mut seeded_rng(0))
            }
        };
        let Some(mut training) = training else { return String::new() };
        let mut letters = String::new();
        while let Some(step) = training.step() {
            letters.push(match step {
                Step::Page { .. } => 's',
                Step::Exercise(_) if training.card().unwrap().is_new() => 'n',
                Step::Exercise(_) => 'k',
            });
            training.note(passes, &mut self.scheduler, &clock, &mut rand::rng());
            training.go_to(training.place() + 1);
        }
        letters
    }
}

#[test]
fn five_cards_are_new_in_a_day_unless_more_are_asked_for_and_they_return_as_drills_do() {
    let study =
        study(Player::Red, "4 1 (2 2 1 (2 2) (3 3) 1) (3 3) (4 4) (5 5) (6 6) (7 7) 1 2 (3 3) 2");
    let set = CardSet::Study(study.label.id.clone());
    let mut learner = Learner::new(Deck::default().with_studies(&Studies::new(vec![study])), set);
    assert_eq!(learner.sit(0, false, true), "sssssnnnnn");
    assert_eq!(learner.sit(0, false, true), "");
    assert_eq!(learner.sit(0, true, false), "sssssnnnnn");
    assert_eq!(learner.sit(1, false, true), "kkkkkkkkkksssnnn");
    // The five that were missed have passed once, like the newest three, and the first five twice.
    assert_eq!(learner.sit(2, false, true), "kkkkkkkk");
    assert_eq!(learner.sit(3, true, true), "");
    assert_eq!(learner.sit(3, false, true), "");
    assert_eq!(learner.sit(4, false, true), "kkkkk");
}

fn red_learner() -> Learner {
    Learner::new(Deck::default(), CardSet::Repertoire(Player::Red))
}

/// Ends a game as Red at `started`, and has it reviewed.
fn play_as_red(learner: &mut Learner, moves: &str, started: i64) {
    let record = connect_four(moves, [PERSON, computer(3)], started);
    let reviewed = Reviewed::of(&record, &mut Solver::default(), &Stop::new()).unwrap();
    learner.scheduler.follow(&GameChange { before: None, after: Some(record.clone()) });
    assert!(learner.scheduler.finish_review(&record, Some(&reviewed.drills)));
}

#[test]
fn a_card_that_a_game_went_against_is_due_once_and_starts_over_but_only_after_the_first_card() {
    let mut learner = red_learner();
    let due = |learner: &Learner, day: i64| {
        let today = (minute(0) + (24 * day).hours()).to_zoned_datetime(TimeZone::UTC).date();
        let cards = learner.scheduler.deck().unwrap().cards(&learner.set);
        cards
            .iter()
            .filter(|it| it.is_due(today))
            .map(|it| it.face.game.to_string())
            .collect::<Vec<_>>()
    };
    play_as_red(&mut learner, "1212121", -5);
    assert!(due(&learner, 0).is_empty());
    learner.sit(0, false, true);
    assert!(due(&learner, 0).is_empty(), "that game came before the repertoire");
    learner.sit(1, false, true);
    play_as_red(&mut learner, "441212121", 2 * 24 * 60);
    assert!(due(&learner, 2).contains(&"44".to_owned()));
    learner.sit(2, false, true);
    assert!(due(&learner, 2).is_empty());
    // Its neighbors have passed twice, and it only once.
    assert!(
        due(&learner, 3).contains(&"44".to_owned()) && !due(&learner, 3).contains(&"-".to_owned())
    );
}

#[test]
fn the_share_of_games_is_that_of_the_cards_that_were_last_answered_rightly_in_either_mirror_image()
{
    let mut learner = red_learner();
    let coverage = |learner: &Learner| {
        let today = minute(0).to_zoned_datetime(TimeZone::UTC).date();
        learner.scheduler.deck().unwrap().progress(&learner.set, today).coverage.unwrap()
    };
    (0..5).for_each(|_| _ = learner.sit(0, true, true));
    let first_cards = &Repertoire::of(Player::Red).cards()[..25];
    let expected: f64 = first_cards.iter().map(|card| card.share()).sum();
    assert!(expected > 0.1 && (coverage(&learner) - expected).abs() < 1e-3);
    // Half of these are asked in a mirror.
    (0..2).for_each(|_| assert_eq!(learner.sit(1, false, false), "k".repeat(10)));
    assert!(learner.sit(1, false, false).starts_with("kkkkks"));
    assert_eq!(coverage(&learner), 0.0);
}
