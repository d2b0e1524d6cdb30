//! The list of studies, beside the board of the one that is chosen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::model::{Id, Label, Study};
use crate::rules::connect_four::{Game, Player, Size};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Trim};
use crate::screens::connect_four::{stage, words};
use crate::ui::{
    Canvas, Focus, Key, KeyTable, Need, Panel, Rank, Role, Shortcut, Spots, layout, text,
};

/// With fewer rows than this beside or under the board, the list takes the board's place.
const FEWEST_ROWS: u16 = 10;

pub struct Shelf {
    /// The player's own studies, and then the repertoires. Empty until they have been read.
    listed: Vec<Study>,
    row: usize,
    /// The study to choose once the list has been read.
    wanted: Option<Id>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open,
    /// Another side to train the study for, or none.
    Side(isize),
    Train,
    Rename,
    Delete,
    Copy,
    Close,
}

impl Shelf {
    pub fn new(wanted: Option<Id>) -> Self {
        Self { listed: Vec::new(), row: 0, wanted }
    }

    /// Lists `studies` anew. The choice stays on its study, or else in its row.
    pub fn fill(&mut self, listed: Vec<Study>) {
        let wanted = self.wanted.take().or(self.chosen().map(|study| study.label.id.clone()));
        let row = listed.iter().position(|study| Some(&study.label.id) == wanted.as_ref());
        self.listed = listed;
        self.select(row.unwrap_or(self.row));
    }

    /// The side of the repertoire, if that is what is chosen.
    pub fn chosen_repertoire(&self) -> Option<Player> {
        let own = self.listed.len().checked_sub(Player::BOTH.len())?;
        Player::BOTH.get(self.row.checked_sub(own)?).copied()
    }

    pub fn chosen(&self) -> Option<&Study> {
        self.listed.get(self.row)
    }

    /// Shows a change to the chosen study at once, so that the next key builds on it.
    pub fn relabel(&mut self, label: Label) {
        self.listed[self.row].label = label;
    }

    pub fn select(&mut self, row: usize) {
        self.row = row.min(self.listed.len().saturating_sub(1));
    }

    pub fn step(&mut self, step: isize) {
        self.select(self.row.saturating_add_signed(step));
    }

    pub fn keys(&self) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if self.chosen().is_some() {
            keys.key(Key::Enter, "open", Action::Open).rank(Rank::Essential);
            keys.shortcut(Shortcut::Lesson, Action::Train)
                .called("train")
                .explain("Today's cards of this study")
                .rank(Rank::Essential);
            keys.up_down("choose", Action::Step).rank(Rank::Unlisted);
            keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(usize::MAX))]);
            let is_own = self.chosen_repertoire().is_none();
            keys.left_right("side", Action::Side)
                .explain("Train it as Red, as Yellow or not at all")
                .listed_if(is_own);
            keys.shortcut(Shortcut::Copy, Action::Copy)
                .explain("Copy the whole study as text. Paste such text to import it");
            keys.shortcut(Shortcut::Delete, Action::Delete)
                .explain("Delete the study")
                .listed_if(is_own);
            keys.also([(Key::Delete, Action::Delete)]);
            keys.shortcut(Shortcut::Name, Action::Rename).called("rename").listed_if(is_own);
        }
        keys.key(Key::Esc, "back", Action::Close).explain("Back to the board").rank(Rank::Back);
        keys.also([(Shortcut::Studies.key(), Action::Close)]);
        keys
    }

    pub fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let theme = canvas.theme;
        let game = self.chosen().map_or_else(|| Game::new(Size::STANDARD), Study::opening_game);
        let (geometry, text_area) =
            stage::arrange_wordy(scene.area, game.size(), Trim::Numbers, &theme);
        let mut place = text_area.place();
        if place.height < FEWEST_ROWS {
            place = layout::centered(scene.area, scene.area.width - 2, scene.area.height);
        } else {
            Diagram::new(game.position()).draw(canvas, &geometry);
        }

        let mut panel = Panel::new(place.width);
        if let count @ 1.. = self.listed.len() {
            let rows = count.min(3)..=count.min(usize::from(place.height) / 2);
            let list = panel.widget(Need::Always, rows, |canvas, place, spots| {
                self.draw_rows(canvas, place, spots);
            });
            list.headed("Studies");
            panel.gap();
        }
        match (scene.message, self.chosen()) {
            (Some(message), _) => panel.message(message, &theme),
            (None, Some(study)) => {
                let side = match study.label.side {
                    _ if self.chosen_repertoire().is_some() => "Built in".to_owned(),
                    Some(side) => format!("‹ Trained as {} ›", text::capitalized(side)),
                    None => "‹ Not trained ›".to_owned(),
                };
                panel.say(Need::Always, &side, Style::new().bold()).on_click(Action::Side(1));
                let extent = format!("{}, {}.", words::board(study.tree().rules()), study.extent());
                panel.say(Need::High, &extent, theme.faint());
                if let Some(comment) = study.tree().comment_on(&[]) {
                    panel.gap();
                    panel.say(Need::Medium, comment.as_str(), Style::new()).may_shrink_to(1);
                }
            }
            (None, None) => _ = panel.say(Need::Always, "Reading…", theme.faint()),
        }
        if self.listed.len() == Player::BOTH.len() {
            let advice = "Ctrl-S on the board makes a study of your own. Or paste one here.";
            panel.paragraph(Need::Low, advice, theme.faint());
        }
        panel.draw(canvas, place, spots);
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let (theme, listed) = (canvas.theme, &self.listed);
        let first = layout::scroll_to(self.row, listed.len(), area.height.into());
        for ((row, study), place) in listed.iter().enumerate().skip(first).zip(area.rows()) {
            let room = place.width - 3;
            let name = text::cut(study.label.name.as_str(), room);
            let padding = " ".repeat(usize::from(room - text::width(&name)));
            if row == self.row {
                canvas.line(
                    place,
                    Span::styled(
                        format!("▸ {name}{padding}"),
                        Focus::Row.on(theme.badge(Role::Accent)),
                    ),
                );
            } else {
                canvas.line(place, format!("  {name}"));
            }
            spots.click(place, if row == self.row { Action::Open } else { Action::Select(row) });
        }
        spots.wheel(area, Action::Step);
        canvas.tell_of_more(area, first, listed.len());
    }
}
