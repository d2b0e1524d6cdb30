/// Successes in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that is still going.
    pub current: u32,
    /// The longest run so far.
    pub best: u32,
}

impl Streak {
    pub(super) fn extend(&mut self) {
        self.current += 1;
        self.best = self.best.max(self.current);
    }

    pub(super) fn end(&mut self) {
        self.current = 0;
    }
}
