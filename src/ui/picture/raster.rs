//! Primitives as pixels, and pixels as a PNG.

use tiny_skia::{
    Color, FillRule, GradientStop, IntRect, LineCap, LineJoin, LinearGradient, Paint, Pixmap,
    Point, RadialGradient, Shader, SpreadMode, StrokeDash, Transform,
};

use super::primitive::{Brush, Primitive, Rgba, Stroke};

/// The pixels of `window`, on a clear ground.
///
/// # Panics
///
/// If the window is hundreds of millions of pixels wide.
pub fn rasterize(primitives: &[Primitive], window: IntRect) -> Pixmap {
    let mut pixmap = Pixmap::new(window.width(), window.height()).expect("the window is not huge");
    let shift = Transform::from_translate(-window.x() as f32, -window.y() as f32);
    for Primitive { path, brush, stroke } in primitives {
        let reach = 1.0 + stroke.map_or(0.0, |stroke| stroke.width);
        let bounds = path.bounds().outset(reach, reach);
        let is_seen = bounds.is_some_and(|it| it.intersect(&window.to_rect()).is_some());
        let Some(shader) = is_seen.then(|| shader(*brush)).flatten() else { continue };
        let paint = Paint { shader, ..Paint::default() };
        match stroke {
            None => pixmap.fill_path(path, &paint, FillRule::EvenOdd, shift, None),
            Some(stroke) => pixmap.stroke_path(path, &paint, &pen(*stroke), shift, None),
        }
    }
    pixmap
}

fn shader(brush: Brush) -> Option<Shader<'static>> {
    let color = |Rgba([red, green, blue, alpha])| Color::from_rgba8(red, green, blue, alpha);
    let stops = |[first, last]: [Rgba; 2]| {
        vec![GradientStop::new(0.0, color(first)), GradientStop::new(1.0, color(last))]
    };
    let (spread, unmoved) = (SpreadMode::Pad, Transform::identity());
    match brush {
        Brush::Solid(solid) => Some(Shader::SolidColor(color(solid))),
        Brush::Vertical { top, bottom, colors } => {
            let [from, to] = [top, bottom].map(|y| Point::from_xy(0.0, y));
            LinearGradient::new(from, to, stops(colors), spread, unmoved)
        }
        Brush::Radial { center, radius, colors } => {
            RadialGradient::new(center, 0.0, center, radius, stops(colors), spread, unmoved)
        }
    }
}

fn pen(Stroke { width, dashes }: Stroke) -> tiny_skia::Stroke {
    tiny_skia::Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: dashes.and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0)),
        ..tiny_skia::Stroke::default()
    }
}

/// Boards are rows of a few colors, which any of PNG's filters would only make harder to compress.
pub fn encode_png(pixmap: Pixmap) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_compression(png::Compression::Balanced);
    encoder.set_filter(png::Filter::NoFilter);
    let is_opaque = pixmap.pixels().iter().all(|pixel| pixel.is_opaque());
    let mut pixels = pixmap.take_demultiplied();
    if is_opaque {
        pixels = pixels
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[red, green, blue, _]| [red, green, blue])
            .collect();
    }
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("the sizes agree, and writing to memory cannot fail");
    file
}
