//! Shows the word that was made of a code.

use ratatui::style::Style;

use super::{DIRECTIONS, TITLE, word};
use crate::model::Model;
use crate::screens::{Context, Scene, Title, View};
use crate::ui::{Canvas, Key, KeyTable, Message, Need, Panel, Rank, Spots};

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
        keys.key(Key::Char('y'), "copy", CopyWord).explain("Copy the word").rank(Rank::Prominent);
        keys.also([(Key::Enter, CopyWord)]);
        keys.back("back");
        keys
    }

    fn act(&mut self, _: CopyWord, cx: &mut Context) -> Result<(), Message> {
        word::copy(self.word.clone(), cx);
        Ok(())
    }

    fn has_text_to_select(&self, _: &Model) -> bool {
        true
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<CopyWord>) {
        let theme = canvas.theme;
        let mut panel = Panel::new(word::sheet_width(scene.area));
        panel.say(Need::Always, "Send this word to a friend", Style::new().bold());
        panel.gap();
        word::write(&mut panel, &self.word, &theme);
        let how = "They paste it into pegfall's menu, and break your code whenever they like. \
            It needs no connection.";
        panel.paragraph(Need::High, how, Style::new());
        let limit = "The word hides the code from a glance, not from someone who cheats.";
        panel.paragraph(Need::Low, limit, theme.faint());
        if let Some(message) = scene.message {
            panel.gap();
            panel.message(message, &theme);
        }
        panel.draw(canvas, word::sheet_place(scene.area, panel.height()), spots);
    }
}
