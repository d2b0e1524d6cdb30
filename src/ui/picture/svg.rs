//! A picture as SVG, for a file of its own or within a page.

use std::fmt::Write;

use maud::{Markup, html};
use tiny_skia::{Path, PathSegment, Point};

use super::Picture;
use super::primitive::{Brush, Primitive, Rgba};
use crate::ui::Theme;

/// What a screen reader says for a picture, and what a viewer shows when it is pointed at.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub title: String,
    pub description: Option<String>,
}

/// `name` keeps its gradients apart from those of other pictures on the same page.
pub fn svg(picture: &Picture, theme: &Theme, caption: &Caption, name: &str) -> Markup {
    let (width, height) = picture.size();
    // XML has no way to write the two noncharacters at the end of the basic plane.
    let legal = |text: &str| text.replace(['\u{fffe}', '\u{ffff}'], "?");
    html! {
        svg xmlns="http://www.w3.org/2000/svg" role="img" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } fill-rule="evenodd"
            stroke-linecap="round" stroke-linejoin="round" {
            title { (legal(&caption.title)) }
            @if let Some(description) = &caption.description { desc { (legal(description)) } }
            @for (number, primitive) in picture.on_its_ground(theme).iter().enumerate() {
                (element(primitive, &format!("{name}-{number}")))
            }
        }
    }
}

fn element(Primitive { path, brush, stroke }: &Primitive, gradient_id: &str) -> Markup {
    let (paint, opacity) = match *brush {
        Brush::Solid(color) => (hex(color), opacity(color)),
        _ => (format!("url(#{gradient_id})"), None),
    };
    let dashes = |[dash, gap]: [f32; 2]| format!("{} {}", short(dash), short(gap));
    html! {
        (gradient(*brush, gradient_id))
        @if let Some(stroke) = stroke {
            path d=(outline(path)) fill="none" stroke=(paint) stroke-opacity=[opacity]
                stroke-width=(short(stroke.width)) stroke-dasharray=[stroke.dashes.map(dashes)] {}
        } @else {
            path d=(outline(path)) fill=(paint) fill-opacity=[opacity] {}
        }
    }
}

fn gradient(brush: Brush, id: &str) -> Markup {
    let stops = |colors: [Rgba; 2]| {
        html! {
            @for (offset, color) in colors.into_iter().enumerate() {
                stop offset=(offset) stop-color=(hex(color)) stop-opacity=[opacity(color)] {}
            }
        }
    };
    match brush {
        Brush::Solid(_) => html! {},
        Brush::Vertical { top, bottom, colors } => html! {
            linearGradient id=(id) gradientUnits="userSpaceOnUse"
                x2="0" y1=(short(top)) y2=(short(bottom)) { (stops(colors)) }
        },
        Brush::Radial { center, radius, colors } => html! {
            radialGradient id=(id) gradientUnits="userSpaceOnUse"
                cx=(short(center.x)) cy=(short(center.y)) r=(short(radius)) { (stops(colors)) }
        },
    }
}

fn outline(path: &Path) -> String {
    let mut data = String::new();
    for segment in path.segments() {
        let (command, points): (char, &[Point]) = match segment {
            PathSegment::MoveTo(to) => ('M', &[to]),
            PathSegment::LineTo(to) => ('L', &[to]),
            PathSegment::QuadTo(control, to) => ('Q', &[control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', &[first, second, to]),
            PathSegment::Close => ('Z', &[]),
        };
        data.push(command);
        for point in points {
            let _ = write!(data, "{},{} ", short(point.x), short(point.y));
        }
        data.truncate(data.trim_end().len());
    }
    data
}

/// No eye sees a hundredth of a pixel, and the digits would double the file.
fn short(pixels: f32) -> f32 {
    (pixels * 100.0).round() / 100.0
}

fn hex(Rgba([red, green, blue, _]): Rgba) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// `None` for an opaque color, which is the default.
fn opacity(Rgba([.., alpha]): Rgba) -> Option<f32> {
    (alpha < u8::MAX).then(|| short(f32::from(alpha) / 255.0))
}
