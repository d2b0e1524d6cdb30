//! Saving a board, a game or a review as a file.

use std::fs;
use std::path::Path;

use pegfall::app::Launch;
use pegfall::rules::mastermind::Preset;
use tempfile::tempdir;

use crate::driver::{Driver, computer, connect_four, mastermind, named};

/// Opens the form, and saves to `path`, whose extension chooses the format.
fn share<'a>(app: &'a mut Driver, path: &Path) -> &'a mut Driver {
    app.press("C-x Down C-u").paste(path.to_str().unwrap()).press("Enter")
}

#[test]
fn a_file_is_replaced_only_after_a_question() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("board.png");
    fs::write(&path, "mine").unwrap();
    let mut app = Driver::new(connect_four("7x6", "44", [named("Ada"), named("Bo")]));
    share(&mut app, &path).expect("Replace it?").press("Enter Enter y Enter");
    assert_eq!(fs::read(&path).unwrap(), b"mine");
    app.expect("Replace it?").press("!").expect("Saved").expect("Ada to move");
    assert!(fs::read(&path).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_picture_has_what_is_marked_on_the_board_and_not_the_cursor() {
    let folder = tempdir().unwrap();
    let mut app = Driver::new(connect_four("7x6", "112233", [named("Ada"), named("Bo")]));
    let files = ["", "Left", "x"].map(|keys| {
        let path = folder.path().join(format!("board{keys}.svg"));
        share(app.press(keys), &path).expect("Saved");
        fs::read(path).unwrap()
    });
    assert!(files[0] == files[1] && files[2].len() > files[1].len());
}

#[test]
fn names_and_comments_stay_text() {
    let folder = tempdir().unwrap();
    let mut app = Driver::new(Launch::Menu);
    app.choose("Analyze").paste("Connect Four 7x6\nRed: <b>&amp;\nYellow: ../x\nMoves: 1212121");
    app.press("End \"").paste("</desc><script>").press("Enter");
    let (svg, html) = (folder.path().join("a.svg"), folder.path().join("a.html"));
    share(&mut app, &svg).expect("Saved");
    let svg = fs::read_to_string(svg).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> =
        svg.descendants().filter(|it| it.is_text()).flat_map(|it| it.text()).collect();
    assert_eq!(texts, ["<b>&amp; vs ../x", "</desc><script>"]);
    share(&mut app, &html).expect("Saved");
    let html = fs::read_to_string(html).unwrap();
    assert!(html.contains("&lt;b&gt;&amp;amp; vs ../x") && !html.contains("<b>"));
}

#[test]
fn a_game_under_way_offers_no_review_and_shows_no_secret() {
    let mut app = Driver::new(connect_four("7x6", "-", [named("Ada"), computer(1)]));
    app.press("4 C-x Left")
        .expect("Game, GIF")
        .press("Esc f Enter C-x Left")
        .expect("Review, HTML");

    let folder = tempdir().unwrap();
    let pictures = ["rrrr", "bbbb"].map(|secret| {
        let mut app = Driver::new(mastermind(Preset::Classic.rules(), secret));
        app.press("gggg Enter C-x Left").expect("Board, SVG").press("Esc");
        let path = folder.path().join(secret).with_extension("svg");
        share(&mut app, &path);
        fs::read(path).unwrap()
    });
    assert!(pictures[0] == pictures[1]);
}

#[test]
fn a_review_offers_its_page_and_a_name_gets_the_extension() {
    let folder = tempdir().unwrap();
    let mut app = Driver::new(mastermind(Preset::Classic.rules(), "rgby"));
    app.press("rrrr Enter rrrr Enter rgby Enter v");
    share(&mut app, &folder.path().join("no/such")).expect("Not saved").press("Esc");
    share(&mut app, &folder.path().join("my game")).expect("Saved");
    let page = fs::read_to_string(folder.path().join("my game.html")).unwrap();
    assert!(page.contains("<h1>Solved in 3 guesses</h1>") && page.contains("14 March 2026"));
}
