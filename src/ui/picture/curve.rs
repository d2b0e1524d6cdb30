//! A smooth line through the points of a graph.

use itertools::Itertools;

use super::shape::Point;

/// The straight pieces between two points.
const STEPS: u8 = 8;

/// Many points of a curve through `points`, which go from left to right. Between two of them it
/// only rises or only falls, so it shows no value that was never reached.
pub fn smooth(points: &[Point]) -> Vec<Point> {
    let slopes = points.iter().tuple_windows().map(|(from, to)| (to.y - from.y) / (to.x - from.x));
    // The harmonic mean of the slopes on both sides is never steep enough to overshoot.
    let tangent = |(before, after): (f32, f32)| {
        if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
    };
    let tangents = [0.0].into_iter().chain(slopes).chain([0.0]).tuple_windows().map(tangent);
    let mut curve = Vec::new();
    for ((from, leaving), (to, arriving)) in points.iter().zip(tangents).tuple_windows() {
        let run = to.x - from.x;
        curve.extend((0..STEPS).map(|step| {
            let way = f32::from(step) / f32::from(STEPS);
            let rest = 1.0 - way;
            let eased = (to.y - from.y) * way * way * (3.0 - 2.0 * way);
            let bent = run * way * rest * (leaving * rest - arriving * way);
            Point { x: from.x + run * way, y: from.y + eased + bent }
        }));
    }
    curve.extend(points.last());
    curve
}

#[cfg(test)]
mod tests {
    use super::{Point, STEPS, smooth};

    #[test]
    fn it_passes_through_each_point_and_never_overshoots() {
        let heights = [5.0, 5.0, 0.0, 0.5, 9.0, 10.0, 2.0];
        let points: Vec<_> = (0_u8..).zip(heights).map(|(x, y)| Point { x: x.into(), y }).collect();
        let curve = smooth(&points);
        assert!(curve.iter().step_by(STEPS.into()).eq(&points));
        for (piece, ends) in curve.chunks(STEPS.into()).zip(heights.windows(2)) {
            let between = ends[0].min(ends[1])..=ends[0].max(ends[1]);
            assert!(piece.iter().all(|point| between.contains(&point.y)), "{piece:?}");
        }
    }
}
