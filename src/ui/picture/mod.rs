//! A board is described once, as [`Shape`]s, and everything else draws that description.
//!
//! ```text
//! shapes ─┬─ letters                         text alone, for ASCII and the least room
//!         ├─ blocks ── mosaic                block characters
//!         └─ artwork ── primitives ── raster real pixels, or a file
//! ```

mod artwork;
mod blocks;
mod curve;
mod font;
mod letters;
mod mosaic;
mod primitive;
mod raster;
mod shape;

use ratatui::layout::Rect;

pub use artwork::primitives;
pub use curve::smooth;
pub use font::can_write;
pub use letters::{flat_peg, pin_sign};
pub use primitive::{Brush, Primitive, Rgba, Scale, Stroke};
pub use raster::{encode_png, rasterize};
pub use shape::{Disc, Emphasis, Label, Line, Peg, Place, Point, Rack, Shape, Stop, Tone};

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

/// Shapes that stand alone, for a file. Its top left corner is at zero, and its ground is clear.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// In dots, as the shapes are.
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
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
