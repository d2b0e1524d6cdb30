//! Studies: trees of variations that are kept under a name.

use std::collections::HashSet;

use crate::model::{Id, Name};
use crate::rules::connect_four::{Annotated, Game, MoveTree, Player};
use crate::rules::words::counted;

/// Red's, then yellow's.
pub type Names = [Option<Name>; 2];

/// What the analysis board holds at one time. With a label, it is a study.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub tree: MoveTree,
    pub names: Names,
    pub label: Option<Label>,
}

impl Sheet {
    pub fn of_game(game: Game, names: Names) -> Self {
        Self { tree: MoveTree::new(game), names, label: None }
    }

    /// `game` is only an order of moves that leads to a position that was set up.
    pub fn of_position(game: Game) -> Self {
        let mut sheet = Self::of_game(game, Names::default());
        sheet.tree.set_up(usize::MAX);
        sheet
    }

    pub fn study(&self) -> Option<Study> {
        Some(Study::new(self.label.clone()?, self.tree.clone(), self.names.clone()))
    }
}

/// A study opens at its start, or on the position that was set up.
impl From<&Study> for Sheet {
    fn from(Study { label, tree, names }: &Study) -> Self {
        let mut tree = tree.clone();
        tree.go_to(0, tree.set_up_moves());
        Self { tree, names: names.clone(), label: Some(label.clone()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub label: Label,
    /// Its place is always the start, so that walking through a study does not change it.
    tree: MoveTree,
    pub names: Names,
}

/// All of a study that is not on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The file's name, which has nothing to do with the study's.
    pub id: Id,
    pub name: Name,
    /// The side that it is trained for.
    pub side: Option<Player>,
}

impl Study {
    pub fn new(label: Label, mut tree: MoveTree, names: Names) -> Self {
        tree.go_to(0, 0);
        Self { label, tree, names }
    }

    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    /// The moves that show best what it is about: those of the set-up position, or else all that
    /// its lines share.
    pub fn opening_game(&self) -> Game {
        let shared = match self.tree.set_up_moves() {
            0 => self.tree.in_common(0, self.tree.lines().len() - 1),
            set_up => set_up,
        };
        self.tree.lines()[0].truncated(shared)
    }

    pub fn has_content_of(&self, other: &Self) -> bool {
        self.tree == other.tree && self.names == other.names
    }

    /// It displays as the text that is exported.
    pub fn annotated(&self) -> Annotated {
        let title = Some(self.label.name.clone());
        Annotated { title, names: self.names.clone(), tree: self.tree.clone() }
    }

    /// `3 lines, 12 moves, 1 comment`.
    pub fn extent(&self) -> String {
        let lines = counted(self.tree.lines().len(), "line", "lines");
        let moves = counted(self.tree.move_count(), "move", "moves");
        format!("{lines}, {moves}, {}", counted(self.tree.comments().len(), "comment", "comments"))
    }
}

/// A study as this running copy knew it, and as it is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyChange {
    /// `None` for a new study.
    pub before: Option<Study>,
    /// `None` for one that is deleted.
    pub after: Option<Study>,
}

impl StudyChange {
    pub fn creation(study: Study) -> Self {
        Self { before: None, after: Some(study) }
    }

    pub fn deletion(study: Study) -> Self {
        Self { before: Some(study), after: None }
    }

    pub fn relabeling(study: &Study, change: impl FnOnce(&mut Label)) -> Self {
        let mut after = study.clone();
        change(&mut after.label);
        Self { before: Some(study.clone()), after: Some(after) }
    }

    pub fn id(&self) -> &Id {
        &self.before.as_ref().or(self.after.as_ref()).expect("a change has a study").label.id
    }

    /// `stored` with what this changes, and with whatever else another running copy has changed.
    /// `None` if both changed the moves, or for a creation or a deletion.
    pub fn merged_with(&self, stored: &Study) -> Option<Study> {
        let (before, after) = self.before.as_ref().zip(self.after.as_ref())?;
        let content = if before.has_content_of(after) {
            stored
        } else if stored.has_content_of(before) || stored.has_content_of(after) {
            after
        } else {
            return None;
        };
        let mut label = stored.label.clone();
        if after.label.name != before.label.name {
            label.name = after.label.name.clone();
        }
        if after.label.side != before.label.side {
            label.side = after.label.side;
        }
        Some(Study { label, ..content.clone() })
    }
}

/// The player's studies, in the order of their names, of which no two are alike.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Studies(Vec<Study>);

/// What becomes of a study that is imported. None ever takes another's place.
#[derive(Debug, PartialEq, Eq)]
pub enum Import {
    New(Study),
    /// Another study has its name, so it has a number after that.
    Numbered(Study),
    /// This one has the same name, moves and comments.
    Known(Study),
}

impl Studies {
    /// Two running copies can give one name twice. The later study then shows with a number.
    pub fn new(mut all: Vec<Study>) -> Self {
        all.sort_by(|a, b| a.label.id.cmp(&b.label.id));
        let mut taken: HashSet<String> = all.iter().map(|it| key(&it.label.name)).collect();
        let mut seen = HashSet::new();
        for Study { label, .. } in &mut all {
            if !seen.insert(key(&label.name)) {
                label.name = numbered(&label.name, |name| taken.insert(key(name)));
            }
        }
        all.sort_by_cached_key(|study| key(&study.label.name));
        Self(all)
    }

    /// What a study is called that came without a name.
    pub fn usual_name() -> Name {
        "Imported study".parse().expect("it is a name")
    }

    pub fn all(&self) -> &[Study] {
        &self.0
    }

    /// Letter case and the number of spaces make no difference.
    pub fn named(&self, name: &Name) -> Option<&Study> {
        let wanted = key(name);
        self.0.iter().find(|study| key(&study.label.name) == wanted)
    }

    /// The side whose repertoire has this name.
    pub fn repertoire_named(name: &Name) -> Option<Player> {
        Player::BOTH.into_iter().find(|&side| key(&repertoire_name(side)) == key(name))
    }

    /// Whether the study with the id `own` may take this name.
    pub fn is_free(&self, name: &Name, own: Option<&Id>) -> bool {
        Self::repertoire_named(name).is_none()
            && self.named(name).is_none_or(|study| Some(&study.label.id) == own)
    }

    pub fn import(&self, mut study: Study) -> Import {
        let wanted = study.label.name.clone();
        let known = |name: &Name| self.named(name).filter(|it| it.has_content_of(&study));
        let fits = |name: &Name| self.is_free(name, None) || known(name).is_some();
        let name = if fits(&wanted) { wanted.clone() } else { numbered(&wanted, fits) };
        if let Some(known) = known(&name) {
            return Import::Known(known.clone());
        }
        study.label.name = name;
        if study.label.name == wanted { Import::New(study) } else { Import::Numbered(study) }
    }
}

impl Import {
    pub fn study(&self) -> &Study {
        let (Self::New(study) | Self::Numbered(study) | Self::Known(study)) = self;
        study
    }

    /// What is to be stored.
    pub fn change(&self) -> Option<StudyChange> {
        (!matches!(self, Self::Known(_))).then(|| StudyChange::creation(self.study().clone()))
    }

    pub fn words(&self) -> String {
        let name = &self.study().label.name;
        match self {
            Self::New(study) => format!("Imported \"{name}\": {}.", study.extent()),
            Self::Numbered(_) => format!("Another study has that name, so this one is \"{name}\"."),
            Self::Known(_) => format!("You have this study already, as \"{name}\"."),
        }
    }
}

pub fn repertoire_name(side: Player) -> Name {
    ["Repertoire as Red", "Repertoire as Yellow"][side.index()].parse().expect("it is a name")
}

fn key(name: &Name) -> String {
    name.as_str().to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first of `name (2)`, `name (3)` and so on that `fits`. A long name makes room for its number.
fn numbered(name: &Name, fits: impl FnMut(&Name) -> bool) -> Name {
    let with_number = |number: usize| {
        let ending = format!(" ({number})");
        let start: String = name.as_str().chars().take(Name::MAX_CHARS - ending.len()).collect();
        (start + &ending).parse().expect("a name with a number is a name")
    };
    (2..).map(with_number).find(fits).expect("some number is free")
}
