//! Entering a code for another person, or the computer, to break.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{Board, Place};
use super::entry::{self, Entry};
use super::palette::Palette;
use super::stage::{Saying, Stage};
use super::{DIRECTIONS, words};
use crate::rules::mastermind::{Code, Game};
use crate::screens::{Context, Route, Title, View};
use crate::storage::{BreakerPlay, Maker, MastermindPlay, MastermindSetup, Mode, Play, Record};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;

pub struct SecretScreen {
    setup: MastermindSetup,
    entry: Entry,
    remark: Option<Remark>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Entry(entry::Action),
    Submit,
}

impl From<entry::Action> for Action {
    fn from(action: entry::Action) -> Self {
        Self::Entry(action)
    }
}

impl SecretScreen {
    pub fn new(setup: MastermindSetup) -> Self {
        Self { setup, entry: Entry::new(setup.rules.size()), remark: None }
    }

    fn is_for_a_person(&self) -> bool {
        self.setup.mode == Mode::TwoPlayers
    }

    fn start(&self, secret: Code, cx: &mut Context) {
        let MastermindSetup { rules, strength, .. } = self.setup;
        let play = if self.is_for_a_person() {
            let game = Game::new(rules, secret).expect("the entry has the game's size");
            Play::Mastermind(MastermindPlay::new(game, Maker::Person))
        } else {
            Play::Breaker(BreakerPlay {
                rules,
                strength,
                seed: cx.seed(),
                secret: Some(secret),
                clues: Vec::new(),
            })
        };
        let record = Record::new(play, cx.clock.timestamp());
        cx.save(&record);
        cx.open(Route::Game(Box::new(record)));
    }
}

impl View for SecretScreen {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: "Mastermind", detail: words::rules(self.setup.rules) }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        self.entry.bind(
            &mut keys,
            if self.is_for_a_person() { "hide it" } else { "start" },
            Action::Submit,
        );
        if !self.entry.is_typing() {
            keys.back("back");
        }
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let result = match action {
            Action::Entry(action) => self.entry.act(action),
            Action::Submit => self.entry.code().map(|secret| self.start(secret, cx)),
        };
        self.remark = result.err();
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        self.remark = self.entry.paste(text).err();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let size = self.setup.rules.size();
        let mut board = Board::new(size, &[]);
        board.secret = Some(self.entry.faces());
        board.limit = self.setup.rules.guess_limit();
        board.active = Some(Place::Secret);
        board.cursor = self.entry.cursor();
        let advice = match self.is_for_a_person() {
            true => "Guesser: look away until it is hidden.",
            false => "The computer will not peek.",
        };
        let stage = Stage {
            board,
            entry: Some(&self.entry),
            lead: vec![Saying::new("Enter the secret code", Style::new().bold())],
            urgent: self.remark.clone(),
            asides: vec![Saying::new(advice, canvas.theme.faint())],
            palette: Some(Palette {
                size,
                crossed: Vec::new(),
                action: |color| entry::Action::Place(color).into(),
            }),
        };
        stage.draw(canvas, area, spots);
    }
}
