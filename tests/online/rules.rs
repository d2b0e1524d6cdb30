//! What a match makes of moves and offers, also of those that cross on the way.

use pegfall::model::{News, Refusal, Side, Tally, Terms, Verdict};

use crate::copies::{CONNECT_FOUR, Copy, MASTERMIND, NOW, Pair};

#[track_caller]
fn both_have(pair: &Pair, games: &[&str]) {
    assert_eq!(pair.host.games(), games);
    assert_eq!(pair.guest.games(), games);
}

fn points(copy: &Copy) -> [usize; 2] {
    copy.series().contest().codes().unwrap().points()
}

#[test]
fn rematches_swap_the_colors_and_keep_the_tally() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.drop_all("1212121").play("guest propose rematch, host propose rematch");
    assert_eq!(pair.host.try_to("drop 1"), Err(Refusal::OutOfTurn { whose: "your friend's" }));
    pair.drop_all("44").play("guest resign, host propose rematch + guest propose rematch");
    pair.drop_all("7").play("host propose draw, guest propose draw");
    both_have(&pair, &["1212121 Ada wins", "44 Ada wins", "7 Draw"]);
    assert_eq!(pair.guest.series().tally(), Tally { wins: [2, 0], draws: 1 });
    assert!(pair.host.played.is_at_rest() && pair.guest.played.is_at_rest());
}

#[test]
fn a_move_is_taken_back_with_its_reply_and_only_by_consent() {
    let mut pair = Pair::new(CONNECT_FOUR);
    assert_eq!(
        pair.host.try_to("propose takeback first"),
        Err(Refusal::NothingToUndo { what: "move of yours" })
    );
    pair.drop_all("4455").play("host propose takeback first");
    assert_eq!(pair.host.try_to("drop 1"), Err(Refusal::OfferOpen));
    pair.play("guest decline");
    assert_eq!(pair.host.moves(), "4455");
    pair.play("host propose takeback first, guest propose takeback first");
    assert_eq!([pair.host.moves(), pair.guest.moves()], ["44", "44"]);
    pair.play("guest propose takeback second, host propose takeback second");
    assert_eq!([pair.host.moves(), pair.guest.moves()], ["4", "4"]);
    assert_eq!(pair.guest.try_to("propose takeback first"), Err(Refusal::NoOffer));
}

#[test]
fn a_move_closes_an_offer_whether_it_answers_or_crosses_it() {
    for joint in [", ", " + "] {
        let mut pair = Pair::new(CONNECT_FOUR);
        pair.drop_all("4").play(&format!("host propose draw{joint}guest drop 3"));
        assert_eq!([pair.host.series().offer(), pair.guest.series().offer()], [None, None]);
        pair.drop_all("5");
        assert_eq!(pair.guest.moves(), "435");
    }
}

#[test]
fn acts_that_cross_come_to_one_result() {
    for (moves, crossing, game) in [
        ("121212", "host drop 1 + guest resign", "1212121 Ada wins"),
        ("12", "host drop 3 + guest resign", "123 Ada wins"),
        ("12", "host resign + guest resign", "12 Draw"),
        ("12", "host propose draw + guest propose draw", "12 Draw"),
        ("12", "host propose draw + guest resign", "12 Ada wins"),
    ] {
        let mut pair = Pair::new(CONNECT_FOUR);
        both_have(pair.drop_all(moves).play(crossing), &[game]);
    }
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.drop_all("12").play("host propose draw + guest propose takeback second");
    assert_eq!([pair.host.series().news(), pair.guest.series().news()], [Some(News::Lapsed); 2]);
}

#[test]
fn a_maker_scores_the_guesses_and_one_over_the_limit_for_an_unbroken_code() {
    let mut pair = Pair::new(&MASTERMIND.replace("rounds=1", "rounds=2"));
    pair.play("host hide rgby, guest guess rrrr, guest guess rgby");
    assert_eq!(points(&pair.guest), [2, 0]);
    pair.play("guest hide oooo, host guess rrrr, host guess bbbb, host guess oooy");
    assert_eq!(points(&pair.host), [2, 4]);
    pair.play("host hide pppp, guest guess pppr, guest giveup, guest hide rrbb, host guess rrbb");
    assert_eq!([points(&pair.host), points(&pair.guest)], [[6, 5]; 2]);
    assert_eq!(pair.guest.series().verdict(), Some(Verdict::Won(Side::First)));
    both_have(
        &pair,
        &[
            "rrrr=1,0 rgby=4,0 Solved in 2 guesses",
            "rrrr=0,0 bbbb=0,0 oooy=3,0 Out of guesses",
            "pppr=3,0 Given up",
            "rrbb=4,0 Solved in 1 guess",
        ],
    );
    pair.play("host propose rematch, guest propose rematch, guest hide rgby");
}

#[test]
fn giving_up_is_no_bargain_without_a_limit() {
    let mut pair = Pair::new(&MASTERMIND.replace("guesses=3", "guesses=unlimited"));
    pair.play("host hide rgby, guest giveup, guest hide rgby");
    pair.play(&["host guess rrrr"; 12].join(", ")).play("host giveup");
    assert_eq!(points(&pair.host), [11, 13]);
    pair.play("host propose rematch, guest propose rematch, guest hide rgby");
    pair.play(&["host guess rrrr"; 99].join(", "));
    assert_eq!(pair.host.try_to("guess rrrr"), Err(Refusal::TooManyGuesses));
}

#[test]
fn the_secret_stays_with_its_maker_until_the_guessing_is_over() {
    let mut pair = Pair::new(MASTERMIND);
    pair.play("host hide opop, guest guess rrrr");
    let has_it = |copy: &Copy| String::from_utf8_lossy(&copy.file).contains("opop");
    assert!(has_it(&pair.host) && !has_it(&pair.guest));
    pair.play("host resign");
    assert!(has_it(&pair.guest));
    assert_eq!(points(&pair.guest), [0, 0]);
}

#[test]
fn given_moves_begin_the_first_game_only_and_cannot_be_taken_back() {
    assert_eq!(Terms::parse("connect4 7x6 moves=1212121 aids=false"), None);
    let mut pair = Pair::new("connect4 7x6 moves=12121 aids=false");
    assert!(pair.host.try_to("propose takeback first").is_err());
    pair.play("guest drop 2, host drop 1, host propose rematch + guest propose rematch");
    both_have(&pair, &["1212121 Ada wins"]);
    assert_eq!(pair.guest.moves(), "-");
}

#[test]
fn aids_need_the_hosts_leave() {
    assert_eq!(Pair::new(CONNECT_FOUR).host.try_to("hint"), Err(Refusal::AidsOff));
    let mut pair = Pair::new("connect4 7x6 aids=true");
    pair.play("host hint").drop_all("1212121");
    let hints = |copy: &Copy| copy.history.values().next().unwrap().aids.hints;
    assert_eq!([hints(&pair.host), hints(&pair.guest)], [1, 0]);
}

#[test]
fn ending_a_match_keeps_its_unfinished_game_on_both_sides() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.drop_all("445").guest.played.end(NOW);
    both_have(pair.deliver(), &["445 Unfinished"]);
    assert_eq!(pair.host.try_to("drop 1"), Err(Refusal::MatchEnded));
}

#[test]
fn a_last_move_that_was_not_delivered_keeps_the_match_unfinished() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.drop_all("121212").host.try_to("drop 1").unwrap();
    pair.host.save();
    pair.host.restart();
    assert!(!pair.host.played.is_at_rest());
    pair.connect();
    assert!(pair.host.played.is_at_rest());
    both_have(&pair, &["1212121 Ada wins"]);
}

#[test]
fn either_side_offers_any_game_and_the_score_runs_on() {
    let mut pair = Pair::new(CONNECT_FOUR);
    let (codes, small) =
        (format!("propose play {MASTERMIND}"), "propose play connect4 4x4 aids=true");
    assert_eq!(pair.drop_all("1").guest.try_to(&codes), Err(Refusal::GameNotOver));
    pair.drop_all("212121").play(&format!("guest {codes}, host {codes}"));
    pair.play(
        "guest hide rgby, host guess rgby, host hide oooo, guest guess rrrr, guest guess oooo",
    );
    pair.play(&format!("host {small} + guest propose rematch"));
    assert_eq!(pair.host.series().news(), Some(News::Lapsed));
    pair.play(&format!("host {small}, guest {small}, host hint, host drop 4, host resign"));
    let solved = ["rgby=4,0 Solved in 1 guess", "rrrr=0,0 oooo=4,0 Solved in 2 guesses"];
    both_have(&pair, &["1212121 Ada wins", solved[0], solved[1], "4 Bo wins"]);
    for copy in [&mut pair.host, &mut pair.guest] {
        copy.restart();
        assert_eq!(copy.series().tally(), Tally { wins: [2, 1], draws: 0 });
    }
}

#[test]
fn a_game_that_nobody_has_moved_in_gives_way_without_a_result() {
    let codes = format!("propose play {MASTERMIND}");
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.play(&format!("guest {codes} + host drop 4"));
    assert_eq!([pair.host.series().offer(), pair.guest.series().offer()], [None, None]);
    let mut pair = Pair::new(CONNECT_FOUR);
    both_have(pair.play(&format!("guest {codes}, host {codes}, guest hide rgby")), &[]);
    assert_eq!(pair.host.series().tally(), Tally::default());
}

#[test]
fn talk_goes_at_any_time_changes_no_game_and_has_its_limits() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.play("guest say drop 4, host propose draw, host say 漢 \"or\" not");
    assert!(pair.guest.series().offer().is_some() && pair.guest.moves() == "-");
    pair.guest.restart();
    assert_eq!(pair.guest.played.friends_acts()[1].act.remark().unwrap().as_str(), "漢 \"or\" not");
    pair.connect().play(&["guest say hello?"; 10].join(", "));
    assert_eq!(pair.guest.try_to("say hello?"), Err(Refusal::TalkUnanswered));
    pair.play("guest decline").play(&["host say a, guest say b"; 189].join(", "));
    pair.play("host say a");
    assert_eq!(pair.guest.try_to("say b"), Err(Refusal::TalkFull));
    pair.play("host resign, host propose rematch, guest propose rematch, guest say b");
}
