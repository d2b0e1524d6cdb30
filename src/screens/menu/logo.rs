//! The title, in as many pixels as there is room for.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::rules::mastermind::Color;
use crate::ui::{Canvas, Pixels, Role};

const LETTERS: [(char, Color); 7] = [
    ('p', Color::Red),
    ('e', Color::Orange),
    ('g', Color::Yellow),
    ('f', Color::Green),
    ('a', Color::Cyan),
    ('l', Color::Blue),
    ('l', Color::Purple),
];

/// Each digit is a pixel in the color of that letter.
const ART: &str = "\
............................3333.........555..666.
...........................33.............55...66.
000000....11111....222222.33333...44444...55...66.
00...00..11...11..22...22..33.........44..55...66.
00...00..1111111..22...22..33.....444444..55...66.
00...00..11.......22...22..33....44...44..55...66.
000000....111111...222222..33.....444444...555..666
00.....................22.........................
00.................22222..........................";

/// The rows that the largest title takes that fits in `room`.
pub fn height(room: Rect) -> u16 {
    match (room.width, room.height) {
        (110.., 10..) => 9,
        (54.., 5..) => 5,
        (_, 3..) => 2,
        _ => 1,
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let scale = if area.height >= 9 { 2 } else { 1 };
    if theme.ascii && area.height >= 5 {
        return draw_in_ascii(canvas, area);
    }
    if area.height < 5 {
        let peg = |&(letter, color): &(char, Color)| theme.label(Role::Peg(color), letter);
        let spaced = LETTERS.iter().flat_map(|letter| [" ".into(), peg(letter)]).skip(1);
        let middle = Rect { y: area.y + area.height / 2, ..area };
        return canvas.line(middle, spaced.collect::<Line>().centered());
    }
    let width = ART.lines().map(str::len).max().unwrap_or(0) as u16 * scale;
    let mut pixels = Pixels::new(width, 2 * area.height);
    for (y, row) in (0..).zip(ART.lines()) {
        for (x, letter) in (0..).zip(row.chars()).filter_map(|(x, c)| Some((x, c.to_digit(10)?))) {
            let color = theme.color(Role::Peg(LETTERS[letter as usize].1));
            for corner in 0..scale * scale {
                pixels.set(x * scale + corner % scale, y * scale + corner / scale, color);
            }
        }
    }
    pixels.draw(canvas, area.x + area.width.saturating_sub(width) / 2, area.y);
}

fn draw_in_ascii(canvas: &mut Canvas, area: Rect) {
    const SHAPES: [[&str; 5]; 7] = [
        ["       ", " .--.  ", " |   ) ", " |--'  ", " |     "],
        ["       ", " .--.  ", "(----' ", " `--'  ", "       "],
        ["       ", " .--.  ", "(   |  ", " `--|  ", " `--'  "],
        ["  .-. ", " -|-  ", "  |   ", "  |   ", "      "],
        ["       ", " `--.  ", " .--|  ", " `--'- ", "       "],
        [" |  ", " |  ", " |  ", " `- ", "    "],
        [" |  ", " |  ", " |  ", " `- ", "    "],
    ];
    let theme = canvas.theme;
    let top = area.y + (area.height - 5) / 2;
    for row in 0..5 {
        let letters = SHAPES.iter().zip(LETTERS);
        let line: Line = letters
            .map(|(shape, (_, color))| Span::styled(shape[row], theme.strong(Role::Peg(color))))
            .collect();
        canvas.line(Rect { y: top + row as u16, ..area }, line.centered());
    }
}
