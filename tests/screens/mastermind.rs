use pegfall::app::{Gesture, Launch};
use pegfall::rules::mastermind::{Preset, Rules, Size};
use ratatui::style::Modifier;

use crate::driver::{Driver, mastermind};
use crate::online::Friends;

fn starter(secret: &str) -> Driver {
    Driver::ascii(mastermind(Preset::Starter.rules(), secret))
}

/// The pegs and the answer of a numbered row, without spaces. The secret is row 0.
pub fn row(game: &Driver, number: usize) -> String {
    let text = game.text();
    let board = text.lines().skip(1).map(|line| line.chars().take(46).collect::<String>());
    let mut rows = board
        .map(|line| line.replace(['>', '<', '^', '[', ']'], " "))
        .filter(|line| !line.trim().is_empty());
    let wanted = number.to_string();
    let line = rows.find(|line| {
        number == 0
            || line.trim_start_matches([' ', '*']).split([' ', '!', 'h']).next() == Some(&wanted)
    });
    let line = line.unwrap_or_else(|| panic!("no row {number} in\n{text}")).replace(' ', "");
    line.trim_start_matches('*').trim_start_matches(|c: char| c.is_ascii_digit()).to_owned()
}

#[test]
fn a_whole_game_by_numbers_arrows_and_words() {
    let mut game = starter("rbgy");
    insta::assert_snapshot!("start", game.press("").text());
    game.press("1324 Enter").expect("You have 2 perfect matches and 2 other correct colors.");
    game.press("Down Right Down Right Down Right Down Enter");
    game.expect("You have 1 perfect match and 0 other correct colors.");
    game.press("RED Space Blue, Space gr");
    insta::assert_snapshot!("typing", game.text());
    game.press("een Space yellow Enter").expect("Solved in 3 guesses");
    insta::assert_snapshot!("solved", game.text());
    game.press("Enter Enter Space 1").expect("Solved in 3 guesses");
}

#[test]
fn the_default_game_is_two_keys_from_the_menu() {
    Driver::ascii(Launch::Menu).press("m Enter").expect("4 pegs . 4 colors . unlimited guesses");
}

#[test]
fn a_guess_can_be_typed_or_pasted_in_any_form() {
    for text in
        ["red red blue green", "RED Red blue GREEN", "rrbg", "red,red, blue,green", "r r b g"]
    {
        let typed = text.replace(' ', " Space ");
        assert_eq!(row(starter("rbgy").press(&typed).press("Enter"), 1), "RRBG*oo.", "{text}");
        assert_eq!(
            row(starter("rbgy").paste(&format!(" {text}\r\n")).press("Enter"), 1),
            "RRBG*oo.",
            "{text}"
        );
    }
}

#[test]
fn a_typing_mistake_names_the_word_and_costs_no_turn() {
    let mut game = starter("rbgy");
    game.press("red Space quince Enter").expect("\"quince\" is not a color");
    assert_eq!((game.terminal_requests(), row(&game, 1)), (vec![], "R...".to_owned()));
    game.press("Esc 12 Enter")
        .expect("Slot 3 is empty")
        .press("7")
        .expect("Cyan is not in this game");
    assert_eq!(row(game.press("34 Enter"), 1), "RBGY****");
}

#[test]
fn a_repeated_color_is_refused_where_repeats_are_off() {
    let mut game = Driver::ascii(mastermind(Preset::Bulls.rules(), "1234"));
    game.press("1231 Enter").expect("1 is repeated").expect("Guess 1 of 10");
}

#[test]
fn a_full_row_makes_enter_stand_out() {
    let mut game = starter("rbgy");
    let stands_out =
        |game: &Driver| game.buffer()[game.find("check guess")].modifier.contains(Modifier::BOLD);
    game.press("111").expect_no("check guess");
    assert!(stands_out(game.press("1")));
    assert!(stands_out(game.resize(40, 16)));
}

#[test]
fn feedback_is_sorted_and_appears_one_by_one() {
    let mut game = starter("rbgy");
    game.expect("Their order means nothing.").burst("brry Enter");
    let frames = [0, 90, 80, 80, 80].map(|millis| row(game.wait(millis), 1));
    assert_eq!(frames, ["BRRY", "BRRY*", "BRRY*o", "BRRY*oo", "BRRY*oo."]);
    game.resize(40, 16).settle().expect("order means nothing.");
}

#[test]
fn the_secret_is_uncovered_only_at_the_end() {
    let rules = Rules::new(Preset::Starter.rules().size(), Some(2)).unwrap();
    let mut game = Driver::ascii(mastermind(rules, "ygbr"));
    assert_eq!(row(game.press("rrrr Enter"), 0), "????");
    assert_eq!(row(game.press(". Enter").expect("Out of guesses"), 0), "YGBR");
    assert_eq!(row(starter("ygbr").press("f Space"), 0), "????");
    assert_eq!(row(starter("ygbr").press("f Enter").expect("You gave up"), 0), "YGBR");
}

#[test]
fn backspace_removes_and_a_dot_copies() {
    let mut game = starter("rbgy");
    assert_eq!(row(game.press("123 Backspace Backspace"), 1), "R...");
    assert_eq!(row(game.press("444 Enter"), 2), "....");
    assert_eq!(row(game.press(". Right Up"), 2), "RGYY");
    game.press("u").expect("cannot be undone");
}

#[test]
fn a_long_game_scrolls() {
    let mut game = starter("rbgy");
    game.burst(&"1111 Enter ".repeat(40)).burst("22").settle();
    assert_eq!((row(&game, 40), row(&game, 41)), ("RRRR*...".into(), "BB..".into()));
    game.press(&"PgUp ".repeat(30));
    assert_eq!(row(&game, 1), "RRRR*...");
    game.mouse(Gesture::WheelDown, (5, 5)).expect_no("  1   R");
    assert_eq!(row(game.press("3"), 41), "BBG.");
}

#[test]
fn the_mouse_chooses_slots_and_colors() {
    let mut game = starter("rbgy");
    game.click("green").click("yellow").click("red");
    assert_eq!(row(&game, 1), "GYR.");
    game.click("G      Y").click("blue").press("Right Right").click("blue").click("check guess");
    assert_eq!(row(&game, 1), "BYRBooo.");
}

#[test]
fn two_players_play_a_match_by_whichever_way_they_come() {
    let mut game = Driver::ascii(Launch::Menu);
    game.choose("Mastermind").press("Right Down Ada Down Bo Enter").expect("Ada, hide a code");
    assert_eq!(row(game.press("yybr"), 0), "YYBR");
    assert_eq!(row(game.press("Enter"), 0), "????");
    game.press("yybr Enter").expect("Bo broke it in 1 guess").expect("round 1 of 2");

    let mut game = starter("rbgy");
    game.press("rbgy Enter n").expect("two players").press("Ada Enter");
    game.expect("Ada, hide a code").expect("Starter");
}

#[test]
fn every_size_can_be_played_on_the_smallest_terminal() {
    for (pegs, colors) in Size::PEGS.flat_map(|pegs| [2, 6, 10].map(|colors| (pegs, colors))) {
        let rules = Rules::new(Size::new(pegs, colors, true).unwrap(), None).unwrap();
        let mut game = Driver::ascii(mastermind(rules, &"b".repeat(pegs)));
        game.resize(40, 16).burst(&format!("{}1 Enter", "2".repeat(pegs - 1))).settle();
        let answered = format!("{}R{}.", "B".repeat(pegs - 1), "*".repeat(pegs - 1));
        assert_eq!(row(game.expect("0 other correct colors."), 1), answered);
        let last_color = rules.size().palette().last().unwrap();
        assert!(
            game.text()
                .replace(' ', "")
                .contains(&format!("{}{}", last_color.digit(), last_color.letter()).to_uppercase())
        );
    }
}

#[test]
fn help_comes_in_steps() {
    let mut game = starter("rggy");
    game.press("")
        .expect("256 codes are still possible.")
        .press("bbbb Enter")
        .expect("81 codes are still possible.");
    game.press("t")
        .expect("Guess 1 has no mark, so there is no blue.")
        .press("t")
        .expect("Try ")
        .expect("of 81 codes");
    assert!(!row(game.press("t"), 2).contains('.'));
    game.press("Esc Enter bbbb Enter t").expect_no("no blue").expect_no("Thinking");
    game.burst("bbbb Enter t bbbb Enter").settle().expect_no("Try ").expect_no("Thinking");
}

#[test]
fn colors_are_crossed_off_for_one_slot_or_all() {
    let mut game = starter("rbgy");
    game.press("x 2")
        .expect("2  x  blue")
        .press("x Right Right 3")
        .expect("Crossed off: G in slot 2.");
    game.expect("3  G  green").press("Right").expect("3  x  green");
    assert_eq!(row(game.press("x b").expect("2  B  blue"), 1), "....");
}

#[test]
fn the_settings_hide_the_count_and_warn_of_contradictions() {
    let mut game = Driver::ascii(mastermind(Preset::Starter.rules(), "rggy"));
    game.press("bbbb Enter 1112").expect_no("contradicts").press("Esc").choose("Settings");
    game.press("Down Down Down Down Down Right Down Right Esc").choose("Continue Mastermind");
    game.expect_no("still possible")
        .expect("That contradicts a clue.")
        .expect("guess 1 would have 1 perfect");
    assert_eq!(row(game.press("Enter"), 2), "RRRB*...", "the guess is still allowed");
}

#[test]
fn the_key_bar_holds_the_main_actions_in_80_columns() {
    let mut game = Driver::new(mastermind(Preset::Classic.rules(), "rbgy"));
    for (keys, first) in [("", "1–6 place"), ("1111", "Enter check guess")] {
        let bar = game.press(keys).key_bar();
        for entry in [first, "←→ slot", "↑↓ color", "t hint", "f give up", "Esc menu"] {
            assert!(bar.contains(entry), "no {entry} in {bar}");
        }
    }
}

#[test]
fn no_shortcut_takes_the_first_letter_of_a_usual_color() {
    let rules = Rules::new(Size::new(2, 10, true).unwrap(), None).unwrap();
    for color in rules.size().palette() {
        let typed = format!("{color} Space {color}");
        let mut game = Driver::ascii(mastermind(rules, "rb"));
        game.press(&typed).expect(&format!("{color} {color}")).press("Enter f Enter v End Enter");
        game.expect("retry").press(&typed).expect(&format!("> {color} {color}"));
    }
}

#[test]
fn pegs_entered_while_a_guess_waits_for_its_answer_are_shown_in_the_next_row() {
    for (keys, shown) in [("56", "OP.."), ("orange Space purple", "OP.."), (".", "RRBB")] {
        let mut friends = Friends::new("Right");
        friends.ada("1234 Enter").network.set_cut(true);
        let bo = &mut friends.settle().bo("1122 Enter").bo(keys).bo;
        assert_eq!([row(bo, 1), row(bo, 2)], ["RRBB", shown], "{}", bo.text());
        bo.press("Enter").expect("Wait for the answer");

        friends.network.set_cut(false);
        let bo = &friends.settle().bo;
        assert_eq!([row(bo, 1), row(bo, 2)], ["RRBB*o..", shown], "{}", bo.text());
    }
}

#[test]
fn online_the_key_bar_offers_each_side_only_what_it_can_do() {
    let offers = |app: &mut Driver| {
        let bar = app.resize(200, 24).key_bar();
        let entries = ["place", "check guess", "f give up", "f resign", "undo", "review"];
        entries.into_iter().filter(|entry| bar.contains(entry)).collect::<Vec<_>>()
    };
    let mut friends = Friends::new("Right");
    assert_eq!(offers(&mut friends.bo), ["f resign"]);
    friends.ada("1234 Enter").bo("1111 Enter 1122");
    assert_eq!(offers(&mut friends.ada), ["f resign"]);
    assert_eq!(offers(&mut friends.bo), ["check guess", "f give up"]);

    friends.network.set_cut(true);
    friends.settle().bo("Enter 1234");
    assert_eq!(offers(&mut friends.bo), ["f resign"]);
}
