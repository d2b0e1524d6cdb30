//! A picture that stands alone, for a file.

use tiny_skia::{IntRect, PathBuilder, Pixmap};

use super::primitive::{Brush, Primitive, Rgba, Scale};
use super::{Shape, encode_png, primitives, rasterize};
use crate::ui::Theme;

/// The pixels in a dot, which make the usual board about 640 wide.
const PIXELS: f32 = 8.0;
/// The colors are chosen for a dark ground, and a viewer may have any.
const GROUND: Rgba = Rgba([0x14, 0x16, 0x1d, 255]);

/// Its top left corner is at zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// In dots, as the shapes are.
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub const SCALE: Scale = Scale { x: PIXELS, y: PIXELS };

    /// In pixels.
    pub fn size(&self) -> (u32, u32) {
        let pixels = |dots: f32| (dots * PIXELS).ceil().max(1.0) as u32;
        (pixels(self.width), pixels(self.height))
    }

    pub fn png(&self, theme: &Theme) -> Vec<u8> {
        encode_png(self.pixels(theme, self.window()))
    }

    pub(super) fn window(&self) -> IntRect {
        let (width, height) = self.size();
        IntRect::from_xywh(0, 0, width, height).expect("it has a size")
    }

    pub(super) fn pixels(&self, theme: &Theme, window: IntRect) -> Pixmap {
        rasterize(&self.on_its_ground(theme), window)
    }

    pub(super) fn on_its_ground(&self, theme: &Theme) -> Vec<Primitive> {
        let path = PathBuilder::from_rect(self.window().to_rect());
        let ground = Primitive { path, brush: Brush::Solid(GROUND), stroke: None };
        [ground].into_iter().chain(primitives(&self.shapes, theme, Self::SCALE)).collect()
    }
}
