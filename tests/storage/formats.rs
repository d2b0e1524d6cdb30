//! The samples are files as they were first released. They never change: a new format adds more.

use std::path::Path;
use std::time::Duration;

use jiff::civil::date;
use pegfall::coach::Grade;
use pegfall::model::{
    Aids, Ending, Kind, Maker, Mode, Occasion, Play, Purpose, PuzzleGame, Record, Seat, Stake,
    Tally,
};
use pegfall::rules::connect_four::Player;
use pegfall::rules::mastermind::{Color, Preset};
use pegfall::solvers::mastermind::Strength;
use pegfall::storage::{EncodedFile, Stored};
use serde_json::Value;

use crate::folder::{Folder, add, sample_files, sample_folder};
use crate::records::{computer, minute};

fn sample(id: &str) -> Record {
    Folder::samples().history().games.into_iter().find(|it| it.id.to_string() == id).unwrap()
}

#[test]
fn every_sample_game_opens() {
    let history = Folder::samples().history();
    assert_eq!(history.unreadable, []);
    let describe = |record @ Record { id, play, .. }: &Record| {
        format!(
            "{id}: {}; {}; {}; {}",
            play.setup(),
            play.players(),
            record.result(),
            play.notation()
        )
    };
    assert_eq!(
        history.games.iter().map(describe).collect::<Vec<_>>(),
        [
            "conflict: starter; Computer guesses; Unfinished; rrrr=0,0 rrbb=3,0",
            "noted: starter; You guess; Unfinished; rrrr=0,0",
            "wide: 12x9; Red vs 小明; Unfinished; 6ac7",
            "abandoned: classic; Computer guesses; Unfinished; rrbb=0,0",
            "given-up: 3 pegs, 10 colors, no repeats; Two players; Given up; rbg=0,0",
            "solved: classic; You guess; Solved in 3 guesses; rrrr=1,0 rgby=2,2 rbgy=4,0",
            "won: 7x6; Zoë vs Level 3; Zoë wins; 1212121",
        ]
    );
}

#[test]
fn a_connect_four_sample_keeps_every_field() {
    let record = sample("won");
    assert_eq!(record.started.to_string(), "2026-03-01T10:00:00Z");
    assert_eq!(record.updated.to_string(), "2026-03-01T10:05:00Z");
    assert_eq!(record.aids, Aids { hints: 2, undos: 1, scores_shown: true, ..Aids::default() });
    assert_eq!([record.accuracy(0), record.accuracy(1)], [Some(81), None]);
    assert_eq!((record.purpose, sample("wide").purpose), (Purpose::Real, Purpose::Tryout));
    let grades = record.review.as_ref().unwrap().sides[0].grades;
    let counts = [Grade::Best, Grade::Good, Grade::Mistake, Grade::Blunder].map(|it| grades[it]);
    assert_eq!(counts, [2, 1, 0, 1]);
    let Play::ConnectFour(play) = &record.play else { panic!() };
    assert_eq!((play.seed, play.tally), (u64::MAX, Tally { wins: [2, 1], draws: 3 }));

    let rematch = play.next_game(record.ending(), 0);
    assert_eq!(rematch.seats[0], computer(3));
    assert_eq!(rematch.tally, Tally { wins: [1, 3], draws: 3 });
}

#[test]
fn the_mastermind_samples_keep_every_field() {
    let Play::Mastermind(play) = sample("noted").play else { panic!() };
    assert_eq!((play.game.secret().to_string(), play.maker), ("ygyb".into(), Maker::Computer));
    assert_eq!(play.notes.crossed(0).collect::<Vec<_>>(), [Color::Red, Color::Blue]);
    assert!(play.notes.is_crossed(play.game.rules().size(), Color::Red, None));
    assert_eq!(play.notes.crossed(1).count(), 1);

    let record = sample("abandoned");
    let Play::Breaker(play) = &record.play else { panic!() };
    assert!(record.is_abandoned());
    assert_eq!(
        (play.strength, play.seed, play.secret.unwrap().to_string()),
        (Strength::Casual, 5, "oppo".into())
    );
}

#[test]
fn the_other_samples_open() {
    let (store, startup) = Folder::samples().open();
    drop(store);
    assert_eq!(startup.notices, []);
    let kinds: Vec<_> = startup.under_way.iter().map(|record| record.play.kind()).collect();
    assert_eq!(kinds, Kind::ALL);
    let (connect_four, mastermind) = (startup.setups.connect_four, startup.setups.mastermind);
    assert_eq!(connect_four.rules.to_string(), "8x7");
    assert_eq!(connect_four.seats, [computer(8), Seat::Here("Zoë".parse().ok())]);
    assert_eq!(mastermind.rules, Preset::Super.rules());
    assert_eq!((mastermind.mode, mastermind.strength), (Mode::ComputerAsks, Strength::Careful));

    let puzzles = Folder::samples().history().puzzles;
    let daily = puzzles.daily(PuzzleGame::ConnectFour, date(2026, 3, 8)).unwrap();
    assert_eq!((daily.seed, daily.level.number(), daily.tries, daily.hints), (20260308, 4, 2, 1));
    assert_eq!((daily.solved, daily.time), (true, Duration::from_secs(95)));
    assert_eq!(puzzles.next_level(PuzzleGame::Mastermind.main_kind(), minute(0)).number(), 4);
}

#[test]
fn the_samples_of_version_2_open() {
    let folder = Folder::empty();
    folder.restore(&sample_files(2));
    let history = folder.history();
    let [retry, resigned] = &history.games[..] else { panic!("{history:?}") };
    assert_eq!((retry.purpose, retry.aids.moves_given, retry.ending()), (Purpose::Tryout, 0, None));
    assert_eq!(
        (resigned.purpose, resigned.ending()),
        (Purpose::Real, Some(Ending::Resigned { by: Player::Yellow }))
    );
    let Play::ConnectFour(play) = &resigned.play else { panic!() };
    assert_eq!(play.seats, [Seat::Here(None), Seat::Elsewhere("Max".parse().ok())]);

    let described = |game| {
        let result = history.puzzles.results(game).next().unwrap();
        (result.level.to_string(), result.occasion, result.rating)
    };
    let in_a_streak = Occasion::Streak { id: 77, place: 12 };
    assert_eq!(
        PuzzleGame::BOTH.map(described),
        [
            ("hold the draw".to_owned(), in_a_streak, Some(1640)),
            ("sure guess, level 7".to_owned(), Occasion::IdeaTold, Some(2050))
        ]
    );
}

#[test]
fn the_samples_of_version_3_and_of_a_match_open() {
    let folder = Folder::empty();
    folder.restore(&sample_files(3));
    let described =
        |it: &Record| format!("{}; {}; {}", it.play.players(), it.result(), it.play.notation());
    let games: Vec<String> = folder.history().games.iter().map(described).collect();
    assert_eq!(
        games,
        ["Bo guessing Ada's; Solved in 2 guesses; rrbb=1,1 rbgy=4,0", "Ada vs Bo; Draw; 44"]
    );

    let (_, startup) = folder.open();
    let [played] = &startup.matches[..] else { panic!("{startup:?}") };
    let codes = played.begun().unwrap().contest().codes().unwrap();
    assert_eq!(
        (played.friend(), played.is_hosted(), codes.rounds, codes.points()),
        ("Bo", true, 2, [2, 0])
    );
    assert_eq!(codes.unrevealed().unwrap().clues[0].to_string(), "rrrr=0,0");
    let written: Value = serde_json::from_slice(&played.encode()).unwrap();
    let sample: Value = folder.read("matches/hosted.json").parse().unwrap();
    for field in ["updated", "first", "second", "ended", "terms", "log"] {
        assert_eq!(written[field], sample[field], "{field}");
    }
    for (field, value) in sample["contact"].as_object().unwrap() {
        assert_eq!(&written["contact"][field], value, "{field}");
    }
}

/// The file as it stands, without what depends on the version that it was written in.
fn contents(name: &Path, bytes: &[u8]) -> Value {
    let Ok(Value::Object(mut fields)) = serde_json::from_slice(bytes) else {
        return str::from_utf8(bytes).unwrap().into();
    };
    if name.starts_with("games") {
        let is_tryout = fields["aids"]["moves_given"] != 0;
        fields.entry("purpose").or_insert(if is_tryout { "tryout" } else { "real" }.into());
        fields.entry("stake").or_insert("usual".into());
    }
    fields.remove("version");
    fields.into()
}

#[test]
fn each_sample_is_written_again_whole_and_in_the_latest_version() {
    for samples in ["v1", "v2", "v3", "v4", "v5", "v6", "added-fields", "played"].map(sample_folder)
    {
        let original = Folder::empty();
        original.restore(&samples);
        let (history, (_, startup)) = (original.history(), original.open());
        assert_eq!((&history.unreadable[..], &startup.notices[..]), (&[][..], &[][..]));

        let copy = Folder::empty();
        let (store, _) = copy.open();
        history.games.iter().for_each(|record| add(&store, record));
        history.deleted_results.iter().for_each(|result| store.save(EncodedFile::of(result)));
        let puzzles = PuzzleGame::BOTH.into_iter().flat_map(|game| history.puzzles.results(game));
        puzzles.for_each(|result| store.save(EncodedFile::of(result)));
        store.save_setups(&startup.setups);
        assert!(store.flush());

        let written = copy.files();
        for (name, bytes) in &samples {
            let latest = match name.iter().next().and_then(|kind| kind.to_str()) {
                Some("games") => Some(6),
                Some("puzzles") => Some(3),
                Some("results") => Some(1),
                Some("setups.toml") => None,
                _ => continue,
            };
            assert_eq!(contents(name, &written[name]), contents(name, bytes), "{name:?}");
            let file = serde_json::from_slice::<Value>(&written[name]).unwrap_or_default();
            assert_eq!(file["version"].as_u64(), latest, "{name:?}");
        }
    }
}

/// The release before ratings had stakes wrote this folder, as someone played.
#[test]
fn a_folder_that_was_played_in_opens_whole() {
    let folder = Folder::empty();
    folder.restore(&sample_folder("played"));
    let (store, startup) = folder.open();
    assert_eq!(startup.settings.palette, "pink,teal,black,white".parse().ok());
    assert!(startup.settings.bell && startup.setups.connect_four.seat_aids[0].threats);
    assert_eq!((startup.under_way.len(), startup.matches.len()), (2, 1));
    let deck = store.reader().deck();
    assert_eq!((deck.games.len(), deck.review_logs[0].answers.len()), (2, 1));

    // It has a game that was replaced, a loss, and a loss with the threats shown.
    let history = folder.history();
    let [_, _, aided, lost, replaced] = &history.games[..] else { panic!("{history:?}") };
    assert!(aided.is_finished() && aided.aids.threats_shown && replaced.is_abandoned());
    let rated: Vec<_> = store.reader().rated_results().into_iter().map(|it| it.game).collect();
    assert_eq!(rated, std::slice::from_ref(&lost.id));
}

#[test]
fn the_samples_of_version_5_open() {
    let folder = Folder::empty();
    folder.restore(&sample_files(5));
    let history = folder.history();
    let stakes: Vec<_> = history.games.iter().map(|record| record.stake).collect();
    assert_eq!(stakes, [Stake::Declined, Stake::LossOnly]);
    assert_eq!(history.games[1].forked_from.as_ref().unwrap().to_string(), "original");
    assert_eq!(history.games[1].result(), "Lost, resigned");
    assert_eq!(history.ladder(minute(0)).rating.past()[0], 1700);
    assert_eq!(history.ladder(minute(0)).rating.results(), 2);
}

const HINTED: &str = include_str!("samples/added-fields/games/hinted.json");

#[test]
fn hinted_guesses_are_read() {
    let folder = Folder::empty();
    folder.write("games/hinted.json", HINTED.replace('\n', ""));
    let record = folder.history().games.remove(0);
    assert_eq!(record.play.hinted_guesses(), [1, 2]);
    assert_eq!(sample("solved").play.hinted_guesses(), [0; 0]);
}

#[test]
fn a_hint_for_a_guess_that_the_game_cannot_have_is_named() {
    for number in [0, 5] {
        let mut file: Value = HINTED.parse().unwrap();
        file["hinted"][0] = number.into();
        let folder = Folder::empty();
        folder.write("games/hinted.json", file.to_string());
        let cause = folder.history().unreadable[0].to_string();
        assert!(cause.contains(&format!("the hinted guess is 1 to 4, not {number}")), "{cause}");
    }
}

#[test]
fn a_file_that_an_editor_saved_is_the_same_game() {
    let folder = Folder::samples();
    let before = folder.history();
    let text = folder.read("games/won.json").replacen('{', "{\"note\": [1],", 1);
    folder.write("games/won.json", format!("\u{feff}{}\r\n", text.replace('\n', " \r\n")));
    assert_eq!(folder.history(), before);
}

#[test]
fn the_aids_of_a_seat_are_read() {
    const NAME: &str = "games/unfinished/connect4/aided.json";
    let aided = include_str!("samples/added-fields/games/unfinished/connect4/aided.json");
    let folder = Folder::empty();
    folder.write(NAME, aided.replace('\n', ""));
    let record = folder.history().games.remove(0);
    let Play::ConnectFour(play) = &record.play else { panic!() };
    assert_eq!(play.seat_aids.map(|it| (it.threats, it.warnings)), [(false, false), (false, true)]);
    assert_eq!(record.footnote().unwrap(), "warnings on");
}
