//! Sixel: an image with a palette, in bands of six rows.
//!
//! A board is renewed in patches, which must meet without a seam. So every color that covers some
//! area is sent as it is, and only the rare ones of soft edges are merged. General quantizers choose
//! each patch's colors anew.

use std::cmp::Reverse;
use std::io::{self, Write};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tiny_skia::{Pixmap, PremultipliedColorU8};

/// Red, green and blue, each from 0 to 100.
type Percents = [u8; 3];

const BAND: usize = 6;

/// Writes `image` at the cursor, with at most `most_colors`. Its clear pixels are left as they are.
pub(super) fn write(
    image: &Pixmap,
    background: Option<[u8; 3]>,
    most_colors: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let pixels = image.pixels().iter().map(|&pixel| flatten(pixel, background)).collect_vec();
    let mut counts = FxHashMap::<Percents, u32>::default();
    for (count, color) in pixels.iter().flatten().dedup_with_count() {
        *counts.entry(*color).or_default() += count as u32;
    }
    let palette = palette(&counts, most_colors);
    let nearest = |color| palette.iter().position_min_by_key(|&&other| distance(color, other));
    let registers: FxHashMap<_, _> =
        counts.keys().filter_map(|&it| Some((it, nearest(it)?))).collect();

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
    Some(mixed.map(|part| ((part * 100 + 127) / 255) as u8))
}

/// The square of the distance.
fn distance(first: Percents, second: Percents) -> u32 {
    (0..3).map(|part| u32::from(first[part].abs_diff(second[part])).pow(2)).sum()
}

/// The commonest colors, less those that are near a commoner one. What counts as near grows until
/// there are few enough.
fn palette(counts: &FxHashMap<Percents, u32>, most: usize) -> Vec<Percents> {
    let ranked =
        counts.iter().sorted_by_key(|&(color, count)| (Reverse(count), color)).collect_vec();
    let with_slack = |slack: u32| {
        let mut palette: Vec<Percents> = Vec::new();
        for &(&color, &count) in &ranked {
            // The more pixels a color has, the sooner a change in it would show as a band.
            let near = match count {
                ..32 => 7 + slack,
                32..128 => 2 + slack,
                128..1024 => slack / 2,
                _ => slack / 16,
            };
            if palette.iter().all(|&other| distance(color, other) > near * near) {
                palette.push(color);
            }
            if palette.len() > most {
                return None;
            }
        }
        Some(palette)
    };
    (0_u32..)
        .find_map(|step| with_slack(step * (step + 1) / 2))
        .expect("with slack enough, one color does")
}
