//! Seeded games, and folders full of them.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use itertools::Itertools;
use jiff::{ToSpan, ZonedDateTime};
use pegfall::rules::connect_four::{Game, Rules};
use pegfall::rules::mastermind::{self, Clue, Code, FeedbackKind, Preset};
use pegfall::rules::seeded_rng;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::common::{casual_game, weak_game};
use crate::quiet::quiet_move;

pub const SEED: u64 = 20_270;

/// Some games under one set of rules.
pub struct Games<T> {
    pub name: String,
    pub games: Vec<T>,
}

/// Games between the levels 3 to 6, which err as people do, and long ones of PopOut.
pub static CONNECT_FOUR: LazyLock<Vec<Games<Game>>> = LazyLock::new(|| {
    let played = [
        ("7x6", 40),
        ("6x7", 5),
        ("8x5", 5),
        ("7x7", 5),
        ("8x7", 3),
        ("9x7", 3),
        ("12x9", 1),
        ("7x6 PopOut", 5),
        ("9x6 Connect 5", 2),
    ];
    let played = played.into_iter().map(|(name, count)| {
        let games = (0..count).map(|seed| casual_game(name.parse::<Rules>().unwrap(), SEED + seed));
        Games { name: name.to_owned(), games: games.collect() }
    });
    let long = [(100, 3), (Game::MOST_MOVES - 1, 1)].into_iter().map(|(moves, count)| Games {
        name: format!("PopOut of {moves} moves"),
        games: (0..count).map(|seed| long_pop_out(moves, SEED + seed)).collect(),
    });
    played.chain(long).collect()
});

/// A game in which neither side ends it or allows a win in one.
fn long_pop_out(moves: usize, seed: u64) -> Game {
    let rules: Rules = "7x6 PopOut".parse().unwrap();
    let (rng, mut game) = (&mut seeded_rng(seed), Game::new(rules));
    while game.moves().len() < moves {
        match quiet_move(&mut game, rng) {
            Some(made) => game.play(made).unwrap(),
            // A loss may have been forced for some time.
            None => while game.undo().is_some() && rng.random_bool(0.7) {},
        }
    }
    game
}

/// Up to eight unfinished beginnings of `game`, spread over all of it.
pub fn beginnings(game: &Game) -> impl Iterator<Item = Game> {
    let length = game.moves().len();
    (length % 3..length).step_by(length.div_ceil(8)).map(|moves| game.truncated(moves))
}

/// A game of Mastermind.
pub struct Attempt {
    pub rules: mastermind::Rules,
    /// The flags of the command line that stand for those rules.
    pub flags: String,
    pub secret: Code,
    pub clues: Vec<Clue>,
}

/// Games of a weak player, on each preset and on the largest size, with either feedback.
pub static MASTERMIND: LazyLock<Vec<Games<Attempt>>> = LazyLock::new(|| {
    let preset =
        |it: &Preset| (it.name().to_owned(), it.rules(), format!("--preset {}", it.name()), 20);
    let largest = mastermind::Size::new(8, 10, true).unwrap().into();
    let largest = ("8x10".to_owned(), largest, "--pegs 8 --colors 10".to_owned(), 2);
    let sizes = Preset::ALL.iter().map(preset).chain([largest]);
    let games = |((name, rules, flags, count), feedback): (
        (String, mastermind::Rules, String, u64),
        FeedbackKind,
    )| {
        let rules = rules.with_feedback(feedback);
        let flags = format!("{flags} --feedback {}", feedback.name());
        let games = (0..count).map(|seed| weak_game(rules, SEED + seed));
        let games =
            games.map(|(secret, clues)| Attempt { rules, flags: flags.clone(), secret, clues });
        Games { name: format!("{name} {}", feedback.name()), games: games.collect() }
    };
    sizes.cartesian_product(FeedbackKind::ALL).map(games).collect()
});

/// The games that a keen player stores in a year or so, and ten times as many.
pub const STORED_GAMES: [usize; 2] = [1000, 10_000];
/// Only this many are reviewed. The rest are copies.
const REVIEWED_GAMES: usize = 100;

/// The records of so many games between Ann and Bo, as `import` reads them.
pub fn records(count: usize) -> String {
    let rng = &mut seeded_rng(SEED);
    let record = |index: usize| {
        let mut game = Game::new(Rules::STANDARD);
        while let Some(column) = game.position().legal_columns().choose(rng) {
            game.play(column).unwrap();
        }
        let [red, yellow] = if index.is_multiple_of(2) { ["Ann", "Bo"] } else { ["Bo", "Ann"] };
        let day = ZonedDateTime::now().date() - (index as i64 / 10).days();
        format!("Date: {day}\nRed: {red}\nYellow: {yellow}\nMoves: {game}\n\n")
    };
    (0..count).map(record).join("")
}

/// The real program, with its files in `home`.
pub fn program(home: &Path, arguments: &str, input: &str) -> Command {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
    command.args(arguments.split_whitespace()).env("PEGFALL_HOME", home);
    command.stdin(file.reopen().unwrap()).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

/// A folder in which Ann has so many `games`, all reviewed, and Cy has one. It is kept for the next run.
pub fn home(games: usize) -> PathBuf {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("waits-{games}"));
    if home.join("players").exists() {
        return home;
    }
    let run = |arguments: &str, input: &str| {
        let status = program(&home, arguments, input).output().unwrap().status;
        assert!(status.success(), "{arguments}");
    };
    run("import --as Ann", &records(REVIEWED_GAMES));
    run("stats --all-reviews", "");
    for folder in ["games", "drills"].map(|name| home.join(name)) {
        let paths = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).collect_vec();
        for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "json")) {
            for copy in 1..games / REVIEWED_GAMES {
                fs::copy(path, path.with_extension(format!("{copy}.json"))).unwrap();
            }
        }
    }
    run("import --player Cy --as red", &records(1));
    home
}
