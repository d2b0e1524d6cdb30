//! `pegfall import`.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use indicatif::{ProgressBar, ProgressDrawTarget};
use itertools::Itertools;
use jiff::ZonedDateTime;
use serde_json::json;

use super::connect_four::{RulesFlags, text_from};
use super::shared::{complain, with_progress};
use super::{Failure, Shared, players};
use crate::model::{Keeper, Name, NameError, Opponent, OutsideGame, Played, Record};
use crate::rules::connect_four::{Archived, Player, Rules};
use crate::rules::words::{grouped, listed, printable, quoted};
use crate::storage::NewGames;
use crate::terminal;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall import club.txt --as Ann                       Records with names
  echo 4455667 | pegfall import --as red --against Bo    Moves, one game on a line";

/// Room for some 75,000 records with their diagrams.
const MAX_BYTES: usize = 32 * 1024 * 1024;
const MAX_LINES: usize = 1_000_000;
/// From so many games on, the progress is shown from the start.
const MANY_GAMES: usize = 1000;
/// How many opponents the summary names.
const NAMED: usize = 3;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Records, or moves with one game on a line. Without a file, or for -, standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The side that you played: a color, or your name in the records
    #[arg(long = "as", value_name = "red|yellow|NAME")]
    side: Side,
    /// The opponent's name. In a file with several opponents, only for games that name none
    #[arg(long, value_name = "NAME")]
    against: Option<Name>,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Clone)]
enum Side {
    Color(Player),
    Named(Name),
}

impl FromStr for Side {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let is_meant = |color: &Player| color.to_string().eq_ignore_ascii_case(text.trim());
        match Player::BOTH.into_iter().find(is_meant) {
            Some(color) => Ok(Self::Color(color)),
            None => text.parse().map(Self::Named),
        }
    }
}

impl Side {
    fn among(&self, names: &[Option<Name>; 2]) -> Result<Player, String> {
        let own = match self {
            Self::Color(color) => return Ok(*color),
            Self::Named(name) => name,
        };
        let is_own = |it: &Player| names[it.index()].as_ref().is_some_and(|it| it.is_same_as(own));
        let own = quoted(own.as_str());
        match Player::BOTH.into_iter().filter(is_own).at_most_one() {
            Ok(Some(color)) => Ok(color),
            Ok(None) if names.iter().all(Option::is_some) => {
                let players = listed(names.iter().flatten().map(|it| quoted(it.as_str())), "and");
                Err(format!("it is a game of {players}, and not of {own}"))
            }
            Ok(None) => Err(format!("it does not name {own}: give --as red or --as yellow")),
            Err(_) => Err(format!("both sides are {own}: give --as red or --as yellow")),
        }
    }
}

/// What was read, in all files together.
#[derive(Default)]
struct Reading {
    /// The good games of each file.
    texts: Vec<Vec<OutsideGame>>,
    bad_games: usize,
    bad_files: usize,
}

pub(super) fn run(args: &Args, shared: &Shared) -> Result<(), Failure> {
    let (rules, clock) = (args.rules.rules()?, terminal::clock());
    let piped = [PathBuf::from("-")];
    let mut reading = Reading::default();
    for file in if args.files.is_empty() { &piped[..] } else { &args.files } {
        reading.add(file, args, rules, &clock);
    }
    let read: usize = reading.texts.iter().map(Vec::len).sum();
    let new = if read > 0 { keep(reading.texts, &clock, shared)? } else { Vec::new() };

    let (known, bad) = (read - new.len(), reading.bad_games);
    let unfinished = new.iter().filter(|record| !record.is_finished()).count();
    let json = json!({ "kept": new.len(), "known": known, "bad": bad, "unfinished": unfinished });
    shared.print(summary(&new, known, bad, unfinished), json)?;
    if bad + reading.bad_files == 0 { Ok(()) } else { Err(Failure::Reported) }
}

impl Reading {
    /// Reads the games of `file`, and names each bad one.
    fn add(&mut self, file: &Path, args: &Args, rules: Rules, clock: &ZonedDateTime) {
        let is_piped = file == Path::new("-");
        let source =
            if is_piped { "standard input".into() } else { printable(&file.to_string_lossy()) };
        let text = match text_of(file, is_piped) {
            Ok(text) => text,
            Err(cause) => {
                self.bad_files += 1;
                return complain(format_args!("{source}: {cause}"));
            }
        };
        let outside = |Archived { transcript, date, concession }| {
            let own = args.side.among(&transcript.names)?;
            let played =
                Played::read(&date.unwrap_or_default(), clock).map_err(|it| it.to_string())?;
            Ok(OutsideGame { transcript, own, played, concession })
        };
        let all = Archived::all_in(&text, rules);
        if all.len() == 0 {
            let _ = writeln!(io::stderr(), "warning: {source} has no game");
        }
        let mut games = Vec::new();
        counting("Reading games", all.len(), |bar| {
            for (line, game) in bar.wrap_iter(all) {
                match game.map_err(|cause| cause.to_string()).and_then(outside) {
                    Ok(game) => games.push(game),
                    Err(cause) => {
                        self.bad_games += 1;
                        bar.suspend(|| complain(format_args!("{source}, line {line}: {cause}")));
                    }
                }
            }
        });
        if let Some(name) = &args.against {
            OutsideGame::name_opponent(&mut games, name);
        }
        self.texts.push(games);
    }
}

fn text_of(file: &Path, is_piped: bool) -> io::Result<String> {
    if is_piped && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        let _ = writeln!(io::stderr(), "Paste or type the games, and end with {end}.");
    }
    let text = match is_piped {
        true => text_from(io::stdin(), MAX_BYTES)?,
        false => text_from(File::open(file)?, MAX_BYTES)?,
    };
    let count_lines = |text: &str| text.matches('\n').count().max(text.matches('\r').count());
    text.filter(|text| count_lines(text) <= MAX_LINES).ok_or_else(|| {
        let (mebibytes, lines) = (MAX_BYTES >> 20, grouped(MAX_LINES as u64));
        io::Error::other(format!("it has more than {mebibytes} MiB or {lines} lines: split it"))
    })
}

/// Runs `work`, which advances a bar through so many `games`.
fn counting<T>(label: &'static str, games: usize, work: impl FnOnce(&ProgressBar) -> T) -> T {
    with_progress(label, Some(games as u64), |bar| {
        if games >= MANY_GAMES {
            // This draws nothing unless it is a terminal.
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        work(bar)
    })
}

/// Stores the games that are new, and returns them, oldest first.
fn keep(
    texts: Vec<Vec<OutsideGame>>,
    clock: &ZonedDateTime,
    shared: &Shared,
) -> Result<Vec<Record>, Failure> {
    let home = players::home_to_write(shared)?;
    let not_saved = |cause: io::Error| {
        Failure::message(format!(
            "not all games were saved: {cause}. Importing again adds the rest"
        ))
    };
    let files = with_progress("Waiting for another import", None, |_| NewGames::begin(&home));
    let files = files.map_err(not_saved)?;
    let mut keeper = Keeper::new(&files.known(), clock);
    let new = texts.into_iter().flat_map(|it| keeper.new_among(it, &mut rand::rng())).collect_vec();
    counting("Keeping games", new.len(), |bar| files.add(&new, || bar.inc(1)))
        .map_err(not_saved)?;
    Ok(new)
}

/// `Kept 12 games against Bo and Cy. 3 were there already.`
fn summary(new: &[Record], known: usize, bad: usize, unfinished: usize) -> String {
    let count = |count: usize, one: &str, many: &str| {
        format!("{} {}", grouped(count as u64), if count == 1 { one } else { many })
    };
    let opponents = Opponent::all_in(new, None);
    let mut names = opponents.iter().take(NAMED).map(|it| it.name.to_string()).collect_vec();
    if opponents.len() > NAMED {
        names.push(count(opponents.len() - NAMED, "other", "others"));
    }
    let against =
        if names.is_empty() { String::new() } else { format!(" against {}", listed(names, "and")) };
    let remarks = [
        (known, "was there already", "were there already"),
        (bad, "was bad, and is left out", "were bad, and are left out"),
        (
            unfinished,
            "has no result, and is kept as unfinished",
            "have no result, and are kept as unfinished",
        ),
    ];
    let mut words = format!("Kept {}{against}.", count(new.len(), "game", "games"));
    for (number, one, many) in remarks.into_iter().filter(|&(number, ..)| number > 0) {
        words += &format!(" {}.", count(number, one, many));
    }
    if new.len() > unfinished {
        words += "\nThe reviews follow while pegfall is open.";
    }
    words
}
