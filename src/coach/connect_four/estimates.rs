//! Lets a second thread estimate the positions of a game while the first proves them.

use std::sync::{Arc, OnceLock};

use super::analyst::Preparation;
use crate::rules::connect_four::Situation;
use crate::solvers::Stop;

/// Works out an estimate, unless it is stopped. That is the same on any thread.
type Estimator<T> = fn(&Situation, &Stop) -> Option<T>;

pub(super) struct Estimates<T> {
    estimator: Estimator<T>,
    /// The positions that will be asked about, each with its estimate once somebody has begun it.
    expected: Arc<[(Situation, OnceLock<Option<T>>)]>,
}

impl<T: Clone + Send + Sync + 'static> Estimates<T> {
    pub fn new(estimator: Estimator<T>) -> Self {
        Self { estimator, expected: Arc::default() }
    }

    /// The work of estimating `situations`, in this order, before they are asked about.
    pub fn expect(
        &mut self,
        situations: impl Iterator<Item = Situation>,
        stop: &Stop,
    ) -> Option<Preparation> {
        self.expected = situations.map(|situation| (situation, OnceLock::new())).collect();
        let (expected, estimator, stop) =
            (Arc::clone(&self.expected), self.estimator, stop.clone());
        let work = move || {
            for (situation, estimate) in expected.iter() {
                estimate.get_or_init(|| estimator(situation, &stop));
            }
        };
        (!self.expected.is_empty()).then(|| Box::new(work) as Preparation)
    }

    /// `None` if `stop` was raised.
    pub fn of(&self, situation: &Situation, stop: &Stop) -> Option<T> {
        let estimate = || (self.estimator)(situation, stop);
        match self.expected.iter().find(|(expected, _)| expected == situation) {
            Some((_, known)) => known.get_or_init(estimate).clone(),
            None => estimate(),
        }
    }
}
