//! Players who share a folder: the step from one to several, their names, and the games between them.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use pegfall::model::{ConnectFourPlay, Name, Play, ProfileId, Purpose, Record, Seat};
use pegfall::rules::connect_four::{Game, Size};
use pegfall::storage::{History, Home, PlayerError, Store, players};

use crate::commands::{pegfall, printed};
use crate::folder::{Folder, add, delete, play_and_wait, sample_folder};
use crate::records::minute;

const SAMPLES: [&str; 11] =
    ["v1", "v2", "v3", "v4", "v5", "v6", "added-fields", "played", "learning", "cards", "studies"];

fn home(folder: &Folder) -> Home {
    Home::at(folder.path(""))
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn make(folder: &Folder, text: &str) -> Home {
    home(folder).of(&players::add(&home(folder), &name(text), None, minute(0)).unwrap())
}

fn names(folder: &Folder) -> Vec<String> {
    let roster = players::everyone(&home(folder), &mut Vec::new());
    roster.profiles.iter().map(|profile| profile.name.to_string()).collect()
}

fn id_of(folder: &Folder, text: &str) -> ProfileId {
    players::roster(&home(folder), &mut Vec::new()).named(&name(text)).unwrap().id.clone()
}

fn restored(sample: &str) -> (Folder, BTreeMap<PathBuf, Vec<u8>>) {
    let (folder, files) = (Folder::empty(), sample_folder(sample));
    folder.restore(&files);
    (folder, files)
}

#[track_caller]
fn assert_holds(folder: &Folder, files: &BTreeMap<PathBuf, Vec<u8>>) {
    let now = folder.files();
    for (path, bytes) in files {
        assert_eq!(now.get(path), Some(bytes), "{path:?}");
    }
}

#[test]
fn a_released_folder_becomes_its_first_players_whole() {
    for sample in SAMPLES {
        let (folder, files) = restored(sample);
        let before = folder.history();
        let tim = make(&folder, "Tim");
        assert_eq!(names(&folder).len(), 2, "{sample}");
        assert_eq!(History::load(&players::first(&home(&folder))), before);
        assert_eq!(History::load(&tim), History::default());
        assert_holds(&folder, &files);
    }
}

#[test]
fn the_first_player_keeps_the_name_that_they_used() {
    let folder = Folder::empty();
    folder.write(
        "settings.toml",
        "player_one = \"Zoë\"\ntheme = \"color-blind\"\nshow_count = false",
    );
    let (_, startup) = Store::open(Some(make(&folder, "Tim")), |_| {});
    assert_eq!(names(&folder), ["Zoë", "Tim"]);
    // The new one has the look of the terminal, and aids of their own.
    assert_eq!(startup.settings.theme.to_string(), "color-blind");
    assert!(startup.settings.show_count && startup.settings.names == [None, None]);

    let (nameless, _) = restored("v5");
    make(&nameless, "Tim");
    assert_eq!(names(&nameless), ["Player 1", "Tim"]);

    let unused = Folder::empty();
    make(&unused, "Tim");
    assert_eq!(names(&unused), ["Tim"]);
}

/// Each state is the folder as it stands after one more step of making the second player.
#[test]
fn making_a_player_can_be_cut_short_after_any_step() {
    let steps = [
        ("players/.lock", ""),
        (".saving-1", "{\"version\": 1, \"na"),
        ("player.json", "{\"version\": 1, \"name\": \"Player 1\"}"),
        ("players/.passing-0002-a/.saving-2", "{\"vers"),
        ("players/.passing-0002-a/player.json", "{\"version\": 1, \"name\": \"Tim\"}"),
        ("players/.passing-0002-a/settings.toml", ""),
    ];
    for count in 1..=steps.len() {
        let (folder, files) = restored("v5");
        let before = folder.history();
        steps[..count].iter().for_each(|(path, text)| folder.write(path, text));
        assert_eq!((names(&folder), folder.history()), (vec!["Player 1".to_owned()], before));
        make(&folder, "Tim");
        assert_eq!(names(&folder), ["Player 1", "Tim"]);
        assert!(!folder.path("players/.passing-0002-a").exists());
        assert_holds(&folder, &files);
    }
}

#[test]
fn a_kill_while_a_command_makes_a_player_loses_nothing() {
    const KILLS: u32 = 40;
    let start = |folder: &Folder| {
        let mut command = pegfall(folder, &["connect4", "study", "import", "-", "--player", "Tim"]);
        let text = folder.path("study.txt");
        fs::write(&text, "4 4 5").unwrap();
        command.stdin(fs::File::open(text).unwrap()).stdout(Stdio::null()).spawn().unwrap()
    };
    let began = Instant::now();
    assert!(start(&restored("played").0).wait().unwrap().success());
    let whole: Duration = began.elapsed();
    for kill in 0..KILLS {
        let (folder, files) = restored("played");
        let mut running = start(&folder);
        std::thread::sleep(whole * kill / KILLS);
        running.kill().unwrap();
        running.wait().unwrap();
        assert_holds(&folder, &files);
        assert!(start(&folder).wait().unwrap().success());
        assert_eq!(names(&folder)[1..], ["Tim"]);
        assert_eq!(History::load(&players::first(&home(&folder))).games.len(), 5);
    }
}

#[test]
fn copies_that_make_players_at_once_make_each_once() {
    let (folder, _) = restored("v5");
    std::thread::scope(|scope| {
        for text in ["Tim", "TIM", "Bo", "tim", "bo"] {
            scope.spawn(|| make(&folder, text));
        }
    });
    let mut made: Vec<_> = names(&folder).iter().map(|name| name.to_lowercase()).collect();
    made.sort();
    assert_eq!(made, ["bo", "player 1", "tim"]);
}

#[test]
fn a_name_is_text_and_never_a_path() {
    let folder = Folder::empty();
    let texts =
        ["Ada", "..", "../../up", "/etc", "C:\\x", "CON", ".lock", "a/b", "games", "漢 \"字\""];
    for text in texts {
        make(&folder, text);
    }
    assert_eq!(names(&folder), texts);
    for path in folder.files().keys().filter(|path| path.iter().count() == 3) {
        let own = path.iter().nth(1).unwrap().to_str().unwrap();
        assert!(own.chars().all(|c| c.is_ascii_hexdigit() || c == '-'), "{path:?}");
    }
}

#[test]
fn letter_case_and_spacing_make_no_second_player() {
    let folder = Folder::empty();
    for text in ["Zoë Straße", "ZOË STRASSE", " zoë   straße ", "Zoe Straße"] {
        make(&folder, text);
    }
    assert_eq!(names(&folder), ["Zoë Straße", "Zoe Straße"]);
}

fn game_of(seats: [Seat; 2]) -> Record {
    let play = ConnectFourPlay::new(Game::new(Size::STANDARD), seats, 1);
    Record::new(Play::ConnectFour(play), Purpose::Real, minute(1), &mut rand::rng())
}

fn results(home: &Home) -> Vec<String> {
    let games = History::load(home).games;
    games.iter().map(|it| format!("{}: {}", it.play.players(), it.brief_result())).collect()
}

#[test]
fn a_result_between_two_players_is_in_both_histories_until_it_is_undone() {
    let folder = Folder::empty();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|text| make(&folder, text));
    let (store, _) = Store::open(Some(ada.clone()), |_| {});
    let mut game = game_of([Seat::Guest(Some(name("bo"))), Seat::Here(Some(name("Ada")))]);
    add(&store, &game);
    play_and_wait(&store, &mut game, "121212");
    assert!(results(&bo).is_empty());
    play_and_wait(&store, &mut game, "1");
    assert_eq!([results(&ada), results(&bo)], [["bo vs Ada: Lost"], ["Bo vs Ada: Won"]]);

    play_and_wait(&store, &mut game, "u");
    assert!(results(&bo).is_empty());
    play_and_wait(&store, &mut game, "32");
    delete(&store, &game);
    assert!(store.flush());
    assert_eq!(
        [results(&ada), results(&bo), results(&cy)],
        [vec![], vec!["Bo vs Ada: Lost"], vec![]]
    );
}

#[test]
fn old_games_follow_a_new_name_and_not_whoever_takes_the_old_one() {
    let (folder, _) = restored("players");
    assert_eq!(results(&home(&folder)), ["Robert vs Ada: Lost"]);
    make(&folder, "Bo");
    assert_eq!(results(&home(&folder)), ["Robert vs Ada: Lost"]);
    assert_eq!(
        Store::open(Some(players::last(&home(&folder))), |_| {}).1.roster.current().unwrap().name,
        name("Robert")
    );

    let rename = |text| {
        players::rename(
            &home(&folder),
            &ProfileId::First,
            &name(text),
            "2030-01-01T00:00:00Z".parse().unwrap(),
        )
    };
    assert!(matches!(rename("ROBERT"), Err(PlayerError::Taken(_))));
    rename("Adele").unwrap();
    assert_eq!(results(&home(&folder)), ["Robert vs Adele: Lost"]);
}

#[test]
fn deleting_the_first_player_leaves_nothing_of_theirs_and_all_else() {
    for sample in SAMPLES {
        let (folder, _) = restored(sample);
        folder.write("notes.txt", "not pegfall's");
        make(&folder, "Tim");
        players::delete(&home(&folder), &ProfileId::First).unwrap();
        assert_eq!(names(&folder), ["Tim"]);
        let is_kept =
            |path: &PathBuf| path.starts_with("players") || path.ends_with("settings.toml");
        let others: Vec<_> = folder.files().into_keys().filter(|path| !is_kept(path)).collect();
        assert_eq!(others, [PathBuf::from("notes.txt")], "{sample}");
        assert_eq!(printed(&folder, &["history"]).0, "");

        folder.restore(&sample_folder("v5"));
        assert_eq!(names(&folder), ["Player 1", "Tim"]);
    }
}

#[test]
fn a_player_is_not_deleted_under_a_running_copy() {
    let (folder, _) = restored("players");
    let robert = id_of(&folder, "Robert");
    let running = Store::open(Some(home(&folder).of(&robert)), |_| {});
    assert!(matches!(players::delete(&home(&folder), &robert), Err(PlayerError::Playing)));
    drop(running);
    // A process that another test is starting holds a copy of the lock for a moment.
    while matches!(players::delete(&home(&folder), &robert), Err(PlayerError::Playing)) {}
    assert_eq!(names(&folder), ["Ada"]);
    assert_eq!(results(&players::last(&home(&folder))), ["Bo vs Ada: Lost"]);
}

#[test]
fn a_damaged_profile_costs_only_the_name() {
    let (folder, _) = restored("players");
    folder.write("player.json", "{\"version\": 1, \"name\": \"\\u001b[2J\"}");
    let (listed, warning) = printed(&folder, &["players"]);
    assert_eq!(listed, "Player 1\t1 game\nRobert\t0 games\n");
    assert!(warning.contains("player.json is damaged") && !warning.contains('\u{1b}'));
    assert!(printed(&folder, &["history", "--player", "player 1"]).0.contains("Robert wins"));
}

#[test]
fn a_script_reads_the_first_player_or_the_one_that_it_names() {
    let (folder, files) = restored("players");
    assert_eq!(printed(&folder, &["history"]).0.lines().count(), 1);
    assert_eq!(printed(&folder, &["--player", "ROBERT", "history"]).0, "");
    assert_eq!(
        printed(&folder, &["players", "--json"]).0.lines().next(),
        Some(r#"{"games":1,"name":"Ada"}"#)
    );
    for command in ["history", "stats", "drills"] {
        let refused = pegfall(&folder, &[command, "--player", "Tim"]).output().unwrap();
        assert_eq!(refused.status.code(), Some(1));
        assert_eq!(refused.stderr, b"error: there is no player Tim: use Ada or Robert\n");
    }
    // There is no terminal, so no game begins.
    assert!(!pegfall(&folder, &["connect4", "--player", "Tim"]).output().unwrap().status.success());
    assert_eq!(folder.files(), files);
}
