//! Texts with many games.

use pegfall::rules::connect_four::{Archived, Concession, Game, Player, Rules, Transcript};

/// Each game in a few words, or its line and its fault.
fn read(text: &str) -> Vec<String> {
    let words = |(line, game): (usize, Result<Archived, _>)| match game {
        Ok(Archived { transcript: Transcript { game, names }, date, concession }) => {
            let result = concession.map(|it| match it {
                Concession::WonBy(winner) => format!("{winner} wins"),
                Concession::Draw => "draw".to_owned(),
            });
            let names = names.into_iter().flatten().map(|name| name.to_string());
            [game.to_string()]
                .into_iter()
                .chain(names)
                .chain(date)
                .chain(result)
                .collect::<Vec<_>>()
                .join(" ")
        }
        Err(cause) => format!("{line}! {cause}"),
    };
    Archived::all_in(text, Rules::STANDARD).map(words).collect()
}

const RECORDS: &str = "\
Red: Ann
Yellow: Bo
Moves: 1212121

Date: 2026-03-01
Yellow: Ann
Red: Cy
Moves: 4453
Result: Cy resigned

Connect Four 5x4
Moves: 3342
Date: 2026-03-02
Time: 18:30
Result: 1/2-1/2
";

#[test]
fn records_are_told_apart_however_they_are_saved() {
    let each_line = |dress: fn(&str) -> String| RECORDS.lines().map(dress).collect::<String>();
    for text in [
        RECORDS.to_owned(),
        format!("\u{feff}# Our games\n\n{}", RECORDS.replace('\n', "\r\n")),
        RECORDS.replace('\n', "\r"),
        RECORDS.replace('\n', "\n\n"),
        RECORDS.replace("\n\n", "\n\n-----\nGame 2\n"),
        RECORDS.replace("Moves:", "MOVES:").replace("Date:", "date :"),
        each_line(|line| format!("\"{line}\",,\n")),
        each_line(|line| format!("> {line}  \n")),
    ] {
        let expected =
            ["1212121 Ann Bo", "4453 Cy Ann 2026-03-01 yellow wins", "3342 2026-03-02 18:30 draw"];
        assert_eq!(read(&text), expected, "{text}");
    }
}

#[test]
fn the_programs_own_records_read_back_with_or_without_a_line_between_them() {
    let record = |moves| {
        let names = Player::BOTH.map(|it| format!("{it}1").parse().ok());
        Transcript { game: Game::parse(Rules::STANDARD, moves).unwrap(), names }.to_string()
    };
    for gap in ["\n", "\n\n"] {
        let text = [record("1212121"), record("44"), "4455667".to_owned()].join(gap);
        assert_eq!(read(&text), ["1212121 red1 yellow1", "44 red1 yellow1", "4455667"]);
    }
}

#[test]
fn a_line_may_be_in_any_notation_and_end_in_a_result() {
    let text = "moves\n4453 1-0\n4,4,5,3\n\n1. d1 d2 2. e1 c1 yellow wins\nhttps://connect4.gamesolver.org/?pos=4453\n4453;draw";
    assert_eq!(read(text), ["4453 red wins", "4453", "4453 yellow wins", "4453", "4453 draw"]);
}

#[test]
fn games_with_tags_may_have_comments_and_take_several_lines() {
    let game = "[Event \"Club\"]\n[Date \"2026.03.01\"]\n[White \"Ann\"] [Black \"Bo\"]\n[Result \"0-1\"]\n\n1. 4 {Good.} 4\n2. 5 (2. 3) 3 0-1\n\n";
    assert_eq!(read(&game.repeat(2)), ["4453 Ann Bo 2026.03.01 yellow wins"; 2]);
    let second = read(&(game.to_owned() + &game.replace("2. 5", "2. 9"))).remove(1);
    assert!(second.starts_with("9! line 15: "), "{second}");
}

#[test]
fn a_bad_game_has_its_line_and_costs_no_other() {
    let text = "4455667\n4444444\nhello\n\nRed: Ann\nMoves: 1212121\nResult: 0-1\n\nRed: Bo\nMoves: 44\nResult: fine\n\nRed: Cy\n\nRed: Di\nMoves: 12";
    let starts = [
        "4455667",
        "2! move 7",
        "3! ",
        "5! the result is given",
        "9! the result \"fine\"",
        "13! the record has no",
        "12 Di",
    ];
    let read = read(text);
    assert_eq!(read.len(), starts.len(), "{read:?}");
    assert!(read.iter().zip(starts).all(|(words, start)| words.starts_with(start)), "{read:?}");
}
