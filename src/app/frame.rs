//! What every screen gets from `App`: its title and key bar, the way of a key from the table to the
//! screen, and the asking before an action that cannot be taken back.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::{Id, Model};
use crate::screens::{
    Context, HelpTopic, Question, Request, Route, Scene, Title, View, match_play, picture,
};
use crate::ui::{
    Canvas, Command, Focus, Gesture, Key, KeyTable, Legend, Message, Need, Panel, Role, Spots,
    draw_key_bar, layout, text,
};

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
    fn legends(&self, model: &Model) -> Vec<(Key, Legend)>;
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
        let has_board = self.asking.is_none() && self.view.shareable(model).is_some();
        keys.with_common_keys(self.view.directions(model).is_some(), has_board)
    }

    fn obey(&mut self, command: Command<V::Action>, cx: &mut Context) {
        let was_asking = self.asking.take().is_some();
        match command {
            Command::Act(action) => match self.view.question(action, cx.model) {
                Some(question) if !was_asking => {
                    self.asking = Some((question, action));
                    cx.say(Message::question(question.text));
                }
                _ => self.act(action, cx),
            },
            Command::Back if was_asking => *cx.message = None,
            Command::Back => cx.request(Request::Back),
            Command::Share => self.share(cx),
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

    /// Draws the screen aside, so that the picture has just what is marked on its board now.
    fn share(&self, cx: &mut Context) {
        let mut scratch = Buffer::empty(cx.area);
        let mut canvas = Canvas::new(&mut scratch, cx.theme, cx.now);
        canvas.portraits = Some(Vec::new());
        let scene = Scene { model: cx.model, area: cx.area, message: None };
        self.view.draw(&scene, &mut canvas, &mut Spots::default());
        let shown = canvas.portraits.into_iter().flatten().next();
        let shared = self.view.shareable(cx.model).unwrap_or_default();
        // A narrow screen may have no room for the board.
        let of_the_game = || Some(picture::of(shared.record.as_ref()?, &cx.theme));
        match shown.or_else(of_the_game) {
            Some(picture) => cx.open(Route::Share(Box::new((picture, shared)))),
            None => cx.say(Message::refusal("There is no board to share here")),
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
        draw_title(canvas, &self.view.title(scene.model), progress, badge);
        let last_row = row(canvas, canvas.buffer.area.height - 1);
        draw_key_bar(canvas, last_row, &self.keys(scene.model), &mut spots);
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
        let mut canvas = Canvas::new(scratch, cx.theme, cx.now);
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

    fn legends(&self, model: &Model) -> Vec<(Key, Legend)> {
        let mut legends = Vec::new();
        for binding in self.keys(model).bindings() {
            legends.extend(binding.keys.iter().map(|&(key, _)| (key, binding.legend.clone())));
        }
        legends
    }

    fn game(&self) -> Option<&Id> {
        self.view.game()
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.draw_with_spots(scene, canvas);
    }
}

const LONG_BADGE_FROM_WIDTH: u16 = 70;

/// The part of the terminal between the title and the key bar.
pub fn body(area: Rect) -> Rect {
    Rect { y: area.y + 1, height: area.height.saturating_sub(2), ..area }
}

fn row(canvas: &Canvas, y: u16) -> Rect {
    Rect::new(1, y, canvas.buffer.area.width - 1, 1)
}

/// Draws the name, as many whole parts of the detail as fit, and the progress if it fits too. The
/// `badge` of an online match comes before all those, in its long form or its short one.
fn draw_title(canvas: &mut Canvas, title: &Title, progress: Line, badge: Option<[Line; 2]>) {
    let mut place = row(canvas, 0);
    if let Some([long, short]) = badge {
        let badge = if place.width >= LONG_BADGE_FROM_WIDTH { long } else { short };
        let width = badge.width() as u16;
        canvas.line(Rect { x: place.right() - width, width, ..place }, badge);
        place.width -= width + 1;
    }
    let room = place.width.saturating_sub(text::width(title.name) + 2);
    let mut detail = title.detail.as_str();
    while let Some((start, _)) = detail.rsplit_once(" · ").filter(|_| text::width(detail) > room) {
        detail = start;
    }
    let detail = Span::styled(format!("  {}", text::cut(detail, room)), canvas.theme.faint());
    let words = Line::from(vec![Span::styled(title.name, Style::new().bold()), detail]);
    if words.width() + progress.width() < place.width.into() {
        let width = progress.width() as u16;
        canvas.line(Rect { x: place.right() - width, width, ..place }, progress);
    }
    canvas.line(place, words);
}

pub fn draw_notice(canvas: &mut Canvas, notice: &str) {
    let area = canvas.buffer.area;
    let style = canvas.theme.badge(Role::Caution);
    let place = Rect { width: area.width - 2, height: area.height / 2, ..row(canvas, 0) };
    let mut panel = Panel::<()>::new(place.width);
    panel.say(Need::Always, notice, Focus::Alert.on(style));
    let banner = Rect { height: place.height.min(panel.height() as u16), ..area };
    canvas.fill(banner, Role::Caution);
    canvas.buffer.set_style(banner, style);
    panel.draw(canvas, place, &mut Spots::default());
}

/// Covers the title, but not the badge of an online match, so that it hides nothing of a game.
pub fn draw_save_failure(canvas: &mut Canvas, cause: &str, has_badge: bool) {
    let mut place = Rect { x: 0, ..row(canvas, 0) };
    if has_badge {
        place.width -= if place.width >= LONG_BADGE_FROM_WIDTH { 25 } else { 14 };
    }
    let words = text::cut(&format!(" Cannot save: {cause}"), place.width);
    let style = canvas.theme.badge(Role::Caution);
    canvas.fill(place, Role::Caution);
    canvas.buffer.set_style(place, style);
    canvas.line(place, Line::styled(words, style));
}

pub fn draw_plea_for_room(canvas: &mut Canvas) {
    let area = canvas.buffer.area;
    let needed = layout::SMALLEST;
    let plea =
        format!("Too small. pegfall needs more room: {}×{}.\nq quits", needed.width, needed.height);
    let lines = text::wrap(&plea, area.width);
    for (line, row) in
        lines.iter().zip(layout::centered(area, area.width, lines.len() as u16).rows())
    {
        canvas.put_centered(row, line, Focus::Words.on(Style::new()));
    }
}
