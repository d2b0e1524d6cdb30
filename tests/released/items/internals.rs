//! `pegfall::solvers::mastermind::internals`.

use std::fmt::Debug;

use pegfall::rules::mastermind::{Code, Preset, Size};
use pegfall::solvers::mastermind::internals::{CodeSet, Partition, Path, write_book};
use pegfall::solvers::mastermind::{PartSizes, SolveError};

implements! { CodeSet: Sized }
functions! {
    CodeSet::part_sizes(&CodeSet, Code) -> PartSizes;
    CodeSet::partition(&CodeSet, Code) -> Partition;
}

fn calls_code_set_from_codes(
    size: Size,
    codes: impl IntoIterator<Item = Code>,
    path: Path,
) -> CodeSet {
    CodeSet::from_codes(size, codes, path)
}

implements! { Partition: Sized }
open_struct! { Partition { sizes: PartSizes } }

implements! { Path: Copy + Debug + Eq }
closed_enum! { Path { Fastest, Portable } }

functions! { write_book(Preset, &mut dyn FnMut(String)) -> Result<(), SolveError>; }
