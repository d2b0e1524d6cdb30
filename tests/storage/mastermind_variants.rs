//! Mastermind's variants in the files.

use pegfall::model::{Play, Record, Statistics};

use crate::folder::{Folder, sample_files};
use crate::records::minute;

fn samples() -> Vec<Record> {
    let folder = Folder::empty();
    folder.restore(&sample_files(4));
    let mut games = folder.history().games;
    games.retain(|record| !matches!(record.play, Play::ConnectFour(_)));
    games
}

#[test]
fn the_samples_of_version_4_open_and_do_not_count_as_plain_games() {
    let games = samples();
    let described = |Record { play, .. }: &Record| {
        format!("{}; {}; {}", play.setup(), play.players(), play.notation())
    };
    assert_eq!(
        games.iter().map(described).collect::<Vec<_>>(),
        [
            "starter, per-peg; Computer guesses; rrbb=W-B-",
            "starter, per-peg; You guess; \
             pink,light-blue,light-blue,black=BW-W pink,black,white,light-blue=BBBB",
            "starter, digits; Evil codemaker; 1111=0,0",
        ]
    );
    assert_eq!(Statistics::of(&games, minute(0)), Statistics::default());
}

#[test]
fn the_palette_in_the_settings_is_a_text_or_a_list() {
    let folder = Folder::empty();
    for value in [r#""Pink, light blue""#, r#"["pink", "Light Blue"]"#] {
        folder.write("settings.toml", format!("palette = {value}"));
        assert_eq!(folder.open().1.settings.palette, "pink,light-blue".parse().ok());
    }
    folder.write("settings.toml", "\npalette = \"pink, pink\"");
    let notice = folder.open().1.notices[0].to_string();
    assert!(notice.contains("line 2: palette is refused: \"pink\" is named twice"), "{notice}");
}
