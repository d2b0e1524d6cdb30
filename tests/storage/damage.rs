//! A bad file is reported once, left untouched, and costs only itself.

use pegfall::storage::{Flaw, Notice};

use crate::folder::{Folder, delete, play_and_wait};

const WIDE: &str = "games/unfinished/connect4/wide.json";

const PLACE_0: &str = r#""occasion": {"streak": {"id": 1, "place": 0}}, "tries"#;
const NO_IDEA: &str = r#""connect4-idea", "idea": "probe", "goal": "win""#;

#[test]
fn each_kind_of_damage_is_named() {
    let cases = [
        ("games/won.json", "\"version\": 1", "\"version\": 99", "newer version of pegfall"),
        ("games/won.json", "\"version\": 1,", "", "missing field `version`"),
        ("games/won.json", "1212121", "12121212", "move 8: the game is already over"),
        ("games/won.json", "7x6", "99x6", "4 to 12 columns"),
        ("games/won.json", "\"level\": 3", "\"level\": 0", "the level is 1 to 8, not 0"),
        ("games/won.json", "81", "101", "the accuracy is 0 to 100"),
        ("games/won.json", "Zoë", "\\u001b[2J", "control character U+001B"),
        ("games/won.json", "connect4", "\\u001b[2J", "unknown variant `?[2J`"),
        ("games/solved.json", "\"rgby\"", "\"rbgy\"", "already over"),
        ("games/solved.json", "\"rrrr\"", "\"rrrs\"", "silver is not in this game"),
        ("games/solved.json", "\"\",", "\"\", \"\",", "crossed-off colors"),
        ("games/abandoned.json", "0,0", "3,1", "no code can give that"),
        ("games/abandoned.json", "\"strength\": 1", "\"strength\": 4", "1 to 3, not 4"),
        ("puzzles/failed.json", "\"version\": 1", "\"version\": 99", "newer version of pegfall"),
        ("puzzles/failed.json", "\"difficulty\": 5", "\"difficulty\": 9", "1 to 8, not 9"),
        ("puzzles/failed.json", "\"tries", "\"rating\": -7, \"tries", "0 to 4000, not -7"),
        ("puzzles/failed.json", "\"tries", PLACE_0, "place in a streak is 1 to"),
        ("puzzles/failed.json", "\"mastermind\"", NO_IDEA, "none of Connect Four's"),
    ];
    for (name, good, bad, cause) in cases {
        let folder = Folder::samples();
        folder.write(name, folder.read(name).replacen(good, bad, 1));
        let history = folder.history();
        let [skipped] = &history.unreadable[..] else { panic!("{bad} was accepted") };
        assert_eq!(skipped.path, folder.path(name));
        assert!(skipped.to_string().contains(cause), "{skipped}");
        assert_eq!(history.games.len(), if name.starts_with("games") { 6 } else { 7 });
    }
}

#[test]
fn a_newer_file_is_called_that_whatever_else_it_holds() {
    let folder = Folder::empty();
    folder.write("games/a.json", r#"{"game": {"chess": []}, "started": 5, "version": 7}"#);
    assert_eq!(folder.history().unreadable[0].flaw, Flaw::Newer(7));
}

#[test]
fn the_size_limit_is_exact() {
    let folder = Folder::samples();
    let mut bytes = folder.read(WIDE).into_bytes();
    bytes.resize(1 << 20, b' ');
    folder.write(WIDE, &bytes);
    assert_eq!(folder.history().unreadable, []);
    bytes.push(b' ');
    folder.write(WIDE, &bytes);
    assert_eq!(folder.history().unreadable[0].flaw, Flaw::TooLarge(1 << 20));
}

#[test]
fn damage_is_reported_once_across_runs_and_left_untouched() {
    let folder = Folder::samples();
    folder.write(WIDE, "{\"version\": 1, \"sta");
    folder.write("games/empty.json", "");
    folder.write("games/binary.json", [0xff, 0, 0xfe]);
    let before = folder.files();

    let (store, startup) = folder.open();
    assert!(matches!(startup.notices[..], [Notice::Skipped { others: 0, .. }]));
    assert_eq!(startup.under_way.len(), 2);
    assert_eq!(store.reader().history().unreadable.len(), 3);
    assert!(matches!(folder.notices()[..], [Notice::Skipped { others: 1, .. }]));
    drop(store);

    let (store, startup) = folder.open();
    assert_eq!(store.reader().history().unreadable.len(), 3);
    assert_eq!((startup.notices, folder.notices()), (vec![], vec![]));
    let after = folder.files();
    assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));
}

#[test]
fn a_file_that_goes_bad_during_its_game_is_neither_overwritten_nor_deleted() {
    let folder = Folder::samples();
    let (store, mut startup) = folder.open();
    let mut record = startup.under_way.remove(0);
    folder.write(WIDE, "{\"version\": 99}");
    delete(&store, &record);
    assert!(store.flush());
    play_and_wait(&store, &mut record, "1");
    assert_eq!(folder.read(WIDE), "{\"version\": 99}");
    assert!(folder.stored_moves().contains(&"6ac71".to_owned()));
}

#[test]
fn newer_setups_are_kept_and_damaged_ones_are_replaced() {
    for (text, is_kept) in [("version = 2", true), ("version = ", false)] {
        let folder = Folder::empty();
        folder.write("setups.toml", text);
        let (store, startup) = folder.open();
        assert_eq!(startup.notices.len(), 1);
        store.save_setups(&startup.setups);
        drop(store);
        assert_eq!(folder.read("setups.toml") == text, is_kept);
    }
}

#[test]
fn other_files_are_ignored_and_a_copied_game_is_a_game() {
    let folder = Folder::samples();
    for name in ["games/.DS_Store", "games/._won.json", "games/won.json~", "games/notes.txt"] {
        folder.write(name, "?");
    }
    folder.write("games/won (copy).json", folder.read("games/won.json"));
    let history = folder.history();
    assert_eq!((history.games.len(), history.unreadable.len()), (8, 0));
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_not_waited_for_and_its_name_is_made_printable() {
    let folder = Folder::samples();
    let pipe = folder.path("games/\u{1b}[2J.json");
    assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
    let message = folder.history().unreadable[0].to_string();
    assert!(message.ends_with("/?[2J.json cannot be read (it is not a file)"), "{message}");
}

#[test]
fn a_game_between_the_folders_is_named() {
    let folder = Folder::samples();
    folder.write("games/unfinished/stray.json", folder.read(WIDE));
    assert!(folder.history().unreadable[0].to_string().contains("stray.json cannot be read"));
}

#[test]
fn utf_16_is_called_that_in_every_kind_of_file() {
    for name in [WIDE, "games/won.json", "puzzles/daily.json", "setups.toml"] {
        for mark in ["\u{feff}", ""] {
            let folder = Folder::samples();
            let text = format!("{mark}{}", folder.read(name));
            folder.write(name, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
            let (store, startup) = folder.open();
            store.reader().history();
            let notices = [startup.notices, folder.notices()].concat();
            assert!(notices[0].to_string().contains("is not UTF-8 text"), "{notices:?}");
        }
    }
}

#[test]
fn a_game_is_played_on_and_deleted_whatever_its_file_is_called() {
    let names = [
        std::ffi::OsString::from("UPPER.JSON"),
        #[cfg(target_os = "linux")]
        std::os::unix::ffi::OsStringExt::from_vec(b"caf\xe9.json".to_vec()),
    ];
    for name in names {
        let folder = Folder::empty();
        folder.write(
            folder.path("games/unfinished/connect4").join(name),
            Folder::samples().read(WIDE),
        );
        let (store, mut startup) = folder.open();
        play_and_wait(&store, &mut startup.under_way[0], "1");
        assert_eq!(folder.stored_moves(), ["6ac71"]);
        delete(&store, &startup.under_way[0]);
        assert!(store.flush() && folder.stored_moves().is_empty());
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_is_named() {
    for name in
        ["games/gone.json", "games/unfinished/breaker", "puzzles", "setups.toml", "settings.toml"]
    {
        let folder = Folder::empty();
        std::fs::create_dir_all(folder.path("games/unfinished")).unwrap();
        std::os::unix::fs::symlink("missing", folder.path(name)).unwrap();
        let (store, startup) = folder.open();
        store.reader().history();
        let notices = [startup.notices, folder.notices()].concat();
        let [notice] = &notices[..] else { panic!("{name}: {notices:?}") };
        assert!(notice.to_string().contains("a link to something that is missing"), "{notice}");
    }
}
