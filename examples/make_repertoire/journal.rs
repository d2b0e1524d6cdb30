//! The files from which the work goes on after any interruption.
//!
//! `red.txt` has a line for each result: `search MOVES ROWS RISK NODES`, `expand MOVES COLUMNS` or
//! `tidy MOVES ROWS NODES`. `verdicts.bin` only saves time, and has the solver's costly answers.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pegfall::rules::connect_four::{Column, Game, Position, Size};
use pegfall::solvers::connect_four::Map;
use pegfall::solvers::connect_four::training::maps::{Attempt, Workshop};

use crate::tree::Tree;

/// Something that was found out about a node.
pub enum Finding {
    Search(Attempt),
    WinningMoves(Vec<Column>),
    Tidied(Map, u64),
}

/// The tree, which changes only by findings that are written down.
pub struct Journal {
    tree: Tree,
    file: File,
    verdicts: PathBuf,
}

impl Journal {
    /// Reads what `folder` has, and makes it if need be.
    pub fn open(folder: &Path, workshop: &mut Workshop) -> Result<Self, Box<dyn Error>> {
        fs::create_dir_all(folder)?;
        let path = folder.join("red.txt");
        let file = File::options().create(true).append(true).open(&path)?;
        let text = fs::read_to_string(&path)?;
        // A kill may have cut the last line short.
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        file.set_len(whole.len() as u64)?;
        let mut journal = Self { tree: Tree::new(), file, verdicts: folder.join("verdicts.bin") };
        for (number, line) in (1..).zip(whole.lines()) {
            let read = journal.read(line);
            let (id, finding) =
                read.map_err(|why| format!("{}:{number}: {why}", path.display()))?;
            journal.apply(id, finding);
        }
        let bytes = fs::read(&journal.verdicts).unwrap_or_default();
        let words = bytes.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        workshop.verdicts.extend(words.map(|word| (word >> 1, word & 1 == 1)));
        Ok(journal)
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn add(&mut self, id: usize, finding: Finding) -> io::Result<()> {
        let moves = &self.tree.nodes[id].game;
        let line = match &finding {
            Finding::Search(Attempt { map, risk, nodes }) => {
                format!("search {moves} {map} {risk:e} {nodes}\n")
            }
            Finding::WinningMoves(columns) => {
                let columns: String = columns.iter().map(|column| column.symbol()).collect();
                format!("expand {moves} {columns}\n")
            }
            Finding::Tidied(map, nodes) => format!("tidy {moves} {map} {nodes}\n"),
        };
        self.apply(id, finding);
        self.file.write_all(line.as_bytes())
    }

    pub fn save_verdicts(&self, workshop: &Workshop) -> io::Result<()> {
        let words = workshop.verdicts.iter().map(|(key, &wins)| key << 1 | u64::from(wins));
        let unfinished = self.verdicts.with_extension("new");
        fs::write(&unfinished, words.flat_map(u64::to_le_bytes).collect::<Vec<u8>>())?;
        fs::rename(unfinished, &self.verdicts)
    }

    fn read(&self, line: &str) -> Result<(usize, Finding), Box<dyn Error>> {
        let map = |rows| Map::parse(&Position::new(Size::STANDARD), rows);
        let (moves, finding) = match line.split(' ').collect::<Vec<_>>()[..] {
            ["search", moves, rows, risk, nodes] => {
                let attempt =
                    Attempt { map: map(rows)?, risk: risk.parse()?, nodes: nodes.parse()? };
                (moves, Finding::Search(attempt))
            }
            ["expand", moves, columns] => {
                let columns: Option<_> = columns.chars().map(Column::from_symbol).collect();
                (moves, Finding::WinningMoves(columns.ok_or("that is no column")?))
            }
            ["tidy", moves, rows, nodes] => (moves, Finding::Tidied(map(rows)?, nodes.parse()?)),
            _ => return Err("that is no finding".into()),
        };
        let game = Game::parse(Size::STANDARD, moves)?;
        Ok((self.tree.find(&game.position()).ok_or("nothing leads there")?.id, finding))
    }

    fn apply(&mut self, id: usize, finding: Finding) {
        match finding {
            Finding::Search(attempt) => self.tree.record(id, attempt),
            Finding::WinningMoves(columns) => self.tree.expand(id, &columns),
            Finding::Tidied(map, nodes) => {
                self.tree.record(id, Attempt { map, risk: 0.0, nodes: 0 });
                self.tree.nodes[id].tidied = nodes;
            }
        }
    }
}
