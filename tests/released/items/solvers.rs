//! `pegfall::solvers`.

use std::fmt::Debug;

use pegfall::solvers::Stop;

implements! { Stop: Clone + Debug + Default }
functions! {
    Stop::new() -> Stop;
    Stop::raise(&Stop);
    Stop::is_raised(&Stop) -> bool;
}
