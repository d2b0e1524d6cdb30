//! The palettes keep the promises of their names, in 24 bits and in 256 colors.

use itertools::Itertools;

use super::{Color, ColorScheme, Red, Role, Yellow, shade};

/// Red, green and blue light, each from 0 to 1.
type Light = [f64; 3];
type Matrix = [[f64; 3]; 3];

/// Full color vision, then Machado, Oliveira and Fernandes's (2009) models of the three kinds of
/// color blindness at their strongest.
#[rustfmt::skip]
const VISIONS: [(&str, Matrix); 4] = [
    ("full vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];
/// To CIE XYZ, scaled so that white is 1 in each.
const TO_XYZ: Matrix =
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn times(matrix: Matrix, light: Light) -> Light {
    matrix.map(|row| row[0] * light[0] + row[1] * light[1] + row[2] * light[2])
}

/// The color of `role` in 24 bits, and in xterm's 256 colors.
fn lights(scheme: ColorScheme, role: Role) -> [Light; 2] {
    let shade = shade(scheme, role);
    let [_, red, green, blue] = shade.rgb.to_be_bytes();
    let indexed = match shade.indexed {
        gray @ 232.. => [8 + 10 * (gray - 232); 3],
        cube => [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][(cube as usize - 16) / step % 6]),
    };
    let linear = |byte: u8| match f64::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    [[red, green, blue].map(linear), indexed.map(linear)]
}

/// WCAG's contrast ratio, at the depth where it is worse.
fn contrast(scheme: ColorScheme, first: Role, second: Role) -> f64 {
    let brightness = |role| lights(scheme, role).map(|light| times(TO_XYZ, light)[1] + 0.05);
    let pairs = brightness(first).into_iter().zip(brightness(second));
    pairs.map(|(a, b)| a.max(b) / a.min(b)).fold(f64::MAX, f64::min)
}

/// The distance in CIELAB as seen with `vision`, at the depth where it is worse. About 2 is the
/// least that can be noticed.
fn distance(scheme: ColorScheme, vision: Matrix, first: Role, second: Role) -> f64 {
    let lab = |light| {
        let seen = times(vision, light).map(|part| part.clamp(0.0, 1.0));
        let curve = |t: f64| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 };
        let [x, y, z] = times(TO_XYZ, seen).map(curve);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    };
    let pairs = lights(scheme, first).map(lab).into_iter().zip(lights(scheme, second).map(lab));
    let apart = |(a, b): (Light, Light)| (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2]);
    pairs.map(apart).fold(f64::MAX, f64::min)
}

/// The pairs of colors that mean different things side by side, and that someone could confuse.
fn confusions(scheme: ColorScheme, visions: &[(&str, Matrix)]) -> Vec<String> {
    let groups: [(&[Role], f64); 5] = [
        (&Color::ALL.map(Role::Peg), 15.0),
        (&[Role::Good, Role::Caution, Role::Bad, Role::Neutral], 15.0),
        (&[Role::Disc(Red), Role::Disc(Yellow), Role::Hole, Role::Board], 30.0),
        (&[Role::PlayerText(Red), Role::PlayerText(Yellow)], 30.0),
        (&[Role::Perfect, Role::TrayText], 30.0),
    ];
    let mut found = Vec::new();
    for (roles, least) in groups {
        for (&first, &second) in roles.iter().tuple_combinations() {
            for &(name, vision) in visions {
                let apart = distance(scheme, vision, first, second);
                if apart < least {
                    found.push(format!("{first:?} and {second:?} with {name}: {apart:.1}"));
                }
            }
        }
    }
    found
}

#[test]
fn the_color_blind_palette_stays_apart_where_the_classic_one_does_not() {
    assert_eq!(confusions(ColorScheme::ColorBlind, &VISIONS), [""; 0]);
    assert_ne!(confusions(ColorScheme::Classic, &VISIONS), [""; 0]);
    for scheme in [ColorScheme::Classic, ColorScheme::HighContrast] {
        assert_eq!(confusions(scheme, &VISIONS[..1]), [""; 0]);
    }
}

/// WCAG asks 3 of shapes and 4.5 of text, or 7 at its highest level.
#[test]
fn the_high_contrast_palette_meets_wcag_and_letters_on_pegs_do_in_every_palette() {
    let expect = |scheme, least: f64, first, second| {
        let ratio = contrast(scheme, first, second);
        assert!(ratio >= least, "{scheme:?}: {first:?} on {second:?} has {ratio:.1}");
    };
    let high = ColorScheme::HighContrast;
    for ground in [Role::Tray, Role::TrayLit] {
        expect(high, 7.0, Role::TrayText, ground);
        expect(high, 7.0, Role::TrayFaint, ground);
        for shape in Color::ALL.map(Role::Peg).into_iter().chain([Role::Socket, Role::Cover]) {
            expect(high, 3.0, shape, ground);
        }
    }
    for disc in [Role::Disc(Red), Role::Disc(Yellow)] {
        expect(high, 4.5, disc, Role::Hole);
        expect(high, 3.0, disc, Role::Board);
    }
    for scheme in [ColorScheme::Classic, high, ColorScheme::ColorBlind] {
        for color in Color::ALL {
            expect(scheme, 4.5, Role::PegLetter, Role::Peg(color));
        }
    }
}

#[test]
fn the_letter_reads_on_every_peg_of_an_own_palette() {
    for (peg, names) in super::own_colors::NAMES {
        let is_dark = matches!(peg, Role::OwnPeg(tint) if tint.is_dark());
        let letter = if is_dark { Role::Mark } else { Role::PegLetter };
        let ratio = contrast(ColorScheme::Classic, letter, peg);
        assert!(ratio >= 4.5, "{names}: {ratio:.1}");
    }
}
