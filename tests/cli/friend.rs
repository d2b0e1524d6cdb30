//! `challenge`, and what `host` and `join` refuse. Without a terminal they open no socket.

use pegfall::model::Challenge;
use pegfall::rules::mastermind::Preset;

use crate::basics::run;

#[track_caller]
fn refuses(arguments: &str, status: i32, words: &str) {
    let (code, out, error) = run(arguments);
    assert!((code, &*out) == (status, "") && error.contains(words), "{arguments}: {code} {error}");
}

#[test]
fn a_challenge_is_one_word_with_the_settings_and_the_secret() {
    let (status, word, _) = run("mastermind|challenge|--preset|classic|--seed|7|rgby");
    assert_eq!((status, &*word), (0, "pegc0m3rrfw59fb257r\n"));
    assert_eq!(run("mastermind|--preset|classic|challenge|--seed|7|Red|green|blue,yellow").1, word);
    assert_eq!(Challenge::find(&word).unwrap().rules, Preset::Classic.rules());
    let json = run("mastermind|challenge|--preset|classic|--seed|7|rgby|--json").1;
    assert_eq!(json, "{\"challenge\":\"pegc0m3rrfw59fb257r\"}\n");

    refuses(&format!("mastermind|--challenge|{word}"), 1, "needs a terminal");
    refuses(&format!("mastermind|--challenge|{}", &word[..15]), 2, "cut off");
    refuses(&format!("mastermind|--challenge|{word}|--pegs|3"), 2, "cannot be used with");
    refuses("mastermind|challenge|rgbo", 1, "orange is not in this game");
}

#[test]
#[cfg(feature = "online")]
fn host_and_join_name_what_is_wrong() {
    refuses("host|connect4|--relay|none", 1, "needs a terminal");
    refuses("host|connect4|--relay|nowhere", 2, "give default, none, or a URL");
    refuses("host|connect4|--listen|4000", 2, "IP:PORT");
    refuses("host|connect4|--name|a\u{1b}b", 2, "--name: a name cannot hold");
    refuses("host|connect4|--moves|1212121", 2, "that game is over");
    refuses("host|mastermind|--rounds|0", 2, "1 to 20 rounds");
    refuses("host|mastermind|--secret|rgb", 2, "--secret: a code has 4 pegs");
    refuses("join|come|and|play", 1, "there is no invitation");
}

#[test]
fn any_build_plays_by_letter_and_names_a_damaged_one() {
    refuses("host|connect4|--by-letter", 1, "needs a terminal");
    refuses("join|pegm2r0", 1, "the letter is cut off");
}

#[test]
#[cfg(not(feature = "online"))]
fn the_small_build_says_what_is_missing() {
    refuses("host|connect4", 1, "cannot play online");
    refuses("join|anything", 1, "cannot play online");
}
