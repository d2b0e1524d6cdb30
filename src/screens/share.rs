//! The form that saves what was on the screen as a file: a picture, an animation or a review's page.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use jiff::ZonedDateTime;
use strum::{Display, EnumString};

use super::jobs::{Failure, Pending};
use super::{
    Context, Request, Scene, Shareable, Title, Tools, View, connect_four, mastermind, picture,
};
use crate::coach::connect_four::review;
use crate::coach::mastermind::review_game;
use crate::model::{Ladder, Model, Play, Purpose, Record};
use crate::rules::words::printable;
use crate::solvers::Stop;
use crate::storage::{Overwrite, cause_of, export};
use crate::ui::form::{self, Action, Form};
use crate::ui::picture::{Caption, Picture, svg};
use crate::ui::{
    Canvas, Edit, Field, Key, KeyTable, Message, Rank, Role, Shortcut, Spots, TextField, Theme,
    cycled,
};

const MOST_PATH_CHARS: usize = 1000;

/// A kind of file. It displays as its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Png,
    Svg,
    Gif,
    Html,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    fn name_and_note(self) -> (&'static str, &'static str) {
        match self {
            Self::Png => ("Board, PNG", "The board as it is shown, for any messenger."),
            Self::Svg => ("Board, SVG", "The board as it is shown, sharp at any size."),
            Self::Gif => ("Game, GIF", "The whole game, move by move."),
            Self::Html => {
                ("Review, HTML", "One web page, with the story and a board for each moment.")
            }
        }
    }
}

/// A board as a PNG, or else as an SVG.
pub fn picture_file(
    picture: &Picture,
    format: Format,
    caption: &Caption,
    theme: &Theme,
) -> Vec<u8> {
    match format {
        Format::Png => picture.png(theme),
        _ => (svg(picture, theme, caption, "board").into_string() + "\n").into_bytes(),
    }
}

pub struct ShareScreen {
    picture: Picture,
    shared: Shareable,
    formats: Vec<Format>,
    format: Format,
    path: TextField,
    is_on_path: bool,
    saving: Option<Pending<Outcome>>,
    /// Whether the question stands, if the file that is there may be replaced.
    is_asking: bool,
}

enum Outcome {
    Saved(PathBuf),
    FileIsThere,
    Refused(String),
}

#[derive(Clone, Copy, derive_more::From)]
pub enum ShareAction {
    #[from]
    Form(Action),
    Replace,
    Keep,
}

impl ShareScreen {
    pub fn new(picture: Picture, shared: Shareable, clock: &ZonedDateTime) -> Self {
        let record = shared.record.as_ref();
        let played = record.filter(|record| record.play.turns() > 0);
        let is_connect_four = played.is_some_and(|it| matches!(it.play, Play::ConnectFour(_)));
        let has_review = played.is_some_and(|it| it.is_finished() || shared.is_under_review);
        let formats = [Format::Png, Format::Svg].into_iter();
        let formats = formats.chain(is_connect_four.then_some(Format::Gif));
        let formats = formats.chain(has_review.then_some(Format::Html)).collect();
        let format = if has_review && shared.is_under_review { Format::Html } else { Format::Png };
        let name = format!("pegfall-{}.{format}", clock.strftime("%Y-%m-%d-%H%M%S"));
        let path = TextField::new(&name, MOST_PATH_CHARS);
        Self {
            picture,
            shared,
            formats,
            format,
            path,
            is_on_path: false,
            saving: None,
            is_asking: false,
        }
    }

    fn form<'a>(&'a self, message: Option<&'a Message>) -> Form<'a> {
        let (name, note) = self.format.name_and_note();
        let where_it_goes = "A name alone goes in the folder that pegfall was started in.";
        let fields = vec![
            Field::choice("What", name, note),
            Field::text("File", &self.path, "name", where_it_goes),
        ];
        Form { fields, focus: self.is_on_path.into(), button: Some("Save"), message }
    }

    /// The typed path, with the format's extension in place of another format's, or added.
    fn path_with_extension(&self) -> PathBuf {
        let typed = Path::new(self.path.text().trim().trim_matches(['"', '\'']));
        match Format::of(typed) {
            Some(format) if format == self.format => typed.to_owned(),
            Some(_) => typed.with_extension(self.format.to_string()),
            None => format!("{}.{}", typed.display(), self.format).into(),
        }
    }

    fn follow_the_extension(&mut self) {
        let typed = Format::of(Path::new(self.path.text().trim()));
        self.format = typed.filter(|it| self.formats.contains(it)).unwrap_or(self.format);
    }

    fn save(&mut self, overwrite: Overwrite, cx: &mut Context) -> Result<(), Message> {
        if self.path.text().trim().is_empty() || self.path.text().ends_with(std::path::is_separator)
        {
            return Err(Message::refusal("Give the file a name"));
        }
        let path = self.path_with_extension();
        self.path = TextField::new(&path.to_string_lossy(), MOST_PATH_CHARS);
        let path = match (path.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => path,
        };
        let (picture, shared) = (self.picture.clone(), self.shared.clone());
        let (format, theme, clock) = (self.format, cx.theme, cx.clock.clone());
        self.saving = Some(Pending::new(move |tools, stop| {
            let bytes = match (format, &shared.record) {
                (Format::Gif, Some(Record { play: Play::ConnectFour(play), .. })) => {
                    connect_four::animation_of(&play.game, theme, stop).ok_or("it was stopped")?
                }
                (Format::Html, Some(record)) => {
                    page_of(record, &clock, &theme, tools, stop)?.into_bytes()
                }
                _ => picture_file(&picture, format, &shared.caption(), &theme),
            };
            Ok(match export(&path, &bytes, overwrite) {
                Ok(()) => Outcome::Saved(std::path::absolute(&path)?),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => Outcome::FileIsThere,
                Err(error) => Outcome::Refused(cause_of(&error)),
            })
        }));
        cx.say(Message::plain("Saving…"));
        Ok(())
    }
}

/// Reviews the game, and writes its page.
fn page_of(
    record: &Record,
    clock: &ZonedDateTime,
    theme: &Theme,
    tools: &mut Tools,
    stop: &Stop,
) -> Result<String, Failure> {
    let day = clock.time_zone().to_datetime(record.updated).strftime("%-d %B %Y");
    let date = (record.purpose != Purpose::Exercise).then(|| day.to_string());
    if let Play::ConnectFour(play) = &record.play {
        let reviews = review(&mut tools.solver, &play.game, stop, |_| {})?;
        let ladder = Ladder::after(tools.files.rated_results(), clock.timestamp());
        return Ok(connect_four::review_page(record, &reviews, &ladder, date, theme));
    }
    let rules = record.play.graded_rules().expect("it is Mastermind").on_screen();
    // From an answer that conflicts with an earlier one on, no code fits and no guess has a grade.
    let reviews = review_game(rules, record.play.clues(), stop).map_while(Result::ok).collect_vec();
    if stop.is_raised() {
        return Err("it was stopped".into());
    }
    Ok(mastermind::review_page(record, rules, &reviews, date, theme))
}

impl View for ShareScreen {
    type Action = ShareAction;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Share", detail: "save as a file".into() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(include_str!("../../assets/directions/share.txt"))
    }

    fn keys(&self, _: &Model) -> KeyTable<ShareAction> {
        let mut keys = KeyTable::default();
        if self.is_asking {
            // `Enter` has just asked to save, and a second one must not replace a file.
            keys.shortcut(Shortcut::Insist, ShareAction::Replace)
                .called("replace it")
                .rank(Rank::Prominent);
            keys.key(Key::Enter, "keep it", ShareAction::Keep).rank(Rank::Essential);
            keys.other_keys(ShareAction::Keep);
            return keys;
        }
        keys.adopt(self.form(None).keys("back"));
        if self.is_on_path {
            keys.text_field(|typed| Action::Edit(Edit::Type(typed)).into());
        }
        keys
    }

    fn act(&mut self, action: ShareAction, cx: &mut Context) -> Result<(), Message> {
        self.is_asking = false;
        self.saving = None;
        match action {
            ShareAction::Replace => self.save(Overwrite::Yes, cx)?,
            ShareAction::Keep => self.is_on_path = true,
            ShareAction::Form(Action::Submit) => self.save(Overwrite::No, cx)?,
            ShareAction::Form(Action::Step(_)) => self.is_on_path = !self.is_on_path,
            ShareAction::Form(Action::Focus(place)) => self.is_on_path = place == 1,
            ShareAction::Form(Action::Change(step) | Action::Pick(_, step)) => {
                self.is_on_path = false;
                self.format = cycled(self.formats.iter().copied(), self.format, step);
                self.path =
                    TextField::new(&self.path_with_extension().to_string_lossy(), MOST_PATH_CHARS);
            }
            ShareAction::Form(Action::Edit(edit)) => {
                self.path.edit(edit)?;
                self.follow_the_extension();
            }
            ShareAction::Form(Action::NewPlayer) => {}
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        if self.is_on_path && !self.is_asking {
            self.path.paste(text)?;
            self.follow_the_extension();
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.saving.as_mut().and_then(|saving| saving.take(cx)) {
            Some(Outcome::Saved(path)) => {
                cx.request(Request::Notify(format!(
                    "Saved {}",
                    printable(&path.to_string_lossy())
                )));
                cx.request(Request::Back);
            }
            Some(Outcome::FileIsThere) => {
                self.is_asking = true;
                cx.say(Message::toned(Role::Caution, "That file exists. Replace it?"));
            }
            Some(Outcome::Refused(cause)) => {
                cx.say(Message::refusal(format!("Not saved: {cause}")))
            }
            None => {}
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<ShareAction>) {
        let form = self.form(scene.message);
        let (place, beside) = form::arrange(scene.area, form.height());
        let mut of_the_form = Spots::default();
        form.draw(canvas, place, &mut of_the_form);
        // Only the key bar answers a question.
        if !self.is_asking {
            spots.adopt(of_the_form);
        }
        // A review's picture is of one moment, which the game's last board would misrepresent.
        let is_of_a_moment =
            self.shared.is_under_review && matches!(self.format, Format::Png | Format::Svg);
        if let Some((place, record)) =
            beside.zip(self.shared.record.as_ref()).filter(|_| !is_of_a_moment)
        {
            picture::draw(canvas, place, record);
        }
    }
}
