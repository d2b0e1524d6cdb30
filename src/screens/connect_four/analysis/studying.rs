//! What the analysis board does with studies: naming, commenting, listing and importing.

use super::field::Field;
use super::shelf::{self, Shelf};
use super::{AnalysisScreen, Mode, words};
use crate::model::{
    CardSet, Change, Id, Label, Name, Sheet, Studies, Study, StudyChange, repertoire_study,
};
use crate::rules::connect_four::{Annotated, Comment, Player};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Request, Route};
use crate::ui::{Message, cycled};

/// What the text in the field is.
pub enum Subject {
    /// Moves, a link, a board, a record or a study.
    Moves,
    Comment,
    /// The name of what is on the board.
    Name,
    /// The name of the study that is chosen in this list.
    NewName(Shelf),
}

/// The stored studies and the built-in ones, read anew whenever they are needed, since another copy may have added one.
#[derive(Default)]
pub struct Library {
    reading: Option<Pending<(Studies, [Study; 2])>>,
    /// A study that was pasted, and waits for the names of the others.
    arriving: Option<Study>,
}

impl Library {
    fn read_again(&mut self) {
        self.reading = Some(Pending::new(|tools, _| {
            Ok((tools.files.studies(), Player::BOTH.map(repertoire_study)))
        }));
    }
}

pub fn open_shelf(screen: &mut AnalysisScreen, cx: &Context) {
    let on_the_board = cx.model.analysis.label().map(|label| label.id.clone());
    screen.mode = Mode::Studies(Shelf::new(on_the_board));
    screen.library.read_again();
}

pub fn begin_comment(screen: &mut AnalysisScreen, cx: &Context) {
    let comment = cx.model.analysis.tree().comment_on(screen.game.moves());
    let field = Field::holding(comment.map_or("", Comment::as_str), Comment::MAX_CHARS);
    screen.mode = Mode::Typing(field, Subject::Comment);
}

pub fn begin_naming(screen: &mut AnalysisScreen, label: Option<&Label>, subject: Subject) {
    let field = Field::holding(label.map_or("", |it| it.name.as_str()), Name::MAX_CHARS);
    screen.mode = Mode::Typing(field, subject);
    screen.library.read_again();
}

/// Closes the field, and goes back to where it was opened.
pub fn close_field(screen: &mut AnalysisScreen) {
    if let Mode::Typing(_, Subject::NewName(shelf)) =
        std::mem::replace(&mut screen.mode, Mode::Moves)
    {
        screen.mode = Mode::Studies(shelf);
    }
}

/// Whether the text can be taken now. A name has to wait for those that are in use.
pub fn is_ready_for(subject: &Subject, library: &Library) -> bool {
    matches!(subject, Subject::Moves | Subject::Comment)
        || library.reading.as_ref().is_some_and(|reading| reading.get().is_some())
}

pub fn take_comment(
    screen: &mut AnalysisScreen,
    text: &str,
    cx: &mut Context,
) -> Result<(), Message> {
    let (comment, moves) = (Comment::optional(text)?, screen.game.moves());
    if comment.as_ref() != cx.model.analysis.tree().comment_on(moves) {
        cx.model.analysis.change(Change::Comment, |tree| tree.set_comment(moves, comment))?;
    }
    close_field(screen);
    Ok(())
}

pub fn take_name(screen: &mut AnalysisScreen, text: &str, cx: &mut Context) -> Result<(), Message> {
    let name: Name = text.replace('\n', " ").parse()?;
    let study = match &screen.mode {
        Mode::Typing(_, Subject::NewName(shelf)) => shelf.chosen().cloned(),
        _ => cx.model.analysis.study(),
    };
    let studies = screen.library.reading.as_ref().and_then(Pending::get);
    if !studies.is_some_and(|(all, _)| all.is_free(&name, study.as_ref().map(|it| &it.label.id))) {
        return Err(Message::refusal("Another study has that name"));
    }
    match study {
        Some(study) => {
            cx.model.analysis.change_study(StudyChange::relabeling(&study, |it| it.name = name));
        }
        None => {
            cx.model.analysis.keep_as(new_label(name, cx));
            cx.say(Message::plain("It is a study now, and every change to it is kept."));
        }
    }
    close_field(screen);
    screen.library.read_again();
    Ok(())
}

fn new_label(name: Name, cx: &Context) -> Label {
    Label { id: Id::new(cx.clock.timestamp(), &mut rand::rng()), name, side: None }
}

/// Imports a pasted study. Without a name it only goes on the board, unless it was pasted in the list.
pub fn take_pasted(screen: &mut AnalysisScreen, pasted: Annotated, cx: &mut Context) {
    let Annotated { title, names, tree } = pasted;
    let is_in_the_list = matches!(screen.mode, Mode::Studies(_));
    match title.or_else(|| is_in_the_list.then(Studies::usual_name)) {
        Some(name) => {
            screen.library.arriving = Some(Study::new(new_label(name, cx), tree, names));
            screen.library.read_again();
        }
        None => super::show(screen, Sheet { tree, names, label: None }, "", cx),
    }
}

pub fn obey(
    screen: &mut AnalysisScreen,
    action: shelf::Action,
    cx: &mut Context,
) -> Result<(), Message> {
    let Mode::Studies(shelf) = &mut screen.mode else { return Ok(()) };
    let repertoire = shelf.chosen_repertoire();
    match (action, shelf.chosen().cloned()) {
        (shelf::Action::Step(step), _) => shelf.step(step),
        (shelf::Action::Select(row), _) => shelf.select(row),
        (shelf::Action::Close, _) => screen.mode = Mode::Moves,
        (_, None) => {}
        (shelf::Action::Side(_) | shelf::Action::Rename | shelf::Action::Delete, _)
            if repertoire.is_some() =>
        {
            return Err(Message::refusal(
                "A repertoire is built in. Open it, and Ctrl-S makes a copy of your own",
            ));
        }
        (shelf::Action::Open, Some(study)) if repertoire.is_some() => {
            super::show(screen, Sheet { label: None, ..(&study).into() }, "", cx);
        }
        (shelf::Action::Open, Some(study)) => open(screen, &study, "", cx),
        (shelf::Action::Side(step), Some(study)) => {
            let side =
                cycled([None, Some(Player::Red), Some(Player::Yellow)], study.label.side, step);
            shelf.relabel(Label { side, ..study.label.clone() });
            cx.model.analysis.change_study(StudyChange::relabeling(&study, |it| it.side = side));
        }
        (shelf::Action::Train, Some(study)) if study.label.side.is_none() => {
            return Err(Message::refusal("Choose the side to train first, with ← and →"));
        }
        (shelf::Action::Train, Some(study)) => cx.open(Route::Cards(
            repertoire.map_or(CardSet::Study(study.label.id), CardSet::Repertoire),
        )),
        (shelf::Action::Copy, Some(study)) => copy(&study.annotated(), cx),
        (shelf::Action::Rename, Some(study)) => {
            let shelf = std::mem::replace(shelf, Shelf::new(None));
            begin_naming(screen, Some(&study.label), Subject::NewName(shelf));
        }
        (shelf::Action::Delete, Some(study)) => {
            cx.model.analysis.change_study(StudyChange::deletion(study));
            screen.library.read_again();
        }
    }
    Ok(())
}

fn open(screen: &mut AnalysisScreen, study: &Study, remark: &str, cx: &mut Context) {
    if cx.model.analysis.study().as_ref() != Some(study) {
        return super::show(screen, study.into(), remark, cx);
    }
    screen.mode = Mode::Moves;
    *cx.message = words::remark(remark, false);
}

/// The text has many lines, so the message only tells of it.
pub fn copy(text: &Annotated, cx: &mut Context) {
    cx.request(Request::Copy(text.to_string()));
    cx.say(Message::plain("Asked the terminal to copy all the moves and comments."));
}

pub fn tick(screen: &mut AnalysisScreen, cx: &mut Context) {
    let Some((studies, _)) = screen.library.reading.as_mut().and_then(|it| it.poll(cx)) else {
        return;
    };
    if let Some(arriving) = screen.library.arriving.take() {
        let import = studies.import(arriving);
        import.change().into_iter().for_each(|change| cx.model.analysis.change_study(change));
        open(screen, import.study(), &import.words(), cx);
    } else if let Mode::Studies(shelf) = &mut screen.mode
        && let Some((own, built_in)) = screen.library.reading.take().and_then(|mut it| it.take(cx))
    {
        shelf.fill(own.all().iter().cloned().chain(built_in).collect());
    }
}
