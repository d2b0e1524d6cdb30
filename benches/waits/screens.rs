//! Keys on the screens. Animations stand still, so that only work is timed.

use std::collections::HashSet;
use std::time::Duration;

use pegfall::app::{AnalysisStart, Input, Launch, Options};
use pegfall::model::Seat;
use pegfall::rules::connect_four::Game;
use pegfall::storage::Home;

use crate::driver::{Driver, PERSON, computer, keys_of};
use crate::inputs::{CONNECT_FOUR, Games, SEED, STORED_GAMES, beginnings};
use crate::tour::SCREENS;
use crate::{Wait, Waits, inputs};

/// The games of each kind that a key is timed in.
const GAMES: usize = 5;

/// The keys from the menu to each screen that reads all of a player's games.
const READERS: [(&str, &str); 7] = [
    ("Today", "Down Down Down Enter"),
    ("Learn", "Down Down Down Down Enter"),
    ("Puzzles", "Down Down Down Down Down Enter"),
    ("History", "End Up Enter"),
    ("Progress", "End Up Enter %"),
    ("an opponent's page", "End Up Enter i"),
    ("changing player", "Right Right"),
];

fn options() -> Options {
    Options { seed: SEED, ..Options::default() }
}

/// Presses one key. If that starts a job, the first result is the first change that the job makes.
fn press(driver: &mut Driver, key: Input) -> Wait {
    let wait = Wait::of(|first| {
        let waiting = driver.send(key).wait(0).buffer();
        while driver.app.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            if driver.wait(0).buffer() != waiting {
                first();
            }
        }
    });
    driver.settle();
    wait
}

/// Presses `keys`, and returns the wait after the last.
fn press_all(mut driver: Driver, keys: &str) -> Wait {
    driver.settle();
    let keys = keys.split_whitespace().flat_map(keys_of);
    keys.map(|key| press(&mut driver, Input::Key(key))).collect::<Vec<_>>().pop().unwrap()
}

pub fn time(waits: &mut Waits) {
    tour(waits);
    CONNECT_FOUR.iter().for_each(|games| connect_four(waits, games));
    for games in STORED_GAMES {
        let home = || Some(Home::at(inputs::home(games)));
        let start = |home| Wait::of(|_| Driver::with(Launch::Menu, options(), home).buffer());
        waits.add(&format!("start-up, with {games} games"), (0..5).map(|_| start(home())));
        for (screen, keys) in READERS {
            let runs =
                (0..5).map(|_| press_all(Driver::with(Launch::Menu, options(), home()), keys));
            waits.add(&format!("{screen}, with {games} games"), runs);
        }
    }
}

/// Every key on the way to every screen, once.
fn tour(waits: &mut Waits) {
    let mut timed = HashSet::new();
    for (keys, _) in SCREENS {
        let words: Vec<&str> = keys.split_whitespace().collect();
        for keys in (1..=words.len()).map(|length| words[..length].join(" ")) {
            if timed.insert(keys.clone()) {
                let run = |_| press_all(Driver::with(Launch::Menu, options(), None), &keys);
                waits.add(&format!("the keys {keys}"), (0..1).map(run));
            }
        }
    }
}

fn connect_four(waits: &mut Waits, Games { name, games }: &Games<Game>) {
    let open = |launch| Driver::with(launch, options(), None);
    let at_the_board = |game| open(Launch::ConnectFour(game, [PERSON; 2]));
    let games = || games.iter().take(GAMES);
    let review =
        |game: &Game| press_all(open(Launch::Analysis(AnalysisStart::of_game(game.clone()))), "v");
    waits.add(&format!("review, {name}"), games().map(review));
    for (action, keys) in [("hint", "t"), ("all scores", "e")] {
        let runs = games().flat_map(beginnings).map(|game| press_all(at_the_board(game), keys));
        waits.add(&format!("{action}, {name}"), runs);
    }
    let reply = |game: Game| {
        let mut seats: [Seat; 2] = [PERSON; 2];
        seats[game.position().to_move().index()] = computer(8);
        Wait::of(|_| _ = open(Launch::ConnectFour(game, seats)).settle())
    };
    waits.add(&format!("level 8, {name}"), games().flat_map(beginnings).map(reply));
}
