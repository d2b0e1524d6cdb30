//! What boards look like in blocks, and that every screen's pixels are where its shapes are.

use pegfall::app::picture::{self, PIXELS, Scale, Shape};
use pegfall::app::{Abilities, ColorDepth, Launch, Options};
use pegfall::rules::mastermind::Preset;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use tiny_skia::IntRect;

use crate::driver::{Driver, PERSON, connect_four, mastermind};
use crate::every_screen::check_at_every_size;

fn with_pixels(launch: Launch) -> Driver {
    let abilities = Abilities { pixels: true, ..Abilities::default() };
    Driver::with(launch, Options { abilities, ..Options::default() }, None)
}

fn frame(app: &Driver) -> (Buffer, Vec<Shape>) {
    let mut buffer = Buffer::empty(Rect::from(app.size));
    let shapes = app.app.draw(&mut buffer);
    (buffer, shapes)
}

/// How many quarters of a column `color` covers in each eighth of a row, from the top down.
fn outline_of(color: Color, buffer: &Buffer, columns: u16, rows: u16) -> Vec<usize> {
    let is_ink = |symbol: char, x: u32, y: u32| match symbol {
        '▁'..='█' => y >= '█' as u32 - symbol as u32,
        '▀' => y < 4,
        '▖' | '▗' | '▘' | '▝' => {
            (x < 2) == "▖▘".contains(symbol) && (y < 4) == "▘▝".contains(symbol)
        }
        '▎' | '▌' | '▊' => 2 * x < '▐' as u32 - symbol as u32,
        '▐' => x >= 2,
        _ => false,
    };
    let width_at = |y: u16| {
        let has_color = |&x: &u16| {
            let cell = &buffer[(x / 4, y / 8)];
            let is_ink =
                is_ink(cell.symbol().chars().next().unwrap(), (x % 4).into(), (y % 8).into());
            let is_label = cell.symbol().starts_with(char::is_alphanumeric);
            !is_label && color == if is_ink { cell.fg } else { cell.bg }
        };
        (0..4 * columns).filter(has_color).count()
    };
    (0..8 * rows).map(width_at).filter(|&width| width > 0).collect()
}

#[test]
fn in_16_colors_a_disc_is_round_in_a_game_a_review_and_an_analysis() {
    for (rules, keys) in
        [("7x6", "f Enter"), ("8x7", "f Enter"), ("7x6", "f Enter v"), ("7x6", "f Enter o")]
    {
        let options = Options { depth: ColorDepth::Ansi16, ..Options::default() };
        let mut app = Driver::with(connect_four(rules, "443", [PERSON, PERSON]), options, None);
        let buffer = app.press(keys).buffer();
        let numbers =
            app.text().lines().position(|line| line.split_whitespace().take(3).eq(["1", "2", "3"]));
        let widths = outline_of(Color::LightYellow, &buffer, 36, numbers.unwrap() as u16);

        // A circle fills 79% of its square. A plus sign has two widths, and a square one.
        let (widest, height) = (*widths.iter().max().unwrap(), widths.len());
        let filled = 100 * widths.iter().sum::<usize>() / (widest * height);
        let steps = widths.iter().collect::<std::collections::BTreeSet<_>>().len();
        assert!(
            (72..=86).contains(&filled) && steps >= 3,
            "{rules} {keys}: {widths:?}\n{}",
            app.text()
        );
        assert!(widest.abs_diff(height) <= 2, "{rules} {keys}: {widths:?}");
    }
}

#[test]
fn pegs_are_as_large_in_play_as_in_the_review() {
    let radius = |app: &Driver| {
        let radius_of = |shape| if let Shape::Peg(peg) = shape { Some(peg.place.ry) } else { None };
        frame(app).1.into_iter().find_map(radius_of).unwrap()
    };
    for (width, height) in [(80, 24), (120, 40), (200, 60)] {
        let mut app = with_pixels(mastermind(Preset::Classic.rules(), "rbgy"));
        let in_play = radius(app.resize(width, height).press("1111 Enter 2222 Enter"));
        assert_eq!(radius(app.press("rbgy Enter v").expect("review")), in_play, "{width}×{height}");
    }
}

/// Only the cells within a shape's bounds are renewed, so paint outside them would be left behind.
#[test]
fn no_shape_paints_outside_the_cells_of_its_bounds() {
    let four = |moves| connect_four("7x6", moves, [PERSON, PERSON]);
    let code = || mastermind(Preset::Super.rules(), "rbgyo");
    for (launch, keys) in [
        (Launch::Menu, ""),
        (four("44533632255"), "t t t"),
        (four("443352"), "6 v Down"),
        (four("4453"), "f Enter o # Up Up r"),
        (code(), "11111 Enter 12543 Enter t 12"),
    ] {
        let mut app = with_pixels(launch);
        app.press(keys);
        for ((width, height), cell) in
            [((40, 16), (7, 17)), ((80, 24), (10, 20)), ((130, 44), (9, 16))]
        {
            let (buffer, shapes) = frame(app.resize(width, height));
            let has_pixels = buffer.content.iter().any(|cell| cell.symbol() == PIXELS);
            assert!(has_pixels || width == 40, "{keys}");
            let scale = Scale { x: cell.0 as f32, y: cell.1 as f32 / 2.0 };
            for shape in &shapes {
                let cells = shape.bounds().cells();
                let (inner_width, inner_height) =
                    (i32::from(cells.width) * cell.0, i32::from(cells.height) * cell.1);
                let (x, y) = (i32::from(cells.x) * cell.0, i32::from(cells.y) * cell.1);
                let inner = IntRect::from_xywh(x, y, inner_width as u32, inner_height as u32);
                let inner = inner.unwrap_or_else(|| panic!("{shape:?} has no cell"));
                let outer = IntRect::from_ltrb(x - 8, y - 8, inner.right() + 8, inner.bottom() + 8)
                    .unwrap();
                let pixmap = picture::rasterize(
                    &picture::primitives([shape], &app.app.theme(), scale),
                    outer,
                );
                let is_stray = |&(index, pixel): &(i32, &tiny_skia::PremultipliedColorU8)| {
                    let (x, y) =
                        (index % outer.width() as i32 - 8, index / outer.width() as i32 - 8);
                    pixel.alpha() > 16
                        && !((0..inner_width).contains(&x) && (0..inner_height).contains(&y))
                };
                assert_eq!(
                    (0..).zip(pixmap.pixels()).filter(is_stray).count(),
                    0,
                    "{width}×{height}: {shape:?}"
                );
            }
        }
    }
}

#[test]
fn boards_fit_at_any_size_whatever_the_terminal_can_do() {
    let terminals = [
        Abilities { pixels: true, ..Abilities::default() },
        Abilities { only_halves: true, ..Abilities::default() },
        Abilities { wide_symbols: true, ..Abilities::default() },
    ];
    let four = |rules, moves| connect_four(rules, moves, [PERSON, PERSON]);
    let code = |preset: Preset, secret| mastermind(preset.rules(), secret);
    for (launch, keys) in [
        (Launch::Menu, ""),
        (Launch::Menu, "c"),
        (Launch::Menu, "m"),
        (Launch::Menu, "End Enter"),
        (Launch::Menu, "c Enter 4 n f Esc End Up Enter %"),
        (four("4x4", "1122"), "e x"),
        (four("12x9", "66778"), "x"),
        (four("7x6", "121212"), "1 v"),
        (four("7x6", "121212"), "1 v Left"),
        (four("7x6", "4453"), "f Enter o"),
        (code(Preset::Super, "rbgyo"), "11111 Enter 12543 Enter t 12"),
        (code(Preset::Classic, "rbgy"), "1111 Enter 1111 Enter f Enter v End"),
    ] {
        let mut app = Driver::new(launch);
        app.press(keys);
        for abilities in terminals {
            app.app.set_abilities(abilities);
            check_at_every_size(&mut app);
        }
    }
}
