//! A picture of the rows of pegs, as every Mastermind screen draws them, and the boards that are only
//! looked at.

use ratatui::layout::{Rect, Size as Room};

use super::geometry::{Geometry, Needs};
use crate::coach::mastermind::GuessReview;
use crate::model::{Kind, Record};
use crate::rules::mastermind::{Clue, Code, Color, Feedback, OwnPalette, PegNames, Preset, Rules};
use crate::ui::picture::{self, Medium, Picture, Shape, Tone};
use crate::ui::{Canvas, Face, Focus, Placeable, Role, Theme, layout, text};

/// The rows and pegs that some words speak of.
#[derive(Clone, Default)]
pub struct Marks {
    /// The rows that they cite.
    pub rows: Vec<usize>,
    /// Each is a row and a slot.
    pub pegs: Vec<(usize, usize)>,
}

impl Marks {
    /// The rows and pegs that a guess's verdict speaks of.
    pub fn of(review: &GuessReview) -> Self {
        let mut marks = Self::default();
        if let Some(explanation) = &review.explanation {
            marks.rows.extend(&explanation.clues);
            marks.pegs.extend(&explanation.pegs);
        }
        marks
    }
}

pub struct PegRow {
    pub pegs: Vec<Face>,
    pub feedback: Option<Feedback>,
    /// How many of the feedback pegs have appeared.
    pub appeared: usize,
    /// A sign beside the row's number, such as `!` for a row in conflict.
    pub flag: Option<(&'static str, Role)>,
}

impl PegRow {
    /// A row that has no answer yet.
    pub fn open(pegs: Vec<Face>) -> Self {
        Self { pegs, feedback: None, appeared: usize::MAX, flag: None }
    }

    pub fn answered(clue: &Clue) -> Self {
        Self { feedback: Some(clue.feedback), ..Self::open(faces(clue.guess)) }
    }
}

pub fn faces(code: Code) -> Vec<Face> {
    code.colors().iter().map(|&color| Face::Peg(color)).collect()
}

/// A row of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Secret,
    Guess(usize),
}

/// All but the rows is optional.
pub struct Diagram {
    pub rules: Rules,
    pub secret: Option<Vec<Face>>,
    pub rows: Vec<PegRow>,
    /// How many rows the game can have. Empty ones are drawn up to there.
    pub limit: Option<usize>,
    /// The lit row, which is kept in view.
    pub active: Option<Place>,
    /// The slot of the lit row that has the cursor.
    pub cursor: Option<usize>,
    /// How many rows the player has scrolled back.
    pub scrolled_back: usize,
    /// The cells left free at the right of each row, for the screen to write in.
    pub tag_width: u16,
    pub marks: Marks,
}

impl Diagram {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let rows = clues.iter().map(PegRow::answered).collect();
        Self {
            rules: rules.on_screen(),
            secret: None,
            rows,
            limit: None,
            active: None,
            cursor: None,
            scrolled_back: 0,
            tag_width: 0,
            marks: Marks::default(),
        }
    }

    /// A game's guesses, under its secret as far as that may be seen.
    pub fn of_record(record: &Record, rules: Rules) -> Self {
        let clues = record.play.clues();
        let mut diagram = Self::new(rules, clues);
        if record.play.kind() == Kind::Mastermind || record.revealed_secret().is_some() {
            diagram = diagram.under(record.revealed_secret());
        }
        diagram.limit = Some(clues.len().max(1));
        diagram.flag_hinted(record.play.hinted_guesses());
        diagram
    }

    /// Puts the secret above the rows, or its cover if it is not to be seen.
    pub fn under(self, secret: Option<Code>) -> Self {
        let cover = vec![Face::Covered; self.rules.size().pegs()];
        Self { secret: Some(secret.map_or(cover, faces)), ..self }
    }

    /// Adds a row, and lights it.
    pub fn push_active(&mut self, row: PegRow) {
        self.active = Some(Place::Guess(self.rows.len()));
        self.rows.push(row);
    }

    /// Flags these rows as made with a hint.
    pub fn flag_hinted(&mut self, rows: &[usize]) {
        for &row in rows {
            self.rows[row].flag = Some(("h", Role::Accent));
        }
    }

    /// Shows only this share, from 0 to 1, of the last row's feedback pegs.
    pub fn answer_gradually(&mut self, share: f32) {
        if let Some(latest) = self.rows.last_mut() {
            latest.appeared = (share * self.rules.size().pegs() as f32) as usize;
        }
    }

    pub fn fit(&self, room: Room, theme: &Theme) -> Geometry {
        Geometry::fit(self.needs(), room, theme)
    }

    fn needs(&self) -> Needs {
        Needs {
            pegs: self.rules.size().pegs() as u16,
            rows: self.rows.len(),
            limit: self.limit,
            whole_game: self.rules.guess_limit(),
            has_secret: self.secret.is_some(),
            is_per_peg: self.rules.is_per_peg(),
            tag_width: self.tag_width,
        }
    }

    /// How far back the board can be scrolled.
    pub fn hidden_rows(&self, geometry: &Geometry) -> usize {
        self.rows.len().saturating_sub(geometry.visible)
    }

    /// The rows in view that hold something, with their bands, for the mouse.
    pub fn filled_rows(&self, geometry: &Geometry) -> impl Iterator<Item = (usize, Rect)> {
        self.visible_rows(geometry).filter(|&(row, _)| row < self.rows.len())
    }

    fn visible_rows(&self, geometry: &Geometry) -> impl Iterator<Item = (usize, Rect)> {
        let mut first = self.hidden_rows(geometry);
        if let Some(Place::Guess(row)) = self.active {
            first = first.min(row.saturating_sub(geometry.visible / 2));
        }
        if let Some(&cited) = self.marks.rows.first() {
            // Goes back to the first cited row, as far as the lit row stays in view.
            let lit = if let Some(Place::Guess(row)) = self.active { row } else { 0 };
            first = first.min(cited.max((lit + 1).saturating_sub(geometry.visible)));
        }
        first = first.saturating_sub(self.scrolled_back);
        (0..geometry.visible).map(move |place| (first + place, geometry.band(place)))
    }

    /// The slots of the lit row, for the mouse.
    pub fn active_slots(&self, geometry: &Geometry) -> Vec<Rect> {
        let band = match self.active {
            Some(Place::Secret) => Some(geometry.secret_band()),
            Some(Place::Guess(row)) => {
                self.visible_rows(geometry).find(|&(index, _)| index == row).map(|(_, band)| band)
            }
            None => None,
        };
        let Some(band) = band else { return Vec::new() };
        (0..self.rules.size().pegs()).map(|slot| geometry.slot(band, slot)).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, geometry: &Geometry) {
        if let Some(portraits) = &mut canvas.portraits {
            portraits.push(self.picture(&canvas.theme));
        }
        let shapes = self.shapes(geometry, &canvas.theme);
        picture::draw(canvas, geometry.tray(), shapes, geometry.medium);
        if let Some(slot) = self.cursor.and_then(|it| self.active_slots(geometry).get(it).copied())
        {
            Focus::Place.claim(canvas.buffer, layout::centered(slot, 1, 1));
        }
    }

    /// The board with all its rows, or its last hundred, for a file.
    pub fn picture(&self, theme: &Theme) -> Picture {
        let geometry = Geometry::of_portrait(self.needs());
        let tray = picture::Place::of_cells(geometry.tray());
        let shapes = self.shapes(&geometry, theme);
        Picture { width: tray.right() + tray.left(), height: tray.bottom() + tray.top(), shapes }
    }

    /// The one description of the board, from the back to the front.
    fn shapes(&self, geometry: &Geometry, theme: &Theme) -> Vec<Shape> {
        let tray = geometry.tray();
        let in_tray = |band: Rect| Rect { width: tray.width, ..band };
        let mut shapes = vec![Shape::Slab(picture::Place::of_cells(tray), Role::Tray)];
        if let Some(secret) = &self.secret {
            let band = in_tray(geometry.secret_band());
            match geometry.rule() {
                Some(rule) => shapes.push(Shape::Rule(rule, Role::Cover)),
                None if geometry.medium == Medium::Blocks => {
                    shapes.push(Shape::Slab(picture::Place::of_cells(band), Role::Socket));
                }
                None => {}
            }
            let row = PegRow::open(secret.clone());
            shapes.extend(self.row_shapes(geometry, theme, band, Place::Secret, &row));
        }
        let blank = PegRow::open(vec![Face::Empty; self.rules.size().pegs()]);
        for (place, (index, band)) in self.visible_rows(geometry).enumerate() {
            let row = self.rows.get(index).unwrap_or(&blank);
            shapes.extend(self.row_shapes(
                geometry,
                theme,
                in_tray(band),
                Place::Guess(index),
                row,
            ));
            let more = if place == 0 && index > 0 {
                Some(("▲", band.y))
            } else {
                let has_more = place + 1 == geometry.visible && index + 1 < self.rows.len();
                has_more.then(|| ("▼", band.bottom() - 1))
            };
            shapes.extend(more.map(|(arrow, y)| {
                let corner = picture::Place::of_cells(Rect::new(tray.right() - 1, y, 1, 1));
                Shape::label(corner, arrow, Role::TrayText, Tone::Plain)
            }));
        }
        shapes
    }

    fn row_shapes(
        &self,
        geometry: &Geometry,
        theme: &Theme,
        band: Rect,
        place: Place,
        row: &PegRow,
    ) -> Vec<Shape> {
        let is_active = self.active == Some(place);
        let mut shapes = Vec::new();
        if is_active {
            shapes.push(Shape::Slab(picture::Place::of_cells(band), Role::TrayLit));
        }
        shapes.extend(self.gutter_shapes(geometry, band, place, row));
        for (slot, &face) in row.pegs.iter().enumerate() {
            let names = self.rules.names();
            let mut shape = face.shape(geometry.peg(band, slot), &names, theme, geometry.medium);
            if let (Shape::Peg(peg), Place::Guess(index)) = (&mut shape, place) {
                peg.is_marked = self.marks.pegs.contains(&(index, slot));
            }
            shapes.push(shape);
        }
        if let Some(slot) = self.cursor.filter(|_| is_active) {
            shapes.push(Shape::Cursor(geometry.cursor(band, slot)));
        }
        if let Some(feedback) = row.feedback {
            shapes.extend(geometry.plates(band).into_iter().map(|it| Shape::Slab(it, Role::Plate)));
            let appeared = 0..self.rules.size().pegs().min(row.appeared);
            shapes.extend(appeared.map(|it| Shape::Pin(geometry.pin(band, it), feedback.pin(it))));
        }
        shapes
    }

    /// What stands left of a row: a pointer, its number and its flag.
    fn gutter_shapes(
        &self,
        geometry: &Geometry,
        band: Rect,
        place: Place,
        row: &PegRow,
    ) -> Vec<Shape> {
        let note = |right: u16, text: &str, role, tone| {
            Shape::label(geometry.note(band, right, text::width(text)), text, role, tone)
        };
        let is_active = self.active == Some(place);
        let is_cited = matches!(place, Place::Guess(index) if self.marks.rows.contains(&index));
        let mut shapes = Vec::new();
        if is_cited {
            shapes.push(note(0, "◆", Role::Caution, Tone::Strong));
        } else if is_active {
            shapes.push(note(0, "▸", Role::Accent, Tone::Strong));
        }
        if let Place::Guess(index) = place {
            let (role, tone) = match (is_cited, is_active) {
                (true, _) => (Role::Caution, Tone::Badge),
                (_, true) => (Role::TrayText, Tone::Strong),
                _ => (Role::TrayFaint, Tone::Plain),
            };
            let number = (index + 1).to_string();
            shapes.push(note(if index < 9 { 2 } else { 1 }, &number, role, tone));
        }
        shapes.extend(row.flag.map(|(sign, role)| note(3, sign, role, Tone::Strong)));
        shapes
    }
}

/// A game as it stands, for a file.
pub fn picture_of(record: &Record, theme: &Theme) -> Picture {
    let rules = record.play.code_rules().expect("it is Mastermind");
    Diagram::of_record(record, rules).picture(theme)
}

/// A game that stands for Mastermind.
pub fn draw_picture(canvas: &mut Canvas, area: Rect) {
    draw_sample_picture(canvas, area, Preset::Classic.rules());
}

/// Three guesses that show off the colors of `rules`.
pub fn draw_sample_picture(canvas: &mut Canvas, area: Rect, rules: Rules) {
    let size = rules.size();
    let from = |start: usize| {
        let colors = size.palette().iter().cycle().skip(start).take(size.pegs());
        size.code(&colors.copied().collect::<Vec<Color>>())
            .expect("colors repeat only if they must")
    };
    let clue =
        |start: usize| Clue { guess: from(start), feedback: rules.answer(from(1), from(start)) };
    let clues = [clue(0), clue(size.pegs().min(size.colors() - 1)), clue(1)];
    draw_game_picture(canvas, area, rules, &clues, None);
}

/// Draws the latest of `clues` as large as fits, under the `secret` if there is one to show.
pub fn draw_game_picture(
    canvas: &mut Canvas,
    area: Rect,
    rules: Rules,
    clues: &[Clue],
    secret: Option<Code>,
) {
    let mut diagram = Diagram::new(rules, clues).under(secret);
    diagram.limit = Some(clues.len().max(3));
    let needs = Needs { whole_game: diagram.limit, ..diagram.needs() };
    let geometry = Geometry::fit(needs, area.as_size(), &canvas.theme);
    let needed = geometry.outer();
    if needed.width <= area.width {
        let place = layout::centered(area, needed.width, needed.height);
        diagram.draw(canvas, &geometry.at(place.as_position()));
    }
}

/// Every color of the player's own palette or else of the usual one, in one row.
pub fn draw_palette_picture(canvas: &mut Canvas, area: Rect, own: Option<OwnPalette>) {
    let names = own.map_or(PegNames::Colors, PegNames::Own);
    let count = own.map_or(Color::ALL.len(), |palette| palette.count());
    let theme = canvas.theme;
    let (medium, pitch, radius) = match area.width {
        62.. if theme.has_pixels() => (Medium::Pixels, 6, 2.4),
        42.. if theme.has_pixels() => (Medium::Pixels, 4, 1.7),
        _ if theme.has_pixels() => (Medium::Pixels, 3, 1.3),
        62.. if theme.has_blocks() => (Medium::Blocks, 6, 2.5),
        _ => (Medium::Letters, 3, 0.5),
    };
    let tray = layout::centered(area, pitch * count as u16 + 1 + pitch % 2, 3);
    let middle = picture::Place::of_cells(tray);
    let mut shapes = vec![Shape::Slab(middle, Role::Tray)];
    for (index, &color) in Color::ALL[..count].iter().enumerate() {
        let x = middle.x + f32::from(pitch) * (index as f32 - (count - 1) as f32 / 2.0);
        let place = picture::Place { x, rx: radius, ry: radius, ..middle };
        shapes.push(Face::Peg(color).shape(place, &names, &theme, medium));
    }
    picture::draw(canvas, tray, shapes, medium);
}
