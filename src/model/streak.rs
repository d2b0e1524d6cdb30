/// Successes in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that is still going.
    pub current: u32,
    /// The longest run so far.
    pub best: u32,
}

impl Streak {
    pub(super) fn add(&mut self, is_success: bool) {
        self.current = if is_success { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
