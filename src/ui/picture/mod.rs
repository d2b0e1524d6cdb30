//! A board is described once, as [`Shape`]s, and everything else draws that description.
//!
//! ```text
//! shapes ─┬─ letters                         text alone, for ASCII and the least room
//!         ├─ blocks ── mosaic                block characters
//!         └─ artwork ── primitives ─┬ raster real pixels, a PNG or a GIF
//!                                   └ svg
//! ```

mod animation;
mod artwork;
mod blocks;
mod curve;
mod font;
mod letters;
mod mosaic;
mod portrait;
mod primitive;
pub mod quantize;
mod raster;
mod shape;
mod svg;

use ratatui::layout::Rect;

pub use animation::Animation;
pub use artwork::primitives;
pub use curve::smooth;
pub use font::can_write;
pub use letters::{flat_peg, pin_sign};
pub use portrait::Picture;
pub use primitive::{Brush, Primitive, Rgba, Scale, Stroke};
pub use raster::{encode_png, rasterize};
pub use shape::{Disc, Emphasis, Label, Line, Peg, Place, Point, Rack, Shape, Stop, Tone};
pub use svg::{Caption, svg};

use super::canvas::Canvas;

/// What stands in each cell of a frame that is to show real pixels. Text that is written there
/// later takes the cell back, so a dialog covers a picture as it covers anything else.
pub const PIXELS: &str = "\u{fffc}";

/// What shapes are drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Pixels,
    Blocks,
    Letters,
}

/// The shapes that only one of the two has.
pub fn differing<'a>(before: &'a [Shape], after: &'a [Shape]) -> impl Iterator<Item = &'a Shape> {
    let only_in =
        |own: &'a [Shape], other: &'a [Shape]| own.iter().filter(|it| !other.contains(it));
    only_in(before, after).chain(only_in(after, before))
}

/// Draws `shapes`, from the back to the front, as far as they are in `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, shapes: Vec<Shape>, medium: Medium) {
    let area = area.intersection(canvas.buffer.area);
    match medium {
        Medium::Letters => letters::draw(canvas, area, &shapes),
        Medium::Blocks => blocks::draw(canvas, area, &shapes),
        Medium::Pixels => {
            for shape in &shapes {
                for position in shape.bounds().cells().intersection(area).positions() {
                    canvas.buffer[position].reset();
                    canvas.buffer[position].set_symbol(PIXELS);
                }
            }
            canvas.shapes.extend(shapes);
        }
    }
}
