//! Keeps the terminal's pixels as the frames want them, by sending only the cells that changed.

use std::hash::Hasher;
use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use data_encoding::BASE64;
use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use tiny_skia::{IntRect, Pixmap};

use super::kitty::Images;
use super::{Protocol, Setup, sixel};
use crate::ui::Theme;
use crate::ui::picture::{self, Scale, Shape};

/// xterm cuts off what an image has beyond this many pixels either way.
const LONGEST_SIDE: u16 = 1000;

/// The part of a frame that is real pixels.
pub struct Scene {
    area: Rect,
    /// The cells that show the shapes. The others have text.
    cells: FxHashSet<Position>,
    shapes: Vec<Shape>,
    theme: Theme,
}

impl Scene {
    pub fn new(frame: &Buffer, shapes: Vec<Shape>, theme: Theme) -> Self {
        let cells = frame.area.positions().filter(|&cell| frame[cell].symbol() == picture::PIXELS);
        Self { area: frame.area, cells: cells.collect(), shapes, theme }
    }
}

pub struct Painter {
    setup: Setup,
    /// What the terminal shows.
    shapes: Vec<Shape>,
    theme: Theme,
    /// A hash of the pixels in each cell that has any.
    shown: FxHashMap<Position, u64>,
    images: Images,
}

impl Painter {
    /// For a screen that has no pixels yet.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            shapes: Vec::new(),
            theme: Theme::default(),
            shown: FxHashMap::default(),
            images: Images::default(),
        }
    }

    /// Writes what turns the last scene into this one. The frame's text goes first, and has
    /// overwritten the cells that show pixels no longer.
    pub fn paint(&mut self, scene: Scene, out: &mut impl Write) -> io::Result<()> {
        self.shown.retain(|cell, _| scene.cells.contains(cell));
        let suspects = self.suspects(&scene);
        for (area, ()) in rectangles(scene.area, |cell| suspects.contains(&cell).then_some(())) {
            for part in self.parts(area) {
                self.renew(part, &scene, out)?;
            }
        }
        if self.setup.protocol == Protocol::Kitty {
            self.images.keep_only(|cell| scene.cells.contains(cell));
            let pieces = rectangles(scene.area, |cell| self.images.at(cell));
            self.images.place(pieces, self.setup.cell, out)?;
        }
        (self.shapes, self.theme) = (scene.shapes, scene.theme);
        Ok(())
    }

    /// Removes what clearing the screen would leave in the terminal's memory.
    pub fn wipe(mut self, out: &mut impl Write) -> io::Result<()> {
        self.images.keep_only(|_| false);
        self.images.place(Vec::new(), self.setup.cell, out)
    }

    /// The cells that may look different: the new ones, and those of a shape that came or went.
    fn suspects(&self, scene: &Scene) -> FxHashSet<Position> {
        let is_new = |cell: &Position| scene.theme != self.theme || !self.shown.contains_key(cell);
        let mut suspects: FxHashSet<Position> =
            scene.cells.iter().copied().filter(is_new).collect();
        for shape in picture::differing(&self.shapes, &scene.shapes) {
            let cells = shape.bounds().cells().positions();
            suspects.extend(cells.filter(|cell| scene.cells.contains(cell)));
        }
        suspects
    }

    /// `area` in parts that every terminal takes as one image.
    fn parts(&self, area: Rect) -> Vec<Rect> {
        let (width, height) =
            (LONGEST_SIDE / self.setup.cell.width, LONGEST_SIDE / self.setup.cell.height);
        let lefts = (area.left()..area.right()).step_by(width.into());
        let tops = (area.top()..area.bottom()).step_by(height.into());
        tops.cartesian_product(lefts)
            .map(|(y, x)| Rect::new(x, y, width, height).intersection(area))
            .collect()
    }

    /// The pixels of `cells`, counted from the top left of the cell at `origin`.
    fn window(&self, cells: Rect, origin: Position) -> IntRect {
        let (width, height) = (u32::from(self.setup.cell.width), u32::from(self.setup.cell.height));
        let (x, y) =
            (u32::from(cells.x - origin.x) * width, u32::from(cells.y - origin.y) * height);
        IntRect::from_xywh(
            x as i32,
            y as i32,
            u32::from(cells.width) * width,
            u32::from(cells.height) * height,
        )
        .expect("there is a cell, and it has a size")
    }

    /// Draws `area`, and sends the part of it that differs from what is shown.
    fn renew(&mut self, area: Rect, scene: &Scene, out: &mut impl Write) -> io::Result<()> {
        let cell = self.setup.cell;
        let scale = Scale { x: cell.width.into(), y: f32::from(cell.height) / 2.0 };
        let shapes = scene.shapes.iter().filter(|shape| shape.bounds().cells().intersects(area));
        let primitives = picture::primitives(shapes, &scene.theme, scale);
        let pixmap = picture::rasterize(&primitives, self.window(area, Position::ORIGIN));

        let mut changed: Option<Rect> = None;
        let mut see_through = FxHashSet::default();
        for position in area.positions() {
            let alone = Rect::new(position.x, position.y, 1, 1);
            let (hash, is_opaque) = examine(&pixmap, self.window(alone, area.as_position()));
            let before = self.shown.insert(position, hash);
            if before != Some(hash) {
                changed = Some(changed.map_or(alone, |others| others.union(alone)));
            }
            if !is_opaque && before.is_some() {
                see_through.insert(position);
            }
        }
        let Some(changed) = changed else { return Ok(()) };
        let image =
            pixmap.clone_rect(self.window(changed, area.as_position())).expect("it is inside");
        self.send(image, changed, &see_through, out)
    }

    /// Old pixels would show through the new ones in the cells of `see_through`.
    fn send(
        &mut self,
        image: Pixmap,
        area: Rect,
        see_through: &FxHashSet<Position>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.setup.protocol == Protocol::Kitty {
            return self.images.add(&picture::encode_png(image), area, out);
        }
        for (blank, ()) in rectangles(area, |cell| see_through.contains(&cell).then_some(())) {
            for row in blank.rows() {
                write!(out, "{}{}", MoveTo(row.x, row.y), " ".repeat(row.width.into()))?;
            }
        }
        write!(out, "{}", MoveTo(area.x, area.y))?;
        if self.setup.protocol == Protocol::Sixel {
            return sixel::write(&image, self.setup.background, self.setup.colors.into(), out);
        }
        let png = picture::encode_png(image);
        let size = format!("size={};width={};height={}", png.len(), area.width, area.height);
        let manner = "inline=1;preserveAspectRatio=0;doNotMoveCursor=1";
        write!(out, "\x1b]1337;File={size};{manner}:{}\x07", BASE64.encode(&png))
    }
}

/// A hash of the pixels in `window`, and whether all of them are opaque.
fn examine(pixmap: &Pixmap, window: IntRect) -> (u64, bool) {
    let mut hasher = FxHasher::default();
    let mut is_opaque = true;
    for y in window.top()..window.bottom() {
        let start = 4 * (y as usize * pixmap.width() as usize + window.x() as usize);
        let row = &pixmap.data()[start..start + 4 * window.width() as usize];
        hasher.write(row);
        is_opaque &= row.chunks_exact(4).all(|pixel| pixel[3] == u8::MAX);
    }
    (hasher.finish(), is_opaque)
}

/// The cells of `area` that have a key, in rectangles of one key each.
fn rectangles<K: PartialEq>(area: Rect, key: impl Fn(Position) -> Option<K>) -> Vec<(Rect, K)> {
    let mut found: Vec<(Rect, K)> = Vec::new();
    for row in area.rows() {
        for (key, mut cells) in &row.positions().chunk_by(|&cell| key(cell)) {
            let (Some(key), Some(first)) = (key, cells.next()) else { continue };
            let run = Rect { x: first.x, width: 1 + cells.count() as u16, ..row };
            let is_above = |it: &Rect| (it.x, it.width, it.bottom()) == (run.x, run.width, run.y);
            match found.iter_mut().find(|(other, its_key)| is_above(other) && *its_key == key) {
                Some((above, _)) => above.height += 1,
                None => found.push((run, key)),
            }
        }
    }
    found
}
