//! Connect Four's variants in the files.

use pegfall::model::{Play, Record};

use crate::folder::{Folder, sample_files};

#[test]
fn the_samples_of_version_4_open_unrated() {
    let samples = Folder::empty();
    samples.restore(&sample_files(4));
    let mut games = samples.history().games;
    games.retain(|record| matches!(record.play, Play::ConnectFour(_)));
    let described =
        |it: &Record| format!("{}; {}; {}", it.play.setup(), it.play.notation(), it.result());
    assert_eq!(
        games.iter().map(described).collect::<Vec<_>>(),
        ["9x6 Connect 5; 192938485; Ada wins", "7x6 PopOut; 4635p42; Unfinished"]
    );
    assert!(games[1].rated_level().is_err());
}
