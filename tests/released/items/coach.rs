//! `pegfall::coach`.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use pegfall::coach::Grade;

implements! { Grade: Copy + Debug + Eq + Hash + Display }
open_enum! { Grade { Best, Good, Inaccuracy, Mistake, Blunder, Unknown } }
functions! {
    Grade::name(Grade) -> &'static str;
    Grade::is_fault(Grade) -> bool;
}
