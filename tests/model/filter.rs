//! The history's filters.

use pegfall::model::{Against, Event, Filter, Maker, OwnResult, Play, PuzzleGame, Record, Seat};
use pegfall::rules::mastermind::Preset::Classic;
use pegfall::solvers::connect_four::Level;

use crate::records::{PERSON, after, breaker, computer, connect_four, mastermind};

fn games() -> Vec<Record> {
    let named = |name: &str| Seat::Here(Some(name.parse().unwrap()));
    let mut hidden_by_a_friend = mastermind(Classic, "rbgy", &["rbgy"], 0);
    if let Play::Mastermind(play) = &mut hidden_by_a_friend.play {
        play.maker = Maker::Person;
    }
    vec![
        connect_four("1212121", [named("Ada"), computer(3)], 0),
        connect_four("1212121", [computer(5), PERSON], 0),
        connect_four("547125662261271266215743771576315353334444", [PERSON, computer(3)], 0),
        after(connect_four("44", [PERSON, computer(5)], 0), Event::Abandon),
        connect_four("1212121", [named("Ada"), named("Max")], 0),
        mastermind(Classic, "rbgy", &["rbgy"], 0),
        after(mastermind(Classic, "rbgy", &["rrrr"], 0), Event::GiveUp),
        hidden_by_a_friend,
        breaker(Classic.rules()),
    ]
}

fn admitted(
    game: Option<PuzzleGame>,
    against: Option<Against>,
    result: Option<OwnResult>,
) -> Vec<usize> {
    let filter = Filter { game, against, result };
    (0..).zip(games()).filter(|(_, game)| filter.admits(game)).map(|(place, _)| place).collect()
}

fn level(number: u8) -> Option<Against> {
    Some(Against::Level(Level::new(number).unwrap()))
}

fn person(name: &str) -> Option<Against> {
    Some(Against::Person(name.parse().unwrap()))
}

#[test]
fn each_filter_narrows_the_games_alone_and_with_the_others() {
    assert_eq!(admitted(None, None, None).len(), 9);
    assert_eq!(admitted(Some(PuzzleGame::Mastermind), None, None), [5, 6, 7, 8]);
    assert_eq!(admitted(None, Some(Against::Computer), None), [0, 1, 2, 3, 5, 6, 8]);
    assert_eq!(admitted(None, Some(Against::People), None), [4, 7]);
    assert_eq!(admitted(None, level(5), None), [1, 3]);
    let by_result = [OwnResult::Won, OwnResult::Drawn, OwnResult::Lost, OwnResult::Unfinished]
        .map(|result| admitted(None, None, Some(result)));
    assert_eq!(by_result, [vec![0, 5], vec![2], vec![1, 6], vec![3, 8]]);
    assert_eq!(admitted(Some(PuzzleGame::ConnectFour), level(3), Some(OwnResult::Won)), [0]);
}

#[test]
fn between_two_people_the_result_is_that_of_whoever_faced_the_chosen_opponent() {
    assert_eq!(admitted(None, person("Max"), Some(OwnResult::Won)), [4]);
    assert_eq!(admitted(None, person("Ada"), Some(OwnResult::Lost)), [4]);
    assert_eq!(admitted(None, person("Ada"), None), [4], "she was no opponent of the computer's");
}

#[test]
fn only_those_who_were_played_are_offered_as_opponents() {
    let offered = |game| {
        let opponents = Filter { game, ..Filter::default() }.opponents(&games());
        opponents.iter().map(Against::to_string).collect::<Vec<_>>()
    };
    assert_eq!(offered(None), ["Computer", "Level 3", "Level 5", "People", "Ada", "Max"]);
    assert_eq!(offered(Some(PuzzleGame::Mastermind)), ["Computer", "People"]);
}
