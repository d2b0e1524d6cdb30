//! `pegfall import` and `pegfall stats --against`, in real folders.

use std::fs;

use assert_cmd::Command;
use pegfall::model::{GameDrills, Played};
use pegfall::storage::Stored;
use serde_json::{Value, json};

use crate::folder::{Folder, sample_folder};
use crate::records::minute;

/// The exit status, standard output and standard error.
fn run(folder: &Folder, args: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
    command.current_dir(folder.path("")).env("PEGFALL_HOME", folder.path("")).env("TZ", "UTC");
    let output = command.args(args.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn object(folder: &Folder, args: &str, input: &str) -> Value {
    run(folder, &format!("{args} --json"), input).1.parse().unwrap()
}

fn kept(folder: &Folder, args: &str, input: &str) -> Value {
    object(folder, &format!("import {args}"), input)["kept"].clone()
}

fn record(date: &str, [red, yellow]: [&str; 2], moves: &str) -> String {
    format!("Date: {date}\nRed: {red}\nYellow: {yellow}\nMoves: {moves}\n\n")
}

#[test]
fn imported_games_are_scored_reviewed_and_drilled_but_not_rated() {
    let folder = Folder::empty();
    let text = [
        record("2020-03-01", ["Bo", "Ann"], "4455362"),
        record("2020-03-02", ["BO", "ann"], "4455362"),
        record("2020-03-03", ["Ann", "Bo"], "1212121"),
        record("2020-03-04", ["Ann", "Cy"], "1212121"),
    ];
    let (status, said, _) = run(&folder, "import --as Ann", &text.concat());
    assert!(status == 0 && said.starts_with("Kept 4 games against Bo and Cy."), "{said}");

    let page = object(&folder, "stats --against bo", "");
    assert_eq!(["won", "drawn", "lost"].map(|it| page[it].clone()), [1, 0, 2]);
    let as_red =
        json!({"color": "red", "rules": "7x6", "moves": "4", "won": 0, "drawn": 0, "lost": 2});
    assert_eq!((&page["openings"][0], &page["openings"][1]["moves"]), (&as_red, &json!("12")));
    assert_eq!(page["you"]["errors"], json!([{"idea": "open-three", "count": 2}]));
    assert_eq!(page["you"]["repeated"], json!([{"moves": "4455", "count": 2}]));
    assert!(page["they"]["errors"].to_string().contains("block"), "{page}");

    assert!(run(&folder, "drills", "").1.contains("open-three 445\n"));
    let stats = &object(&folder, "stats", "")["connect4"];
    assert_eq!(
        (&stats["rating"]["past"], &stats["opponents"][1]["name"]),
        (&json!([]), &json!("Cy"))
    );
    assert!(run(&folder, "history", "").1.starts_with("2020-03-04 12:00"));
    assert!(folder.open().1.under_way.is_empty());
}

#[test]
fn a_second_import_keeps_only_what_differs() {
    let folder = Folder::empty();
    let twice = "4455667\n4455667\n";
    assert_eq!(kept(&folder, "--as red --against Bo", twice), 2, "the same trap worked twice");
    assert_eq!(kept(&folder, "--as red --against bo", twice), 0);
    assert_eq!(kept(&folder, "--as red --against Bo", &twice.repeat(2)), 2);
    assert_eq!(kept(&folder, "--as yellow --against Bo", twice), 2);
    assert_eq!(kept(&folder, "--as red --against Cy", twice), 2);
    for (date, new) in
        [("2020-03-01", 1), ("1 March 2020", 0), ("2020-03-01 9:00", 1), ("2020-03-01T09:00Z", 0)]
    {
        assert_eq!(
            kept(&folder, "--as Ann", &record(date, ["Ann", "Bo"], "4455667")),
            new,
            "{date}"
        );
    }
    folder.write("a.txt", "1212121\n44\n");
    assert_eq!(kept(&folder, "a.txt a.txt --as red", ""), 2);
}

#[test]
fn an_import_that_was_cut_short_is_completed_by_the_next() {
    let folder = Folder::empty();
    let text = "4455667\n1212121\n".repeat(5);
    assert_eq!(kept(&folder, "--as red", &text), 10);
    for lost in folder.history().games.iter().take(3) {
        let name = lost.id.file_name();
        fs::rename(folder.path("games").join(name), folder.path("games/.importing").join(name))
            .unwrap();
    }
    assert_eq!(kept(&folder, "--as red", &text), 3);
    assert_eq!(folder.history().games.len(), 10);
    assert_eq!(fs::read_dir(folder.path("games/.importing")).unwrap().count(), 0);
}

#[test]
fn each_bad_game_or_file_is_named_and_the_rest_are_kept() {
    let folder = Folder::empty();
    let games = [("2020-03-01", "Ann"), ("01/02/2020", "Ann"), ("2020-03-01", "Cy")];
    folder
        .write("club.txt", games.map(|(date, red)| record(date, [red, "Bo"], "1212121")).concat());
    let (status, said, errors) = run(&folder, "import missing.txt club.txt - --as Ann", "44\n");
    assert_eq!((status, folder.history().games.len()), (1, 1), "{said}");
    let starts = [
        "error: missing.txt: ",
        "error: club.txt, line 6: \"01/02/2020\" may have the day or the month first",
        "error: club.txt, line 11: it is a game of \"Cy\" and \"Bo\"",
        "error: standard input, line 1: it does not name \"Ann\"",
    ];
    assert_eq!(errors.lines().count(), starts.len(), "{errors}");
    assert!(errors.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{errors}");
}

#[test]
fn against_renames_one_opponent_but_gives_nobody_the_games_of_several() {
    let folder = Folder::empty();
    let [bo, cy] = ["bo_87", "Cy"].map(|name| record("2020-03-01", ["Ann", name], "1212121"));
    assert!(run(&folder, "import --as Ann --against Bo", &bo).1.contains("against Bo."));
    assert!(run(&folder, "import --as Ann --against Bo", &(bo + &cy)).1.contains("bo_87 and Cy."));
}

#[test]
fn an_import_makes_its_player_and_touches_nobody_else() {
    let folder = Folder::empty();
    for (player, against) in [("Ann", "Cy"), ("Bo", "Ann")] {
        assert_eq!(
            kept(&folder, &format!("--player {player} --as red --against {against}"), "4455667"),
            1
        );
    }
    let count = |player| run(&folder, &format!("history --player {player}"), "").1.lines().count();
    assert_eq!(["Ann", "Bo"].map(count), [1, 1]);
}

#[test]
fn dates_are_read_as_people_write_them() {
    let clock = minute(0).to_zoned_datetime(jiff::tz::TimeZone::UTC);
    let day = Played::On(jiff::civil::date(2020, 3, 14));
    for text in [
        "2020-03-14",
        "2020.03.14",
        "2020/3/14",
        "20200314",
        "14.3.2020",
        "14/03/2020",
        "3/14/2020",
        "Sat 14 Mar 2020",
        "March 14th, 2020",
    ] {
        assert_eq!(Played::read(text, &clock), Ok(day), "{text}");
    }
    let time = Played::At("2020-03-14T18:30Z".parse().unwrap());
    for text in ["2020-03-14 18:30", "2020-03-14T19:30:00+01:00", "14 March 2020 at 6:30 PM"] {
        assert_eq!(Played::read(text, &clock), Ok(time), "{text}");
    }
    for text in ["3/4/2020", "14/3/20", "2020-02-30", "9999-01-01", "soon", "2020-03-14 25:00"] {
        assert!(Played::read(text, &clock).is_err(), "{text}");
    }
}

#[test]
fn the_sample_of_an_imported_game_opens_with_the_errors_of_both_sides() {
    let folder = Folder::empty();
    folder.restore(&sample_folder("imported"));
    assert!(folder.history().games[0].is_imported);
    let drills = folder.open().0.reader().all::<GameDrills>().remove(0);
    assert_eq!((drills.moments.len(), drills.others.as_ref().map(Vec::len)), (1, Some(1)));
    assert_eq!(drills.encode(), folder.read("drills/club.json").as_bytes());
}
