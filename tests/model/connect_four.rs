use pegfall::model::{
    ConnectFourPlay, Ending, Event, Play, Record, Refusal, ReviewSummary, Seat, Tally,
};
use pegfall::rules::connect_four::{Column, Game, Player, Size};
use pegfall::rules::seeded_rng;
use rand::RngExt;

use crate::records::{PERSON, after, computer, connect_four, event, minute, two_people};

fn play(record: &Record) -> &ConnectFourPlay {
    let Play::ConnectFour(play) = &record.play else { panic!("not Connect Four") };
    play
}

fn moves_after(mut record: Record, events: &str) -> String {
    for symbol in events.chars() {
        record = after(record, event(symbol));
    }
    record.play.notation()
}

#[test]
fn each_seat_moves_only_in_its_own_turn() {
    let column = Column::new(3);
    for other in [computer(3), Seat::Elsewhere(None)] {
        let mut record = connect_four("-", [PERSON, other], 0);
        let mut is_refused =
            |event| matches!(record.apply(event, minute(1)), Err(Refusal::OutOfTurn { .. }));
        assert!(is_refused(Event::Reply(column.into())) && !is_refused(Event::Move(column.into())));
        assert!(is_refused(Event::Move(column.into())) && !is_refused(Event::Reply(column.into())));
        assert_eq!((record.play.notation(), record.updated), ("44".to_owned(), minute(1)));
    }
}

#[test]
fn undo_and_redo_stop_at_the_turns_of_a_person_here() {
    let seated = |seats| connect_four("12345", seats, 0);
    assert_eq!(moves_after(seated([PERSON, PERSON]), "uur"), "1234");
    assert_eq!(moves_after(seated([PERSON, computer(1)]), "uu"), "12");
    assert_eq!(moves_after(seated([PERSON, computer(1)]), "uur"), "1234");
    assert_eq!(moves_after(seated([computer(1), PERSON]), "uu"), "1");
    assert_eq!(moves_after(seated([computer(1), computer(1)]), "uuur"), "123");
    let mut opened = connect_four("4", [computer(1), PERSON], 0);
    assert_eq!(opened.apply(Event::Undo, minute(1)), Err(Refusal::NothingToUndo { what: "move" }));
}

#[test]
fn a_win_can_be_taken_back_with_its_review_and_a_resignation_cannot() {
    let won = after(two_people("1212121", 0), Event::Reviewed(ReviewSummary { sides: vec![] }));
    assert_eq!(won.ending(), Some(Ending::Won { by: Player::Red }));
    let reopened = after(won, Event::Undo);
    assert_eq!((reopened.ending(), &reopened.review, reopened.aids.undos), (None, &None, 1));

    let mut resigned = after(reopened, Event::Resign(Player::Red));
    assert_eq!(resigned.result(), "Yellow wins");
    for refused in [Event::Undo, Event::Redo, event('1'), Event::Hint, Event::Abandon] {
        assert_eq!(resigned.apply(refused, minute(1)), Err(Refusal::GameOver));
    }
}

#[test]
fn colors_swap_after_a_result_and_not_after_an_unfinished_game() {
    let next = |record: Record| play(&record).next_game(record.ending(), 5);
    let seated = |moves| connect_four(moves, [PERSON, computer(2)], 0);
    let rematch = next(seated("1212121"));
    assert_eq!(
        (rematch.seats, rematch.tally),
        ([computer(2), PERSON], Tally { wins: [0, 1], draws: 0 })
    );
    let restart = next(after(seated("44"), Event::Abandon));
    assert_eq!((restart.seats, restart.tally), ([PERSON, computer(2)], Tally::default()));
}

#[test]
fn a_name_that_is_a_pronoun_gets_its_verb() {
    for (name, result) in
        [("You", "You win"), ("you", "you win"), ("We", "We win"), ("Young", "Young wins")]
    {
        for other in [PERSON, computer(1)] {
            let seats = [Seat::Here(name.parse().ok()), other];
            assert_eq!(connect_four("1212121", seats, 0).result(), result);
        }
    }
}

/// The model beside a plain list of moves, under events that are often illegal.
#[test]
fn random_events_keep_to_the_rules_and_a_refusal_changes_nothing() {
    let mut rng = seeded_rng(1);
    let mut endings = 0;
    for _ in 0..200 {
        let mut record = two_people("-", 0);
        let mut moves: Vec<char> = Vec::new();
        let mut undone: Vec<char> = Vec::new();
        for step in 1..80 {
            let symbol = char::from(b"12345678ur"[rng.random_range(0..10)]);
            let is_legal = match symbol {
                'u' => moves.pop().map(|last| undone.push(last)).is_some(),
                'r' => undone.pop().map(|next| moves.push(next)).is_some(),
                _ => {
                    let text: String = moves.iter().chain([&symbol]).collect();
                    let is_legal = Game::parse(Size::STANDARD, &text).is_ok();
                    if is_legal {
                        moves.push(symbol);
                        undone.clear();
                    }
                    is_legal
                }
            };
            let before = record.clone();
            assert_eq!(record.apply(event(symbol), minute(step)).is_ok(), is_legal);
            assert!(is_legal || record == before);
            assert_eq!(record.play.notation().trim_matches('-'), String::from_iter(&moves));
            endings += usize::from(record.is_finished());
        }
    }
    assert!(endings > 100);
}
