use crate::coach::Grade;

/// What a review found, small enough to keep with the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewSummary {
    /// Red and yellow in Connect Four, and the guesser alone in Mastermind.
    pub sides: Vec<SideSummary>,
}

/// How well one side played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideSummary {
    /// The accuracy in whole percent, unless no move could be graded.
    pub accuracy: Option<u8>,
    /// How many moves got each grade.
    pub grades: GradeCounts,
}

/// How many moves got each [`Grade`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct GradeCounts {
    pub best: u32,
    pub good: u32,
    pub inaccuracy: u32,
    pub mistake: u32,
    pub blunder: u32,
    pub unknown: u32,
}

impl SideSummary {
    /// The summary of an `accuracy` from 0 to 100 and the grade of each move.
    pub fn new(accuracy: Option<f64>, grades: impl IntoIterator<Item = Grade>) -> Self {
        let mut counts = GradeCounts::default();
        for grade in grades {
            *match grade {
                Grade::Best => &mut counts.best,
                Grade::Good => &mut counts.good,
                Grade::Inaccuracy => &mut counts.inaccuracy,
                Grade::Mistake => &mut counts.mistake,
                Grade::Blunder => &mut counts.blunder,
                Grade::Unknown => &mut counts.unknown,
            } += 1;
        }
        let whole = |percent: f64| percent.clamp(0.0, 100.0).round() as u8;
        Self { accuracy: accuracy.map(whole), grades: counts }
    }
}
