//! The analysis board, and the trees that it had before.

use serde::{Deserialize, Serialize};

use super::connect_four::RulesFile;
use super::{MAX_BYTES, Stored, Versions, from_json, to_json};
use crate::model::{Analysis, Id, MoveTree, Name, Names};
use crate::rules::connect_four::{Game, Rules};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct AnalysisFile {
    version: u64,
    /// The last is on the board.
    trees: Vec<TreeFile>,
}

#[derive(Serialize, Deserialize)]
struct TreeFile {
    #[serde(flatten)]
    rules: RulesFile,
    red: String,
    yellow: String,
    lines: Vec<String>,
    current: usize,
    shown: usize,
}

impl TreeFile {
    fn new(tree: &MoveTree, names: &Names) -> Self {
        let [red, yellow] =
            names.each_ref().map(|name| name.as_ref().map_or("", Name::as_str).to_owned());
        Self {
            rules: tree.rules().into(),
            red,
            yellow,
            lines: tree.lines().iter().map(Game::to_string).collect(),
            current: tree.current(),
            shown: tree.shown(),
        }
    }

    fn read(self) -> Result<(MoveTree, Names), Flaw> {
        let rules = Rules::try_from(self.rules)?;
        let lines: Result<Vec<Game>, _> =
            self.lines.iter().map(|it| Game::parse(rules, it)).collect();
        let mut tree = MoveTree::of_lines(lines.map_err(Flaw::damaged)?)
            .ok_or_else(|| Flaw::damaged("its lines are not those of a tree"))?;
        tree.go_to(self.current.min(tree.lines().len() - 1), self.shown);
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
        let trees = self.trees().map(|(tree, names)| TreeFile::new(tree, names)).collect();
        let mut file = AnalysisFile { version: VERSIONS.latest(), trees };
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
        let file: AnalysisFile = VERSIONS.read(from_json(bytes)?)?;
        let mut analysis = Self::new(id);
        for tree in file.trees {
            let (tree, names) = tree.read()?;
            analysis.replace_tree(tree, names);
        }
        analysis.take_unsaved();
        Ok(analysis)
    }
}
