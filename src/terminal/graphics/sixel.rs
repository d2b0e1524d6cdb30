//! Sixel: an image with a palette, in bands of six rows.

use std::io::{self, Write};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tiny_skia::{Pixmap, PremultipliedColorU8};

use crate::ui::picture::quantize::{Percents, census, nearest, palette, percents};

const BAND: usize = 6;

/// Writes `image` at the cursor, with at most `most_colors`. Its clear pixels are left as they are.
pub(super) fn write(
    image: &Pixmap,
    background: Option<[u8; 3]>,
    most_colors: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let pixels = image.pixels().iter().map(|&pixel| flatten(pixel, background)).collect_vec();
    let counts = census(pixels.iter().flatten().copied());
    let palette = palette(&counts, most_colors);
    let registers: FxHashMap<_, _> = counts.keys().map(|&it| (it, nearest(&palette, it))).collect();

    write!(out, "\x1bP0;1q\"1;1;{};{}", image.width(), image.height())?;
    for (register, [red, green, blue]) in palette.iter().enumerate() {
        write!(out, "#{register};2;{red};{green};{blue}")?;
    }
    let width = image.width() as usize;
    // For each color, the rows of the band that have it, in each column up to the last that does.
    let mut layers = vec![Vec::<u8>::new(); palette.len()];
    for (index, band) in pixels.chunks(BAND * width).enumerate() {
        for (row, pixels) in band.chunks(width).enumerate() {
            let mut x = 0;
            for (count, color) in pixels.iter().dedup_with_count() {
                if let Some(color) = color {
                    let layer = &mut layers[registers[color]];
                    layer.resize(layer.len().max(x + count), 0);
                    layer[x..x + count].iter_mut().for_each(|rows| *rows |= 1 << row);
                }
                x += count;
            }
        }
        // A line feed after the last band could scroll the screen.
        if index > 0 {
            out.write_all(b"-")?;
        }
        write_band(&mut layers, out)?;
    }
    out.write_all(b"\x1b\\")
}

/// Empties `layers` for the next band.
fn write_band(layers: &mut [Vec<u8>], out: &mut impl Write) -> io::Result<()> {
    for (register, layer) in layers.iter_mut().enumerate().filter(|(_, layer)| !layer.is_empty()) {
        write!(out, "#{register}")?;
        for (count, rows) in layer.drain(..).dedup_with_count() {
            let sixel = b'?' + rows;
            match count {
                ..=3 => out.write_all(&[sixel; 3][..count])?,
                _ => write!(out, "!{count}{}", char::from(sixel))?,
            }
        }
        out.write_all(b"$")?;
    }
    Ok(())
}

/// A pixel is painted or not. Without a `background` to mix it with, a faint one is not.
fn flatten(pixel: PremultipliedColorU8, background: Option<[u8; 3]>) -> Option<Percents> {
    let parts = [pixel.red(), pixel.green(), pixel.blue()].map(u32::from);
    let alpha = u32::from(pixel.alpha());
    let mixed = match background {
        _ if alpha == 255 => parts,
        Some(ground) if alpha > 0 => {
            [0, 1, 2].map(|it| parts[it] + u32::from(ground[it]) * (255 - alpha) / 255)
        }
        None if alpha >= 128 => parts.map(|part| part * 255 / alpha),
        _ => return None,
    };
    Some(percents(mixed))
}
