//! Pictures one after another, as a GIF.

use std::borrow::Cow;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;
use tiny_skia::{IntRect, Rect};

use super::quantize::{Percents, census, nearest, palette, percents};
use super::{Picture, differing};
use crate::ui::Theme;

/// The palette's last place. A pixel that has it stays as it was, and costs next to nothing.
const UNCHANGED: u8 = u8::MAX;
const IN_MEMORY: &str = "writing to memory cannot fail";

/// A GIF that repeats for ever. One palette serves all its frames, so that nothing flickers.
pub struct Animation {
    theme: Theme,
    encoder: Encoder<Vec<u8>>,
    palette: Vec<Percents>,
    /// Finding a color's place in the palette is slow, and the same colors come again and again.
    places: FxHashMap<[u8; 4], u8>,
    last: Option<Picture>,
    /// The place in the palette of each pixel, after the frames so far.
    shown: Vec<u8>,
}

impl Animation {
    /// All pictures have one size, and `samples` has between them all the colors that will be needed.
    pub fn new(samples: &[Picture], theme: Theme) -> Self {
        let pixmaps: Vec<_> = samples.iter().map(|it| it.pixels(&theme, it.window())).collect();
        let pixels = pixmaps.iter().flat_map(|pixmap| pixmap.data().as_chunks::<4>().0);
        let palette = palette(&census(pixels.map(in_percents)), UNCHANGED.into());
        let mut bytes: Vec<u8> = palette
            .as_flattened()
            .iter()
            .map(|&part| (f32::from(part) * 2.55).round() as u8)
            .collect();
        bytes.resize(3 * 256, 0);
        let (width, height) = samples[0].size();
        let encoder = Encoder::new(Vec::new(), width as u16, height as u16, &bytes);
        let mut encoder = encoder.expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let shown = vec![UNCHANGED; (width * height) as usize];
        Self { theme, encoder, palette, places: FxHashMap::default(), last: None, shown }
    }

    /// Adds a frame that stays for `time`. It holds only what has changed.
    pub fn add(&mut self, picture: Picture, time: Duration) {
        let whole = picture.window();
        let window = self.last.as_ref().map_or(whole, |last| changed_part(last, &picture));
        let pixmap = picture.pixels(&self.theme, window);
        let rows = window.top() as u32..window.bottom() as u32;
        let columns = window.left() as u32..window.right() as u32;
        let offsets = rows.flat_map(|y| columns.clone().map(move |x| y * whole.width() + x));
        let (colors, _) = pixmap.data().as_chunks::<4>();
        let mut buffer = Vec::with_capacity(colors.len());
        for (offset, color) in offsets.zip(colors) {
            let find = || nearest(&self.palette, in_percents(color)) as u8;
            let place = *self.places.entry(*color).or_insert_with(find);
            let before = std::mem::replace(&mut self.shown[offset as usize], place);
            buffer.push(if before == place { UNCHANGED } else { place });
        }
        let frame = Frame {
            delay: (time.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: window.x() as u16,
            top: window.y() as u16,
            width: window.width() as u16,
            height: window.height() as u16,
            buffer: Cow::Owned(buffer),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.last = Some(picture);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

fn in_percents(&[red, green, blue, _]: &[u8; 4]) -> Percents {
    percents([red, green, blue].map(u32::from))
}

/// The pixels around the shapes that only one of the two has. A frame has at least one pixel.
fn changed_part(before: &Picture, after: &Picture) -> IntRect {
    let shapes = differing(&before.shapes, &after.shapes);
    let boxes = shapes.filter_map(|shape| Picture::SCALE.rect(shape.bounds().grown(0.25)));
    let corners = boxes.flat_map(|it| [(it.left(), it.top()), (it.right(), it.bottom())]);
    let corners: Vec<_> = corners.map(|(x, y)| tiny_skia::Point::from_xy(x, y)).collect();
    let part =
        Rect::from_points(&corners).and_then(|it| it.round_out()?.intersect(&after.window()));
    part.or(IntRect::from_xywh(0, 0, 1, 1)).expect("one pixel is a rectangle")
}
