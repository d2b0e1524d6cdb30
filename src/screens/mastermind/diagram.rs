//! A picture of the rows of pegs, as every Mastermind screen draws them, and the boards that are only
//! looked at.

use ratatui::layout::{Rect, Size as Room};

use super::geometry::{Geometry, Needs};
use crate::coach::mastermind::GuessReview;
use crate::rules::mastermind::{Clue, Code, Color, Feedback, OwnPalette, PegNames, Preset, Rules};
use crate::ui::{Canvas, Face, Placeable, Role, Theme, layout, peg};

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
        let needs = Needs {
            pegs: self.rules.size().pegs() as u16,
            rows: self.rows.len(),
            limit: self.limit,
            has_secret: self.secret.is_some(),
            is_per_peg: self.rules.is_per_peg(),
            tag_width: self.tag_width,
        };
        Geometry::fit(needs, room, theme)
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
        let theme = canvas.theme;
        let area = geometry.area();
        canvas.fill(area, Role::Tray);
        if let Some(secret) = &self.secret {
            let row = PegRow::open(secret.clone());
            self.draw_row(canvas, geometry, geometry.secret_band(), Place::Secret, &row);
        }
        if let Some(y) = geometry.rule_row() {
            let rule = "─".repeat(usize::from(area.width - 2));
            canvas.put(area.x + 1, y, &rule, theme.ink(Role::Cover));
        }
        let blank = PegRow::open(vec![Face::Empty; self.rules.size().pegs()]);
        for (place, (index, band)) in self.visible_rows(geometry).enumerate() {
            let row = self.rows.get(index).unwrap_or(&blank);
            self.draw_row(canvas, geometry, band, Place::Guess(index), row);
            let ink = theme.ink(Role::TrayText);
            if place == 0 && index > 0 {
                canvas.put(area.right() - 1, band.y, "▲", ink);
            } else if place + 1 == geometry.visible && index + 1 < self.rows.len() {
                canvas.put(area.right() - 1, band.bottom() - 1, "▼", ink);
            }
        }
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas,
        geometry: &Geometry,
        band: Rect,
        place: Place,
        row: &PegRow,
    ) {
        let theme = canvas.theme;
        let is_active = self.active == Some(place);
        let middle = band.y + band.height / 2;
        if is_active {
            canvas.fill(band, Role::TrayLit);
            canvas.put(band.x, middle, "▸", theme.strong(Role::Accent));
        }
        if let Place::Guess(index) = place {
            let style = if self.marks.rows.contains(&index) {
                canvas.put(band.x, middle, "◆", theme.strong(Role::Caution));
                theme.badge(Role::Caution)
            } else if is_active {
                theme.strong(Role::TrayText)
            } else {
                theme.ink(Role::TrayFaint)
            };
            canvas.put(band.x + 1, middle, &format!("{:>2}", index + 1), style);
        }
        if let Some((sign, role)) = row.flag {
            canvas.put(band.x + 3, middle, sign, theme.strong(role));
        }
        for (slot, &face) in row.pegs.iter().enumerate() {
            peg::draw(canvas, geometry.slot(band, slot), face, &self.rules.names());
            if matches!(place, Place::Guess(index) if self.marks.pegs.contains(&(index, slot))) {
                peg::mark(canvas, geometry.slot(band, slot));
            }
        }
        if let Some(slot) = self.cursor.filter(|_| is_active) {
            let area = geometry.slot(band, slot);
            let style = theme.strong(Role::TrayText);
            canvas.put(area.x - 1, middle, "[", style);
            canvas.put(area.right(), middle, "]", style);
        }
        if let Some(feedback) = row.feedback {
            for index in 0..self.rules.size().pegs().min(row.appeared) {
                geometry.look.draw(canvas, geometry.pin(band, index), feedback.pin(index));
            }
        }
    }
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
    let geometry = diagram.fit(area.as_size(), &canvas.theme);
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
    let is_round = area.width >= 62 && !canvas.theme.ascii;
    let (width, height, pitch) = if is_round { (5, 3, 6) } else { (1, 1, 3) };
    let tray = layout::centered(area, pitch * count as u16 + 1 + u16::from(!is_round), 3);
    canvas.fill(tray, Role::Tray);
    for (place, &color) in (0..).zip(&Color::ALL[..count]) {
        let x = tray.x + 1 + u16::from(!is_round) + place * pitch;
        let slot = Rect::new(x, tray.y + (3 - height) / 2, width, height);
        peg::draw(canvas, slot, Face::Peg(color), &names);
    }
}
