//! The real program's commands. A first result is the first byte that one prints.

use std::io::{self, Read};
use std::path::Path;

use itertools::Itertools;
use pegfall::rules::connect_four::{Game, Rules};

use crate::inputs::{
    Attempt, CONNECT_FOUR, Games, MASTERMIND, SEED, STORED_GAMES, beginnings, program, records,
};
use crate::{Wait, Waits, inputs};

/// The games of each kind that a command is timed on.
const GAMES: usize = 5;

fn run(home: &Path, arguments: &str, input: &str) -> Wait {
    let mut command = program(home, arguments, input);
    Wait::of(|first| {
        let mut child = command.spawn().unwrap();
        let mut output = child.stdout.take().unwrap();
        if output.read(&mut [0]).unwrap() > 0 {
            first();
        }
        io::copy(&mut output, &mut io::sink()).unwrap();
        assert!(child.wait().unwrap().success(), "{arguments}");
    })
}

pub fn time(waits: &mut Waits) {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    CONNECT_FOUR.iter().for_each(|games| connect_four(waits, home, games));
    MASTERMIND.iter().for_each(|games| mastermind(waits, home, games));
    for arguments in [
        "connect4 solve --popout -",
        "connect4 solve --popout --size 5x4 -",
        "connect4 solve --all --size 8x5 782221",
        "connect4 repertoire --list",
        "connect4 study list --all",
        &format!("connect4 puzzle --win-in 8 --seed {SEED}"),
        &format!("mastermind puzzle --difficulty 8 --seed {SEED}"),
        "mastermind strategy --preset classic",
        "learn --list",
        "man",
    ] {
        waits.add(arguments, (0..3).map(|_| run(home, arguments, "")));
    }
    for games in STORED_GAMES {
        let import =
            |_| run(tempfile::tempdir().unwrap().path(), "import --as Ann", &records(games));
        waits.add(&format!("import of {games} games"), (0..1).map(import));
        for arguments in ["history", "stats", "stats --against Bo", "drills", "players"] {
            let runs = (0..3).map(|_| run(&inputs::home(games), arguments, ""));
            waits.add(&format!("{arguments}, with {games} games"), runs);
        }
    }
}

fn connect_four(waits: &mut Waits, home: &Path, Games { name, games }: &Games<Game>) {
    let rules = games[0].rules();
    let variant = if rules.has_pops() {
        "--popout".to_owned()
    } else {
        format!("--line {}", rules.line_length())
    };
    let flags = format!("--size {} {variant}", rules.size());
    for command in ["review", "show", "convert"] {
        let one = |game| run(home, &format!("connect4 {command} {flags} {game}"), "");
        waits.add(&format!("connect4 {command}, {name}"), games.iter().take(GAMES).map(one));
    }
    if rules != Rules::STANDARD {
        return;
    }
    for command in ["solve", "solve --all", "move --level 8", "chance", "repertoire", "map"] {
        let arguments = format!("connect4 {command}");
        let positions = games.iter().take(GAMES).flat_map(beginnings);
        waits.add(&arguments, positions.map(|game| run(home, &arguments, &game.to_string())));
        if command != "map" {
            let lines = games.iter().flat_map(beginnings).join("\n");
            let name = format!("{arguments}, {} lines", lines.lines().count());
            waits.add(&name, (0..1).map(|_| run(home, &arguments, &lines)));
        }
    }
}

fn mastermind(waits: &mut Waits, home: &Path, Games { name, games }: &Games<Attempt>) {
    let games = || games.iter().take(GAMES);
    for command in ["solve", "explain"] {
        let one = |Attempt { flags, clues, .. }: &Attempt| {
            let clues = clues.iter().take(2).filter(|clue| !clue.is_win()).join(" ");
            run(home, &format!("mastermind {command} {flags} {clues}"), "")
        };
        waits.add(&format!("mastermind {command}, {name}"), games().map(one));
    }
    let review = |Attempt { flags, secret, clues, .. }: &Attempt| {
        let guesses = clues.iter().map(|clue| clue.guess).join(" ");
        run(home, &format!("mastermind review {flags} {secret} {guesses}"), "")
    };
    waits.add(&format!("mastermind review, {name}"), games().map(review));
}
