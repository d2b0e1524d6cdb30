//! Playing a friend: beginning a match, finding one again, and its link.

mod details;
mod form;
mod join;
mod list;
mod opening;
mod talk;
mod word;

pub use details::DetailsScreen;
pub use form::MatchForm;
pub use join::{JoinForm, WordStart, offer_to_join, paste_word};
pub use opening::OpeningScreen;
pub use talk::TalkScreen;
pub use word::ChallengeScreen;

use std::path::PathBuf;

use jiff::ZonedDateTime;
use ratatui::layout::Rect;

use crate::model::{Contest, FriendSetup, Letter, Match, Model, Name, Setups, Side};
use crate::online::SMALL_BUILD;
use crate::screens::jobs::Pending;
use crate::screens::match_play::{DIRECTIONS, recent_talk, summary};
use crate::screens::{
    Context, MatchKind, Request, Route, Scene, Title, View, connect_four, mastermind, picture,
};
use crate::ui::entry_list::{self, EntryList, ListEntry};
use crate::ui::{Canvas, Flow, Key, KeyTable, Message, Rank, Role, Spots, cycled, layout, text};

const TITLE: &str = "Play a friend";
const NOTE_ROWS: u16 = 3;
/// The friends leave the entries and their picture this many rows, where the screen has them.
const PICTURE_ROWS: u16 = 10;

/// The name that a friend online sees, unless another is given.
pub fn usual_name(model: &Model) -> Option<&Name> {
    model.setups.friend.name.as_ref().or(model.settings.names[0].as_ref())
}

/// Keeps what was chosen for the next match.
fn remember(mut friend: FriendSetup, cx: &mut Context) {
    friend.name.take_if(|name| cx.model.settings.names[0].as_ref() == Some(name));
    if friend != cx.model.setups.friend {
        cx.request(Request::SaveSetups(Setups { friend, ..cx.model.setups.clone() }));
    }
}

/// Opens a match that a command began. Its name is remembered, or else it gets the usual one.
pub fn launch(mut wanted: Box<Match>, invitation_file: Option<PathBuf>, cx: &mut Context) {
    wanted.name_by_default(usual_name(cx.model).cloned());
    let name = wanted.seats[wanted.own_side().index()].name().cloned();
    remember(FriendSetup { name, ..cx.model.setups.friend.clone() }, cx);
    cx.open(Route::OpenMatch(wanted, invitation_file));
}

/// Opens the match of a letter. If that invites the player, they join it by `name`.
pub fn open_letter(
    letter: Letter,
    name: Option<Name>,
    reply_file: Option<PathBuf>,
    cx: &mut Context,
) {
    let mut invited = None;
    if let Some(password) = letter.invitation() {
        remember(FriendSetup { name: name.clone(), ..cx.model.setups.friend.clone() }, cx);
        let now = cx.clock.timestamp();
        invited = Some(Box::new(Match::invited_by_letter(password, name, now, &mut rand::rng())));
    }
    cx.open(Route::OpenLetter(Box::new(letter), invited, reply_file));
}

/// What the menu calls a match that can be continued.
pub fn label(played: &Match) -> String {
    if !played.is_remote() {
        let [first, second] = Side::BOTH.map(|side| text::cut(played.name(side), 8));
        format!("Continue {first} vs {second}")
    } else if played.is_over() {
        format!("Deliver to {}", played.friend())
    } else if played.met().is_some() {
        format!("Continue with {}", played.friend())
    } else if played.is_hosted() {
        "Continue inviting".to_owned()
    } else {
        "Continue joining".to_owned()
    }
}

/// Draws a match as it stands, without giving a code away.
pub fn draw_picture(canvas: &mut Canvas, area: Rect, played: &Match) {
    let contest = played.series.as_ref().map(|series| series.contest());
    match (played.connect_four_game(), contest) {
        (Some(record), _) => picture::draw(canvas, area, &record),
        (None, Some(Contest::Mastermind(codes))) => {
            let guessing = codes.hidden().last().map(|code| code.guessing());
            let clues = guessing.map_or(&[][..], |guessing| guessing.clues);
            let secret = guessing.and_then(|guessing| guessing.revealed);
            mastermind::draw_game_picture(canvas, area, codes.rules, clues, secret);
        }
        _ => connect_four::draw_picture(canvas, area),
    }
}

/// The ways to begin with a friend, and under them the friends that there are.
pub struct FriendScreen {
    /// A place among the [`Entry::ALL`] and then the rows.
    selected: usize,
    /// Which match of the selected row is meant, counted round.
    nth_match: isize,
    clock: ZonedDateTime,
    /// Start-up reads only the latest matches.
    stored: Pending<Vec<Match>>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open(usize),
    OtherMatch(isize),
}

#[derive(Clone, Copy)]
enum Entry {
    Invite,
    Join,
    ByLetter,
    ConnectFourHere,
    MastermindHere,
    Challenge,
}

impl Entry {
    const ALL: [Self; 6] = [
        Self::Invite,
        Self::Join,
        Self::ByLetter,
        Self::ConnectFourHere,
        Self::MastermindHere,
        Self::Challenge,
    ];

    fn in_list(self) -> ListEntry {
        let (label, group) = match self {
            Self::Invite => ("Invite a friend", 0),
            Self::Join => ("Join a friend", 0),
            Self::ByLetter => ("Invite by letter", 0),
            Self::ConnectFourHere => ("Two players: Connect Four", 1),
            Self::MastermindHere => ("Two players: Mastermind", 1),
            Self::Challenge => ("Make a Mastermind challenge", 2),
        };
        ListEntry { label: label.to_owned(), news: String::new(), group }
    }

    fn note(self, model: &Model) -> &'static str {
        match self {
            Self::Invite if model.connectivity.is_none() => SMALL_BUILD,
            Self::Invite => "Invite them once, and play any game online from then on. No account.",
            Self::Join => "Paste the invitation, the letter or the challenge that you were sent.",
            Self::ByLetter => "Each move is one short word, for any messenger. No connection.",
            Self::ConnectFourHere => {
                "Take turns at this keyboard, with a tally over the rematches."
            }
            Self::MastermindHere => "A match: you hide codes by turns, and the harder ones win.",
            Self::Challenge => "Hide a code in a word, for a friend to break later, offline.",
        }
    }

    fn open(self, model: &Model) -> Result<Route, Message> {
        Ok(match self {
            Self::Invite if model.connectivity.is_none() => {
                return Err(Message::refusal(SMALL_BUILD));
            }
            Self::Invite => Route::MatchSetup(MatchKind::Invitation),
            Self::Join => Route::Join(String::new()),
            Self::ByLetter => Route::MatchSetup(MatchKind::ByLetter),
            Self::ConnectFourHere => Route::ConnectFourForTwo,
            Self::MastermindHere => Route::MastermindForTwo(model.setups.friend.mastermind().0),
            Self::Challenge => Route::MatchSetup(MatchKind::Challenge),
        })
    }
}

fn count(model: &Model) -> usize {
    Entry::ALL.len() + model.matches.by_people().len()
}

impl FriendScreen {
    pub fn new(clock: &ZonedDateTime) -> Self {
        let stored = Pending::new(|tools, _| Ok(tools.files.all()));
        Self { selected: 0, nth_match: 0, clock: clock.clone(), stored }
    }

    /// A friend can leave the list while it is shown.
    fn selected(&self, model: &Model) -> usize {
        self.selected.min(count(model) - 1)
    }

    fn select(&mut self, index: usize) {
        if index != self.selected {
            (self.selected, self.nth_match) = (index, 0);
        }
    }

    /// The matches of the selected row, and the place of the one that is meant.
    fn chosen<'m>(&self, model: &'m Model) -> Option<(Vec<&'m Match>, usize)> {
        let row = self.selected(model).checked_sub(Entry::ALL.len())?;
        let matches = model.matches.by_people().swap_remove(row);
        let place = self.nth_match.rem_euclid(matches.len() as isize) as usize;
        Some((matches, place))
    }

    fn note(&self, model: &Model) -> String {
        let Some((matches, place)) = self.chosen(model) else {
            return Entry::ALL[self.selected(model)].note(model).to_owned();
        };
        let played = matches[place];
        let mut note = summary(played);
        if played.is_by_letter() {
            note += " · by letter";
        }
        if matches.len() > 1 {
            note += &format!(" · match {} of {}", place + 1, matches.len());
        }
        recent_talk(played, 1).into_iter().fold(note, |note, said| format!("{note}\n{said}"))
    }
}

impl View for FriendScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: TITLE, detail: "near or far".into() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.key(Key::Enter, "open", Action::Open(self.selected(model))).rank(Rank::Essential);
        if self.chosen(model).is_some_and(|(matches, _)| matches.len() > 1) {
            keys.left_right("other match", Action::OtherMatch).rank(Rank::Essential);
        }
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(count(model) - 1))]);
        keys.back("menu");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => {
                self.select(cycled(0..count(cx.model), self.selected(cx.model), step))
            }
            Action::Select(index) => self.select(index),
            Action::OtherMatch(step) => self.nth_match += step,
            Action::Open(index) => {
                self.select(index);
                match self.chosen(cx.model).map(|(matches, place)| matches[place].clone()) {
                    Some(played) => cx.open_match(played),
                    None => cx.open(Entry::ALL[index].open(cx.model)?),
                }
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        offer_to_join(text, cx);
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.clock.clone_from(cx.clock);
        if let Some(stored) = self.stored.take(cx) {
            cx.model.matches.add_older(stored);
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let (selected, chosen) = (self.selected(scene.model), self.chosen(scene.model));
        let rows = list::rows(&scene.model.matches);
        let table = list::Table {
            matches: &scene.model.matches,
            rows: &rows,
            selected: chosen.as_ref().map(|(_, place)| (selected - Entry::ALL.len(), *place)),
            clock: &self.clock,
            select: |row| Action::Select(Entry::ALL.len() + row),
            open: |row| Action::Open(Entry::ALL.len() + row),
        };
        let mut flow = Flow::new(layout::centered(scene.area, 112, 30));
        let is_roomy = flow.free.height >= 20;
        flow.take(u16::from(is_roomy || rows.is_empty()));
        let shared_rows = flow.free.height - NOTE_ROWS;
        let least_for_entries = if is_roomy { PICTURE_ROWS } else { Entry::ALL.len() as u16 };
        let wanted = if rows.is_empty() { 0 } else { table.height(flow.free.width) };
        let table_rows = wanted.min(shared_rows - least_for_entries);

        let entries = EntryList {
            entries: Entry::ALL.map(Entry::in_list).into(),
            selected,
            select: Action::Select,
            open: Action::Open,
        };
        let top = flow.take(shared_rows - table_rows);
        if let Some(area) = entries.draw(canvas, top, spots).filter(|it| it.height >= PICTURE_ROWS)
        {
            match (chosen, Entry::ALL.get(selected)) {
                (Some((matches, place)), _) => draw_picture(canvas, area, matches[place]),
                (_, Some(Entry::MastermindHere | Entry::Challenge)) => {
                    mastermind::draw_picture(canvas, area);
                }
                _ => connect_four::draw_picture(canvas, area),
            }
        }
        if table_rows > 0 {
            table.draw(canvas, flow.take(table_rows), spots);
        }
        let style = if scene.message.is_some() {
            canvas.theme.ink(Role::Bad)
        } else {
            canvas.theme.faint()
        };
        entry_list::draw_note(canvas, flow.free, &self.note(scene.model), style);
    }
}
