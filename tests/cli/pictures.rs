//! `--picture` and `--html`, read back by decoders that did not write them.

use std::fs;
use std::io::Cursor;

use serde_json::Value;
use tempfile::tempdir;

use crate::basics::run;

/// The file that a command writes, whose arguments end in the flag for it, and what it prints.
fn written(arguments: &str, name: &str) -> (Vec<u8>, String) {
    let folder = tempdir().unwrap();
    let path = folder.path().join(name);
    let (status, printed, errors) = run(&format!("{arguments}|{}", path.display()));
    assert_eq!((status, errors.as_str()), (0, ""));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    (fs::read(path).unwrap(), printed)
}

struct Image {
    width: usize,
    rgba: Vec<u8>,
}

impl Image {
    fn of_png(bytes: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgba).unwrap().width as usize;
        Self { width, rgba }
    }

    fn at(&self, x: usize, y: usize) -> [i32; 3] {
        [0, 1, 2].map(|part| i32::from(self.rgba[4 * (y * self.width + x) + part]))
    }

    /// The board as `show` prints it, found by the blue of its frame.
    fn board(&self, columns: usize, rows: usize) -> String {
        let all = (0..self.rgba.len() / 4).map(|place| (place % self.width, place / self.width));
        let is_blue = |&(x, y): &(usize, usize)| self.at(x, y)[2] - self.at(x, y)[0] > 90;
        let (xs, ys): (Vec<_>, Vec<_>) = all.filter(is_blue).unzip();
        let ends = |all: &[usize]| (*all.iter().min().unwrap(), *all.iter().max().unwrap());
        let ((left, right), (top, bottom)) = (ends(&xs), ends(&ys));
        let disc = |column: usize, row: usize| {
            // Beside the middle, where marks and lines are.
            let x = left + (right - left) * (100 * column + 72) / (100 * columns);
            let y = top + (bottom - top) * (100 * row + 60) / (100 * rows);
            match self.at(x, y) {
                [red, _, blue] if red - blue < 30 => ".",
                [red, green, _] if red * 2 > green * 3 => "R",
                _ => "Y",
            }
        };
        let line = |row| (0..columns).map(|it| disc(it, row)).collect::<Vec<_>>().join(" ") + "\n";
        (0..rows).map(line).collect()
    }
}

/// What a viewer shows at each frame that stays a while.
fn pauses(gif: &[u8]) -> Vec<Image> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut rgba = vec![0; 4 * width * usize::from(decoder.height())];
    let mut pauses = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (place, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, it)| it[3] > 0) {
            let x = usize::from(frame.left) + place % usize::from(frame.width);
            let y = usize::from(frame.top) + place / usize::from(frame.width);
            rgba[4 * (y * width + x)..][..4].copy_from_slice(pixel);
        }
        if frame.delay > 10 {
            pauses.push(Image { width, rgba: rgba.clone() });
        }
    }
    pauses
}

#[test]
fn a_png_has_the_discs_that_show_prints() {
    for (moves, columns, rows) in [("4453623", 7, 6), ("-", 4, 4), ("1cc9aab5", 12, 9)] {
        let show = format!("connect4|show|{moves}|--size|{columns}x{rows}|--picture");
        let (png, printed) = written(&show, "Board.PNG");
        let board = Image::of_png(&png).board(columns, rows);
        assert!(printed.starts_with(&board), "{board}\n{printed}");
    }
}

#[test]
fn a_gif_rests_on_each_position_of_the_game_and_leaves_no_trail() {
    let moves = ["2", "3", "2", "3", "p2", "4", "1", "p3"];
    let show = |count: usize| {
        format!(
            "connect4|show|{}|--size|4x4|--popout",
            if count == 0 { "-".into() } else { moves[..count].concat() }
        )
    };
    let pauses = pauses(&written(&(show(moves.len()) + "|--picture"), "game.gif").0);
    assert_eq!(pauses.len(), moves.len() + 1);
    for (count, image) in pauses.iter().enumerate() {
        assert!(run(&show(count)).1.starts_with(&image.board(4, 4)), "{count}");
        let above_the_frame = 4 * image.width * 30;
        assert_eq!(image.rgba[..above_the_frame], pauses[0].rgba[..above_the_frame]);
    }
}

#[test]
fn an_svg_is_well_formed_and_refers_only_to_itself() {
    let text = String::from_utf8(written("connect4|show|1212121|--picture", "b.svg").0).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(svg.root_element().first_child().unwrap().text(), Some("Connect Four: red wins"));
    let ids: Vec<_> = svg.descendants().filter_map(|node| node.attribute("id")).collect();
    let paints =
        svg.descendants().flat_map(|node| [node.attribute("fill"), node.attribute("stroke")]);
    let used: Vec<_> = paints.flatten().filter_map(|it| it.strip_prefix("url(#")).collect();
    assert!(used.len() > 7 && used.iter().map(|it| it.trim_end_matches(')')).eq(ids));
}

/// Each moment has its board and its words, and the page needs nothing else.
fn check_page(page: &str, reviewed: &str, is_shown: fn(&Value) -> bool, anchor: &str) {
    let reviews = reviewed.lines().map(|line| line.parse::<Value>().unwrap());
    let shown: Vec<_> = reviews.filter(is_shown).collect();
    assert!(!shown.is_empty());
    for review in shown {
        let (_, rest) = page.split_once(&format!("id=\"{anchor}-{}\"", review["number"])).unwrap();
        let (section, _) = rest.split_once("</section>").unwrap();
        assert!(section.contains("<svg") && section.contains(review["words"].as_str().unwrap()));
    }
    let without_own = page.replace("http://www.w3.org/2000/svg", "").replace("href=\"#", "");
    for outside in ["http:", "https:", "href=", "src=", "<script", "@import"] {
        assert!(!without_own.contains(outside), "{outside}");
    }
}

#[test]
fn a_page_of_connect_four_has_each_moment_and_keeps_names_as_text() {
    let review = "connect4|review|4453365533226714477|--json|--red|<script>x</script>|--yellow|A & \"B\"|--html";
    let (page, printed) = written(review, "game.html");
    let page = String::from_utf8(page).unwrap();
    check_page(&page, &printed, |it| it["key"] == true || it["turning"] == true, "move");
    assert!(page.contains("<h1>&lt;script&gt;x&lt;/script&gt; vs A &amp; &quot;B&quot;</h1>"));
}

#[test]
fn a_page_of_mastermind_has_each_guess() {
    let review = "mastermind|review|--preset|classic|goyb|rrbb|rrbb|ggyo|goyb|--json|--html";
    let (page, printed) = written(review, "game.html");
    check_page(&String::from_utf8(page).unwrap(), &printed, |_| true, "guess");
    assert_eq!(printed, run(review.trim_end_matches("|--html")).1);
}

#[test]
fn a_file_that_cannot_be_written_is_named_with_the_cause() {
    let folder = tempdir().unwrap();
    let show = |name: &str| {
        run(&format!("connect4|show|44|--picture|{}", folder.path().join(name).display()))
    };
    let (status, printed, errors) = show("board.jpg");
    assert!(status == 2 && printed.is_empty() && errors.contains(".png, .svg or .gif"));
    let (status, _, errors) = show("missing/board.png");
    assert!(status == 1 && errors.contains("cannot write") && errors.contains("board.png"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
