//! Studies in their files and through the commands: samples, two running copies, damage and limits.

use std::io::Write;
use std::process::{Command, Stdio};

use jiff::Timestamp;
use pegfall::model::{Id, Label, Study, StudyChange};
use pegfall::rules::connect_four::{Annotated, Column, Comment, Game, MoveTree, Player, Rules};
use pegfall::storage::{Notice, Store};

use crate::commands::printed;
use crate::folder::{Folder, sample_folder};

fn with_samples() -> Folder {
    let folder = Folder::empty();
    folder.restore(&sample_folder("studies"));
    folder
}

fn study(name: &str, moves: &str) -> Study {
    let text = format!("Study: {name}\nMoves: {moves}");
    let Annotated { title, names, tree } =
        Annotated::find(&text, Rules::STANDARD).unwrap().unwrap();
    let id = Id::new(Timestamp::UNIX_EPOCH, &mut rand::rng());
    Study::new(Label { id, name: title.unwrap(), side: None }, tree, names)
}

/// Gives `known` other moves, as a running copy does, and waits for the disk.
fn edit(store: &Store, known: &mut Study, moves: &str) {
    let after =
        Study::new(known.label.clone(), study("-", moves).tree().clone(), known.names.clone());
    store.change_study(StudyChange { before: Some(known.clone()), after: Some(after.clone()) });
    *known = after;
    assert!(store.flush());
}

fn stored(store: &Store) -> Vec<String> {
    let studies = store.reader().studies();
    studies.all().iter().map(|it| format!("{} {}", it.label.name, it.tree().lines()[0])).collect()
}

/// The status, standard output and standard error of `connect4 study import - ARGS`.
fn import(folder: &Folder, text: impl AsRef<[u8]>, args: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
    command
        .args(["connect4", "study", "import", "-"])
        .args(args)
        .env("PEGFALL_HOME", folder.path(""));
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn export(folder: &Folder, name: &str) -> String {
    printed(folder, &["connect4", "study", "export", name]).0
}

#[test]
fn the_samples_open_whole() {
    let folder = with_samples();
    assert_eq!(
        printed(&folder, &["connect4", "study", "list"]).0,
        "../Pops\t5x4 PopOut, 2 lines, 6 moves, 0 comments\n\
         The center\t7x6, 3 lines, 9 moves, 2 comments, trained as red\n"
    );
    assert_eq!(
        export(&folder, "the  CENTER"),
        "Connect Four 7x6\nStudy: The center\nRed: Zoë\nMoves: {Red wins.} 1. 4 4\n  \
         (1... 3 2. 6 {Away from {that\\} disc.})\n  (1... 2 2. 2)\n2. 4 4 3. 4\n"
    );
    let (store, startup) = folder.open();
    let board = startup.analysis.unwrap();
    assert_eq!(board.study().as_ref(), store.reader().studies().all().first());
    assert_eq!(
        (board.tree().game().to_string(), board.tree().set_up_moves()),
        ("1234p3".into(), 4)
    );
}

#[test]
fn an_export_is_imported_as_the_same_study_and_its_name_is_no_path() {
    let (from, to) = (with_samples(), Folder::empty());
    for name in ["The center", "../Pops"] {
        let text = export(&from, name);
        assert!(import(&to, &text, &[]).1.starts_with(&format!("Imported \"{name}\"")));
        assert_eq!(export(&to, name), text);
    }
    let files = to.files().into_keys().map(|path| path.to_string_lossy().replace('\\', "/"));
    assert!(files.into_iter().all(|it| it.starts_with("studies/2") || it == "studies/.lock"));
}

#[test]
fn an_import_never_takes_the_place_of_another_study() {
    let folder = Folder::empty();
    let said = |text: &str| import(&folder, text, &["--name", "Mine"]).1;
    assert_eq!(said("4 (3)"), "Imported \"Mine\": 2 lines, 2 moves, 0 comments.\n");
    assert_eq!(said("Study: Other\n4 (3)"), "You have this study already, as \"Mine\".\n");
    assert_eq!(said("4453"), "Another study has that name, so this one is \"Mine (2)\".\n");
    assert_eq!(said("4453"), "You have this study already, as \"Mine (2)\".\n");
    assert_eq!(stored(&folder.open().0), ["Mine 4", "Mine (2) 4453"]);

    folder.write("My trap.txt", ". . . .\n. . . .\n. Y . .\n. R R .");
    printed(
        &folder,
        &["connect4", "study", "import", folder.path("My trap.txt").to_str().unwrap()],
    );
    assert!(
        export(&folder, "my trap").starts_with("Connect Four 4x4\nStudy: My trap\nSet up: 3\n")
    );
}

#[test]
fn a_refused_import_names_its_cause_and_writes_nothing() {
    let folder = Folder::empty();
    for (text, cause) in [
        (&b"4 4\n(9)"[..], "line 2: move 2: "),
        (b"4 {caf\xe9}", "not UTF-8"),
        (b"", "nothing to read"),
    ] {
        let (status, out, error) = import(&folder, text, &[]);
        assert!(status == 1 && out.is_empty() && error.contains(cause), "{error}");
    }
    assert!(folder.files().is_empty());
    folder.write("studies", "a file in the folder's place");
    let (status, _, error) = import(&folder, "4", &[]);
    assert!(status == 1 && error.contains("cannot be saved"), "{error}");
}

#[test]
fn two_copies_that_change_one_study_both_keep_theirs_in_one_file_each() {
    let folder = Folder::empty();
    let (first, second) = (folder.open().0, folder.open().0);
    let mut here = study("Ours", "4");
    let mut there = here.clone();
    first.change_study(StudyChange::creation(here.clone()));
    edit(&first, &mut here, "44");
    edit(&second, &mut there, "43");
    assert_eq!(folder.notices(), [Notice::StudyForked]);
    edit(&first, &mut here, "445");
    // The second copy goes on in its own file after a restart too.
    edit(&folder.open().0, &mut there, "436");
    assert_eq!(folder.notices(), []);
    assert_eq!(stored(&first), ["Ours 445", "Ours (2) 436"]);
}

#[test]
fn a_new_name_and_new_moves_from_two_copies_come_together_and_a_stale_deletion_does_nothing() {
    let folder = Folder::empty();
    let (first, second) = (folder.open().0, folder.open().0);
    let original = study("Old", "4");
    first.change_study(StudyChange::creation(original.clone()));
    let mut edited = original.clone();
    edit(&first, &mut edited, "44");
    second.change_study(StudyChange::relabeling(&original, |it| it.name = "New".parse().unwrap()));
    second.change_study(StudyChange::relabeling(&original, |it| it.side = Some(Player::Red)));
    second.flush();
    edit(&first, &mut edited, "444");
    second.change_study(StudyChange::deletion(original));
    assert_eq!(stored(&second), ["New 444"]);
    assert_eq!(second.reader().studies().all()[0].label.side, Some(Player::Red));
    assert_eq!(folder.notices(), [Notice::StudyNotDeleted]);
    first.change_study(StudyChange::deletion(edited));
    assert!(stored(&first).is_empty());
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_left_as_it_is() {
    for (good, bad, flaw) in [
        ("\"version\": 1", "\"version\": 9", "is from a newer version"),
        ("\"after\": 3", "\"after\": 4", "a comment has no move"),
        ("\"422\"", "\"43\"", "not those of a tree"),
        ("Red wins.", "\\u001b[2J", "control character U+001B"),
    ] {
        let folder = with_samples();
        let store = folder.open().0;
        let mut known = store.reader().studies().all()[1].clone();
        let damaged = folder.read("studies/center.json").replace(good, bad);
        folder.write("studies/center.json", &damaged);
        let (list, warning) = printed(&folder, &["connect4", "study", "list"]);
        assert!(list.lines().count() == 1 && warning.contains("center.json"), "{warning}");
        assert!(warning.contains(flaw), "{warning}");
        edit(&store, &mut known, "1");
        assert_eq!(stored(&store), ["../Pops 1234p1", "The center 1"]);
        assert_eq!(folder.read("studies/center.json"), damaged);
    }
}

#[test]
fn the_fullest_study_is_stored_exported_and_imported() {
    let rules: Rules = "12x9 Connect 6".parse().unwrap();
    let mut tree = MoveTree::new(Game::new(rules));
    let comment =
        Comment::optional(&"🔴".repeat(MoveTree::MOST_COMMENT_CHARS / MoveTree::MOST_COMMENTS));
    for line in 0..=MoveTree::MOST_VARIATIONS {
        let mut game = Game::new(rules);
        // Three moves tell the lines apart, and the rest fill the columns two by two.
        let filling = (0..12).flat_map(|column| [column; 9]);
        for column in [line / 144, line / 12 % 12, line % 12].into_iter().chain(filling) {
            let next = game.position().play(Column::new(column));
            if game.moves().len() < 99 && next.is_ok_and(|next| !next.is_over()) {
                game.play(Column::new(column)).unwrap();
            }
        }
        tree.add(&game).unwrap();
        for length in [4, 5].into_iter().filter(|_| line > 0) {
            tree.set_comment(&game.moves()[..length], comment.clone().unwrap()).unwrap();
        }
    }
    assert!(tree.move_count() > 70_000 && tree.comments().len() == MoveTree::MOST_COMMENTS);
    let text =
        Annotated { title: "Full".parse().ok(), names: [None, None], tree }.to_string() + "\n";
    let folder = Folder::empty();
    assert_eq!(import(&folder, &text, &[]).2, "");
    assert!(export(&folder, "Full") == text);
}
