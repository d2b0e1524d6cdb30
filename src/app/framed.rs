//! What every screen gets from `App`: its title and key bar, the way of a key from the table to the
//! screen, and the asking before an action that cannot be taken back.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::chrome;
use crate::model::{Id, Model};
use crate::screens::{Context, HelpTopic, Question, Request, Route, Scene, View, match_play};
use crate::ui::{Canvas, Command, Gesture, Key, KeyTable, Message, Role, Spots};

/// A key that is held down comes again sooner than this.
const REPEAT_GAP: Duration = Duration::from_millis(120);

pub struct Framed<V: View> {
    pub view: V,
    /// The open question, and the action that waits for its answer.
    asking: Option<(Question, V::Action)>,
    /// A key that acts only once while it is held, and when it last came.
    held: Option<(Key, Duration)>,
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
    fn has_text_to_select(&self, model: &Model) -> bool;
    fn game(&self) -> Option<&Id>;
    fn draw(&self, scene: &Scene, canvas: &mut Canvas);
}

impl<V: View> Framed<V> {
    pub fn new(view: V) -> Self {
        Self { view, asking: None, held: None }
    }

    fn keys(&self, model: &Model) -> KeyTable<V::Action> {
        let keys = match self.asking {
            Some((question, action)) => KeyTable::question(question.yes, action),
            None => self.view.keys(model),
        };
        keys.with_common_keys(self.view.directions(model).is_some())
    }

    fn obey(&mut self, command: Command<V::Action>, cx: &mut Context) {
        let was_asking = self.asking.take().is_some();
        match command {
            Command::Act(action) => match self.view.question(action, cx.model) {
                Some(question) if !was_asking => {
                    self.asking = Some((question, action));
                    cx.say(Message::toned(Role::Caution, question.text));
                }
                _ => self.act(action, cx),
            },
            Command::Back if was_asking => *cx.message = None,
            Command::Back => cx.request(Request::Back),
            Command::Quit => cx.request(Request::Quit),
            Command::Help => cx.open(Route::Help(self.help_topic(cx.model))),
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
            // Only the key bar answers a question.
            spots = Spots::default();
        }
        let progress = self.view.progress(&canvas.theme);
        let badge = match_play::badge(&scene.model.matches, &canvas.theme);
        chrome::draw_title(canvas, &self.view.title(scene.model), progress, badge);
        chrome::draw_key_bar(canvas, &self.keys(scene.model), &mut spots);
        spots
    }
}

impl<V: View> AnyScreen for Framed<V> {
    fn press(&mut self, key: Key, cx: &mut Context) {
        let keys = self.keys(cx.model);
        let is_repeat = self.held.is_some_and(|(held, at)| held == key && cx.now < at + REPEAT_GAP);
        self.held = (is_repeat || keys.acts_once(key)).then_some((key, cx.now));
        if let Some(command) = keys.command_for(key).filter(|_| !is_repeat) {
            self.obey(command, cx);
        }
    }

    fn point(&mut self, gesture: Gesture, at: Position, scratch: &mut Buffer, cx: &mut Context) {
        let scene = Scene { model: cx.model, area: cx.area, message: cx.message.as_ref() };
        let mut canvas = Canvas { buffer: scratch, theme: cx.theme, now: cx.now };
        match (gesture, self.draw_with_spots(&scene, &mut canvas).command_for(gesture, at)) {
            // A mouse that merely passes by clears no message.
            (Gesture::Hover, Some(Command::Act(action))) => _ = self.view.act(action, cx),
            (_, Some(command)) => self.obey(command, cx),
            (_, None) => {}
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        if self.asking.is_none() {
            *cx.message = None;
            if let Err(refusal) = self.view.paste(text, cx) {
                cx.say(refusal);
            }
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

    fn has_text_to_select(&self, model: &Model) -> bool {
        self.view.has_text_to_select(model)
    }

    fn game(&self) -> Option<&Id> {
        self.view.game()
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.draw_with_spots(scene, canvas);
    }
}
