//! kitty's graphics protocol.
//!
//! Its images float over the text, and over one another. So each cell is given to the latest image
//! that was sent for it, and an image is shown only in the pieces that are still its own.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};

use crossterm::cursor::MoveTo;
use data_encoding::BASE64;
use ratatui::layout::{Position, Rect, Size};
use rustc_hash::FxHashMap;

/// The most text that one command may carry.
const CHUNK: usize = 4096;

/// Far from the small numbers that other programs give their images.
static NEXT_ID: AtomicU32 = AtomicU32::new(0x7065_0000);

#[derive(Default)]
pub(super) struct Images {
    /// The top left cell of each image that the terminal holds, by its number.
    corners: BTreeMap<u32, Position>,
    owners: FxHashMap<Position, u32>,
    /// The pieces that are shown, each with its image and the number of its placement.
    placements: Vec<((Rect, u32), u32)>,
    last_placement: u32,
}

impl Images {
    /// Sends an image for the cells of `area`. It shows once it is placed.
    pub fn add(&mut self, png: &[u8], area: Rect, out: &mut impl Write) -> io::Result<()> {
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let text = BASE64.encode(png);
        let mut keys = format!("a=t,f=100,i={id},");
        for start in (0..text.len()).step_by(CHUNK) {
            let end = text.len().min(start + CHUNK);
            let has_more = u8::from(end < text.len());
            write!(out, "\x1b_G{keys}q=2,m={has_more};{}\x1b\\", &text[start..end])?;
            keys.clear();
        }
        self.corners.insert(id, area.as_position());
        self.owners.extend(area.positions().map(|cell| (cell, id)));
        Ok(())
    }

    pub fn keep_only(&mut self, is_kept: impl Fn(&Position) -> bool) {
        self.owners.retain(|cell, _| is_kept(cell));
    }

    /// The image that `cell` is to show.
    pub fn at(&self, cell: Position) -> Option<u32> {
        self.owners.get(&cell).copied()
    }

    /// Shows these pieces of images and no others. An image that has none is forgotten.
    pub fn place(
        &mut self,
        pieces: Vec<(Rect, u32)>,
        cell: Size,
        out: &mut impl Write,
    ) -> io::Result<()> {
        for &(area, id) in &pieces {
            if self.placements.iter().any(|&(shown, _)| shown == (area, id)) {
                continue;
            }
            self.last_placement += 1;
            let (corner, placement) = (self.corners[&id], self.last_placement);
            let (x, y) = ((area.x - corner.x) * cell.width, (area.y - corner.y) * cell.height);
            let Rect { width: columns, height: rows, .. } = area;
            let source = format!("x={x},y={y},w={},h={}", columns * cell.width, rows * cell.height);
            write!(out, "{}", MoveTo(area.x, area.y))?;
            write!(
                out,
                "\x1b_Ga=p,i={id},p={placement},{source},c={columns},r={rows},C=1,q=2\x1b\\"
            )?;
            self.placements.push(((area, id), placement));
        }
        let is_in_use = |id: u32| pieces.iter().any(|&(_, other)| other == id);
        for ((_, id), placement) in
            self.placements.extract_if(.., |(piece, _)| !pieces.contains(piece))
        {
            if is_in_use(id) {
                write!(out, "\x1b_Ga=d,d=i,i={id},p={placement},q=2\x1b\\")?;
            }
        }
        for id in self.corners.keys().filter(|&&id| !is_in_use(id)) {
            write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\")?;
        }
        self.corners.retain(|&id, _| is_in_use(id));
        Ok(())
    }
}
