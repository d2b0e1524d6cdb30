//! The stored form of trees of variations: the analysis board with the trees that it had before,
//! and a study.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use super::connect_four::{ColorWord, RulesFile};
use super::{FileName, MAX_BYTES, Stored, Versions, from_json, is_default, to_json};
use crate::model::{Analysis, Id, Label, MoveTree, Name, Names, Sheet, Study};
use crate::rules::connect_four::{Comment, Game, Player, Rules};
use crate::storage::Flaw;

/// Version 2 may have comments and studies, which an older copy would drop when it saved the board.
const BOARD_VERSIONS: Versions = Versions { migrations: &[|_| {}] };
const STUDY_VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct AnalysisFile {
    version: u64,
    /// The last is on the board.
    trees: Vec<PlacedTreeFile>,
}

#[derive(Serialize, Deserialize)]
struct PlacedTreeFile {
    #[serde(flatten)]
    tree: TreeFile,
    current: usize,
    shown: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<LinkFile>,
}

/// The study that a tree on the board is.
#[serde_as]
#[derive(Serialize, Deserialize)]
struct LinkFile {
    #[serde_as(as = "FileName")]
    file: Id,
    #[serde(flatten)]
    label: LabelFile,
}

#[derive(Serialize, Deserialize)]
struct StudyFile {
    version: u64,
    #[serde(flatten)]
    label: LabelFile,
    #[serde(flatten)]
    tree: TreeFile,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
struct LabelFile {
    #[serde_as(as = "DisplayFromStr")]
    name: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde_as(as = "Option<ColorWord>")]
    trained: Option<Player>,
}

#[derive(Serialize, Deserialize)]
struct TreeFile {
    #[serde(flatten)]
    rules: RulesFile,
    red: String,
    yellow: String,
    lines: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    set_up: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<CommentFile>,
}

#[derive(Serialize, Deserialize)]
struct CommentFile {
    /// The place of a line that has its move, and how many of that line's moves lead to it.
    line: usize,
    after: usize,
    text: String,
}

impl LabelFile {
    fn new(label: &Label) -> Self {
        Self { name: label.name.clone(), trained: label.side }
    }

    fn read(self, id: Id) -> Label {
        Label { id, name: self.name, side: self.trained }
    }
}

impl TreeFile {
    fn new(tree: &MoveTree, names: &Names) -> Self {
        let [red, yellow] =
            names.each_ref().map(|name| name.as_ref().map_or("", Name::as_str).to_owned());
        let comment = |(moves, comment): (_, &Comment)| {
            let line = tree.lines().iter().position(|line| line.moves().starts_with(moves));
            Some(CommentFile { line: line?, after: moves.len(), text: comment.to_string() })
        };
        Self {
            rules: tree.rules().into(),
            red,
            yellow,
            lines: tree.lines().iter().map(Game::to_string).collect(),
            set_up: tree.set_up_moves(),
            comments: tree.comments().filter_map(comment).collect(),
        }
    }

    fn read(self) -> Result<(MoveTree, Names), Flaw> {
        let rules = Rules::try_from(self.rules)?;
        let lines = self.lines.iter().map(|it| Game::parse(rules, it)).try_collect();
        let mut tree = MoveTree::of_lines(lines.map_err(Flaw::damaged)?)
            .ok_or_else(|| Flaw::damaged("its lines are not those of a tree"))?;
        tree.set_up(self.set_up);
        for CommentFile { line, after, text } in self.comments {
            let moves = tree.lines().get(line).and_then(|line| line.moves().get(..after));
            let moves = moves.ok_or_else(|| Flaw::damaged("a comment has no move"))?.to_vec();
            let comment = Comment::optional(&text).map_err(Flaw::damaged)?;
            tree.set_comment(&moves, comment).map_err(Flaw::damaged)?;
        }
        let name = |text: &str| Name::optional(text).map_err(Flaw::damaged);
        Ok((tree, [name(&self.red)?, name(&self.yellow)?]))
    }
}

impl Stored for Analysis {
    const FOLDER: &'static str = "analysis";

    fn id(&self) -> &Id {
        &self.id
    }

    /// Of two running copies, the one that was used last has the board as it was left.
    fn may_replace(&self, _stored: &Self) -> bool {
        true
    }

    fn encode(&self) -> Vec<u8> {
        let link =
            |label: &Label| LinkFile { file: label.id.clone(), label: LabelFile::new(label) };
        let trees = self.sheets().map(|sheet| PlacedTreeFile {
            tree: TreeFile::new(&sheet.tree, &sheet.names),
            current: sheet.tree.current(),
            shown: sheet.tree.shown(),
            study: sheet.label.as_ref().map(link),
        });
        let mut file = AnalysisFile { version: BOARD_VERSIONS.latest(), trees: trees.collect() };
        loop {
            // One tree always fits, so the earlier ones make way for it.
            let bytes = to_json(&file);
            if bytes.len() as u64 <= MAX_BYTES || file.trees.len() == 1 {
                return bytes;
            }
            file.trees.remove(0);
        }
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: AnalysisFile = BOARD_VERSIONS.read(from_json(bytes)?)?;
        let mut analysis = Self::new(id);
        for PlacedTreeFile { tree, current, shown, study } in file.trees {
            let (mut tree, names) = tree.read()?;
            tree.go_to(current.min(tree.lines().len() - 1), shown);
            analysis.replace(Sheet { tree, names, label: study.map(|it| it.label.read(it.file)) });
        }
        analysis.take_unsaved();
        Ok(analysis)
    }
}

impl Stored for Study {
    const FOLDER: &'static str = "studies";

    fn id(&self) -> &Id {
        &self.label.id
    }

    /// A stored study changes only by a `StudyChange`, which knows what the file held.
    fn may_replace(&self, _stored: &Self) -> bool {
        false
    }

    fn encode(&self) -> Vec<u8> {
        let (label, tree) = (LabelFile::new(&self.label), TreeFile::new(self.tree(), &self.names));
        to_json(&StudyFile { version: STUDY_VERSIONS.latest(), label, tree })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: StudyFile = STUDY_VERSIONS.read(from_json(bytes)?)?;
        let (tree, names) = file.tree.read()?;
        Ok(Self::new(file.label.read(id), tree, names))
    }
}
