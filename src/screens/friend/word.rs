//! An invitation, a letter or a challenge on the screen, where it can be selected.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{DIRECTIONS, TITLE};
use crate::model::Model;
use crate::screens::{Context, Request, Scene, Title, View};
use crate::ui::{
    Canvas, KeyTable, Message, Need, Panel, Rank, Role, Shortcut, Spots, Theme, layout,
};

/// The usual invitation fits in one row of a terminal with 80 columns.
pub fn sheet_width(area: Rect) -> u16 {
    (area.width - 2).min(100)
}

/// Where a panel stands: in the middle, with its top at rest while a few rows come and go.
pub fn sheet_place(area: Rect, rows: usize) -> Rect {
    layout::centered(area, sheet_width(area), (rows as u16).max(18))
}

/// Adds the word with nothing beside it, so that selecting its rows takes nothing else.
pub fn write<A: Copy>(panel: &mut Panel<A>, word: &str, theme: &Theme) {
    let row = |letters: &[u8]| {
        Line::styled(String::from_utf8_lossy(letters).into_owned(), theme.strong(Role::Accent))
    };
    panel.lines(Need::Always, word.as_bytes().chunks(panel.width.into()).map(row).collect());
}

/// A terminal may ignore the request without a word.
pub fn copy(word: String, cx: &mut Context) {
    cx.request(Request::Copy(word));
    cx.say(Message::plain(
        "Asked the terminal to copy it. If it did not, select it with the mouse.",
    ));
}

pub struct ChallengeScreen {
    word: String,
}

#[derive(Clone, Copy)]
pub struct CopyWord;

impl ChallengeScreen {
    pub fn new(word: String) -> Self {
        Self { word }
    }
}

impl View for ChallengeScreen {
    type Action = CopyWord;

    fn title(&self, _: &Model) -> Title {
        Title { name: TITLE, detail: "your challenge".into() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<CopyWord> {
        let mut keys = KeyTable::default();
        keys.shortcut(Shortcut::Copy, CopyWord).explain("Copy the word").rank(Rank::Prominent);
        keys.back("back");
        keys
    }

    fn act(&mut self, _: CopyWord, cx: &mut Context) -> Result<(), Message> {
        copy(self.word.clone(), cx);
        Ok(())
    }

    fn has_text_to_select(&self, _: &Model) -> bool {
        true
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<CopyWord>) {
        let theme = canvas.theme;
        let mut panel = Panel::new(sheet_width(scene.area));
        panel.say(Need::Always, "Send this word to a friend", Style::new().bold());
        panel.gap();
        write(&mut panel, &self.word, &theme);
        let how = "They paste it into pegfall's menu, and break your code whenever they like. \
            It needs no connection.";
        panel.paragraph(Need::High, how, Style::new());
        let limit = "The word hides the code from a glance, not from someone who cheats.";
        panel.paragraph(Need::Low, limit, theme.faint());
        if let Some(message) = scene.message {
            panel.gap();
            panel.message(message, &theme);
        }
        panel.draw(canvas, sheet_place(scene.area, panel.height()), spots);
    }
}
