//! How keys and the mouse are bound to commands. One table per screen feeds the key handler, the key
//! bar and the help, so they cannot disagree.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::input::{Gesture, Key};
use super::keymap::Shortcut;
use super::text;
use super::theme::{Role, Theme};

/// What a key asks for: one of the screen's own actions, or something that every screen does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<A> {
    Act(A),
    Back,
    Help,
    Share,
    Quit,
}

impl<B> Command<B> {
    /// The command of a part, as one of the screen that holds the part.
    fn adopted<A: From<B>>(self) -> Command<A> {
        match self {
            Self::Act(action) => Command::Act(action.into()),
            Self::Back => Command::Back,
            Self::Help => Command::Help,
            Self::Share => Command::Share,
            Self::Quit => Command::Quit,
        }
    }
}

/// How much a binding wants its place in the key bar. When room is short, the last go first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The obvious next step, drawn as a button.
    Prominent,
    /// A main action, for which 80 columns must have room.
    Essential,
    /// The way out.
    Back,
    /// Shown where there is room.
    Ordinary,
    /// In the help alone.
    Unlisted,
}

/// How a binding is described.
#[derive(Clone, Debug)]
pub struct Legend {
    /// The keys: `←→`.
    pub label: String,
    /// A word or two for the key bar.
    pub brief: String,
    /// A phrase for the help, where the brief does not say enough.
    pub detail: Option<&'static str>,
    /// How much it wants its place in the key bar.
    pub rank: Rank,
    /// Whether the key does nothing more while it is held down.
    pub acts_once: bool,
}

impl Legend {
    /// Says what the key does here in other words than its usual ones, as "resign" for "give up".
    pub fn called(&mut self, brief: &str) -> &mut Self {
        brief.clone_into(&mut self.brief);
        self
    }

    /// Gives the phrase for the help.
    pub fn explain(&mut self, detail: &'static str) -> &mut Self {
        self.detail = Some(detail);
        self
    }

    /// Changes how much it wants its place in the key bar.
    pub fn rank(&mut self, rank: Rank) -> &mut Self {
        self.rank = rank;
        self
    }

    /// Keeps a key that is held down from acting on what it has just led to.
    pub fn once(&mut self) -> &mut Self {
        self.acts_once = true;
        self
    }

    /// Leaves the key out of the bar unless it is of use now. It still acts, to say why not.
    pub fn listed_if(&mut self, is_useful: bool) -> &mut Self {
        if is_useful { self } else { self.rank(Rank::Unlisted) }
    }

    /// The label, with arrows spelled out in ASCII, where `^v` would read as letters.
    pub fn label_for(&self, ascii: bool) -> String {
        const SPELLED: [(&str, &str); 6] = [
            ("←→", "Left/Right"),
            ("↑↓", "Up/Down"),
            ("←", "Left"),
            ("→", "Right"),
            ("↑", "Up"),
            ("↓", "Down"),
        ];
        let spellings = SPELLED.iter().filter(|_| ascii);
        spellings.fold(self.label.clone(), |label, (arrows, words)| label.replace(arrows, words))
    }
}

pub struct Binding<A> {
    pub legend: Legend,
    pub keys: Vec<(Key, Command<A>)>,
}

/// What becomes of printable keys that no binding names.
enum Typing<A> {
    Ignored,
    /// Those that are no command either start some text.
    Starts(fn(char) -> A),
    /// All are text, `q` included.
    TakesAll(fn(char) -> A),
    /// Any key but `Enter` answers a question with no, `Space` too.
    Declines,
    /// They do this, as does every other key that no binding names.
    Acts(A),
}

pub struct KeyTable<A> {
    bindings: Vec<Binding<A>>,
    typing: Typing<A>,
    quit: Command<A>,
}

impl<A> Default for KeyTable<A> {
    fn default() -> Self {
        Self { bindings: Vec::new(), typing: Typing::Ignored, quit: Command::Quit }
    }
}

impl<A: Copy> KeyTable<A> {
    /// Binds the key that has this meaning on every screen.
    pub fn shortcut(&mut self, shortcut: Shortcut, action: A) -> &mut Legend {
        let (key, brief) = shortcut.key_and_brief();
        self.key(key, brief, action)
    }

    /// Binds a named key, such as `Enter`, or a key of a board.
    pub fn key(&mut self, key: Key, brief: &str, action: A) -> &mut Legend {
        self.group(&key.label(), brief, [(key, action)])
    }

    /// Binds several keys under one label.
    pub fn group(
        &mut self,
        label: &str,
        brief: &str,
        keys: impl IntoIterator<Item = (Key, A)>,
    ) -> &mut Legend {
        self.push(
            label,
            brief,
            keys.into_iter().map(|(key, action)| (key, Command::Act(action))).collect(),
        )
    }

    /// Binds `←` and `→`.
    pub fn left_right(&mut self, brief: &str, action: fn(isize) -> A) -> &mut Legend {
        self.group("←→", brief, [(Key::Left, action(-1)), (Key::Right, action(1))])
    }

    /// Binds `↑` to -1 and `↓` to 1.
    pub fn up_down(&mut self, brief: &str, action: fn(isize) -> A) -> &mut Legend {
        self.group("↑↓", brief, [(Key::Up, action(-1)), (Key::Down, action(1))])
    }

    /// Binds keys that need no mention, as a listed key does the same.
    pub fn also(&mut self, keys: impl IntoIterator<Item = (Key, A)>) {
        self.group("", "", keys).rank(Rank::Unlisted);
    }

    /// Adds the bindings of `later` after these, and takes over what it does with other keys.
    pub fn append(&mut self, later: Self) {
        self.bindings.extend(later.bindings);
        self.typing = later.typing;
    }

    /// Adds the bindings of a part of the screen, which has actions of its own.
    pub fn adopt<B>(&mut self, part: KeyTable<B>)
    where
        A: From<B>,
    {
        for Binding { legend, keys } in part.bindings {
            let keys = keys.into_iter().map(|(key, command)| (key, command.adopted())).collect();
            self.bindings.push(Binding { legend, keys });
        }
    }

    /// Drops each binding whose keys an earlier one has taken, for parts that share a key.
    pub fn drop_shadowed(&mut self) {
        let mut taken = Vec::new();
        self.bindings.retain(|binding| {
            let keys = binding.keys.iter().map(|&(key, _)| key);
            let is_reachable = keys.len() == 0 || keys.clone().any(|key| !taken.contains(&key));
            taken.extend(keys);
            is_reachable
        });
    }

    /// Binds `Esc` to leaving the screen. `brief` says where it leads.
    pub fn back(&mut self, brief: &str) -> &mut Legend {
        self.push("Esc", brief, vec![(Key::Esc, Command::Back)]).rank(Rank::Back)
    }

    /// Makes `q` an action of the screen, which can then ask before something is lost.
    pub fn quit_by(&mut self, action: A) {
        self.quit = Command::Act(action);
    }

    /// The table of a question that only `Enter` confirms.
    pub fn question(brief: &str, yes: A) -> Self {
        let mut table = Self::default();
        table.key(Key::Enter, brief, yes).rank(Rank::Prominent);
        table.back("cancel").rank(Rank::Essential);
        table.typing = Typing::Declines;
        table
    }

    /// Makes every printable key text.
    pub fn text_field(&mut self, typed: fn(char) -> A) {
        self.typing = Typing::TakesAll(typed);
    }

    /// Makes a printable key that is no command the start of some text.
    pub fn other_keys_type(&mut self, typed: fn(char) -> A) {
        self.typing = Typing::Starts(typed);
    }

    /// Gives an action to every key that has none.
    pub fn other_keys(&mut self, action: A) {
        self.typing = Typing::Acts(action);
    }

    /// Adds the keys that work on every screen.
    pub fn with_common_keys(mut self, has_help: bool, has_board: bool) -> Self {
        if !matches!(self.typing, Typing::TakesAll(_)) {
            let is_the_way_out = self.command_for(Key::Esc).is_none();
            self.push("q", "quit", vec![(Key::Char('q'), self.quit)])
                .explain("Quit. Games are kept")
                .rank(if is_the_way_out { Rank::Back } else { Rank::Ordinary });
            if has_board {
                let (key, brief) = Shortcut::Share.key_and_brief();
                self.push(&key.label(), brief, vec![(key, Command::Share)])
                    .explain("Save a picture, an animation or a review as a file");
            }
            if has_help {
                let help = self.push("?", "help", vec![(Key::Char('?'), Command::Help)]);
                help.explain("Directions and keys").rank(Rank::Essential);
            }
        }
        self
    }

    pub fn bindings(&self) -> &[Binding<A>] {
        &self.bindings
    }

    pub fn acts_once(&self, key: Key) -> bool {
        let has_key = |it: &&Binding<A>| it.keys.iter().any(|&(own, _)| own == key.as_command());
        self.bindings.iter().find(has_key).is_some_and(|binding| binding.legend.acts_once)
    }

    pub fn command_for(&self, key: Key) -> Option<Command<A>> {
        let bound = |key: Key| {
            let mut keys = self.bindings.iter().flat_map(|binding| &binding.keys);
            keys.find(|(candidate, _)| *candidate == key).map(|&(_, command)| command)
        };
        bound(key).or_else(|| match (&self.typing, key) {
            (Typing::TakesAll(typed), Key::Char(c)) => Some(Command::Act(typed(c))),
            (Typing::Starts(typed), Key::Char(c)) => {
                bound(key.as_command()).or(Some(Command::Act(typed(c))))
            }
            (Typing::Declines, _) => Some(Command::Back),
            (&Typing::Acts(action), _) => bound(key.as_command()).or(Some(Command::Act(action))),
            _ => bound(key.as_command()),
        })
    }

    fn push(&mut self, label: &str, brief: &str, keys: Vec<(Key, Command<A>)>) -> &mut Legend {
        let legend = Legend {
            label: label.into(),
            brief: brief.into(),
            detail: None,
            rank: Rank::Ordinary,
            acts_once: false,
        };
        let place = self.bindings.len();
        self.bindings.push(Binding { legend, keys });
        &mut self.bindings[place].legend
    }
}

const GAP: u16 = 2;

/// Draws the key bar: as many of the table's entries as fit, each whole, in the table's order.
pub fn draw_key_bar<A: Copy>(
    canvas: &mut Canvas,
    area: Rect,
    table: &KeyTable<A>,
    spots: &mut Spots<A>,
) {
    let legends: Vec<&Legend> = table.bindings().iter().map(|binding| &binding.legend).collect();
    for (index, place) in draw_legends(canvas, area, &legends) {
        if let [(_, command)] = table.bindings()[index].keys[..] {
            spots.click_for(place, command);
        }
    }
}

/// Draws those that fit, and returns the index and the place of each. It is not generic, since a
/// copy of its sorts for each screen would make the program larger.
fn draw_legends(canvas: &mut Canvas, area: Rect, legends: &[&Legend]) -> Vec<(usize, Rect)> {
    let listed = legends.iter().enumerate().filter(|(_, legend)| legend.rank != Rank::Unlisted);
    let mut entries: Vec<(usize, Line)> =
        listed.map(|(index, legend)| (index, entry(legend, &canvas.theme))).collect();

    // The help names whatever is left out, so it is the last to go.
    entries.sort_by_key(|&(index, _)| (legends[index].label != "?", legends[index].rank));
    let mut room = area.width + GAP;
    entries.retain(|(_, line)| {
        let left = room.checked_sub(line.width() as u16 + GAP);
        room = left.unwrap_or(room);
        left.is_some()
    });
    entries.sort_by_key(|&(index, _)| index);

    let mut places = Vec::new();
    let mut x = area.x;
    for (index, line) in entries {
        let place = Rect::new(x, area.y, line.width() as u16, 1);
        canvas.line(place, line);
        places.push((index, place));
        x = place.right() + GAP;
    }
    places
}

fn entry(legend: &Legend, theme: &Theme) -> Line<'static> {
    let label = legend.label_for(theme.ascii);
    let brief = &legend.brief;
    if legend.rank == Rank::Prominent {
        return Span::styled(format!(" {label} {brief} "), theme.badge(Role::Accent)).into();
    }
    let brief = format!(" {}", text::cut(brief, 24));
    Line::from(vec![
        Span::styled(label, theme.strong(Role::Accent)),
        Span::styled(brief, theme.faint()),
    ])
}

/// What the mouse can reach. A screen names its spots as it draws them, so the two always agree.
pub struct Spots<A>(Vec<(Gesture, Rect, Command<A>)>);

impl<A> Default for Spots<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Copy> Spots<A> {
    pub fn click(&mut self, area: Rect, action: A) {
        self.click_for(area, Command::Act(action));
    }

    pub fn hover(&mut self, area: Rect, action: A) {
        self.0.push((Gesture::Hover, area, Command::Act(action)));
    }

    /// Binds the wheel: -1 for up and 1 for down.
    pub fn wheel(&mut self, area: Rect, action: fn(isize) -> A) {
        self.0.push((Gesture::WheelUp, area, Command::Act(action(-1))));
        self.0.push((Gesture::WheelDown, area, Command::Act(action(1))));
    }

    /// Adds the spots of a part of the screen, which has actions of its own.
    pub fn adopt<B>(&mut self, part: Spots<B>)
    where
        A: From<B>,
    {
        self.0.extend(part.0.into_iter().map(|(gesture, area, it)| (gesture, area, it.adopted())));
    }

    fn click_for(&mut self, area: Rect, command: Command<A>) {
        self.0.push((Gesture::Click, area, command));
    }

    /// The command of the topmost spot at a place.
    pub fn command_for(&self, gesture: Gesture, at: Position) -> Option<Command<A>> {
        let mut spots = self.0.iter().rev();
        spots
            .find(|(kind, area, _)| *kind == gesture && area.contains(at))
            .map(|&(.., command)| command)
    }
}
