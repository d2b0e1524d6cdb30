//! A palette for an image that may have only so many colors, as in sixel and GIF.
//!
//! A board is renewed in patches, which must meet without a seam. So every color that covers some
//! area is kept as it is, and only the rare ones of soft edges are merged. General quantizers choose
//! each patch's colors anew.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// Red, green and blue, each from 0 to 100.
pub type Percents = [u8; 3];

pub fn percents(color: [u32; 3]) -> Percents {
    color.map(|part| ((part * 100 + 127) / 255) as u8)
}

/// How many pixels have each color.
pub fn census(pixels: impl Iterator<Item = Percents>) -> FxHashMap<Percents, u32> {
    let mut counts = FxHashMap::default();
    for (count, color) in pixels.dedup_with_count() {
        *counts.entry(color).or_default() += count as u32;
    }
    counts
}

/// The place in `palette` of the color that is most like `color`.
pub fn nearest(palette: &[Percents], color: Percents) -> usize {
    palette.iter().position_min_by_key(|&&other| distance(color, other)).unwrap_or_default()
}

/// The square of the distance.
fn distance(first: Percents, second: Percents) -> u32 {
    (0..3).map(|part| u32::from(first[part].abs_diff(second[part])).pow(2)).sum()
}

/// The commonest colors, less those that are near a commoner one. What counts as near grows until
/// there are few enough.
pub fn palette(counts: &FxHashMap<Percents, u32>, most: usize) -> Vec<Percents> {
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
