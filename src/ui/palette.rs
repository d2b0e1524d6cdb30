//! The roles that colors have, and the colors in each scheme.
//!
//! Each is chosen for every depth, as the nearest match often merges two.

use ratatui::style::Color as Ansi;

use crate::model::ColorScheme;
use crate::rules::connect_four::Player::{self, Red, Yellow};
use crate::rules::mastermind::Color;

/// What a color is for. Colors for text are mid-tones that read on dark and light backgrounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Text: keys, cursors and whatever is selected.
    Accent,
    /// Text: wins and good moves.
    Good,
    /// Text: warnings and inaccuracies.
    Caution,
    /// Text: losses and refusals.
    Bad,
    /// Draws, and the empty parts of charts.
    Neutral,
    /// Text in a player's color.
    PlayerText(Player),
    Disc(Player),
    Board,
    /// The column under the cursor.
    BoardLit,
    Hole,
    /// The column under the cursor, on a board of text.
    HoleLit,
    /// Marks on discs.
    Mark,
    Peg(Color),
    OwnPeg(Tint),
    /// The letter on a peg, and any other text on a bright ground.
    PegLetter,
    /// A code that is broken.
    Perfect,
    /// What the feedback pegs stand on. Black and white ones both show on it.
    Plate,
    /// The ground of the Mastermind board.
    Tray,
    /// The row in use.
    TrayLit,
    TrayText,
    TrayFaint,
    /// An empty slot.
    Socket,
    /// What hides a secret peg.
    Cover,
}

impl Role {
    /// Whether the letter on a peg of this color has to be light.
    pub fn is_dark(self) -> bool {
        use Tint::{Black, Brown, DarkBlue, DarkGreen, DarkRed};
        matches!(self, Self::OwnPeg(Black | Brown | DarkGreen | DarkBlue | DarkRed))
    }
}

/// One color in 24 bits, among the 256, and among the 16. The tables below keep that order.
pub(super) struct Shade {
    pub rgb: u32,
    pub indexed: u8,
    pub ansi: Ansi,
}

pub(super) fn shade(scheme: ColorScheme, role: Role) -> Shade {
    let changed = match scheme {
        ColorScheme::Classic => None,
        ColorScheme::HighContrast => high_contrast(role),
        ColorScheme::ColorBlind => color_blind(role),
    };
    let (rgb, indexed, ansi) = changed.unwrap_or_else(|| classic(role));
    Shade { rgb, indexed, ansi }
}

fn classic(role: Role) -> (u32, u8, Ansi) {
    match role {
        Role::Accent => (0x5b8cf5, 69, Ansi::LightBlue),
        Role::Good => (0x22a866, 35, Ansi::Green),
        Role::Caution => (0xd9820f, 172, Ansi::Magenta),
        Role::Bad | Role::PlayerText(Red) => (0xec5156, 203, Ansi::LightRed),
        Role::PlayerText(Yellow) => (0xd4a000, 178, Ansi::Yellow),
        Role::Neutral => (0x8a90a2, 245, Ansi::DarkGray),
        Role::Disc(Red) => (0xe5484d, 160, Ansi::Red),
        Role::Disc(Yellow) => (0xffd23f, 220, Ansi::LightYellow),
        Role::Board => (0x1f4fd1, 26, Ansi::Blue),
        Role::BoardLit => (0x3f70f0, 33, Ansi::LightBlue),
        Role::Hole => (0x0e1330, 233, Ansi::Black),
        Role::HoleLit => (0x1b2a66, 17, Ansi::Black),
        Role::Mark => (0xffffff, 231, Ansi::White),
        Role::PegLetter => (0x101218, 16, Ansi::Black),
        Role::Perfect => (0x45d68f, 42, Ansi::LightGreen),
        Role::Plate => (0xb4a98f, 144, Ansi::Gray),
        Role::Tray => (0x242938, 235, Ansi::Black),
        Role::TrayLit => (0x323a52, 237, Ansi::Black),
        Role::TrayText => (0xe6e9f2, 255, Ansi::White),
        Role::TrayFaint => (0x8a92ab, 245, Ansi::Gray),
        Role::Socket => (0x171a25, 233, Ansi::DarkGray),
        Role::Cover => (0x68718f, 243, Ansi::Gray),
        Role::Peg(Color::Red) => (0xef5055, 203, Ansi::LightRed),
        Role::Peg(Color::Blue) => (0x4a86ff, 33, Ansi::LightBlue),
        Role::Peg(Color::Green) => (0x2fbf75, 41, Ansi::Green),
        Role::Peg(Color::Yellow) => (0xffd23f, 220, Ansi::LightYellow),
        Role::Peg(Color::Orange) => (0xff8f2e, 208, Ansi::Yellow),
        Role::Peg(Color::Purple) => (0xad6ff2, 135, Ansi::Magenta),
        Role::Peg(Color::Cyan) => (0x3ed6e6, 44, Ansi::LightCyan),
        Role::Peg(Color::White) => (0xededf0, 255, Ansi::White),
        Role::Peg(Color::Magenta) => (0xf767c4, 206, Ansi::LightMagenta),
        Role::Peg(Color::Silver) => (0xa3abb8, 248, Ansi::Gray),
        Role::OwnPeg(tint) => tint.shade(),
    }
}

/// Only the colors that differ from the classic ones.
fn high_contrast(role: Role) -> Option<(u32, u8, Ansi)> {
    Some(match role {
        Role::Disc(Red) | Role::Peg(Color::Red) => (0xff4040, 203, Ansi::LightRed),
        Role::Disc(Yellow) | Role::Peg(Color::Yellow) => (0xffff00, 226, Ansi::LightYellow),
        Role::Board => (0x0018c8, 20, Ansi::Blue),
        Role::BoardLit => (0x2a7fff, 33, Ansi::LightBlue),
        Role::Hole | Role::Tray | Role::PegLetter => (0x000000, 16, Ansi::Black),
        Role::TrayLit => (0x262626, 235, Ansi::Black),
        Role::TrayText | Role::TrayFaint | Role::Peg(Color::White) => (0xffffff, 231, Ansi::White),
        Role::Socket => (0x767676, 243, Ansi::DarkGray),
        Role::Cover => (0xb2b2b2, 249, Ansi::Gray),
        Role::Peg(Color::Blue) => (0x3d9bff, 39, Ansi::LightBlue),
        Role::Peg(Color::Green) => (0x00f050, 46, Ansi::LightGreen),
        Role::Peg(Color::Cyan) => (0x00ffff, 51, Ansi::LightCyan),
        _ => return None,
    })
}

/// The palette of Okabe and Ito, extended to ten pegs that stay apart in each kind of color blindness.
fn color_blind(role: Role) -> Option<(u32, u8, Ansi)> {
    Some(match role {
        Role::Good | Role::Perfect => (0x1a8cff, 33, Ansi::Cyan),
        Role::Caution => (0xb45cbc, 133, Ansi::Magenta),
        Role::Bad | Role::Disc(Red) | Role::Peg(Color::Red) => (0xd55e00, 166, Ansi::LightRed),
        Role::Disc(Yellow) | Role::Peg(Color::Yellow) => (0xf0e442, 221, Ansi::LightYellow),
        Role::Peg(Color::Blue) => (0x4a82c2, 75, Ansi::LightBlue),
        Role::Peg(Color::Green) => (0x16b97e, 35, Ansi::Green),
        Role::Peg(Color::Orange) => (0xe69f00, 214, Ansi::Yellow),
        Role::Peg(Color::Purple) => (0x9286ff, 98, Ansi::Magenta),
        Role::Peg(Color::Cyan) => (0x9adcff, 153, Ansi::LightCyan),
        Role::Peg(Color::White) => (0xffffff, 231, Ansi::White),
        Role::Peg(Color::Magenta) => (0xb46a94, 132, Ansi::LightMagenta),
        Role::Peg(Color::Silver) => (0xbabec1, 145, Ansi::Gray),
        _ => return None,
    })
}

/// The English names, then German, French and Spanish ones.
const NAMES: [(Role, &str); 22] = [
    (Role::Peg(Color::Red), "red scarlet crimson rot rouge rojo"),
    (Role::Peg(Color::Blue), "blue blau bleu azul"),
    (Role::Peg(Color::Green), "green grün vert verde"),
    (Role::Peg(Color::Yellow), "yellow lemon gelb jaune amarillo"),
    (Role::Peg(Color::Orange), "orange amber naranja"),
    (Role::Peg(Color::Purple), "purple violet lilac lavender lila violett morado"),
    (Role::Peg(Color::Cyan), "cyan turquoise aqua türkis"),
    (Role::Peg(Color::White), "white clear weiß weiss blanc blanco"),
    (Role::Peg(Color::Magenta), "magenta fuchsia"),
    (Role::Peg(Color::Silver), "silver lightgray lightgrey silber argent plata"),
    (Role::OwnPeg(Tint::Black), "black schwarz noir negro"),
    (Role::OwnPeg(Tint::Brown), "brown bronze braun marron marrón"),
    (Role::OwnPeg(Tint::Gray), "gray grey grau gris"),
    (Role::OwnPeg(Tint::Pink), "pink rose rosa"),
    (Role::OwnPeg(Tint::Beige), "beige tan cream ivory peach"),
    (Role::OwnPeg(Tint::Gold), "gold"),
    (Role::OwnPeg(Tint::LightGreen), "lightgreen lime mint hellgrün"),
    (Role::OwnPeg(Tint::DarkGreen), "darkgreen olive dunkelgrün"),
    (Role::OwnPeg(Tint::Teal), "teal"),
    (Role::OwnPeg(Tint::LightBlue), "lightblue skyblue sky hellblau"),
    (Role::OwnPeg(Tint::DarkBlue), "darkblue navy indigo dunkelblau"),
    (Role::OwnPeg(Tint::DarkRed), "darkred maroon burgundy"),
];

/// By the whole name, or else by its last word. An unknown name gets a plain peg, since a wrong
/// color would mislead.
pub fn peg_named(name: &str) -> Role {
    let find = |word: &str| NAMES.iter().find(|(_, names)| names.split(' ').any(|it| it == word));
    let found = find(&name.replace('-', "")).or_else(|| find(name.rsplit('-').next()?));
    found.map_or(Role::Peg(Color::Silver), |&(role, _)| role)
}

/// A peg's color that only other sets have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Black,
    Brown,
    Gray,
    Pink,
    Beige,
    Gold,
    LightGreen,
    DarkGreen,
    Teal,
    LightBlue,
    DarkBlue,
    DarkRed,
}

impl Tint {
    /// In 24 bits, among the 256 and among the 16.
    fn shade(self) -> (u32, u8, Ansi) {
        match self {
            // True black would be lost on the tray.
            Self::Black => (0x4a4a4f, 239, Ansi::DarkGray),
            Self::Brown => (0x8f5a2b, 94, Ansi::Red),
            Self::Gray => (0x8c8f96, 245, Ansi::Gray),
            Self::Pink => (0xffa6c9, 218, Ansi::LightMagenta),
            Self::Beige => (0xe3c9a0, 180, Ansi::Gray),
            Self::Gold => (0xd4a72c, 178, Ansi::Yellow),
            Self::LightGreen => (0xa8e85a, 155, Ansi::LightGreen),
            Self::DarkGreen => (0x17703d, 22, Ansi::Green),
            Self::Teal => (0x1fa5a0, 37, Ansi::Cyan),
            Self::LightBlue => (0x9fd0ff, 153, Ansi::LightCyan),
            Self::DarkBlue => (0x2f48b8, 25, Ansi::Blue),
            Self::DarkRed => (0x9c2438, 88, Ansi::Red),
        }
    }
}

#[cfg(test)]
mod tests {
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
            cube => {
                [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][(cube as usize - 16) / step % 6])
            }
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
        let groups: [(&[Role], f64); 4] = [
            (&Color::ALL.map(Role::Peg), 15.0),
            (&[Role::Good, Role::Caution, Role::Bad, Role::Neutral], 15.0),
            (&[Role::Disc(Red), Role::Disc(Yellow), Role::Hole, Role::Board], 30.0),
            (&[Role::PlayerText(Red), Role::PlayerText(Yellow)], 30.0),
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
            expect(scheme, 7.0, Role::PegLetter, Role::Plate);
            for color in Color::ALL {
                expect(scheme, 4.5, Role::PegLetter, Role::Peg(color));
            }
        }
    }

    #[test]
    fn the_letter_reads_on_every_peg_of_an_own_palette() {
        for (peg, names) in super::NAMES {
            let letter = if peg.is_dark() { Role::Mark } else { Role::PegLetter };
            let ratio = contrast(ColorScheme::Classic, letter, peg);
            assert!(ratio >= 4.5, "{names}: {ratio:.1}");
        }
    }
}
