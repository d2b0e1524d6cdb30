//! The table of friends: a row for each, with the game, how it stands, the score and the last meeting.

use jiff::{Timestamp, ZonedDateTime};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::{Cue, Match, Matches, Side};
use crate::rules::words::counted;
use crate::screens::match_play;
use crate::ui::{Canvas, Focus, Role, Spots, layout, text};

const TITLE_WIDTH: u16 = 17;
/// The widths of the game, the standing, the score and the last meeting.
const COLUMNS: [u16; 4] = [13, 21, 9, 11];
const WIDTH: u16 = 76;
const NARROW_WIDTH: u16 = 38;

/// One friend, or two people at this keyboard, or an invitation that is still open.
pub struct Row<'m> {
    /// No other row has the same.
    title: String,
    /// There is more than one if the friend was invited more than once.
    pub matches: Vec<&'m Match>,
}

pub fn rows(matches: &Matches) -> Vec<Row<'_>> {
    let groups = matches.by_people();
    let titles: Vec<String> = groups.iter().map(|group| title(group[0])).collect();
    let row = |(group, title): (&Vec<_>, &String)| {
        // Namesakes are numbered by age, which no move changes.
        let age = |group: &[&Match]| group.iter().map(|it| it.id.clone()).min();
        let namesakes = groups.iter().zip(&titles).filter(|(_, other)| *other == title);
        let title = match namesakes.filter(|(other, _)| age(other) < age(group)).count() {
            0 => title.clone(),
            older => format!("{} ({})", text::cut(title, TITLE_WIDTH - 5), older + 1),
        };
        Row { title, matches: Vec::clone(group) }
    };
    groups.iter().zip(&titles).map(row).collect()
}

fn title(played: &Match) -> String {
    if !played.is_remote() {
        let [first, second] = Side::BOTH.map(|side| played.name(side).replace("Player ", "P"));
        format!("{} vs {}", text::cut(&first, 6), text::cut(&second, 6))
    } else if played.met().is_some() {
        text::cut(played.friend(), TITLE_WIDTH)
    } else {
        "Invitation".to_owned()
    }
}

/// `today`, `yesterday`, `5 days ago`, or after two months the date.
pub fn day_in_words(then: Timestamp, clock: &ZonedDateTime) -> String {
    let day = then.to_zoned_datetime(clock.time_zone().clone()).date();
    match clock.date().duration_since(day).as_hours() / 24 {
        0 => "today".to_owned(),
        1 => "yesterday".to_owned(),
        days @ 2..=60 => counted(days as usize, "day", "days") + " ago",
        _ => day.to_string(),
    }
}

pub struct Table<'m, A> {
    pub matches: &'m Matches,
    pub rows: &'m [Row<'m>],
    /// The row, and which of its matches it shows.
    pub selected: Option<(usize, usize)>,
    pub clock: &'m ZonedDateTime,
    /// What the mouse does over a row, and with a click on it.
    pub select: fn(usize) -> A,
    pub open: fn(usize) -> A,
}

impl<A: Copy> Table<'_, A> {
    /// The lines that all of it takes in an area of this width.
    pub fn height(&self, width: u16) -> u16 {
        (self.rows.len() as u16).saturating_mul(lines_a_row(width)).saturating_add(1)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<A>) {
        let theme = canvas.theme;
        let lines = lines_a_row(area.width);
        let area =
            layout::centered(area, if lines == 1 { WIDTH } else { NARROW_WIDTH }, area.height);
        let heads = ["Friend", "Game", "Now", "Score", "Last met"].map(String::from);
        let head = laid_out(heads, lines, theme.faint()).swap_remove(0);
        canvas.line(area, marked("   ", head).style(theme.faint()));

        let list = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let visible = usize::from(list.height / lines);
        let first = layout::scroll_to(self.selected.map_or(0, |it| it.0), self.rows.len(), visible);
        for (index, row) in self.rows.iter().enumerate().skip(first).take(visible) {
            let shown = self.selected.filter(|it| it.0 == index).map(|it| it.1);
            let played = row.matches[shown.unwrap_or(0)];
            let is_due =
                matches!(played.cue(), Some(Cue::Move | Cue::Offer(_))) && played.is_remote();
            let style = match (shown, is_due, played.undelivered()) {
                (None, true, _) => theme.strong(Role::Good),
                (None, false, [_, ..]) => theme.ink(Role::Caution),
                _ => Style::new(),
            };
            let place = Rect { y: list.y + (index - first) as u16 * lines, height: lines, ..list };
            let cells = laid_out(self.cells(row, played), lines, style);
            for (line, at) in cells.into_iter().zip(place.rows()) {
                let has_pointer = shown.is_some() && at.y == place.y;
                let line = marked(if has_pointer { " ▸ " } else { "   " }, line);
                canvas.line(
                    at,
                    if shown.is_some() {
                        line.style(Focus::Row.on(theme.badge(Role::Accent)))
                    } else {
                        line
                    },
                );
            }
            spots.click(place, (self.open)(index));
            spots.hover(place, (self.select)(index));
        }
        if visible > 0 {
            let out_of_sight = self.rows.len().saturating_sub(visible);
            let filled = Rect { width: list.width + 1, height: visible as u16 * lines, ..list };
            canvas.tell_of_more(filled, first, usize::from(filled.height) + out_of_sight);
        }
    }

    fn cells(&self, row: &Row, played: &Match) -> [String; 5] {
        let game = played.series.as_ref().map_or("", |series| series.terms().game.name());
        let [own, other] = self.matches.score_for_life(played).wins;
        let last = |it: &&Match| if it.is_remote() { it.met() } else { Some(it.updated) };
        let met = row.matches.iter().filter_map(last).max();
        [
            row.title.clone(),
            game.to_owned(),
            match_play::standing(played),
            met.map_or(String::new(), |_| format!("{own}–{other}")),
            met.map_or(String::new(), |met| day_in_words(met, self.clock)),
        ]
    }
}

fn lines_a_row(width: u16) -> u16 {
    if width >= WIDTH { 1 } else { 2 }
}

fn marked(pointer: &'static str, mut line: Line<'static>) -> Line<'static> {
    line.spans.insert(0, pointer.into());
    line
}

fn laid_out(cells: [String; 5], lines: u16, standing_style: Style) -> Vec<Line<'static>> {
    let padded = |words: String, width: u16| {
        let words = text::cut(&words, width);
        let space = " ".repeat(usize::from(width - text::width(&words)));
        Span::from(words + &space)
    };
    let [title, game, standing, score, met] = cells;
    let [game_width, standing_width, score_width, met_width] = COLUMNS;
    let title = padded(title, TITLE_WIDTH + 1);
    let game = padded(game, game_width + 1);
    let standing = padded(standing, standing_width).style(standing_style);
    if lines == 1 {
        return vec![
            vec![title, game, standing, padded(score, score_width), padded(met, met_width)].into(),
        ];
    }
    vec![vec![title, padded(score, 6), padded(met, met_width)].into(), vec![game, standing].into()]
}
