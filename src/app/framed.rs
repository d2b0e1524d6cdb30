//! What every screen gets from `App`: its title and key bar, the way of a key from the table to the
//! screen, and the asking before an action that cannot be taken back.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::chrome;
use crate::model::{Id, Model};
use crate::screens::{Context, HelpTopic, Question, Request, Route, Scene, View};
use crate::ui::canvas::Canvas;
use crate::ui::key::Key;
use crate::ui::key_table::{Command, KeyTable};
use crate::ui::message::Message;
use crate::ui::spots::{Gesture, Spots};
use crate::ui::theme::Role;

pub struct Framed<V: View> {
    pub view: V,
    /// The open question, and the action that waits for its answer.
    asking: Option<(Question, V::Action)>,
}

/// A [`Framed`] screen with its own type of action out of sight.
pub trait AnyScreen {
    fn press(&mut self, key: Key, cx: &mut Context);
    /// `scratch` is drawn on to find what is under the mouse.
    fn point(&mut self, gesture: Gesture, at: Position, scratch: &mut Buffer, cx: &mut Context);
    fn paste(&mut self, text: &str, cx: &mut Context);
    fn tick(&mut self, cx: &mut Context);
    fn next_change(&self, now: Duration) -> Option<Duration>;
    fn on_return(&mut self);
    fn game(&self) -> Option<&Id>;
    fn draw(&self, scene: &Scene, canvas: &mut Canvas);
}

impl<V: View> Framed<V> {
    pub fn new(view: V) -> Self {
        Self { view, asking: None }
    }

    fn keys(&self, model: &Model) -> KeyTable<V::Action> {
        match self.asking {
            Some((question, action)) => KeyTable::question(question.yes, action),
            None => self.view.keys(model).with_common_keys(self.view.directions(model).is_some()),
        }
    }

    fn obey(&mut self, command: Option<Command<V::Action>>, cx: &mut Context) {
        if let Some((_, action)) = self.asking.take() {
            *cx.message = None;
            if let Some(Command::Act(_)) = command {
                self.act(action, cx);
            }
            return;
        }
        match command {
            Some(Command::Act(action)) => match self.view.question(action, cx.model) {
                Some(question) => {
                    self.asking = Some((question, action));
                    cx.say(Message::toned(Role::Caution, question.text));
                }
                None => self.act(action, cx),
            },
            Some(Command::Back) => cx.request(Request::Back),
            Some(Command::Quit) => cx.request(Request::Quit),
            Some(Command::Help) => cx.open(Route::Help(self.help_topic(cx.model))),
            None => {}
        }
    }

    fn act(&mut self, action: V::Action, cx: &mut Context) {
        *cx.message = None;
        if let Err(refusal) = self.view.act(action, cx) {
            cx.say(refusal);
        }
    }

    fn help_topic(&self, model: &Model) -> HelpTopic {
        let keys = self.keys(model);
        let legends = keys.bindings().iter().map(|binding| binding.legend.clone());
        HelpTopic {
            subject: self.view.title(model).name,
            directions: self.view.directions(model).unwrap_or_default(),
            legends: legends.filter(|legend| !legend.label.is_empty()).collect(),
        }
    }

    fn draw_with_spots(&self, scene: &Scene, canvas: &mut Canvas) -> Spots<V::Action> {
        let mut spots = Spots::default();
        self.view.draw(scene, canvas, &mut spots);
        if self.asking.is_some() {
            spots = Spots::default();
        }
        chrome::draw_title(canvas, &self.view.title(scene.model));
        chrome::draw_key_bar(canvas, &self.keys(scene.model), &mut spots);
        spots
    }
}

impl<V: View> AnyScreen for Framed<V> {
    fn press(&mut self, key: Key, cx: &mut Context) {
        self.obey(self.keys(cx.model).command_for(key), cx);
    }

    fn point(&mut self, gesture: Gesture, at: Position, scratch: &mut Buffer, cx: &mut Context) {
        let scene = Scene { model: cx.model, area: cx.area, message: cx.message.as_ref() };
        let mut canvas = Canvas { buffer: scratch, theme: cx.theme, now: cx.now };
        match (gesture, self.draw_with_spots(&scene, &mut canvas).command_for(gesture, at)) {
            // A mouse that merely passes by neither clears a message nor answers a question.
            (Gesture::Hover, Some(Command::Act(action))) => _ = self.view.act(action, cx),
            (Gesture::Hover, _) => {}
            (_, command) => self.obey(command, cx),
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        if self.asking.is_none() {
            *cx.message = self.view.paste(text, cx).err();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.asking.is_none() {
            self.view.tick(cx);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        // Under a question a disc goes on falling, but what needs a tick has to wait.
        self.view.next_change(now).filter(|&due| self.asking.is_none() || due > now)
    }

    fn on_return(&mut self) {
        self.view.on_return();
    }

    fn game(&self) -> Option<&Id> {
        self.view.game()
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.draw_with_spots(scene, canvas);
    }
}
