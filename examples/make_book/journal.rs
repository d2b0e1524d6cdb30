//! Everything proven so far, in memory and in a file that only grows.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use pegfall::rules::connect_four::Position;
use pegfall::solvers::connect_four::training::book::{Book, BookEntry, BookSolver, Interval};

/// A record is the key (8 bytes), the nodes (4), both bounds, the role and a spare byte.
const RECORD_BYTES: usize = 16;

/// Why a position was searched.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It came up in the search of another.
    Found,
    /// It is likely to be asked for, and slow.
    Chosen,
    /// The book promises it.
    Required,
}

struct Entry {
    score: Interval,
    nodes: u64,
    role: Role,
}

pub struct Journal {
    file: File,
    entries: HashMap<u64, Entry>,
}

impl Journal {
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.read_to_end(&mut bytes)?;
        let (records, torn) = bytes.as_chunks::<RECORD_BYTES>();
        // The next record overwrites one that was cut short.
        io::Seek::seek_relative(&mut file, -(torn.len() as i64))?;
        let mut journal = Self { file, entries: HashMap::new() };
        for &[key @ .., n0, n1, n2, n3, lower, upper, role, _] in records {
            let score = Interval { lower: (lower as i8).into(), upper: (upper as i8).into() };
            let proof = BookEntry {
                key: u64::from_le_bytes(key),
                score,
                nodes: u32::from_le_bytes([n0, n1, n2, n3]).into(),
            };
            let role = [Role::Found, Role::Chosen, Role::Required].get(usize::from(role)).copied();
            journal.merge(proof, role.ok_or_else(|| io::Error::other("this is not a journal"))?);
        }
        Ok(journal)
    }

    fn merge(&mut self, BookEntry { key, score, nodes }: BookEntry, role: Role) {
        let entry = self.entries.entry(key).or_insert(Entry { score, nodes: 0, role });
        *entry = Entry {
            score: entry.score.meet(score),
            nodes: entry.nodes + nodes,
            role: entry.role.max(role),
        };
        assert!(
            entry.score.lower <= entry.score.upper,
            "the proofs of {key:#x} contradict each other"
        );
    }

    /// Records a solved position, and the proofs that were found on the way.
    pub fn add(&mut self, solved: BookEntry, role: Role, found: &[BookEntry]) -> io::Result<()> {
        let others = found.iter().filter(|proof| proof.key != solved.key);
        let mut bytes = Vec::new();
        for (proof, role) in others.map(|&proof| (proof, Role::Found)).chain([(solved, role)]) {
            self.merge(proof, role);
            bytes.extend(proof.key.to_le_bytes());
            bytes.extend(u32::try_from(proof.nodes).unwrap_or(u32::MAX).to_le_bytes());
            bytes.extend([proof.score.lower as u8, proof.score.upper as u8, role as u8, 0]);
        }
        self.file.write_all(&bytes)
    }

    /// Whether `position` needs a search and has not had one in this role.
    pub fn lacks(&self, position: &Position, role: Role) -> bool {
        BookSolver::key(position)
            .is_some_and(|key| self.entries.get(&key).is_none_or(|entry| entry.role < role))
    }

    /// The nodes that have been spent on `position`.
    pub fn cost(&self, position: &Position) -> u64 {
        BookSolver::key(position)
            .and_then(|key| self.entries.get(&key))
            .map_or(0, |entry| entry.nodes)
    }

    /// A book of up to `capacity` entries, by role and then by cost. A chosen position goes in even
    /// if it was cheap, since that may have been thanks to the large table.
    pub fn book(&self, capacity: usize) -> Vec<u8> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_unstable_by_key(|&(&key, entry)| (Reverse((entry.role, entry.nodes)), key));
        Book::encode(entries.into_iter().take(capacity).map(|(&key, entry)| (key, entry.score)))
    }
}
