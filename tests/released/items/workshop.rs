//! `pegfall::solvers::connect_four::workshop`.

use std::fmt::Debug;
use std::io;

use pegfall::rules::connect_four::Position;
use pegfall::solvers::connect_four::workshop::{
    Book, BookSolver, HIDDEN, INPUTS, Interval, Network, Proof, Sample, SampleInputs, Sampler,
    Trial, follow_up_bound,
};

implements! { Book<'static>: Copy + Debug }
const _: Book<'static> = Book::EMPTY;
functions! {
    Book::built_in() -> Book<'static>;
    Book::from_bytes(&'static [u8]) -> Option<Book<'static>>;
    Book::capacity(usize) -> usize;
    Book::look_up(&Book<'static>, u64) -> Interval;
}

fn calls_book_encode(entries: impl IntoIterator<Item = (u64, Interval)>) -> Vec<u8> {
    Book::encode(entries)
}

implements! { Interval: Copy + Debug + Default + Eq }
closed_struct! { Interval { lower: i32, upper: i32 } }
const _: Interval = Interval::ANY;
functions! {
    Interval::exactly(i32) -> Interval;
    Interval::proven_by(i32, i32) -> Interval;
    Interval::meet(Interval, Interval) -> Interval;
    Interval::seen_from(Interval, i32) -> Interval;
    Interval::decides(Interval, i32) -> Option<i32>;
    Interval::pack(Interval, u32) -> u64;
    Interval::unpack(u64, u32) -> Interval;
}

const _: usize = INPUTS;

const _: usize = HIDDEN;

implements! { Network: Debug }
functions! {
    Network::built_in() -> Option<&'static Network>;
    Network::from_bytes(&[u8]) -> Option<Network>;
}

implements! { BookSolver: Sized }
functions! {
    BookSolver::new(usize) -> io::Result<BookSolver>;
    BookSolver::key(&Position) -> Option<u64>;
    BookSolver::solve(&BookSolver, &Position, Book<'_>) -> (Proof, Vec<Proof>);
}

implements! { Proof: Copy + Debug }
closed_struct! { Proof { key: u64, score: Interval, nodes: u64 } }

implements! { Sample: Clone + Debug }
closed_struct! { Sample { mover: u64, waiter: u64, target: i32, trials: Vec<Trial> } }
functions! {
    Sample::ply(&Sample) -> usize;
    Sample::mirrored(&Sample) -> Sample;
    Sample::inputs(&Sample) -> SampleInputs;
}

implements! { SampleInputs: Clone + Debug }
closed_struct! { SampleInputs { position: Vec<u16>, moves: Vec<Vec<u16>> } }

implements! { Trial: Copy + Debug }
closed_struct! { Trial { cell: u64, known: Interval, cuts: bool, nodes: u64 } }

implements! { Sampler<'static>: Sized }
functions! {
    Sampler::new(Option<&'static Network>) -> io::Result<Sampler<'static>>;
    Sampler::sample(&Sampler<'static>, &Position, u64, &mut Vec<Sample>) -> u64;
}

functions! { follow_up_bound(&Position) -> Option<i32>; }
