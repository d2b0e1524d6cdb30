//! The pixels that a terminal would show for a program's output, by any of the three protocols.

use std::collections::BTreeMap;
use std::io::Cursor;

use data_encoding::BASE64;

/// In pixels.
pub const CELL: (usize, usize) = (8, 16);
pub const BACKGROUND: [u8; 3] = [20, 22, 28];

/// Red, green and blue by row and column, wherever an image has painted.
pub type Pixels = BTreeMap<(usize, usize), [u8; 3]>;

/// The cursor, and the part of the image as left, top, width and height.
type Placement = ((usize, usize), [usize; 4]);

struct Image {
    width: usize,
    rgba: Vec<u8>,
}

#[derive(Default)]
pub struct Glass {
    /// Its column and row.
    cursor: (usize, usize),
    /// What sixel and iTerm2's protocol have put in each cell. Text replaces it.
    cells: BTreeMap<(usize, usize), Pixels>,
    /// kitty's images, which only a command removes.
    images: BTreeMap<usize, Image>,
    /// By the numbers of the image and of the placement.
    placements: BTreeMap<(usize, usize), Placement>,
    incoming: (usize, String),
}

impl Glass {
    /// `output` has to end with a whole sequence.
    pub fn after(output: &[u8]) -> Self {
        let mut glass = Self::default();
        for piece in String::from_utf8_lossy(output).split('\x1b').skip(1) {
            let (kind, rest) = piece.split_at(1);
            let text = match kind {
                "[" => glass.control(rest),
                "_" => glass.kitty(&rest[1..]),
                "P" => glass.sixel(rest),
                "]" => glass.iterm2(rest),
                _ => rest,
            };
            for _ in text.chars().filter(|it| !it.is_control()) {
                glass.cells.remove(&glass.cursor);
                glass.cursor.0 += 1;
            }
        }
        glass
    }

    pub fn images_held(&self) -> usize {
        self.images.len()
    }

    pub fn pixels(&self) -> Pixels {
        let mut pixels: Pixels = self.cells.values().flatten().map(|(&at, &it)| (at, it)).collect();
        for (&(id, _), &(corner, part)) in &self.placements {
            for (at, color) in self.images[&id].shown(corner, part) {
                assert!(pixels.insert(at, color).is_none(), "two images overlap at {at:?}");
            }
        }
        pixels
    }

    fn paint(&mut self, (y, x): (usize, usize), color: [u8; 3]) {
        self.cells.entry((x / CELL.0, y / CELL.1)).or_default().insert((y, x), color);
    }

    // Each of these carries out the sequence at the start of `piece`, and returns the text after it.

    fn control<'a>(&mut self, piece: &'a str) -> &'a str {
        let end = piece.find(|it: char| it.is_ascii_alphabetic()).unwrap();
        match (&piece[end..=end], &numbers(&piece[..end])[..]) {
            ("H", &[row, column]) => self.cursor = (column - 1, row - 1),
            ("J", [2]) => self.cells.clear(),
            _ => {}
        }
        &piece[end + 1..]
    }

    fn kitty(&mut self, piece: &str) -> &'static str {
        let (keys, payload) = piece.split_once(';').unwrap_or((piece, ""));
        let keys: BTreeMap<_, _> = keys.split(',').map(|it| it.split_once('=').unwrap()).collect();
        let number = |key| keys[key].parse::<usize>().unwrap();
        match keys.get("a").copied() {
            Some("q") => {}
            Some("p") => {
                let part = ["x", "y", "w", "h"].map(number);
                assert_eq!((part[2], part[3]), (number("c") * CELL.0, number("r") * CELL.1));
                self.placements.insert((number("i"), number("p")), (self.cursor, part));
            }
            Some("d") if keys["d"] == "i" => {
                _ = self.placements.remove(&(number("i"), number("p"))).unwrap()
            }
            Some("d") => {
                self.images.remove(&number("i")).unwrap();
                self.placements.retain(|&(id, _), _| id != number("i"));
            }
            action => {
                assert!(payload.len() <= 4096 && keys["q"] == "2");
                if action.is_some() {
                    self.incoming = (number("i"), String::new());
                }
                self.incoming.1 += payload;
                if keys["m"] == "0" {
                    self.images.insert(self.incoming.0, Image::decode(&self.incoming.1));
                }
            }
        }
        ""
    }

    fn iterm2<'a>(&mut self, piece: &'a str) -> &'a str {
        let (command, text) = piece.split_once('\x07').unwrap_or((piece, ""));
        if let Some((_, png)) = command.strip_prefix("1337;File=").and_then(|it| it.split_once(':'))
        {
            let image = Image::decode(png);
            let whole = [0, 0, image.width, image.rgba.len() / 4 / image.width];
            image.shown(self.cursor, whole).for_each(|(at, color)| self.paint(at, color));
        }
        text
    }

    fn sixel(&mut self, piece: &str) -> &'static str {
        let mut rest = piece.split_once('q').unwrap().1;
        let (left, top) = (self.cursor.0 * CELL.0, self.cursor.1 * CELL.1);
        let (mut x, mut y, mut repeats) = (left, top, 1);
        let (mut palette, mut register) = ([[0; 3]; 256], 0);
        while let Some(command) = rest.bytes().next() {
            let after = rest[1..].trim_start_matches(|it: char| it.is_ascii_digit() || it == ';');
            match (command, &numbers(&rest[1..rest.len() - after.len()])[..]) {
                (b'"', _) => {}
                (b'#', &[number]) => register = number,
                (b'#', &[number, 2, red, green, blue]) => {
                    palette[number] = [red, green, blue].map(|percent| (percent * 255 / 100) as u8);
                }
                (b'!', &[count]) => repeats = count,
                (b'$', []) => x = left,
                (b'-', []) => (x, y) = (left, y + 6),
                (b'?'..=b'~', []) => {
                    for row in (0..6).filter(|row| (command - b'?') >> row & 1 == 1) {
                        (x..x + repeats).for_each(|x| self.paint((y + row, x), palette[register]));
                    }
                    (x, repeats) = (x + repeats, 1);
                }
                other => panic!("not sixel: {other:?}"),
            }
            rest = after;
        }
        ""
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(';').filter_map(|it| it.parse().ok()).collect()
}

impl Image {
    fn decode(base64: &str) -> Self {
        let png = BASE64.decode(base64.as_bytes()).unwrap();
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        Self { width: reader.next_frame(&mut rgba).unwrap().width as usize, rgba }
    }

    /// A part of it over the background, with its top left in the cell `corner`.
    fn shown(
        &self,
        corner: (usize, usize),
        [left, top, width, height]: [usize; 4],
    ) -> impl Iterator<Item = ((usize, usize), [u8; 3])> {
        let places = (0..height).flat_map(move |y| (0..width).map(move |x| (y, x)));
        places.filter_map(move |(y, x)| {
            let pixel = &self.rgba[4 * ((top + y) * self.width + left + x)..];
            let alpha = usize::from(pixel[3]);
            let mix = |part: usize| {
                let ground = usize::from(BACKGROUND[part]) * (255 - alpha);
                ((usize::from(pixel[part]) * alpha + ground) / 255) as u8
            };
            (alpha > 0)
                .then(|| ((corner.1 * CELL.1 + y, corner.0 * CELL.0 + x), [0, 1, 2].map(mix)))
        })
    }
}
